"""The packs that a contract is judged under, each with its reason, and the law that is left out."""

from dataclasses import dataclass, field

from pydantic import BaseModel


class AppliedLaw(BaseModel):
    pack: str
    reason: str
    mandatory_only: bool = False
    """True for law that applies despite the chosen one: its default rules then don't."""


@dataclass
class LawChoice:
    applied: list[AppliedLaw] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    """Codes within those packs that may not apply after all, each with the reason."""

    def apply(self, pack: str, reason: str, mandatory_only: bool = False) -> None:
        if all(law.pack != pack for law in self.applied):
            self.applied.append(AppliedLaw(pack=pack, reason=reason, mandatory_only=mandatory_only))

    def lacks(self, reason: str) -> None:
        self.notices.append(
            f"No library for this law: {reason}, and its terms were not checked against that law."
        )
