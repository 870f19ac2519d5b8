"""Randomly initialised encoders, small enough to train inside a test."""

import transformers

from assistant import Settings

_BERT_SIZE = {
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 32,
}
FAMILIES = {
    "bert": (transformers.BertModel, _BERT_SIZE),
    "roberta": (transformers.RobertaModel, _BERT_SIZE | {"pad_token_id": 0}),
    "t5": (
        transformers.T5EncoderModel,
        {"d_model": 16, "d_kv": 8, "d_ff": 32, "num_layers": 2, "num_heads": 2},
    ),
    "mamba": (
        transformers.MambaModel,
        {"hidden_size": 16, "num_hidden_layers": 2, "state_size": 4},
    ),
}


def save_tiny_encoder(folder, family="bert", seed=0):
    tokenizer = transformers.AutoTokenizer.from_pretrained(Settings().extractor)
    if family != "bert":
        tokenizer.model_input_names = ["input_ids", "attention_mask"]
    model_class, size = FAMILIES[family]
    transformers.set_seed(seed)
    model_class(model_class.config_class(vocab_size=len(tokenizer), **size)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def save_tiny_nli(folder, seed=0):
    """Of the shipped detector's architecture, with few enough positions that some are shared."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(Settings().extractor)
    config = transformers.DebertaV2Config(
        vocab_size=len(tokenizer),
        relative_attention=True,
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
        position_buckets=16,
        position_biased_input=False,
        norm_rel_ebd="layer_norm",
        pooler_hidden_size=16,
        initializer_range=0.3,
        id2label=dict(enumerate(["entailment", "neutral", "contradiction"])),
        **_BERT_SIZE,
    )
    transformers.set_seed(seed)
    transformers.DebertaV2ForSequenceClassification(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
