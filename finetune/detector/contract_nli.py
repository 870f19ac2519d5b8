"""Lessons from ContractNLI's training pairs: real NDAs, against its 17 statements."""

import csv
import gzip
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from assistant.contract.wording import tidy
from assistant.core.errors import ClausewiseError
from finetune.detector.edits import reverse
from finetune.detector.lessons import Answer, Lesson, closest_in_wording

_ANSWERS = {"0": Answer.ENTAILED, "1": Answer.CONTRADICTED, "2": Answer.NEUTRAL}
_COLUMNS = ("concatenated_spans", "hypothesis", "label", "num_spans", "num_tokens")
_DOCUMENTS_SET_ASIDE = 30
_LONGEST_CLAUSE = 620
_EACH_STATEMENT = {Answer.ENTAILED: 36, Answer.CONTRADICTED: 60, Answer.NEUTRAL: 40}
_REVERSED_EACH_STATEMENT = 8
# These are worded as statements of fact, which a change of verb need not reverse.
_NOT_REVERSED = ("Agreement", "Confidential", "All", "Some")


def contract_nli_lessons(path: Path, generator: random.Random) -> Iterator[Lesson]:
    """About as many of each label for each statement, so that no statement gives its label away."""
    found: defaultdict[tuple[str, Answer], list[str]] = defaultdict(list)
    for document in _documents(path)[_DOCUMENTS_SET_ASIDE:]:
        rows = [row for row in document if len(row[0]) <= _LONGEST_CLAUSE]
        evidence = [clause for clause, _, answer in rows if answer != Answer.NEUTRAL]
        for clause, statement, answer in rows:
            if answer != Answer.NEUTRAL:
                found[statement, answer].append(clause)
        # A search offers the closest sentence even where the contract is silent.
        for _, statement, answer in document:
            if answer == Answer.NEUTRAL and evidence:
                found[statement, answer].append(closest_in_wording(statement, evidence))
    for (statement, answer), clauses in found.items():
        distinct = list(dict.fromkeys(clauses))
        generator.shuffle(distinct)
        for clause in distinct[: _EACH_STATEMENT[answer]]:
            yield Lesson(clause, (statement,), answer)
        if answer == Answer.ENTAILED and not statement.startswith(_NOT_REVERSED):
            for edited in list(filter(None, map(reverse, distinct)))[:_REVERSED_EACH_STATEMENT]:
                yield Lesson(edited, (statement,), ~Answer.ENTAILED)


def _documents(path: Path) -> list[list[tuple[str, str, Answer]]]:
    """The file names no documents, but each one's rows are together and give its size."""
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig", newline=""
        ) as file:
            rows = [[row[name] for name in _COLUMNS] for row in csv.DictReader(file)]
        return [
            [(tidy(row[0]), row[1], _ANSWERS[row[2]]) for row in document]
            for _, document in groupby(rows, key=lambda row: row[3:])
        ]
    except (OSError, EOFError, ValueError, KeyError, csv.Error) as error:
        raise ClausewiseError(f"{path}: not CSV with {', '.join(_COLUMNS)} ({error})") from error
