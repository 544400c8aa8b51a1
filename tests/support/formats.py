"""A small file in each input format, written for the tests."""

DICOVALENCE = """# A miniature lexicon

VAL$\tprêter: P0 P1 (P2)
VERB$\tPRETER/prêter
NUM$\t10
EG$\telle prête l'échelle au voisin
TR_EN$\tto lend, loan (out)
FRAME$\tsubj:pron|n:[hum], obj:pron|n|de_inf:[nhum,?abs], ?objà:pron|n:[hum]
RP$\tpassif être, ?se passif
AUX$\tavoir

VAL$\ts'élever: P0 PP<contre>
VERB$\tELEVER/élever
NUM$\t20
EG$\til s'élève contre ce choix
FRAME$\tpseudo_se, subj:pron|n:[hum], objp<contre,au-dessus de>:pron|n:[abs]
AUX$\têtre

VAL$\tfaillir
VERB$\tFAILLIR/faillir
NUM$\t30
FRAME$
AUX$\tavoir
"""

VERBNET = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE VNCLASS SYSTEM "absent.dtd">
<VNCLASS ID="hand-1">
 <MEMBERS><MEMBER name="hand_over" wn=""/></MEMBERS>
 <FRAMES><FRAME>
  <DESCRIPTION primary="NP V NP PP.recipient"/>
  <EXAMPLES><EXAMPLE> Ann handed the key over to Bo. </EXAMPLE></EXAMPLES>
  <SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/><PREP value="to"/><NP/></SYNTAX>
 </FRAME></FRAMES>
 <SUBCLASSES><VNSUBCLASS ID="hand-1-1">
  <MEMBERS><MEMBER name="toss" wn=""/></MEMBERS>
  <FRAMES><FRAME>
   <DESCRIPTION primary="NP V NP NP"/>
   <SYNTAX><NP value="Agent"/><VERB/><NP value="Recipient"/><NP value="Theme"/></SYNTAX>
  </FRAME></FRAMES>
 </VNSUBCLASS></SUBCLASSES>
</VNCLASS>
"""

LADL = """"<ID>";"<ENT>Ppv";"<ENT>V";"Prép2";"N0 V N1";"N1 =: Qu Psubj";"[passif par]";"<OPT>"
"1";"<E>";"échanger";"contre+avec";"+";"-";"+";"Zoé échange sa bille contre un œuf"
"2";"s'";"attirer Advm";"de";"-";"+";"~";"Zoé s'attire un mot de Léo"
\f
"""

LEFFF = """\
prête\t100\tv\t[pred="prêter_____1<Suj:cln|sn,Obj:cla|sn,Objà:(cld|à-sn)>",cat=v]\t\
prêter_____1\tDefault\tP3s\t%actif\tv-er
prêté\t100\tv\t[pred="prêter_____1<Suj:sn,Obl2:(par-sn)>",cat=v]\t\
prêter_____1\tPastParticiple\tKms\t%passif\tv-er
fie\t100\tv\t[pred="se fier_____1<Suj:cln|sn,Obl:auprès_de-sn>",cat=v]\t\
fier_____1\tDefault\tP3s\t%actif\tv-er
prêt\t100\tnc\t[pred="prêt_____1<Objde:(de-sn)>",cat=nc]\tprêt_____1\tDefault\tms\t%default\tnc
"""

CXT = "B\n\n3\n3\n\nbâiller\ncourir\ndire\nintransitif\nlieu\nobjet\nX..\nXX.\n..X\n"

FIMI = "1 2 3\n2 3\n7\n"

WORDNET = """\
  1 A miniature database
00000100 03 n 01 animal 0 001 ~ 00000200 n 0000 | a living thing that moves
00000200 05 n 02 sea_bird 0 seabird 0 001 @ 00000100 n 0000 | a bird of the coast; "gulls cry"
00000300 05 n 01 Gulliver 0 001 @i 00000200 n 0000 | one such bird
"""

LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "absent.dtd">
<LexicalResource>
<Lexicon id="t" label="Mini" language="fr" license="CC0">
 <LexicalEntry id="e1"><Lemma writtenForm="bête"/><Sense id="s1" synset="t-1-n"/></LexicalEntry>
 <LexicalEntry id="e2"><Lemma writtenForm="âne"/><Sense id="s2" synset="t-2-n"/></LexicalEntry>
 <Synset id="t-1-n" ili="i1" partOfSpeech="n"><Definition>être animé</Definition></Synset>
 <Synset id="t-2-n" ili="i2" partOfSpeech="n">
  <SynsetRelation relType="hypernym" target="t-1-n"/>
 </Synset>
 <Synset id="t-3-a" ili="i3" partOfSpeech="a"/>
</Lexicon>
</LexicalResource>
"""

# One ontology in each syntax: CrêpePan and Wok are pans, and Wok by its definition.
ONTOLOGIES = {
    "pans.ttl": """@prefix : <http://example.org/k#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Pan a owl:Class ; rdfs:label "pan"@en, "poêle"@fr ; rdfs:subClassOf owl:Thing .
:CrêpePan a owl:Class ; rdfs:subClassOf :Pan .
:Wok a owl:Class ; rdfs:label "wok"@en ; owl:equivalentClass [ owl:intersectionOf
  ( :Pan [ a owl:Restriction ; owl:onProperty :near ; owl:someValuesFrom :CrêpePan ] ) ] .
""",
    "pans.owl": """<?xml version="1.0"?>
<!DOCTYPE rdf:RDF [<!ENTITY k "http://example.org/k#">]>
<rdf:RDF xml:base="http://example.org/k" xmlns:owl="http://www.w3.org/2002/07/owl#"
 xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
 xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
<owl:Class rdf:about="&k;Pan">
 <rdfs:label xml:lang="en">pan</rdfs:label><rdfs:label xml:lang="fr">poêle</rdfs:label>
</owl:Class>
<owl:Class rdf:about="#CrêpePan"><rdfs:subClassOf rdf:resource="#Pan"/></owl:Class>
<owl:Class rdf:about="#Wok"><rdfs:label xml:lang="en">wok</rdfs:label>
 <owl:equivalentClass><owl:Class><owl:intersectionOf rdf:parseType="Collection">
  <owl:Class rdf:about="#Pan"/>
  <owl:Restriction><owl:someValuesFrom rdf:resource="#CrêpePan"/></owl:Restriction>
 </owl:intersectionOf></owl:Class></owl:equivalentClass>
</owl:Class>
</rdf:RDF>
""",
    "pans.jsonld": """{"@context": {"k": "http://example.org/k#",
  "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
  "is": {"@id": "rdfs:subClassOf", "@type": "@id"},
  "name": {"@id": "rdfs:label", "@container": "@language"}},
 "@graph": [{"@id": "k:Pan", "name": {"en": "pan", "fr": "poêle"}},
  {"@id": "k:CrêpePan", "is": "k:Pan"}, {"@id": "k:Wok", "name": {"en": "wok"}, "is": "k:Pan"}]}
""",
    "pans.owx": """<?xml version="1.0"?>
<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://example.org/k">
<Prefix name="k" IRI="http://example.org/k#"/>
<Declaration><Class IRI="#Pan"/></Declaration>
<SubClassOf><Class abbreviatedIRI="k:CrêpePan"/><Class IRI="#Pan"/></SubClassOf>
<EquivalentClasses><Class IRI="#Wok"/><ObjectIntersectionOf><Class IRI="#Pan"/>
 <ObjectSomeValuesFrom><ObjectProperty IRI="#near"/><Class IRI="#CrêpePan"/></ObjectSomeValuesFrom>
</ObjectIntersectionOf></EquivalentClasses>
<AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Pan</IRI>
 <Literal xml:lang="en">pan</Literal></AnnotationAssertion>
<AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>#Pan</IRI>
 <Literal xml:lang="fr">poêle</Literal></AnnotationAssertion>
<AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/>
 <AbbreviatedIRI>k:Wok</AbbreviatedIRI><Literal xml:lang="en">wok</Literal></AnnotationAssertion>
</Ontology>
""",
    "pans.ofn": """Prefix(:=<http://example.org/k#>)
Ontology(<http://example.org/k>
Declaration(Class(:Pan))
# Class: :Pan (pan)
AnnotationAssertion(rdfs:label :Pan "pan"@en)
AnnotationAssertion(rdfs:label :Pan "poêle"@fr)
AnnotationAssertion(rdfs:label <http://example.org/k#Wok> "wok"@en)
SubClassOf(Annotation(rdfs:comment "flat (and \\"thin\\")") :CrêpePan :Pan)
EquivalentClasses(:Wok ObjectIntersectionOf(:Pan ObjectSomeValuesFrom(:near :CrêpePan)))
)
""",
    "pans.omn": """Prefix: : <http://example.org/k#>
Ontology: <http://example.org/k>
ObjectProperty: near
    Annotations: rdfs:label "near"@en
Class: Pan
    Annotations: rdfs:label "pan"@en, rdfs:label "poêle"@fr
Class: CrêpePan
    SubClassOf: Annotations: rdfs:comment "flat" Pan, near only (Wok or Pan)
Class: <http://example.org/k#Wok>
    Annotations: rdfs:label "wok"@en
    EquivalentTo: Pan and (near some CrêpePan)
""",
}

OBO = """format-version: 1.2

[Term]
id: K:0001
name: pan
def: "A \\"flat\\" vessel." [K:ref]

[Term]
id: K:0002
name: crêpe pan
synonym: "crêpière" EXACT []
synonym: "griddle" RELATED []
is_a: K:0001 ! pan

[Term]
id: K:0003
name: cauldron
is_obsolete: true

[Typedef]
id: near
name: near
"""

FILES = {
    "dicovalence.txt": DICOVALENCE,
    "hand-1.xml": VERBNET,
    "V_38R.lgt.csv": LADL,
    "lefff.elex": LEFFF,
    "verbs.cxt": CXT,
    "items.dat": FIMI,
    "data.noun": WORDNET,
    "mini.xml": LMF,
    "pans.obo": OBO,
    **ONTOLOGIES,
    "frames.csv": 'verb,frame\nprêter,"SUJ:NP,OBJ:NP"\ns\'élever,SUJ:NP\nprêter,SUJ:NP\n',
    "cross.csv": "verb,sujet,à objet\nprêter,X,X\ns'élever,X,\n",
    "classes.tsv": "class\tverb\ndon\tprêter\ndon\tcéder\n",
    "pairs.csv": "verb,noun,count\nprêter,échelle,3\nboire,eau,1200\n",
    "hierarchy.tsv": "child\tparent\nâne\tbête\nbête\têtre vivant\n",
}
