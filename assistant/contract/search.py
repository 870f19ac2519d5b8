"""Find the sentences of a contract that answer a question, or are like an example."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from assistant.contract.contract import Contract, Sentence
from assistant.contract.passages import passages
from assistant.contract.wording import tidy
from assistant.core.progress import report

if TYPE_CHECKING:
    from assistant.core.reranker_folder import AnswerModel
    from assistant.core.search_folder import SearchModel
    from retrievers.text_search import Queries

UNRELATED = 0.02
"""A sentence that is less likely than this to answer a query is about something else."""

RERANKED = 10
"""How many of the closest sentences the reranker reads."""

LEAST_ANSWER = 0.085
"""Where none of `answers` is this likely, the contract is taken to be silent."""

_LEAST_WITHOUT_RERANKER = 0.055
_USUAL_SENTENCES = 100

QueryKind = Literal["question", "description", "example"]


class ContractSearch:
    """The contract is encoded here, once. A query then costs only its own encoding."""

    def __init__(self, contract: Contract, model: "SearchModel") -> None:
        from retrievers.text_search import TextSearch

        read = list(passages(contract))
        self.model = model
        self.sentences = [passage.sentence for passage in read]
        self.texts = {passage.sentence: passage.text for passage in read}
        self.length = min(max(len(read), 15), 250) / _USUAL_SENTENCES
        """The more sentences there are, the higher one of them scores by chance."""
        self.index = TextSearch([passage.text for passage in read], model.encoder, report)

    def closest(
        self, query: str, limit: int, kind: QueryKind = "question"
    ) -> list[tuple[Sentence, float]]:
        """The best first, each with its probability. A statement is asked as a question is."""
        return self.ranked(encode_queries([query], self.model), limit, kind)

    def answers(
        self, question: str, limit: int, model: "AnswerModel | None"
    ) -> list[tuple[Sentence, float]]:
        """As `closest`, once the reranker has read the best of them with the question."""
        closest = self.closest(question, max(limit, RERANKED))
        if not (model and closest):
            odds = LEAST_ANSWER / (_LEAST_WITHOUT_RERANKER * self.length**0.7)
            return [(s, odds * p / (odds * p + 1 - p)) for s, p in closest[:limit]]
        sentences, chances = zip(*closest, strict=True)
        texts = [self.texts[sentence] for sentence in sentences]
        reranked = model.probabilities(model.signals(question, texts, chances, self.length))
        found = zip(sentences, reranked.tolist(), strict=True)
        return sorted(found, key=lambda each: -each[1])[:limit]

    def ranked(
        self, queries: "Queries", limit: int, kind: QueryKind
    ) -> list[tuple[Sentence, float]]:
        ranked = self.index.rank(queries, getattr(self.model.calibration, kind), limit)
        return [(self.sentences[index], chance) for index, chance in ranked]


def encode_queries(texts: Sequence[str], model: "SearchModel", name: str = "") -> "Queries":
    from retrievers.text_search import Queries

    return Queries.encode([tidy(text) for text in texts], model.encoder, name)
