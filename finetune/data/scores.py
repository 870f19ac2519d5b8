"""Scores in per cent, to one decimal place."""

from collections.abc import Hashable, Iterable, Sequence


def percent(outcomes: Iterable[bool]) -> float:
    """Of the outcomes that are true; 0 of none."""
    listed = list(outcomes)
    return round(100 * sum(listed) / max(len(listed), 1), 1)


def f1(answers: Sequence[tuple[Hashable, Hashable]], label: Hashable) -> float:
    """Each answer is the right label and the one that was given."""
    both = sum(right == given == label for right, given in answers)
    either = sum((right == label) + (given == label) for right, given in answers)
    return round(200 * both / max(either, 1), 1)
