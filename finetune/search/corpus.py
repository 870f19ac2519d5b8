"""Every source of training data in one shape: texts of labelled passages, and queries by label."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from assistant.agent.clause_types import clause_types
from assistant.contract.characters import HAN_CHARACTER
from assistant.contract.contract import Contract
from assistant.contract.parts import Span
from assistant.contract.passages import passages as read_passages
from assistant.contract.wording import tidy
from finetune.data.clause_files import OUR_CLAUSES, read_clause_files
from finetune.data.contract_nli import read_contract_nli, read_contract_nli_pairs
from finetune.extractor.cuad import LabelledContract, read_cuad, set_aside
from finetune.search.asked_contracts import asked_contracts
from finetune.search.public_sets import read_acord, read_questions
from finetune.search.recipe import CUAD_SET_ASIDE, HELD_OUT_TYPES, NDAS_SET_ASIDE
from finetune.search.topics import Topic, cued

_CUAD_QUESTIONS = Path(__file__).with_name("cuad_questions.jsonl")
_SHORTEST_PASSAGE = 25
_LONGEST_CUED = 380
"""In a longer sentence, cues meet by chance."""
_FINGERPRINT = slice(20, 100)


@dataclass
class Passage:
    words: str
    heading: str = ""
    labels: set[str] = field(default_factory=set)
    unjudged: set[str] = field(default_factory=set)
    """Labels that it is taught neither to have nor to lack."""

    @property
    def worded(self) -> str:
        """As the search reads it."""
        return self.words if self.heading in self.words else f"{self.heading}. {self.words}"


Text = list[Passage]


@dataclass
class Corpus:
    queries: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    contracts: list[Text] = field(default_factory=list)
    ndas: list[Text] = field(default_factory=list)
    english: Text = field(default_factory=list)
    """Clauses that belong to no contract."""
    chinese: Text = field(default_factory=list)
    rated: dict[str, dict[str, int]] = field(default_factory=dict)
    short: list[Text] = field(default_factory=list)
    """Our own short contracts, whose every sentence has questions of its own."""
    unanswered: list[list[str]] = field(default_factory=list)
    """For each short contract."""
    topic_of: dict[str, str] = field(default_factory=dict)
    """For the label of each of their sentences."""
    on_one_sentence: set[str] = field(default_factory=set)
    """The labels of questions that were written for one sentence of a real contract."""

    def is_wrong(self, passage: Passage, label: str) -> bool:
        """Another clause on a question's topic may answer it too, so it is no wrong answer."""
        return {label, self.topic_of.get(label)}.isdisjoint(passage.labels | passage.unjudged)


def gather_corpus(data: Path, topics: dict[str, Topic]) -> Corpus:
    corpus = Corpus()
    training, aside = set_aside(read_cuad(data / "cuad" / "train.json.gz"), CUAD_SET_ASIDE)
    _add_queries(corpus, topics)
    _add_cuad(corpus, training, topics)
    _add_contract_nli(corpus, data / "contract-nli")
    _add_acord(corpus, data / "acord" / "acord.zip", aside + read_cuad(data / "cuad/test.json.gz"))
    _add_our_clauses(corpus, topics)
    _add_short_contracts(corpus)
    return corpus


def _add_queries(corpus: Corpus, topics: dict[str, Topic]) -> None:
    for name, topic in topics.items():
        corpus.queries[name] += [name, *topic.questions]
    for name, kind in clause_types().items():
        if name not in HELD_OUT_TYPES:
            described = f"{name}. {kind.about}"
            corpus.queries[name] += [described, described, *kind.name.values(), *kind.asked]


def _add_cuad(
    corpus: Corpus, contracts: Sequence[LabelledContract], topics: dict[str, Topic]
) -> None:
    asked: dict[str, dict[str, list[Span]]] = defaultdict(dict)
    for row in read_questions(_CUAD_QUESTIONS):
        label = f"{row.contract} {row.answers}"
        asked[row.contract][label] = row.answers
        corpus.queries[label].append(row.question)
        corpus.on_one_sentence.add(label)
    for labelled in contracts:
        contract = Contract.from_text(labelled.text)
        passages = _passages(contract, labelled.clauses | asked[labelled.title])
        # A held-out clause's whole section goes, or its heading would teach the type.
        headings = {p.heading for p in passages if p.labels.intersection(HELD_OUT_TYPES)} - {""}
        corpus.contracts.append(
            [
                passage
                for passage in passages
                if passage.labels.isdisjoint(HELD_OUT_TYPES)
                and passage.heading not in headings
                and not _names_held_out_type(passage.heading)
            ]
        )
    passages = [passage for text in corpus.contracts for passage in text]
    # Lawyers' labels are better than cues, and here "rent" or "age" is rarely what it seems.
    not_by_cue = {name for labelled in contracts for name in labelled.clauses}
    not_by_cue |= {name for name, topic in topics.items() if not topic.is_commercial}
    for passage, names in zip(passages, cued([p.words for p in passages], topics), strict=True):
        if len(passage.words) <= _LONGEST_CUED:
            passage.labels |= names - not_by_cue
        passage.unjudged = names - passage.labels


def _add_contract_nli(corpus: Corpus, folder: Path) -> None:
    for nda in read_contract_nli(folder / "train_first50.json.gz")[NDAS_SET_ASIDE:]:
        corpus.ndas.append(_passages(Contract.from_text(nda.text), nda.evidence))
    for extracts in read_contract_nli_pairs(folder / "train_pairs_thirdparty.csv.gz")[
        NDAS_SET_ASIDE:
    ]:
        sentences = extracts.sentences
        corpus.ndas.append([Passage(tidy(words), "", on) for words, on in sentences.items()])
    for statement in {label for text in corpus.ndas for p in text for label in p.labels}:
        corpus.queries[statement].append(statement)


def _add_acord(corpus: Corpus, path: Path, unseen: Iterable[LabelledContract]) -> None:
    """ACORD took clauses from CUAD, some from contracts on which the search is measured."""
    forbidden = " ".join(" ".join(contract.text for contract in unseen).split())
    ratings = read_acord(path, "train")
    clauses = {clause for rated in ratings.values() for clause in rated}
    allowed = {c for c in clauses if " ".join(c.split())[_FINGERPRINT] not in forbidden}
    for query, rated in ratings.items():
        if not _names_held_out_type(query):
            corpus.rated[query] = {tidy(c): stars for c, stars in rated.items() if c in allowed}


def _add_our_clauses(corpus: Corpus, topics: dict[str, Topic]) -> None:
    passages = [
        Passage(tidy(row.clause), labels={" ".join(cited.key) for cited in row.provisions[:1]})
        for row in read_clause_files(sorted(OUR_CLAUSES.glob("*.jsonl"))).clauses
    ]
    for name, topic in topics.items():
        passages += [Passage(tidy(clause), labels={name}) for clause in topic.examples]
    for passage, names in zip(passages, cued([p.words for p in passages], topics), strict=True):
        passage.labels |= names
        (corpus.chinese if HAN_CHARACTER.search(passage.words) else corpus.english).append(passage)


def _add_short_contracts(corpus: Corpus) -> None:
    for contract in asked_contracts():
        text = []
        for clause in contract.clauses:
            passage = Passage(clause.words, clause.heading, {clause.words, clause.topic})
            corpus.topic_of[clause.words] = clause.topic
            corpus.queries[clause.words] += clause.questions
            corpus.queries[clause.topic] += clause.questions[:1]
            text.append(passage)
        corpus.short.append(text)
        corpus.unanswered.append(contract.unanswered)


def _passages(contract: Contract, labelled: Mapping[str, Sequence[Span]]) -> Text:
    spans = [(start, end, name) for name, found in labelled.items() for start, end in found]
    passages = []
    for sentence, heading, words in read_passages(contract):
        first, last = sentence.start, sentence.end
        if last - first >= _SHORTEST_PASSAGE:
            labels = {
                name
                for start, end, name in spans
                if 2 * (min(end, last) - max(start, first)) >= min(end - start, last - first)
            }
            passages.append(Passage(words, heading, labels))
    return passages


def _names_held_out_type(words: str) -> bool:
    plain = words.casefold().replace("-", " ")
    return any(name.casefold().replace("-", " ").rstrip("y") in plain for name in HELD_OUT_TYPES)
