"""The page, in a real browser, in front of a scripted assistant."""

import re
import time
import zipfile
from pathlib import Path

import docx
import pytest
from playwright.sync_api import expect

from assistant.contract.contract import Contract
from assistant.ui.address import Address
from assistant.ui.server import serving
from assistant.ui.source import Source
from tests.ui.scripted import ScriptedAssistant

EXAMPLE = Path(__file__).parents[2] / "examples" / "employment-agreement.md"
MARKUP = "<img src=x onerror=window.ran=1><script>window.ran=1</script>${window.ran=1}{{value}}"


@pytest.fixture(scope="module")
def scripted():
    return ScriptedAssistant()


@pytest.fixture(scope="module")
def running(scripted):
    with serving(scripted, Address(port=0)) as running:
        yield running


@pytest.fixture
def page(visit, running, scripted):
    scripted.asked.clear()
    scripted.abandoned.clear()
    yield visit(running.url)
    scripted.may_finish.set()


def upload(page, name, text):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}
    page.set_input_files("input[type=file]", file)


def review(page, name=EXAMPLE.name, text=None):
    upload(page, name, text or EXAMPLE.read_text(encoding="utf-8"))
    expect(page.locator("#title h1")).to_have_text(name)
    expect(page.locator(".basis")).to_be_visible()


def ask(page, question, until=".answer, .problem"):
    turn = page.locator(".turn").nth(page.locator(".turn").count())
    page.get_by_placeholder("Ask about this contract").fill(question)
    page.keyboard.press("Enter")
    expect(turn.locator(until)).to_be_visible()
    return turn


def choose_law(page, name):
    page.locator("select[name=law]").select_option(label=name)


def download(page, name):
    page.locator(".menu summary").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name=name).click()
    return saved.value


def eventually(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("it never came about")


def highlighted(page):
    return page.evaluate("[...CSS.highlights.get('cited') ?? []].map(String)")


def test_the_contract_shows_with_progress_and_then_the_review_arrives_unasked(page, scripted):
    scripted.may_finish.clear()
    page.get_by_role("button", name="Try the example").click()
    expect(page.locator(".paper")).to_contain_text("Quillon")
    page.set_input_files("input[type=file]", EXAMPLE)
    expect(page.locator(".paper b", has_text="5.2 Non-Competition.")).to_be_attached()
    expect(page.locator("#findings")).to_contain_text("Checking clauses against the law")
    expect(page.locator("#findings progress")).to_have_attribute("value", "3")
    expect(page.locator(".paper mark")).to_have_count(0)

    scripted.may_finish.set()
    expect(page.locator(".basis")).to_contain_text("California: section 6.3 chooses it")
    expect(page.locator("#findings")).to_contain_text("Case law was not checked.")
    expect(page.locator(".paper mark.tone-high")).to_contain_text("work for, advise")
    expect(page.locator(".paper aside", has_text="Non-Compete")).to_be_attached()


def test_findings_and_key_terms_lead_to_their_words_and_back(page):
    review(page)
    words, card = page.locator(".paper mark.tone-high"), page.locator(".finding.tone-high")
    expect(words).not_to_be_in_viewport()
    card.locator("h3").click()
    expect(words).to_be_in_viewport()
    assert highlighted(page) == [words.text_content()]
    expect(card.get_by_text("not the statute's words")).to_be_visible()
    expect(card.get_by_text("As of 2024-01-01")).to_be_visible()
    expect(card.get_by_role("link")).to_have_attribute("href", "https://law.example/16600")

    assert abs(words.bounding_box()["y"] - card.bounding_box()["y"]) < 10

    page.get_by_role("tab", name="Key terms").click()
    near_miss = page.locator(".term", has_text="possible, found by its description")
    near_miss.get_by_role("button", name="the definition of Affiliate").click()
    assert highlighted(page) == ["tracked courier"]
    page.locator(".term", has_text="2026-03-02").click()
    assert highlighted(page) == ["March 2, 2026"]
    words.click()
    expect(card).to_be_in_viewport()


def test_the_contract_is_indexed_for_questions_once_it_is_reviewed(page, scripted):
    scripted.indexed.clear()
    review(page)
    assert scripted.indexed.wait(60)


def test_a_conversation_shows_its_steps_and_remembers_and_survives_a_failure(page, scripted):
    review(page)
    turn = ask(page, "[tracked courier]")
    expect(turn).to_contain_text("Searching the contract")
    expect(turn).to_contain_text("Answered by the built-in planner")
    expect(page.get_by_placeholder("Ask about this contract")).to_be_empty()
    turn.get_by_role("button", name="§ 6.2").click()
    expect(page.locator(".paper p", has_text="tracked courier")).to_be_in_viewport()

    failed = ask(page, "crash")
    expect(failed).to_contain_text("Something went wrong")
    expect(failed).not_to_contain_text("internal detail")

    page.get_by_role("button", name="What are the risks?").click()
    expect(page.locator(".answer").nth(1)).to_have_text("On What are the risks?")
    assert scripted.asked[-1] == ("What are the risks?", ["[tracked courier]"], (), None)


def test_a_citation_lands_on_its_words_whatever_comes_before_them(page):
    text = "1. 甲方𠮷田😀 & <b> shall\r\npay\x1b the fee.\r\n\r\n\f2. The term is one year."
    review(page, "odd.txt", text)
    ask(page, "[the fee. 2. The term]").locator(".quoted").click()
    assert highlighted(page) == ["the fee.", "2. The term"]
    review(page, "next.txt", text.replace("fee", "tax"))
    assert highlighted(page) == []
    expect(page.locator(".turn")).to_have_count(0)


def test_a_chosen_law_governs_the_review_and_answers_until_the_next_contract(page, scripted):
    review(page)
    choose_law(page, "China (mainland)")
    expect(page.locator("#findings")).to_contain_text("The review failed: the cn pack is damaged")
    choose_law(page, "United Kingdom")
    expect(page.locator(".basis")).to_contain_text("United Kingdom: you named it")
    expect(page.locator(".paper mark[data-finding]")).to_have_count(0)
    ask(page, "And now?")
    assert scripted.asked == [("And now?", [], ("uk",), None)]

    review(page, "second.md")
    expect(page.locator(".basis")).to_contain_text("California")
    expect(page.locator("select[name=law]")).to_have_value("")


def test_an_answer_streams_and_can_be_stopped_and_so_can_a_review(page, scripted):
    review(page)
    scripted.may_finish.clear()
    turn = ask(page, "Slowly", until=".draft")
    expect(turn).to_contain_text("Searching the contract")
    expect(turn).to_contain_text("On the way")
    page.get_by_role("button", name="Stop", exact=True).click()
    expect(turn).to_contain_text("Stopped before")
    assert scripted.abandoned.wait(120)

    scripted.abandoned.clear()
    choose_law(page, "United Kingdom")
    page.get_by_role("tab", name="Findings").click()
    page.get_by_role("button", name="Stop the review").click()
    expect(page.locator("#findings")).to_contain_text("nothing has been checked")
    assert scripted.abandoned.wait(120)

    scripted.may_finish.set()
    page.get_by_role("button", name="Review again").click()
    expect(page.locator(".basis")).to_contain_text("United Kingdom")
    ask(page, "Again")
    assert scripted.asked[-1][:2] == ("Again", [])


def test_a_side_brings_its_playbook_and_each_rules_outcome(page, scripted):
    review(page)
    expect(page.locator(".basis")).to_contain_text("a neutral review")
    page.get_by_role("button", name="Employee", exact=True).click()
    expect(page.locator(".basis")).to_contain_text("(Employee), by the customer playbook")
    page.locator("select[name=playbook]").select_option("nda")
    expect(page.locator(".basis")).to_contain_text("(Employee), by the nda playbook")

    page.get_by_role("tab", name="Playbook").click()
    expect(page.locator("#rules .badge")).to_have_text(["Broken", "Missing", "Met"])
    page.get_by_role("button", name="Service levels").click()
    card = page.locator(".finding", has_text="Service levels")
    expect(card.get_by_text("Our floor.")).to_be_in_viewport()
    ask(page, "And for us?")
    assert scripted.asked[-1][-1].endswith("(Employee)")


def test_each_report_downloads_and_goes_with_its_tab(page, running, tmp_path):
    document = docx.Document()
    for paragraph in EXAMPLE.read_text(encoding="utf-8").split("\n\n"):
        document.add_paragraph(" ".join(paragraph.split()))
    document.save(file := tmp_path / "劳动合同.docx")
    page.set_input_files("input[type=file]", file)
    page.get_by_role("button", name="Employee", exact=True).click()
    expect(page.locator(".basis")).to_contain_text("playbook")

    for name, ending, held, withheld in [
        ("with comments", "comments.docx", b"w:comment", b"Our floor"),
        ("redline", "redline.docx", b"<w:ins ", b"Our floor"),
        ("memo", "memo.docx", b"Our floor", b"<w:ins "),
        ("Excel", "workbook.xlsx", b"Our floor", b"<f>"),
        ("Printable", "report.html", b"Our floor", b"<script"),
        ("Markdown", "notes.md", b"Our floor", b"<script"),
        ("JSON", "review.json", b"Our floor", b"<script"),
    ]:
        saved = download(page, name)
        assert saved.suggested_filename == f"劳动合同 - {ending}"
        content = saved.path().read_bytes()
        if ending.endswith("x"):
            with zipfile.ZipFile(saved.path()) as package:
                content = b"".join(map(package.read, package.namelist()))
        assert (held in content, withheld in content) == (True, False), name
    assert [path for path in running.private.rglob("*") if path.is_file()] == []

    assert page.request.get(saved.url).headers["cache-control"] == "no-store"
    page.reload()
    eventually(lambda: page.request.get(saved.url).status == 404)


def test_a_slow_review_never_lands_on_the_contract_that_replaced_it(page, scripted):
    scripted.may_finish.clear()
    page.set_input_files("input[type=file]", EXAMPLE)
    expect(page.locator(".paper")).to_contain_text("Larkspur")
    upload(page, "lease.txt", "1. The tenant shall pay the rent.")
    expect(page.locator(".paper")).to_contain_text("The tenant")
    scripted.may_finish.set()
    expect(page.locator("#findings")).to_contain_text("None found.")
    ask(page, "[the rent]")
    assert "Larkspur" not in page.content()


def test_a_bad_file_gets_one_line_and_nothing_is_lost_or_kept(page, running):
    review(page)
    for name, text, line in [
        ("empty.txt", "", "empty.txt: the file is empty"),
        ("blank $1!.txt", " \n", "blank $1!.txt"),
        ("broken.docx", "not a Word file", "broken.docx: "),
        ("sheet.xyz", "a,b", "sheet.xyz: "),
    ]:
        upload(page, name, text)
        expect(page.get_by_role("alert")).to_contain_text(line)
        assert running.private.name not in page.get_by_role("alert").text_content()
    expect(page.locator(".paper")).to_contain_text("Larkspur")
    assert [path for path in running.private.rglob("*") if path.is_file()] == []


def test_a_file_can_be_dropped_anywhere(page):
    dropped = page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["第一条 甲方应当按时付款。"], "合同.TXT"));
            return transfer;
        }"""
    )
    page.dispatch_event("#bar", "drop", {"dataTransfer": dropped})
    expect(page.locator(".paper")).to_have_text("第一条 甲方应当按时付款。")
    expect(page.locator("#title h1")).to_have_text("合同.TXT")


def test_markup_in_a_contract_a_file_name_or_an_answer_stays_text(page):
    name, words = "<img src=x onerror=window.ran=1>.txt", f"{MARKUP} ![a](x) `b`"
    review(page, name, f"1. The fee is {words} a year.")
    expect(page.locator(".paper")).to_contain_text(words)
    turn = ask(page, f"[{MARKUP}] ![a](x)")
    expect(turn.locator(".answer")).to_contain_text(f"On [{MARKUP}] ![a](x)")
    expect(turn.locator(".quoted").first).to_have_text(f"“{MARKUP}”")
    upload(page, f"empty {name}", "")
    expect(page.get_by_role("alert")).to_contain_text(name)
    expect(page.locator(".region :is(img, script)")).to_have_count(0)
    assert page.evaluate("window.ran") is None


def test_eight_tabs_work_at_once_though_a_browser_allows_six_connections(page, visit, running):
    tabs = [page, *(visit(running.url, beside=page) for _ in range(7))]
    for number, tab in enumerate(tabs):
        upload(tab, "same.txt", f"1. Party{number} shall pay the fee.")
    for number, tab in enumerate(tabs):
        tab.get_by_placeholder("Ask about this contract").fill(f"[Party{number} shall pay]")
        tab.keyboard.press("Enter")
    for number, tab in enumerate(tabs):
        expect(tab.locator(".quoted")).to_contain_text(f"Party{number}")
        assert set(re.findall(r"Party\d", tab.content())) == {f"Party{number}"}


def test_two_sessions_never_see_each_others_contract(page, visit, running):
    review(page, "same.txt", "1. Alpha shall pay the fee.")
    other = visit(running.url)
    expect(other.locator(".welcome")).to_be_visible()
    review(other, "same.txt", "1. Omega shall pay the fee.")
    for tab, own in [(page, "Alpha"), (other, "Omega")]:
        expect(ask(tab, f"[{own} shall pay]").locator(".quoted")).to_contain_text(own)
    assert "Omega" not in page.content()
    assert "Alpha" not in other.content()


def test_a_contract_from_the_command_line_opens_only_with_its_link(visit, running):
    contract = Contract.from_text("1. Sigma shall pay the fee.", "named.txt")
    linked = visit(running.url + running.page.query_that_opens(Source(contract)))
    stranger = visit(running.url + "?open=wrong")
    expect(linked.locator(".paper")).to_contain_text("Sigma")
    stranger.wait_for_timeout(1000)
    expect(stranger.locator(".welcome")).to_be_visible()


def test_nothing_stays_in_the_browser_or_the_server_once_a_tab_closes(page, running):
    review(page, "secret.txt", "1. Kappa shall pay the fee.")
    ask(page, "[Kappa]")
    assert "Kappa" not in str(page.context.storage_state(indexed_db=True))

    def held():
        sessions = list(running.page.blocks.state_holder.session_data.values())
        tabs = list(running.page.tabs.by_key.values())
        shown = [session.config_values for session in sessions]
        return "Kappa" in str([shown, [tab.matter.contract for tab in tabs if tab.matter]])

    assert held()
    page.close()
    eventually(lambda: not held())
