"""`clausewise ask`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.console import progress_bar
from assistant.cli.options import AsParty, PlaybookName
from assistant.reports.plain_text import printable


def ask(
    file: Annotated[Path, typer.Argument(help="The contract.", readable=False)],
    question: Annotated[str, typer.Argument(help="A question in English or Chinese.")],
    law: Annotated[
        list[str] | None,
        typer.Option(metavar="PACK", help="Answer under this pack, not the contract's own law."),
    ] = None,
    party: AsParty = None,
    playbook: PlaybookName = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """Answer a question about a contract, quoting its words."""
    from assistant.assistant import Assistant
    from assistant.contract.reading import read_contract

    with progress_bar():
        answer = Assistant().ask(
            read_contract(file), question, law=law, party=party, playbook=playbook
        )
    if as_json:
        typer.echo(json.dumps(answer.model_dump(mode="json")))
        return
    notes = [f"Note: {notice}" for notice in answer.notices]
    for line in [*answer.text.splitlines(), "", *notes, f"Answered by: {answer.answered_by}"]:
        typer.echo(printable(line))
