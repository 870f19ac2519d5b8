"""Write a Llama-architecture model with a byte-level tokenizer as the GGUF file llama.cpp reads."""

import json
import struct

import gguf
import numpy as np

EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0
TOOL_TEMPLATE = """\
{%- if tools -%}
<|im_start|>system
You can call these functions:
{% for tool in tools %}{{ tool.function | tojson }}
{% endfor %}To call one, write <tool_call>{"name": "...", "arguments": {...}}</tool_call><|im_end|>
{% endif -%}
{%- for message in messages -%}
<|im_start|>{{ message.role }}
{{ message.content or "" }}
{%- for call in message.tool_calls or [] -%}
<tool_call>{"name": "{{ call.function.name }}", \
"arguments": {{ call.function.arguments | tojson }}}</tool_call>
{%- endfor -%}
<|im_end|>
{% endfor -%}
{%- if add_generation_prompt -%}
<|im_start|>assistant
{% endif -%}
"""


def write_gguf(folder, path):
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(path, "llama")
    _describe(writer, config)
    _add_tokenizer(writer, json.loads((folder / "tokenizer.json").read_bytes()), config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_width = config["hidden_size"] // config["num_attention_heads"]
    for name, weights in _bfloat16_tensors(folder / "model.safetensors"):
        name = names.get_name(name, try_suffixes=[".weight"])
        if ".attn_q." in name or ".attn_k." in name:
            # Rotary embedding pairs a head's two halves in transformers, and neighbours here.
            halves = weights.reshape(-1, 2, head_width // 2, weights.shape[1])
            weights = halves.transpose(0, 2, 1, 3).reshape(weights.shape)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            writer.add_tensor(name, gguf.quantize(weights, EIGHT_BITS), raw_dtype=EIGHT_BITS)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_chat_template(TOOL_TEMPLATE)


def _add_tokenizer(writer, tokenizer, config):
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _bfloat16_tensors(path):
    """Widened by hand, since NumPy has no such type and PyTorch takes seconds to import."""
    with path.open("rb") as file:
        header = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
        bits = np.fromfile(file, np.uint16)
    header.pop("__metadata__", None)
    for name, tensor in header.items():
        assert tensor["dtype"] == "BF16"
        start, end = (offset // 2 for offset in tensor["data_offsets"])
        yield (
            name,
            (bits[start:end].astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"]),
        )
