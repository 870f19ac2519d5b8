"""Review one file so that nothing in it can stop the run."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from assistant.contract.contract import Contract
from assistant.contract.reading import read_contract
from assistant.core.errors import ClausewiseError, SetupError
from assistant.review.results import Review


@dataclass(frozen=True)
class Failure:
    cause: str


Outcome = Review | Failure


def review_file(
    reviewer: Callable[[Contract], Review], path: Path, name: str, is_copy: bool = False
) -> Outcome:
    """A copy is deleted once it is read, so that a crash in the review leaves nothing behind."""
    try:
        contract = read_contract(path).model_copy(update={"name": name})
        if is_copy:
            path.unlink()
        return reviewer(contract)
    except SetupError:
        raise  # Every other contract would fail in the same way.
    except ClausewiseError as error:
        return failure(error, path, name)
    except Exception as error:
        # Its message could quote the contract at length.
        cause = str(error).partition("\n")[0][:200]
        return Failure(f"Clausewise itself failed on it ({type(error).__name__}: {cause})")


def failure(error: ClausewiseError, path: Path, name: str) -> Failure:
    return Failure(str(error).removeprefix(f"{path}: ").removeprefix(f"{name}: "))
