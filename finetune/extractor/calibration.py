"""Fit the extractor's calibration on contracts that it was not trained on."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from assistant.extraction.calibration import FEATURES, Calibration
from assistant.extraction.scorer import Shortlisted
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import matching_clauses

_FEWEST_CLAUSES = 300
# A small value for a type's column holds its bias near zero unless it has many clauses.
_TYPE_SCALE = 0.3


def fit_calibration(
    contracts: Sequence[LabelledContract], shortlists: Sequence[Mapping[str, Shortlisted]]
) -> Calibration | None:
    """None where there are too few labelled clauses to fit one."""
    rows = [
        row
        for contract, found in zip(contracts, shortlists, strict=True)
        for row in _judged(contract, found)
    ]
    if not _FEWEST_CLAUSES <= sum(right for _, _, right in rows) < len(rows):
        return None
    names, features, labels = map(np.array, zip(*rows, strict=True))
    types = np.unique(names)
    columns = np.hstack([features, _TYPE_SCALE * (names[:, None] == types)])
    fitted = LogisticRegression(solver="newton-cholesky").fit(columns, labels)
    weights, biases = np.split(fitted.coef_[0], [len(FEATURES)])
    return Calibration(
        weights=dict(zip(FEATURES, weights.round(4).tolist(), strict=True)),
        bias=round(float(fitted.intercept_[0]), 4),
        type_biases=dict(
            zip(types.tolist(), (_TYPE_SCALE * biases).round(4).tolist(), strict=True)
        ),
    )


def _judged(
    contract: LabelledContract, found: Mapping[str, Shortlisted]
) -> Iterator[tuple[str, NDArray[np.float64], bool]]:
    """A candidate that only repeats a better one's clause is neither right nor wrong."""
    for name in contract.clauses:
        matched: set[int] = set()
        for candidate, row in zip(*found.get(name, ((), ())), strict=True):
            hits = matching_clauses(contract, name, contract.text[candidate.start : candidate.end])
            if not hits or not matched.issuperset(hits):
                yield name, row, bool(hits)
            matched.update(hits)
