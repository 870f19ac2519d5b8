"""Cut an answer's plain text into lines, and those into prose and quotes, for the page to draw."""

import re
from collections import defaultdict
from dataclasses import dataclass

from assistant.agent.answer import Answer
from assistant.contract.characters import one_line
from assistant.contract.contract import Quote

# The place that follows a quote in the text; the page draws a button there instead.
_PLACE = re.compile(r" \[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]")


@dataclass(frozen=True)
class Piece:
    words: str
    quote: Quote | None = None


def answer_lines(answer: Answer) -> list[list[Piece]]:
    """A blank line is an empty list."""
    by_words: dict[str, list[Quote]] = defaultdict(list)
    for quote in answer.quotes:
        by_words[f"“{one_line(quote.text)}”"].append(quote)
    quoted = re.compile("|".join(map(re.escape, sorted(by_words, key=len, reverse=True))) or "$^")
    lines = []
    for line in answer.text.split("\n"):
        pieces, position = [], 0
        while line and (found := quoted.search(line, position)):
            # The same words may be quoted from two places, or twice from one.
            places = by_words[found[0]]
            quote = places.pop(0) if len(places) > 1 else places[0]
            pieces += [Piece(line[position : found.start()]), Piece(found[0], quote)]
            place = _PLACE.match(line, found.end()) if quote.section or quote.page else None
            position = (place or found).end()
        lines.append([each for each in (*pieces, Piece(line[position:])) if each.words.strip()])
    return lines
