"""The side, playbook and law that a contract can be reviewed by, and those that were chosen."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from assistant.assistant import Assistant
from assistant.contract.contract import Contract
from assistant.core.errors import ClausewiseError
from assistant.extraction.parties import find_parties
from assistant.extraction.party import Party
from assistant.review.playbook import built_in_playbooks

_LAW_NAMES = {
    "cisg": "CISG",
    "cn": "China (mainland)",
    "eu-gdpr": "EU GDPR",
    "uk": "United Kingdom",
    "us-ca": "California",
    "us-ucc": "US UCC",
}


def law_name(pack: str) -> str:
    return _LAW_NAMES.get(pack, pack)


@dataclass(frozen=True)
class Choices:
    law: tuple[str, ...] = ()
    party: str | None = None
    playbook: str | Path | None = None


@dataclass(frozen=True)
class Offer:
    parties: list[Party]
    playbooks: list[str]
    packs: list[str]
    own_playbook: str | Path | None = None
    """Followed once a side is taken, unless another is chosen."""

    @property
    def default_playbook(self) -> str:
        return Path(self.own_playbook).stem if self.own_playbook else "Automatic"

    def chosen(self, form: Mapping[str, str]) -> Choices:
        """Only what was offered: a browser must not name a file on the server as its playbook."""
        labels = [party.label for party in self.parties]
        offered = {"party": labels, "playbook": self.playbooks, "law": self.packs}
        for name, options in offered.items():
            if form.get(name) and form[name] not in options:
                raise ClausewiseError(f"that {name} is not one of those offered")
        party, playbook, law = (form.get(name) or None for name in offered)
        own = self.own_playbook if party else None
        return Choices((law,) if law else (), party, playbook or own)


def offer_for(assistant: Assistant, contract: Contract, own_playbook: str | Path | None) -> Offer:
    return Offer(find_parties(contract), built_in_playbooks(), assistant.law_packs(), own_playbook)
