"""Keep the page to those who may use it, and Gradio to the few routes that the page uses."""

import re

from pydantic import SecretStr
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.ui.address import is_loopback
from assistant.ui.password import PasswordGate

# Gradio's other routes fetch a URL (file=, proxy=), serve uploads back, or write a session to
# disk (deep_link). Naming those that are allowed also shuts out what a later version adds.
_FILES = re.compile(r"/(theme\.css|favicon\.ico|(assets|static|svelte)/.+)")
_ROUTES = re.compile(
    r"/(|config|tab|download/[\w-]+)"
    r"|/gradio_api/(info|app_id|upload|upload_progress|queue/join|queue/data)"
)
_HEADERS = {
    # Gradio can't start without inline scripts and eval. It is escaping that keeps markup inert.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guarded(app: ASGIApp, password: SecretStr | None) -> ASGIApp:
    inner = PasswordGate(app, password) if password else app

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if not _FILES.fullmatch(scope["path"]):
                    headers["Cache-Control"] = "no-store"
            await send(message)

        allowed = scope["type"] == "lifespan" or _is_from_the_page(scope, bool(password))
        respond = inner if allowed else PlainTextResponse("Forbidden", status_code=403)
        await respond(scope, receive, send_with_headers)

    return guard


def _is_from_the_page(scope: Scope, has_password: bool) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    # Any site can reach loopback by pointing its own name at it, but it can't bring the cookie.
    if not (has_password or is_loopback(re.sub(r":\d+$", "", host).strip("[]"))):
        return False
    is_same_origin = headers.get("origin") in (None, f"http://{host}", f"https://{host}")
    return is_same_origin and any(routes.fullmatch(scope["path"]) for routes in (_FILES, _ROUTES))
