"""Show an extractor's predictions: as a table, a plot, or a file for CUAD's own scorer."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.table import Table
from rich.text import Text

from assistant.core.errors import ClausewiseError
from assistant.extraction.clauses import LIKELY
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import Predictions, cuad_curve


def scores_by_type(
    contracts: Sequence[LabelledContract], methods: Mapping[str, Sequence[Predictions]]
) -> Table:
    """Each method's AUPR, and the first one's precision and recall at the default confidence."""
    counts = Counter(name for c in contracts for name, spans in c.clauses.items() for _ in spans)
    table = Table("Type", "Clauses", *(f"{name} AUPR" for name in methods), "Precision", "Recall")
    for name, count in [*counts.most_common(), (None, counts.total())]:
        curves = [cuad_curve(contracts, p, [name] if name else None) for p in methods.values()]
        cells = [count, *(curve.scores()["aupr"] for curve in curves), *curves[0].at(LIKELY)]
        table.add_row(Text(name or "All"), *map(str, cells))
    return table


def plot_curves(
    path: Path, contracts: Sequence[LabelledContract], methods: Mapping[str, Sequence[Predictions]]
) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.5, 4), layout="constrained")
    axes = figure.add_subplot(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.01))
    for name, predictions in methods.items():
        curve = cuad_curve(contracts, predictions)
        axes.plot(curve.recall, curve.interpolated, label=f"{name} (AUPR {curve.scores()['aupr']})")
    axes.grid(alpha=0.3)
    axes.legend(loc="lower left")
    try:
        figure.savefig(path)
    except (OSError, ValueError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def write_predictions(
    path: Path, contracts: Sequence[LabelledContract], predictions: Sequence[Predictions]
) -> None:
    """Write the n-best format that CUAD's own scorer reads."""
    by_question = {
        f"{contract.title}__{name}": [{"text": text, "probability": p} for text, p in ranked]
        for contract, predicted in zip(contracts, predictions, strict=True)
        for name, ranked in predicted.items()
    }
    path.write_text(json.dumps(by_question), encoding="utf-8")
