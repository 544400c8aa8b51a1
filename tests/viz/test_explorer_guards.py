"""Every request here goes to the test's own server on loopback; only its headers vary."""

import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from support import samples

DECISION = {"subject": "sleep", "item": "SUJ:NP", "verdict": "reject"}
DECIDE = "/review/decide?dataset=lex"


@pytest.fixture
def lexicon(embedded):
    samples.publish(embedded)
    return embedded


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.example", "127.0.0.1.example", "[", "x@localhost"]
)
def test_another_host_name_is_refused(site, host):
    response = site.get("/", headers={"Host": host})
    assert response.status_code == 403 and "classes" not in response.text


@pytest.mark.parametrize("host", ["localhost:9000", "127.0.0.1", "[::1]:8000"])
def test_loopback_is_accepted_on_any_port_as_through_a_tunnel(site, host):
    assert site.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_another_site_can_neither_read_nor_write(lexicon, serve, headers):
    site = serve(lexicon)
    assert site.get("/", headers=headers).status_code == 403
    assert site.post(DECIDE, json=DECISION, headers=headers).status_code == 403
    assert lexicon.decisions() == []
    own = {"Origin": str(site.base_url), "Sec-Fetch-Site": "same-origin"}
    assert site.post(DECIDE, json=DECISION, headers=own).status_code == 200
    assert len(lexicon.decisions()) == 1


def test_a_link_from_elsewhere_opens_under_a_strict_policy(site):
    response = site.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_token_is_asked_for_everything_but_the_health_check(lexicon, serve):
    site = serve(lexicon, "sésame ouvre-toi")
    for address in ("/", "/verb?lemma=sleep", "/export?dataset=lex&suffix=.tsv", "/query.csv"):
        response = site.get(address, headers={"Authorization": "Bearer guess"})
        assert response.status_code == 401 and "SUJ" not in response.text
    assert site.post(DECIDE, json=DECISION).status_code == 401
    assert site.post("/", data={"token": "guess"}).status_code == 401
    assert not site.cookies and lexicon.decisions() == []

    signed_in = site.post(
        "/verb?lemma=sleep", data={"token": "sésame ouvre-toi"}, follow_redirects=True
    )
    assert "SUJ:NP" in signed_in.text
    assert "HttpOnly" in signed_in.history[0].headers["set-cookie"]
    assert site.get("/", headers={"Origin": "http://other.example"}).status_code == 403


def test_scripts_pass_the_token_as_a_header_under_any_host_name(lexicon, serve):
    headers = {"Authorization": "Bearer secret", "Host": "lab.example"}
    assert serve(lexicon, "secret").get("/", headers=headers).status_code == 200


def test_another_address_is_refused_without_a_token(cli, monkeypatch):
    monkeypatch.delenv("LEXLATTICE_TOKEN", raising=False)
    assert "LEXLATTICE_TOKEN" in cli.error("serve", "--host", "0.0.0.0")


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in cli.error("serve", "--port", taken.getsockname()[1])


def test_the_command_serves_on_loopback_until_interrupted(lexicon):
    command = [sys.executable, "-c", "from lexlattice.cli.app import main; main()"]
    command += ["serve", "--port", "0", "--db", lexicon.location]
    environment = os.environ | {"LEXLATTICE_TOKEN": "secret"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            with httpx.Client(trust_env=False, timeout=60) as client:
                assert client.get(address).status_code == 401
                assert "lex" in client.get(address, headers={"Authorization": "Bearer secret"}).text
            samples.publish(lexicon, "written meanwhile")
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 0 and "Traceback" not in server.stderr.read()
        finally:
            server.kill()


def test_each_port_has_its_own_sign_in_which_can_be_repeated_and_ended(lexicon, serve):
    first, second = serve(lexicon, "one"), serve(lexicon, "two")
    for _ in range(2):
        assert first.post("/", data={"token": "one"}).status_code == 303
    second.cookies = first.cookies
    second.post("/", data={"token": "two"})
    first.cookies = second.cookies
    assert "Sign out" in first.get("/").text and second.get("/").status_code == 200
    first.post("/sign-out")
    assert first.get("/").status_code == 401
