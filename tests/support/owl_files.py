"""Exported OWL, read and edited with rdflib, which shares no code with the product's writer."""

from dataclasses import replace

from rdflib import OWL, RDF, RDFS, BNode, Graph, Literal, Namespace

from support import sample_ontology

OBO = Namespace("http://purl.obolibrary.org/obo/")
ANAT = f"{OBO}ANAT_"
MINE = Namespace("http://example.org/mine#")
SYNONYM = Namespace("http://www.geneontology.org/formats/oboInOwl#").hasExactSynonym
_PREFIXES = f"""
@prefix : <{MINE}> . @prefix owl: <{OWL}> . @prefix rdfs: <{RDFS}> . @prefix obo: <{OBO}> .
@prefix oio: <http://www.geneontology.org/formats/oboInOwl#> .
@prefix dct: <http://purl.org/dc/terms/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""


class OwlFile:
    def __init__(self, path):
        self.path = str(path)
        self.graph = Graph().parse(path, format="turtle" if self.path.endswith(".ttl") else "xml")
        self.iris = {str(label): iri for iri, label in self.graph.subject_objects(RDFS.label)}
        self.iris["ontology"] = self.graph.value(None, RDF.type, OWL.Ontology)

    def __getitem__(self, label):
        return self.iris[label]

    def _turtle(self, text):
        return text.format_map({label: iri.n3() for label, iri in self.iris.items()})

    def add(self, turtle):
        """`{label}` stands for the IRI of what has that label."""
        self.graph.parse(data=_PREFIXES + self._turtle(turtle), format="turtle")

    def says(self, pattern):
        return self.graph.query(
            _PREFIXES.replace("@prefix", "PREFIX").replace("> .", ">")
            + f"ASK {{ {self._turtle(pattern)} }}"
        ).askAnswer

    def remove(self, subject, predicate=None, target=None):
        """With any blank nodes and notes that hang on it, as Protégé does."""
        for triple in [*self.graph.triples((subject, predicate, target))]:
            self.graph.remove(triple)
            for note in [*self.graph.subjects(OWL.annotatedTarget, triple[2])]:
                if (note, OWL.annotatedSource, triple[0]) in self.graph:
                    self.graph.remove((note, None, None))
            if isinstance(triple[2], BNode):
                self.remove(triple[2])

    def unrelate(self, label, filler):
        for node in [*self.graph.objects(self[label], RDFS.subClassOf)]:
            if (node, OWL.someValuesFrom, self[filler]) in self.graph:
                self.remove(self[label], RDFS.subClassOf, node)

    def delete(self, label):
        for node in [*self.graph.subjects(OWL.someValuesFrom, self[label])]:
            self.remove(None, RDFS.subClassOf, node)
        self.remove(self[label])
        self.remove(None, None, self[label])

    def rename(self, label, new):
        self.graph.set((self[label], RDFS.label, Literal(new, "en")))

    def move(self, label, parent):
        for old in [*self.graph.objects(self[label], RDFS.subClassOf)]:
            if not isinstance(old, BNode):
                self.remove(self[label], RDFS.subClassOf, old)
        self.graph.add((self[label], RDFS.subClassOf, self[parent]))

    def save(self, path=None):
        path = str(path or self.path)
        self.graph.serialize(path, format="turtle" if path.endswith(".ttl") else "xml")
        return path


def exported(project, path="glands.owl", name="glands", **options):
    project.export(name, path, **options)
    return OwlFile(path)


def rebuild(project, without=(), terms=(), links=(), relations=()):
    """The sample ontology, as other documents would have given it."""
    old = sample_ontology.ontology()
    new = replace(
        old,
        terms=[*(t for t in old.terms if t.id not in without), *terms],
        links=[*(k for k in old.links if {*k[:2]}.isdisjoint(without)), *links],
        relations=[*(r for r in old.relations if {*r[:3]}.isdisjoint(without)), *relations],
    )
    project.publish("glands", new, command="ontology", replace=True)
