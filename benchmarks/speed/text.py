"""Text and CoNLL-U to finished counts, on one core, beside peers that only parse or only read.

Both parsers are loaded afresh for each run, so neither has seen the text. Their answer is a digest
of every token's tag, head and relation. Extracting a folder that has grown by 1% is set against
extracting it afresh, and the answer is a digest of the stored corpus.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, Job, Row

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
BOOKS = {
    "en": "text-en-arts/mansfield.txt.gz",
    "fr": "text-fr-eltec/FRA01301_Flaubert.txt.gz",
}
TREEBANKS = {
    "en": "ud/English-EWT/en_ewt-ud-train.rebuilt.conllu",
    "fr": "ud/French-Sequoia/fr_sequoia-ud-train.conllu",
}
GROWN = ("textbooks/anatomy/text", "text-en-chilit")


def digest(tokens: Iterable[object]) -> str:
    return sha256(repr(list(tokens)).encode()).hexdigest()


def paragraphs_of(path: str) -> list[str]:
    from lexlattice.model.files import read_text
    from lexlattice.text.paragraphs import paragraphs

    return list(paragraphs(read_text(Path(path))))


def fresh_parser(language: str) -> Any:
    from lexlattice.text.parsing import models, parser

    loaded = parser.parser_for(models.load(models.choose(None, language)))
    loaded.parse(["Warm up."])
    return loaded


def ours_text(path: str, language: str) -> Job:
    from lexlattice.languages import grammar_of
    from lexlattice.text import counts
    from lexlattice.text.observe import observe

    parsers = [fresh_parser(language)]

    def work() -> Any:
        found = paragraphs_of(path)
        trees = parsers[0](found, [path] * len(found))
        return counts.finished(observe(trees, language), grammar_of(language).merges)

    def answer(_: Any) -> str:
        parse = parsers[0].parse(paragraphs_of(path))
        heads = (head - at if head >= 0 else 0 for at, head in enumerate(parse.head.tolist()))
        return digest(zip(parse.tag.tolist(), heads, parse.relation.tolist(), strict=True))

    def reset() -> None:
        parsers[0] = fresh_parser(language)

    return Job(work, answer, reset)


def tuned_spacy(language: str) -> Any:
    """Only what tags and parses, on NumPy's BLAS, which is quicker than spaCy's own."""
    from thinc.api import NumpyOps

    from lexlattice.text.parsing import models

    nlp = models.load(models.choose(None, language))
    nlp.select_pipes(disable=["attribute_ruler", "lemmatizer"])
    for _, component in nlp.pipeline:
        for layer in component.model.walk():
            layer.ops = NumpyOps(use_blis=False)
    return nlp


def spacy_text(path: str, language: str) -> Job:
    found = paragraphs_of(path)
    pipelines = [tuned_spacy(language)]

    def answer(_: Any) -> str:
        """From the same tokens as ours: French is shown stand-ins for some of its words."""
        ours = fresh_parser(language)
        docs = ours.documents(found)
        tagger = ours.nlp.pipeline[1][1]
        docs = list(ours.nlp.get_pipe("parser").pipe(ours.nlp.get_pipe("tok2vec").pipe(docs)))
        tags = [tagger.labels[tag] for doc in tagger.predict(docs) for tag in doc]
        tokens = zip(tags, (token for doc in docs for token in doc), strict=True)
        return digest((tag, token.head.i - token.i, token.dep_) for tag, token in tokens)

    def reset() -> None:
        pipelines[0] = tuned_spacy(language)

    return Job(lambda: sum(map(len, pipelines[0].pipe(found, batch_size=64))), answer, reset)


def ours_conllu(path: str, language: str) -> Job:
    from lexlattice.languages import grammar_of
    from lexlattice.text import counts
    from lexlattice.text.extraction import Extraction
    from lexlattice.text.inputs import find_inputs
    from lexlattice.text.kept import KeptParses
    from lexlattice.text.shards import Job as ShardJob

    job = ShardJob(language, "")
    nothing = KeptParses(Path(path, "parses"), job)

    def work() -> Any:
        inputs = find_inputs([Path(path)], language, "", check=True)
        corpus = Extraction(inputs, job, nothing).run(processes=1)
        return counts.finished(corpus, grammar_of(language).merges)

    return Job(work, lambda corpus: [corpus.sentences, corpus.tokens])


def conllu_package(path: str) -> Job:
    import conllu

    def work() -> list[int]:
        sentences = words = 0
        with Path(path).open(encoding="utf-8") as stream:
            for sentence in conllu.parse_incr(stream):
                sentences += 1
                words += sum(isinstance(token["id"], int) for token in sentence)
        return [sentences, words]

    return Job(work, lambda counted: counted)


def extract_grown(folder: str, work: str, afresh: bool) -> Job:
    """All of a folder, into a new database or into one that lacks every hundredth document."""
    import lexlattice
    from lexlattice.model.corpus import SCHEMAS, Corpus

    files = sorted(Path(folder).glob("[!S]*.txt*"))  # less SOURCE.txt
    earlier = [file for number, file in enumerate(files) if number % 100 != 50]
    project = lexlattice.open(Path(work, f"{Path(folder).name}-{afresh}.db"))

    def extract(chosen: list[Path]) -> Any:
        return project.extract("grown", chosen, lang="en", workers=1, replace=True)

    def reset() -> None:
        if afresh:
            extract(files[:1])
            project.drop("grown")
        else:
            extract(earlier)

    def answer(_: Any) -> str:
        corpus = project.read("grown", Corpus).value
        return digest(row for name in SCHEMAS for row in getattr(corpus, name).to_pylist())

    reset()
    return Job(lambda: extract(files), answer, reset)


def rows(bench: Bench) -> Iterator[Row]:
    data = bench.shared / "data"
    for language, book in BOOKS.items():
        ours, peer = (
            bench.time(contender, data / book, language, environment=ONE_THREAD)
            for contender in (ours_text, spacy_text)
        )
        yield Row(f"Text to observations, {language}", ours, "tuned nlp.pipe", peer, speedup=2)
    for language, treebank in TREEBANKS.items():
        ours = bench.time(ours_conllu, data / treebank, language, environment=ONE_THREAD)
        peer = bench.time(conllu_package, data / treebank)
        yield Row(f"CoNLL-U to observations, {language}", ours, "conllu", peer, speedup=5)
    for folder in GROWN:
        ours, peer = (
            bench.time(extract_grown, data / folder, bench.work, afresh, environment=ONE_THREAD)
            for afresh in (False, True)
        )
        ours, peer = (replace(timing, process=None) for timing in (ours, peer))  # it includes setup
        yield Row(f"1% more documents, {folder}", ours, "a fresh extract", peer, speedup=20)
    book = data / "text-en-chilit/alice.txt.gz"
    yield Row("extract, a short book", bench.command("extract", "short", book, repeats=1))
    folder = data / "text-en-chilit"
    for work in ("extract, 5M tokens on all cores", "The same again, with nothing changed"):
        yield Row(work, bench.command("extract", "folder", folder, "--replace", repeats=1))
