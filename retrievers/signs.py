"""Signs: the words by which a pack says that a sentence is about something.

A sign is one or more regular expressions joined by " & ". A sentence shows it if it matches each of
them, and none of those that start with "!".
"""

import re
from functools import cache


def shows(sentence: str, sign: str) -> bool:
    return all(bool(part.search(sentence)) == is_wanted for part, is_wanted in parts_of(sign))


@cache
def parts_of(sign: str) -> list[tuple[re.Pattern[str], bool]]:
    try:
        return [
            (re.compile(part.removeprefix("!"), re.IGNORECASE), not part.startswith("!"))
            for part in sign.split(" & ")
        ]
    except re.error as error:
        raise ValueError(f"{sign!r} is not a valid sign ({error})") from error
