"""Other people's tools, run on our RDF: OWLAPI, ROBOT, HermiT and pySHACL."""

import csv
import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import rdflib
from rdflib import OWL, RDF, RDFS

from lexlattice import kinds
from lexlattice.model.resources import resource_folder
from support import maven, values
from support.prerequisites import require

LL = rdflib.Namespace("https://lexlattice.example/vocabulary#")
MODELS = {kind: kinds.named(kind).vocabularies for kind in values.VALUES}
_ROBOT = "org.obolibrary.robot:robot-command:1.9.8"
_OWLAPI = "net.sourceforge.owlapi:owlapi-distribution:4.5.29"  # Protégé loads through OWLAPI 4.5


def read_rdf(path):
    suffix = path.suffix.lower()
    syntax = {".owl": "xml", ".rdf": "xml", ".jsonld": "json-ld"}.get(suffix, suffix[1:])
    return rdflib.Graph().parse(data=path.read_bytes(), format=syntax)


def owl_dl_report(paths):
    """For each file, its number of logical axioms and its departures from OWL 2 DL."""
    require(maven.available(), "OWLAPI needs Java and Maven")
    program = Path(__file__).with_name("OwlProfile.java")
    command = ["java", "-Dfile.encoding=UTF-8", "-cp", maven.classpath(_OWLAPI), program, *paths]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
    assert run.returncode == 0, run.stderr[-3000:]
    axioms, problems = {}, {path: [] for path in paths}
    for line in run.stdout.strip().split("\n"):
        file, kind, text = line.split("\t")
        if kind == "axioms":
            axioms[Path(file)] = int(text)
        else:
            problems[Path(file)].append(text)
    return axioms, problems


def robot_report(path):
    """The rows of `robot report`, by its default profile."""
    require(maven.available(), "ROBOT needs Java and Maven")
    report = path.with_suffix(".report.tsv")
    java = ["java", "-cp", maven.classpath(_ROBOT), "org.obolibrary.robot.CommandLineInterface"]
    command = [*java, "report", "--input", path, "--fail-on", "none", "--output", report]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
    assert run.returncode == 0, run.stdout[-3000:] + run.stderr[-3000:]
    with report.open(encoding="utf-8", newline="") as rows:
        return list(csv.DictReader(rows, delimiter="\t"))


def reasoned(path):
    """An OWL file in owlready2, with what HermiT infers. It raises if the file is inconsistent."""
    import owlready2

    require(shutil.which("java"), "HermiT needs Java")
    world = owlready2.World()
    with path.open("rb") as content:
        world.get_ontology("https://lexlattice.example/test").load(fileobj=content)
    owlready2.sync_reasoner_hermit(world, debug=0)
    return world


def shacl_report(graph):
    """Empty if the graph meets the shapes."""
    import pyshacl

    shapes = rdflib.Graph().parse(resource_folder("ontology") / "shapes.ttl")
    conforms, _, text = pyshacl.validate(graph, shacl_graph=shapes)
    return "" if conforms else text


def defined_classes(graph):
    return {n for n in graph.subjects(OWL.equivalentClass) if isinstance(n, rdflib.URIRef)} - {
        LL.Verb
    }


def asserted(graph):
    """The direct subclass pairs and all the memberships among the defined classes."""
    classes = defined_classes(graph)
    edges = {(str(a), str(b)) for a, b in graph[: RDFS.subClassOf] if {a, b} <= classes}
    members = {
        (str(word), str(above))
        for below in classes
        for above in set(graph.transitive_objects(below, RDFS.subClassOf)) & classes
        for word in graph.subjects(RDF.type, below)
    }
    return edges, members


def inferred(graph):
    """The same, as HermiT derives them once every asserted one has been removed."""
    import owlready2

    require(shutil.which("java"), "HermiT needs Java")
    classes = defined_classes(graph)
    stripped = rdflib.Graph()
    for subject, predicate, target in graph:
        if not (predicate == RDFS.subClassOf or (predicate == RDF.type and target in classes)):
            stripped.add((subject, predicate, target))
    assert asserted(stripped) == (set(), set())
    world = owlready2.World()
    content = BytesIO(stripped.serialize(format="nt", encoding="utf-8"))
    world.get_ontology("https://lexlattice.example/test").load(fileobj=content, format="ntriples")
    owlready2.sync_reasoner_hermit(world, debug=0)
    derived = rdflib.Graph()
    for predicate in (RDFS.subClassOf, RDF.type, OWL.equivalentClass):
        for triple in world.as_rdflib_graph().triples((None, predicate, None)):
            derived.add(triple)
    return asserted(derived)
