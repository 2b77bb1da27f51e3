"""Times how long Chromium takes to open, sort and filter the report of a large profile.

Usage: python -m bench.report
"""

import json
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import smscale

RECORDING = Path(__file__).parents[1] / "plots/h200/tutorial-layer"
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def fill_with_kernels(folder: Path, labels: list[str]) -> None:
    """Turns a copy of RECORDING into a profile of many kernels, each a little longer."""
    run = json.loads((folder / "run.json").read_text())
    records = map(json.loads, (folder / "points.jsonl").read_text().splitlines())
    curve = [record for record in records if record["label"] == "silu"]
    copies = [
        record
        | {"key": f"{i}-{record['key']}", "label": label}
        | {"samples_s": [time_s * (1 + i / 100) for time_s in record["samples_s"]]}
        for i, label in enumerate(labels)
        for record in curve
    ]
    kernels = [{"label": one, "name": one, "range": one, "grid": "1"} for one in labels]
    run["profile"].update(kernels=[one | {"mean_calls": 1} for one in kernels], sequence=[])
    run["experiment"]["labels"] = labels
    run["ok_points"] = len(copies)
    (folder / "run.json").write_text(json.dumps(run))
    (folder / "points.jsonl").write_text("".join(json.dumps(one) + "\n" for one in copies))


def time_in_browser(report: Path) -> dict[str, float]:
    """The median seconds of each action, until the page is painted."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        actions: dict[str, Callable[[], object]] = {
            "open": lambda: page.goto(report.as_uri()),
            "sort": lambda: page.click("#kernels th"),
            "filter": lambda: page.fill("input[type=search]", "1"),
        }
        times_s: dict[str, list[float]] = {name: [] for name in actions}
        for _ in range(5):
            page.goto("about:blank")
            for name, action in actions.items():
                start = time.perf_counter()
                action()
                page.evaluate(PAINTED)
                times_s[name].append(time.perf_counter() - start)
    return {name: statistics.median(samples) for name, samples in times_s.items()}


def main() -> None:
    baseline: dict[str, float] = {}
    for kernels in (20, 2000):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(RECORDING, Path(scratch) / "profile"))
            fill_with_kernels(folder, [f"layers.{i}: kernel_{i}<float>" for i in range(kernels)])
            report = smscale.load(folder).report()
            print(f"{kernels} kernels, names and ranges: {report.stat().st_size / 1e6:.1f} MB")
            for name, time_s in time_in_browser(report).items():
                ratio = time_s / baseline.setdefault(name, time_s)
                print(f"  {name}: {time_s:.2f} s, {ratio:.1f} times that of the first")


if __name__ == "__main__":
    main()
