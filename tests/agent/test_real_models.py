"""The shipped models on the example contract, in words that are not the router's examples."""

import re
from pathlib import Path

import pytest

from assistant import read_contract

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def example():
    return read_contract(ROOT / "examples" / "employment-agreement.md")


@pytest.mark.parametrize(
    ("question", "section"),
    [
        ("Can you sum it up?", "2.2"),
        ("When does it end, and does it renew?", "2.2"),
        ("Can we exit before the end?", "2.3"),
        ("Could I join a rival firm afterwards?", "5.2"),
        ("Which state's law applies?", "6.3"),
        ("What does Competing Business mean?", "1.2"),
        ("How much will I be paid?", "3.1"),
        ("我的工资是多少", "3.1"),
        ("能不能提前终止", "2.3"),
        ("Is there a parking space?", None),
        ("Do I get dental insurance?", None),
    ],
)
def test_everyday_questions(assistant, example, question, section):
    sections = [quote.section for quote in assistant.ask(example, question).quotes]
    assert section in sections[:3] if section else sections == []


def test_a_follow_up_finds_the_law(assistant, example):
    first = assistant.ask(example, "Is there a non-compete?")
    answer = assistant.ask(example, "And is it legal?", [first])
    assert any(provision.number.startswith("16600") for provision in answer.provisions)


def test_the_examples_in_the_docs_run(assistant, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("assistant.Assistant", lambda: assistant)
    page = (ROOT / "docs" / "agent.md").read_text(encoding="utf-8")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    assert names["answer"].provisions
    assert names["drafts"][-1].steps
    assert '"section": "1.1"' in names["result"]
