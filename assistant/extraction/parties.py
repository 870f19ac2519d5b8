"""Who a contract is between: each party's name, and what the contract calls it."""

from pydantic import BaseModel


class Party(BaseModel, frozen=True):
    name: str | None = None
    """ "Acme, Inc."; None where the contract leaves it blank."""
    aliases: tuple[str, ...] = ()
    """What the contract calls it, the commonest first: "Customer", "Acme", "乙方", "you"."""

    @property
    def label(self) -> str:
        """ "Acme, Inc. (Customer)"."""
        if self.name and self.aliases and self.aliases[0] != self.name:
            return f"{self.name} ({self.aliases[0]})"
        return self.name or self.aliases[0]
