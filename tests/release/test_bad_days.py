"""Full disks, kills and outsize files. Downloads and the index have tests of their own."""

import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from finetune.checkpoints import last_whole_checkpoint
from retrievers.library import Library

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")


def clausewise(*words, before="", **options):
    """`before` is Python that the process runs first."""
    script = f"import os, resource\n{before}\nfrom assistant.cli.main import main\nmain()"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.run([sys.executable, "-c", script, *words], timeout=300, **options)


def error_line(done):
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_law_add_loses_nothing_to_a_full_disk_or_a_kill(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUSEWISE_DATA_DIR", str(tmp_path))

    def add(text, before=""):
        (tmp_path / "house.csv").write_text(f"number,text\n1,{text}\n")
        return clausewise("law", "add", tmp_path / "house.csv", before=before)

    def stored():
        return [provision.text for provision in Library(tmp_path / "law").pack("house").provisions]

    assert add("Old").returncode == 0
    no_room = "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"
    assert "can't keep law here" in error_line(add("New", no_room))
    assert add("New", "os.fsync = lambda _: os.kill(os.getpid(), 9)").returncode == -signal.SIGKILL
    assert stored() == ["Old"]
    assert (add("New").returncode, stored()) == (0, ["New"])


def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        done = clausewise("law", "show", "GDPR", "28", stdout=full)
    assert error_line(done) == "Error: the disk is full\n"


def test_output_in_an_encoding_that_lacks_a_character(tmp_path):
    (tmp_path / "租赁.csv").write_text("number,text\n1,Rent\n")
    env = os.environ | {"PYTHONIOENCODING": "cp1252", "CLAUSEWISE_DATA_DIR": str(tmp_path)}
    assert "\\u79df" in clausewise("law", "add", tmp_path / "租赁.csv", env=env).stdout


def test_a_small_word_file_that_unpacks_past_the_limit_is_refused_under_a_cap(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        for _ in range(150):
            part.write(b" " * 10**6)
    cap = "resource.setrlimit(resource.RLIMIT_DATA, (140 * 10**6,) * 2)"
    assert "over the limit" in error_line(clausewise("review", tmp_path / "a.docx", before=cap))


def test_training_resumes_from_before_a_checkpoint_that_was_cut_short(tmp_path):
    assert last_whole_checkpoint(tmp_path) is None
    for step, state in [(50, "{}"), (100, "{}"), (150, '{"epo'), (200, None)]:
        (tmp_path / f"checkpoint-{step}").mkdir()
        if state:
            (tmp_path / f"checkpoint-{step}" / "trainer_state.json").write_text(state)
    assert last_whole_checkpoint(tmp_path) == str(tmp_path / "checkpoint-100")


def test_a_models_files_outlive_a_failure_to_replace_them(tmp_path, monkeypatch):
    import torch

    from assistant import ClausewiseError
    from assistant.core import model_folder

    def full(_):
        raise OSError(28, "No space left on device")

    card = model_folder.ModelCard(kind="k", base_model="b", base_checksum="", data="", command="")
    model_folder.write_weights(tmp_path, {"bias": torch.ones(2)})
    model_folder.write_card(tmp_path, card)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ClausewiseError, match="No space left"):
        model_folder.write_weights(tmp_path, {"bias": torch.zeros(2)})
    with pytest.raises(ClausewiseError, match="No space left"):
        model_folder.record_scores(tmp_path, "k", {"recall": 1})
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_report_outlives_a_kill_while_it_is_being_replaced(tmp_path):
    script = (
        "import os, sys, time, pathlib\n"
        "from assistant.cli.console import run\n"
        "from assistant.core.output_files import replacing\n"
        "def write():\n"
        "    with replacing(pathlib.Path('report.md')) as stream:\n"
        "        stream.write(b'New')\n"
        "        os.kill(os.getpid(), int(sys.argv[1]))\n"
        "        time.sleep(60)\n"
        "run(write)"
    )
    (tmp_path / "report.md").write_text("Old")
    asked = subprocess.run([sys.executable, "-c", script, "15"], cwd=tmp_path)
    assert (asked.returncode, os.listdir(tmp_path)) == (143, ["report.md"])  # noqa: PTH208
    subprocess.run([sys.executable, "-c", script, "9"], cwd=tmp_path)
    assert (tmp_path / "report.md").read_text() == "Old"
