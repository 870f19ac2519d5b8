"""CLAUDETTE's terms of service, against the Consumer Rights Act's breach statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.contract.wording import tidy
from finetune.data.labelled_clauses import falls_in_share
from finetune.data.public_sets import SET_ASIDE, read_rows
from finetune.detector.lessons import Answer, Lesson, most_alike
from retrievers.keywords import KeywordIndex
from retrievers.packs import Pack

# For each tag, words of the breach statements that it means, and what a sentence must also say:
# CLAUDETTE marks every right to change the terms, even one that is for good reason and on notice.
_AT_WILL = r"any time|(any|no) reason|without (\w+ ){0,3}notice|discretion"
_UNFAIR = {
    "a2": ("all disputes to arbitration", "arbitrat"),
    "a3": ("all disputes to arbitration", "arbitrat"),
    "j3": ("foreign court", "court|jurisdiction"),
    "law2": ("Foreign law", "law"),
    "ch2": ("trader may change the (terms|product)", _AT_WILL),
    "ch3": ("trader may change the (terms|product)", _AT_WILL),
    "ter3": ("end the contract without notice", _AT_WILL),
    "ltd3": ("trader is not liable for death", "injur|death"),
}
_FAIR = {"a1": "a2", "j1": "j3", "law1": "law2", "ltd1": "ltd3"}
# Its lawyers judged for a consumer anywhere in Europe, to whom England is abroad.
_AT_HOME = re.compile(r"England|English (law|court)|London|United Kingdom")
# CLAUDETTE has no category for these, so a sentence about them may be unfair though untagged.
_UNJUDGED = re.compile(r"warrant|\bas.is\b|refund|indemn|\bassign|price|renew", re.IGNORECASE)
_LENGTHS = range(50, 480)
_EACH_TAG = 60
_FAIR_SENTENCES_A_BREACH = 3


@dataclass(frozen=True)
class TaggedSentence:
    document: str
    text: str
    tags: tuple[str, ...]

    @property
    def is_marked(self) -> bool:
        return any(not tag.endswith("1") for tag in self.tags)

    @property
    def is_clearly_unfair(self) -> bool:
        return any(tag.endswith("3") for tag in self.tags)


def read_tagged(path: Path, *, set_aside: bool) -> list[TaggedSentence]:
    return [
        TaggedSentence(row["document"], row["sentence"], tuple(row["tags"]))
        for row in read_rows(path, "document", "sentence", "tags")
        if falls_in_share(row["document"], SET_ASIDE) == set_aside
    ]


def claudette_lessons(path: Path, uk: Pack) -> Iterator[Lesson]:
    sentences = [s for s in read_tagged(path, set_aside=False) if len(s.text) in _LENGTHS]
    rules = [
        r for provision in uk.provisions if provision.code == "CRA 2015" for r in provision.rules
    ]
    breaches = list(dict.fromkeys(breach for rule in rules for breach in rule.breaches))
    meant = {
        tag: tuple(breach for breach in breaches if re.search(words, breach))
        for tag, (words, _) in _UNFAIR.items()
    }
    for tag, (_, said) in _UNFAIR.items():
        texts = [tidy(s.text) for s in sentences if tag in s.tags and re.search(said, s.text, re.I)]
        for text in texts[:_EACH_TAG]:
            at_home = tag in ("j3", "law2") and _AT_HOME.search(text)
            yield Lesson(text, meant[tag], ~Answer.ENTAILED if at_home else Answer.ENTAILED)
    for tag, opposite in _FAIR.items():
        for text in (tidy(s.text) for s in sentences if tag in s.tags and not s.is_marked):
            yield Lesson(text, meant[opposite], ~Answer.ENTAILED)

    fair = list(
        dict.fromkeys(tidy(s.text) for s in sentences if not (s.tags or _UNJUDGED.search(s.text)))
    )
    if not fair:
        return
    index = KeywordIndex.build(fair)
    taught = {breach for statements in meant.values() for breach in statements}
    for breach in breaches:
        count = _FAIR_SENTENCES_A_BREACH * (8 if breach in taught else 1)
        # Terms of service say "you" and "we".
        query = re.sub(r"(?i)(the|a) (customer|consumer)", "you", breach)
        for row in most_alike(re.sub(r"(?i)the trader", "we", query), index, count):
            yield Lesson(fair[row], (breach,), ~Answer.ENTAILED)
