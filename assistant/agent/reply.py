"""An answer before it is checked: prose, with its quotes and citations kept apart from it."""

from pydantic import BaseModel

from assistant.agent.abilities import Abilities
from assistant.agent.answer import Answer
from assistant.agent.quoting import in_pieces, overlap
from assistant.agent.wording import Wording
from assistant.contract.contract import Contract, Quote
from assistant.core.errors import ClausewiseError
from retrievers.provisions import Provision


class Citation(BaseModel):
    provision: Provision
    pinpoint: str = ""


Part = str | Quote | Citation


class Reply(BaseModel):
    parts: list[Part] = []
    notices: list[str] = []

    def paragraph(self, *parts: Part) -> None:
        self.parts += ["\n\n", *parts] if self.parts else parts

    def line(self, *parts: Part) -> None:
        self.parts += ["\n", *parts] if self.parts else parts

    def has_quoted(self, quote: Quote) -> bool:
        quotes = (part for part in self.parts if isinstance(part, Quote))
        return any(shown.start <= quote.start and quote.end <= shown.end for shown in quotes)

    def touches(self, quote: Quote) -> bool:
        return any(overlap(part, quote) for part in self.parts if isinstance(part, Quote))

    def text(self, say: Wording) -> str:
        return "".join(_written(part, say) for part in self.parts).strip()


def checked_answer(
    question: str, reply: Reply, contract: Contract, library: Abilities, say: Wording
) -> Answer:
    """The last step of every answer: each quote is the contract's, each citation the library's."""
    checked = Reply(notices=list(reply.notices))
    for part in reply.parts:
        if isinstance(part, Quote) and contract.text[part.start : part.end] != part.text:
            checked.parts.append(say("quote_removed"))
            checked.notices.append(say("quote_not_found"))
        elif isinstance(part, Quote):
            pieces = in_pieces(contract, part.start, part.end)
            checked.parts += [each for piece in pieces for each in (" ", piece)][1:]
        elif isinstance(part, Citation) and not _is_in(library, part.provision):
            checked.parts.append(say("citation_removed"))
            checked.notices.append(say("citation_not_found", citation=part.provision.citation))
        else:
            checked.parts.append(part)
    cited = [part.provision for part in checked.parts if isinstance(part, Citation)]
    return Answer(
        question=question,
        text=checked.text(say),
        quotes=list(dict.fromkeys(part for part in checked.parts if isinstance(part, Quote))),
        provisions=list({provision.citation: provision for provision in cited}.values()),
        notices=checked.notices,
    )


def _is_in(library: Abilities, provision: Provision) -> bool:
    try:
        library.provision(provision.code, provision.number)
    except ClausewiseError:
        return False
    return True


def _written(part: Part, say: Wording) -> str:
    if isinstance(part, Citation):
        return part.provision.citation + part.pinpoint
    return say.quoted(part) if isinstance(part, Quote) else part
