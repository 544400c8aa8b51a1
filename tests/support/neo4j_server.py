"""A real Neo4j with authentication: in Docker if an engine answers, or else from Maven Central."""

import secrets
import socket
import subprocess
import time
from contextlib import closing, contextmanager

import neo4j

from support import maven
from support.prerequisites import require

VERSION = "5.26.30"
_OPENED_PACKAGES = ("java.nio", "java.io", "sun.nio.ch")
_CONFIGURATION = """\
server.default_listen_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.https.enabled=false
server.memory.pagecache.size=512m
dbms.security.auth_enabled=true
dbms.usage_report.enabled=false
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self):
        self.port, self.password = free_port(), secrets.token_hex(12)
        self.uri = f"bolt://127.0.0.1:{self.port}"

    def run(self, cypher, password=None, database=None, **parameters):
        auth = ("neo4j", password or self.password)
        driver = neo4j.GraphDatabase.driver(self.uri, auth=auth, notifications_min_severity="OFF")
        with driver, driver.session(database=database) as session:
            return session.run(cypher, parameters).data()

    def wipe(self):
        batches = "IN TRANSACTIONS OF 20000 ROWS"
        self.run(f"MATCH ()-[e]->() CALL {{ WITH e DELETE e }} {batches}")
        self.run(f"MATCH (n) CALL {{ WITH n DELETE n }} {batches}")

    def run_when_ready(self, cypher, **options):
        deadline = time.monotonic() + 240
        while True:
            try:
                return self.run(cypher, **options)
            except neo4j.exceptions.DriverError, neo4j.exceptions.TransientError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)


class MavenServer(Server):
    def __init__(self, home):
        super().__init__()
        self.home = home
        (home / "conf").mkdir(parents=True)
        (home / "conf" / "neo4j.conf").write_text(_CONFIGURATION.format(port=self.port))
        self.process = self._launch()

    def _launch(self):
        command = [
            "java",
            "-Xmx2g",
            "-XX:+UseParallelGC",
            *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPENED_PACKAGES),
            *("-cp", maven.classpath(f"org.neo4j:neo4j:{VERSION}")),
            "org.neo4j.server.CommunityEntryPoint",
            f"--home-dir={self.home}",
            f"--config-dir={self.home / 'conf'}",
            "--console-mode",
        ]
        with (self.home / "console.log").open("a") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, stdin=subprocess.DEVNULL)

    def start(self):
        change = "ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new"
        self.run_when_ready(change, password="neo4j", database="system", new=self.password)

    def crash_and_restart(self):
        self.stop()
        self.process = self._launch()
        self.run_when_ready("RETURN 1")

    def stop(self):
        self.process.kill()
        self.process.wait()


class DockerServer(Server):
    def start(self):
        from testcontainers.community.neo4j import Neo4jContainer

        self.container = Neo4jContainer(f"neo4j:{VERSION}-community", password=self.password)
        self.container.with_env("NEO4J_dbms_usage__report_enabled", "false")
        self.container.with_bind_ports(7687, ("127.0.0.1", self.port)).start()

    def crash_and_restart(self):
        self.container.get_wrapped_container().restart(timeout=0)
        self.run_when_ready("RETURN 1")

    def stop(self):
        self.container.stop()


def _docker_answers():
    import docker

    try:
        with closing(docker.from_env(timeout=5)) as client:
            return client.ping()
    except docker.errors.DockerException:
        return False


@contextmanager
def running(home):
    if _docker_answers():
        server = DockerServer()
    else:
        require(maven.available(), "Neo4j needs a Docker engine, or Java 17 and Maven")
        server = MavenServer(home)
    try:
        server.start()
        yield server
    finally:
        server.stop()
