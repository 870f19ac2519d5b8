"""What the checks share: where some words lie, and the finding that quotes them."""

from bisect import bisect_right

from assistant.contract.characters import one_line, trim
from assistant.contract.contract import Contract, Section, Sentence
from assistant.contract.parts import Span
from assistant.review.results import Finding, Severity

_CONTEXT = 300


def slip(
    contract: Contract, span: Span, severity: Severity, title: str, english: str, chinese: str
) -> Finding:
    """The comment may go to the other side, so it is in the contract's language."""
    start, end = span
    if sentence := sentence_at(contract, start):
        start = max(sentence.start, start - _CONTEXT)
        end = max(end, min(sentence.end, end + _CONTEXT))
    return Finding(
        kind="drafting",
        severity=severity,
        title=title,
        explanation=english,
        comment=chinese if contract.language == "zh" else english,
        quote=contract.quote(*trim(contract.text, start, end)),
    )


def words_at(contract: Contract, span: Span) -> str:
    return one_line(contract.text[slice(*span)])


def sentence_at(contract: Contract, offset: int) -> Sentence | None:
    after = bisect_right(contract.sentences, offset, key=lambda sentence: sentence.start)
    return contract.sentences[after - 1] if after else None


class Parts:
    """The body ends at the signatures or the first schedule. What follows is often another
    document, with its own terms and numbering, or a form that is meant to be blank."""

    def __init__(self, contract: Contract) -> None:
        self._annexed = [s for s in contract.sections if s.kind in ("signatures", "schedule")]

    def annex_at(self, offset: int) -> Section | None:
        """The last schedule or signature block to start by this offset; None in the body."""
        after = bisect_right(self._annexed, offset, key=lambda section: section.start)
        return self._annexed[after - 1] if after else None
