"""Generates text without end, with a Llama of random weights. Each call is an NVTX range.

Usage: smscale budget -o out/generate --range generate -- python examples/pytorch/generate.py
"""

from collections.abc import Callable

import torch
from transformers import AutoModelForCausalLM, LlamaConfig


def make_generate() -> Callable[[], object]:
    """Eight layers with the widths of Llama 3 8B, which add 16 tokens to one prompt."""
    config = LlamaConfig(intermediate_size=14336, num_hidden_layers=8, num_key_value_heads=8)
    with torch.device("cuda"):
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).eval()
    prompt = torch.randint(config.vocab_size, (1, 32), device="cuda")
    return lambda: model.generate(prompt, min_new_tokens=16, max_new_tokens=16, pad_token_id=0)


def main() -> None:
    generate = make_generate()
    while True:
        with torch.cuda.nvtx.range("generate"):
            generate()


if __name__ == "__main__":
    main()
