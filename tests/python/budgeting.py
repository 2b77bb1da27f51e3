"""Runs `smscale budget` in a scratch folder."""

import contextlib
import json
import os
import re
import socket
import subprocess
import time
from pathlib import Path

import pytest

import smscale

PROGRAM = Path(smscale.__file__).parent / "bin" / "smscale"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Budgeting:
    def __init__(self, folder, *options, cores=None):
        self.folder = folder
        self.out = folder / "out"
        self._options = options
        self._cores = cores
        (folder / "tmp").mkdir()

    def start(self, *words, command="budget", **variables):
        environment = {**os.environ, "BUDGETING": str(self.folder), **variables}
        environment["TMPDIR"] = str(self.folder / "tmp")
        environment.pop("OMP_NUM_THREADS", None)  # nproc goes by it
        pin = ["taskset", "-c", ",".join(map(str, self._cores))] if self._cores else []
        return subprocess.Popen(
            [*pin, PROGRAM, command, "-o", "out", *self._options, *map(str, words)],
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            start_new_session=True,
        )

    def finish(self, process):
        """Also checks that nothing is left behind."""
        stdout, stderr = process.communicate(timeout=300)
        wait_until(lambda: not self.processes(), 10)
        assert not list((self.folder / "tmp").glob("smscale*"))
        stderr = re.sub(r"\n  (?=\S)", " ", stderr)  # joins the lines of a wrapped note
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def __call__(self, *words, **options):
        return self.finish(self.start(*words, **options))

    def processes(self):
        """Those that have its variable, or work in its folder."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                mark = f"BUDGETING={self.folder}\0".encode()
                is_marked = mark in (process / "environ").read_bytes()
                if is_marked or (process / "cwd").readlink() == self.folder:
                    found.append((process / "cmdline").read_bytes())
        return found

    def lines_in(self, name):
        path = self.folder / name
        return len(path.read_text().splitlines()) if path.exists() else 0

    def budget(self):
        return smscale.load(self.out).analyze()["budgets"][0]

    def points(self):
        """By limiter and count."""
        records = map(json.loads, (self.out / "points.jsonl").read_text().splitlines())
        return {(record["limiter"], record["sms_requested"]): record for record in records}


def on_two_cores(folder):
    device = subprocess.check_output([PROGRAM, "device", "--device=cpu", "--json"])
    ranges = json.loads(device)["gpcs"][0].split(",")
    ends = [[int(end) for end in one.split("-")] for one in ranges]
    cores = [core for one in ends for core in range(one[0], one[-1] + 1)][:2]
    if len(cores) < 2:
        pytest.skip("it needs two cores")
    return Budgeting(folder, "--device=cpu", cores=cores)
