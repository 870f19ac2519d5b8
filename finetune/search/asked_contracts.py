"""Short contracts of our own, each sentence with the questions that it answers.

"# Title" opens a contract. Each line after it reads "topic | heading | sentence | question | ...",
and its first question suits any clause on that topic. "- question | ..." lists what the contract
leaves unsaid.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

_FOLDER = Path(__file__).with_name("short_contracts")


@dataclass(frozen=True)
class AskedClause:
    topic: str
    heading: str
    words: str
    questions: list[str]


@dataclass(frozen=True)
class AskedContract:
    clauses: list[AskedClause] = field(default_factory=list)
    unanswered: list[str] = field(default_factory=list)


def asked_contracts() -> Iterator[AskedContract]:
    for path in sorted(_FOLDER.glob("*.txt")):
        for block in f"\n{path.read_text(encoding='utf-8')}".split("\n# ")[1:]:
            contract = AskedContract()
            for line in block.splitlines()[1:]:
                cells = [cell.strip() for cell in line.removeprefix("- ").split("|")]
                if line.startswith("- "):
                    contract.unanswered.extend(cells)
                else:
                    topic, heading, words, *questions = cells
                    contract.clauses.append(AskedClause(topic, heading, words, questions))
            yield contract
