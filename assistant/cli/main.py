"""The `clausewise` command."""

from typing import Annotated

import typer

from assistant.cli.ask import ask
from assistant.cli.chat import chat
from assistant.cli.console import run
from assistant.cli.law import law_app
from assistant.cli.llm import llm_app
from assistant.cli.review import review

# A traceback's local variables would print the contract.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(review)
app.command()(chat)
app.command()(ask)
app.add_typer(law_app, name="law")
app.add_typer(llm_app, name="llm")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"clausewise {version('clausewise')}")
        raise typer.Exit


@app.callback()
def _describe(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Review contracts on your own machine."""


def main() -> None:
    run(app)
