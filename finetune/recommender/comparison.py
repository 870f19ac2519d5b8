"""`clausewise-finetune evaluate recommender`: the recommender beside its baselines."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from assistant.cli.console import progress_bar
from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from finetune.recommender.command import Law, Stard

if TYPE_CHECKING:
    from retrievers.ranking import Ranking, Weights

_COLUMNS = ("R@1", "R@3", "R@5", "any@1", "any@3", "any@5", "top-3 EM", "none")


def evaluate(
    data: Annotated[
        list[Path] | None, typer.Argument(help="Labelled clauses, each file scored separately.")
    ] = None,
    law: Law = None,
    stard: Stard = None,
    statute_text: Annotated[
        bool,
        typer.Option("--statute-text", help="Match installed text alone, as for law that you add."),
    ] = False,
    untrained: Annotated[bool, typer.Option(help="Also score the encoder before training.")] = True,
) -> None:
    """Score the recommender that CLAUSEWISE_RECOMMENDER names, or else the shipped one."""
    from assistant.core.recommender_folder import load_untrained
    from assistant.review.models import Models
    from finetune.data.clause_files import read_clause_files
    from finetune.data.public_sets import read_stard
    from finetune.recommender.evaluation import measure, run_trials
    from finetune.recommender.law import CitedLaw
    from retrievers.ranking import Ranking

    if not data and not stard:
        raise ClausewiseError("name a file of labelled clauses, or --stard")
    settings = settings_from_environment()
    models = Models(settings)
    cited = CitedLaw(models.library, read_clause_files(data or []), law or ())
    sets = {
        path.name: [cited.complete(clause) for clause in read_clause_files([path]).clauses]
        for path in data or []
    }
    if stard:
        sets["STARD, set aside"] = read_stard(stard, cited.provisions)[1]
    if statute_text:
        cited.forget_digests()

    table = Table("Clauses", "Method", *_COLUMNS)
    with progress_bar():
        trained = models.recommender
        unaided = trained.with_examples(())
        if statute_text:
            trained = unaided
        ranking = trained.ranking
        methods = [
            ("BM25", unaided, Ranking(cosine=0, attention=0, keywords=1)),
            ("Without examples", unaided, ranking.model_copy(update={"least_relevant": 0})),
            ("Without BM25", trained, _ablated(ranking, lambda _: {"keywords": 0})),
            ("Without attention", trained, _ablated(ranking, _pooled)),
            ("Recommender", trained, ranking),
        ]
        if untrained:
            base = load_untrained(settings.recommender, trained.encoder.device, settings.cache_dir)
            methods.insert(1, ("Untrained encoder", base, base.ranking))
        for name, clauses in sets.items():
            trials = {r: run_trials(r, clauses, cited) for r in {r for _, r, _ in methods}}
            count = sum(bool(clause.provisions) for clause in clauses)
            for method, recommender, weights in methods:
                scores = measure(trials[recommender], weights)
                cells = [str(scores.get(column, "")) for column in _COLUMNS]
                table.add_row(Text(f"{name} ({count})"), method, *cells)
            table.add_section()
    Console().print(table)


def _ablated(ranking: "Ranking", change: Callable[["Weights"], dict[str, float]]) -> "Ranking":
    """Its scores are no longer chances, so it never answers that none is relevant."""
    never_none = {"least_relevant": 0.0}
    voted = ranking.with_examples
    voted = voted and voted.model_copy(update=change(voted) | never_none)
    return ranking.model_copy(update={**change(ranking), **never_none, "with_examples": voted})


def _pooled(weights: "Weights") -> dict[str, float]:
    return {"cosine": weights.cosine + weights.attention, "attention": 0}
