import io
import random
import zipfile

import docx
import pytest
from lxml import etree

from assistant import ClausewiseError, read_contract, write_report
from assistant.contract.formats.word.markup import W
from assistant.reports.word.differences import differences
from tests.contract.formats.word_files import p, r, write_word
from tests.reports.reviews import from_law, from_playbook, review_of

THEIRS = 'w:author="Them" w:date="2025-01-01T00:00:00Z"'
OLD = "Provider may suspend the Service at any time without notice."
NEW = "Provider may suspend the Service only after 30 days' notice."


def part(path, name="word/document.xml"):
    with zipfile.ZipFile(path) as archive:
        return etree.fromstring(archive.read(name))


def is_ours(element):
    return element.get(W + "author") == "Clausewise"


def rejected(path):
    """Each paragraph's characters, with their format and the other side's changes, less ours."""
    paragraphs = []
    for paragraph in part(path).iter(W + "p"):
        if any(map(is_ours, paragraph.iterfind(f"{W}pPr/{W}rPr/{W}ins"))):
            continue
        paragraphs.append(characters := [])
        for run in paragraph.iter(W + "r"):
            changes = list(run.iterancestors(W + "ins", W + "del", W + "moveTo", W + "moveFrom"))
            if any(change.tag == W + "ins" and is_ours(change) for change in changes):
                continue
            theirs = [(c.tag, c.get(W + "author")) for c in changes if not is_ours(c)]
            look = [(e.tag, e.get(W + "val")) for e in run.iterfind(f"{W}rPr/*")]
            for child in run:
                if child.tag not in (W + "rPr", W + "commentReference"):
                    is_text = child.tag.endswith(("}t", "Text"))
                    shown = (child.text or "") if is_text else [child.tag]
                    characters += [(character, look, theirs) for character in shown]
    return paragraphs


def comments(path):
    """Each of our comments, as the words that it is on and what it says."""
    said = {
        comment.get(W + "id"): " ".join(comment.itertext())
        for comment in part(path, "word/comments.xml")
        if is_ours(comment)
    }
    covered, open_now = dict.fromkeys(said, ""), set()
    for element in part(path).iter():
        if element.tag == W + "commentRangeStart" and element.get(W + "id") in said:
            open_now.add(element.get(W + "id"))
        elif element.tag == W + "commentRangeEnd":
            open_now.discard(element.get(W + "id"))
        elif element.tag == W + "t":
            for number in open_now:
                covered[number] += element.text or ""
    assert not open_now
    return [(covered[number], text) for number, text in said.items()]


@pytest.fixture
def mark(tmp_path):
    def mark(body, findings, redline=True, **parts):
        source = write_word(tmp_path / "in.docx", body, **parts)
        contract = read_contract(source)
        review = review_of(contract, *findings(contract))
        out = tmp_path / "out.docx"
        mark.notes = write_report(out, review, contract, original=source, redline=redline)
        assert rejected(out) == rejected(source)
        ids = [e.get(W + "id") for e in part(out).iter(W + "ins", W + "del")]
        assert len(ids) == len(set(ids))
        return out

    return mark


def test_a_comment_is_on_the_exact_words_where_they_occur_twice(mark):
    body = p("Fees are due. ", r("Fees", "<w:b/>"), " are due. Tax is extra.")
    out = mark(
        body,
        lambda c: [from_playbook(c, "x").model_copy(update={"quote": c.quote(14, 27)})],
        redline=False,
    )
    assert comments(out) == [("Fees are due.", "Please reconsider.")]
    assert part(out).find(f".//{W}commentRangeStart").getnext().find(f"{W}rPr/{W}b") is not None


def test_a_redline_changes_only_the_words_that_differ(mark):
    body = p(f"2.2 Suspension. {OLD} Fees stay due.")
    out = mark(body, lambda c: [from_playbook(c, OLD, NEW)])
    assert read_contract(out).text == f"2.2 Suspension. {NEW} Fees stay due."
    assert "suspend" not in "".join(t.text for t in part(out).iter(W + "delText"))


def test_a_typed_number_outlives_its_sentence(mark):
    body = p("1. Fees are due.") + p(f"2. {OLD}")
    out = mark(body, lambda c: [from_playbook(c, f"2. {OLD}", "No suspension is allowed.")])
    assert read_contract(out).text.endswith("\n2. No suspension is allowed.")


def test_the_other_sides_changes_and_comments_survive(mark):
    body = p(
        '<w:commentRangeStart w:id="1000"/>',
        "Provider may suspend the Service ",
        f'<w:del w:id="1001" {THEIRS}><w:r><w:delText>never</w:delText></w:r></w:del>',
        f'<w:ins w:id="1002" {THEIRS}>{r("at any time without notice. Fees stay due.")}</w:ins>',
        '<w:commentRangeEnd w:id="1000"/><w:r><w:commentReference w:id="1000"/></w:r>',
    )
    theirs = f'<w:comment w:id="1000" {THEIRS}>{p("We need this.")}</w:comment>'
    out = mark(body, lambda c: [from_playbook(c, OLD, NEW)], comments=theirs)
    assert read_contract(out).text == f"{NEW} Fees stay due."
    assert "We need this." in "".join(part(out, "word/comments.xml").itertext())
    assert len({e.get(W + "id") for e in part(out).iter(W + "commentReference")}) == 2
    assert part(out).find(f".//{W}ins/{W}ins") is None
    assert "already in the file (1)" in mark.notes[0]


def test_a_deleted_cross_reference_goes_with_its_field(mark):
    def field(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    instruction = "<w:r><w:instrText> REF x </w:instrText></w:r>"
    body = p("See ", field("begin"), instruction, field("separate"), "4.2", field("end"), " now.")
    out = mark(body, lambda c: [from_playbook(c, "See 4.2 now.", "Nothing applies.")])
    assert {e.getparent().getparent().tag for e in part(out).iter(W + "fldChar")} == {W + "del"}
    assert read_contract(out).text == "Nothing applies."


def test_two_findings_on_one_sentence_and_missing_terms(mark):
    body = p(f"1. {OLD}") + p("2. Fees are due.") + p("IN WITNESS WHEREOF, the parties sign.")
    out = mark(
        body + p("By: ______"),
        lambda c: [
            from_playbook(c, OLD, "It must say why.", "add"),
            from_playbook(c, OLD, NEW),
            from_playbook(c, None, "First new term."),
            from_playbook(c, None, "Second new term."),
        ],
    )
    assert read_contract(out).text.split("\n\n")[:4] == [
        f"1. {NEW} It must say why.",
        "2. Fees are due.",
        "First new term.",
        "Second new term.",
    ]


def test_a_list_item_gets_its_wording_in_a_comment(mark):
    def findings(contract):
        finding = from_playbook(contract, "audit Provider.", "Customer may audit.")
        return [finding.model_copy(update={"lead_ins": [contract.quote(0, 19)]})]

    out = mark(p("Customer shall not:") + p("(a) audit Provider."), findings)
    assert part(out).find(f".//{W}del") is None
    assert "Customer may audit." in comments(out)[0][1]
    assert "in its comment" in mark.notes[0]


@pytest.mark.parametrize("words", ["Fees are due; and", "Fees are due;", "Payment terms net 30"])
def test_no_sentence_is_run_on_to_words_that_do_not_end_one(mark, words):
    out = mark(p(words), lambda c: [from_playbook(c, words, "Tax is extra.", "add")])
    assert read_contract(out).text == words
    assert "Tax is extra." in comments(out)[0][1]


def control(content, settings):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


@pytest.mark.parametrize(
    "setting", ['<w:dataBinding w:xpath="/a"/>', '<w:lock w:val="contentLocked"/>']
)
def test_a_bound_or_locked_content_control_is_not_edited(mark, setting):
    out = mark(p(control(r(OLD), setting)), lambda c: [from_playbook(c, OLD, NEW)])
    assert read_contract(out).text == OLD
    assert NEW in comments(out)[0][1]


def test_what_is_added_stays_outside_a_content_control(mark):
    body = p("Fees are due on ", control(r("1 May."), "<w:date/>"))
    out = mark(body, lambda c: [from_playbook(c, "Fees are due on 1 May.", "Tax is extra.", "add")])
    assert read_contract(out).text == "Fees are due on 1 May. Tax is extra."
    assert {e.tag for e in part(out).find(f".//{W}sdtContent")} == {W + "r"}


def test_a_footnotes_mark_stays_with_its_sentence(mark):
    out = mark(
        p(OLD, '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        lambda c: [from_playbook(c, OLD, "It must say why.", "add")],
        footnotes=f'<w:footnote w:id="2">{p("See the policy.")}</w:footnote>',
    )
    order = [e.tag for e in part(out).iter(W + "footnoteReference", W + "ins")]
    assert order == [W + "footnoteReference", W + "ins"]


@pytest.mark.parametrize(
    "last",
    [
        f"<w:tbl><w:tr><w:tc>{p('Fees are due monthly.')}</w:tc></w:tr></w:tbl>",
        p("Fees are due monthly.", properties="<w:sectPr/>"),
    ],
    ids=["table", "section break"],
)
def test_a_new_term_is_not_put_in_a_cell_or_past_a_section_break(mark, last):
    body = p(f"1. {OLD}") + p("2. Buyer shall pay.") + last
    out = mark(body, lambda c: [from_playbook(c, None, "A new term.")])
    assert part(out).find(f".//{W}ins") is None
    assert "A new term." in comments(out)[0][1]


def test_a_redline_without_a_playbook_says_that_nothing_is_tracked(mark):
    mark(p(OLD), lambda c: [from_law(c, OLD)])
    assert "no wording to track" in mark.notes[0]


def test_words_in_a_footnote_are_commented_on_in_the_body(mark):
    body = p("Fees are due.", '<w:r><w:footnoteReference w:id="2"/></w:r>') + p("No refunds.")
    note = f'<w:footnote w:id="2">{p("No refunds.")}</w:footnote>'

    def findings(contract):
        end = len(contract.text)
        in_note = from_playbook(contract, "No refunds.", "Refunds are due.")
        in_body = from_law(contract, "Fees").model_copy(
            update={"quote": contract.quote(end - 11, end)}
        )
        return [in_note, in_body]

    first, second = comments(mark(body, findings, footnotes=note))
    assert (first[0], second[0]) == ("due.", "No refunds.")
    assert "On “No refunds.”" in first[1]


@pytest.mark.parametrize("redline", [False, True])
def test_nothing_internal_is_anywhere_in_the_file(mark, redline):
    out = mark(
        p(OLD),
        lambda c: [
            from_playbook(c, OLD, NEW, comment=None),
            from_playbook(c, None, "A new term."),
            from_playbook(c, OLD, "A doubtful term.", outcome="unsure"),
        ],
        redline,
    )
    with zipfile.ZipFile(out) as archive:
        everything = b"".join(map(archive.read, archive.namelist()))
    assert b"SECRET" not in everything
    assert (b"doubtful" in everything) != redline


def test_a_file_that_changed_since_its_review_is_refused(tmp_path):
    contract = read_contract(source := write_word(tmp_path / "in.docx", p(OLD)))
    write_word(source, p(NEW))
    with pytest.raises(ClausewiseError, match="review it again"):
        write_report(tmp_path / "out.docx", review_of(contract), contract, original=source)
    assert [path.name for path in tmp_path.iterdir()] == ["in.docx"]


def test_the_original_may_be_bytes(tmp_path):
    document = docx.Document()
    document.add_paragraph(OLD)
    document.save(stream := io.BytesIO())
    (tmp_path / "in.docx").write_bytes(stream.getvalue())
    contract = read_contract(tmp_path / "in.docx")
    review = review_of(contract, from_law(contract, OLD))
    write_report(tmp_path / "out.docx", review, contract, original=stream.getvalue())
    (comment,) = docx.Document(tmp_path / "out.docx").comments
    assert comment.text.startswith("This appears to conflict with UCC § 2-719.")


def test_differences_always_turn_the_old_into_the_new():
    chance = random.Random(0)
    words = ["Provider", "may", "not", "suspend,", "30", "甲方", "the", "Service."]
    for _ in range(500):
        old = chance.choices(words, k=chance.randint(1, 20))
        new = [w for w in old if chance.random() < 0.9] or ["x"]
        new.insert(chance.randint(0, len(new)), chance.choice(words))
        text, wanted = " ".join(old), " ".join(new)
        for start, end, replacement in reversed(differences(text, wanted)):
            assert end > 0
            text = text[:start] + replacement + text[end:]
        assert text == wanted


@pytest.mark.parametrize(
    "name",
    [
        "word-features.docx",
        "tracked-changes.docx",
        "comments.docx",
        "commonpaper-csa-with-ai.docx",
        "data-provision-GF-2025-2615.docx",
    ],
)
def test_sentences_all_through_a_real_file_can_be_redlined_and_restored(shared, tmp_path, name):
    source, out = shared / "data/files" / name, tmp_path / "out.docx"
    contract = read_contract(source)
    findings = [
        from_playbook(contract, suggestion=f"Wording {s.start}.", outcome="broken").model_copy(
            update={"quote": contract.quote(s.start, s.end)}
        )
        for s in contract.sentences[:: 1 + len(contract.sentences) // 60]
    ]
    write_report(out, review_of(contract, *findings), contract, original=source)
    for finding, (covered, said) in zip(findings, comments(out), strict=True):
        # An automatic number is in the quote, and in no run.
        squeezed = "".join(covered.split())
        assert said.startswith("On “") or "".join(finding.quote.text.split()).endswith(squeezed)
    write_report(out, review_of(contract, *findings), contract, original=source, redline=True)
    assert rejected(out) == rejected(source)
    assert "Wording" in read_contract(out).text
    docx.Document(out)
