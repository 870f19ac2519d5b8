"""A clause and a rule for the judge, and the answers that a server may give."""

import json

from assistant.conflict.verdict import Pair, Verdict
from retrievers.passages import passages_of
from retrievers.provisions import Provision, Rule
from tests.scripted_server import says

CLAUSE = "For two years after leaving, the Employee shall not work for any competitor."
UNSURE = Verdict(label="unsure", confidence=0.5, reason="Perhaps.", rule=None, decided_by="nli")


def pair(clause=CLAUSE, force="mandatory", limit=None):
    rule = Rule(force=force, breaches=("The employee may not work for a competitor.",), limit=limit)
    provision = Provision(
        pack="p", code="Act", number="7", digest="A restraint on work is void.", rules=(rule,)
    )
    return Pair(clause, passages_of(provision)[0])


def answer(verdict="contradicts", words="shall not work for any competitor", **others):
    form = {"words": words, "reason": "It restrains work.", "verdict": verdict, "certainty": "high"}
    return says(json.dumps(form | others))
