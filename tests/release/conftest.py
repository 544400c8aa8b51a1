import pytest

from support import sample_ontology


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def glands(embedded):
    """A project that holds the sample ontology as `glands`."""
    embedded.publish("glands", sample_ontology.ontology(), command="ontology")
    return embedded
