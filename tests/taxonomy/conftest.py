import pytest


@pytest.fixture
def trusted_contexts(monkeypatch):
    """The made-up corpora count as large enough for their contexts to give sound links."""
    monkeypatch.setattr("lexlattice.taxonomy.contexts.ranking._LARGE", 0)
