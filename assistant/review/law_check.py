"""Check a contract against the law that was chosen for it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from assistant.conflict.detector import ConflictDetector
from assistant.conflict.inference import POSSIBLE
from assistant.conflict.judge import Judge
from assistant.conflict.sums import Sums
from assistant.conflict.verdict import Pair
from assistant.contract.contract import Contract, Sentence
from assistant.contract.glosses import Glosses
from assistant.contract.provisos import Provisos
from assistant.contract.wording import in_context, surroundings
from assistant.review.elsewhere import with_place_explained
from assistant.review.hallmarks import weighed
from assistant.review.law_choice import LawChoice
from assistant.review.law_pairs import (
    Candidate,
    find_candidates,
    within_budget,
    worked_out_candidates,
)
from assistant.review.models import Models
from assistant.review.problems import Problem, findings_of
from assistant.review.required_terms import RequiredTerms
from assistant.review.results import Finding, worst_first
from assistant.review.savings import read_down
from assistant.review.telling_words import share_in, telling_words
from retrievers.passages import Passage, passages_of
from retrievers.provisions import ContractKind

_RAISED = ("conflict", "departs", "unsure")
_PROVISO_BYTES_SENT = 3000
_ON_THE_RULE = 0.6


def check_law(
    contract: Contract,
    choice: LawChoice,
    kinds: frozenset[ContractKind],
    models: Models,
    judge: Judge,
) -> tuple[list[Finding], list[str]]:
    """The findings, worst first, and notices of what was left unchecked."""
    packs = [models.library.pack(law.pack) for law in choice.applied]
    overriding = {law.pack for law in choice.applied if law.mandatory_only}

    def applies(passage: Passage) -> bool:
        rule = passage.rule
        is_displaced = rule and rule.force == "default" and passage.provision.pack in overriding
        return rule is None or (rule.governs(kinds) and not is_displaced)

    glosses = Glosses(contract)
    candidates = find_candidates(contract, packs, kinds, models.recommender, glosses, applies)
    sums = Sums(in_context(contract, s) for s in contract.sentences if s.is_operative)
    passages = [
        p for pack in packs for each in pack.provisions for p in passages_of(each) if applies(p)
    ]
    candidates += worked_out_candidates(contract, passages, sums, candidates)
    candidates, notices = within_budget(contract, candidates)
    notices += [
        f"The {pack.name} pack is in another language than the contract. Few clauses are matched "
        "with their law across languages, so finding no conflict with it means little."
        for pack in packs
        if {pack.language, contract.language} == {"en", "zh"}
    ]
    findings = []
    if candidates:
        problems = _Reading(contract, glosses, sums, models.detector).problems(candidates, judge)
        findings = findings_of(contract, [_in_doubt(problem, choice) for problem in problems])

    # A clause that refuses a required term has its own finding.
    raised = {finding.citation for finding in findings if not finding.is_unsure}
    rules = [p for p in passages if p.rule and p.provision.cite(p.rule) not in raised]
    by_relevance = sorted(candidates, key=lambda candidate: candidate.relevance)
    matched = {c.passage.text: c.sentence for c in by_relevance if c.relevance >= _ON_THE_RULE}
    if required := RequiredTerms(contract, rules, matched):
        findings += required.missing(models.inference, judge)
    return worst_first(findings), notices


class _Reading:
    """Judges clauses with their lead-ins, their definitions and the provisos that reach them."""

    def __init__(
        self, contract: Contract, glosses: Glosses, sums: Sums, detector: ConflictDetector
    ) -> None:
        self._contract = contract
        self._glosses = glosses
        self._detector = detector
        self._model = detector.model
        self._provisos = Provisos(contract)
        # One proviso can reach every clause, and is read just once.
        self._read_provisos: dict[int, tuple[str, str]] = {}
        self._telling_words = cache(telling_words)
        self._sums = sums

    def problems(self, candidates: Sequence[Candidate], judge: Judge) -> list[Problem]:
        pairs = [self._pair(candidate) for candidate in candidates]
        glossed = list(map(self._glossed, pairs))
        verdicts = [
            weighed(verdict, candidate.has_hallmark)
            for candidate, verdict in zip(
                candidates, self._detector.judge_all(glossed), strict=True
            )
        ]
        problems = [
            Problem(candidate.sentence, pair, candidate.relevance, verdict)
            for candidate, pair, verdict in zip(candidates, pairs, verdicts, strict=True)
        ]
        for problem, pair in zip(problems, glossed, strict=True):
            if problem.verdict.label in _RAISED:
                problem.breaches = self._breaches(pair)
                saving = self._saving(problem.sentence)
                problem.verdict = read_down(problem, saving, self._model, self._telling_words)

        doubtful = [problem for problem in problems if judge.wants(problem.verdict.label)]
        settled = judge.reconsider(
            [self._for_judge(problem) for problem in doubtful], [p.verdict for p in doubtful]
        )
        for problem, verdict in zip(doubtful, settled, strict=True):
            problem.verdict = verdict
        return [problem for problem in problems if problem.verdict.label in _RAISED]

    def _pair(self, candidate: Candidate) -> Pair:
        contract, sentence = self._contract, candidate.sentence
        around = surroundings(contract, sentence)
        return Pair(in_context(contract, sentence), candidate.passage, around, self._sums)

    def _glossed(self, pair: Pair) -> Pair:
        clause = with_place_explained(self._glosses.inserted(pair.clause), pair.passage.rule)
        return replace(pair, clause=clause)

    def _breaches(self, pair: Pair) -> list[str]:
        breaches = pair.passage.rule.breaches if pair.passage.rule else ()
        inferences = self._model.infer([(pair.clause, breach) for breach in breaches])
        ranked = sorted(zip((i.entailed for i in inferences), breaches, strict=True), reverse=True)
        return [breach for chance, breach in ranked if chance >= POSSIBLE]

    def _saving(self, sentence: Sentence) -> dict[str, str]:
        """The words of each proviso, and where it is."""
        return dict(map(self._read_proviso, self._provisos.of(sentence)))

    def _read_proviso(self, proviso: Sentence) -> tuple[str, str]:
        if proviso.start not in self._read_provisos:
            section = self._contract.quote(proviso.start, proviso.end).section
            where = f"the proviso in {section}" if section else "a proviso elsewhere"
            self._read_provisos[proviso.start] = in_context(self._contract, proviso), where
        return self._read_provisos[proviso.start]

    def _for_judge(self, problem: Problem) -> Pair:
        """The clause goes as written, since the judge must quote it."""
        pair = problem.pair
        context = [
            f'"{term}": {meaning}' for term, meaning in self._glosses.of(pair.clause).items()
        ]
        room = _PROVISO_BYTES_SENT
        provisos = self._saving(problem.sentence)
        for proviso in sorted(provisos, key=lambda words: -share_in(pair.passage.text, words)):
            if proviso not in pair.surroundings and len(proviso.encode()) <= room:
                context.append(proviso)
                room -= len(proviso.encode())
        return replace(pair, surroundings="\n".join([pair.surroundings, *context]))


def _in_doubt(problem: Problem, choice: LawChoice) -> Problem:
    if doubt := choice.doubts.get(problem.pair.passage.provision.code):
        changes = {"label": "unsure", "reason": f"{problem.verdict.reason} {doubt}"}
        return replace(problem, verdict=problem.verdict.model_copy(update=changes))
    return problem
