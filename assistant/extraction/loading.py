"""Open an extractor's folder, whichever recipe trained it."""

from pathlib import Path

from assistant.extraction.paper.scorer import PaperScorer, holds_paper_model
from assistant.extraction.scorer import ClauseScorer

Extractor = ClauseScorer | PaperScorer


def load_extractor(folder: Path, device: str) -> Extractor:
    return (PaperScorer if holds_paper_model(folder) else ClauseScorer).load(folder, device)
