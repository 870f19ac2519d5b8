"""What the server holds for each browser tab, which is let go when the tab closes."""

from collections.abc import Callable
from dataclasses import dataclass
from secrets import token_urlsafe
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from assistant.ui.downloads import Download
from assistant.ui.jobs import Job
from assistant.ui.matter import Matter
from assistant.ui.source import Source


@dataclass
class Tab:
    session: str | None = None
    """Gradio's name for it."""
    opening: Job[Source] | None = None
    matter: Matter | None = None
    download: Download | None = None

    def hold(self, matter: Matter | None) -> None:
        if self.matter:
            self.matter.close()
        self.matter, self.download = matter, None


class Tabs:
    """A tab lives as long as its WebSocket.

    Gradio's own heartbeat would take one of the six connections that a browser allows to a host,
    so that a sixth tab would hang them all.
    """

    def __init__(self, on_close: Callable[[Tab], None]) -> None:
        self.by_key: dict[str, Tab] = {}
        self._on_close = on_close

    def routes(self) -> list[BaseRoute]:
        return [WebSocketRoute("/tab", self._attend), Route("/download/{key}", self._download)]

    async def _attend(self, socket: WebSocket) -> None:
        await socket.accept()
        key = token_urlsafe()
        tab = self.by_key[key] = Tab()
        try:
            await socket.send_text(key)
            await socket.receive()  # The page says nothing, so this is its going.
        finally:
            del self.by_key[key]
            opening, tab.opening = tab.opening, None
            if opening:
                opening.stop()
            tab.hold(None)
            self._on_close(tab)

    async def _download(self, request: Request) -> Response:
        for tab in self.by_key.values():
            if (download := tab.download) and download.key == request.path_params["key"]:
                name = quote(download.name, safe="", errors="replace")
                headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
                return Response(download.content, 200, headers, "application/octet-stream")
        return PlainTextResponse("This report is no longer held.", 404)
