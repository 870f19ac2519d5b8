"""`clausewise chat`."""

import os
import signal
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.console import progress_bar
from assistant.cli.options import PlaybookName


def chat(
    file: Annotated[Path | None, typer.Argument(help="A contract to open.", readable=False)] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Listen on this port, not 7860 or else a free one."),
    ] = None,
    playbook: PlaybookName = None,
    host: Annotated[
        str,
        typer.Option(help="Listen on this address. Any but loopback needs a password."),
    ] = "127.0.0.1",
    certificate: Annotated[
        Path | None,
        typer.Option(metavar="PEM", help="Serve HTTPS, with this certificate and its private key."),
    ] = None,
) -> None:
    """Open a page in your browser to review a contract and ask about it."""
    from assistant.assistant import Assistant
    from assistant.review.playbook import load_playbook
    from assistant.ui.address import Address, is_loopback
    from assistant.ui.source import read_source

    assistant = Assistant()
    address = Address(host, port, assistant.settings.password, certificate)
    if playbook is not None:
        load_playbook(playbook)
    with progress_bar():
        source = read_source(file) if file else None

    # At each event Gradio asks for matplotlib's backend. Unnamed, that is found by loading pyplot,
    # a window system and every font on the machine.
    os.environ["MPLBACKEND"] = "agg"
    # Gradio takes seconds to import, and a bad file should not have to wait for it.
    from assistant.ui.server import serving

    # Closing the terminal must remove the upload folder, just as Ctrl+C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)

    with suppress(KeyboardInterrupt), serving(assistant, address, source, playbook) as running:
        typer.echo(f"Clausewise is at {running.url}\nPress Ctrl+C to stop.")
        if not (certificate or is_loopback(host)):
            typer.echo("Without --certificate, contracts cross the network unencrypted.", err=True)
        if sys.stdout.isatty():
            webbrowser.open(running.url)
        while True:
            time.sleep(3600)
