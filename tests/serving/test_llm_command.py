import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from assistant import ClausewiseError
from assistant.cli.llm import llm_app
from tests.scripted_server import calls, refuses, says

NO_TOOL_FLAGS = (
    '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
)
READY, FORM = says("ready"), says('{"answer": "no"}')


def run(*arguments, **environment):
    return CliRunner().invoke(llm_app, arguments, env=environment)


def check(server):
    result = run("check", CLAUSEWISE_LLM_URL=server.url, CLAUSEWISE_LLM_MODEL="m")
    lines = dict(line.split(":", 1) for line in result.output.splitlines())
    return result.exit_code, {ability: outcome.strip() for ability, outcome in lines.items()}


def test_a_server_that_does_everything_passes(serve):
    server = serve(READY, FORM, calls("read_section", '{"number": "4"}'))
    assert check(server) == (0, {"chat": "yes", "schemas": "yes", "tools": "yes"})
    assert not any({"tools", "response_format"} <= request.keys() for request in server.sent())


@pytest.mark.parametrize(
    ("script", "ability", "advice"),
    [
        ([READY, FORM, refuses(400, NO_TOOL_FLAGS)], "tools", "--enable-auto-tool-choice"),
        ([READY, FORM, says("<tool_call>{}</tool_call>")], "tools", "--tool-call-parser"),
        ([READY, FORM, says("I can't.")], "tools", "called none"),
        ([READY, says("No, it is blue.")], "schemas", "response_format"),
        ([refuses(404, "The model `m` does not exist.")], "chat", "CLAUSEWISE_LLM_MODEL"),
    ],
)
def test_the_check_says_what_is_missing(serve, script, ability, advice):
    code, outcomes = check(serve(*script))
    assert code == 1
    assert outcomes[ability].startswith("no") and advice in outcomes[ability]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check"], "no server is named"),
        (["serve", "m"], "pip install vllm"),
        (["serve", "m", "--vllm", "nowhere/vllm"], "no such program"),
        (["serve", "m", "--", "--host=localhost"], "loopback only"),
    ],
)
def test_says_how_to_go_on(arguments, message):
    error = run(*arguments, PATH="").exception
    assert isinstance(error, ClausewiseError) and message in str(error)


def test_serves_privately_with_tool_calling(tmp_path):
    vllm = tmp_path / "vllm"
    vllm.write_text(
        f"#!{sys.executable}\nimport json, os, sys\n"
        "print(json.dumps([sys.argv[1:], dict(os.environ)]))\nsys.exit(3)"
    )
    vllm.chmod(0o755)
    command = "from assistant.cli.main import main; main()"
    options = ["llm", "serve", "meta-llama/Llama-3.1-8B", "--", "--max-model-len", "8192"]
    environment = {
        "PATH": str(tmp_path),
        "VLLM_NO_USAGE_STATS": "0",
        "CLAUSEWISE_DATA_DIR": str(tmp_path / "data"),
        "CLAUSEWISE_LLM_API_KEY": "hush",
    }
    done = subprocess.run(
        [sys.executable, "-c", command, *options], env=environment, capture_output=True, text=True
    )
    *advice, report = done.stdout.splitlines()
    arguments, seen = json.loads(report)
    assert " ".join(arguments) == (
        "serve meta-llama/Llama-3.1-8B --max-model-len 8192 --host 127.0.0.1 --port 8000 "
        "--enable-auto-tool-choice --tool-call-parser llama3_json"
    )
    assert (seen["VLLM_NO_USAGE_STATS"], seen["VLLM_API_KEY"], done.returncode) == ("1", "hush", 3)
    assert "CLAUSEWISE_LLM_URL=http://127.0.0.1:8000/v1" in "".join(advice)
    assert "hush" not in "".join(advice)
