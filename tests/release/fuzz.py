"""Feed our parsers damaged files: `python -m tests.release.fuzz SECONDS KIND=FILE...`.

Each file must be read or be refused in one line, and soon. One that isn't is kept and named.
"""

import io
import random
import re
import signal
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from pathlib import Path

from assistant import ClausewiseError, read_contract, write_report
from assistant.cli.law_files import read_law_file
from assistant.contract.reading import read_document
from assistant.core.quantities import find_quantities
from assistant.extraction.user_types import read_types
from assistant.extraction.values import ContractValues
from assistant.review.playbook import load_playbook
from retrievers.errors import LibraryError
from retrievers.library import Library
from retrievers.statutes import adding
from tests.release.stand_ins import CLAUSE_TYPES, review_by_chance

_NUMBERS = ["0", "-1", "13", "99", "9999", "2147483648", "9" * 30, "9" * 5000, "1e999", "nan", ""]
_NUMBERS += [
    "9" * 37 + ".5",
    "9" * 60 + ".5",
    "0.0000001",
    "1.5",
    "²",
    "①",
    "٣",
    "１２",
    "〇",
    "万亿",
    "1/0",
    "1,,0",
    "inf",
]
_ODDITIES = [*"\0\x0b\x1b\f\r\n\t\"'“”()[]{}<>\\*&%$#|:,.-§第条（İßﬁ😀\u202e\u2028\uffff"]
_ODDITIES += ["\\ud800", "&#0;", "&#xD800;", "{}", "{0}", "{x}", "null", "[]", "!!set ", "? ", "%9"]
_NUMBER = re.compile(r"\d+|[一二三四五六七八九十百千万]+|\b(?:one|two|ten|thirty)\b")
_VALUE = re.compile(r'(?<==")[^"]*|(?<=: ).+')
_ELEMENT = re.compile(r"<[\w:]+[^<>]*/>|<([\w:]+)[^<>]*>.{0,600}?</\1>", re.DOTALL)
_LONGEST_SECONDS = 2


def damaged(data, chance):
    if not data.startswith(b"PK"):
        text = data.decode(errors="surrogateescape")
        for _ in range(chance.choice((1, 2, 4, 12))):
            text = _changed(text, chance)
        return text.encode(errors="surrogateescape")
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            is_hit = name.endswith((".xml", ".rels")) and chance.random() < 0.4
            new.writestr(name, damaged(old.read(name), chance) if is_hit else old.read(name))
    return packed.getvalue()


def _changed(text, chance):
    """Markup is mostly left well formed, or few changes would get past the XML parser."""
    start = chance.randrange(len(text) + 1)
    end = start + chance.choice((0, 1, 2, 8, 60))
    is_markup = text.startswith("<") and chance.random() < 0.97
    kind = chance.choice(
        (_NUMBER, _VALUE, _ELEMENT, _ELEMENT if is_markup else None, _VALUE if is_markup else None)
    )
    if kind and (found := kind.search(text, start)):
        start, end = found.span()
    old = text[start:end]
    elsewhere = chance.randrange(len(text) + 1)
    other = kind and kind.search(text, elsewhere)
    choices = ["", other[0] if other else text[elsewhere : elsewhere + 40]]
    if kind in (_NUMBER, _VALUE):
        choices += chance.sample(_NUMBERS, 3)
    else:
        choices += [old * 2, old * chance.choice((3, 9, 3000 // (len(old) + 1)))]
    if not is_markup:
        choices += chance.sample(_ODDITIES, 2)
    return text[:start] + chance.choice(choices) + text[end:]


def _review(path):
    contract = read_contract(path)
    review = review_by_chance(contract)
    for suffix in (".json", ".html", ".md", ".xlsx", ".docx"):
        write_report(path.with_name(f"report{suffix}"), review, contract, original=path)


def _values(path):
    contract = read_contract(path)
    list(find_quantities(contract.text))
    values = ContractValues(contract)
    for sentence in contract.sentences:
        for name in CLAUSE_TYPES:
            values.of(name, sentence.start, sentence.end)


def _law(path):
    statute, sha256 = read_law_file(path)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        library = Library(Path(folder))
        assert library.pack(adding.add(library, statute, path.name, sha256).pack).provisions


KINDS = {
    "document": read_document,
    "contract": read_contract,
    "review": _review,
    "values": _values,
    "law": _law,
    "playbook": load_playbook,
    "types": read_types,
}


def is_read(kind, path):
    try:
        KINDS[kind](path)
    except (ClausewiseError, LibraryError) as error:
        assert len(str(error).splitlines()) == 1, "a refusal of several lines"
        return False
    return True


class _TooSlow(BaseException):
    pass


def _give_up(*_):
    raise _TooSlow


def main(seconds, targets):
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    signal.signal(signal.SIGPROF, _give_up)
    seen = set()
    for number, target in enumerate(targets):
        kind, _, name = target.partition("=")
        seed, counts, chance = Path(name), Counter(), random.Random(f"{seconds}{name}")
        # A review writes its reports beside its input, so even the intact file is a copy.
        path = folder / f"input{seed.suffix}"
        path.write_bytes(seed.read_bytes())
        is_read(kind, path)
        until = time.thread_time() + seconds / len(targets)
        while time.thread_time() < until:
            path.write_bytes(damaged(seed.read_bytes(), chance))
            signal.setitimer(signal.ITIMER_PROF, _LONGEST_SECONDS)
            try:
                counts["read" if is_read(kind, path) else "refused"] += 1
            except (Exception, _TooSlow) as error:
                frames = traceback.extract_tb(error.__traceback__)
                ours = [f for f in frames if re.search("/(assistant|retrievers)/", f.filename)]
                place = (ours or frames)[-1]
                counts["failed"] += 1
                if (fault := (type(error), place.filename, place.lineno)) not in seen:
                    seen.add(fault)
                    kept = path.rename(path.with_stem(f"{kind}-{number}-{counts['failed']}"))
                    print(f"{kept}: {place.filename}:{place.lineno}: {ascii(error)[:150]}")
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        print(kind, seed.name, dict(counts))
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]), sys.argv[2:]))
