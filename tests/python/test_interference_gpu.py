"""Each way to measure, beside another process: other_process.cu."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import smscale

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("ignore::smscale.SweepWarning")]

BUSY, RESTING, BRIEF, IDLE = (2000, 0), (2000, 8000), (10, 1000), (0, 1000)


@contextmanager
def beside(habit):
    command = [Path(os.environ["BUILD_DIR"], "tests/python/other_process"), *map(str, habit)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"begun\n"
        yield


@pytest.fixture
def product(torch):
    x = torch.randn(4096, 4096, device="cuda")
    return lambda: x @ x


def statuses(result):
    return set(result.to_pandas().status)


@pytest.mark.usefixtures("torch")
@pytest.mark.parametrize("habit", [BUSY, RESTING, BRIEF])
def test_a_run_has_no_number_and_the_next_one_fills_the_gaps(out, habit):
    words = ["run", "--workload=fma", "--sms=8", "--limiter=queue,hold,green", "-o", out]

    def run():
        return subprocess.run([sys.executable, "-m", "smscale", *words], check=False).returncode

    with beside(habit):
        assert run() == 1
    assert statuses(smscale.load(out)) == {"disturbed"}
    assert "disturbed" in [note["code"] for note in smscale.load(out).notes]
    with beside(IDLE):
        assert run() == 0
    assert statuses(smscale.load(out)) == {"ok"}


@pytest.mark.parametrize("load", ["burst", "sustained"])
def test_a_process_that_starts_during_a_point(product, load):
    other = beside(RESTING)

    def prepare(sms):
        if sms == 8:
            other.__enter__()

    try:
        points = smscale.sweep(product, prepare=prepare, sms=[8], load=load).to_pandas()
    finally:
        other.__exit__(None, None, None)
    assert list(points.status) == ["disturbed", "ok"]


def test_a_corun(product):
    with beside(RESTING):
        assert statuses(smscale.corun(product, product, splits=[64])) == {"disturbed"}


def test_a_profile_stops_and_keeps_the_one_that_it_was_to_replace(product, out):
    with beside(IDLE):
        before = smscale.profile(product, sms=[16], out=out).to_pandas()
    with beside(RESTING), pytest.raises(smscale.MachineError, match="another process"):
        smscale.profile(product, sms=[16], out=out, replace=True)
    assert smscale.load(out).to_pandas().equals(before)


def test_work_that_fills_the_hardwares_queues_is_no_other_process(torch):
    streams = [torch.cuda.Stream() for _ in range(16)]

    def fan_out():
        for stream in streams:
            stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(stream):
                torch.cuda._sleep(2_000_000)
                torch.cuda._sleep(2_000_000)
        for stream in streams:
            torch.cuda.current_stream().wait_stream(stream)

    assert statuses(smscale.sweep(fan_out, sms="max")) == {"ok"}
