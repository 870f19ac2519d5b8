"""The baseline that the extractor must beat: TF-IDF and logistic regression on sentences."""

from collections.abc import Sequence

from transformers import PreTrainedTokenizerBase

from assistant.extraction.scorer import CANDIDATES_PER_TYPE
from finetune.extractor.cuad import LabelledContract
from finetune.extractor.examples import make_examples
from finetune.extractor.metrics import Predictions
from finetune.extractor.word_head import fit_word_head


def predict_by_words(
    training: Sequence[LabelledContract],
    contracts: Sequence[LabelledContract],
    tokenizer: PreTrainedTokenizerBase,
) -> list[Predictions]:
    types = list(dict.fromkeys(name for contract in training for name in contract.clauses))
    words = fit_word_head(make_examples(training, tokenizer, types, ()), types, ())
    predictions: list[Predictions] = []
    for contract in contracts:
        texts = list(dict.fromkeys(contract.text[a:b] for a, b in contract.structure()[0]))
        best = words.logits(texts).sigmoid().T.topk(min(CANDIDATES_PER_TYPE, len(texts)))
        ranked = zip(types, best.indices.tolist(), best.values.tolist(), strict=True)
        predictions.append(
            {
                name: [(texts[row], chance) for row, chance in zip(rows, chances, strict=True)]
                for name, rows, chances in ranked
            }
        )
    return predictions
