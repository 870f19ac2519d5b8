"""Types given in words, and clauses like an example, with an encoder that counts words."""

import zlib
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import Assistant, ClauseType, ClausewiseError, Contract, Settings
from assistant.agent.planner.router import Router
from assistant.contract.passages import passages
from assistant.core.search_folder import Calibration, SearchModel
from assistant.extraction.clauses import Candidate
from assistant.extraction.similar import clauses_like
from assistant.extraction.user_types import read_types
from retrievers.encoder import Encoded
from retrievers.keywords import terms
from retrievers.text_search import Fusion

TEXT = """SUPPLY AGREEMENT

1. Pallets. Empty pallets remain the property of the Supplier and must be returned.

2. Conduct. The Buyer shall not:

(a) resell the goods; or

(b) remove any label.

3. Law. The laws of Ohio apply between the parties.
"""
LAW = "The laws of Ohio apply between the parties."
CHINESE = """买卖合同

第一条 甲方向乙方购买钢材十吨。

第二条 因地震、战争等不可抗力不能履行合同的，不承担违约责任。
"""
PALLETS = ClauseType("Returnable Packaging", "Empty pallets must be returned to the Supplier.")
FILE = """format: 1
types:
  - name: Returnable Packaging
    description: Empty pallets must be returned to the Supplier.
    examples:
      - Empty pallets remain the property of the seller.
"""


class WordCounter:
    def __init__(self):
        self.read = []

    def encode(self, texts, *progress):
        self.read += texts
        vectors = np.full((len(texts), 2048), 1e-6, np.float32)
        for row, text in zip(vectors, texts, strict=True):
            row[[zlib.crc32(word.encode()) % 2048 for word in terms(text)]] = 1
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return Encoded(vectors, [np.ones((1, 4), np.float16)] * len(texts))


def score(text, sentences, definitions=()):
    found = [
        Candidate(0.9, *s) for s in sentences if {"Ohio", "Peru"} & set(text[slice(*s)].split())
    ]
    return {"Governing Law": found}


@pytest.fixture
def product(tmp_path):
    product, fusion = Assistant(Settings(data_dir=tmp_path)), Fusion(keywords=0, bias=-4.5)
    calibration = Calibration(question=fusion, description=fusion, example=fusion)
    product._models._loaded |= {
        "search model": SearchModel(WordCounter(), calibration),
        "reranker": None,
        "clause extractor": SimpleNamespace(
            score=score, model=SimpleNamespace(types=["Governing Law"])
        ),
    }
    return product


@pytest.fixture
def contract():
    return Contract.from_text(TEXT)


def test_a_described_type_is_found_beside_a_trained_one_and_marked(product, contract):
    found = product.extract_clauses(contract, [PALLETS, "governing law"])
    assert [(c.type, c.quote.section, c.found_by) for c in found] == [
        ("Returnable Packaging", "1", "description"),
        ("Governing Law", "3", "extractor"),
    ]


def test_an_absent_type_is_not_found(product, contract):
    assert product.extract_clauses(contract, ClauseType("Pets", "Keeping a dog or cat.")) == []


def test_a_sentence_without_the_words_to_mention_is_not_found(product, contract):
    def found(*mentions):
        return product.extract_clauses(contract, ClauseType("P", PALLETS.description, (), mentions))

    assert found("crate", "PALLET")
    assert not found("crate")


def test_a_contract_is_encoded_once_and_only_if_needed(product, contract):
    read = product._models.search.encoder.read
    product.extract_clauses(contract)
    assert read == []
    product.extract_clauses(contract, [PALLETS])
    product.search(contract, "May we resell?")
    product.find_similar(contract, "Labels may not be removed.")
    assert sum("Ohio" in text for text in read) == 1


def test_an_example_that_the_extractor_knows_finds_its_type_in_other_words(product, contract):
    best = product.find_similar(contract, "Peru governs.", 1)[0]
    assert (best.quote.text, best.found_by) == (LAW, "example")
    assert best.confidence > 0.5
    assert product.find_similar(contract, "Empty pallets are returned.")[0].quote.section == "1"


def test_the_file_in_the_data_folder_is_read_as_it_changes(product, contract, tmp_path):
    assert product.clause_types(contract) == ["Governing Law"]
    (tmp_path / "clause-types.yaml").write_text(FILE)
    assert "Returnable Packaging" in {clause.type for clause in product.extract_clauses(contract)}
    answer = product.ask(contract, "Is there a returnable packaging clause?")
    assert answer.text.startswith("Returnable Packaging: most likely in section 1,")


def test_a_question_reaches_an_own_type_by_its_description():
    router = Router(lambda texts: WordCounter().encode(texts).vectors, lambda: (PALLETS,))
    assert router.clause_type("Must empty pallets be returned to the Supplier?") == PALLETS.name
    assert router.clause_type("Is there a non-compete?") == "Non-Compete"


def test_chinese_types_are_described_and_the_rest_are_refused(product):
    contract = Contract.from_text(CHINESE)
    best = product.extract_clauses(contract, ["Force Majeure"], 0.0)[0]
    assert (best.quote.section, best.found_by) == ("第二条", "description")
    with pytest.raises(ClausewiseError, match="'Source Code Escrow' is not looked for in Chinese"):
        product.extract_clauses(contract, ["Source Code Escrow"])


def test_an_answer_counts_for_less_in_a_longer_contract_up_to_a_limit(product):
    contracts = [Contract.from_text("The Buyer shall pay. " * n) for n in (3, 100, 300, 600)]
    best = [product.find_answers(contract, "Who ships?")[0].confidence for contract in contracts]
    assert best[0] > best[1] > best[2] == pytest.approx(best[3])


def test_a_type_that_fills_the_contract_does_not_outvote_the_search(contract):
    first, *others = [Candidate(0.9, s.start, s.end) for s in contract.sentences]
    closest = [(contract.sentences[0], 0.4)]

    def best(extracted):
        return clauses_like(closest, {"Secrecy": 0.9}, {"Secrecy": extracted})[0].start

    assert best(others) == first.start != best(others[:1])


def test_a_list_item_is_read_with_its_heading_and_lead_in(contract):
    texts = [passage.text for passage in passages(contract)]
    assert "Conduct. The Buyer shall not: (b) remove any label." in texts


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "types.yaml").write_bytes(FILE.replace("\n", "\r\n").encode(encoding))
    example = "Empty pallets remain the property of the seller."
    assert read_types(path) == (ClauseType(PALLETS.name, PALLETS.description, example),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FILE.replace("format: 1", "format: 2"), "line 1: .* reads format 1, not 2"),
        (FILE.replace("examples", "exampels"), "line 5: .* did you mean 'examples'"),
        (FILE.replace("Empty pallets must", "Note: they must"), "line 4: .* quotation marks"),
        (FILE + "  - name: Pets\n", "line 7: description is missing"),
        (FILE + "  - name: Pets\n    description:\n", "line 8: the description is empty"),
        (FILE + "  - name: returnable packaging\n    description: x\n", "line 7: two types"),
        ("", "line 1: the file should start with 'format: 1'"),
    ],
)
def test_a_mistake_is_reported_with_its_line(tmp_path, text, message):
    (path := tmp_path / "types.yaml").write_text(text)
    with pytest.raises(ClausewiseError, match=message):
        read_types(path)


def test_a_named_file_must_exist_and_a_type_must_be_described(tmp_path):
    with pytest.raises(ClausewiseError, match="No such file"):
        Assistant(Settings(clause_types=tmp_path / "gone.yaml")).own_types()
    with pytest.raises(ClausewiseError, match="the description is empty"):
        ClauseType("Pets", " ")
