"""Review a portfolio into one report."""

import json
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import BinaryIO

from assistant.core.errors import ClausewiseError
from assistant.core.output_files import check_writable, replacing
from assistant.portfolio.listing import Entry, Listing
from assistant.portfolio.outcome import Failure, Outcome
from assistant.portfolio.resume import FinishedReviews, finished_reviews, resume_file
from assistant.portfolio.run import Run
from assistant.review.results import Review


def review_into(
    report: Path, run: Run, listing: Listing
) -> Generator[tuple[Entry, Outcome], None, None]:
    """Yields each outcome, and then writes the report."""
    if report.suffix.lower() not in (".xlsx", ".json"):
        raise ClausewiseError(f"{report}: a report on several contracts must end in .xlsx or .json")
    check_writable(report, [entry.path for entry in listing.contracts])
    failures: dict[str, str] = {}
    with finished_reviews(resume_file(report)) as finished:
        for entry, outcome in run.outcomes(listing.contracts, finished):
            if isinstance(outcome, Failure):
                failures[entry.name] = outcome.cause
            yield entry, outcome
        write = _write_grid if report.suffix.lower() == ".xlsx" else _write_json
        with replacing(report) as stream:
            write(stream, listing, finished, failures)
    # Where some failed, the next run need try only those.
    if len(failures) in (0, len(listing.contracts)):
        resume_file(report).unlink(missing_ok=True)


def as_json(name: str, outcome: Outcome) -> str:
    if isinstance(outcome, Failure):
        return json.dumps({"contract": name, "error": f"{name}: {outcome.cause}"})
    return json.dumps(outcome.model_dump(mode="json"))


def _write_grid(
    stream: BinaryIO, listing: Listing, finished: FinishedReviews, failures: dict[str, str]
) -> None:
    from assistant.reports.excel.grid import write_grid

    def reviews() -> Iterator[Review]:
        return (finished.get(e.name) for e in listing.contracts if e.name not in failures)

    passed_over = [(entry.name, entry.problem or "") for entry in listing.passed_over]
    write_grid(stream, reviews, failures.items(), passed_over)


def _write_json(
    stream: BinaryIO, listing: Listing, finished: FinishedReviews, failures: dict[str, str]
) -> None:
    for position, name in enumerate(entry.name for entry in listing.contracts):
        outcome = Failure(failures[name]) if name in failures else finished.get(name)
        stream.write(f"{',' if position else '['}\n{as_json(name, outcome)}".encode())
    stream.write(b"\n]\n")
