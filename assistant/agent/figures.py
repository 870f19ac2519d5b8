"""Find figures in a model's own prose that it can't have read anywhere."""

import re
from collections.abc import Iterable

from assistant.core.quantities import find_quantities

_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)*")
_NUMBERING = re.compile(
    r"^\s*\d+[.)、]\s|(?:\b(?:sections?|clauses?|articles?) |§ ?)[\d.]+|第 ?[\d.]+ ?条",
    re.IGNORECASE | re.MULTILINE,
)


def unread_figures(prose: str, read: Iterable[str]) -> list[str]:
    """ "30 days" counts as read where the contract says "thirty days"."""
    text = "\n".join(read)
    known = {_value(found) for found in _FIGURE.findall(text)}
    known |= {quantity.value for quantity in find_quantities(text)}
    stated = _FIGURE.findall(_NUMBERING.sub(" ", prose))
    return [figure for figure in dict.fromkeys(stated) if _value(figure) not in known]


def _value(figure: str) -> float | str:
    return figure if figure.count(".") > 1 else float(figure.replace(",", ""))
