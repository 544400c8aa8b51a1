"""Small inputs written for the tests."""

from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon

FRAMES = {
    "break": ["SUJ:NP", "SUJ:NP,OBJ:NP"],
    "melt": ["SUJ:NP", "SUJ:NP,OBJ:NP"],
    "roll": ["SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,LOC:PP"],
    "slide": ["SUJ:NP", "SUJ:NP,OBJ:NP", "SUJ:NP,LOC:PP"],
    "give": ["SUJ:NP,OBJ:NP", "SUJ:NP,OBJ:NP,A-OBJ:PP"],
    "send": ["SUJ:NP,OBJ:NP", "SUJ:NP,OBJ:NP,A-OBJ:PP"],
    "sleep": ["SUJ:NP"],
    "rely": ["SUJ:NP,P-OBJ:PP"],
}

AWKWARD_WORDS = [
    'l\'"a"',
    "a b/c",
    "<b>&%20",
    "=1+1",
    "null",
    "NA",
    "true",
    "bell\x07",
    "食べる",
    "x'}) DETACH DELETE n //",
    "back\\slash",
    "[1,2]",
]


def lexicon(frames=FRAMES, **fields):
    entries = [Entry(verb, parse_frame(text), text) for verb in frames for text in frames[verb]]
    return Lexicon(entries, **fields)


def publish(project, name="lex", frames=FRAMES, **options):
    return project.publish(name, lexicon(frames, language="en"), command="load", **options)


def write_table(path, frames=FRAMES):
    lines = [f"{verb}\t{frame}\n" for verb in frames for frame in frames[verb]]
    path.write_text("verb\tframe\n" + "".join(lines), encoding="utf-8")
    return path


def count(project, pattern):
    with project.reading() as store:  # `project.query` would open the database a second time
        return store.connection.query(f"MATCH {pattern} RETURN count(*)", {}, 300, None).rows[0][0]
