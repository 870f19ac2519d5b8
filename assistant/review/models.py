"""The models and the law library, each loaded when it is first needed."""

from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar, cast

from assistant.conflict.detector import ConflictDetector
from assistant.conflict.inference import InferenceModel
from assistant.conflict.judge import Judge
from assistant.core.errors import ClausewiseError, SetupError
from assistant.core.progress import report
from assistant.core.settings import Settings
from retrievers.library import Library

if TYPE_CHECKING:
    from assistant.core.reranker_folder import AnswerModel
    from assistant.core.search_folder import SearchModel
    from assistant.extraction.loading import Extractor
    from retrievers.recommender import Recommender

T = TypeVar("T")


class Models:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, Any] = {}
        self._lock = RLock()
        self.library = Library(settings.law_dir)

    @property
    def extractor(self) -> "Extractor":
        def load(device: str) -> "Extractor":
            from assistant.extraction.loading import load_extractor

            return load_extractor(self._settings.extractor, device)

        return self._once("clause extractor", load)

    @property
    def recommender(self) -> "Recommender":
        def load(device: str) -> "Recommender":
            from assistant.core.recommender_folder import load_recommender

            settings = self._settings
            url = str(settings.chroma_url) if settings.chroma_url else None
            return load_recommender(settings.recommender, device, settings.cache_dir, url)

        return self._once("provision recommender", load)

    @property
    def search(self) -> "SearchModel":
        def load(device: str) -> "SearchModel":
            from assistant.core.search_folder import load_search

            return load_search(self._settings.search, device, self._settings.search_model)

        return self._once("search model", load)

    @property
    def reranker(self) -> "AnswerModel | None":
        """Only a question needs it, so a review never loads it."""

        def load(device: str) -> "AnswerModel | None":
            from assistant.core.reranker_folder import load_reranker

            return load_reranker(self._settings.search, device)

        return self._once("reranker", load)

    @property
    def detector(self) -> ConflictDetector:
        def load(device: str) -> ConflictDetector:
            from assistant.conflict.detector_folder import load_detector

            return load_detector(self._settings.detector, self._settings.detector_model, device)

        return self._once("conflict detector", load)

    @property
    def inference(self) -> InferenceModel:
        return self.detector.model

    def new_judge(self) -> Judge:
        """One for each review or question, since it remembers that the server has failed."""
        return Judge(self._settings)

    def _once(self, name: str, load: Callable[[str], T]) -> T:
        with self._lock:
            if name not in self._loaded:
                report(f"Loading the {name}")
                from assistant.core.devices import choose_device

                try:
                    self._loaded[name] = load(choose_device(self._settings.device))
                except ClausewiseError as error:
                    raise SetupError(str(error)) from error
            return cast(T, self._loaded[name])
