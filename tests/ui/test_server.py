"""Each Gradio default that could leak a contract is off, even where the environment asks for it."""

import os
import socket
import stat
from unittest.mock import Mock

import httpx
import pytest

from assistant.core.errors import ClausewiseError
from assistant.ui.address import Address
from assistant.ui.server import serving
from assistant.ui.uploads import Upload, read_upload
from tests.ui.scripted import ScriptedAssistant

LIMIT = 1000


@pytest.fixture(scope="module")
def outbound():
    return Mock()


@pytest.fixture(scope="module")
def running(outbound, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("ANALYTICS_ENABLED", "RUN_HISTORY", "SHARE", "MCP_SERVER", "SSR_MODE"):
            patch.setenv(f"GRADIO_{name}", "True")
        patch.setenv("GRADIO_TEMP_DIR", str(tmp_path_factory.mktemp("common")))
        patch.setattr("gradio.analytics._do_analytics_request", outbound.analytics)
        patch.setattr("gradio.analytics.version_check", outbound.version_check)
        patch.setattr("gradio.networking.setup_tunnel", outbound.tunnel)
        patch.setattr("assistant.ui.server.MAX_FILE_BYTES", LIMIT)
        with serving(ScriptedAssistant(), Address(port=0)) as running:
            yield running


@pytest.fixture
def client(running):
    with httpx.Client(base_url=running.url, trust_env=False, timeout=120) as client:
        yield client


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def test_it_listens_on_loopback_and_calls_nobody(running, client, outbound):
    assert client.get("/").status_code == 200
    assert client.base_url.host == "127.0.0.1"
    assert outbound.mock_calls == []


@pytest.mark.parametrize("setting", ["analytics_enabled", "run_history", "mcp_server"])
def test_the_browser_is_told_that_it_is_off(client, setting):
    assert client.get("/config").json()[setting] is False


@pytest.mark.parametrize("setting", ["share", "enable_monitoring", "ssr_mode"])
def test_it_is_off_in_the_server(running, setting):
    assert getattr(running.page.blocks, setting) is False


@pytest.mark.parametrize(
    "path", ["/monitoring", "/monitoring/summary", "/gradio_api/runs", "/gradio_api/deep_link"]
)
def test_routes_that_the_page_does_not_use_are_closed(client, path):
    assert client.get(path).status_code == 403


@pytest.mark.parametrize("route", ["file=", "file/", "file%3D", "proxy="])
def test_the_server_fetches_no_url(client, listener, route):
    reply = client.get(f"/gradio_api/{route}http://127.0.0.1:{listener.getsockname()[1]}/a.txt")
    assert (reply.status_code, reply.text) == (403, "Forbidden")
    with pytest.raises(BlockingIOError):
        listener.accept()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:7860"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers, status):
    assert client.get("/config", headers=headers).status_code == status


def test_the_content_security_policy_names_no_other_host(client):
    policy = client.get("/").headers["content-security-policy"]
    sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
    assert sources["default-src"] == ["'self'"]
    assert sources["frame-ancestors"] == ["'none'"]
    allowed = {"'self'", "'none'", "'unsafe-inline'", "'unsafe-eval'", "data:"}
    assert {source for each in sources.values() for source in each} <= allowed


def test_an_upload_is_private_is_not_served_back_and_is_deleted_once_read(running, client):
    [path] = client.post("/gradio_api/upload", files={"files": ("a.txt", b"Pay the fee.")}).json()
    upload = Upload(name="Fees.txt", size=12, stored_at=path)
    assert upload.stored_at.is_relative_to(running.private)
    assert os.name == "nt" or stat.S_IMODE(running.private.stat().st_mode) == 0o700
    assert client.get(f"/gradio_api/file={path}").status_code == 403
    contract = read_upload(upload, running.private).contract
    assert (contract.name, contract.text) == ("Fees.txt", "Pay the fee.")
    assert not upload.stored_at.exists()


def test_too_large_a_file_is_refused(running, client):
    reply = client.post("/gradio_api/upload", files={"files": ("a.txt", b"a" * (LIMIT + 1))})
    assert reply.status_code == 413
    assert [path for path in running.private.rglob("*") if path.is_file()] == []
    with pytest.raises(ClausewiseError, match=r"^big\.pdf: it is over the limit of 100 MB$"):
        read_upload(Upload(name="big.pdf", size=10**9), running.private)


def test_a_file_outside_the_upload_folder_is_neither_read_nor_deleted(tmp_path):
    (folder := tmp_path / "uploads").mkdir()
    (own := tmp_path / "own.txt").write_text("Pay the fee.")
    for path in (own, folder / ".." / own.name, folder, None):
        with pytest.raises(ClausewiseError, match="could not be uploaded"):
            read_upload(Upload(name="a.txt", size=1, stored_at=path), folder)
    assert own.exists()


def test_a_port_that_is_taken_is_named(listener):
    port = listener.getsockname()[1]
    with (
        pytest.raises(ClausewiseError, match=f"can't listen on 127.0.0.1, port {port}: address"),
        serving(ScriptedAssistant(), Address(port=port)),
    ):
        pass
