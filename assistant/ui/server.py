"""Serve the page, with none of Gradio's defaults that could leak a contract."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import gradio as gr
import uvicorn
from fastapi import FastAPI

from assistant.assistant import Assistant
from assistant.contract.limits import MAX_FILE_BYTES
from assistant.core.errors import ClausewiseError
from assistant.ui.address import Address
from assistant.ui.guards import guarded
from assistant.ui.page import Page
from assistant.ui.source import Source
from assistant.ui.theme import ICON, page_head, page_theme


@dataclass(frozen=True)
class RunningPage:
    url: str
    private: Path
    """Where uploads and reports lie for the moment that they are on disk."""
    page: Page


@contextmanager
def serving(
    assistant: Assistant,
    address: Address,
    source: Source | None = None,
    own_playbook: str | Path | None = None,
) -> Iterator[RunningPage]:
    """Serve until the block ends. With a `source`, the URL is one that opens it."""
    with address.listen() as listener, _private_folder() as private:
        page = Page(assistant, private, own_playbook, is_local=not address.password)
        with _running(_application(page), address, listener):
            query = page.query_that_opens(source) if source else ""
            yield RunningPage(address.url(listener) + query, private, page)


def _application(page: Page) -> FastAPI:
    # Mounted, since launch() is what opens share tunnels and takes its host from the environment.
    app: FastAPI = gr.mount_gradio_app(
        FastAPI(openapi_url=None, routes=page.tabs.routes()),
        page.blocks,
        path="/",
        root_path="",
        run_history=False,
        enable_monitoring=False,
        mcp_server=False,
        ssr_mode=False,
        pwa=False,
        show_error=False,
        footer_links=[],
        max_file_size=MAX_FILE_BYTES,
        favicon_path=str(ICON),
        theme=page_theme(),
        head=page_head(),
    )
    return app


@contextmanager
def _private_folder() -> Iterator[Path]:
    """Gradio's own folder is shared with every user of the machine, and outlives the program."""
    before = os.environ.get("GRADIO_TEMP_DIR")
    with TemporaryDirectory(prefix="clausewise-") as name:
        folder = Path(name).resolve()
        os.environ["GRADIO_TEMP_DIR"] = str(folder)
        try:
            yield folder
        finally:
            del os.environ["GRADIO_TEMP_DIR"]
            if before is not None:
                os.environ["GRADIO_TEMP_DIR"] = before


@contextmanager
def _running(app: FastAPI, address: Address, listener: socket.socket) -> Iterator[None]:
    config = uvicorn.Config(
        guarded(app, address.password),
        ssl_certfile=address.certificate,
        ws="websockets-sansio",
        # A busy or sleeping laptop may be slow to answer, and its review should outlast that.
        ws_ping_timeout=600,
        log_level="error",
        access_log=False,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        while not server.started:
            thread.join(0.05)
            if not thread.is_alive():
                raise ClausewiseError("the page's server did not start")
        yield
    finally:
        # An open tab never hangs up, and cutting it off is no error.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
        server.should_exit = True
        thread.join(10)
