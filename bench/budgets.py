"""Checks budgets as their users would: it applies each setting, and reads a plain clock.

Usage: python -m bench.budgets FOLDER CHECK:PROGRAM...

PROGRAM is `copies`, or one of budget_programs.py. CHECK is one of:
  command   three runs of `smscale budget`; then their settings, and 16 SMs fewer, by hand
  cost      a step on the whole GPU during a live scan, over one in a plain loop
  function  `smscale.budget` and `smscale.profile`; then their counts by hand
"""

import math
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from typing import Any

import smscale

SMSCALE = Path(smscale.__file__).parent / "bin" / "smscale"
PERCENTAGE = "CUDA_MPS_ACTIVE_THREAD_PERCENTAGE"
HOST_BOUND = ("generate", "resnet")

Turn = Callable[[], float]


def python(name: str, mode: str) -> list[str]:
    return ["python3", "-m", "bench.budget_programs", name, mode]


def budget_words(name: str, folder: Path) -> list[str]:
    if name == "copies":
        return ["--", str(folder / name)]
    if name == "generate":
        return ["--range", name, "--", "python3", "examples/pytorch/generate.py"]
    return ["--range", "step", "--", *python(name, "ranges")]


@contextmanager
def mps_daemon() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        variables = os.environ | {f"CUDA_MPS_{kind}_DIRECTORY": folder for kind in ("PIPE", "LOG")}
        subprocess.run(["nvidia-cuda-mps-control", "-d"], env=variables, check=True)
        try:
            yield variables
        finally:
            subprocess.run(["nvidia-cuda-mps-control"], input=b"quit\n", env=variables, check=True)


@contextmanager
def turns_of(name: str, folder: Path, variables: dict[str, str] | None = None) -> Iterator[Turn]:
    """Each call gives the time of a step, or of a run."""

    def run() -> float:
        start = time.perf_counter()
        subprocess.run([folder / name], env=variables, check=True)
        return time.perf_counter() - start

    def loop() -> float:
        print(seconds_of_a_turn(name), file=process.stdin, flush=True)
        return float(process.stdout.readline() if process.stdout else "")

    if name == "copies":
        yield run
        return
    pipe = subprocess.PIPE
    words = python(name, "turns")
    if name in HOST_BOUND:  # on one core, the processes meet the same slow streaks
        words = ["taskset", "-c", str(max(os.sched_getaffinity(0))), *words]
    with subprocess.Popen(words, env=variables, stdin=pipe, stdout=pipe, text=True) as process:
        yield loop


def print_shares(turns: dict[int, Turn], rounds: int) -> None:
    """Of the speed on the most SMs, over all rounds but one that warms up.

    A slow host hides what the GPU needs, so it also compares the fastest quarters of the turns.
    """
    times: dict[int, list[float]] = {sms: [] for sms in sorted(turns)}
    for _ in range(rounds + 1):
        for sms in random.sample(list(turns), len(turns)):
            times[sms].append(turns[sms]())
    ranked = {sms: sorted(own[1:]) for sms, own in times.items()}
    whole = ranked.pop(max(ranked))
    for which, first in (("all turns", rounds), ("the fastest", math.ceil(rounds / 4))):
        shares = (
            f"{sum(whole[:first]) / sum(own[:first]):.1%} on {n}" for n, own in ranked.items()
        )
        print(
            f"  by hand, {which}, against {1e3 * median(whole[:first]):.4g} ms:", *shares, sep="  "
        )


def rounds_for(name: str) -> int:
    return 40 if name in HOST_BOUND else 5


def seconds_of_a_turn(name: str) -> float:
    return 0.08 if name in HOST_BOUND else 0.3


def answer_of(result: smscale.Result, seconds: float) -> dict[str, Any]:
    budget: dict[str, Any] = result.analyze()["budgets"][0]
    answer = budget["answer"] or {"least_sms": None, "sms": None}
    counts = f"{answer['least_sms']} to {answer['sms']} SMs"
    print(f"  {counts}, of {1e3 * budget['wall_s']:.4g} ms, in {seconds:.1f} s", budget["setting"])
    return {**answer, **budget}


def check_command(name: str, folder: Path) -> None:
    percentages: dict[int, str] = {}
    for run in range(3):
        out, start = folder / f"{name}-{run}", time.perf_counter()
        words = ["smscale", "budget", "--replace", "-o", str(out), *budget_words(name, folder)]
        subprocess.run(words, executable=SMSCALE, capture_output=True, check=True)
        answer = answer_of(result := smscale.load(out), time.perf_counter() - start)
        all_sms = int(result.to_pandas().sms.max())
        percentages[answer["sms"]] = answer["setting"].get(PERCENTAGE, "100")
        for sms in (answer["sms"] - 16, all_sms):
            percentages.setdefault(sms, str(math.ceil(100 * sms / all_sms)))

    with mps_daemon() as variables, ExitStack() as programs:
        turns = {
            sms: programs.enter_context(turns_of(name, folder, variables | {PERCENTAGE: share}))
            for sms, share in percentages.items()
            if sms > 0
        }
        print_shares(turns, rounds_for(name))


def check_cost(name: str, folder: Path) -> None:
    """The scan is stopped for each turn of the plain loop, and its program then waits."""
    out, experiment = folder / f"{name}-cost", folder / "cost.toml"
    experiment.write_text(
        "[measure]\nsamples = 100000\n[[workload]]\nrange = 'step'\nlimiter = 'hold'\nsms = '75%'\n"
        f"command = {['env', '-C', str(Path.cwd()), *python(name, 'ranges')]}\n"
    )
    words = [str(SMSCALE), "run", str(experiment), "--replace", "-o", str(out)]
    plain = []
    with turns_of(name, folder) as turn, ExitStack() as ending:
        turn()
        scan = ending.enter_context(subprocess.Popen(words, stderr=subprocess.DEVNULL))
        ending.callback(scan.send_signal, signal.SIGINT)
        ending.callback(scan.send_signal, signal.SIGCONT)
        deadline = time.monotonic() + 60
        while not (out / "run.json").exists() or not smscale.load(out).analyze()["budgets"]:
            assert time.monotonic() < deadline
            time.sleep(0.5)
        for _ in range(16):
            time.sleep(0.7)
            scan.send_signal(signal.SIGSTOP)
            time.sleep(0.4)
            plain.append(turn())
            scan.send_signal(signal.SIGCONT)
    scanned = smscale.load(out).analyze()["budgets"][0]["wall_s"]
    print(f"  {scanned / median(plain):.3f} of {1e3 * median(plain):.4g} ms")


def check_function(name: str, _: Path) -> None:
    from bench.budget_programs import PROGRAMS, seconds_of_a_step

    step, counts = PROGRAMS[name](), set()
    step()
    for measure in (smscale.budget, smscale.profile):
        start = time.perf_counter()
        result = measure(step, progress=False)
        if sms := answer_of(result, time.perf_counter() - start)["sms"]:
            counts |= {sms, sms - 16}
    all_sms = int(result.to_pandas().sms.max())
    print("  its kernels alone need", result.kernels_sms_for(0.95))

    def turn_on(sms: int) -> Turn:
        def turn() -> float:
            with smscale.partition(sms)[0] if sms < all_sms else nullcontext():
                return seconds_of_a_step(step, seconds_of_a_turn(name))

        return turn

    print_shares({sms: turn_on(sms) for sms in counts | {all_sms} if sms > 0}, rounds_for(name))


def main(folder: Path, jobs: list[str]) -> None:
    checks = {"command": check_command, "cost": check_cost, "function": check_function}
    folder.mkdir(parents=True, exist_ok=True)
    if "command:copies" in jobs:
        source = Path(__file__).parent / "programs" / "copies.cu"
        subprocess.run(["nvcc", "-arch=native", "-o", folder / "copies", source], check=True)
    for job in jobs:
        print(job, flush=True)
        check, name = job.split(":")
        checks[check](name, folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
