"""The built wheel, installed outside the checkout beside this environment's dependencies."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from assistant import Contract

ROOT = Path(__file__).parents[2]
PACKAGES = ["assistant", "retrievers", "finetune", "prompts"]
CONTRACT = (
    'Employment Agreement\n\nThis Agreement is between Acme, Inc. (the "Company") and Jo Doe (the '
    '"Employee").\n\n1. Restriction. For two years after leaving, the Employee shall not work for '
    "any competitor.\n\n2. Law. This Agreement is governed by the laws of the State of California."
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    options = ["--no-deps", "--no-index", "--no-compile", "--target", folder]
    run(sys.executable, "-m", "pip", "install", *options, wheel)
    return folder


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_it_holds_every_tracked_file_and_the_licence(wheel):
    tracked = run("git", "ls-files", "-z", *PACKAGES, cwd=ROOT).split("\0")[:-1]
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {name for name in tracked if (ROOT / name).exists()} - names == set()
    assert {Path(name).name for name in names if "/licenses/" in name} == {"LICENSE", "NOTICE"}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("clausewise --help", "Usage:"),
        ("clausewise-finetune --help", "Usage:"),
        ("clausewise review missing.pdf", "no such file"),
        ("clausewise ask missing.pdf Who?", "no such file"),
    ],
)
def test_help_and_a_refusal_import_no_model_library(site, line, says):
    command, *words = line.split()
    done = subprocess.run(
        [sys.executable, "-X", "importtime", site / "bin" / command, *words],
        cwd=site.parent,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert says in done.stdout + done.stderr and "typer" in imported
    slow = {"torch", "transformers", "huggingface_hub", "chromadb", "gradio", "langchain_core"}
    assert imported & {*slow, "sklearn", "scipy", "onnxruntime"} == set()


def test_it_reviews_answers_and_opens_the_page_with_no_connection(site, assistant, serve, tmp_path):
    # This also fetches the base models and builds the index, if no other test has.
    expected = assistant.review(Contract.from_text(CONTRACT))
    cache = assistant.settings.cache_dir
    built = {path: path.stat().st_mtime_ns for path in cache.rglob("vectors.npy")}
    (tmp_path / "contract.txt").write_text(CONTRACT)
    listener = serve()
    addresses = ["LANGSMITH_ENDPOINT", "LANGCHAIN_ENDPOINT", "OPENAI_BASE_URL", "OPENAI_API_BASE"]
    switches = ["LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGSMITH_API_KEY", "OPENAI_API_KEY"]
    env = os.environ | dict.fromkeys([*addresses, "HF_ENDPOINT"], listener.url)
    env |= dict.fromkeys(switches, "true") | {"PYTHONPATH": str(site)}

    script = Path(__file__).with_name("first_use.py")
    seen = json.loads(run(sys.executable, script, "contract.txt", "a.html", cwd=tmp_path, env=env))

    assert all(Path(file).is_relative_to(site) for file in seen["modules"])
    assert [f["title"] for f in seen["review"]["findings"]] == [f.title for f in expected.findings]
    assert "16600" in (tmp_path / "a.html").read_text()
    assert "California" in seen["answer"]["text"]
    assert seen["rules"] and seen["prompt"] and "Clausewise" in seen["page"]
    assert (seen["reached"], listener.requests) == ([], [])
    assert set(seen["reached with the page"]) == {"127.0.0.1"}
    assert built and built == {p: p.stat().st_mtime_ns for p in cache.rglob("vectors.npy")}
