"""Sweeps CUDA graphs of two whole models with default settings. It needs no weights.

Run it from the project's root, as `python -m bench.models`.
"""

import time
from collections.abc import Callable
from typing import Any

import torch
import torchvision
import transformers

import smscale

Step = Callable[[], object]


def transformer() -> Step:
    config = transformers.LlamaConfig(
        num_hidden_layers=32, hidden_size=2048, intermediate_size=5632, num_attention_heads=16
    )
    with torch.device("cuda"):
        model = transformers.LlamaModel(config).bfloat16().requires_grad_(False)
        tokens = torch.randint(config.vocab_size, (1, 256))
        # Given a whole mask, the model reads no value back.
        mask = torch.ones(1, 1, 256, 256, dtype=torch.bool).tril()
    return lambda: model(tokens, attention_mask=mask, use_cache=False)


def resnet() -> Any:
    return torchvision.models.resnet50().cuda().to(memory_format=torch.channels_last)


def training_step(model: Any) -> Step:
    images = torch.randn(32, 3, 224, 224, device="cuda").to(memory_format=torch.channels_last)
    labels = torch.randint(1000, (32,), device="cuda")
    optimizer = torch.optim.SGD(model.parameters(), lr=1e-4)

    def step() -> None:
        optimizer.zero_grad()
        with torch.autocast("cuda", torch.bfloat16, cache_enabled=False):
            loss = torch.nn.functional.cross_entropy(model(images), labels)
        loss.backward()
        optimizer.step()

    return step


def graph_of(step: Step) -> torch.cuda.CUDAGraph:
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda.synchronize()
        for _ in range(3):
            step()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph


def main() -> None:
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    steps = {"32-layer Llama": transformer(), "ResNet-50 step": training_step(resnet())}
    for label, step in steps.items():
        graph = graph_of(step)
        start = time.perf_counter()
        result = smscale.sweep(graph.replay, label=label, progress=False)
        points = result.to_pandas()
        print(
            f"{label}: {points.time_ms.iloc[-1]:.2f} ms on all SMs, {set(points.placement)},",
            f"{points.throttled.sum()} throttled, {time.perf_counter() - start:.0f} s;",
            f"no number at {list(points.sms_requested[points.status != 'ok'])}",
        )
        print(result)


if __name__ == "__main__":
    main()
