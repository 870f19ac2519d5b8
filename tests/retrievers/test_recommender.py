import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import numpy as np
import pytest
import torch

from retrievers.attention import attend
from retrievers.encoder import Encoder
from retrievers.errors import LibraryError
from retrievers.examples import Cited, Example, Voters, hashed_terms
from retrievers.keywords import terms
from retrievers.packs import Pack
from retrievers.passages import passages_of
from retrievers.provisions import Provision, Rule
from retrievers.ranking import Ranking, Weights
from retrievers.recommender import Recommender
from tests.tiny_models import save_tiny_encoder

RANKING = Ranking(cosine=1, attention=1, keywords=10, bias=-8)
DIGESTS = {
    "1": ("A pet deposit is refundable.", ["residential-lease"]),
    "2": ("Wages are paid twice monthly.", ["employment"]),
    "3": ("Fraud cannot be excused.", []),
}


def make_pack(digests=DIGESTS):
    provisions = [
        Provision(
            pack="p", code="Code", number=n, digest=d, rules=[Rule(force="default", applies_to=k)]
        )
        for n, (d, k) in digests.items()
    ]
    return Pack(
        format_version=1, name="p", title="", language="en", notice="", provisions=provisions
    )


def numbers(recommender, clause, pack=None, **options):
    found = recommender.recommend(clause, [pack or make_pack()], **options)
    return [recommendation.provision.number for recommendation in found]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return save_tiny_encoder(tmp_path_factory.mktemp("base"))


@pytest.fixture(scope="module")
def encoder(base):
    return Encoder(base, "cpu")


def test_keywords_keep_negations_numbers_and_chinese_words():
    assert terms("Not terminated under 4.2(a)") == ["not", "termin", "under", "4.2", "a"]
    assert terms("违约金") == ["违约", "约金"]


def test_attention_finds_the_matching_token_and_ignores_padding():
    clause = torch.tensor([[[1.0, 0.0], [0.0, 0.0]]])
    provisions = torch.tensor([[[0.0, 1.0], [1.0, 0.0]], [[0.0, 1.0], [0.0, 0.0]]])
    scores, drawn = attend(clause, provisions)
    assert scores[0].tolist() == pytest.approx([1, 0], abs=1e-3)
    assert drawn[0, 0].argmax() == 1


def test_offers_only_rules_that_govern_the_contract(encoder, tmp_path):
    recommender = Recommender(encoder, "e", RANKING, tmp_path)
    assert numbers(recommender, "The pet deposit is kept.")[0] == "1"
    at_work = numbers(recommender, "The pet deposit is kept.", kinds=frozenset({"employment"}))
    assert sorted(at_work) == ["2", "3"]


def test_can_say_that_nothing_is_relevant(encoder, tmp_path):
    ranking = RANKING.model_copy(update={"least_relevant": 0.1})
    assert numbers(Recommender(encoder, "e", ranking, tmp_path), "Signed in counterparts") == []
    assert numbers(Recommender(encoder, "e", ranking, tmp_path), "Wages") == ["2"]


def voting(encoder, cache, labels):
    vectors = encoder.encode(list(labels)).vectors
    examples = [
        Example(vector, hashed_terms(text), tuple(Cited("Code", n, "") for n in labels[text]))
        for text, vector in zip(labels, vectors, strict=True)
    ]
    weights = Weights(cosine=0, attention=0, keywords=0, votes=3, bias=3)
    ranking = RANKING.model_copy(update={"with_examples": weights})
    return Recommender(encoder, "e", ranking, cache, examples=examples)


def test_a_clause_gets_the_provision_that_clauses_like_it_cite(encoder, tmp_path):
    recommender = voting(encoder, tmp_path, {"Salary comes each June": "2", "We keep it all": "1"})
    assert numbers(recommender, "Salary comes each July")[0] == "2"
    assert numbers(recommender, "We keep it")[0] == "1"
    at_home = frozenset({"residential-lease"})
    assert "2" not in numbers(recommender, "Salary comes each July", kinds=at_home)


def test_law_that_no_example_cites_scores_as_it_does_without_examples(encoder, tmp_path):
    recommender = voting(encoder, tmp_path, {"Salary comes each June": "2"})
    voted, unaided = (
        model.recommend("Fraud is excused", [make_pack()])[0]
        for model in (recommender, recommender.with_examples(()))
    )
    assert voted.provision.number == "3"
    assert voted.score == pytest.approx(unaided.score)


def test_law_without_examples_is_not_held_to_the_bar_of_law_with_them(encoder, tmp_path):
    recommender = voting(encoder, tmp_path, {"Salary comes each June": "2"})
    recommender.ranking.with_examples.least_relevant = 1
    assert numbers(recommender, "Fraud is excused") == []
    assert numbers(recommender, "Fraud is excused", make_pack({"3": DIGESTS["3"]})) == ["3"]


def test_a_pinpoint_votes_mostly_for_its_own_rule():
    rules = [Rule(pinpoint=pinpoint, force="default") for pinpoint in ("(1)", "(2)")]
    passages = passages_of(Provision(pack="p", code="Code", number="1", digest="d", rules=rules))
    examples = [
        Example(np.ones(1), hashed_terms("a"), (Cited("Code", "1", pinpoint),))
        for pinpoint in ("(2)", "", "(repealed)")
    ]
    ballots = Voters(examples, 1).ballots(passages).toarray()
    assert ballots == pytest.approx(np.array([[0.15, 1], [1, 1], [1, 1]]))


def test_law_without_a_digest_is_matched_to_its_last_sentence(encoder, tmp_path):
    text = "Records shall be kept with care. " * 200 + "Gifts above fifty pounds are banned."
    own = Provision(pack="p", code="Policy", number="9", text=text)
    pack = make_pack().model_copy(update={"provisions": (*make_pack().provisions, own)})
    assert numbers(Recommender(encoder, "e", RANKING, tmp_path), "Gifts are banned", pack)[0] == "9"


def test_the_index_is_rebuilt_only_when_the_law_or_the_encoder_changes(encoder, tmp_path):
    def indexes(key, pack):
        steps = []
        recommender = Recommender(
            encoder, key, RANKING, tmp_path, None, lambda *s: steps.append(s[0])
        )
        numbers(recommender, "Wages", pack)
        return any(step.startswith("Indexing") for step in steps)

    assert indexes("first", make_pack())
    assert not indexes("first", make_pack())
    assert indexes("second", make_pack())
    assert indexes("first", make_pack(DIGESTS | {"4": ("Rent is due.", [])}))


def test_an_interrupted_build_is_started_again(encoder, tmp_path):
    def interrupt(description, done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        numbers(Recommender(encoder, "e", RANKING, tmp_path, None, interrupt), "Wages")
    assert numbers(Recommender(encoder, "e", RANKING, tmp_path), "Wages")[0] == "2"


def test_two_processes_share_one_cache(base, tmp_path):
    script = (
        "import sys; from pathlib import Path; import torch; torch.manual_seed(0);"
        "from tests.retrievers.test_recommender import *;"
        "r = Recommender(Encoder(Path(sys.argv[1]), 'cpu'), 'e', RANKING, Path(sys.argv[2]));"
        "print({tuple(numbers(r, 'Wages are paid monthly, fraud')) for _ in range(30)})"
    )
    command = [sys.executable, "-c", script, base, tmp_path]
    root = Path(__file__).parents[2]
    both = [subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) for _ in "ab"]
    assert [process.communicate()[0].strip() for process in both] == ["{('2', '3', '1')}"] * 2


@pytest.fixture
def port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def test_a_chroma_server_holds_the_vectors_when_one_is_named(encoder, tmp_path, port):
    chroma = shutil.which("chroma", path=Path(sys.executable).parent)
    url = f"http://127.0.0.1:{port}/"
    options = ["--path", tmp_path / "server", "--host", "127.0.0.1", "--port", str(port)]
    server = subprocess.Popen([chroma, "run", *options], stdout=subprocess.DEVNULL)
    try:
        for _ in range(240):
            try:
                httpx.get(f"{url}api/v2/heartbeat", trust_env=False)
                break
            except httpx.TransportError:
                time.sleep(0.25)
        recommender = Recommender(encoder, "e", RANKING, tmp_path / "cache", url)
        assert numbers(recommender, "Wages", kinds=frozenset({"employment"})) == ["2", "3"]
        assert not list((tmp_path / "cache").rglob("chroma.sqlite3"))
    finally:
        server.kill()
        server.wait()
    with pytest.raises(LibraryError, match=f"Chroma at {url}"):
        numbers(recommender, "Wages")
