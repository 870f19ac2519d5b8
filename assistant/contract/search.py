"""Find the sentences of a contract that are closest to a question or an example."""

from typing import TYPE_CHECKING

from assistant.contract.contract import Contract, Sentence
from assistant.contract.wording import headed, tidy
from assistant.core.progress import report

if TYPE_CHECKING:
    from retrievers.encoder import Encoder

UNRELATED = 0.3
"""A sentence that scores less than this is about something else."""


class ContractSearch:
    def __init__(self, contract: Contract, encoder: "Encoder") -> None:
        from retrievers.text_search import TextSearch

        self._sentences = [s for s in contract.sentences if s.is_operative] or contract.sentences
        self._search = TextSearch([headed(contract, s) for s in self._sentences], encoder, report)

    def closest(self, query: str, limit: int) -> list[tuple[Sentence, float]]:
        """The best first, each with its cosine to the query."""
        ranked = self._search.rank(tidy(query), limit)
        return [(self._sentences[index], cosine) for index, cosine in ranked]
