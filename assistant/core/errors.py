"""The one error that callers need to catch."""


class ClausewiseError(Exception):
    """Something that the user can put right. The message is one line, written for them."""


class SetupError(ClausewiseError):
    """A model or the law library can't be used, which is no contract's fault."""
