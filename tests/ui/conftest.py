import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

_NO_BACKGROUND_NETWORKING = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_PATIENCE_MS = 120_000


# Not for the session: while it lives, Playwright holds this thread's event loop.
@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on PATH")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_NO_BACKGROUND_NETWORKING)


@pytest.fixture
def visit(browser):
    """Open a URL in a new browser session. Whatever it then does must stay on that server."""
    pages, faults = [], []

    def open_session(url, beside=None, password=None):
        """With `beside`, it is another tab of that page's browser."""
        origin = url.partition("?")[0]
        context = beside.context if beside else browser.new_context()
        page = context.new_page()
        page.set_default_timeout(_PATIENCE_MS)
        page.on("request", lambda sent: sent.url.startswith(origin) or faults.append(sent.url))
        own_socket = origin.replace("http", "ws")
        page.on("websocket", lambda to: to.url.startswith(own_socket) or faults.append(to.url))
        page.on("response", lambda reply: reply.status == 403 and faults.append(reply.url))
        page.on(
            "console", lambda line: "Content Security" in line.text and faults.append(line.text)
        )
        page.on("pageerror", faults.append)
        pages.append(page)
        page.goto(url)
        if password:
            page.get_by_label("Password").fill(password)
            page.keyboard.press("Enter")
        page.locator("#controls input[type=file]").wait_for(state="attached")
        return page

    yield open_session
    for page in pages:
        page.context.close()
    assert faults == []
