"""Gather an epoch of the detector's lessons from every source that was named."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from finetune.data.labelled_clauses import LabelledClause
from finetune.detector.claudette import claudette_lessons, documents_of, read_tagged
from finetune.detector.contract_nli import contract_nli_lessons
from finetune.detector.cuad import cuad_lessons
from finetune.detector.judged_sentences import judged_lessons
from finetune.detector.law_lessons import law_lessons
from finetune.detector.lessons import KeptOut, Lesson
from finetune.detector.rivals import Rivals
from finetune.extractor.cuad import LabelledContract, read_cuad, set_aside
from finetune.recommender.law import CitedLaw
from retrievers.library import Library

_CUAD_SET_ASIDE = 0.1


@dataclass(frozen=True)
class Sources:
    library: Library
    law: CitedLaw
    clauses: Sequence[LabelledClause]
    kept_out: KeptOut
    statements: Sequence[Lesson] = ()
    contract_nli: Path | None = None
    claudette: Path | None = None
    cuad: Path | None = None
    clause_share: float = 1.0
    rivals: Rivals | None = None

    def draw(self, generator: random.Random) -> dict[str, list[Lesson]]:
        """Each source's lessons. Every draw samples the public sets and the negatives afresh."""
        # A minimal pair teaches most when both halves are drawn.
        groups = sorted({clause.group or clause.clause for clause in self.clauses})
        chosen = set(generator.sample(groups, math.ceil(len(groups) * self.clause_share)))
        clauses = [clause for clause in self.clauses if (clause.group or clause.clause) in chosen]
        drawn = {
            "labelled clauses": law_lessons(clauses, self.law, generator),
            "statements": iter(self.statements),
        }
        if self.rivals:
            drawn["their rival rules"] = self.rivals.draw(clauses, generator)
        if self.contract_nli:
            drawn["ContractNLI"] = contract_nli_lessons(self.contract_nli, generator)
        if self.claudette:
            uk = self.library.pack("uk")
            drawn["CLAUDETTE"] = claudette_lessons(self.claudette, uk, generator)
            texts = documents_of(read_tagged(self.claudette, set_aside=False))
            drawn["CLAUDETTE, model-labelled"] = judged_lessons("claudette", texts)
        if self.cuad:
            packs = [pack for pack in self.law.packs.values() if pack.language == "en"]
            drawn["CUAD"] = cuad_lessons(self._contracts, packs, generator)
            texts = {contract.title: contract.text for contract in self._contracts}
            drawn["CUAD, model-labelled"] = judged_lessons("cuad", texts)
        return {
            name: [lesson for lesson in lessons if lesson.clause not in self.kept_out]
            for name, lessons in drawn.items()
        }

    @cached_property
    def _contracts(self) -> list[LabelledContract]:
        return set_aside(read_cuad(self.cuad), _CUAD_SET_ASIDE)[0] if self.cuad else []
