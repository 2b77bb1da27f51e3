"""Whether causal attention has one speed in a burst, and one under a sustained load.

Run it from the project's root, as `python -m bench.attention`.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from examples.pytorch.curves import random
from torch.nn.functional import scaled_dot_product_attention

import smscale


def swept_twice(operation: Callable[[], object], load: str, sms: str) -> list[Any]:
    sweep = partial(smscale.sweep, operation, load=load, sms=sms, progress=False)
    first, second = (sweep().to_pandas().set_index("sms") for _ in range(2))
    changes = (second.time_ms / first.time_ms - 1).abs()
    print(
        f"{load}: {(changes <= 0.01).mean():.1%} of {len(changes)} counts repeat within 1%;",
        f"the worst is {changes.max():.2%} off",
    )
    return [first, second]


def ms_in_a_plain_loop(operation: Callable[[], object]) -> float:
    start, runs = time.perf_counter(), 0
    while time.perf_counter() - start < 2:
        for _ in range(200):
            operation()
        torch.cuda.synchronize()
        runs += 200
    return 1e3 * (time.perf_counter() - start) / runs


def main() -> None:
    print(torch.cuda.get_device_name(), "with PyTorch", torch.__version__)
    qkv = [random(1, 32, 4096, 128) for _ in range(3)]
    attention = partial(scaled_dot_product_attention, *qkv, is_causal=True)

    for points in swept_twice(attention, "burst", "1..max"):
        times = points.time_ms
        print(
            f"time on all SMs / on {times.index[-5]}: {times.iloc[-1] / times.iloc[-5]:.3f}",
            f"({1e3 * times.iloc[-1]:.1f} µs); {points.throttled.sum()} points throttled",
        )

    eighths = "12.5%, 25%, 37.5%, 50%, 62.5%, 75%, 87.5%, max"
    whole = swept_twice(attention, "sustained", eighths)[0].iloc[-1]
    print(
        f"time sustained / plain loop: {whole.time_ms / ms_in_a_plain_loop(attention):.3f}",
        f"({1e3 * whole.time_ms:.1f} µs, {whole.clock_mhz:.0f} MHz, {whole.watts:.0f} W)",
    )


if __name__ == "__main__":
    main()
