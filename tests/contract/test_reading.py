import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.contract import limits
from assistant.contract.contract import Contract
from assistant.contract.reading import SUPPORTED_SUFFIXES, read_contract, read_document
from assistant.core.errors import ClausewiseError
from tests.contract.formats.word_files import p, write_word

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
ENGLISH = [
    "The Buyer’s fee is due.",
    "1. Fees. The Buyer shall pay £500 under Section\u00a04.\n\n2. Law. English law applies.\n",
    "Société Générale (the “Bank”) — and no one else — may assign this Agreement.",
    "The Seller shall deliver the goods.\n" * 400 + "The “Goods” are the Seller’s.\n",
]
CHINESE = [
    "甲方：王伟",
    "第一条　付款\n买方应当在三十日内付款。\n",
    "运单\n┌──┬──┐\n│货名│　　│\n├──┼──┤\n│　　│　　│\n└──┴──┘\n",
    "The Seller shall deliver the goods.\n" * 400 + "By: 王伟\n",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "gb18030"]


def refusal(path):
    with pytest.raises(ClausewiseError) as error:
        read_contract(path)
    message = str(error.value)
    assert message.startswith(f"{path}: ")
    assert "\n" not in message
    return message


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [(text, encoding) for text in ENGLISH for encoding in [*UNICODE, "cp1252"]]
    + [(text, encoding) for text in CHINESE for encoding in UNICODE],
    ids=lambda value: value[-12:],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, text, encoding, line_end):
    path = tmp_path / "a.TXT"
    path.write_bytes(text.replace("\n", line_end).encode(encoding))
    assert read_contract(str(path)).text == text


@pytest.mark.parametrize("name", ["Gaë Läsô-Beçbîrö", "绘回厕浚", "<meta charset=cp1252> é"])
def test_an_unusual_name_does_not_change_the_encoding(tmp_path, name):
    text = f"This Agreement is governed by the laws of New York. {name}"
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert read_contract(tmp_path / "a.txt").text == text


@pytest.mark.parametrize("read", [read_contract, Contract.from_text])
@pytest.mark.parametrize("argument", [None, b"a.txt", 3])
def test_a_wrong_argument_is_named(read, argument):
    with pytest.raises(ClausewiseError, match=f"must be .*, not {type(argument).__name__}"):
        read(argument)


def test_a_name_that_no_file_can_have():
    with pytest.raises(ClausewiseError, match="no such file"):
        read_contract("a\0.txt")


def test_form_feeds_are_the_pages_of_a_text_file(tmp_path):
    (tmp_path / "a.txt").write_text("1. Fees are due.\n\f2. Ohio law applies.")
    contract = read_contract(tmp_path / "a.txt")
    start = contract.text.index("Ohio")
    assert (contract.name, contract.quote(start, start + 4).page) == ("a.txt", 2)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        *((f"a{suffix}", b"", "empty") for suffix in SUPPORTED_SUFFIXES),
        ("a.txt", b" \r\n", "no text"),
        ("a.md", b"\n", "no text"),
        ("a.html", b"<img src=scan.png>", "no text to read. 1 picture"),
        ("a.txt", bytes(range(256)), "not text"),
        ("a.doc", COMPOUND_FILE, "save it as .docx"),
        ("a.docx", COMPOUND_FILE, "save it as .docx"),
        ("a.docx", COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        ("a.jpg", b"\xff\xd8\xff", "as one PDF"),
        ("a.pdf", b"\x89PNG", "as one PDF"),
        ("a.xlsx", b"PK", ".xlsx files are not read"),
        ("a", b"Terms", "does not say what format"),
        ("a.docx", b"%PDF-1.7", "rename it to end in .pdf"),
        ("a.txt", b"{\\rtf1 Terms}", "rename it to end in .rtf"),
        ("a.pdf", b"<!DOCTYPE html><p>Sign in", "rename it to end in .html"),
        ("a.docx", b"Terms", "is not a Word document"),
        ("a.odt", b"PK\x03\x04 cut short", "damaged"),
        ("a.rtf", b"Terms", "not an RTF file"),
        ("a.rtf", b"{\\rtf1 Terms {\\b that stop", "cut short"),
        ("a.html", b"<b>" * 3000 + b"Terms", "too damaged"),
        ("~$a.docx", b"\x04user", "lock file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal(tmp_path / name)


def test_a_path_that_is_no_file(tmp_path):
    assert refusal(tmp_path / "gone.docx").endswith("no such file")
    assert "folder" in refusal(tmp_path)


def test_a_file_that_may_not_be_read(tmp_path, monkeypatch):
    def deny(*_, **__):
        raise PermissionError(13, "Permission denied")

    path = tmp_path / "a.txt"
    path.write_text("Terms")
    monkeypatch.setattr(type(path), "open", deny)
    assert "can't be opened" in refusal(path)


@pytest.mark.parametrize(
    ("limit", "name"),
    [
        ("MAX_FILE_BYTES", "a.txt"),
        ("MAX_PAGES", "a.txt"),
        ("MAX_UNPACKED_BYTES", "a.docx"),
        *(("MAX_TAGS", name) for name in ("a.docx", "a.html")),
        *(("MAX_TEXT_CHARS", f"a.{suffix}") for suffix in ("txt", "md", "html", "rtf", "docx")),
    ],
)
def test_limits(tmp_path, monkeypatch, limit, name):
    path = tmp_path / name
    text = "<p>Terms</p>\f" * 20
    if name == "a.docx":
        write_word(path, p("Terms") * 20)
    else:
        path.write_text(f"{{\\rtf1 {text}}}" if name == "a.rtf" else text)
    assert "Terms" in read_contract(path).text
    monkeypatch.setattr(limits, limit, 10)
    assert "over the limit" in refusal(path)


def test_xml_entities_are_not_expanded(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("private")
    prolog = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{other.as_uri()}">]>'
    assert "XML entities" in refusal(write_word(tmp_path / "a.docx", p("A &e;"), prolog))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(position=st.integers(0, 2000), byte=st.integers(0, 255))
def test_a_corrupted_word_file_is_read_whole_or_refused(tmp_path_factory, position, byte):
    path = write_word(tmp_path_factory.getbasetemp() / "corrupt.docx", p("Terms"), styles="")
    data = bytearray(path.read_bytes())
    data[position % len(data)] = byte
    path.write_bytes(data)
    with contextlib.suppress(ClausewiseError):
        assert [block.text for block in read_document(path).blocks] == ["Terms"]


FRAGMENTS = {
    "html": "<p> </p> <table> <tr> <td> </table> <ol> <li> </ol> <hr> <br> <del> <pre> <h1> 2 a \n",
    "md": "1. - \n \n\n \t # | --- > * <b> <!-- ~~ [ ] ` a",
    "rtf": r"{ } \par \cell \row \intbl \u-10174 \'ff \footnote \listtext \* \v \uc0 \f1 \line a",
}


@pytest.mark.parametrize("suffix", FRAGMENTS)
@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(data=st.data())
def test_any_markup_gives_one_line_blocks_or_a_refusal(tmp_path_factory, suffix, data):
    source = " ".join(
        data.draw(st.lists(st.sampled_from(FRAGMENTS[suffix].split(" ")), min_size=8))
    )
    path = tmp_path_factory.getbasetemp() / f"any.{suffix}"
    path.write_text(f"{{\\rtf1 {source}}}" if suffix == "rtf" else source)
    with contextlib.suppress(ClausewiseError):
        for block in read_document(path).blocks:
            assert block.text.splitlines() == [block.text.strip()]
            assert block.text.startswith(block.label or "")
