"""Find the checkpoint that a training run can resume from."""

import json
from contextlib import suppress
from pathlib import Path


def last_whole_checkpoint(run: Path) -> str | None:
    """A kill or a full disk can cut the newest short. The Trainer writes its state last, and only
    then deletes the checkpoint before."""
    folders = run.glob("checkpoint-[0-9]*")
    for folder in sorted(folders, key=lambda f: int(f.name.rpartition("-")[2]), reverse=True):
        with suppress(OSError, ValueError):
            json.loads((folder / "trainer_state.json").read_bytes())
            return str(folder)
    return None
