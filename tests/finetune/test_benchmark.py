import json
from types import SimpleNamespace

from finetune.benchmark.review import FORWARDS, STAGES
from finetune.benchmark.stopwatch import Stopwatch
from finetune.benchmark.subject import contract_reader


def test_time_counts_for_the_innermost_stage():
    now = [0]

    def step(seconds, then=None):
        now[0] += seconds
        return then and then()

    work = SimpleNamespace(
        outer=lambda: step(1, work.inner),
        inner=lambda: step(10, work.network),
        network=lambda: step(100),
    )
    watch = Stopwatch(lambda: now[0])
    with watch.watching({"a": (work, "outer"), "b": (work, "inner")}, [(work, "network")]):
        step(1000, work.outer)
    assert watch.seconds == {"other": 1000, "a": 1, "b": 110}
    assert watch.forward_seconds == {"other": 0, "a": 0, "b": 100}


def test_the_product_still_has_what_the_benchmark_times():
    assert [name for owner, name in [*STAGES.values(), *FORWARDS] if not hasattr(owner, name)] == []


def test_picks_the_contract_of_mean_length(tmp_path):
    questions = [{"id": "c__Type", "answers": [{"text": "a", "answer_start": 0}]}]
    documents = [
        {"title": str(size), "paragraphs": [{"context": "a " * size, "qas": questions}]}
        for size in (10, 20, 50, 120)
    ]
    (path := tmp_path / "cuad.json").write_text(json.dumps({"data": documents}))
    assert [contract_reader(path, nearest)().name for nearest in (1, 2)] == ["50", "20"]
