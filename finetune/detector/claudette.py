"""CLAUDETTE's terms of service, against the Consumer Rights Act's breach statements."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from assistant.contract.wording import tidy
from finetune.data.labelled_clauses import falls_in_share
from finetune.data.public_sets import SET_ASIDE, read_rows
from finetune.detector.lessons import Answer, Lesson, most_alike
from retrievers.keywords import KeywordIndex
from retrievers.packs import Pack


class _Category(NamedTuple):
    breaches: str
    """Words of the breach statements that the category means."""
    subject: str
    """Words of a sentence on the subject, fair or not."""
    unfair: tuple[str, ...]
    said: str
    """What a sentence with such a tag must also say. CLAUDETTE marks every right to change the
    terms, even one that is for good reason and on notice, and marks fragments of a clause."""
    fair: tuple[str, ...] = ()


PARAGRAPH_BREAK = "\n\n"

_AT_WILL = r"any time|(any|no|other) reason|without (\w+ ){0,3}(notice|cause)|discretion"
_ENDING = "terminat|suspend|clos(e|ing)|discontinu|deactivat|cancel|cease|stop"
_REMOVAL = "remov|delet|take down"
_CATEGORIES = (
    _Category("all disputes to arbitration", "arbitrat", ("a2", "a3"), "arbitrat", ("a1",)),
    _Category("foreign court", "court|jurisdiction", ("j3",), "court|jurisdiction", ("j1",)),
    _Category("Foreign law", "laws of|govern", ("law2",), "law", ("law1",)),
    _Category(
        "change the (terms|product)|New terms|withdraw features",
        "chang|modif|amend",
        ("ch2", "ch3"),
        _AT_WILL,
    ),
    _Category(
        "end the contract without|close the .* account|stop providing",
        _ENDING,
        ("ter3",),
        _ENDING,
        ("ter2",),
    ),
    _Category("remove the customer's content", _REMOVAL, ("cr3",), _REMOVAL, ("cr2",)),
    _Category("trader is not liable for death", "liab|injur", ("ltd3",), "injur|death", ("ltd1",)),
)
# Its lawyers judged for a consumer anywhere in Europe, to whom England is abroad.
_AT_HOME = re.compile(r"England|English (law|court)|London|United Kingdom")
# CLAUDETTE has no category for these, so a sentence about them may be unfair though untagged.
_UNJUDGED = re.compile(
    r"warrant|\bas.is\b|refund|indemn|\bassign|price|renew|\bclass\b|barred|risk of loss",
    re.IGNORECASE,
)
_LENGTHS = range(50, 700)
_UNFAIR_A_CATEGORY = 110
_FAIR_A_CATEGORY = 50
_UNTAGGED_A_CATEGORY = 90
_UNTAGGED_A_BREACH = 4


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


def documents_of(sentences: Sequence[TaggedSentence]) -> dict[str, str]:
    """Each document's text, with a paragraph for each sentence."""
    paragraphs = defaultdict(list)
    for sentence in sentences:
        paragraphs[sentence.document].append(sentence.text)
    return {name: PARAGRAPH_BREAK.join(texts) for name, texts in paragraphs.items()}


def claudette_lessons(path: Path, uk: Pack, generator: random.Random) -> Iterator[Lesson]:
    sentences = [s for s in read_tagged(path, set_aside=False) if len(s.text) in _LENGTHS]
    generator.shuffle(sentences)
    rules = [
        r for provision in uk.provisions if provision.code == "CRA 2015" for r in provision.rules
    ]
    breaches = list(dict.fromkeys(breach for rule in rules for breach in rule.breaches))
    untagged = list(
        dict.fromkeys(tidy(s.text) for s in sentences if not (s.tags or _UNJUDGED.search(s.text)))
    )
    for category in _CATEGORIES:
        meant = tuple(
            b for b in breaches if re.search(category.breaches, b) and "landlord" not in b
        )
        yield from _unfair(category, meant, sentences)
        tagged_fair = (tidy(s.text) for s in sentences if _is_fair(s, category))
        on_subject = (text for text in untagged if re.search(category.subject, text, re.I))
        for text in chain(
            islice(tagged_fair, _FAIR_A_CATEGORY), islice(on_subject, _UNTAGGED_A_CATEGORY)
        ):
            yield Lesson(text, (generator.choice(meant),), ~Answer.ENTAILED)

    if not untagged:
        return
    index = KeywordIndex.build(untagged)
    for breach in breaches:
        # Terms of service say "you" and "we".
        query = re.sub(r"(?i)(the|a) (customer|consumer)", "you", breach)
        for row in most_alike(re.sub(r"(?i)the trader", "we", query), index, _UNTAGGED_A_BREACH):
            yield Lesson(untagged[row], (breach,), ~Answer.ENTAILED)


def _unfair(
    category: _Category, breaches: tuple[str, ...], sentences: Sequence[TaggedSentence]
) -> Iterator[Lesson]:
    found = (
        tidy(s.text)
        for s in sentences
        if not set(s.tags).isdisjoint(category.unfair) and re.search(category.said, s.text, re.I)
    )
    for text in islice(found, _UNFAIR_A_CATEGORY):
        is_at_home = "foreign" in category.breaches.lower() and _AT_HOME.search(text)
        yield Lesson(text, breaches, ~Answer.ENTAILED if is_at_home else Answer.ENTAILED)


def _is_fair(sentence: TaggedSentence, category: _Category) -> bool:
    """Ending a contract or removing content for a stated cause is marked, but is not at will."""
    if sentence.is_clearly_unfair or not set(sentence.tags).isdisjoint(category.unfair):
        return False
    is_at_will = sentence.is_marked and re.search(_AT_WILL, sentence.text, re.I)
    return not set(sentence.tags).isdisjoint(category.fair) and not is_at_will
