"""`clausewise llm`: start a vLLM server, and check the server that is named."""

import os
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from assistant.core.errors import ClausewiseError

llm_app = typer.Typer(no_args_is_help=True, help="Start or check a language-model server.")

_LOOPBACK = "127.0.0.1"
_PRIVATE = {
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    # For the sockets between vLLM's own processes.
    "VLLM_HOST_IP": _LOOPBACK,
}
# From vLLM's page on tool calling. The first whose pattern is in the model's name is used.
_PARSERS = {
    r"qwen3-coder": "qwen3_xml",
    r"hermes|qwen|qwq": "hermes",
    r"llama-?4": "llama4_pythonic",
    r"llama-?3": "llama3_json",
    r"m(?:i|ini|agi)stral": "mistral",
    r"gpt-oss": "openai",
    r"granite-4": "granite4",
    r"granite-3": "granite",
    r"glm-4\.[56]": "glm45",
}
_COMMONEST_PARSER = "hermes"
_NEEDED_BY = {"chat": "everything", "schemas": "the judge", "tools": "the agent"}


@llm_app.command()
def serve(
    model: Annotated[str, typer.Argument(help="A Hugging Face name or a folder.")],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[-- OPTIONS]", help="Passed on to vLLM.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    tool_call_parser: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, told from the model's name.")
    ] = None,
    vllm: Annotated[Path | None, typer.Option(help="The vllm program.")] = None,
) -> None:
    """Run vLLM for this machine only, with usage statistics off and tool calling on."""
    from assistant.core.settings import settings_from_environment

    settings, more = settings_from_environment(), more or []
    if any(option.partition("=")[0] == "--host" for option in more):
        raise ClausewiseError("this serves on loopback only; to share a server, run vllm yourself")
    if own := {"--port", "--tool-call-parser"} & {option.partition("=")[0] for option in more}:
        raise ClausewiseError(f"give {own.pop()} before the --, not after it")
    command = [_find_vllm(vllm, settings.data_dir / "vllm"), "serve", model, *more]
    command += ["--host", _LOOPBACK, "--port", str(port), "--enable-auto-tool-choice"]
    command += ["--tool-call-parser", tool_call_parser or _parser_for(model)]
    environment = os.environ | _PRIVATE
    if settings.llm_api_key:
        environment["VLLM_API_KEY"] = settings.llm_api_key.get_secret_value()
    typer.echo(
        f"Running: {shlex.join(command)}\nOnce it has started, in another terminal:\n"
        f"  export CLAUSEWISE_LLM_URL=http://{_LOOPBACK}:{port}/v1 "
        f"CLAUSEWISE_LLM_MODEL={shlex.quote(model)}\n  clausewise llm check"
    )
    try:
        server = subprocess.Popen(command, env=environment)
    except OSError as error:
        raise ClausewiseError(f"{command[0]}: can't be run ({error.strerror})") from error
    # Ctrl-C reaches the server too. It is waited for, so that none is left holding the GPU.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: server.terminate())
    raise typer.Exit(abs(server.wait()))


@llm_app.command()
def check() -> None:
    """Tell whether the named server does chat, JSON schemas and tool calls."""
    from assistant.core.server_check import check_server
    from assistant.core.settings import settings_from_environment

    faults = check_server(settings_from_environment())
    for ability, fault in faults.items():
        outcome = f"no, and {_NEEDED_BY[ability]} needs it: {fault}" if fault else "yes"
        typer.echo(f"{ability + ':':9}{outcome}")
    raise typer.Exit(int(any(faults.values())))


def _find_vllm(named: Path | None, own_environment: Path) -> str:
    if found := shutil.which(named or own_environment / "bin" / "vllm"):
        return found
    if named:
        raise ClausewiseError(f"{named}: no such program")
    if found := shutil.which("vllm"):
        return found
    folder = shlex.quote(str(own_environment))
    raise ClausewiseError(
        "vLLM was not found. It needs a GPU, and an environment of its own since it pins its own "
        f"PyTorch: python3 -m venv {folder} && {folder}/bin/pip install vllm"
    )


def _parser_for(model: str) -> str:
    for pattern, parser in _PARSERS.items():
        if re.search(pattern, model, re.IGNORECASE):
            return parser
    typer.echo(
        f"Trying the {_COMMONEST_PARSER} tool-call parser. If `clausewise llm check` finds no tool "
        "calls, name another with --tool-call-parser."
    )
    return _COMMONEST_PARSER
