"""The tutorial's commands run, and those that read results print what it shows."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NEEDS_A_GPU = ("build/smscale profile", "build/smscale run", "out/confined")
STANDS_IN_FOR_A_GPU = "cp -r plots/"


def steps():
    """Each command, with the output that follows it."""
    text = (ROOT / "docs/tutorial.md").read_text()
    assert "```sh" not in text, "these tests would miss its commands"
    blocks = re.findall(r"^```console\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    pieces = re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)[1:]
    return [piece.split("\n", 1) for piece in pieces]


def pattern_of(shown):
    """A line of three dots stands for any lines."""
    return ".*".join(map(re.escape, shown.split("...\n")))


@pytest.fixture
def shell(tmp_path):
    """Runs a command in what looks like a fresh clone after its build."""
    for folder in ("examples", "plots"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    (tmp_path / "build").symlink_to(os.environ["BUILD_DIR"])
    options = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}

    def run(command):
        done = subprocess.run(command, shell=True, capture_output=True, text=True, **options)
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        return done.stdout

    return run


def test_it_can_be_followed_without_a_gpu(shell):
    compared = 0
    for command, shown in steps():
        if command.startswith(NEEDS_A_GPU):
            continue
        printed = shell(command)
        if shown:
            assert re.fullmatch(pattern_of(shown), printed, re.DOTALL), f"{command}\n{printed}"
            compared += 1
    assert compared >= 3


@pytest.mark.gpu
@pytest.mark.usefixtures("torch")
def test_it_can_be_followed_on_a_gpu(shell):
    left_out = [STANDS_IN_FOR_A_GPU]
    if not shutil.which("gnuplot"):
        left_out.append("build/smscale plot")
    printed = "".join(
        shell(command) for command, _ in steps() if not command.startswith(tuple(left_out))
    )
    assert re.search(r"^matvec .* memory$", printed, re.MULTILINE)
    assert "SMs are free" in printed
