import re
from pathlib import Path

import pytest

from assistant import ClausewiseError
from assistant.contract.yaml_file import MAX_BYTES
from assistant.review.playbook import built_in_playbooks, load_playbook

PLAYBOOK = """\
format: 1
name: Ours
rules:
  - id: notice
    title: No
    severity: low
    limit:
      statement: Notice of <number> is needed.
      at_most: 60 days
    reason: It’s long.
  - id: audit
    title: Audits
    severity: high
    must_not: <them> may audit <us>.
    reason: Cost.
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "ours.YML").write_bytes(text.encode(encoding))
        return load_playbook(tmp_path / "ours.YML")

    return load


@pytest.mark.parametrize("name", built_in_playbooks())
def test_a_built_in_playbook_is_complete(name):
    rules = load_playbook(name).rules
    assert 15 <= len(rules) <= 25
    assert all(rule.comment and rule.preferred for rule in rules)


def test_the_manuals_example_loads(load):
    manual = (Path(__file__).parents[2] / "docs/playbooks.md").read_text()
    assert len(load(re.search(r"```yaml\n(.*?)```", manual, re.S)[1]).rules) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_however_it_was_saved(load, encoding):
    typed = PLAYBOOK.replace("Cost.", "“Cost.”").replace("<us>", "<Us>").replace("\n", "\r\n")
    assert load(typed, encoding) == load(PLAYBOOK)


@pytest.mark.parametrize(
    ("written", "figure", "unit"),
    [
        ("sixty days", 60, "days"),
        ("2 weeks", 14, "days"),
        ("1.5% a month", 18, "percent a year"),
        ("5%", 5, "percent"),
        ("$10,000", 10000, "USD"),
    ],
)
def test_a_limit_is_written_as_a_lawyer_would(load, written, figure, unit):
    limit = load(PLAYBOOK.replace("60 days", written)).rules[0].limit
    assert (limit.at_most, limit.unit) == (figure, unit)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("format: 1", "format: 2", "line 1: .*reads format 1, not 2"),
        ("format: 1\n", "", "line 1: format is missing"),
        ("severity: high", "severity: huge", "line 13: severity: .*'high', 'medium' or 'low'"),
        ("must_not:", "mustnot:", "line 14: .*did you mean 'must_not'"),
        ("    reason: Cost.\n", "", "line 11: reason is missing"),
        ("Cost.", "Cost.\n    must: It rains.", "line 11: .*exactly one of"),
        ("Cost.", "Cost.\n    title: Again", "line 16: title is given twice"),
        ("Cost.", "Note: cost", "line 15: .*colon"),
        ("Audits", '"Audits', "line 12: "),
        ("Cost.", "", "line 15: reason: it is empty"),
        ("Cost.", "*cost", "line 15: .*alias"),
        ("Cost.", "[" * 5000, "line 15: "),
        ("Cost.", "Co\ast.", "line 15: .*control character"),
        ("    title: Audits", "\ttitle: Audits", "line 12: "),
        ("<them>", "<Acme>", "line 14: .*<acme> is not a party"),
        ("id: audit", "id: notice", "line 11: two rules"),
        ("60 days", "60", "line 7: limit: '60' is not a period"),
        ("<number>", "some days", "line 7: .*needs <number>"),
        ("Cost.", "Cost.\n    only_for: software", "line 16: only_for: "),
        (PLAYBOOK, "", "line 1: .*start with"),
        ("Cost.", "x" * MAX_BYTES, "bytes at most"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_mistake_is_reported_with_its_line(load, right, wrong, message):
    with pytest.raises(ClausewiseError, match=message):
        load(PLAYBOOK.replace(right, wrong))


def test_an_unknown_playbook_is_refused_with_those_there_are():
    with pytest.raises(ClausewiseError, match="customer, nda, vendor"):
        load_playbook("buyer")
