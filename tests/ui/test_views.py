"""What is drawn for a contract and its review, without a browser."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from assistant.agent.answer import Answer
from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.core.settings import Settings
from assistant.extraction.party import Party
from assistant.review.results import Review
from assistant.ui import views
from assistant.ui.answer_lines import Piece, answer_lines
from assistant.ui.choices import Choices, Offer
from assistant.ui.jobs import Job
from tests.ui.scripted import PROVISION, finding

PIECES = ["1. Fees. ", "(a) ", "第一条 ", "Pay. ", "<i>", "&amp;", "𠮷", "\n", "\n\n", "\t", "\r\n"]


def drawn(view, review):
    job = Job("Reviewing", lambda _: review)
    job.wait()
    return html.fragment_fromstring(view(job), create_parent="div")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.data())
def test_every_character_is_drawn_at_its_offset_with_the_worst_finding_on_it(pieces, data):
    contract = Contract.from_text("".join([*pieces, "End."]))
    offsets = st.integers(0, len(contract.text))
    spans = data.draw(st.lists(st.tuples(offsets, offsets).map(sorted), max_size=4))
    review = Review(contract="a", findings=[finding(contract.quote(*span)) for span in spans])
    shown = {}
    for paragraph in html.fromstring(views.contract(contract, review)).xpath("//p"):
        offset = int(paragraph.get("data-from"))
        for text in paragraph.xpath(".//text()"):
            holder = text.getparent().getparent() if text.is_tail else text.getparent()
            marked = [int(n) for n in holder.xpath("ancestor-or-self::mark/@data-finding")]
            shown |= {offset + step: (letter, marked) for step, letter in enumerate(text)}
            offset += len(text)
    for offset, letter in enumerate(contract.text):
        if not letter.isspace():
            covering = [n for n, (start, end) in enumerate(spans) if start <= offset < end]
            assert shown[offset] == (letter, covering[:1])


def test_pages_are_numbered_where_they_start():
    contract = Contract.from_text("1. Pay the fee.\n\n2. Pay the tax.\n\n\f3. Keep it secret.")
    paper = html.fromstring(views.contract(contract, None))
    assert paper.xpath("//*[@class='page-break']/text()") == ["Page 1", "Page 2"]


def test_what_was_not_checked_is_not_shown_as_clean():
    review = Review(contract="a", notices=["No library for this law."])
    findings = drawn(views.findings, review).text_content()
    assert "Not checked" in findings
    assert "No library for this law." in findings
    assert "None found" not in findings
    assert "not looked for" in drawn(views.terms, review).text_content()


@pytest.mark.parametrize(
    ("url", "links"),
    [("https://law.example/1", ["https://law.example/1"]), ("javascript:go()", []), (None, [])],
)
def test_a_provision_links_only_to_the_web(url, links):
    quote = Contract.from_text("Pay the fee.").quote(0, 3)
    provision = PROVISION.model_copy(update={"source_url": url})
    review = Review(contract="a", findings=[finding(quote, provision=provision)])
    assert drawn(views.findings, review).xpath("//a/@href") == links


def test_a_model_server_is_named_without_its_password():
    served = Settings(llm_url="http://me:hunter2@models.example/v1", llm_model="qwen")
    said = views.welcome(served, is_local=True) + views.question_box(served)
    assert "qwen at models.example" in said
    assert "stays on this machine" not in said
    assert "hunter2" not in said


def test_a_lawful_departure_is_kept_apart_from_conflicts():
    quote = Contract.from_text("Pay the fee.").quote(0, 3)
    review = Review(contract="a", findings=[finding(quote, "departs"), finding(quote)])
    page = drawn(views.findings, review)
    assert page.text_content().count(PROVISION.digest) == len(review.findings)
    order = [each.get("id") or each.text.strip() for each in page.xpath("h2 | details")]
    assert order == [
        *("Conflicts with the law", "finding-1"),
        *("Departures from default rules", "finding-0"),
    ]


def test_only_an_answers_checked_quotes_are_drawn_as_quotes_each_at_its_own_place():
    contract = Contract.from_text("1. Pay now.\n\n2. Pay now.")
    first, second = contract.quote(3, 11), contract.quote(16, 24)
    text = "See “Pay now.” [section 1], not “Pay later.”\n\n“Pay now.” [section 2]"
    assert answer_lines(Answer(question="?", text=text, quotes=[first, second])) == [
        [Piece("See "), Piece("“Pay now.”", first), Piece(", not “Pay later.”")],
        [],
        [Piece("“Pay now.”", second)],
    ]


def test_only_what_was_offered_can_be_chosen(tmp_path):
    own = tmp_path / "ours.yaml"
    offer = Offer([Party(name="Acme")], ["nda"], ["uk"], own)
    assert offer.chosen({"party": "", "law": "uk"}) == Choices(("uk",))
    assert offer.chosen({"party": "Acme"}).playbook == own
    assert offer.chosen({"party": "Acme", "playbook": "nda"}).playbook == "nda"
    with pytest.raises(ClausewiseError, match="not one of those offered"):
        offer.chosen({"playbook": str(own)})
