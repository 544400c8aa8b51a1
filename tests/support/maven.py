"""Java libraries for the tests, resolved by Maven and kept outside the repository."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

_POM = """<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>lexlattice</groupId><artifactId>test-jars</artifactId><version>0</version>
  <dependencies>{}</dependencies>
</project>
"""
_DEPENDENCY = (
    "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
)
_JAVA = 25
_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"


def available():
    if not (shutil.which("mvn") and shutil.which("java")):
        return False
    banner = subprocess.run(["java", "--version"], capture_output=True, text=True).stdout
    release = re.search(r"\d+", banner)
    return bool(release) and int(release[0]) >= _JAVA


def classpath(*coordinates):
    """The runtime class path of some `group:artifact:version`s. Only the first call downloads."""
    key = hashlib.sha256(" ".join(coordinates).encode()).hexdigest()[:16]
    folder = user_cache_path("lexlattice-tests") / key
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / "classpath.txt"
    with FileLock(folder / "lock"):
        if not _is_complete(listing):
            _resolve(coordinates, listing)
        return listing.read_text().strip()


def _is_complete(listing):
    jars = listing.read_text().strip().split(os.pathsep) if listing.exists() else []
    return bool(jars) and all(Path(jar).is_file() for jar in jars)


def _resolve(coordinates, listing):
    dependencies = "".join(_DEPENDENCY.format(*each.split(":")) for each in coordinates)
    listing.with_name("pom.xml").write_text(_POM.format(dependencies))
    options = ["-DincludeScope=runtime", f"-Dmdep.outputFile={listing}"]
    maven = subprocess.run(
        ["mvn", "--batch-mode", "--quiet", _GOAL, *options],
        cwd=listing.parent,
        capture_output=True,
        text=True,
        timeout=1200,
    )
    if maven.returncode:
        raise RuntimeError(f"Maven could not resolve {coordinates}:\n{maven.stdout}{maven.stderr}")
