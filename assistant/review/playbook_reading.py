"""One sentence read against one statement, and what the three models' scores come to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from assistant.conflict.inference import Inference
from assistant.conflict.statements import Stance as Label
from assistant.contract.contract import Sentence
from assistant.review.playbook_names import Names

# Chosen on eight contracts, by reading the results. Each pair is for supported and for unsure.
_SEARCHS_SAY = 0.4
_ENOUGH_IF_WANTED = 0.78, 0.62
_ENOUGH_IF_BARRED = 0.92, 0.8
_ENOUGH_TO_DENY = 1.14
_EXTRACTORS_DOUBT = 0.15
_OFF_THE_SUBJECT, _ON_THE_SUBJECT, _PLAINLY_ON_IT = 0.25, 0.5, 0.7
_FIRMEST_FIRST: tuple[Label, ...] = ("supported", "unsure", "contradicted", "not_mentioned")


@dataclass(frozen=True)
class Reading:
    sentence: Sentence
    template: str
    """The statement as the playbook has it, with a limit's figure filled in."""
    clause: str
    statement: str
    """These two are as the models read them."""
    closeness: float
    """How likely the search finds it that the sentence is on the statement's subject."""
    of_type: float
    """How sure the extractor is that the sentence is of one of the rule's types."""
    label: Label = "not_mentioned"
    strength: float = 0
    is_by_llm: bool = False
    lacks_figure: bool = False
    """It is on a limit's subject, and the figure is redacted, blank or left to another paper."""

    @property
    def relevance(self) -> float:
        return self.closeness + self.of_type / 2

    @property
    def is_on_subject(self) -> bool:
        """By the search's account, and by that of the detector or the extractor."""
        if self.label in ("supported", "unsure"):
            return self.closeness >= _OFF_THE_SUBJECT
        return min(self.closeness, self.of_type) >= _PLAINLY_ON_IT


def judged(
    reading: Reading, inference: Inference, names: Names, is_wanted: bool, has_types: bool
) -> Reading:
    """The detector says yes or no to much that is merely nearby, so the search has a say too."""
    if has_types and max(reading.closeness, reading.of_type) < _OFF_THE_SUBJECT:
        return reading
    weight = _SEARCHS_SAY * min(reading.relevance, 1)
    if has_types and not is_wanted and not reading.of_type and reading.closeness < _ON_THE_SUBJECT:
        weight -= _EXTRACTORS_DOUBT
    support, denial = inference.entailed + weight, inference.contradicted + weight
    firm, possible = _ENOUGH_IF_WANTED if is_wanted else _ENOUGH_IF_BARRED
    if not is_wanted and max(reading.closeness, reading.of_type) < _ON_THE_SUBJECT:
        possible = firm
    label: Label = "not_mentioned"
    if inference.entailed > inference.contradicted:
        if support >= possible and names.could_say(reading.clause, reading.statement):
            label = "supported" if support >= firm else "unsure"
    elif denial >= _ENOUGH_TO_DENY and names.could_deny(reading.clause, reading.statement):
        label = "contradicted"
    return replace(reading, label=label, strength=max(inference) + reading.relevance)


def firmest_first(readings: Iterable[Reading]) -> list[Reading]:
    return sorted(readings, key=lambda r: (_FIRMEST_FIRST.index(r.label), -r.strength))
