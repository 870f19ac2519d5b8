"""Lessons from real sentences that a review set beside a statement, each pair since labelled.

Invented clauses seldom fool the model as real ones do. We keep the labels and the sentences'
places; the words come from the user's copy of the public set.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel

from assistant.contract.parts import Span
from assistant.contract.wording import tidy
from finetune.detector.lessons import Lesson
from finetune.detector.statement_files import Statement

JUDGED = Path(__file__).parent.parent / "data" / "judged"


class JudgedSentence(BaseModel):
    document: str
    spans: list[Span]
    """Its lead-ins, then the sentence."""
    statements: list[Statement]


def read_judged(name: str) -> list[JudgedSentence]:
    lines = (JUDGED / f"{name}.jsonl").read_bytes().splitlines()
    return [JudgedSentence.model_validate_json(line) for line in lines]


def judged_lessons(name: str, texts: Mapping[str, str]) -> Iterator[Lesson]:
    """Only for the documents in `texts`, so that none that is set aside is taught."""
    for sentence in read_judged(name):
        if text := texts.get(sentence.document):
            clause = tidy(" ".join(text[start:end] for start, end in sentence.spans))
            yield from (statement.about(clause) for statement in sentence.statements)
