"""The plumbing, against a real server. The model is far too small for its answers to be judged."""

import shutil
import socket
import subprocess
import time

import anyio
import httpx
import pytest

from assistant.conflict.judge import Judge
from assistant.core.completions import Completions
from assistant.core.hub import base_model_folder
from assistant.core.server_check import check_server
from assistant.core.settings import Settings
from tests.serving.llama_model import write_gguf
from tests.serving.pairs import CLAUSE, UNSURE, pair

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama-server")


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama")
    model, log = folder / "model.gguf", folder / "log"
    write_gguf(base_model_folder("HuggingFaceTB/SmolLM2-135M-Instruct"), model)
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    options = f"--host 127.0.0.1 --port {port} --jinja --offline --no-webui -c 1536 -np 1 -t 1"
    with log.open("w") as output:
        server = subprocess.Popen(
            ["llama-server", "-m", model, *options.split()], stdout=output, stderr=output
        )
    try:
        wait_for(url, server, log)
        yield Settings(llm_url=url, llm_model="smol", llm_timeout=300)
    finally:
        server.kill()
        server.wait()
        model.unlink()


def wait_for(url, server, log):
    with httpx.Client(trust_env=False, transport=httpx.HTTPTransport(retries=6)) as client:
        for _ in range(600):
            assert server.poll() is None, log.read_text()
            if client.get(f"{url}/health").is_success:
                return
            time.sleep(0.2)
    pytest.fail(log.read_text())


def test_the_converted_model_makes_sense(settings):
    async def ask():
        async with Completions(settings) as server:
            question = {"role": "user", "content": "What is the capital of France?"}
            return await server.complete([question], max_tokens=12)

    assert "Paris" in anyio.run(ask).message.content


def test_the_check_finds_chat_and_schemas_and_that_tools_are_taken(settings, monkeypatch):
    monkeypatch.setattr("assistant.core.completions.MAX_ANSWER_TOKENS", 40)
    faults = check_server(settings)
    assert (faults["chat"], faults["schemas"]) == (None, None)
    assert faults["tools"] is None or "HTTP" not in faults["tools"]


def test_the_judges_schema_is_enforced_and_its_evidence_checked(settings):
    judge = Judge(settings)
    (verdict,) = judge.reconsider([pair()], [UNSURE])
    if verdict.decided_by != "llm":
        assert "not in the clause" in judge.notices[0]
    elif verdict.label == "conflict":
        assert verdict.reason.split('"')[1] in CLAUSE


def test_a_clause_past_the_context_window_stays_unsure(settings):
    judge = Judge(settings)
    assert judge.reconsider([pair(CLAUSE * 200)], [UNSURE]) == [UNSURE]
    assert "too long for its context window" in judge.notices[0]
