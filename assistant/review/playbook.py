"""A playbook: one side's rules for a contract, as a lawyer writes them in YAML."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    model_validator,
)

from assistant.contract.characters import one_line
from assistant.contract.yaml_file import Place, read_yaml_file
from assistant.core.errors import ClausewiseError
from assistant.core.quantities import find_quantities
from assistant.review.results import Severity
from retrievers.provisions import ContractKind, Limit

Stance = Literal["customer", "vendor", "discloser", "recipient"]
STANCES: tuple[Stance, ...] = get_args(Stance)
PLACEHOLDER = re.compile(r"<(\w+)>")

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
    if_silent: Literal["met", "missing"] | None = None
    """How a limit comes out where no clause is on its subject."""
    unless: Statements = ()
    """A clause that also says one of these does not break the rule."""
    clauses: Annotated[tuple[Text, ...], BeforeValidator(_listed)] = ()
    """The extractor's types whose clauses are read, besides those that a search finds."""
    likely_if: Annotated[tuple[Text, ...], BeforeValidator(_listed)] = ()
    """Types that all but make the statement: a sure clause of one is never passed over."""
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
        if self.if_silent and not self.limit:
            raise ValueError("if_silent goes with limit")
        if self.likely_if and self.limit:
            raise ValueError("likely_if goes with must or must_not; use clauses")
        return self

    @property
    def types(self) -> tuple[str, ...]:
        return *self.clauses, *self.likely_if

    @property
    def is_required(self) -> bool:
        """Silence can't exceed a ceiling, but it gives nothing towards a floor."""
        if self.if_silent:
            return self.if_silent == "missing"
        return bool(self.must or (self.limit and self.limit.at_least is not None))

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
    # Path.expanduser raises on an unknown "~name".
    own = Path(os.path.expanduser(name_or_path))  # noqa: PTH111
    path = _BUILT_IN / f"{name}.yaml" if is_built_in else own
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on too long a name)
        raise ClausewiseError(
            f"no playbook named {str(name_or_path)!r}, and no such file; "
            f"built in: {', '.join(built_in_playbooks())}"
        )
    return read_yaml_file(path, Playbook, _repeated_ids)


def _repeated_ids(playbook: Playbook) -> Iterator[tuple[Place, str]]:
    ids = [rule.id for rule in playbook.rules]
    for position, name in enumerate(ids):
        if name in ids[:position]:
            yield ("rules", position, "id"), f"two rules have the id {name!r}"
