"""The Docker way to a test server, run against a stand-in for the engine."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import docker
import pytest
from testcontainers.core.config import testcontainers_config

from support import neo4j_server


@pytest.fixture
def containers_asked_for(monkeypatch, tmp_path):
    """The engine has every image, and then refuses to start the container."""
    asked = []

    class Engine(BaseHTTPRequestHandler):
        def do_GET(self):
            self.answer(200, ApiVersion="1.47", Id="c")

        def do_POST(self):
            if "/containers/create" not in self.path:
                return self.answer(500, message="only a stand-in")
            asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            return self.answer(201, Id="c")

        def answer(self, status, **fields):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(fields).encode())

    with HTTPServer(("127.0.0.1", 0), Engine) as engine:
        Thread(target=engine.serve_forever).start()
        for name in ("DOCKER_TLS_VERIFY", "DOCKER_CERT_PATH", "DOCKER_AUTH_CONFIG"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("DOCKER_HOST", f"tcp://127.0.0.1:{engine.server_port}")
        monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
        monkeypatch.setattr(testcontainers_config, "tc_properties", {})
        monkeypatch.setattr(testcontainers_config, "ryuk_disabled", True)
        yield asked
        engine.shutdown()


def test_the_container_has_a_password_and_listens_on_loopback_alone(containers_asked_for):
    server = neo4j_server.DockerServer()
    with pytest.raises(docker.errors.APIError, match="only a stand-in"):
        server.start()
    [container] = containers_asked_for
    assert container["Image"] == f"neo4j:{neo4j_server.VERSION}-community"
    assert container["HostConfig"]["PortBindings"] == {
        "7687/tcp": [{"HostIp": "127.0.0.1", "HostPort": str(server.port)}]
    }
    assert f"NEO4J_AUTH=neo4j/{server.password}" in container["Env"]
    assert "NEO4J_dbms_usage__report_enabled=false" in container["Env"]
