"""`clausewise-finetune evaluate recommender`: the recommender beside its baselines."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from assistant.cli.console import progress_bar
from assistant.core.errors import ClausewiseError
from assistant.core.settings import settings_from_environment
from finetune.recommender.command import Law, Stard

_COLUMNS = ("R@1", "R@3", "R@5", "top-3 EM", "none")


def evaluate(
    data: Annotated[
        list[Path] | None, typer.Argument(help="Labelled clauses, each file scored separately.")
    ] = None,
    law: Law = None,
    stard: Stard = None,
    statute_text: Annotated[
        bool, typer.Option("--statute-text", help="Match installed text in place of digests.")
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
    from retrievers.recommender import Ranking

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
        ranking = trained.ranking
        pooled = {"cosine": ranking.cosine + ranking.attention, "attention": 0, "least_relevant": 0}
        methods = [
            ("BM25", trained, Ranking(cosine=0, attention=0, keywords=1)),
            (
                "Without BM25",
                trained,
                ranking.model_copy(update={"keywords": 0, "least_relevant": 0}),
            ),
            ("Without attention", trained, ranking.model_copy(update=pooled)),
            (
                "Without popularity",
                trained,
                ranking.model_copy(update={"popularity": 0, "least_relevant": 0}),
            ),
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
