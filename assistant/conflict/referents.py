"""Give a sentence what its pronouns and party letters stand for, which a model can't guess."""

import re
from bisect import bisect_left

from assistant.contract.contract import Contract, Sentence
from assistant.contract.parts import Span
from assistant.contract.wording import in_context, tidy
from assistant.extraction.introductions import ORDINAL
from assistant.extraction.parties import find_parties
from assistant.extraction.party import role_of

_POINTS_BACK = re.compile(
    r"(?:It|They|That|These|Those)\b(?! is (?:\w+ )?(?:agreed|understood)| [A-Z])"
    r"|This (?:does|is|will|shall|applies|includes)\b|但|否则"
)
_LONGEST_ANTECEDENT = 300


def with_referents(contract: Contract, sentence: Sentence, statement: str) -> tuple[str, Span]:
    """The words to read against a statement, and the stretch of the contract that says them."""
    words, start = in_context(contract, sentence), sentence.start
    if before := _antecedent(contract, sentence):
        words, start = f"{tidy(contract.text[before.start : before.end])} {words}", before.start
    if re.search(ORDINAL, words) and not re.search(ORDINAL, statement):
        roles = _roles(contract)
        words = re.sub(ORDINAL, lambda letter: roles.get(letter[0], letter[0]), words)
    return words, (start, sentence.end)


def _antecedent(contract: Contract, sentence: Sentence) -> Sentence | None:
    position = bisect_left(contract.sentences, sentence.start, key=lambda other: other.start)
    if sentence.lead_ins or not (position and _POINTS_BACK.match(contract.text, sentence.start)):
        return None
    before = contract.sentences[position - 1]
    is_near = sentence.start - before.start <= _LONGEST_ANTECEDENT
    is_in_section = contract.section_at(before.start) == contract.section_at(sentence.start)
    return before if is_near and is_in_section and before.is_operative else None


def _roles(contract: Contract) -> dict[str, str]:
    """A Chinese contract says once that 乙方 is the tenant, and from then on uses only 乙方."""
    return {
        alias: role
        for party in find_parties(contract)
        if (role := next(filter(role_of, party.aliases), None))
        for alias in party.aliases
    }
