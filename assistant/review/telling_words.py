"""Whether two statements are about the same thing, going by the words that not all of them use."""

import re
from collections.abc import Callable
from functools import cache

from retrievers.keywords import terms

TellingWords = Callable[[str], set[str]]
"""`telling_words`, or a caller's cache of it."""

_EVERYWHERE = """
    agreement also applies apply buyer cap caused clause company consumer contract controller
    customer employee employer even exclude however landlord liability liable limit limited may
    must nothing party processor responsible section seller shall supplier tenant term trader
"""
_COMMON_IN_CHINESE = re.compile(
    r"[甲乙一对双各]方|本(?:合同|协议)|用人单位|劳动者|承担|责任|赔偿|造成|不得|应当|可以|适用|[的不也均因或和于由在]"
)
_HAN = re.compile(r"[\u4e00-\u9fff]")


def telling_words(text: str) -> set[str]:
    """Stems of English words, and Chinese characters."""
    words = {word for word in terms(text) if word.isascii()} - _common()
    return words | set(_HAN.findall(_COMMON_IN_CHINESE.sub("", text)))


def share_in(statement: str, text: str, words_of: TellingWords = telling_words) -> float:
    """How much of what the statement is about, the text mentions."""
    wanted = words_of(statement)
    return len(wanted & words_of(text)) / max(len(wanted), 1)


@cache
def _common() -> set[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    return set(terms(" ".join([*STOPWORDS_EN_PLUS, _EVERYWHERE])))
