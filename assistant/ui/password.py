"""Let in only a browser that has given the password since the server started."""

from hmac import compare_digest
from secrets import token_hex
from urllib.parse import parse_qs

import anyio
from pydantic import SecretStr
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from assistant.ui import views

_LONGEST_FORM = 4096
_SECONDS_A_GUESS = 1.0


class PasswordGate:
    """In front of every route; Gradio's own `auth` leaves some of them open."""

    def __init__(self, app: ASGIApp, password: SecretStr) -> None:
        self._app = app
        self._password = password.get_secret_value().encode(errors="surrogateescape")
        # Cookies are shared between the ports of a host, so each server names its own.
        self._cookie, self._pass = f"clausewise-{token_hex(4)}", token_hex()
        self._guessing = anyio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._has_pass(HTTPConnection(scope)):
            await self._app(scope, receive, send)
        else:
            is_sign_in = (scope.get("method"), scope["path"]) == ("POST", "/")
            response = await self._sign_in(Request(scope, receive)) if is_sign_in else _form()
            await response(scope, receive, send)

    def _has_pass(self, connection: HTTPConnection) -> bool:
        shown = connection.cookies.get(self._cookie, "")
        return compare_digest(shown.encode(), self._pass.encode())

    async def _sign_in(self, request: Request) -> Response:
        body = b""
        async for piece in request.stream():
            if len(body := body + piece) > _LONGEST_FORM:
                return _form(was_wrong=True)
        guess = parse_qs(body.decode(errors="replace")).get("password", [""])[0]
        # One at a time, or guesses sent together would not be slowed at all.
        async with self._guessing:
            if not compare_digest(guess.encode(), self._password):
                await anyio.sleep(_SECONDS_A_GUESS)
                return _form(was_wrong=True)
        response = RedirectResponse(f"/?{request.url.query}".rstrip("?"), 303)
        is_secure = request.headers.get("origin", request.url.scheme).startswith("https")
        response.set_cookie(
            self._cookie, self._pass, secure=is_secure, httponly=True, samesite="strict"
        )
        return response


def _form(was_wrong: bool = False) -> Response:
    return HTMLResponse(views.sign_in(was_wrong), 401)
