"""Looking law up, adding it and removing it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from retrievers import library as library_module
from retrievers.citations import split_citation
from retrievers.errors import LibraryError
from retrievers.library import Library
from retrievers.statutes.adding import add
from retrievers.statutes.numbering import gaps
from retrievers.statutes.removing import remove
from retrievers.statutes.statute import Statute
from retrievers.user_packs import Section


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "law")


@pytest.fixture(scope="module")
def built_in(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("law"))


def put(library, texts, file="policy.txt", pack="house", code=None):
    pairs = texts.items() if isinstance(texts, dict) else texts
    statute = Statute([Section(number=number, text=text) for number, text in pairs])
    return add(library, statute, file, repr(texts), pack, code)


def texts(library, pack="house"):
    return {(p.code, p.number): p.text for p in library.pack(pack).provisions if p.text}


@pytest.mark.parametrize(
    ("code", "number", "citation"),
    [
        ("Cal Civ Code", "§ 1950.5", "Cal. Civ. Code § 1950.5"),
        ("california civil code", "Section 1950.5(c)(1)", "Cal. Civ. Code § 1950.5"),
        ("cal. bus and prof code", "16600.", "Cal. Bus. & Prof. Code § 16600"),
        ("《民法典》", "第七百零五条", "《民法典》第705条"),
        ("《中华人民共和国民法典》", "第７０５条第一款", "《民法典》第705条"),
        ("民法典", "第七〇五条", "《民法典》第705条"),
        ("民法典", "七百一十", "《民法典》第710条"),
        ("劳动合同法", "第十九条", "《劳动合同法》第19条"),
        ("Civ. Code", "1671.0", "Cal. Civ. Code § 1671"),
        ("U.C.C.", "§2–719", "UCC § 2-719"),
        ("gdpr", "Art. 28(3)(g)", "GDPR Art. 28"),
        ("the Consumer Rights Act 2015", "Schedule 2, para 5", "CRA 2015 Sch 2"),
        ("SGA", "s15a", "SGA 1979 s. 15A"),
    ],
)
def test_citations_as_people_type_them(built_in, code, number, citation):
    assert built_in.provision(code, number).citation == citation


@pytest.mark.parametrize(
    ("typed", "citation"),
    [
        ("Cal Civ Code 1950.5", "Cal. Civ. Code § 1950.5"),
        ("CRA 2015 Sch 2", "CRA 2015 Sch 2"),
        ("UCTA 1977 s. 2", "UCTA 1977 s. 2"),
        ("《民法典》第七百零五条", "《民法典》第705条"),
        ("民法典 第 705 条", "《民法典》第705条"),
        ("民法典705条", "《民法典》第705条"),
        ("Article 28(3)(g) GDPR", "GDPR Art. 28"),
        ("Art.79 CISG", "CISG Art. 79"),
        ("section 2 of the Unfair Contract Terms Act 1977", "UCTA 1977 s. 2"),
        ("Schedule 2 to the CRA 2015", "CRA 2015 Sch 2"),
    ],
)
def test_a_citation_with_or_without_quotation_marks(built_in, typed, citation):
    for words in ([typed], typed.split()):
        assert built_in.provision(*split_citation(words)).citation == citation


@pytest.mark.parametrize(
    ("code", "number", "message"),
    [
        ("UCC", "2-999", "no UCC 2-999"),
        ("Cal Civ Code", "1950.50", "no Cal. Civ. Code 1950.50"),
        ("UCC", "", "no UCC"),
        ("民法典", "第十十条", "no 民法典"),
        ("BGB", "307", "no code named 'BGB'"),
    ],
)
def test_a_near_miss_is_not_a_match(built_in, code, number, message):
    with pytest.raises(LibraryError, match=message):
        built_in.provision(code, number)


def test_another_act_is_not_taken_for_a_built_in_one(library):
    def add_as_ucta(name):
        act = Statute([Section(number="2", text=name)], name=name, url="https://example.org/act")
        add(library, act, "data.xml", name, "uk", "UCTA 1977")

    add_as_ucta("Unfair Contract Terms Act 1977")
    with pytest.raises(LibraryError, match="is the Sale of Goods Act 1979, not UCTA 1977"):
        add_as_ucta("Sale of Goods Act 1979")
    assert library.provision("UCTA 1977", "2").text == "Unfair Contract Terms Act 1977"


def test_a_lookup_reads_only_the_pack_that_it_needs(library, monkeypatch):
    put(library, {"1": "a"})
    read, real = [], library_module.read_pack
    monkeypatch.setattr(library_module, "read_pack", lambda f: read.append(f.name) or real(f))
    library.provision("policy", "1")
    library.provision("CISG", "6")
    library.provision("CISG", "7")
    assert read == ["cisg"]


def test_a_pack_is_the_same_object_until_someone_changes_it(library, tmp_path):
    put(library, {"1": "a"})
    house, cisg, revision = library.pack("house"), library.pack("cisg"), library.revision()
    assert library.pack("House") is house
    assert hash(library.revision()) == hash(revision)

    put(Library(tmp_path / "law"), {"1": "b"})
    assert texts(library) == {("policy", "1"): "b"}
    assert library.revision() != revision
    assert library.pack("cisg") is cisg


def test_the_same_source_again_replaces_it(library):
    put(library, {"1": "a", "2": "b"})
    assert "Replaces the 2 provisions added from policy.txt." in put(library, {"1": "c"}).notes
    put(library, {"1": "c"}, code="Gifts")
    assert texts(library) == {("Gifts", "1"): "c"}


def test_different_acts_with_one_file_name_both_stay(library):
    put(library, {"1": "a"}, "data.xml", code="First Act")
    put(library, {"1": "b"}, "data.xml", code="Second Act")
    assert texts(library) == {("First Act", "1"): "a", ("Second Act", "1"): "b"}


def test_a_code_in_several_files(library):
    put(library, {"1": "a", "2": "b"}, "one.txt", code="Gift Rules")
    added = put(library, {"2": "c", "3": "d"}, "two.txt", code="gift rules")
    assert added.notes == [
        "Takes the place of 1 provision from one.txt, and leaves 1 more from there."
    ]
    assert list(texts(library).values()) == ["a", "c", "d"]


def test_numbers_that_are_repeated_missing_or_empty(library):
    added = put(library, [("1", "a"), ("1", "a"), ("1", "b"), ("1", "c"), ("2", ""), ("5", "d")])
    assert added.counts == {"policy": 4}
    assert library.provision("policy", "1 #3").text == "c"
    assert added.notes == [
        "Left out, as they have no text: 2.",
        "Repeated word for word, and kept once: 1.",
        "Some numbers are used twice. The later texts are kept as: 1 #2, 1 #3.",
        "Gaps in the numbering of policy: 2 to 4.",
    ]


@pytest.mark.parametrize(
    ("numbers", "missing"),
    [
        ("1 2 2A 3 Preamble", []),
        ("2 3 7", ["1", "4 to 6"]),
        ("1.1 1.3 2.1", ["1.2"]),
        ("1 2 101 102 201", []),
        ("2-101 2-103 2-201", ["2-102"]),
        ("I II IV", ["3"]),
        ("1 999999999", ["2 to 999999998"]),
    ],
)
def test_gaps(numbers, missing):
    assert gaps(numbers.split()) == missing


def test_text_for_a_built_in_code_joins_its_digests(library):
    before = library.provision("UCTA 1977", "2")
    added = put(library, {"2": "a", "30": "b"}, pack="uk", code="Unfair Contract Terms Act 1977")
    assert "Joined to the digests of UCTA 1977: 1 provision." in added.notes
    assert library.provision("UCTA 1977", "2") == before.model_copy(update={"text": "a"})
    extra = library.provision("UCTA 1977", "30")
    assert (extra.text, extra.digest, extra.rules) == ("b", "", ())

    assert remove(library, "uk", "ucta") == {"UCTA 1977": 2}
    assert library.provision("UCTA 1977", "2") == before
    with pytest.raises(LibraryError, match="built-in digests can't be removed"):
        remove(library, "uk")


def test_a_policy_named_after_a_law_is_not_taken_for_its_text(library):
    assert put(library, {"28": "a"}, "GDPR.docx", pack=None).pack == "gdpr"
    assert library.provision("GDPR", "28").text is None
    assert library.provision("GDPR", "28", pack="gdpr").text == "a"
    with pytest.raises(LibraryError, match="cisg is a built-in pack"):
        put(library, {"1": "a"}, "CISG.pdf", pack=None)


def test_removing_a_code_and_then_the_pack(library):
    put(library, {"1": "a"}, "a.txt")
    put(library, {"1": "b"}, "b.txt")
    for code in ("", "c"):
        with pytest.raises(LibraryError, match="nothing was added"):
            remove(library, "house", code)
    remove(library, "house", "A")
    assert texts(library) == {("b", "1"): "b"}
    remove(library, "house")
    assert "house" not in library.names()


@pytest.mark.parametrize("name", ["..", "../out", "a/b", "a\\b", "．．／a", "", "a\0", "x" * 300])
def test_a_pack_name_is_never_a_path(library, tmp_path, name):
    with pytest.raises(LibraryError, match="can't name a pack"):
        put(library, {"1": "a"}, pack=name)
    with pytest.raises(LibraryError, match="no law pack"):
        remove(library, name)
    assert not list(tmp_path.iterdir())


def test_a_code_is_only_text(library, tmp_path):
    put(library, {"1": "规定内容"}, pack="公司 制度", code="../../a/b")
    assert library.provision("../../a/b", "1").pack == "公司-制度"
    assert library.pack("公司 制度").language == "zh"
    assert [path.name for path in tmp_path.rglob("[!.]*.*")] == ["pack-公司-制度.json"]


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_an_interrupted_add_changes_nothing(library, tmp_path, monkeypatch, owner, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    put(library, {"1": "a"})
    before = {path: path.read_bytes() for path in (tmp_path / "law").iterdir()}
    monkeypatch.setattr(owner, step, interrupt)
    with pytest.raises(KeyboardInterrupt):
        put(library, {"1": "b"})
    assert {path: path.read_bytes() for path in (tmp_path / "law").iterdir()} == before


WRITER = """
import sys
from pathlib import Path
from retrievers.library import Library
from retrievers.statutes.adding import add
from retrievers.statutes.statute import Statute
from retrievers.user_packs import Section

print(flush=True)
input()
for n in range(15):
    name = f"{sys.argv[2]}{n}"
    add(Library(Path(sys.argv[1])), Statute([Section(number="1", text=name)]), name, name, "house")
"""


def test_two_processes_at_once_lose_nothing(library, tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", WRITER, tmp_path / "law"]
    writers = [subprocess.Popen([*command, name], **pipes) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        os.write(writer.stdin.fileno(), b"\n")
    for writer in writers:
        writer.communicate()
    assert len(library.pack("house").provisions) == 30


def write_pack(tmp_path, content):
    (tmp_path / "law").mkdir()
    (tmp_path / "law" / "pack-house.json").write_text(content)


def test_format_version_1_always_opens(library, tmp_path):
    """Users have files like this one. Never change it: add a test for the new version."""
    source = {
        "origin": "added",
        "name": "gifts.docx",
        "sha256": "00",
        "stored_on": "2026-01-05",
        "as_of": "2025-12-01",
        "url": None,
        "sections": [{"code": "Gifts", "number": "1", "title": "Cash", "text": "Take no cash."}],
    }
    write_pack(tmp_path, json.dumps({"format_version": 1, "sources": [source]}))
    found = library.provision("Gifts", "1")
    assert (found.title, found.text, str(found.as_of)) == ("Cash", "Take no cash.", "2025-12-01")


@pytest.mark.parametrize(
    ("content", "message"), [('{"format_version": 2}', "newer Clausewise"), ("{", "is damaged")]
)
def test_an_unreadable_pack_is_not_overwritten_and_harms_no_other(
    library, tmp_path, content, message
):
    write_pack(tmp_path, content)
    with pytest.raises(LibraryError, match=message):
        put(library, {"1": "a"})
    assert (tmp_path / "law" / "pack-house.json").read_text() == content
    assert library.provision("CISG", "6").digest
    remove(library, "house")
    assert "house" not in library.names()
