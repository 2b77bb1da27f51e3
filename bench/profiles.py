"""Profiles whole models, and checks the profiles against sweeps. It needs no weights.

Run it from the project's root, as `python -m bench.profiles FOLDER [JOB...]`.
"""

import json
import random
import sys
import time
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import torch
import transformers
from bench.agreement import times_of
from bench.models import Step, graph_of, resnet, training_step

import smscale


@cache
def llama() -> Any:
    config = transformers.LlamaConfig(
        num_hidden_layers=32,
        hidden_size=4096,
        intermediate_size=14336,
        num_key_value_heads=8,
        vocab_size=128256,
    )
    with torch.device("cuda"):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    return model.eval().requires_grad_(False)


def prefill(model: Any) -> Step:
    tokens = torch.randint(1000, (1, 2048), device="cuda")
    return lambda: model(tokens, use_cache=False)[0]


def decode(model: Any) -> Step:
    """One token each for 16 sequences of 512."""
    tokens = torch.randint(1000, (16, 513), device="cuda")
    cache = model(tokens[:, :-1], use_cache=True).past_key_values
    # Given a whole mask, the model reads no value back, so a graph can capture it.
    mask = torch.ones(16, 1, 1, 513, dtype=torch.bool, device="cuda")

    def step() -> object:
        output = model(tokens[:, -1:], attention_mask=mask, past_key_values=cache)
        cache.crop(-1)
        return output.last_hidden_state

    return step


def generate(model: Any) -> Step:
    """Its cache grows with each of 5 tokens."""
    tokens = torch.randint(1000, (8, 128), device="cuda")
    return lambda: model.generate(tokens, min_new_tokens=5, max_new_tokens=5, pad_token_id=0)


def mixed_batches(model: Any) -> Step:
    """Each call serves a batch of 8, 16 or 32 prompts."""
    batches = [torch.randint(1000, (size, 32), device="cuda") for size in (8, 16, 32)]
    choose = random.Random(1).choice
    return lambda: model(choose(batches), use_cache=False)[0]


def profile(step: Step, label: str, out: Path, **arguments: Any) -> smscale.Result:
    start = time.perf_counter()
    result = smscale.profile(step, label=label, out=out, progress=False, replace=True, **arguments)
    seconds = time.perf_counter() - start
    stored = json.loads((out / "run.json").read_text())["profile"]
    program = result.analyze()["program"]
    counts = {sms for sms in program["unmeasured_share"] if int(sms) >= 16}
    kernels = program["kernels"]
    with_curves = sum(kernel["share"] for kernel in kernels if counts <= kernel["time_s"].keys())
    in_ranges = sum(kernel["share"] for kernel in kernels if kernel.get("range"))
    print(
        f"{label}: {seconds:.1f} s, of which {stored.get('traced_s', seconds):.2f} for",
        f"{stored['passes']} passes; {1e3 * min(program['time_s'].values()):.2f} ms in",
        f"{program['calls']:.0f} calls of {len(kernels)} kernels; {with_curves:.1%} has curves,",
        f"{in_ranges:.1%} a range; {result.to_pandas().throttled.sum()} points throttled",
    )
    return result


def check_output(folder: Path) -> None:
    step = prefill(llama().model)
    expected = step()
    same: list[bool] = []

    def compare() -> None:
        output = step()
        # In a green context, cuBLAS may choose other kernels.
        if torch.cuda.current_stream() == torch.cuda.default_stream():
            same.append(torch.equal(output, expected))

    smscale.profile(compare, sms=[16, 64], out=folder / "output", progress=False, replace=True)
    print(f"the output is the same to the bit in {sum(same)} of {len(same)} calls")


def check_against_sweep(step: Step, label: str) -> None:
    counts = [16, 32, 64, 96, "max"]
    traced = times_of(smscale.profile(step, sms=counts, progress=False))
    swept = smscale.sweep(step, sms=counts, cache="warm", progress=False).to_pandas()
    ratios = {row.sms: 1e3 * traced[row.sms] / row.time_ms for row in swept.itertuples()}
    print(
        f"{label}, {swept.time_ms.iloc[-1]:.3f} ms; profile over sweep:",
        ", ".join(f"{ratio:.3f} on {sms}" for sms, ratio in ratios.items()),
    )


def check_sweeps(_: Path) -> None:
    x = torch.randn(16384, 8192, device="cuda", dtype=torch.bfloat16)
    y = torch.empty_like(x)
    check_against_sweep(lambda: x.softmax(-1), "softmax")
    check_against_sweep(lambda: y.copy_(x), "copy")
    check_against_sweep(graph_of(decode(llama().model)).replay, "the decode graph")


def check_last_matmul(_: Path) -> None:
    """Times the logits at the end of plain passes, and the SM clock just before them."""
    body, head, cycles = prefill(llama().model), llama().lm_head, 200_000
    for pause_s in (0.3, 0.06, 0):
        for _turn in range(12):
            time.sleep(pause_s)
            events = [torch.cuda.Event(enable_timing=True) for _event in range(3)]
            hidden = body()
            events[0].record()
            torch.cuda._sleep(cycles)
            events[1].record()
            head(hidden)
            events[2].record()
            torch.cuda.synchronize()
        print(
            f"{pause_s} s between passes: it takes {events[1].elapsed_time(events[2]):.2f}",
            f"ms, at {cycles / events[0].elapsed_time(events[1]) / 1e3:.0f} MHz",
        )


def of_llama(
    name: str, make: Callable[[Any], Step], *, has_head: bool, sms: str | None = None
) -> Callable[[Path], object]:
    def job(folder: Path) -> object:
        model = llama() if has_head else llama().model
        out = folder / f"profile-{name}"
        return profile(make(model), f"32-layer Llama, {name}", out, ranges=model, sms=sms)

    return job


def profile_graph(folder: Path) -> None:
    graph = graph_of(decode(llama().model))
    profile(graph.replay, "32-layer Llama, decode as a graph", folder / "profile-graph")


def profile_resnet(folder: Path) -> None:
    profile(training_step(resnet()), "ResNet-50 training step", folder / "profile-resnet")


def profile_by_module(folder: Path) -> None:
    model = resnet()
    profile(training_step(model), "the same by module", folder / "profile-modules", ranges=model)


JOBS: dict[str, Callable[[Path], object]] = {
    "prefill": of_llama("prefill", prefill, has_head=False),
    "decode": of_llama("decode", decode, has_head=False),
    "graph": profile_graph,
    "resnet": profile_resnet,
    "modules": profile_by_module,
    "logits": of_llama("logits", prefill, has_head=True),
    "generate": of_llama("generate", generate, has_head=True, sms="16..max:16"),
    "batches": of_llama("batches", mixed_batches, has_head=False),
    "last-matmul": check_last_matmul,
    "sweeps": check_sweeps,
    "output": check_output,
}


def main(folder: Path, jobs: list[str]) -> None:
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    warnings.simplefilter("ignore", smscale.SweepWarning)
    for name in jobs or JOBS:
        JOBS[name](folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
