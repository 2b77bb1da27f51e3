"""Tells how far two profiles of one program agree. It needs no GPU.

Run it from the project's root, as `python -m bench.agreement FOLDER FOLDER`.
"""

import sys
from pathlib import Path
from typing import Any

import smscale

STEP = 8  # between the default counts


def times_of(result: smscale.Result) -> dict[int, float]:
    return {int(sms): time_s for sms, time_s in result.analyze()["program"]["time_s"].items()}


def kernels_of(result: smscale.Result) -> dict[str, Any]:
    return {kernel["label"]: kernel for kernel in result.analyze()["program"]["kernels"]}


def print_agreement(first: Path, second: Path) -> None:
    old, new = smscale.load(first), smscale.load(second)
    before, after = times_of(old), times_of(new)
    changes = {sms: after[sms] / before[sms] - 1 for sms in before.keys() & after.keys()}
    worst = max(changes, key=lambda sms: abs(changes[sms]))

    kernels = kernels_of(new)
    budgets = [
        (kernel["sms_for"]["95"], (kernels.get(label, {}).get("sms_for") or {}).get("95"))
        for label, kernel in kernels_of(old).items()
        if kernel["share"] > 0.01 and kernel["sms_for"]
    ]
    near = sum(other is not None and abs(one - other) <= STEP for one, other in budgets)
    print(
        f"{second.name}: the sum changes by {changes[worst]:+.1%} at most, on {worst} SMs, at",
        f"{len(changes)} counts; {near} of {len(budgets)} budgets over 1% are within a step",
    )


if __name__ == "__main__":
    print_agreement(Path(sys.argv[1]), Path(sys.argv[2]))
