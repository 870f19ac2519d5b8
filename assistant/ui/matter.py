"""One open contract, with its review and the conversation about it."""

from dataclasses import dataclass
from functools import partial

from assistant.agent.answer import Answer
from assistant.assistant import Assistant
from assistant.core.progress import report
from assistant.review.results import Review
from assistant.ui.choices import Choices, Offer
from assistant.ui.jobs import Job
from assistant.ui.source import Source


@dataclass(frozen=True)
class Turn:
    question: str
    answer: Job[Answer]


class Matter:
    def __init__(self, assistant: Assistant, source: Source, offer: Offer) -> None:
        self._assistant = assistant
        self.source, self.contract, self.offer = source, source.contract, offer
        self.turns: list[Turn] = []
        self._start_review(Choices())

    def review_again(self, choices: Choices) -> None:
        self._stop_review()
        self._start_review(choices)

    def ask(self, question: str) -> Turn:
        earlier, choices = list(self.turns), self.choices

        def answer(job: Job[Answer]) -> Answer:
            # A follow-up needs the answer before it, even if that is still being written.
            for turn in earlier:
                turn.answer.wait()
            report("Reading the question")
            return self._assistant.ask(
                self.contract,
                question,
                [turn.answer.result for turn in earlier if turn.answer.result],
                law=choices.law,
                party=choices.party,
                playbook=choices.playbook,
                on_draft=job.show,
            )

        self.turns.append(turn := Turn(question, Job("Waiting for the last answer", answer)))
        return turn

    def stop_answering(self) -> None:
        # The last first, or it would start as the one before it stopped.
        for turn in reversed(self.turns):
            turn.answer.stop()

    def close(self) -> None:
        self.stop_answering()
        self._stop_review()

    def _stop_review(self) -> None:
        self._indexing.stop()
        self.review.stop()

    def _start_review(self, choices: Choices) -> None:
        self.choices = choices
        self.review: Job[Review] = Job(
            "Reviewing the contract",
            lambda _: self._assistant.review(
                self.contract, choices.law, choices.party, choices.playbook
            ),
        )
        self._indexing: Job[None] = Job("Indexing", partial(self._index_after, self.review))

    def _index_after(self, review: Job[Review], _: Job[None]) -> None:
        """While the findings are being read, so that the first question need not wait for it."""
        review.wait()
        if review.result:
            self._assistant.prepare_search(self.contract)
