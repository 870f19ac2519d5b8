"""Turn a playbook's limit into statements about one clause, which the detector can then read."""

import re

from assistant.conflict.limits import past_limit
from assistant.core.quantities import DAYS_IN
from assistant.extraction.values.periods import NET_DAYS
from retrievers.provisions import Limit

_ENDLESS = re.compile(
    r"(?i)\b(?:perpetu(?:al|ally|ity)|indefinite(?:ly)?|forever|without limit\w* (?:in|of) time)\b"
    r"|永久|长期有效"
)


def spelt_out(clause: str) -> str:
    """Neither the models nor the reader of quantities knows "net 30"."""
    return NET_DAYS.sub(r"within \1 days of the invoice", clause)


def figures_past(limit: Limit, clause: str) -> list[str]:
    """The limit's statement, for each figure in the clause that would be past it."""
    is_endless = limit.at_most is not None and limit.unit in DAYS_IN and _ENDLESS.search(clause)
    endless = [limit.statement.replace("{}", "an unlimited time")] if is_endless else []
    return [*past_limit(clause, limit), *endless]


def every_figure(limit: Limit, clause: str) -> list[str]:
    return figures_past(limit.model_copy(update={"at_most": -1, "at_least": None}), clause)


def no_figure(limit: Limit, clause: str) -> list[str]:
    """What a clause still says when its figure is redacted, blank or left to an order form."""
    kind = "period" if limit.unit in DAYS_IN else "rate" if "percent" in limit.unit else "amount"
    vague = limit.statement.replace("{}", f"a certain {kind}")
    return [] if every_figure(limit, clause) else [vague]
