"""What `clausewise review` does and prints, for one contract or for many."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import typer
from rich.console import Console

from assistant.cli.console import print_error, progress_bar
from assistant.contract.reading import read_contract
from assistant.core import progress
from assistant.core.errors import ClausewiseError
from assistant.portfolio.listing import Entry, list_contracts
from assistant.portfolio.outcome import Failure, Outcome
from assistant.portfolio.report import as_json, review_into
from assistant.portfolio.resume import resume_file
from assistant.portfolio.reviewer import Reviewer
from assistant.portfolio.run import Run
from assistant.reports.files import check_report, is_word_file, write_report
from assistant.reports.plain_text import printable
from assistant.reports.terminal import render_review, render_summary
from assistant.review.results import SEVERITIES, Review


@dataclass
class Tally:
    reviewed: int = 0
    failed: int = 0
    severities: set[str] = field(default_factory=set)

    def add(self, review: Review) -> None:
        self.reviewed += 1
        self.severities.update(f.severity for f in review.findings if not f.is_unsure)

    def reaches(self, severity: str) -> bool:
        return not self.severities.isdisjoint(SEVERITIES[: SEVERITIES.index(severity) + 1])


def review_one(
    file: Path, reviewer: Reviewer, tally: Tally, report: Path | None, redline: bool, json: bool
) -> None:
    if report:
        check_report(report, file, redline=redline, is_word=is_word_file(file))
    with progress_bar():
        contract = read_contract(file)
        review = reviewer(contract)
    tally.add(review)
    if json or not report:
        _show(review, json)
    else:
        Console().print(render_summary(review))
    if report:
        for note in write_report(report, review, contract, original=file, redline=redline):
            _say(f"Note: {note}")
        if review.playbook and report.suffix.lower() == ".docx" and not is_word_file(file):
            _say("Note: This is a memo for your side: it holds your reasons and fallbacks.")
        _say(f"Wrote {report}")


def review_many(
    paths: Sequence[Path], run: Run, tally: Tally, report: Path | None, json: bool
) -> None:
    kept = resume_file(report) if report else None
    listing = list_contracts(paths, [report, kept] if report and kept else [])
    if not listing.contracts:
        raise ClausewiseError(f"there is no contract in {', '.join(map(str, paths))}")
    outcomes = review_into(report, run, listing) if report else run.outcomes(listing.contracts)
    with closing(outcomes):
        for entry, outcome in _with_progress(outcomes, len(listing.contracts)):
            if isinstance(outcome, Failure):
                tally.failed += 1
                print_error(ClausewiseError(f"{entry.path}: {outcome.cause}"))
                if json:
                    typer.echo(as_json(entry.name, outcome))
            else:
                tally.add(outcome)
                if json or not report:
                    _show(outcome, json)
    if report or listing.passed_over:
        resumed = f" ({run.resumed} in an earlier run)" if run.resumed else ""
        passed = len(listing.passed_over)
        _say(f"{tally.reviewed} reviewed{resumed}, {tally.failed} failed, {passed} passed over.")
    if report:
        _say(f"Wrote {report}")
    if kept and kept.exists():
        _say(f"Run it again to retry only what failed, or delete {kept}: it quotes the contracts.")


def _with_progress(
    outcomes: Iterator[tuple[Entry, Outcome]], total: int
) -> Iterator[tuple[Entry, Outcome]]:
    """The bar is taken down while each outcome is printed."""
    for done in range(total + 1):
        with progress_bar(f"{done} of {total} done: "):
            progress.report("Reviewing" if done < total else "Finishing")
            outcome = next(outcomes, None)
        if outcome:
            yield outcome


def _show(review: Review, json: bool) -> None:
    if json:
        typer.echo(as_json(review.contract, review))
    else:
        Console().print(render_review(review), "")


def _say(line: str) -> None:
    typer.echo(printable(line), err=True)
