"""Options that more than one command takes."""

from typing import Annotated

import typer

AsParty = Annotated[
    str | None,
    typer.Option("--as", metavar="PARTY", help="Take this party's side: a name or a role."),
]
PlaybookName = Annotated[
    str | None,
    typer.Option(
        "--playbook", metavar="NAME|FILE", help="customer, vendor, nda or a YAML file of your own."
    ),
]
