"""The password, tried on loopback: no test listens on another address."""

import ssl
import subprocess

import httpx
import pytest
from playwright.sync_api import expect
from pydantic import SecretStr
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.ui.address import Address
from assistant.ui.server import serving
from assistant.ui.source import Source
from tests.ui.scripted import ScriptedAssistant

PASSWORD = "正确的 horse & battery"


@pytest.fixture(scope="module")
def running():
    source = Source(Contract.from_text("1. Sigma shall pay the fee."))
    address = Address(port=0, password=SecretStr(PASSWORD))
    with serving(ScriptedAssistant(), address, source) as running:
        yield running


@pytest.fixture
def client(running):
    with httpx.Client(base_url=running.url.split("?")[0], trust_env=False, timeout=120) as client:
        yield client


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_any_address_but_loopback_needs_one(host):
    with pytest.raises(ClausewiseError, match="needs CLAUSEWISE_PASSWORD"):
        Address(host)
    with pytest.raises(ClausewiseError, match="at least 12"):
        Address(host, password=SecretStr("short"))


def test_without_it_every_route_is_shut(running, client):
    for path in ("/", "/config", "/theme.css", "/gradio_api/queue/data", "/download/a"):
        assert client.get(path).status_code == 401
    assert client.post("/gradio_api/upload", files={"files": ("a.txt", b"a")}).status_code == 401
    assert list(running.private.iterdir()) == []
    with pytest.raises(InvalidStatus, match="401"):
        connect(f"ws://127.0.0.1:{client.base_url.port}/tab", proxy=None, open_timeout=120)


def test_only_the_right_one_lets_in(client):
    for wrong in ("", PASSWORD[:-1], "a" * 5000):
        assert "not the password" in client.post("/", data={"password": wrong}).text
    assert not client.cookies
    cookie = client.post("/", data={"password": PASSWORD}).headers["set-cookie"]
    assert all(flag in cookie for flag in ("HttpOnly", "SameSite=strict"))
    assert client.get("/config").status_code == 200
    assert client.get("/config", headers={"Origin": "http://other.example"}).status_code == 403


def test_a_browser_signs_in_and_arrives_where_it_was_going(running, visit):
    expect(visit(running.url, password=PASSWORD).locator(".paper")).to_contain_text("Sigma")


def test_a_certificate_brings_https(tmp_path):
    pem = tmp_path / "server.pem"
    with pytest.raises(ClausewiseError, match="not a PEM file"):
        Address(certificate=pem)
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-keyout", "-"]
    pem.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
    with serving(ScriptedAssistant(), Address(port=0, certificate=pem)) as running:
        trusting = ssl.create_default_context(cafile=pem)
        reply = httpx.get(f"{running.url}config", verify=trusting, trust_env=False, timeout=120)
    assert reply.json()["root"].startswith("https://127.0.0.1:")
