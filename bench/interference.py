"""Sweeps of 792 points beside another process, against the same sweep on a quiet GPU.

Run it from the project's root, as `python -m bench.interference [PROGRAM ARGUMENT...]`. By default
the other process is that of the tests. Any other must keep working until it is ended; in its
arguments, {rest} stands for the milliseconds between its kernels.
"""

import csv
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

OTHER = "build/tests/python/other_process"
SWEEP = ["build/smscale", "run", "--workload=copy", "--block-sizes=32..1024:x2"]


@contextmanager
def beside(command: list[str]) -> Iterator[None]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as other:
        try:
            time.sleep(1)
            yield
        finally:
            other.terminate()


def start(folder: Path, *options: str) -> subprocess.Popen[bytes]:
    quiet = subprocess.DEVNULL
    return subprocess.Popen([*SWEEP, *options, "-o", folder], stdout=quiet, stderr=quiet)


def rows_of(folder: Path) -> dict[tuple[str, str], dict[str, str]]:
    with (folder / "results.csv").open(encoding="utf-8") as file:
        return {(row["block_size"], row["sms_requested"]): row for row in csv.DictReader(file)}


def show(name: str, folder: Path, quiet: Path) -> None:
    rows, usual = rows_of(folder), rows_of(quiet)
    errors = [
        abs(float(row["time_ms"]) / float(usual[key]["time_ms"]) - 1)
        for key, row in rows.items()
        if row["status"] == "ok"
    ]
    statuses = Counter(row["status"] for row in rows.values())
    print(f"{name}: {dict(statuses)}; the worst ok point is {max(errors, default=0):.2%} off")


def main(scratch: Path, other: list[str]) -> None:
    def resting(milliseconds: int) -> list[str]:
        return [word.format(rest=milliseconds) for word in other]

    quiet = scratch / "quiet"
    start(quiet).wait()
    show("alone", quiet, quiet)
    with beside([OTHER, "0", "1000"]):
        start(scratch / "idle").wait()
    show("beside an idle process", scratch / "idle", quiet)

    for rest in (0, 8):
        # Fewer points, since each waits for the other process to stop.
        folder, counts = scratch / f"rest-{rest}", "--sms=8..max:16"
        with beside(resting(rest)):
            start(folder, counts).wait()
        show(f"beside one that rests {rest} ms", folder, quiet)
        start(folder, counts).wait()
        show("  run again", folder, quiet)

        folder = scratch / f"late-{rest}"
        sweep = start(folder)
        time.sleep(2)
        with beside(resting(rest)):
            time.sleep(5)
        sweep.wait()
        show("  beside one that comes and goes in mid-sweep", folder, quiet)
        start(folder).wait()
        show("  run again", folder, quiet)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:] or [OTHER, "2000", "{rest}000"])
