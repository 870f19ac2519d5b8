"""A whole review in which chance stands in for the models, so that only our own code runs."""

import json
import random
from types import SimpleNamespace

from assistant import Settings
from assistant.conflict.detector import ConflictDetector
from assistant.conflict.inference import Inference
from assistant.contract.passages import passages
from assistant.extraction.clauses import Candidate
from assistant.extraction.parties import find_parties
from assistant.review.clause_finder import ClauseFinder
from assistant.review.models import Models
from assistant.review.pipeline import review_contract
from assistant.review.playbook import load_playbook
from assistant.review.workspace import Workspaces
from retrievers.passages import passages_of

CLAUSE_TYPES = json.loads((Settings().extractor / "card.json").read_bytes())["config"]["types"]


class _Chance:
    """Plays the extractor, the recommender and the inference model."""

    model = SimpleNamespace(types=CLAUSE_TYPES)

    def score(self, text, sentences, definitions):
        pick = random.Random(0).choice
        return {
            name: [Candidate(chance, *pick(sentences)) for chance in (0.9, 0.2) if sentences]
            for name in self.model.types
        }

    def match(self, clauses, packs, kinds):
        rules = [each for pack in packs for p in pack.provisions for each in passages_of(p)]
        pick = random.Random(0).choice
        for _ in clauses:
            yield [SimpleNamespace(passage=pick(rules), score=score) for score in (0.6, 0.1)]

    def infer(self, pairs):
        answers = [Inference(0.99, 0), Inference(0.6, 0), *[Inference(0, 0)] * 5]
        return [answers[(len(clause) + len(claim)) % len(answers)] for clause, claim in pairs]


class _Models(Models):
    extractor = recommender = inference = _Chance()
    detector = ConflictDetector(inference)


class _Finder(ClauseFinder):
    def search(self):
        sentences = [passage.sentence for passage in passages(self.contract)]

        def closest(query, limit, kind=None):
            chosen = random.Random(query).sample(sentences, min(limit, len(sentences)))
            return [(sentence, 0.5) for sentence in chosen]

        return SimpleNamespace(closest=closest)

    def _ways(self, given):
        return dict.fromkeys(_Chance.model.types)


_MODELS = _Models(Settings())
_PLAYBOOK = load_playbook("customer")


def review_by_chance(contract):
    """From the customer's side, if there is one, and under the contract's own law."""
    has_side = any("Customer" in party.aliases for party in find_parties(contract))
    finder = _Finder(contract, _MODELS, Workspaces())
    playbook = _PLAYBOOK if has_side else None
    return review_contract(contract, _MODELS, finder, playbook=playbook)
