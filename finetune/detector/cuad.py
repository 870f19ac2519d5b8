"""Lessons from CUAD's real commercial contracts, as they stand and minimally edited."""

import random
import re
from collections.abc import Iterator, Sequence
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
_SENTENCE = re.compile(r"(?<=\.\s)\s*[A-Z][^.\n]{80,380}\.(?=\s)")
# CUAD has no type for these, and they may well go against a rule.
_UNJUDGED = re.compile(
    r"warrant|disclaim|indemn|waive|arbitrat|jurisdiction|venue|refund|attorney|liab|compet|solicit"
    r"|invention|withh[oe]ld|deduct|remed|repair|defect",
    re.IGNORECASE,
)
_LENGTHS = range(60, 420)
_EACH_TYPE = 14
_REVERSED_EACH_TYPE = 7
_SENTENCES_A_CONTRACT = 40


class _Type(BaseModel):
    mentions: re.Pattern[str]
    reversible: bool = False
    statements: list[str]


def cuad_lessons(
    contracts: Sequence[LabelledContract], packs: Sequence[Pack], generator: random.Random
) -> Iterator[Lesson]:
    plain = list(dict.fromkeys(s for c in contracts for s in _unlabelled(c, generator)))
    if not plain:
        return
    index = KeywordIndex.build(plain)
    for name, fields in yaml.safe_load(_STATEMENTS.read_text(encoding="utf-8")).items():
        kind = _Type.model_validate(fields)
        spans = (
            tidy(c.text[start:end]) for c in contracts for start, end in c.clauses.get(name, [])
        )
        clauses = [s for s in spans if len(s) in _LENGTHS and kind.mentions.search(s.lower())]
        generator.shuffle(clauses)
        edits = [(c, edited) for c in clauses if kind.reversible and (edited := reverse(c))]
        for clause, edited in edits[:_REVERSED_EACH_TYPE]:
            statement = (generator.choice(kind.statements),)
            yield Lesson(clause, statement, Answer.ENTAILED)
            yield Lesson(edited, statement, ~Answer.ENTAILED)
        for clause in clauses[-_EACH_TYPE:]:
            yield Lesson(clause, (generator.choice(kind.statements),), Answer.ENTAILED)
        for statement in kind.statements:
            near = (plain[row] for row in most_alike(statement, index, _EACH_TYPE))
            others = [text for text in near if not kind.mentions.search(text.lower())]
            for text in others[: _EACH_TYPE // len(kind.statements)]:
                yield Lesson(text, (statement,), ~Answer.ENTAILED)

    # Real contracts vary default rules all the time, but seldom break the others.
    boilerplate = [text for text in plain if not _UNJUDGED.search(text)]
    index = KeywordIndex.build(boilerplate or plain)
    rules = [r for pack in packs for provision in pack.provisions for r in provision.rules]
    for rule in rules:
        if boilerplate and rule.force != "default" and rule.breaches:
            breach = generator.choice(rule.breaches)
            for row in most_alike(breach, index, 1):
                yield Lesson(boilerplate[row], (breach,), ~Answer.ENTAILED)


def _unlabelled(contract: LabelledContract, generator: random.Random) -> list[str]:
    labelled = [span for spans in contract.clauses.values() for span in spans]
    found = list(_SENTENCE.finditer(contract.text))
    return [
        tidy(match.group())
        for match in generator.sample(found, min(len(found), _SENTENCES_A_CONTRACT))
        if not any(start < match.end() and match.start() < end for start, end in labelled)
    ]
