"""Stand-ins for the models."""

import re
import zlib
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import ClausewiseError, Contract, Settings
from assistant.agent.agent import Agent
from assistant.agent.clause_types import clause_types
from assistant.agent.planner.router import Router
from assistant.conflict.statements import StatementCheck
from assistant.conflict.verdict import Verdict
from assistant.extraction.clauses import Clause
from assistant.review.governing_law import AppliedLaw
from assistant.review.results import Finding, Review
from retrievers.provisions import Provision, Rule

TEXT = """EMPLOYMENT AGREEMENT

This Agreement is made between Tern Ltd (the "Company") and Ada Quill (the "Employee").

1. Definitions

1.1 "Affiliate" means an entity that controls the Company.

1.2 "Contract Year" means each period of twelve months.

2. Term

2.1 Length. This Agreement continues for two (2) years. It then renews for one (1) year.

2.2 Exit. Either party may terminate this Agreement on thirty (30) days' notice.
\f
3. Pay

3.1 Salary. The salary is $184,000 a year.

3.2 Conduct. The Employee shall not commit any unlawful act at work.

4. Restrictions

4.1 Non-Competition. After the employment ends, the Employee shall not:

(a) work for a competitor of the Company; or

(b) solicit any customer of the Company.

4.2 Law. This Agreement is governed by the laws of the State of California.
"""
RULE = Rule(pinpoint="(a)", force="mandatory")
RESTRAINT = Provision(
    pack="us-ca",
    code="Cal. Bus. & Prof. Code",
    number="16600",
    digest="A term that keeps a person out of a trade has no effect.",
    rules=(RULE,),
)
LEASE = Provision(pack="cn", code="民法典", number="705", digest="租期以二十年为限。")
CONFLICT = Verdict(label="conflict", confidence=0.9, reason="It is.", rule=RULE, decided_by="nli")
CLAUSES = [
    ("Expiration Date", "This Agreement continues for two (2) years.", "2 years", 0.9),
    ("Renewal Term", "It then renews for one (1) year.", "1 year", 0.9),
    ("Termination For Convenience", "Either party may terminate this Agreement", "30 days", 0.9),
    ("Non-Compete", "(a) work for a competitor of the Company; or", None, 0.9),
    ("No-Solicit Of Customers", "(b) solicit any customer of the Company.", None, 0.2),
]


def words_of(text):
    return re.findall(r"[\u4e00-\u9fff]|[a-z]+", text.lower())


def bag_of_words(texts):
    vectors = np.full((len(texts), 1024), 1e-6, np.float32)
    for row, text in zip(vectors, texts, strict=True):
        row[[zlib.crc32(word.encode()) % 1024 for word in words_of(text)]] = 1
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def quote_of(contract, words):
    start = contract.text.index(words)
    return contract.quote(start, start + len(words))


class FakeAbilities:
    def __init__(self):
        self.law = ["us-ca"]
        self.reviews = []

    def extract_clauses(self, contract, types, min_confidence):
        return [
            Clause(type=name, confidence=confidence, quote=quote_of(contract, words), value=value)
            for name, words, value, confidence in CLAUSES
            if name in (types or [name]) and confidence >= min_confidence and words in contract.text
        ]

    def clause_types(self, contract):
        return list(clause_types()) if contract.language == "en" else ["Force Majeure"]

    def own_types(self):
        return ()

    def find_answers(self, contract, question, limit):
        return self.find_similar(contract, question, limit)

    def find_similar(self, contract, example, limit):
        if not example.strip():
            raise ClausewiseError("the text is empty")
        wanted = {word for word in words_of(example) if len(word) > 5 or not word.isascii()}
        quotes = [contract.quote(s.start, s.end) for s in contract.sentences if s.is_operative]
        clauses = [
            Clause(type="Similar", confidence=len(shared) / len(wanted), quote=quote)
            for quote in quotes
            if (shared := wanted & set(words_of(quote.text)))
        ]
        return sorted(clauses, key=lambda clause: -clause.confidence)[:limit]

    def check_statement(self, contract, statement):
        quotes = [clause.quote for clause in self.find_similar(contract, statement, 1)]
        return StatementCheck(label="contradicted" if quotes else "not_mentioned", quotes=quotes)

    def recommend_provisions(self, clause_text, law, limit):
        return [SimpleNamespace(provision=RESTRAINT, rule=RULE)] * ("compet" in clause_text)

    def provision(self, code, number):
        for provision in (RESTRAINT, LEASE):
            if (provision.code, provision.number) == (code, number):
                return provision
        raise ClausewiseError(f"the library has no {code} {number}")

    def detect_conflict(self, clause_text, provision):
        return CONFLICT

    def review(self, contract, law, party=None, playbook=None):
        self.reviews.append(law)
        findings = [
            Finding(
                severity="high",
                title="Restraint",
                explanation="",
                quote=clause.quote,
                provision=RESTRAINT,
                verdict=CONFLICT,
            )
            for clause in self.extract_clauses(contract, ["Non-Compete"], 0)
            if self.law
        ]
        applied = [AppliedLaw(pack=pack, reason="") for pack in self.law]
        return Review(contract="c", law=applied, findings=findings, notices=["No case law."])


@pytest.fixture(scope="session")
def contract():
    return Contract.from_text(TEXT)


@pytest.fixture(scope="session")
def router():
    return Router(bag_of_words)


@pytest.fixture
def abilities():
    return FakeAbilities()


@pytest.fixture
def ask(abilities, router, contract):
    def ask(question, history=(), about=contract, law=(), **settings):
        answer = Agent(abilities, router, Settings(**settings), about, law).ask(question, history)
        assert all(about.text[q.start : q.end] == q.text for q in answer.quotes)
        assert all(len(quote.text) < 1500 for quote in answer.quotes)
        return answer

    return ask
