import pytest

from lexlattice import readers
from lexlattice.readers.ladl_constructions import Constructions
from support.formats import DICOVALENCE, LADL, LEFFF, VERBNET


def written(lexicon):
    return [(entry.verb, entry.frame and str(entry.frame)) for entry in lexicon.entries]


def test_dicovalence_keeps_categories_prepositions_and_optionality(read):
    reading = read("lexicon.txt", DICOVALENCE)
    assert written(reading.value) == [
        ("prêter", "SUJ:NP,OBJ:NP|VPinf[de],(A-OBJ:PP[à])"),
        ("élever", "SUJ:NP,P-OBJ:PP[au-dessus de|contre],REFL:CL"),
        ("faillir", None),
    ]
    assert (reading.format, reading.value.language) == ("dicovalence", "fr")
    assert reading.notes == ("Records with an empty frame (1): faillir 30",)


def test_dicovalence_keeps_the_rest_of_a_record(read):
    entry = read("lexicon.txt", DICOVALENCE).value.entries[0]
    assert (entry.sense, entry.examples) == ("10", ("elle prête l'échelle au voisin",))
    assert entry.spelling.startswith("subj:pron|n:[hum], obj:")
    assert set(entry.features) == {
        "auxiliary:avoir",
        "passive:être",
        "restriction:SUJ hum",
        "restriction:OBJ nhum",
        "restriction:A-OBJ hum",
        "translation:en:lend",
        "translation:en:loan",
    }


def test_an_unknown_dicovalence_function_is_kept_and_reported(read):
    reading = read("lexicon.txt", DICOVALENCE.replace("?objà", "benef"))
    assert "BENEF:NP" in written(reading.value)[0][1]
    assert any("benef" in note for note in reading.notes)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (DICOVALENCE.replace("[abs]", "[abs"), 16, "cannot read the argument"),
        (DICOVALENCE.partition("NUM$\t20")[0], 12, "no FRAME$"),
        (DICOVALENCE.partition(", objp")[0], 12, "cut short"),
        (DICOVALENCE.replace("NUM$\t20", "NUM 20"), 14, "expected KEY$"),
        (DICOVALENCE.replace("VAL$\tfaillir\n", ""), 21, "second FRAME$"),
    ],
    ids=range(5),
)
def test_damaged_dicovalence(refusal, text, line, cause):
    error = refusal("lexicon.txt", text)
    assert (error.line, cause in error.cause) == (line, True)


def test_verbnet_subclasses_inherit_frames(read):
    lexicon = read("hand.xml", VERBNET).value
    assert lexicon.frames_by_verb() == {
        "hand over": {"SUJ:NP,OBJ:NP,P-OBJ:PP[to]"},
        "toss": {"SUJ:NP,OBJ:NP,P-OBJ:PP[to]", "SUJ:NP,OBJ:NP,OBJ2:NP"},
    }
    assert lexicon.features_by_verb()["toss"] == {"class:hand-1", "subclass:hand-1-1"}
    assert lexicon.entries[0].examples == ("Ann handed the key over to Bo.",)
    assert lexicon.language == "en"


def test_a_verbnet_frame_with_an_unknown_phrase_is_kept_as_written(read):
    reading = read("hand.xml", VERBNET.replace('<PREP value="to"/>', "<CLAUSE/>"))
    assert reading.value.frames_by_verb()["hand over"] == {"NP V NP PP.recipient"}
    assert "NP V NP PP.recipient in hand-1" in reading.notes[0]


def test_a_verbenet_preposition_decides_the_function(read):
    choice = '<PREP><SELRESTRS><SELRESTR Value="à;avec;sur"/></SELRESTRS></PREP>'
    lexicon = read("hand.xml", VERBNET.replace('<PREP value="to"/>', choice)).value
    assert written(lexicon)[:2] == [
        ("hand over", "SUJ:NP,OBJ:NP,P-OBJ:PP[avec|sur]"),
        ("hand over", "SUJ:NP,OBJ:NP,A-OBJ:PP[à]"),
    ]


def test_verbenet():
    lexicon = readers.read([readers.verbenet_folder()]).value
    frames = lexicon.frames_by_verb("function")
    assert lexicon.language == "fr"
    assert "SUJ:NP,OBJ:NP,A-OBJ:PP" in frames["léguer"]
    assert all("REFL" in frame for frame in frames["évanouir"])
    assert not [verb for verb in frames if verb.endswith((" se", " s'"))]


@pytest.fixture
def ladl(save):
    save("ladl/tdt-verbes/tdt-verbes.csv", 'LGLex;table;V_38R\nD;"N0 =: Nhum";+\nD;N0 V N1;o\n')
    save(
        "ladl/tdt-verbes/formules-definitoires.csv",
        "Construction de base;Propriétés;Négations;Table\n(N0 V N1 Prép N2);;;38R\n",
    )
    return save("ladl/verbes/V_38R.lgt.csv", LADL)


@pytest.mark.parametrize("levels_up", [0, 1, 2])
def test_ladl_from_a_table_or_either_folder(ladl, levels_up):
    reading = readers.read([[ladl, *ladl.parents][levels_up]])
    assert written(reading.value) == [
        ("échanger", "SUJ:NP,OBJ:NP,P-OBJ:PP[avec|contre]"),
        ("échanger", "SUJ:NP,OBJ:NP"),
        ("attirer", "SUJ:NP,OBJ:NP|Ssub,DE-OBJ:PP[de],REFL:CL"),
    ]
    assert [entry.evidence for entry in reading.value.entries] == ["", "column", ""]
    assert reading.value.features_by_verb()["attirer"] == {
        "table:38R",
        "column:N0 =: Nhum",
        "column:Prép2 =: de",
        "column:N1 =: Qu Psubj",
    }
    assert len(reading.sources) == 3
    (note,) = reading.notes
    assert "does not list" in note and "[passif par]" in note


def test_ladl_without_the_table_of_tables_says_so(read):
    reading = read("V_38R.lgt.csv", LADL)
    assert reading.value.features_by_verb("table")["attirer"] == {"table:38R"}
    assert "no defining frame" in reading.notes[0]


def test_a_short_ladl_row_is_refused(refusal):
    assert refusal("V_1.lgt.csv", LADL.partition(';"de"')[0]).line == 3


@pytest.mark.parametrize(
    ("defining", "properties", "frames"),
    [
        ("N0 V Loc N1 source Loc N2 destination", [], ["SUJ:NP,LOC:PP,DE-LOC:PP"]),
        ("N0 V Prép V0-inf W", ["Prép1 =: de"], ["SUJ:NP,DE-OBJ:VPinf[de]"]),
        ("N0 V N1 Prép N2", ["Prép2 =: <E>"], ["SUJ:NP,OBJ:NP,ATO:NP"]),
        ("N0 V N2 (E+de N1)", [], ["SUJ:NP,OBJ:NP,(DE-OBJ:PP[de])"]),
        (
            "N0 V Loc N1",
            ["Loc N1 =: de N1", "Loc N1 =: sur N1"],
            ["SUJ:NP,DE-LOC:PP[de]", "SUJ:NP,LOC:PP[sur]"],
        ),
        (
            "N0 V N1 en N2",
            ["N1 V W", "N1 être Vpp W", "N0 V N1 = N0 mettre N1"],
            ["SUJ:NP,OBJ:NP,P-OBJ:PP[en]", "SUJ:NP,P-OBJ:PP[en]"],
        ),
    ],
)
def test_ladl_constructions(defining, properties, frames):
    assert [str(frame) for frame, _, _ in Constructions(defining).frames(properties, "")] == frames


def test_lefff_takes_the_active_frames_of_verbs(read):
    reading = read("lefff.txt", LEFFF)
    assert written(reading.value) == [
        ("prêter", "SUJ:NP,OBJ:NP,(A-OBJ:PP[à])"),
        ("fier", "SUJ:NP,P-OBJ:PP[auprès de],REFL:CL"),
    ]
    assert reading.value.entries[0].features == ("redistribution:passif",)
    assert reading.notes == ("Categories other than verbs, left out (1): nc",)


def test_intensional_lefff(read):
    line = "nommer___1\tv-er:std\t100;Lemma;v;<Suj:cln|sn,Obj:sn,Att:(sn)>;cat=v;%actif,%passif\n"
    assert written(read("v.ilex", line).value) == [("nommer", "SUJ:NP,OBJ:NP,(ATO:NP)")]


def test_a_cut_lefff_line_is_refused(refusal):
    assert refusal("lefff.elex", LEFFF[:-40]).line == 4
