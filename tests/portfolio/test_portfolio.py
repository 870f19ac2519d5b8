import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from assistant.conflict.judge import UNANSWERED
from assistant.portfolio.resume import finished_reviews
from assistant.portfolio.reviewer import Reviewer
from assistant.review.results import Review

NAMES = ["a.txt", "b.txt", "c.TXT", "d.md", "sub/a.txt"]
RESUME = Path("grid.xlsx.resume")


@pytest.fixture(autouse=True)
def _without_hashing_the_package(monkeypatch):
    monkeypatch.setattr("assistant.portfolio.reviewer._PACKAGES", [])


def rows(sheet):
    header, *rest = openpyxl.load_workbook("grid.xlsx")[sheet].values
    return [dict(zip(header, row, strict=True)) for row in rest]


def test_the_grid_has_a_row_for_each_contract(desk):
    assert desk.review("deals", "-o", "grid.xlsx").exit_code == 0
    first, second, *_ = grid = rows("Contracts")
    assert [row["Contract"] for row in grid] == NAMES
    assert (first["Medium"], second["Medium"]) == (0, 1)
    assert first["Findings"] == "None, but no law or playbook was checked"
    assert first["Effective Date"] == datetime(2026, 3, 2)
    assert (first["Audit Rights"], first["Governing Law"]) == ("Not found", "Not checked")
    assert [row["Contract"] for row in rows("Findings")] == NAMES[1:]
    assert not RESUME.exists()


def test_bad_files_are_listed_and_clutter_is_passed_over(desk):
    files = {"cut.pdf": "%PDF-1.7", "old.doc": "x", "odd.txt": "It shall explode."}
    for name, text in (files | dict.fromkeys(["~$a.docx", ".DS_Store", "fees.csv"], "x")).items():
        (desk.folder / name).write_text(text)
    result = desk.review("deals", "-o", "grid.xlsx")
    assert result.exit_code == 1
    assert "5 reviewed, 3 failed, 3 passed over." in result.stderr
    why = {row["File"]: row["Why it was not reviewed"] for row in rows("Failures")}
    assert set(why) == set(files)
    assert "save it as .docx" in why["old.doc"]
    assert len(rows("Passed over")) == 3
    for name in files:
        (desk.folder / name).unlink()
    assert "5 in an earlier run" in desk.review("deals", "-o", "grid.xlsx").stderr
    assert not RESUME.exists()


@pytest.fixture
def resume(desk, monkeypatch):
    """Interrupts a run at its third contract. Calling it runs again, and says what was reviewed."""
    Path("model").mkdir()
    Path("model/weights.safetensors").write_text("old")
    monkeypatch.setenv("CLAUSEWISE_EXTRACTOR", "model")
    monkeypatch.setenv("INTERRUPT_AT", "c.TXT")
    command = ["deals", "-o", "grid.xlsx", "--playbook", "ours.yaml"]
    assert desk.review(*command).exit_code == 130
    assert RESUME.stat().st_mode & 0o077 == 0
    assert not Path("grid.xlsx").exists()

    def resume(*more):
        assert desk.review(*command, *more).exit_code == 0
        assert [row["Contract"] for row in rows("Contracts")] == NAMES
        return desk.reviewed()[3:]

    return resume


def test_an_interrupted_run_resumes(resume):
    assert resume() == NAMES[2:]


def test_a_changed_contract_is_reviewed_again(resume):
    Path("deals/a.txt").write_text("1. Buyer shall pay in thirty (99) days.")
    assert resume() == ["a.txt", *NAMES[2:]]


@pytest.mark.parametrize("changed", ["ours.yaml", "model/weights.safetensors", "data/law/x.json"])
def test_a_changed_playbook_model_or_pack_starts_afresh(resume, changed):
    Path(changed).parent.mkdir(parents=True, exist_ok=True)
    with Path(changed).open("a") as stream:
        stream.write("# new\n")
    assert resume() == NAMES


def test_a_changed_option_starts_afresh(resume):
    assert resume("--as", "Buyer") == NAMES


def test_a_review_made_while_the_server_was_down_is_not_used_again(tmp_path):
    review = Review(contract="a.txt", notices=[f"{UNANSWERED} 3 of 3 checks unanswered."])
    with finished_reviews(tmp_path / RESUME) as finished:
        finished.put("a.txt", "key", review)
        assert finished.get("a.txt") == review
        assert not finished.holds("a.txt", "key")


def test_a_report_that_links_to_a_contract_is_refused(desk):
    Path("grid.xlsx").symlink_to("deals/a.txt")
    assert "under review" in str(desk.review("deals", "-o", "grid.xlsx").exception)
    assert Path("deals/a.txt").read_text().startswith("1. Buyer")


def test_a_report_that_links_to_itself_is_replaced(desk):
    Path("a.md").symlink_to("a.md")
    assert desk.review("deals/a.txt", "-o", "a.md").exit_code == 0
    assert "a.txt" in Path("a.md").read_text()


def test_a_folders_own_report_is_not_listed(desk):
    for _ in range(2):
        assert "0 passed over" in desk.review("deals", "-o", "deals/grid.xlsx").stderr


def test_a_link_that_cannot_be_followed_fails_alone(desk):
    Path("deals/link.txt").symlink_to("x" * 300)
    assert "5 reviewed, 1 failed" in desk.review("deals", "-o", "grid.xlsx").stderr


def test_a_folder_within_one_of_its_own_name_keeps_its_reviews(desk):
    Path("deals/deals").mkdir()
    for name in ("a.txt", "deals/deals/a.txt"):
        Path(name).write_text("1. Buyer shall pay in thirty (99) days.")
    desk.review("deals", "a.txt", "-o", "grid.xlsx")
    slips = {row["Contract"]: row["Medium"] for row in rows("Contracts")}
    assert (len(slips), slips["deals/a.txt"], slips["deals/deals/a.txt"]) == (7, 0, 1)


def test_two_runs_do_not_share_a_report(desk):
    with finished_reviews(RESUME):
        assert "another run" in str(desk.review("deals", "-o", "grid.xlsx").exception)


def test_a_json_report_is_the_list_of_what_json_prints(desk):
    printed = desk.review("deals", "missing.pdf", "--json", "-o", "all.json").stdout
    assert json.loads(Path("all.json").read_text()) == list(map(json.loads, printed.splitlines()))


def test_files_of_one_name_stay_apart(desk):
    desk.review("deals/a.txt", "deals/sub/a.txt", "deals/a.txt", "-o", "grid.xlsx")
    assert [row["Contract"] for row in rows("Contracts")] == ["deals/a.txt", "deals/sub/a.txt"]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["deals/b.txt"], 0),
        (["deals/b.txt", "--fail-on", "high"], 0),
        (["deals/b.txt", "--fail-on", "MEDIUM"], 3),
        (["deals", "--fail-on", "low"], 3),
        (["deals", "missing.pdf", "--fail-on", "low"], 1),
        (["deals/b.txt", "--fail-on", "grave"], 2),
        (["deals/b.txt", "--redline"], 2),
        ([""], 2),
    ],
)
def test_exit_codes(desk, words, code):
    assert desk.review(*words).exit_code == code


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["deals/a.txt", "-o", "a.pdf"], "must end in"),
        (["deals/a.txt", "-o", "nowhere/a.html"], "no folder"),
        (["deals/d.md", "-o", "deals/sub/../d.md"], "under review"),
        (["deals/a.txt", "-o", "a.docx", "--redline"], "Word file"),
        (["deals", "-o", "all.html"], ".xlsx or .json"),
        (["deals", "-o", "."], ".xlsx or .json"),
        (["deals", "--law", "mars"], "no law pack"),
        (["deals", "--kind", "treaty"], "no kind"),
        (["deals", "--playbook", "theirs"], "no playbook"),
    ],
)
def test_mistakes_are_refused_before_any_review(desk, words, cause):
    assert cause in str(desk.review(*words).exception)
    assert desk.reviewed() == []


def test_a_model_that_cannot_be_loaded_ends_the_run_at_once(desk, monkeypatch):
    monkeypatch.setattr("assistant.portfolio.reviewer.Reviewer", Reviewer)
    monkeypatch.setenv("CLAUSEWISE_EXTRACTOR", str(desk.folder))
    result = desk.review("deals", "--law", "uk", "-o", "all.xlsx")
    assert "not a model folder" in str(result.exception)
    assert (result.output, Path("all.xlsx").exists()) == ("", False)
