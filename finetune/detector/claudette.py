"""CLAUDETTE's terms of service, against the Consumer Rights Act's breach statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.contract.wording import tidy
from finetune.data.labelled_clauses import falls_in_share
from finetune.data.public_sets import SET_ASIDE, read_rows
from finetune.detector.lessons import Answer, Lesson, closest_in_wording, most_alike
from retrievers.keywords import KeywordIndex
from retrievers.packs import Pack

# The rules that a sentence with each tag goes against: a section, or a paragraph of Schedule 2.
_RULES = {
    "a2": ("para 20",),
    "a3": ("para 20",),
    "j3": ("para 20",),
    "law2": ("74",),
    "ch2": ("para 11", "para 13"),
    "ch3": ("para 11", "para 13"),
    "ter3": ("para 8",),
    "ltd3": ("para 1", "para 2"),
}
_FAIR = {"a1": "para 20", "j1": "para 20", "law1": "74", "ltd1": "para 1"}
# CLAUDETTE has no category for these, so a sentence about them may be unfair though untagged.
_UNJUDGED = re.compile(r"warrant|\bas.is\b|refund|indemn|\bassign|price|renew", re.IGNORECASE)
_LENGTHS = range(50, 480)
_EACH_TAG = 60
_FAIR_SENTENCES_A_BREACH = 5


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
        (rule.pinpoint if provision.number == "Sch 2" else provision.number, rule)
        for provision in uk.provisions
        for rule in provision.rules
        if provision.code == "CRA 2015"
    ]
    breaches = {name: rule.breaches for name, rule in rules}
    for tag, names in _RULES.items():
        statements = [b for name in names for b in breaches[name] if "landlord" not in b]
        for sentence in [s for s in sentences if tag in s.tags][:_EACH_TAG]:
            yield Lesson(tidy(sentence.text), tuple(statements), Answer.ENTAILED)
    for tag, name in _FAIR.items():
        for text in (tidy(s.text) for s in sentences if tag in s.tags and not s.is_marked):
            yield Lesson(text, (closest_in_wording(text, breaches[name]),), ~Answer.ENTAILED)

    fair = list(
        dict.fromkeys(tidy(s.text) for s in sentences if not (s.tags or _UNJUDGED.search(s.text)))
    )
    if not fair:
        return
    index = KeywordIndex.build(fair)
    taught = {b for names in _RULES.values() for name in names for b in breaches[name]}
    for breach in dict.fromkeys(b for _, rule in rules for b in rule.breaches):
        count = _FAIR_SENTENCES_A_BREACH * (4 if breach in taught else 1)
        # Terms of service say "you" and "we".
        query = re.sub(r"(?i)(the|a) (customer|consumer)", "you", breach)
        for row in most_alike(re.sub(r"(?i)the trader", "we", query), index, count):
            yield Lesson(fair[row], (breach,), ~Answer.ENTAILED)
