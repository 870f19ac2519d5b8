"""Fetching a base model on a bad day. In processes, since the hub reads its settings at import."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest

from tests.release.model_hub import NAME, ModelHub

FETCH = f"""
import typer
from assistant.cli.console import run
from assistant.core.hub import base_model_folder

app = typer.Typer()
app.command("fetch")(lambda: print(*sorted(p.name for p in base_model_folder({NAME!r}).iterdir())))
run(app)
"""
WHOLE = (0, "config.json model.safetensors vocab.txt\n", "")


@pytest.fixture
def hub():
    with ModelHub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        yield hub
        hub.released.set()
        hub.shutdown()


@pytest.fixture
def fetch(tmp_path):
    def start(url, home=tmp_path):
        env = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        env |= {"HF_HOME": str(home), "HF_ENDPOINT": url, "no_proxy": "127.0.0.1"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([sys.executable, "-c", FETCH], env=env, text=True, **pipes)

    return start


def outcome(process):
    out, errors = process.communicate(timeout=120)
    return process.returncode, out, errors


def error_line(process):
    code, out, errors = outcome(process)
    assert (code, out, errors.count("\n")) == (1, "", 1), errors
    return errors


def test_no_network_at_first_use_is_one_line(fetch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        line = error_line(fetch(f"http://127.0.0.1:{closed.getsockname()[1]}"))
    assert line.startswith(f"Error: {NAME}: can't download this model")
    assert "refused" in line


def test_a_home_that_cannot_be_written_is_named(fetch, hub, tmp_path):
    (tmp_path / "file").touch()
    assert "set HF_HOME" in error_line(fetch(hub.url, tmp_path / "file" / "home"))


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_stopped_download_is_made_again_and_leaves_nothing(fetch, hub, tmp_path, name):
    hub.stalls = True
    process = fetch(hub.url)
    assert hub.stalled.wait(120)
    process.send_signal(getattr(signal, name))
    assert outcome(process)[1:] == ("", "")
    assert any(tmp_path.rglob("*.incomplete")) == (name == "SIGKILL")

    hub.stalls = False
    assert outcome(fetch(hub.url)) == WHOLE
    assert not any(tmp_path.rglob("*.incomplete"))


def test_a_cached_model_needs_no_request_even_if_it_is_in_parts(fetch, hub):
    parts = {"a": "model-1.safetensors", "b": "model-2.safetensors"}
    del hub.files["model.safetensors"]
    hub.files |= {file: file.encode() for file in parts.values()}
    hub.files["model.safetensors.index.json"] = json.dumps({"weight_map": parts}).encode()
    first = outcome(fetch(hub.url))
    assert "model-1.safetensors model-2.safetensors" in first[1]
    hub.requests.clear()
    assert (outcome(fetch(hub.url)), hub.requests) == (first, [])


def test_a_model_without_safetensors_is_refused(fetch, hub):
    del hub.files["model.safetensors"]
    assert "no weights in safetensors format" in error_line(fetch(hub.url))
