import re
from pathlib import Path

import pytest

from assistant.extraction.described import chinese_types
from assistant.extraction.user_types import read_types

ROOT = Path(__file__).parent.parent


def test_the_python_pages_example_runs(assistant, monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("assistant.Assistant", lambda: assistant, raising=False)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    names = {}
    exec(example, names)
    assert names["best"].matched_words


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_clause_types_pages_examples_work(assistant, monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("assistant.Assistant", lambda: assistant, raising=False)
    page = (ROOT / "docs/clause-types.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.S)[1], names)
    (path := tmp_path / "types.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    found = assistant.extract_clauses(names["contract"], read_types(path))
    assert found[0].quote.section == "5.3"
    assert all(kind.name in " ".join(page.split()) for kind in chinese_types())
