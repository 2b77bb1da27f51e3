"""Checks co-runs as their users would: it sets arrangements up by hand, and reads a plain clock.

Usage: PYTHONPATH=$PWD/examples/pytorch python -m bench.sharing FOLDER CHECK...

CHECK is one of:
  FILE.toml  two servers: the verdict, the default, and arrangements that the search left out
  models     the same for the two graphs of examples/pytorch/share.py, at full load
  requests   their verdict and default, with a request rate
  eager      two eager models, in one split and in two streams
"""

import http.client
import math
import os
import random
import re
import subprocess
import sys
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import tomllib
from bench.budgets import PERCENTAGE, SMSCALE, mps_daemon

import smscale

Call = Callable[[], object]


@dataclass(frozen=True)
class Choice:
    name: str
    first_sms: int


def loop(call: Call, seconds: float, requests_per_s: float | None = None) -> tuple[float, ...]:
    """Calls a second, and the median and the 99th percentile of their latencies."""
    latencies: list[float] = []
    start = arrival = time.perf_counter()
    while arrival < start + seconds:
        while time.perf_counter() < arrival:
            time.sleep(0)
        call()
        now = time.perf_counter()
        latencies.append(now - arrival)
        arrival = arrival + random.expovariate(requests_per_s) if requests_per_s else now
    rate = len(latencies) / (time.perf_counter() - start)
    return rate, median(latencies), sorted(latencies)[math.ceil(0.99 * len(latencies)) - 1]


def both(
    calls: Sequence[Call], seconds: float, rates: Sequence[float | None] = (None, None)
) -> list[tuple[float, ...]]:
    def warm_loop(call: Call, requests_per_s: float | None) -> tuple[float, ...]:
        loop(call, 1, requests_per_s)
        return loop(call, seconds, requests_per_s)

    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(warm_loop, calls, rates))


def stated_of(corun: dict[str, Any]) -> dict[Choice, dict[str, Any]]:
    return {Choice(a["name"], a["first_sms"]): a for a in corun["arrangements"] if a["first"]}


def print_check(
    corun: dict[str, Any],
    choice: Choice,
    hand: list[tuple[float, ...]],
    per_run: Sequence[float] = (1, 1),
    how: str = "by hand",
) -> None:
    stated, total, words = stated_of(corun).get(choice), 0.0, []
    for key, (calls_per_s, p50, p99), things in zip(
        ("first", "second"), hand, per_run, strict=True
    ):
        rate = calls_per_s * things
        total += rate / corun[key]["rate_alone"]
        words.append(
            f"{key} {rate:.4g}/s" + (f" ({rate / stated[key]['rate']:.3f})" if stated else "")
        )
        for name, time_s in (("p50", p50), ("p99", p99)):
            if key == "second":
                ratio = stated and stated[key][f"{name}_s"]
                words.append(
                    f"{name} {1e3 * time_s:.3g} ms" + (f" ({time_s / ratio:.3f})" if ratio else "")
                )
    mark = " (verdict)" if stated and stated["is_verdict"] else ""
    print(f"  {how}, {choice.name} {choice.first_sms}{mark}:", *words, f"sum {total:.1%}", sep="  ")


def choices_of(corun: dict[str, Any], kinds: Sequence[str], others: int) -> list[Choice]:
    """The verdict, the default, and some around the best split; first those that were not tried."""
    stated = stated_of(corun)
    verdicts = [choice for choice, one in stated.items() if one["is_verdict"]]
    best = corun["best"]["first"]["sms"] if corun["best"] else 64
    around = [Choice(kind, best + step) for step in (8, -8, 16) for kind in kinds]
    around = sorted((one for one in around if 8 <= one.first_sms <= 112), key=stated.__contains__)
    return list(dict.fromkeys([*verdicts, next(iter(stated)), *around[:others]]))


def timed(measure: Callable[[], smscale.Result]) -> dict[str, Any]:
    start = time.perf_counter()
    result = measure()
    print(result, f"  in {time.perf_counter() - start:.0f} s", sep="\n")
    corun: dict[str, Any] = result.analyze()["coruns"][0]
    return corun


@contextmanager
def servers(file: Path, choice: Choice, all_sms: int) -> Iterator[list[int]]:
    """Gives their ports."""
    settings: list[dict[str, str]] = [{}, {}]
    for side, sms in enumerate((choice.first_sms, all_sms - choice.first_sms)):
        if choice.name == "split" or (choice.name, side) == ("cap", 0):
            settings[side][PERCENTAGE] = str(math.ceil(100 * sms / all_sms))
    if choice.name == "priority":
        settings[0]["CUDA_MPS_CLIENT_PRIORITY"] = "1"

    workloads = tomllib.loads(file.read_text())["workload"]

    def wait_until_ready() -> None:
        deadline = time.monotonic() + 90
        while any(subprocess.run(w["ready"].split(), check=False).returncode for w in workloads):
            assert time.monotonic() < deadline
            time.sleep(0.2)

    with ExitStack() as scope:
        daemon = nullcontext(dict(os.environ)) if choice.name == "shared" else mps_daemon()
        variables = scope.enter_context(daemon) | {"START_S": "0"}
        for workload, setting in zip(workloads, settings, strict=True):
            server = subprocess.Popen(
                workload["server"].split(), cwd=file.parent, env=variables | setting
            )
            scope.enter_context(server)
            scope.callback(server.terminate)  # it has no work in flight by then
        wait_until_ready()
        yield [int(workload["server"].split()[-1]) for workload in workloads]
        wait_until_ready()  # behind the last request of a load


def wrk(port: int) -> tuple[float, ...]:
    """As `loop`, with a client that takes almost no time."""
    words = ["wrk", "--latency", "-t1", "-c1", f"http://localhost:{port}"]
    subprocess.run([*words, "-d1s"], stdout=subprocess.DEVNULL, check=True)
    output = subprocess.check_output([*words, "-d5s"], text=True)
    units = {"us": 1e-6, "ms": 1e-3, "s": 1}
    times = re.findall(r"(?:50|99)% +([\d.]+)(\w+)", output)
    (rate,) = re.findall(r"Requests/sec: +(\S+)", output)
    return float(rate), *(float(value) * units[unit] for value, unit in times)


def python_client(port: int) -> Call:
    connection = http.client.HTTPConnection("localhost", port, timeout=10)
    return lambda: (connection.request("GET", "/"), connection.getresponse().read())


def check_servers(folder: Path, file: Path) -> None:
    out = folder / file.stem

    def measure() -> smscale.Result:
        words = ["smscale", "run", str(file), "-o", str(out), "--replace"]
        subprocess.run(words, executable=SMSCALE, stdout=subprocess.DEVNULL, check=False)
        return smscale.load(out)

    corun = timed(measure)
    all_sms = next(iter(stated_of(corun))).first_sms
    choices = choices_of(corun, ("split", "cap"), others=2)
    for choice in choices:
        with servers(file, choice, all_sms) as ports, ThreadPoolExecutor(2) as threads:
            print_check(corun, choice, list(threads.map(wrk, ports)))
            if choice == choices[0]:
                calls = [python_client(port) for port in ports]
                print_check(corun, choice, both(calls, 5), how="with Python's client")


def call_of(side: smscale.Side, stream: Any, sms: int) -> Call:
    import torch

    with torch.cuda.stream(stream):
        step: Any = side.prepare(sms) if side.prepare else side.function

    def call() -> None:
        with torch.cuda.stream(stream):
            step()
        stream.synchronize()

    return call


def check_sides(
    corun: dict[str, Any], sides: Sequence[smscale.Side], choices: list[Choice]
) -> None:
    import torch

    rates = [side.requests_per_s for side in sides]
    per_run = [sum((side.per_run or {"runs": 1}).values()) for side in sides]
    for choice in choices:
        priorities = (0, -1 if choice.name == "priority" else 0)
        places = [(torch.cuda.Stream(priority=one), choice.first_sms) for one in priorities]
        if choice.name == "split":
            places = [(part.stream, part.sms) for part in smscale.partition(choice.first_sms)]
        calls = [call_of(side, *place) for side, place in zip(sides, places, strict=True)]
        print_check(corun, choice, both(calls, 8 if any(rates) else 4, rates), per_run)


def check_models(folder: Path) -> None:
    import share

    sides = share.sides()
    corun = timed(lambda: share.measure(*sides, folder / "share-models"))
    check_sides(corun, sides, choices_of(corun, ("split",), others=3))


def check_requests(folder: Path) -> None:
    import share

    first, second = share.sides()
    sides = first, replace(second, requests_per_s=55, deadline="20ms")
    corun = timed(lambda: smscale.corun(*sides, out=folder / "requests", replace=True))
    check_sides(corun, sides, choices_of(corun, (), others=0))


def check_eager(_: Path) -> None:
    """A step has more launches than the driver can queue."""
    from bench import profiles

    model = profiles.llama()
    sides = [smscale.Side(make(model)) for make in (profiles.prefill, profiles.decode)]
    corun = timed(lambda: smscale.corun(*sides, splits=88))
    check_sides(corun, sides, 2 * [next(iter(stated_of(corun))), Choice("split", 88)])


def main(folder: Path, jobs: list[str]) -> None:
    checks = {
        "models": check_models,
        "requests": check_requests,
        "eager": check_eager,
    }
    warnings.simplefilter("ignore", smscale.SweepWarning)
    for job in jobs:
        print(job, flush=True)
        if job in checks:
            checks[job](folder)
        else:
            check_servers(folder, Path(job))


if __name__ == "__main__":
    sys.argv[0] = os.path.relpath(sys.argv[0])  # results store their command
    main(Path(sys.argv[1]), sys.argv[2:])
