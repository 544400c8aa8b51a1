"""A real Neo4j with authentication: from Maven Central, or in Docker where Java is missing."""

import os
import secrets
import socket
import subprocess
import time
from contextlib import closing, contextmanager

import neo4j

from support import maven
from support.prerequisites import require

VERSION = os.environ.get("LEXLATTICE_NEO4J", "2026.08.1")
SMALL = ("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
"""Java options for a server that starts quickly and lives for minutes."""
_IS_LONG_TERM = VERSION.startswith("5.")
_OPENED_PACKAGES = ("java.nio", "java.io", "sun.nio.ch")
_CONFIGURATION = """\
server.default_listen_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:{port}
server.bolt.advertised_address=127.0.0.1:{port}
server.http.enabled=false
server.https.enabled=false
server.memory.pagecache.size=256m
dbms.security.auth_enabled=true
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
"""
_SINCE_2025 = {
    "db.query.default_language": "CYPHER_25",
    "dbms.fleet_manager.enabled": "false",
    "server.fleet_discovery.enabled": "false",
}
_SETTINGS = {"dbms.usage_report.enabled": "false"} | ({} if _IS_LONG_TERM else _SINCE_2025)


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
        batches = "IN TRANSACTIONS OF 10000 ROWS"
        self.run(f"MATCH ()-[e]->() CALL (e) {{ DELETE e }} {batches}")
        self.run(f"MATCH (n) CALL (n) {{ DELETE n }} {batches}")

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
    def __init__(self, home, java_options):
        super().__init__()
        self.home, self.java_options = home, java_options
        (home / "conf").mkdir(parents=True)
        settings = "".join(f"{name}={value}\n" for name, value in _SETTINGS.items())
        (home / "conf" / "neo4j.conf").write_text(_CONFIGURATION.format(port=self.port) + settings)
        self.process = self._launch()

    def _launch(self):
        main = "CommunityEntryPoint" if _IS_LONG_TERM else "Neo4jCommunity"
        command = [
            "java",
            *self.java_options,
            *(f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in _OPENED_PACKAGES),
            *("-cp", maven.classpath(f"org.neo4j:neo4j:{VERSION}")),
            f"org.neo4j.server.{main}",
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
    def __init__(self):
        from testcontainers.community.neo4j import Neo4jContainer

        super().__init__()
        self.container = Neo4jContainer(f"neo4j:{VERSION}-community", password=self.password)
        for name, value in _SETTINGS.items():
            self.container.with_env(f"NEO4J_{name.replace('_', '__').replace('.', '_')}", value)
        # `with_bind_ports` takes no address, and would publish the port on every interface.
        self.container.ports["7687"] = ("127.0.0.1", self.port)

    def start(self):
        self.container.start()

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
def running(home, java_options=SMALL):
    if maven.available():
        server = MavenServer(home, java_options)
    else:
        require(_docker_answers(), "Neo4j needs Java 25 and Maven, or a Docker engine")
        server = DockerServer()
    try:
        server.start()
        yield server
    finally:
        server.stop()
