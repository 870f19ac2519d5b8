"""Lessons from ContractNLI's training pairs: real NDAs, against its statements and rewordings."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel
from sklearn.feature_extraction.text import TfidfVectorizer

from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from finetune.data.contract_nli import NdaExtracts, read_contract_nli_pairs
from finetune.detector.edits import reverse
from finetune.detector.lessons import Answer, Lesson
from retrievers.keywords import terms

_WORDINGS = Path(__file__).with_name("nda_statements.yaml")
_ANSWERS = {"supported": Answer.ENTAILED, "contradicted": Answer.CONTRADICTED}
_OPPOSITES = {Answer.ENTAILED: Answer.CONTRADICTED, Answer.CONTRADICTED: Answer.ENTAILED}
_DOCUMENTS_SET_ASIDE = 30
_LENGTHS = range(45, 1300)
# For each statement and label, so that a statement does not give its label away.
_MOST_OF_A_KIND = {"evidence": 170, "silent": 320, "rival": 60, "together": 40, "reversed": 5}
_SILENT_SENTENCES = 2
_FEWEST_EXAMPLES = 20
_CHANCE_OF_ANOTHER_WORDING = 0.25
_CHANCE_OF_THE_OPPOSITE = 0.12
_DOUBTFUL = 0.5


class _Wordings(BaseModel):
    about: str
    same: list[str]
    opposite: list[str]


class _Sentences:
    def __init__(self, ndas: Sequence[NdaExtracts]) -> None:
        self._texts = list(dict.fromkeys(text for nda in ndas for text in nda.sentences))
        self._words = TfidfVectorizer(analyzer=terms, sublinear_tf=True)
        self._vectors = self._words.fit_transform(self._texts)

    def likeness(self, examples: Sequence[str]) -> dict[str, float]:
        """How much each sentence is worded like the examples; not at all, if they are few."""
        if len(examples) < _FEWEST_EXAMPLES:
            return dict.fromkeys(self._texts, 0.0)
        centre = np.asarray(self._words.transform(examples).mean(axis=0))[0]
        return dict(zip(self._texts, self._vectors @ centre / np.linalg.norm(centre), strict=True))


def contract_nli_lessons(path: Path, generator: random.Random) -> Iterator[Lesson]:
    ndas = read_contract_nli_pairs(path)[_DOCUMENTS_SET_ASIDE:]
    if not ndas:
        raise ClausewiseError(f"{path}: needs more than the {_DOCUMENTS_SET_ASIDE} NDAs set aside")
    sentences = _Sentences(ndas)
    wordings = list(map(_Wordings.model_validate, yaml.safe_load(_WORDINGS.read_bytes())))
    for statement in dict.fromkeys(statement for nda in ndas for statement in nda.stances):
        others = next((own for own in wordings if own.about in statement), None)
        found: defaultdict[tuple[str, Answer], dict[Lesson, None]] = defaultdict(dict)
        for kind, lesson in _on_statement(statement, ndas, sentences):
            if len(lesson.clause) in _LENGTHS:
                found[kind, lesson.answer][lesson] = None
        for (kind, _), lessons in found.items():
            for lesson in generator.sample(list(lessons), min(len(lessons), _MOST_OF_A_KIND[kind])):
                yield _reworded(lesson, others, generator) if others else lesson


def _on_statement(
    statement: str, ndas: Sequence[NdaExtracts], sentences: _Sentences
) -> Iterator[tuple[str, Lesson]]:
    """Each lesson behind its kind. The sentences are the ones that a search would offer."""

    def lesson(clause: str, answer: Answer, weight: float = 1.0) -> Lesson:
        return Lesson(tidy(clause), (statement,), answer, weight)

    likeness = {
        stance: sentences.likeness(
            [t for n in ndas if n.stances.get(statement) == stance for t in n.evidence(statement)]
        )
        for stance in _ANSWERS
    }
    for nda in ndas:
        stance, evidence = nda.stances.get(statement), nda.evidence(statement)
        others = [text for text in nda.sentences if text not in evidence]
        others.sort(key=lambda text: -max(like[text] for like in likeness.values()))
        if stance == "not_mentioned":
            yield from (("silent", lesson(t, Answer.NEUTRAL)) for t in others[:_SILENT_SENTENCES])
        elif stance and evidence:
            answer = _ANSWERS[stance]
            best = max(evidence, key=likeness[stance].__getitem__)
            yield "evidence", lesson(best, answer)
            if answer == Answer.ENTAILED and (edited := _reversed(statement, best)):
                yield "reversed", lesson(edited, ~Answer.ENTAILED)
            against = likeness["contradicted" if stance == "supported" else "supported"]
            rival = max(
                (t for t in nda.sentences if t != best), key=against.__getitem__, default=""
            )
            # A ban and its exception are often two sentences, to be read as one.
            if rival and against[rival] > likeness[stance][rival]:
                yield "together", lesson(" ".join(sorted([rival, best], key=len)), answer)
            if others:
                yield "rival", lesson(others[0], ~_OPPOSITES[answer], _DOUBTFUL)


def _reversed(statement: str, clause: str) -> str | None:
    """A statement that is not about a party is one of fact, which a verb need not reverse."""
    return reverse(clause) if statement.startswith("Receiving Party") else None


def _reworded(lesson: Lesson, wordings: _Wordings, generator: random.Random) -> Lesson:
    draw = generator.random()
    if draw < _CHANCE_OF_THE_OPPOSITE and lesson.answer in Answer.__members__.values():
        answer = _OPPOSITES.get(lesson.answer, lesson.answer)
        return replace(lesson, statements=(generator.choice(wordings.opposite),), answer=answer)
    if draw < _CHANCE_OF_THE_OPPOSITE + _CHANCE_OF_ANOTHER_WORDING:
        return replace(lesson, statements=(generator.choice(wordings.same),))
    return lesson
