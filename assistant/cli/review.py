"""`clausewise review`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.options import AsParty, PlaybookName

FAILED = 1
FINDINGS = 3
"""2 is taken: it is what a mistake in the command line gives."""


class Threshold(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


def review(
    names: Annotated[
        list[str], typer.Argument(metavar="FILE|FOLDER...", help="Contracts, or folders of them.")
    ],
    party: AsParty = None,
    playbook: PlaybookName = None,
    law: Annotated[
        list[str] | None,
        typer.Option(metavar="PACK", help="Check under this pack, not the contract's own law."),
    ] = None,
    kind: Annotated[
        list[str] | None,
        typer.Option("--kind", metavar="KIND", help="Treat it as this kind of contract."),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="REPORT",
            readable=False,
            help="Write .docx, .html, .xlsx, .md or .json; for several contracts, .xlsx or .json.",
        ),
    ] = None,
    redline: Annotated[
        bool, typer.Option("--redline", help="Put the playbook's wording in as tracked changes.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each review as a line of JSON.")
    ] = False,
    fail_on: Annotated[
        Threshold | None,
        typer.Option(case_sensitive=False, help="Exit with 3 on a finding this severe or worse."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=64, metavar="N", help="Review in N processes.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Review on this Dask cluster.")
    ] = None,
) -> None:
    """Show a contract's key terms and clauses, and where it goes against the law or a playbook.

    Exit codes: 0 reviewed; 1 an error, or a file failed; 2 a wrong option; 3 see --fail-on.
    """
    # A script's unset variable. As a Path it would be the current folder, and all that is below it.
    if "" in names:
        raise typer.BadParameter("a file's name is empty")
    files = [Path(name) for name in names]
    is_one = len(files) == 1 and not os.path.isdir(files[0])  # noqa: PTH112
    if redline and not (report and is_one):
        raise typer.BadParameter("--redline needs one contract, and -o REPORT.docx")
    if workers and scheduler:
        raise typer.BadParameter("give --workers or --scheduler, not both")

    from assistant.cli.reviewing import Tally, review_many, review_one
    from assistant.portfolio.reviewer import Reviewer
    from assistant.portfolio.run import Run

    reviewer = Reviewer(tuple(law or ()), tuple(kind or ()), party, playbook)
    reviewer.check()
    tally = Tally()
    if is_one:
        review_one(files[0], reviewer, tally, report, redline, as_json)
    else:
        review_many(files, Run(reviewer.portable(), workers, scheduler), tally, report, as_json)
    if tally.failed:
        raise typer.Exit(FAILED)
    if fail_on and tally.reaches(fail_on):
        raise typer.Exit(FINDINGS)
