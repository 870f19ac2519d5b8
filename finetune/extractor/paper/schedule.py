"""Choose an epoch's segments: all with a clause, and as many without (appendix A.1)."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.extraction.paper.segments import TokenisedContract, lead_length


@dataclass(frozen=True, eq=False)
class Task:
    """One query put to one contract."""

    source: int
    contract: TokenisedContract
    clause_type: int
    query: list[int]
    clauses: list[range]


@dataclass(frozen=True)
class Lesson:
    task: Task
    segment: int
    answer: tuple[int, int] = (0, 0)
    """The clause's first and last token in the encoder's input; token 0 where there is none."""


def epoch_batches(tasks: Sequence[Task], size: int, choose: random.Random) -> list[list[Lesson]]:
    """A task's lessons stay together, since they share a segment bucket that is costly to fill."""
    with_clause: list[tuple[int, Lesson]] = []
    without: list[tuple[int, Lesson]] = []
    for turn, task in enumerate(choose.sample(tasks, len(tasks))):
        for row, segment in enumerate(task.contract.segments(len(task.query))):
            shift = lead_length(task.query) - segment.start
            held = [c for c in task.clauses if c and c[0] in segment and c[-1] in segment]
            with_clause += [(turn, Lesson(task, row, (c[0] + shift, c[-1] + shift))) for c in held]
            if not held:
                without.append((turn, Lesson(task, row)))
    drawn = with_clause + choose.sample(without, min(len(without), len(with_clause)))
    lessons = [lesson for _, lesson in sorted(drawn, key=lambda pair: pair[0])]
    return [lessons[first : first + size] for first in range(0, len(lessons), size)]
