from pathlib import Path

import pytest
from typer.testing import CliRunner

from assistant.cli.main import app
from tests.portfolio.light import LightReviewer

PLAYBOOK = """format: 1
name: ours
rules:
  - {id: a, title: Audit, severity: low, reason: We must check., must: <us> may audit <them>.}
"""


class Desk:
    """A folder of five contracts, and the command to review it."""

    def __init__(self, root):
        self.folder, self.log = root / "deals", root / "log"
        (self.folder / "sub").mkdir(parents=True)
        self.log.touch()
        (root / "ours.yaml").write_text(PLAYBOOK)
        for days, name in enumerate(["a.txt", "b.txt", "c.TXT", "d.md", "sub/a.txt"], start=30):
            (self.folder / name).write_text(f"1. Buyer shall pay in thirty ({days}) days.")

    def review(self, *words):
        return CliRunner().invoke(app, ["review", *words])

    def reviewed(self):
        return [line.split(" ", 1)[1] for line in self.log.read_text().splitlines()]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    desk = Desk(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REVIEW_LOG", str(desk.log))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.setenv("CLAUSEWISE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("assistant.portfolio.reviewer.Reviewer", LightReviewer)
    return desk
