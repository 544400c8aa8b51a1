import pytest

from lexlattice.project.export import write as export
from support import values


@pytest.fixture
def written(tmp_path):
    """Export the sample of a kind, or another value of that kind, and give the file."""

    def write(kind, suffix=".ttl", model=None, value=None, **options):
        path = tmp_path / f"{kind}-{model}{suffix}"
        export(value or values.VALUES[kind](), values.dataset(kind), path, model, **options)
        return path

    return write
