"""Profiles whole models, and checks the profiles against sweeps and repeats. It needs no weights.

Run it from the project's root, as `python -m bench.profiles FOLDER`.
"""

import sys
import time
import warnings
from pathlib import Path
from typing import Any

import torch
import transformers
from bench.models import Step, graph_of, training_step
from torch.nn.attention import SDPBackend, sdpa_kernel

import smscale


def llama() -> Any:
    config = transformers.LlamaConfig(
        num_hidden_layers=32, hidden_size=4096, intermediate_size=14336, num_key_value_heads=8
    )
    with torch.device("cuda"):
        model = transformers.AutoModel.from_config(config, dtype=torch.bfloat16)
    return model.eval().requires_grad_(False)


def prefill(model: Any) -> Step:
    tokens = torch.randint(1000, (1, 2048), device="cuda")
    return lambda: model(tokens, use_cache=False).last_hidden_state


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


def seconds_of(step: Step) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    step()
    torch.cuda.synchronize()
    return time.perf_counter() - start


def profile(step: Step, label: str, **arguments: Any) -> smscale.Result:
    start = time.perf_counter()
    result = smscale.profile(step, label=label, progress=False, replace=True, **arguments)
    seconds = time.perf_counter() - start
    program = result.analyze()["program"]
    unmeasured = max(share for sms, share in program["unmeasured_share"].items() if int(sms) >= 16)
    print(
        f"{label}: {seconds:.1f} s; {len(program['kernels'])} kernels,",
        f"{program['calls']:.0f} calls; from 16 SMs on, {1 - unmeasured:.2%} has a number;",
        f"{result.to_pandas().throttled.sum()} points throttled",
    )
    return result


def times_of(result: smscale.Result) -> dict[int, float]:
    return {int(sms): time_s for sms, time_s in result.analyze()["program"]["time_s"].items()}


def check_output(step: Step) -> None:
    expected, same = step(), []
    plain = sum(torch.equal(step(), expected) for _ in range(3))
    smscale.profile(lambda: same.append(torch.equal(step(), expected)), passes=1, progress=False)
    print(
        f"  the output is the same to the bit in {sum(same)} of {len(same)} passes,",
        f"and in {plain} of 3 plain calls",
    )


def check_repeat(first: smscale.Result, second: smscale.Result) -> None:
    before, after = times_of(first), times_of(second)
    curve = max(abs(after[sms] / before[sms] - 1) for sms in before.keys() & after.keys())
    points = first.to_pandas().merge(second.to_pandas(), on=["label", "sms"]).dropna(subset="sms")
    points = points[points.time_ms_x / points.calls_x > 0.02]
    within = ((points.time_ms_y / points.time_ms_x - 1).abs() <= 0.03).mean()
    print(f"  again: the curve within {curve:.2%}; {within:.1%} of points over 20 µs within 3%")


def check_against_sweep(step: Step, label: str) -> None:
    counts = [16, 32, 64, 96, "max"]
    traced = times_of(smscale.profile(step, sms=counts, progress=False))
    swept = smscale.sweep(step, sms=counts, cache="warm", progress=False).to_pandas()
    ratios = {row.sms: 1e3 * traced[row.sms] / row.time_ms for row in swept.itertuples()}
    print(
        f"{label}, {swept.time_ms.iloc[-1]:.3f} ms; profile over sweep:",
        ", ".join(f"{ratio:.3f} on {sms}" for sms, ratio in ratios.items()),
    )


def check_added_time() -> None:
    x, launches, seconds = torch.zeros(32, device="cuda"), 2000, []

    def step() -> None:
        for _ in range(launches):
            x.add_(1)

    plain = min(seconds_of(step) for _ in range(3))
    smscale.profile(lambda: seconds.append(seconds_of(step)), sms=[32, 64], progress=False)
    measured = sorted(seconds[-9:])
    print(f"added to a launch: {1e6 * (measured[4] - plain) / launches:.0f} µs")


def main(folder: Path) -> None:
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    warnings.simplefilter("ignore", smscale.SweepWarning)
    check_added_time()
    x = torch.randn(16384, 8192, device="cuda", dtype=torch.bfloat16)
    y = torch.empty_like(x)
    check_against_sweep(lambda: x.softmax(-1), "softmax")
    check_against_sweep(lambda: y.copy_(x), "copy")

    model = llama()
    steps = {"prefill": prefill(model), "decode": decode(model)}
    for name, step in steps.items():
        label = f"32-layer Llama, {name}"
        first = profile(step, label, ranges=model, out=folder / f"profile-{name}")
        check_repeat(first, smscale.profile(step, ranges=model, progress=False))
        # cuDNN's attention for a decode step differs from call to call by itself.
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION]):
            check_output(step)
    graph = graph_of(steps["decode"])
    profile(graph.replay, "32-layer Llama, decode as a graph")
    check_against_sweep(graph.replay, "that graph")

    step = training_step()
    first = profile(step, "ResNet-50 training step", out=folder / "profile-resnet")
    check_repeat(first, smscale.profile(step, progress=False))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
