"""Read an uploaded file, and delete it."""

from pathlib import Path

from pydantic import BaseModel

from assistant.contract.limits import MAX_FILE_BYTES
from assistant.core.errors import ClausewiseError
from assistant.ui.source import Source, read_source


class Upload(BaseModel):
    """What the browser says of a file. It sends each under a random name, so that two tabs that
    open the same file don't delete each other's copy."""

    name: str
    size: int
    stored_at: Path | None = None


def read_upload(upload: Upload, folder: Path) -> Source:
    if upload.size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 10**6
        raise ClausewiseError(f"{upload.name}: it is over the limit of {limit} MB")
    path = upload.stored_at.resolve() if upload.stored_at else None
    if not (path and path.is_relative_to(folder) and path.is_file()):
        raise ClausewiseError(f"{upload.name}: it could not be uploaded")
    try:
        return read_source(path, upload.name)
    except ClausewiseError as error:
        message = str(error).replace(str(path), path.name).replace(path.name, upload.name)
        raise ClausewiseError(message) from error
    finally:
        path.unlink(missing_ok=True)
