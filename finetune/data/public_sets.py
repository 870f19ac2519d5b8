"""STARD's questions and CLAUDETTE's sentences, as clauses labelled with our provisions."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

from assistant.core.errors import ClausewiseError
from assistant.core.numerals import read_number
from finetune.data.labelled_clauses import Citation, LabelledClause, falls_in_share

SET_ASIDE = 0.25
_CONTRACT_BOOK = range(463, 989)
_STARD_CODES = {
    "中华人民共和国民法典": "民法典",
    "劳动合同法": "劳动合同法",
    "著作权法": "著作权法",
    "最高人民法院关于审理民间借贷案件适用法律若干问题的规定": "民间借贷规定",
    "最高人民法院关于审理买卖合同纠纷案件适用法律问题的解释": "买卖合同解释",
    "最高人民法院关于审理商品房买卖合同纠纷案件适用法律若干问题的解释": "商品房买卖解释",
}
# The paragraph of the Consumer Rights Act's Schedule 2 that each category comes closest to.
_CLAUDETTE_PARAGRAPHS = {"a": 20, "j": 20, "ch": 11, "cr": 13, "ltd": 2, "ter": 8, "use": 10}
_DOUBTFUL_PER_CATEGORY = 50


def read_stard(
    path: Path, known: Container[tuple[str, str]]
) -> tuple[list[LabelledClause], list[LabelledClause]]:
    """Questions to train on, and set-aside ones about the Civil Code's Contract book."""
    training, tests = [], []
    for row in read_rows(path, "question", "articles"):
        cited = tuple(c for c in _stard_citations(row["articles"]) if c.key in known)
        if not cited:
            continue
        question = LabelledClause(clause=row["question"], provisions=cited)
        if not falls_in_share(question.clause, SET_ASIDE):
            training.append(question)
        elif cited[0].code == "民法典" and int(cited[0].number) in _CONTRACT_BOOK:
            tests.append(question)
    return training, tests


def read_claudette(path: Path) -> list[LabelledClause]:
    """Each clearly unfair sentence and a few doubtful ones, from documents not set aside."""
    clauses = []
    doubtful: Counter[str] = Counter()
    # Sorting by their endings mixes the documents.
    for row in sorted(
        read_rows(path, "document", "sentence", "tags"), key=lambda r: r["sentence"][::-1]
    ):
        if falls_in_share(row["document"], SET_ASIDE):
            continue
        tags = [tag for tag in row["tags"] if tag[:-1] in _CLAUDETTE_PARAGRAPHS and tag[-1] != "1"]
        tags.sort(key=lambda tag: tag[-1], reverse=True)
        if tags and tags[0].endswith("2"):
            doubtful[tags[0]] += 1
        if tags and doubtful[tags[0]] <= _DOUBTFUL_PER_CATEGORY:
            cited = tuple(
                Citation(code="CRA 2015", number="Sch 2", pinpoint=f"para {number}", conflict=True)
                for number in dict.fromkeys(_CLAUDETTE_PARAGRAPHS[tag[:-1]] for tag in tags)
            )
            clauses.append(LabelledClause(clause=row["sentence"], provisions=cited))
    return clauses


def _stard_citations(articles: list[str]) -> Iterator[Citation]:
    for article in articles:
        match = re.fullmatch("(.+)第([^第]+)条", article)
        if match and match[1] in _STARD_CODES and (number := read_number(match[2])):
            yield Citation(code=_STARD_CODES[match[1]], number=f"{number:.0f}")


def read_rows(path: Path, *keys: str) -> list[dict[str, Any]]:
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            return [{key: row[key] for key in keys} for row in map(json.loads, file)]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ClausewiseError(f"{path}: not JSON Lines with {', '.join(keys)} ({error})") from error
