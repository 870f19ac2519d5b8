"""The language-model server that the user names, and the prompts that are sent to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import SecretStr

from assistant.core.errors import ClausewiseError
from assistant.core.settings import Settings

if TYPE_CHECKING:
    from langchain_openai import ChatOpenAI

TIMEOUT_SECONDS = 120.0
MAX_ANSWER_TOKENS = 1000
NEEDS_TOOL_CALLS = "start vLLM with --enable-auto-tool-choice and --tool-call-parser"
UNREACHABLE = "it could not be reached at CLAUSEWISE_LLM_URL"
NOT_A_COMPLETION = "its reply was not a chat completion"
TOO_LONG = "the conversation is too long for its context window"

# Found by path: an import could be shadowed by a user's own prompts.py.
_PROMPTS = Path(__file__).parents[2] / "prompts"
_CONTROL_TOKEN = re.compile(r"<(?=[|｜/A-Za-z])|\[(?=/?[A-Z_]{4,20}\])")


class ServerError(ClausewiseError):
    """The server gave no usable answer. The message says why."""


def prompt(name: str) -> str:
    return (_PROMPTS / name).read_text(encoding="utf-8").strip()


def as_data(text: str) -> str:
    """Break up "<|im_end|>" and its kind, which a server would read as the end of a message."""
    return _CONTROL_TOKEN.sub(r"\g<0> ", text)


def names_server(settings: Settings) -> bool:
    if bool(settings.llm_url) != bool(settings.llm_model):
        raise ClausewiseError("set both CLAUSEWISE_LLM_URL and CLAUSEWISE_LLM_MODEL, or neither")
    return settings.llm_url is not None


def api_url(settings: Settings) -> str:
    if not settings.llm_url or not settings.llm_model:
        raise ClausewiseError("no server is named: set CLAUSEWISE_LLM_URL and CLAUSEWISE_LLM_MODEL")
    url = str(settings.llm_url).rstrip("/")
    return f"{url}/v1" if settings.llm_url.path in (None, "/") else url


@contextmanager
def server_model(settings: Settings) -> Iterator["ChatOpenAI"]:
    """The named server's model. While it is open, any failure of the server is a `ServerError`."""
    import openai
    from langchain_openai import ChatOpenAI

    url, seconds = api_url(settings), max(TIMEOUT_SECONDS, settings.llm_timeout)
    # Neither a proxy variable nor a redirect may take the contract anywhere else.
    with openai.DefaultHttpxClient(trust_env=False, follow_redirects=False) as client:
        try:
            yield ChatOpenAI(
                base_url=url,
                # Without a key of its own, the client would send OPENAI_API_KEY.
                api_key=settings.llm_api_key or SecretStr("none"),
                model=str(settings.llm_model),
                http_client=client,
                http_async_client=openai.DefaultAsyncHttpxClient(
                    trust_env=False, follow_redirects=False
                ),
                openai_proxy=None,
                use_responses_api=False,
                timeout=seconds,
                max_retries=0,
                temperature=0,
                max_completion_tokens=MAX_ANSWER_TOKENS,
            )
        except openai.APITimeoutError as error:
            raise ServerError(no_reply(seconds)) from error
        except openai.APIConnectionError as error:
            raise ServerError(UNREACHABLE) from error
        except openai.APIStatusError as error:
            raise ServerError(refusal(error.status_code, error.message)) from error
        except openai.APIError as error:
            raise ServerError(NOT_A_COMPLETION) from error


def no_reply(seconds: float) -> str:
    return f"no reply in {seconds:g} seconds; CLAUSEWISE_LLM_TIMEOUT allows more"


def refusal(status: int, message: str) -> str:
    """The server's own words are not repeated: they may echo the prompt or the key."""
    if "maximum context length" in message or "exceed_context_size" in message:
        return TOO_LONG
    if "tool-call-parser" in message or "enable-auto-tool-choice" in message:
        return f"it does not take tool calls; {NEEDS_TOOL_CALLS}"
    if "--jinja" in message:
        return "it does not take tool calls; start llama-server with --jinja"
    if "chat template" in message:
        return "its model has no chat template; serve an instruct model, or pass --chat-template"
    hints = {
        401: "check CLAUSEWISE_LLM_API_KEY",
        403: "check CLAUSEWISE_LLM_API_KEY",
        404: "check CLAUSEWISE_LLM_URL and CLAUSEWISE_LLM_MODEL",
    }
    return f"it answered HTTP {status}; {hints.get(status, 'see its log')}"
