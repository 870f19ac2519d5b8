"""Find a base model: in a folder, in the Hugging Face cache, or by downloading it once."""

import errno
import hashlib
import json
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Any

from assistant.core.errors import ClausewiseError
from assistant.core.progress import report

_CONFIGURATION = ["*.json", "*.txt", "*.model", "?_Dense/model.safetensors"]
_WEIGHTS = "model.safetensors"
_DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EPERM, errno.ENOTDIR}


def base_model_folder(name: str) -> Path:
    """A cached model is used without any request, so that nobody learns when a review is run."""
    if Path(name).is_dir():
        return Path(name)
    from huggingface_hub import constants, errors

    try:
        return _cached(name) or _download(name)
    except errors.RemoteEntryNotFoundError as error:
        raise ClausewiseError(f"{name}: this model has no weights in safetensors format") from error
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        raise ClausewiseError(f"{name}: there is no such folder or public model") from error
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _DISK_FAULTS:
            raise ClausewiseError(
                f"{constants.HF_HUB_CACHE}: can't keep the model {name} here ({error.strerror}); "
                "set HF_HOME to another folder"
            ) from error
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise ClausewiseError(
            f"{name}: can't download this model ({cause}). It is fetched only once; "
            "check the connection and try again"
        ) from error


def _cached(name: str) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(name, "config.json")
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    # The weights come last, so where they are, the rest is.
    return folder if all((folder / file).exists() for file in _weight_files(folder)) else None


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    folder = Path(
        snapshot_download(
            name,
            allow_patterns=_CONFIGURATION,
            ignore_patterns=["onnx/*", "openvino/*"],
            tqdm_class=_reporting_bar(f"Downloading the tokenizer of {name}"),
        )
    )
    _remove_abandoned_downloads(folder.parents[1])
    bar = _reporting_bar(f"Downloading {name} (first use only)")
    # In this thread: Ctrl+C would wait for snapshot_download's threads to fetch all of it.
    for file in _weight_files(folder):
        hf_hub_download(name, file, revision=folder.name, tqdm_class=bar)
    return folder


def _weight_files(folder: Path) -> list[str]:
    index = folder / f"{_WEIGHTS}.index.json"
    if not index.exists():
        return [_WEIGHTS]
    return sorted(set(json.loads(index.read_bytes())["weight_map"].values()))


def _remove_abandoned_downloads(repository: Path) -> None:
    """A killed download leaves up to half a gigabyte, which the hub neither resumes nor deletes."""
    from filelock import FileLock

    locks = repository.parent / ".locks" / repository.name
    for part in repository.glob("blobs/*.incomplete"):
        with suppress(OSError), FileLock(locks / f"{part.name.partition('.')[0]}.lock", timeout=0):
            part.unlink()


def checksum(folder: Path) -> str:
    """Of the weights in a folder."""
    digest = hashlib.sha256()
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def _reporting_bar(description: str) -> Any:
    """A tqdm class that draws nothing, and passes the bytes written on to our own listener."""
    from tqdm import tqdm

    # Files are fetched in other threads, which don't inherit the listener.
    context = copy_context()

    class Bar(tqdm):  # type: ignore[type-arg]
        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.unit == "B" and self.total and self.n:
                context.copy().run(report, description, int(self.n), int(self.total))

        def close(self) -> None:
            self.disable = True

    return Bar
