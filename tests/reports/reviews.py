"""Reviews that are put together by hand, so that no model is needed."""

from assistant.conflict.verdict import Verdict
from assistant.extraction.clauses import Clause
from assistant.review.results import Finding, Review
from retrievers.provisions import Provision, Rule

INTERNAL = {
    "title": "SECRET-TITLE",
    "explanation": "SECRET-REASON",
    "fallback": "SECRET-FALLBACK",
}


def quote(contract, words):
    start = contract.text.index(words)
    return contract.quote(start, start + len(words))


def from_playbook(contract, words=None, suggestion=None, placement="replace", **fields):
    return Finding(
        **{
            "kind": "playbook",
            "severity": "high",
            "outcome": "broken" if words else "missing",
            "quote": quote(contract, words) if words else None,
            "comment": "Please reconsider.",
            "suggestion": suggestion,
            "placement": placement,
            **INTERNAL,
            **fields,
        }
    )


def from_law(contract, words, label="conflict"):
    rule = Rule(force="default" if label == "departs" else "mandatory", summary="Not allowed.")
    return Finding(
        severity="low" if label == "departs" else "high",
        title="A rule of law",
        explanation="It goes against the rule.",
        quote=quote(contract, words) if words else None,
        provision=Provision(pack="us-ucc", code="UCC", number="2-719", rules=(rule,)),
        verdict=Verdict(label=label, confidence=0.9, reason="", rule=rule, decided_by="nli"),
    )


def clause(contract, name, words, **fields):
    return Clause(type=name, confidence=0.9, quote=quote(contract, words), **fields)


def review_of(contract, *findings, **fields):
    return Review(contract=contract.name, kinds=["commercial"], findings=list(findings), **fields)
