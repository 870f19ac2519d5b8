"""Make a contract's words safe to print."""

import re

# Escape codes could rewrite the screen, and direction marks could reorder what is on it. The rest
# can't be written as UTF-8 or XML.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would act on."""
    return _CONTROL.sub("\ufffd", " ".join(text.split()))
