import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from smscale import _native


@pytest.fixture
def fake_gpu(monkeypatch):
    """Puts fake_gpu.cpp in the place of the GPU. Gives the streams that choose its quirks."""
    monkeypatch.setattr(_native, "LIBRARY", Path(os.environ["SMSCALE_FAKE_GPU"]))
    return SimpleNamespace(other_card=1, slow_host=2, never_settles=3)


@pytest.fixture
def torch():
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    return torch


@pytest.fixture(scope="session")
def program():
    """Runs `smscale WORDS...`, which must end with `status`."""

    def run(*words, status=0):
        command = [sys.executable, "-m", "smscale", *map(str, words)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def profile_command(out):
    """Runs `smscale profile -o OUT WORDS...`."""

    def run(*words, **options):
        command = [sys.executable, "-m", "smscale", "profile", "-o", out, *map(str, words)]
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture
def out(tmp_path):
    return tmp_path / "it's the résultats"


@pytest.fixture
def stored(out):
    """Reads the records of the sweeps in `out`."""

    def read():
        records = map(json.loads, (out / "points.jsonl").read_text().splitlines())
        return [record for record in records if record["role"] != "repeat"]

    return read
