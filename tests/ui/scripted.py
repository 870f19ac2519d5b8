"""An assistant with no models: it returns real result objects, made from set phrases."""

import re
from datetime import date
from threading import Event

from assistant.agent.answer import Answer, Step
from assistant.conflict.verdict import Verdict
from assistant.core.errors import ClausewiseError
from assistant.core.progress import report
from assistant.core.settings import Settings
from assistant.extraction.clauses import Clause, Influence
from assistant.extraction.parties import find_parties
from assistant.review.governing_law import AppliedLaw
from assistant.review.results import AppliedPlaybook, Finding, Review, RuleOutcome
from retrievers.provisions import Provision, Rule

PROVISION = Provision(
    pack="us-ca",
    code="Cal. Bus. & Prof. Code",
    number="16600",
    title="Restraints on a trade or profession",
    digest="A term that stops someone from working in a lawful trade is void to that extent.",
    as_of=date(2024, 1, 1),
    source_url="https://law.example/16600",
)
_CLAUSES = [
    ("Parties", "Larkspur Tidal Instruments, Inc.", None),
    ("Effective Date", "March 2, 2026", "2026-03-02"),
    ("Renewal Term", "It then renews automatically for successive one (1) year terms", "1 year"),
    ("Governing Law", "governed by the laws of the State of California.", "California"),
    ("Non-Compete", "For eighteen (18) months after the employment ends", None),
    ("Termination For Convenience", "Either party may terminate this Agreement at any time", None),
]
_BREACHES = [
    ("work for, advise or own any part of a Competing Business", "conflict", "high"),
    ("乙方离职后五年内不得从事同类业务", "conflict", "high"),
    ("Any vacation that is unused when employment ends is forfeited", "unsure", "low"),
]


class ScriptedAssistant:
    def __init__(self):
        self.settings = Settings()
        self.may_finish = Event()
        self.may_finish.set()
        self.abandoned = Event()
        self.asked = []
        self.indexed = Event()

    def work(self, description):
        """Like the real one, it can be stopped only where it reports progress."""
        try:
            report(description, 3, 10)
            while not self.may_finish.wait(0.05):
                report(description, 3, 10)
        except BaseException:
            self.abandoned.set()
            raise

    def prepare_search(self, contract):
        self.indexed.set()

    def law_packs(self):
        return ["cn", "uk", "us-ca"]

    def review(self, contract, law=None, party=None, playbook=None):
        self.work("Checking clauses against the law")
        if law == ("cn",):
            raise ClausewiseError("the cn pack is damaged")
        pack, reason = (law[0], "you named it") if law else ("us-ca", "section 6.3 chooses it")
        review = Review(
            parties=find_parties(contract),
            contract=contract.name,
            kinds=["employment"],
            law=[AppliedLaw(pack=pack, reason=reason)],
            clauses=[
                Clause(type=name, confidence=0.9, quote=quote, value=value)
                for name, words, value in _CLAUSES
                if (quote := find(contract, words))
            ],
            not_found=["Audit Rights", "Insurance"],
            findings=[
                finding(quote, label, severity)
                for words, label, severity in _BREACHES
                if pack == "us-ca" and (quote := find(contract, words))
            ],
            notices=["Case law was not checked."],
        )
        if courier := find(contract, "tracked courier"):
            why = Influence(kind="definition", name="Affiliate", weight=1, quote=courier)
            marks = {"possible": True, "found_by": "description", "why": [why]}
            quote = find(contract, "Either party")
            review.possible = [Clause(type="Insurance", confidence=0.2, quote=quote, **marks)]
        if party:
            take_side(review, contract, party, playbook or "customer")
        return review

    def ask(self, contract, question, history=(), *, law, party, playbook, on_draft):
        """Quotes the words in the question's square brackets."""
        self.asked.append((question, [answer.question for answer in history], law, party))
        if question == "crash":
            raise RuntimeError("internal detail")
        wanted = re.findall(r"\[(.+?)\]", question, re.DOTALL)
        quotes = [quote for words in wanted if (quote := find(contract, words))]
        passages = [f"“{' '.join(quote.text.split())}” [{quote.section}]" for quote in quotes]
        answer = Answer(
            question=question,
            text="\n\n".join([f"On {question}", *passages]),
            quotes=quotes,
            provisions=[PROVISION] if quotes else [],
            steps=[Step(tool="search_contract", description="Searching the contract")],
        )
        on_draft(answer.model_copy(update={"text": "On the way"}))
        self.work("Writing")
        return answer


def take_side(review, contract, party, playbook):
    review.party = next(each for each in review.parties if each.label == party)
    quote = find(contract, "thirty (30) days")
    rules = [
        RuleOutcome(rule="a", title="Short notice", severity="high", outcome="broken", quote=quote),
        RuleOutcome(rule="b", title="Service levels", severity="low", outcome="missing"),
        RuleOutcome(rule="c", title="Price rises", severity="low", outcome="met"),
    ]
    review.playbook = AppliedPlaybook(name=str(playbook), reason="it fits", outcomes=rules)
    wording = {"explanation": "Our reason.", "suggestion": "Our words.", "fallback": "Our floor."}
    review.findings += [Finding(kind="playbook", **dict(rule), **wording) for rule in rules[:2]]


def find(contract, words):
    found = re.search(r"\s+".join(map(re.escape, words.split())), contract.text)
    return found and contract.quote(*found.span())


def finding(quote, label="conflict", severity="high", provision=PROVISION):
    reason = "The clause bars the employee from working for a competitor."
    rule = Rule(force="mandatory")
    return Finding(
        severity=severity,
        title=provision.title,
        explanation=f"{reason} Digest of the law: {provision.digest}",
        quote=quote,
        provision=provision,
        verdict=Verdict(label=label, confidence=0.93, reason=reason, rule=rule, decided_by="nli"),
    )
