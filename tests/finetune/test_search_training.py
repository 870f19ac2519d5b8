import lzma
from dataclasses import replace

import pytest
import torch
import transformers

from assistant import ClausewiseError, Contract
from assistant.agent.planner.phrasings import examples
from assistant.contract.search import ContractSearch
from assistant.core.hub import checksum
from assistant.core.model_folder import ModelCard, read_weights, write_card, write_weights
from assistant.core.reranker_folder import PREFIX, load_reranker
from assistant.core.search_folder import load_search, load_untrained
from assistant.extraction.clauses import Clause
from finetune.search.asked_contracts import asked_contracts
from finetune.search.contests import Contest, draw_contests
from finetune.search.contract_discovery import read_contract_discovery, soft_f1
from finetune.search.corpus import Corpus, Passage
from finetune.search.discovery import score
from finetune.search.lessons import RELEVANT, Lesson, draw_lessons
from finetune.search.public_sets import read_questions
from finetune.search.recipe import HELD_OUT_TYPES, Recipe, RerankerRecipe
from finetune.search.reranker_training import train_reranker
from finetune.search.search_model import SearchRun
from finetune.search.topics import OUR_TOPICS, Topic, cued, read_topics
from finetune.search.training import search_loss, train_adapter
from finetune.search.trials import TEST_QUESTIONS, TUNING_QUESTIONS, Trial, example_trials
from retrievers.encoder import Encoder
from tests.tiny_models import save_tiny_encoder

ANSWERS = {
    "Can I bring a dog?": "No animal may be kept.",
    "What do I earn?": "The salary is ninety pounds.",
    "Where do we sue?": "The courts of Leeds decide.",
}


def test_training_teaches_answers_that_share_no_word_with_their_questions(tmp_path):
    base = save_tiny_encoder(tmp_path / "base")
    relevance = (2 * torch.eye(3, dtype=torch.int) - 1).tolist()
    lessons = [Lesson([*ANSWERS], [*ANSWERS.values()], relevance)] * 25
    recipe = Recipe(base_model=str(base), rank=4, learning_rate=0.02)
    (folder := tmp_path / "search").mkdir()
    write_weights(folder, train_adapter(lessons, recipe, tmp_path / "checkpoints"))
    card = {"base_model": str(base), "base_checksum": checksum(base), "data": "", "command": ""}
    write_card(folder, ModelCard(kind="search", config={"question": {"bias": -3}}, **card))

    contract = Contract.from_text("\n\n".join(ANSWERS.values()))
    search = ContractSearch(contract, load_search(folder, "cpu"))
    for question, answer in ANSWERS.items():
        ((sentence, _),) = search.closest(question, 1)
        assert contract.text[sentence.start : sentence.end] == answer

    assert load_reranker(folder, "cpu") is None
    trained = {name: w for name, w in read_weights(folder).items() if "query" not in name}
    still = replace(recipe, learning_rate=0, rank=2)
    again = train_adapter(lessons[:1], still, tmp_path / "checkpoints", trained)
    assert all(torch.equal(again[name], trained[name]) for name in trained)
    assert again.keys() == trained.keys()

    other = save_tiny_encoder(tmp_path / "other", seed=1)
    assert load_search(folder, "cpu", str(base)).calibration.question.bias == -3
    assert load_search(folder, "cpu", str(other)).calibration.question.bias != -3
    save_tiny_encoder(base, seed=2)
    with pytest.raises(ClausewiseError, match="has changed"):
        load_search(folder, "cpu")


def test_the_reranker_puts_an_answer_first_and_knows_a_silent_contract(tmp_path):
    base, reader = save_tiny_encoder(tmp_path / "base"), save_tiny_encoder(tmp_path / "reader")
    config = transformers.AutoConfig.from_pretrained(reader, num_labels=1, initializer_range=0.3)
    transformers.BertForSequenceClassification(config).save_pretrained(reader)
    answer, *others = ANSWERS.values()
    contests = [Contest("Dogs?", [answer], others), Contest("Parking?", [], [answer, *others])]
    recipe = RerankerRecipe(base_model=str(reader), learning_rate=0.01)
    adapter = train_reranker([contests] * 60, recipe, tmp_path / "checkpoints")
    (folder := tmp_path / "search").mkdir()
    write_weights(folder, {PREFIX + name: weight for name, weight in adapter.items()})
    card = SearchRun(Recipe(base_model=str(base)), recipe).card("", "")
    card.config["reranking"] |= {"search": 0, "reranker": 1}
    write_card(folder, card)

    contract = Contract.from_text("\n\n".join(ANSWERS.values()))
    search = ContractSearch(contract, load_untrained(base, "cpu"))
    model = load_reranker(folder, "cpu")
    (best, sure), (_, unsure) = search.answers("Dogs?", 2, model)
    assert contract.text[best.start : best.end] == answer
    assert sure > 0.5 > max(unsure, search.answers("Parking?", 1, model)[0][1])
    save_tiny_encoder(reader, seed=1)
    with pytest.raises(ClausewiseError, match="has changed"):
        load_reranker(folder, "cpu")


def test_no_clause_on_a_questions_own_topic_is_its_rival(tmp_path):
    topics = {"No dogs.": "pets", "No cats.": "pets", "Rent is due.": "rent"}
    text = [Passage(words, "", {words, topic}) for words, topic in topics.items()]
    real = [Passage("Pay rent.", "", {"rent", "asked"}), Passage("Go away.")]
    queries = {"No dogs.": ["Dogs?"], "rent": ["Rent?"], "asked": ["Pay?"]}
    corpus = Corpus(queries, [real], short=[text], unanswered=[["Parking?"]], topic_of=topics)
    corpus.on_one_sentence.add("asked")
    encoder = Encoder(save_tiny_encoder(tmp_path), "cpu")
    contests = {c.question: c for step in draw_contests(corpus, encoder, 20, 0) for c in step}
    assert contests["Dogs?"] == Contest("Dogs?", ["No dogs."], ["Rent is due."])
    assert contests["Pay?"] == Contest("Pay?", ["Pay rent."], ["Go away."])
    assert (contests["Parking?"].answers, len(contests["Parking?"].rivals)) == ([], 3)


def test_an_unjudged_passage_costs_nothing_and_a_silent_query_wants_low_scores():
    def loss(scores, relevance):
        return search_loss(torch.tensor([scores]), torch.tensor([relevance])).item()

    assert loss([0.9, 0.9], [1, 0]) == loss([0.9, 0.1], [1, 0]) < loss([0.9, 0.9], [1, -1])
    assert loss([0.1, 0.1], [-1, -1]) < loss([0.7, 0.1], [-1, -1])


def test_lessons_pair_examples_across_contracts_and_repeat_with_their_seed():
    def text(number):
        return [Passage(f"{n} clause of {number}.", "", {n}) for n in ("rent", "law", "pets")]

    texts = [text(number) for number in range(6)]
    queries = {name: [f"{name}?"] for name in ("rent", "law", "pets")}
    rated = {"rent?": {"rent clause.": 4}}
    corpus = Corpus(queries, texts, texts, text(7), text(8) + text(9), rated)
    corpus.short, corpus.unanswered = [[Passage("rent is due.", "", {"rent"})]], [[]]
    corpus.topic_of, queries["rent is due."] = {"rent is due.": "rent"}, ["rent due?"]
    lessons = draw_lessons(corpus, 20, seed=0)
    assert lessons == draw_lessons(corpus, 20, seed=0)
    pairs = {
        (query, passage)
        for lesson in lessons
        for query, row in zip(lesson.queries, lesson.relevance, strict=True)
        for passage, mark in zip(lesson.passages, row, strict=True)
        if mark == RELEVANT and "clause of" in passage
    }
    assert all(query[:3] == passage[:3] and query != passage for query, passage in pairs)
    assert any("clause of" in query for query, _ in pairs)


def test_cues_begin_at_a_word_and_must_all_be_there():
    topics = {"courts": Topic(ask="Where?", cues="venue|court & exclusive; 法院")}
    texts = ["Exclusive venue is Leeds.", "Exclusive revenue.", "A court.", "向人民法院起诉。"]
    assert cued(texts, topics) == [{"courts"}, set(), set(), {"courts"}]


def test_what_is_measured_is_not_taught():
    assert not set(read_topics(OUR_TOPICS.glob("*.yaml"))) & set(HELD_OUT_TYPES)
    files = TEST_QUESTIONS, TUNING_QUESTIONS, TEST_QUESTIONS.with_name("cuad_questions.jsonl")
    test, tuning, taught = ({row.contract for row in read_questions(path)} for path in files)
    assert not (test & tuning or test & taught or tuning & taught)
    topics = read_topics(OUR_TOPICS.glob("*.yaml")).values()
    seen = {question for topic in topics for question in topic.questions}
    seen |= {example.text for example in examples()}
    seen |= {row.question for row in read_questions(files[2])}
    ours = {q for c in asked_contracts() for clause in c.clauses for q in clause.questions}
    ours |= {question for contract in asked_contracts() for question in contract.unanswered}
    assert not (seen | ours) & {row.question for row in read_questions(TEST_QUESTIONS)}
    assert not ours & {row.question for row in read_questions(TUNING_QUESTIONS)}


def test_five_contracts_give_four_examples_for_the_fifth():
    labelled = [(Contract.from_text(f"Clause {n}."), {"Rent": [(0, 8)]}) for n in range(5)]
    trials = example_trials(labelled)
    assert len({trial.contract.text for trial in trials}) == 1
    assert len({trials[0].contract.text[:8], *(trial.query for trial in trials)}) == 5


def test_contract_discovery_is_read_and_a_substring_counts(tmp_path):
    documents = (
        "A\tNo merger\fis allowed. Nor may the firm sell its assets or be wound up.\nB\tab cd ef"
    )
    (tmp_path / "reference.tsv.xz").write_bytes(lzma.compress(documents.encode()))
    (tmp_path / "in.tsv").write_text("A\tmerger_ban\tB 0-2,6-8\tA 0-9\r\n")
    (tmp_path / "expected.tsv").write_text("merger_ban:0-70\n")
    (episode,) = read_contract_discovery(tmp_path)
    assert (episode.examples, episode.answers) == (["ab ef", "No merger"], [(0, 70)])

    found = [Clause(type="x", confidence=0.9, quote=episode.contract.quote(0, 9))]
    results = [(Trial(episode.contract, "", episode.answers, "x"), found)]
    assert (score(results)["aupr"], score(results, substrings_count=True)["aupr"]) == (0, 100)
    assert soft_f1([([(0, 10)], [(5, 15)]), ([(0, 10)], [(0, 10)])]) == 75

    (tmp_path / "in.tsv").write_text("C\tmerger_ban\tB 0-2\n")
    with pytest.raises(ClausewiseError, match="line 1: no document 'C'"):
        read_contract_discovery(tmp_path)
