"""Drafts of an answer, and stopping one."""

from threading import Event

import pytest

from assistant import Settings
from assistant.agent.agent import Agent
from assistant.agent.answer import PLANNER
from assistant.agent.reply import checked_answer
from assistant.agent.server_turn import ServerTurn
from assistant.agent.wording import Wording
from assistant.ui.jobs import Job
from tests.scripted_server import calls, says

SEARCH = calls("search_contract", '{"question": "salary"}')
OPENING = "The pay is fixed by the contract, and it is plain enough. " * 2
INVENTED = "The salary is $184,000 a year and a zebra, which the Company will feed and groom daily"
PATIENCE = 120


@pytest.fixture
def agent(abilities, router, contract):
    def agent(server, on_draft):
        settings = Settings(llm_url=server.url, llm_model="m") if server else Settings()
        return Agent(abilities, router, settings, contract, on_draft=on_draft)

    return agent


def test_steps_and_checked_words_arrive_before_the_answer_ends(serve, agent):
    seen, drafts = Event(), []

    def on_draft(draft):
        drafts.append(draft)
        if draft.quotes:
            seen.set()

    words = [f'It says "The salary is $184,000 a year". {OPENING}', seen, "That is all."]
    answer = agent(serve(SEARCH, says(words)), on_draft).ask("What is the salary?")
    assert any(draft.steps and not draft.text for draft in drafts)
    first = next(draft for draft in drafts if draft.quotes)
    assert first.quotes == answer.quotes
    assert answer.text.startswith(first.text)
    assert answer.text.endswith("That is all.")


def test_a_guess_is_never_drafted(serve, agent):
    drafts = []
    agent(serve(says(f"A zebra. {OPENING}"), says("Pay.")), drafts.append).ask("The salary?")
    assert drafts
    assert not any("zebra" in draft.text for draft in drafts)


def test_the_planners_steps_arrive_too(agent):
    drafts = []
    answer = agent(None, drafts.append).ask("What is the salary?")
    assert (drafts[-1].steps, drafts[-1].answered_by) == (answer.steps, PLANNER)
    assert answer.steps


@pytest.mark.parametrize(
    "middle",
    [
        *(marks.format(INVENTED) for marks in ('"{}"', "“{}”", "'{}'", "「{}」", "\n> {}\n")),
        '"The salary is $184,000 a year" (Section 2.2, page 9)',
        "Under the Zebra Protection Act section 12 and Zebra v. Okapi (2008), no.",
        "见《斑马法》第九十九条，“乙方应当每天喂养斑马并且承担全部费用”。",
        f"<think>{INVENTED}</think>",
    ],
)
def test_no_draft_shows_what_the_finished_answer_would_remove(contract, abilities, middle):
    say = Wording("en")
    turn = ServerTurn(contract, abilities, say, "?", [])
    text = f"{middle} {OPENING}" if "<think>" in middle else f"{OPENING}{middle} {OPENING}"
    *drafts, last = (
        checked_answer("?", turn.draft(text[:length], []), contract, abilities, say).text
        for length in range(len(text) + 1)
    )
    assert not any(word in last for word in ("zebra", "Zebra", "斑马", "2.2"))
    assert last.count("The pay is") >= 2 - ("<think>" in middle)
    assert all(last.startswith(draft) for draft in drafts)


@pytest.mark.parametrize("written", ["", OPENING])
def test_stopping_hangs_up_on_the_server_and_calls_no_planner(serve, agent, written):
    asked, hung_up, ended = Event(), Event(), Event()

    def slowly(request):
        asked.set()
        return says([written, hung_up, "Too late."])

    def work(job):
        try:
            return agent(server, job.show).ask("What is the salary?")
        finally:
            ended.set()

    server = serve(SEARCH, slowly)
    job = Job("Asking", work)
    assert asked.wait(PATIENCE)
    next(_ for _ in job.watch() if job.draft and (job.draft.text or not written))
    job.stop()
    assert hung_up.wait(PATIENCE)
    assert ended.wait(PATIENCE)
    assert (job.result, job.error, job.draft.answered_by) == (None, None, "m")
    assert len(server.requests) == 2
