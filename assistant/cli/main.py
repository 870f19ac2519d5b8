"""The `clausewise` command."""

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


@app.callback()
def _describe() -> None:
    """Review contracts on your own machine."""


def main() -> None:
    run(app)
