"""A playbook: one side's rules for a contract, as a lawyer writes them in YAML."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from assistant.contract.characters import one_line
from assistant.contract.document import UnreadableFileError
from assistant.contract.formats.text import decode
from assistant.core.errors import ClausewiseError
from assistant.core.quantities import find_quantities
from assistant.review.results import Severity
from retrievers.provisions import ContractKind, Limit

Stance = Literal["customer", "vendor", "discloser", "recipient"]
STANCES: tuple[Stance, ...] = get_args(Stance)
PLACEHOLDER = re.compile(r"<(\w+)>")

MAX_BYTES = 300_000
MAX_RULES = 200

_BUILT_IN = Path(__file__).parents[1] / "playbooks"
_PARTIES = ("us", "them", *STANCES)


def _with_known_parties(text: str) -> str:
    text = PLACEHOLDER.sub(lambda found: found[0].lower(), text)
    for name in PLACEHOLDER.findall(text):
        if name not in _PARTIES:
            raise ValueError(f"<{name}> is not a party; use <{'>, <'.join(_PARTIES)}>")
    return text


def _tidy(text: str) -> str:
    words = one_line(text)
    # YAML takes only straight quotation marks as its own.
    if re.fullmatch("“[^“”]*”", words):
        words = words[1:-1]
    if not words:
        raise ValueError("it is empty")
    return words


def _limit(written: Any) -> Any:
    """A lawyer's "at_most: 60 days", as the figure and unit that the law's limits have."""
    if not isinstance(written, dict):
        return written
    bounds = [key for key in ("at_most", "at_least") if key in written]
    if len(bounds) != 1 or set(written) != {"statement", *bounds}:
        raise ValueError("it needs a statement and one of at_most and at_least, and nothing else")
    statement, bound = _tidy(str(written["statement"])), str(written[bounds[0]])
    if statement.count("<number>") != 1 or "{}" in statement:
        raise ValueError("its statement needs <number> once, where the figure goes")
    quantities = list(find_quantities(bound))
    if len(quantities) != 1:
        raise ValueError(f"{bound!r} is not a period, a percentage, a multiple or a sum of money")
    value, unit, times = quantities[0].value, quantities[0].unit, quantities[0].times_a_year
    if unit == "weeks":
        value, unit = 7 * value, "days"
    elif times:
        value, unit = times * value, "percent a year"
    statement = _with_known_parties(statement.replace("<number>", "{}"))
    return {"statement": statement, "unit": unit, bounds[0]: value}


def _listed(written: Any) -> Any:
    return [written] if isinstance(written, str) else written


Text = Annotated[str, AfterValidator(_tidy)]
Wording = Annotated[Text, AfterValidator(_with_known_parties)]
Statements = Annotated[tuple[Wording, ...], BeforeValidator(_listed), Field(max_length=10)]


class PlaybookRule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: Text
    title: Text
    severity: Severity
    reason: Wording
    must: Statements = ()
    """The contract has to say one of these."""
    must_not: Statements = ()
    """It may say none of these."""
    limit: Annotated[Limit | None, BeforeValidator(_limit)] = None
    unless: Statements = ()
    """A clause that also says one of these does not break the rule."""
    clauses: Annotated[tuple[Text, ...], BeforeValidator(_listed)] = ()
    """The extractor's types whose clauses are read, besides those that a search finds."""
    only_for: Annotated[tuple[ContractKind, ...], BeforeValidator(_listed)] = ()
    side: Stance | None = None
    comment: Wording | None = None
    preferred: Wording | None = None
    placement: Literal["add", "replace"] = "add"
    fallback: Wording | None = None

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if sum(map(bool, (self.must, self.must_not, self.limit))) != 1:
            raise ValueError("a rule needs exactly one of must, must_not and limit")
        if self.must and self.unless:
            raise ValueError("unless goes with must_not or limit; list alternatives under must")
        return self

    @property
    def statements(self) -> tuple[str, ...]:
        return self.must or self.must_not or ((self.limit.statement,) if self.limit else ())

    @property
    def parties(self) -> set[str]:
        """The placeholders that it uses."""
        texts = [*self.statements, *self.unless, self.reason]
        texts += filter(None, (self.comment, self.preferred, self.fallback))
        return set(PLACEHOLDER.findall(" ".join(texts)))


class Playbook(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal["1"]
    name: Text
    side: Stance | None = None
    language: Literal["en", "zh"] = "en"
    """Its wording is offered only for a contract in this language."""
    rules: Annotated[tuple[PlaybookRule, ...], Field(min_length=1, max_length=MAX_RULES)]


def built_in_playbooks() -> list[str]:
    return sorted(path.stem for path in _BUILT_IN.glob("*.yaml"))


def load_playbook(name_or_path: str | Path) -> Playbook:
    """A built-in playbook, or the user's own file."""
    name = str(name_or_path).lower()
    is_built_in = isinstance(name_or_path, str) and name in built_in_playbooks()
    path = _BUILT_IN / f"{name}.yaml" if is_built_in else Path(name_or_path).expanduser()
    try:
        if not path.is_file():
            raise ClausewiseError(
                f"no playbook named {str(name_or_path)!r}, and no such file; "
                f"built in: {', '.join(built_in_playbooks())}"
            )
        if path.stat().st_size > MAX_BYTES:
            raise ClausewiseError(f"{path}: a playbook may be {MAX_BYTES:,} bytes at most")
        return _parse(decode(path.read_bytes()))
    except _Mistake as mistake:
        raise ClausewiseError(f"{path}, line {mistake.line + 1}: {mistake}") from None
    except (OSError, UnreadableFileError) as error:
        raise ClausewiseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


class _Mistake(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def _parse(text: str) -> Playbook:
    root = _nodes(text)
    try:
        # The base loader leaves every value as text, so a title of "No" is not taken for false.
        playbook = Playbook.model_validate(yaml.BaseLoader("").construct_document(root))
    except ValidationError as errors:
        # A misspelt key also leaves one missing, and a newer format explains all the rest.
        error = min(
            errors.errors(), key=lambda e: (e["loc"] != ("format",), e["type"] != "extra_forbidden")
        )
        raise _Mistake(_line(root, error["loc"]), _explain(error)) from None
    ids = [rule.id for rule in playbook.rules]
    for position, name in enumerate(ids):
        if name in ids[:position]:
            raise _Mistake(
                _line(root, ("rules", position, "id")), f"two rules have the id {name!r}"
            )
    return playbook


def _nodes(text: str) -> yaml.Node:
    try:
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > 5:
                what = "nested too deeply" if depth > 5 else "an alias (*); write the words out"
                raise _Mistake(event.start_mark.line if event.start_mark else 0, f"this is {what}")
        root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        # An unclosed quotation or bracket is noticed far from where it opened.
        is_unclosed = re.search("quoted|flow|simple key", error.context or "")
        mark = error.context_mark if is_unclosed else error.problem_mark
        hint = "check the indentation, and put text that holds a colon in quotation marks"
        raise _Mistake(mark.line if mark else 0, f"{error.problem}; {hint}") from None
    except yaml.reader.ReaderError as error:
        raise _Mistake(
            text.count("\n", 0, error.position), "there is a control character"
        ) from None
    if not isinstance(root, yaml.MappingNode):
        raise _Mistake(0, "a playbook starts with format, name and rules")
    for mistake in _bad_keys(root):
        raise mistake
    return root


def _bad_keys(node: yaml.Node) -> Iterator[_Mistake]:
    """YAML would let the later of two keys win in silence."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _bad_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                yield _Mistake(key.start_mark.line, "put this text in quotation marks")
            elif key.value in seen:
                yield _Mistake(key.start_mark.line, f"{key.value} is given twice")
            seen.add(str(key.value))
            yield from _bad_keys(value)


def _line(node: yaml.Node, path: tuple[int | str, ...]) -> int:
    line = node.start_mark.line
    for step in path:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == step:
                    node, line = value, key.start_mark.line
    return line


def _explain(error: Any) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")
    if error["type"] == "extra_forbidden":
        known = (PlaybookRule if len(error["loc"]) > 1 else Playbook).model_fields
        close = get_close_matches(key.lower(), known, n=1)
        return f"{key!r} is not a key here" + (f"; did you mean {close[0]!r}?" if close else "")
    if error["type"] == "missing":
        return f"{key} is missing" + ("; start with 'format: 1'" if key == "format" else "")
    if key == "format":
        return f"this version of Clausewise reads format 1, not {error['input']}"
    message = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    message = {
        "string_type": "it should be text; put text that holds a colon in quotation marks",
        "tuple_type": "it should be a list",
        "model_type": "it should be a set of keys and values",
    }.get(error["type"], message)
    return f"{key}: {message}"
