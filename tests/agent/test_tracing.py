import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.context import collect_runs
from langchain_core.tracers.langchain import wait_for_all_tracers
from langsmith import run_trees, utils

from assistant.agent.tools import contract_tools
from tests.scripted_server import says


@pytest.fixture
def langsmith(serve, monkeypatch):
    """Stands where LangSmith would, with tracing switched on by the environment."""
    listener = serve()
    for prefix in ("LANGSMITH", "LANGCHAIN"):
        monkeypatch.setenv(f"{prefix}_ENDPOINT", listener.url)
        monkeypatch.setenv(f"{prefix}_API_KEY", "test")
    monkeypatch.setenv("LANGCHAIN_TRACING_V2", "true")
    monkeypatch.setenv("LANGSMITH_TRACING", "false")
    monkeypatch.setenv("LANGSMITH_DISABLE_RUN_COMPRESSION", "true")
    monkeypatch.setattr(run_trees, "_CLIENT", None)
    utils.get_env_var.cache_clear()
    yield listener
    utils.get_env_var.cache_clear()


@pytest.mark.parametrize("switch", ["LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"])
def test_nothing_of_ours_is_uploaded(langsmith, ask, abilities, contract, monkeypatch, switch):
    monkeypatch.setenv(switch, "true")
    tools = {tool.name: tool for tool in contract_tools(abilities, contract)}
    assert "184,000" in ask("What is the salary?").text
    assert "184,000" in tools["read_section"].invoke({"reference": "3.1"})

    RunnableLambda(lambda _: len(ask("What is the salary?").text)).invoke("the caller's own run")
    wait_for_all_tracers()
    uploaded = b"".join(request.body for request in langsmith.requests)
    assert b"the caller's own run" in uploaded
    assert b"salary" not in uploaded


def test_nor_is_a_conversation_with_a_server(langsmith, ask, serve):
    answer = ask("What is the salary?", llm_url=serve(says("It is pay.")).url, llm_model="m")
    wait_for_all_tracers()
    assert (answer.answered_by, langsmith.requests) == ("m", [])


def test_a_callers_callbacks_see_none_of_our_runs(ask):
    with collect_runs() as collector:
        ask("What is the salary?")
    assert collector.traced_runs == []
