"""Lessons from CUAD's real commercial contracts, as they stand and minimally edited."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import yaml
from pydantic import BaseModel

from assistant.contract.wording import tidy
from finetune.detector.edits import reverse
from finetune.detector.lessons import Answer, Lesson, most_alike
from finetune.extractor.cuad import LabelledContract
from retrievers.keywords import KeywordIndex
from retrievers.packs import Pack

_STATEMENTS = Path(__file__).with_name("cuad_statements.yaml")
_NEAR_BREACHES = Path(__file__).with_name("near_breaches.yaml")
_SENTENCE = re.compile(r"(?<=\.\s)\s*[A-Z][^.\n]{80,380}\.(?=\s)")
# CUAD has no type for these, and they may well go against a rule.
_UNJUDGED = re.compile(
    r"warrant|disclaim|indemn|waive|arbitrat|jurisdiction|venue|refund|attorney|liab|compet|solicit"
    r"|invention|withh[oe]ld|deduct|remed|repair|defect",
    re.IGNORECASE,
)
_LENGTHS = range(60, 420)
_EACH_TOPIC = 11
_REVERSED_EACH_TOPIC = 4
_EACH_FRAME = 20
_BOILERPLATE_SEARCHED = 8000


class _Topic(BaseModel):
    type: str | None = None
    mentions: re.Pattern[str]
    near_misses: re.Pattern[str]
    reversible: bool = False
    statements: list[str]


class _NearBreach(BaseModel):
    breaches: re.Pattern[str]
    frame: re.Pattern[str]
    element: re.Pattern[str]

    def fits(self, sentence: str) -> bool:
        return bool(
            self.frame.search(sentence.lower()) and not self.element.search(sentence.lower())
        )


def cuad_lessons(
    contracts: Sequence[LabelledContract], packs: Sequence[Pack], generator: random.Random
) -> Iterator[Lesson]:
    types: defaultdict[str, set[str]] = defaultdict(set)
    for contract in contracts:
        for text, names in _sentences(contract):
            types[text].update(names)
    sentences = list(types)
    generator.shuffle(sentences)
    for fields in yaml.safe_load(_STATEMENTS.read_text(encoding="utf-8")):
        yield from _on_topic(_Topic.model_validate(fields), sentences, types, generator)

    rules = [rule for pack in packs for provision in pack.provisions for rule in provision.rules]
    breaches = list(dict.fromkeys(breach for rule in rules for breach in rule.breaches))
    for near in map(_NearBreach.model_validate, yaml.safe_load(_NEAR_BREACHES.read_bytes())):
        meant = [breach for breach in breaches if near.breaches.search(breach.lower())]
        for text in islice(filter(near.fits, sentences), _EACH_FRAME if meant else 0):
            yield Lesson(text, (generator.choice(meant),), ~Answer.ENTAILED)

    plain = (text for text in sentences if not types[text] and not _UNJUDGED.search(text))
    if not (boilerplate := list(islice(plain, _BOILERPLATE_SEARCHED))):
        return
    index = KeywordIndex.build(boilerplate)
    for rule in rules:
        # Real contracts vary default rules all the time, but seldom break the others.
        if rule.force != "default" and rule.breaches:
            breach = generator.choice(rule.breaches)
            for row in most_alike(breach, index, 1):
                yield Lesson(boilerplate[row], (breach,), ~Answer.ENTAILED)


def _on_topic(
    topic: _Topic, sentences: Sequence[str], types: Mapping[str, set[str]], generator: random.Random
) -> Iterator[Lesson]:
    typed = (text for text in sentences if topic.type is None or topic.type in types[text])
    clauses = list(islice((t for t in typed if topic.mentions.search(t.lower())), 4 * _EACH_TOPIC))
    for clause in clauses[:_EACH_TOPIC]:
        yield Lesson(clause, (generator.choice(topic.statements),), Answer.ENTAILED)
    edits = [edited for clause in clauses if topic.reversible and (edited := reverse(clause))]
    misses = (
        text
        for text in sentences
        if topic.near_misses.search(text.lower()) and not topic.mentions.search(text.lower())
    )
    for text in [*edits[:_REVERSED_EACH_TOPIC], *islice(misses, _EACH_TOPIC)]:
        yield Lesson(text, (generator.choice(topic.statements),), ~Answer.ENTAILED)


def _sentences(contract: LabelledContract) -> Iterator[tuple[str, list[str]]]:
    """Each labelled clause with its type, and the sentences that have none."""
    labelled = [(name, *span) for name, spans in contract.clauses.items() for span in spans]
    for name, start, end in labelled:
        if end - start in _LENGTHS:
            yield tidy(contract.text[start:end]), [name]
    for match in _SENTENCE.finditer(contract.text):
        if not any(start < match.end() and match.start() < end for _, start, end in labelled):
            yield tidy(match.group()), []
