"""Lessons from clauses labelled with the provisions that they keep or break."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assistant.conflict.breaches import wording_of
from assistant.conflict.limits import past_limit
from assistant.contract.wording import tidy
from assistant.core.quantities import CURRENCIES, find_quantities
from finetune.data.labelled_clauses import Citation, LabelledClause
from finetune.detector.lessons import Answer, Lesson, closest_in_wording, most_alike
from finetune.recommender.law import CitedLaw
from retrievers.keywords import KeywordIndex
from retrievers.passages import Passage, passages_of
from retrievers.provisions import Provision

_LESSER_WEIGHT = 0.5
_CHANCE_OF_A_LESSER_PROVISION = 0.55
_CHANCE_OF_AN_UNCITED_RULE = 0.7
_CHANCE_OF_AN_UNCITED_WORDING = 0.08
_CHANCE_OF_AN_EXCEPTION = 0.6
_CHANCE_OF_THE_LAWS_WORDING = 0.5
_CHANCE_OF_STATUTE_TEXT = 0.3
_NEIGHBOURS = 8
# A clause that breaks one rule often breaks the very closest ones too, cited or not.
_DOUBTFUL_NEIGHBOURS = 2
_STRAY_NUMBERS_A_LIMIT = 6


def cited_passages(provision: Provision, citation: Citation) -> list[Passage]:
    """The rule that a citation pinpoints, or else the whole provision."""
    every = passages_of(provision)
    pinpoint = citation.pinpoint.strip(" ,")
    return [p for p in every if p.rule and p.rule.pinpoint.strip(" ,") == pinpoint] or every


def law_lessons(
    clauses: Sequence[LabelledClause], law: CitedLaw, generator: random.Random
) -> Iterator[Lesson]:
    by_pack = defaultdict(list)
    for clause, pack in zip(clauses, law.packs_by_clause(clauses), strict=True):
        by_pack[pack].append(clause)
        for rank, citation in enumerate(clause.provisions):
            is_drawn = rank == 0 or generator.random() < _CHANCE_OF_A_LESSER_PROVISION
            if is_drawn and citation.conflict is not None:
                passages = cited_passages(law.provisions[citation.key], citation)
                yield from _cited(tidy(clause.clause), passages, citation.conflict, rank, generator)
    for pack, members in by_pack.items():
        passages = [p for provision in law.packs[pack].provisions for p in passages_of(provision)]
        yield from _uncited(members, passages, generator)
        yield from _stray_numbers(members, passages)


def _cited(
    clause: str, passages: list[Passage], conflict: bool, rank: int, generator: random.Random
) -> Iterator[Lesson]:
    rules = [passage.rule for passage in passages if passage.rule]
    limits = [rule.limit for rule in rules if rule.limit]
    breaches = tuple(breach for rule in rules for breach in rule.breaches)
    numbers = tuple(said for limit in limits for said in past_limit(clause, limit))
    has_sums = any(quantity.unit in CURRENCIES for quantity in find_quantities(clause))
    weight = _LESSER_WEIGHT if rank else 1.0
    if conflict and numbers:
        yield Lesson(clause, numbers + breaches, Answer.ENTAILED)
        return
    # Whether one sum is too large a share of another is for code to say.
    if conflict and has_sums and any(limit.of for limit in limits):
        return
    if conflict and breaches:
        yield Lesson(clause, breaches, Answer.ENTAILED, weight)
        exceptions = [exception for rule in rules for exception in rule.exceptions]
        if exceptions and generator.random() < _CHANCE_OF_AN_EXCEPTION:
            yield Lesson(clause, (generator.choice(exceptions),), ~Answer.ENTAILED, _LESSER_WEIGHT)
    elif not conflict:
        denied = (closest_in_wording(clause, breaches),) if rank and breaches else breaches
        for statement in denied + numbers:
            yield Lesson(clause, (statement,), ~Answer.ENTAILED)
    if (not breaches and not limits and (conflict or not rules)) or (
        rank == 0 and generator.random() < _CHANCE_OF_THE_LAWS_WORDING
    ):
        wordings = tuple(_wording(passage, generator) for passage in passages)
        if conflict:
            yield Lesson(clause, wordings, Answer.CONTRADICTED, weight)
        else:
            yield Lesson(clause, (closest_in_wording(clause, wordings),), ~Answer.CONTRADICTED)


def _wording(passage: Passage, generator: random.Random) -> str:
    """Now and then the statute's own words, since law that users add has no digest."""
    provision = passage.provision
    if (
        provision.text
        and len(provision.rules) == 1
        and generator.random() < _CHANCE_OF_STATUTE_TEXT
    ):
        whole, *more = passages_of(provision.model_copy(update={"digest": "", "title": ""}))
        if not more:
            return whole.text
    return wording_of(passage)


def _uncited(
    clauses: Sequence[LabelledClause], passages: Sequence[Passage], generator: random.Random
) -> Iterator[Lesson]:
    """Most pairs in a review are like these: the same subject, but another rule."""
    breakable = [p for p in passages if p.rule is None or p.rule.breaches]
    if not breakable:
        return
    index = KeywordIndex.build([passage.text for passage in breakable])
    for clause in clauses:
        text, cited = tidy(clause.clause), {citation.key for citation in clause.provisions}
        near = [breakable[row] for row in most_alike(text, index, _NEIGHBOURS)]
        near = [p for p in near if (p.provision.code, p.provision.number) not in cited]
        if any(citation.conflict is not False for citation in clause.provisions):
            near, weight = near[_DOUBTFUL_NEIGHBOURS:], _LESSER_WEIGHT
        else:
            near, weight = near[:_DOUBTFUL_NEIGHBOURS], 1.0
        if not near or generator.random() > _CHANCE_OF_AN_UNCITED_RULE:
            continue
        passage = generator.choice(near)
        if passage.rule and generator.random() > _CHANCE_OF_AN_UNCITED_WORDING:
            breach = closest_in_wording(text, passage.rule.breaches)
            yield Lesson(text, (breach,), ~Answer.ENTAILED, weight)
        else:
            yield Lesson(text, (_wording(passage, generator),), ~Answer.CONTRADICTED, weight)


def _stray_numbers(
    clauses: Sequence[LabelledClause], passages: Sequence[Passage]
) -> Iterator[Lesson]:
    """A lawful clause's number that is past a limit can't be the number that the limit means."""
    lawful = [
        tidy(clause.clause)
        for clause in clauses
        if all(citation.conflict is False for citation in clause.provisions)
    ]
    if not lawful:
        return
    index = KeywordIndex.build(lawful)
    for limit in (p.rule.limit for p in passages if p.rule and p.rule.limit):
        near = [lawful[row] for row in most_alike(limit.statement, index, 4 * _NEIGHBOURS)]
        strays = [(text, said) for text in near for said in past_limit(text, limit)]
        for text, said in strays[:_STRAY_NUMBERS_A_LIMIT]:
            yield Lesson(text, (said,), ~Answer.ENTAILED, _LESSER_WEIGHT)
