import pytest

from lexlattice import readers
from lexlattice.model.errors import InputError


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(save):
    return lambda name, content, **options: readers.read([save(name, content)], **options)


@pytest.fixture
def refusal(read):
    """The error for a file that must be refused."""

    def refusal(name, content, **options):
        with pytest.raises(InputError) as caught:
            read(name, content, **options)
        assert name in str(caught.value)
        return caught.value

    return refusal
