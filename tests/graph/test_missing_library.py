import subprocess
import sys

import pytest


@pytest.mark.parametrize("module", ["ladybug", "ladybug._lbug"])
def test_a_ladybug_that_cannot_be_loaded_is_explained(tmp_path, module):
    script = f"import sys; sys.modules[{module!r}] = None; import lexlattice.cli.app as a; a.main()"
    command = [sys.executable, "-c", script, "list", "--db", tmp_path / "a.db"]
    result = subprocess.run(command, capture_output=True, text=True)
    message = " ".join(result.stderr.split())
    assert result.returncode == 1
    assert "cannot be loaded" in message
    assert "OpenSSL 3" in message
    assert "Traceback" not in message
