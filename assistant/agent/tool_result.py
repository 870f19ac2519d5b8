"""What a tool found: whole for code to use, and as JSON of bounded size for a model to read."""

import json
from collections.abc import Iterator
from functools import cache
from string import Template
from typing import Any

import yaml
from pydantic import BaseModel

from assistant.agent.quoting import with_its_list
from assistant.conflict.verdict import Verdict
from assistant.contract.characters import one_line
from assistant.contract.contract import Contract, Quote
from assistant.contract.instructions import addresses_a_machine
from assistant.core.llm import as_data, prompt
from assistant.extraction.clauses import Clause
from assistant.review.results import Finding
from retrievers.provisions import Provision

MAX_RESULT_BYTES = 5000
"""A token is three or four bytes of UTF-8, in English and in Chinese."""
_QUOTE_BYTES = 1600
_DIGEST_BYTES = 600
_LIST_BYTES = 450

Row = dict[str, object]


class ToolResult(BaseModel):
    outcome: str
    """found, not_found or not_checked; or a statement's or a verdict's label."""
    clauses: list[Clause] = []
    quotes: list[Quote] = []
    findings: list[Finding] = []
    provisions: list[Provision] = []
    verdict: Verdict | None = None
    law: list[str] = []
    """The packs that were consulted."""
    party: str | None = None
    playbook: str | None = None
    """Whose side a review took, and by which playbook."""
    choices: list[str] = []
    """What there is instead, where a section or a term was not found."""
    unchecked: list[str] = []
    """Clause types that were asked for, and are not looked for in this contract."""
    notices: list[str] = []

    def every_quote(self) -> list[Quote]:
        found = [finding.quote for finding in self.findings if finding.quote]
        return [*self.quotes, *(clause.quote for clause in self.clauses), *found]

    def every_provision(self) -> list[Provision]:
        return [*self.provisions, *(f.provision for f in self.findings if f.provision)]


@cache
def tool_wording() -> Any:
    return yaml.safe_load(prompt("tools.yaml"))


def for_model(contract: Contract, result: ToolResult, skip: int = 0) -> str:
    rows = list(_rows(contract, result))[skip:]
    head = {
        "outcome": result.outcome,
        "reason": result.verdict and _clip(result.verdict.reason, _LIST_BYTES),
        "law": result.law,
        "reviewed_for": result.party and _clip(result.party, 200),
        "playbook": result.playbook and _clip(result.playbook, 100),
        "choices": _clip("; ".join(result.choices), _LIST_BYTES),
        "not_looked_for": _clip("; ".join(result.unchecked), 200),
        "notices": _clip(" ".join(result.notices), _LIST_BYTES),
    }

    def first(count: int) -> str:
        more = Template(tool_wording()["remarks"]["more"]).substitute(
            count=len(rows) - count, skip=skip + count
        )
        body = head | {"results": rows[:count], "more": count < len(rows) and more}
        return as_data(json.dumps(_filled(body), ensure_ascii=False))

    count = min(1, len(rows))
    while count < len(rows) and len(first(count + 1).encode()) <= MAX_RESULT_BYTES:
        count += 1
    return first(count)


def _rows(contract: Contract, result: ToolResult) -> Iterator[Row]:
    for quote in result.quotes:
        yield _quote_row([quote], quote, limit=MAX_RESULT_BYTES - 2 * _LIST_BYTES + 100)
    for clause in result.clauses:
        row = {"type": clause.type, "value": clause.value, "score": round(clause.confidence, 2)}
        yield _filled(row) | _quote_row(with_its_list(contract, clause.quote), clause.quote)
    for finding in result.findings:
        yield _finding_row(contract, finding)
    for provision in result.provisions:
        yield {"code": provision.code, "number": provision.number} | _provision_row(provision)


def _finding_row(contract: Contract, finding: Finding) -> Row:
    row: Row = {"verdict": finding.label, "meaning": finding.meaning}
    if finding.quote:
        row |= _quote_row(with_its_list(contract, finding.quote), finding.quote)
    if finding.provision:
        return row | _provision_row(finding.provision)
    why = _clip(finding.explanation, _DIGEST_BYTES)
    return row | {"title": _clip(finding.title, 200), "severity": finding.severity, "why": why}


def _quote_row(quotes: list[Quote], where: Quote, limit: int = _QUOTE_BYTES) -> Row:
    remarks = tool_wording()["remarks"]
    words = " … ".join(one_line(quote.text) for quote in quotes)
    return _filled(
        {
            "quote": _clip(words, limit),
            "section": _clip(where.section or "", 100),
            "page": where.page,
            "cut": len(words.encode()) > limit and remarks["cut"],
            "warning": addresses_a_machine(words) and remarks["instruction"],
        }
    )


def _provision_row(provision: Provision) -> Row:
    kind = "digest" if provision.digest else "text"
    words = _clip(provision.digest or provision.text or "", _DIGEST_BYTES)
    return {"citation": provision.citation, kind: words}


def _clip(text: str, limit: int) -> str:
    encoded = text.encode()
    return text if len(encoded) <= limit else encoded[:limit].decode(errors="ignore") + "…"


def _filled(row: dict[str, Any]) -> Row:
    return {name: value for name, value in row.items() if value}
