"""The page's layout, and what each thing that a user does changes on it."""

import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gradio as gr

from assistant.assistant import Assistant
from assistant.core.errors import ClausewiseError
from assistant.ui import views
from assistant.ui.choices import offer_for
from assistant.ui.downloads import make_download
from assistant.ui.jobs import Job
from assistant.ui.matter import Matter
from assistant.ui.source import Source, read_source
from assistant.ui.tabs import Tab, Tabs
from assistant.ui.theme import page_script
from assistant.ui.uploads import Upload, read_upload

Changes = dict[str, str]
"""The new HTML of each region that changes."""
Action = Callable[[Tab, Any], Iterator[Changes]]

EXAMPLES = {
    "en": Path(__file__).parent / "examples" / "services-agreement.md",
    "zh": Path(__file__).parent / "examples" / "lease-zh.md",
}


class Page:
    def __init__(
        self, assistant: Assistant, private: Path, own_playbook: str | Path | None, is_local: bool
    ) -> None:
        self._assistant, self._private, self._own_playbook = assistant, private, own_playbook
        self._linked: dict[str, Source] = {}
        self._regions: dict[str, gr.HTML] = {}
        self.tabs = Tabs(self._forget)
        with gr.Blocks(
            title="Clausewise",
            analytics_enabled=False,
            fill_width=True,
            # For an upload whose tab closed before it could be read.
            delete_cache=(600, 600),
        ) as self.blocks:
            self._lay_out(is_local)
            self._connect()

    def query_that_opens(self, source: Source) -> str:
        """Other users of this machine can reach the port, so the contract needs a secret."""
        key = secrets.token_urlsafe(16)
        self._linked[key] = source
        return f"?open={key}"

    def _lay_out(self, is_local: bool) -> None:
        settings = self._assistant.settings
        with gr.Row(elem_id="bar"):
            self._region("title", views.title(None))
            self._region("downloads")
            self._region("controls", views.controls(), page_script())
        self._region("status")
        with gr.Row(elem_id="desk"):
            self._region("contract", views.welcome(settings, is_local))
            with gr.Column(elem_id="side"):
                self._region("choices")
                self._region("tabs", views.tabs())
                for name in ("findings", "terms", "rules", "chat"):
                    self._region(name)
                self._region("question", views.question_box(settings))

    def _region(self, name: str, html: str = "", script: str | None = None) -> None:
        self._regions[name] = gr.HTML(
            html, elem_id=name, elem_classes="region", apply_default_css=False, js_on_load=script
        )

    def _connect(self) -> None:
        actions: dict[str, Action] = {
            "open_link": self._open_link,
            "open_upload": self._open_upload,
            "open_example": self._open_example,
            "choose": self._choose,
            "ask": self._ask,
            "stop_answering": self._stop_answering,
            "stop_reviewing": self._stop_reviewing,
            "save": self._save,
            "dismiss": self._dismiss,
        }
        for name, action in actions.items():
            getattr(self._regions["controls"], name)(
                self._handler(action),
                outputs=list(self._regions.values()),
                show_progress="hidden",
                trigger_mode="multiple",
                concurrency_limit=None,
                api_name=name,
                api_visibility="private",
            )

    def _handler(self, action: Action) -> Callable[..., Iterator[dict[gr.HTML, Any]]]:
        def handle(event: gr.EventData, request: gr.Request) -> Iterator[dict[gr.HTML, Any]]:
            status = self._regions["status"]
            if tab := self.tabs.by_key.get(event.tab):
                tab.session = request.session_hash
                try:
                    for changes in action(tab, event.detail):
                        yield {self._regions[name]: html for name, html in changes.items()}
                except ClausewiseError as error:
                    yield {status: views.status(error=str(error))}
            # Gradio sends a handler's last changes again as it ends, by when they may be stale.
            yield {status: gr.skip()}

        return handle

    def _open_link(self, tab: Tab, key: str) -> Iterator[Changes]:
        if source := self._linked.get(key):
            yield from self._open(tab, source.contract.name, lambda: source)

    def _open_upload(self, tab: Tab, file: Any) -> Iterator[Changes]:
        upload = Upload.model_validate(file)
        return self._open(tab, upload.name, lambda: read_upload(upload, self._private))

    def _open_example(self, tab: Tab, language: str) -> Iterator[Changes]:
        return self._open(tab, "the example", lambda: read_source(EXAMPLES[language]))

    def _open(self, tab: Tab, name: str, read: Callable[[], Source]) -> Iterator[Changes]:
        if tab.opening:
            tab.opening.stop()
        tab.opening = opening = Job(f"Reading {name}", lambda _: read())
        for progress in opening.watch():
            if tab.opening is opening:
                yield {"status": views.status(progress=progress)}
        if tab.opening is not opening:
            return
        if not (source := opening.result):
            raise ClausewiseError(str(opening.error))
        offer = offer_for(self._assistant, source.contract, self._own_playbook)
        tab.hold(matter := Matter(self._assistant, source, offer))
        yield {
            "status": "",
            "title": views.title(matter.contract),
            "choices": views.choices(offer),
            "chat": views.chat(matter),
        }
        yield from self._follow_review(tab, matter)

    def _choose(self, tab: Tab, form: dict[str, str]) -> Iterator[Changes]:
        matter = _matter(tab)
        matter.review_again(matter.offer.chosen(form))
        yield from self._dismiss(tab, None)
        yield from self._follow_review(tab, matter)

    def _follow_review(self, tab: Tab, matter: Matter) -> Iterator[Changes]:
        review = matter.review

        def is_wanted() -> bool:
            return tab.matter is matter and matter.review is review

        if is_wanted():
            yield views.review_regions(matter)
        for _ in review.watch():
            if is_wanted():
                yield {"findings": views.findings(review)}
        if is_wanted():
            yield views.review_regions(matter)

    def _ask(self, tab: Tab, question: str) -> Iterator[Changes]:
        matter = _matter(tab)
        answer = matter.ask(question.strip()).answer
        for _ in answer.watch():
            if tab.matter is matter:
                yield {"chat": views.chat(matter)}
        if tab.matter is matter:
            yield {"chat": views.chat(matter)}

    def _stop_answering(self, tab: Tab, _: None) -> Iterator[Changes]:
        _matter(tab).stop_answering()
        return iter(())

    def _stop_reviewing(self, tab: Tab, _: None) -> Iterator[Changes]:
        _matter(tab).review.stop()
        return iter(())

    def _save(self, tab: Tab, kind: str) -> Iterator[Changes]:
        matter = _matter(tab)
        if not (review := matter.review.result):
            raise ClausewiseError("there is no review to save yet")
        writing = Job(
            "Writing the report",
            lambda _: make_download(kind, matter.source, review, self._private),
        )
        for progress in writing.watch():
            yield {"status": views.status(progress=progress)}
        # A redline for the side that was just left must not arrive as if it were the new one's.
        if tab.matter is matter and matter.review.result is review:
            tab.download = writing.result
            yield {"status": views.status(error=writing.error, download=writing.result)}
        else:
            yield {"status": ""}

    def _dismiss(self, tab: Tab, _: None) -> Iterator[Changes]:
        tab.download = None
        yield {"status": ""}

    def _forget(self, tab: Tab) -> None:
        """Gradio keeps its own copy of all that a tab has shown."""
        self.blocks.state_holder.session_data.pop(tab.session, None)


def _matter(tab: Tab) -> Matter:
    if not tab.matter:
        raise ClausewiseError("No contract is open in this tab.")
    return tab.matter
