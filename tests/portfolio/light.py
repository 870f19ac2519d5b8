"""A reviewer that needs no model, in a module that worker processes can import."""

import os
import signal
from pathlib import Path

from assistant.extraction.clauses import Clause
from assistant.portfolio.reviewer import Reviewer
from assistant.review.drafting import check_drafting
from assistant.review.results import Review


class LightReviewer(Reviewer):
    """Notes each review in the file that REVIEW_LOG names. The first process to review the
    contract that KILL_AT names is killed."""

    def __call__(self, contract):
        log = Path(os.environ["REVIEW_LOG"])
        is_first = contract.name not in log.read_text()
        with log.open("a") as stream:
            stream.write(f"{os.getpid()} {contract.name}\n")
        if is_first and contract.name == os.environ.get("KILL_AT"):
            os.kill(os.getpid(), signal.SIGKILL)
        if is_first and contract.name == os.environ.get("INTERRUPT_AT"):
            raise KeyboardInterrupt
        if "explode" in contract.text:
            raise RuntimeError("a fault of ours")
        date = Clause(
            type="Effective Date", confidence=1, quote=contract.quote(0, 5), value="2026-03-02"
        )
        with self._playbook() as playbook:
            notices = [Path(playbook).read_text()] if playbook else []
        return Review(
            contract=contract.name,
            kinds=["commercial"],
            clauses=[date],
            not_found=["Audit Rights"],
            findings=check_drafting(contract),
            notices=notices,
        )
