"""The programs of budgets.py. Usage: python -m bench.budget_programs NAME ranges|turns

With `ranges`, it takes steps without end, each in an NVTX range. With `turns`, it reads a number of
seconds from each line, takes steps for that long, and prints the time of one by a plain clock.
"""

import os
import sys
import time
from collections.abc import Callable

import torch
from examples.pytorch import llama

Step = Callable[[], object]


def generate() -> Step:
    from examples.pytorch.generate import make_generate

    return make_generate()


def resnet() -> Step:
    """ResNet-18 names one image."""
    from torchvision.models import resnet18

    with torch.device("cuda"):
        model, image = resnet18().eval().requires_grad_(False), torch.randn(1, 3, 224, 224)
    return lambda: model(image).argmax().item()


def decode() -> Step:
    """Eight layers of a Llama give a token for each of eight sequences, as a graph."""
    llama.LAYERS = 8
    step, graph = llama.Llama().decode(batch=8, context=1024), torch.cuda.CUDAGraph()
    step()
    with torch.cuda.graph(graph):
        step()

    def replay(_weights: Step = step) -> None:
        graph.replay()
        torch.cuda.synchronize()

    return replay


def train() -> Step:
    """Six transformer layers under AdamW. It never waits for the GPU."""
    with torch.device("cuda"):
        layer = torch.nn.TransformerEncoderLayer(1024, 16, 4096, batch_first=True)
        model = torch.nn.TransformerEncoder(layer, 6).bfloat16()
        batch = torch.randn(32, 512, 1024).bfloat16()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)

    def step() -> None:
        optimizer.zero_grad()
        (model(batch) - batch).square().mean().backward()
        optimizer.step()

    return step


def jax_loop() -> Step:
    """Means and a small product over an array of 512 MiB."""
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    import jax

    weights = jax.numpy.ones((1024, 1024), "bfloat16") / 1024
    array = jax.numpy.ones((1 << 18, 1024), "bfloat16")
    update = jax.jit(lambda x: 0.5 * x + x.mean(axis=0) + (x[:2048] @ weights).mean())
    return lambda: update(update(update(update(array)))).block_until_ready()


PROGRAMS = {one.__name__: one for one in (generate, resnet, decode, train, jax_loop)}


def seconds_of_a_step(step: Step, seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        step()
        steps += 1
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return (time.perf_counter() - start) / steps


def main(name: str, mode: str) -> None:
    step = PROGRAMS[name]()
    while mode == "ranges":
        torch.cuda.nvtx.range_push("step")
        step()
        torch.cuda.nvtx.range_pop()
    for line in sys.stdin:
        print(seconds_of_a_step(step, float(line)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
