"""Measure finding clauses from an example, and from a description of a type never taught."""

from collections.abc import Sequence

from assistant.assistant import Assistant
from assistant.extraction.clauses import LIKELY, Clause
from assistant.extraction.user_types import ClauseType
from finetune.data.scores import percent
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.metrics import cuad_scores
from finetune.search.contract_discovery import Episode, soft_f1
from finetune.search.evaluation import Scores, is_found
from finetune.search.trials import Labelled, Trial

_CANDIDATES = 20

Result = tuple[Trial, Sequence[Clause]]


def measure_examples(assistant: Assistant, trials: Sequence[Trial]) -> Scores:
    return score([(t, assistant.find_similar(t.contract, t.query, _CANDIDATES)) for t in trials])


def measure_types(assistant: Assistant, labelled: Labelled, types: Sequence[ClauseType]) -> Scores:
    results = [
        (
            Trial(contract, kind.description, clauses.get(kind.name, []), kind.name),
            assistant.extract_clauses(contract, [kind], 0.0),
        )
        for contract, clauses in labelled
        for kind in types
    ]
    said = [(trial, [c.quote for c in found if c.confidence >= LIKELY]) for trial, found in results]
    return score(results) | {
        "present_found": percent(is_found(t, quotes) for t, quotes in said if t.answers),
        "absent_not_found": percent(not quotes for t, quotes in said if not t.answers),
    }


def measure_episodes(assistant: Assistant, episodes: Sequence[Episode]) -> Scores:
    results = []
    for episode in episodes:
        name = episode.clause_type.replace("_", " ")
        found = assistant.extract_clauses(
            episode.contract, [ClauseType(name, name, episode.examples)], 0.0
        )
        results.append((Trial(episode.contract, name, episode.answers, name), found))
    return score(results, substrings_count=True)


def score(results: Sequence[Result], substrings_count: bool = False) -> Scores:
    """Soft-F1 takes the best clause, and any other above the default confidence."""
    golds, predictions = [], []
    for trial, found in results:
        text = trial.contract.text
        golds.append(LabelledContract("", text, {trial.label: list(trial.answers)}))
        answers = [text[start:end] for start, end in trial.answers] if substrings_count else []
        # Contract Discovery marks long passages, so any part of one counts as all of it.
        words = [next((a for a in answers if c.quote.text in a), c.quote.text) for c in found]
        chances = [clause.confidence for clause in found]
        predictions.append({trial.label: list(zip(words, chances, strict=True))})
    present = [(trial, found) for trial, found in results if trial.answers]
    given = [
        [(c.quote.start, c.quote.end) for c in found if c is found[0] or c.confidence >= LIKELY]
        for _, found in present
    ]
    return {
        "queries": len(results),
        "aupr": cuad_scores(golds, predictions)["aupr"],
        "soft_f1": soft_f1(zip((trial.answers for trial, _ in present), given, strict=True)),
        "top_3": percent(is_found(t, [c.quote for c in found]) for t, found in present),
    }
