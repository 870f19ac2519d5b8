"""Fit the detector's chances to clauses that it was not trained on."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.linear_model import LogisticRegression

from assistant.conflict.breaches import BreachDetector, Calibration, Signs
from assistant.conflict.detector import WHEN_ASKED, ConflictDetector
from assistant.conflict.detector_folder import load_detector
from assistant.conflict.inference import InferenceModel
from assistant.core.model_folder import read_card, write_card
from assistant.core.settings import settings_from_environment
from finetune.detector.cited_pairs import CitedPair
from finetune.detector.metrics import Trial, measure
from finetune.detector.recipe import Architecture
from finetune.trainer import training_device

_FEWEST_OF_EACH_LABEL = 15

UNFITTED = Calibration(breach=0.7, contradiction=0.3, agreement=0, bias=0.5)


def score_folder(folder: Path, set_aside: Sequence[CitedPair]) -> dict[str, float]:
    """Write a new detector's calibration on its card, with its scores on first provisions."""
    card, first = read_card(folder, "detector"), [c for c in set_aside if c.is_first]
    is_adapter = card.config["architecture"] == Architecture.NLI
    named = None if is_adapter else settings_from_environment().detector_model
    detector = load_detector(folder, named, training_device())
    if is_adapter:
        calibration = calibrate(detector.model, first)
        card.config |= calibration.model_dump()
        detector = ConflictDetector(detector.model, BreachDetector(detector.model, calibration))
    if first:
        verdicts = detector.judge_all([c.pair for c in first], WHEN_ASKED)
        trials = [Trial(c.conflict, v, c.group) for c, v in zip(first, verdicts, strict=True)]
        card.scores = {f"set_aside_{name}": score for name, score in measure(trials).items()}
    write_card(folder, card)
    return card.scores


def calibrate(model: InferenceModel, cited: Sequence[CitedPair]) -> Calibration:
    # A number past a limit is a conflict that no breach statement need describe.
    worded = [c for c in cited if not (c.pair.passage.rule and c.pair.passage.rule.limit)]
    signs = BreachDetector(model).signs([c.pair for c in worded])
    rows = [(sign, c.conflict) for sign, c in zip(signs, worded, strict=True) if sign]
    labels = [conflict for _, conflict in rows]
    if min(labels.count(True), labels.count(False)) < _FEWEST_OF_EACH_LABEL:
        return UNFITTED
    fitted = LogisticRegression().fit([sign for sign, _ in rows], labels)
    weights = dict(zip(Signs._fields, fitted.coef_[0].round(3).tolist(), strict=True))
    return Calibration(**weights, bias=round(float(fitted.intercept_[0]), 3))
