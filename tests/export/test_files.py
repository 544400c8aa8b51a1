import errno
import os
import subprocess
import sys

import pytest

from lexlattice.export.files import OutputError, atomic_write


def test_creates_missing_folders_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "a" / "b" / "out.txt"
    with atomic_write(path) as stream:
        stream.write("blêmir\n")
        assert not path.exists()
    assert path.read_bytes() == "blêmir\n".encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), OutputError),
    ],
)
def test_a_failure_keeps_the_earlier_file(tmp_path, failure, raised):
    path = tmp_path / "out.txt"
    path.write_text("earlier")
    with pytest.raises(raised), atomic_write(path) as stream:
        stream.write("later")
        raise failure
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


def test_running_out_of_room_keeps_the_earlier_file(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("earlier")
    program = f"""
import resource
from lexlattice.export.files import atomic_write
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
with atomic_write({str(path)!r}) as stream:
    stream.write("x" * 2000)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert f"OutputError: Cannot write {path}: File too large." in run.stderr
    assert path.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "it is a folder"), ("file/a/out.txt", "file is not a folder"), ("x" * 300, "too long")],
)
def test_a_bad_path_is_explained(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with pytest.raises(OutputError, match=cause), atomic_write(tmp_path / name):
        pass


def test_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.touch(mode=0o600)
    link.symlink_to(real)
    with atomic_write(link, "wb") as stream:
        stream.write(b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"
    assert real.stat().st_mode & 0o777 == 0o600
