"""Installing the statutes' text, from a loopback server and from folders."""

import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from retrievers.catalogue import Code, PinnedCopy, PinnedFile
from retrievers.errors import LibraryError
from retrievers.library import Library
from retrievers.statutes import installing
from retrievers.statutes.adding import add
from retrievers.statutes.fetching import download, find_in_folder
from retrievers.statutes.installing import install
from retrievers.statutes.removing import remove
from retrievers.statutes.statute import Statute
from retrievers.user_packs import Section

FILES = {
    "甲 (1).md": "第七百零五条 甲段。\n\n乙段。\n\n## 第二章\n\n第九千条 无摘要。\n".encode(),
    "乙#.md": "第七百零六条 丙段。\n".encode(),
}


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "law")


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A made-up pinned copy of the Civil Code, laid out as the server has it."""
    folder = tmp_path / "served/owner/laws/abc"
    (folder / "books").mkdir(parents=True)
    files = []
    for name, data in FILES.items():
        (folder / "books" / name).write_bytes(data)
        files.append(PinnedFile(path=name, size=len(data), sha256=hashlib.sha256(data).hexdigest()))
    copy = PinnedCopy(
        repository="owner/laws",
        commit="abc",
        as_of="2025-04-01",
        format="prc-markdown",
        folder="books/",
        files=files,
    )
    code = Code(pack="cn", name="民法典", official_url="", pinned=copy)
    monkeypatch.setattr(installing, "built_in_codes", lambda: (code,))
    return folder


@pytest.fixture
def from_server(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield partial(download, base_url=f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def texts(library, pack="cn"):
    return {p.number: p.text for p in library.pack(pack).provisions if p.text}


def test_a_download_joins_the_digests_and_can_be_removed(library, from_server):
    before = library.pack("cn")
    install(library, "cn", from_server)
    install(library, "cn", from_server)
    assert texts(library) == {"705": "甲段。\n乙段。", "706": "丙段。"}
    provision = library.provision("民法典", "705")
    assert provision.model_copy(update={"text": None}) in before.provisions
    assert str(library.text_source(provision).as_of) == "2025-04-01"
    assert remove(library, "cn") == {"民法典": 2}
    assert library.pack("cn") == before


@pytest.mark.parametrize(
    ("served", "message"),
    [
        (None, "HTTP 404"),
        ("第七百零六条 丁段。\n".encode(), "does not match its checksum"),
        (FILES["乙#.md"][:-3], "does not match its checksum"),
        (FILES["乙#.md"] + b"more", "does not match its checksum"),
    ],
)
def test_a_failed_download_changes_nothing(library, clone, from_server, served, message):
    second = clone / "books/乙#.md"
    second.unlink() if served is None else second.write_bytes(served)
    with pytest.raises(LibraryError, match=message):
        install(library, "cn", from_server)
    assert library.revision() == ()


def test_a_dropped_connection_keeps_what_was_installed(library, from_server, monkeypatch):
    install(library, "cn", from_server)
    before = library.revision()
    monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", lambda _: None)
    with pytest.raises(LibraryError, match=r"can't download .* use --from"):
        install(library, "cn", from_server)
    assert library.revision() == before


@pytest.mark.parametrize("place", [".", "..", "books"])
def test_a_clone_its_parent_or_its_child(library, clone, place):
    (clone / "books/乙#.md").rename(clone / "books/renamed.txt")
    (clone / "books/甲 (1).md").write_bytes(FILES["甲 (1).md"].replace(b"\n", b"\r\n"))
    install(library, "cn", partial(find_in_folder, folder=clone / place))
    assert list(texts(library)) == ["705", "706"]


def test_a_folder_with_another_version_is_refused(library, clone):
    (clone / "books/乙#.md").write_text("changed")
    with pytest.raises(LibraryError, match=r"checksum of 乙#\.md.*owner/laws at abc"):
        install(library, "cn", partial(find_in_folder, folder=clone))
    assert library.revision() == ()


def test_the_users_own_text_prevails(library, clone):
    add(library, Statute([Section(number="705", text="新。")]), "民法典.txt", "0", "cn")
    install(library, "cn", partial(find_in_folder, folder=clone))
    assert texts(library) == {"705": "新。", "706": "丙段。"}


@pytest.mark.parametrize(
    ("pack", "code", "number", "opening", "lines"),
    [
        ("cn", "民法典", "705", "租赁期限", 2),
        ("us-ucc", "UCC", "2-719", "(1) Subject to", 5),
        ("eu-gdpr", "GDPR", "28", "1. Where processing", 19),
        ("cisg", "CISG", "1", "(1) This Convention", 5),
        ("us-ca", "Cal. Lab. Code", "925", "(a) An employer", 9),
    ],
)
def test_the_real_copies(shared, library, pack, code, number, opening, lines):
    installed = install(library, pack, partial(find_in_folder, folder=shared / "data/law"))
    unpinned = {code.name for code in installed.unpinned}
    assert not [
        p.citation for p in library.pack(pack).provisions if not p.text and p.code not in unpinned
    ]
    text = library.provision(code, number).text
    assert text.startswith(opening)
    assert len(text.splitlines()) == lines
