import subprocess
import sys
import time

import pytest

import smscale

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("ignore::smscale.SweepWarning")]

COUNTS = [8, "max"]


@pytest.fixture
def x(torch):
    return torch.randn(2048, 2048, device="cuda")


def points_of(function, **arguments):
    return smscale.sweep(function, **{"sms": COUNTS, **arguments}).to_pandas()


def assert_confined(points):
    assert list(points.status) == ["ok", "ok"], list(points.reason)
    assert points.sms[0] == 8


def assert_no_number(points, status, reason):
    assert set(points.status) == {status}, list(zip(points.time_ms, points.reason, strict=True))
    assert points.reason.str.contains(reason).any(), list(points.reason)
    assert points.time_ms.isna().all()


def test_a_checked_product(torch, x):
    expected = x @ x
    points = points_of(lambda: x @ x, check=lambda y: torch.testing.assert_close(y, expected))
    assert_confined(points)
    assert set(points.check) == {"expected"}


def test_on_the_current_stream(torch, x):
    with torch.cuda.stream(torch.cuda.Stream()):
        assert_confined(points_of(lambda: x @ x))


def test_a_reset_comes_before_every_run(torch, x):
    points = points_of(lambda: x.add_(1), reset=x.zero_, check=lambda: bool((x == 1).all()))
    assert_confined(points)


def test_a_sustained_load_bears_a_reset_that_is_longer_than_the_run(torch, x):
    large = torch.empty(1 << 28, device="cuda")
    points = smscale.sweep(
        x[:256].neg_, reset=large.zero_, load="sustained", sms=[2], progress=False
    ).to_pandas()
    assert list(points.status) == ["ok", "ok"]
    assert points.reason.str.contains("resets take most of the time").all()


def test_a_cuda_graph(torch, x):
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        x.sin_().cos_()
    assert_confined(points_of(graph.replay))


@pytest.mark.usefixtures("torch")
def test_cupy():
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.Stream(non_blocking=True):
        array = cupy.zeros(1 << 24)
        assert_confined(points_of(lambda: array + 1))


@pytest.mark.parametrize("habit", ["synchronizes", "reads a value", "frees memory"])
def test_waiting_for_the_gpu_stalls(torch, x, habit):
    def function():
        y = x @ x
        if habit == "synchronizes":
            torch.cuda.synchronize()
        elif habit == "reads a value":
            y[0, 0].item()
        else:
            torch.empty(1 << 28, device="cuda")
            torch.cuda.empty_cache()

    assert_no_number(points_of(function), "stalled", "enqueuing a run waits")


@pytest.mark.parametrize("side", [64, 2048])
@pytest.mark.parametrize("joins", [False, True])
def test_work_in_another_stream_is_wrong(torch, x, side, joins):
    other = torch.cuda.Stream()
    part = x[:side, :side].contiguous()

    def function():
        with torch.cuda.stream(other):
            part @ part
        if joins:
            torch.cuda.current_stream().wait_stream(other)

    assert_no_number(points_of(function), "wrong", "stream")


def test_work_that_joins_but_never_forked_is_wrong_beside_other_work(torch, x):
    other = torch.cuda.Stream()

    def function():
        with torch.cuda.stream(other):
            x @ x
        torch.cuda.current_stream().wait_stream(other)
        x[0].neg_()

    assert_no_number(points_of(function), "wrong", "starts before the stream")


@pytest.mark.parametrize("rows", [1024, 65536])
@pytest.mark.parametrize("escape", ["starts early", "ends late"])
def test_a_fifteenth_of_the_work_in_another_stream_is_wrong(torch, rows, escape):
    other = torch.cuda.Stream()
    x = torch.randn(15, rows, 2048, device="cuda", dtype=torch.float16)

    def function():
        if escape == "ends late":
            x[1:].erfinv_()
            other.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(other):
            x[0].erfinv_()
        if escape == "starts early":
            torch.cuda.current_stream().wait_stream(other)
            x[1:].erfinv_()

    assert_no_number(points_of(function, reset=x.zero_), "wrong", "escapes the timer")


@pytest.mark.parametrize("limiter", ["hold", "green"])
@pytest.mark.parametrize("items", [1 << 12, 1 << 24])
@pytest.mark.parametrize("stale", ["output", "intermediate"])
def test_a_check_does_not_pass_on_an_earlier_calls_memory(torch, limiter, items, stale):
    x = torch.randn(items, device="cuda")

    def prepare(sms):
        part = items // 2 if sms == 8 else items

        def negate():
            y = torch.empty_like(x)
            torch.neg(x[:part], out=y[:part])
            return y if stale == "output" else y.clone()

        negate().copy_(-x)
        return negate

    expected = -x
    points = points_of(None, prepare=prepare, check=lambda y: y.equal(expected), limiter=limiter)
    assert list(points.status) == ["wrong", "ok"]


def test_nor_on_memory_of_a_forked_stream(torch):
    other = torch.cuda.Stream()

    def prepare(sms):
        def ones():
            other.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(other):
                y = torch.empty(1 << 20, device="cuda")
                y[: 10 if sms == 8 else None].fill_(1)
            torch.cuda.current_stream().wait_stream(other)
            return y

        return ones

    points = points_of(None, prepare=prepare, check=lambda y: bool((y == 1).all()))
    assert list(points.status) == ["wrong", "ok"]


@pytest.mark.usefixtures("torch")
def test_nor_does_one_with_cupy():
    cupy = pytest.importorskip("cupy")

    def prepare(sms):
        def ones():
            y = cupy.empty(1 << 20)
            y[: 10 if sms == 8 else None] = 1
            return y

        return ones

    points = points_of(None, prepare=prepare, check=lambda y: bool((y == 1).all()))
    assert list(points.status) == ["wrong", "ok"]


def test_a_callables_own_state_is_never_poisoned(torch, x):
    cache = torch.ones(64, 2048, device="cuda")

    def append():
        cache[-1].copy_(x[0])
        return cache[32:]

    assert_confined(points_of(append, check=lambda view: bool((view[:-1] == 1).all())))
    magnitudes = x.abs()
    assert_confined(points_of(x.neg_, check=lambda y: y.abs().equal(magnitudes)))


def test_one_pause_of_the_host_costs_no_point(x):
    checks = []

    def function():
        # Past the warm-up, the call after the check is a sample.
        if len(checks) == 2:
            checks.append("paused")
            time.sleep(0.5)
        return x @ x

    assert_confined(points_of(function, check=lambda: checks.append("checked")))
    assert "paused" in checks


def test_earlier_work_that_outlasts_the_timeout_is_an_error(torch):
    torch.cuda._sleep(1_000_000_000)
    with pytest.raises(smscale.MachineError, match="earlier work"):
        smscale.sweep(pytest.fail, timeout="0.1s")


def test_work_that_forks_and_joins_is_timed(torch, x):
    other = torch.cuda.Stream()

    def function():
        other.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(other):
            x @ x
        torch.cuda.current_stream().wait_stream(other)

    assert_confined(points_of(function))


@pytest.mark.usefixtures("torch")
def test_no_work_is_wrong():
    assert_no_number(points_of(lambda: None), "wrong", "no work")


def test_the_least_work_is_seen_and_bound_by_the_host(torch):
    one = torch.zeros(1, device="cuda")

    def function():
        time.sleep(0.001)
        one.zero_()

    result = smscale.sweep(function, sms=COUNTS, samples=5)
    assert_confined(result.to_pandas())
    assert result.analyze()["curves"][0]["bound"] == "host"


def test_an_exception_under_a_hold_frees_the_gpu(torch, x):
    checked = []

    def function():
        if len(checked) == 2:
            raise KeyError("mine")
        return x @ x

    with pytest.raises(KeyError, match="mine"):
        smscale.sweep(function, sms=COUNTS, check=lambda: checked.append(1))
    assert_confined(points_of(lambda: x @ x))


def test_a_run_past_its_timeout_has_no_number(torch):
    calls = []

    def function():
        calls.append(1)
        torch.cuda._sleep(600_000_000 if len(calls) == 4 else 10_000)

    points = points_of(function, sms="max", timeout="0.25s")
    assert_no_number(points, "timeout", "ran out of time")


def test_overfilling_the_launch_queue_stalls_and_a_graph_mends_it(torch):
    one = torch.zeros(1, device="cuda")

    def function():
        for _ in range(3000):
            one.neg_()

    assert_no_number(points_of(function), "stalled", "more launches than the driver can queue")
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        function()
    assert_confined(points_of(graph.replay))


def test_a_sustained_load(x):
    points = points_of(lambda: x @ x, sms="max", load="sustained")
    assert list(zip(points.status, points.load, points.cache, strict=True)) == [
        ("ok", "sustained", "warm")
    ]


def in_a_process_of_its_own(source):
    """For what spoils the CUDA context. The fourth call is the first of a point."""
    script = f"""
import os, torch, smscale
x = torch.zeros(4, device="cuda")
inside, outside = torch.tensor([0, 1 << 30], device="cuda").split(1)
calls = []
def function():
    calls.append(1)
    {source}
try:
    print(list(smscale.sweep(function, sms=[8, "max"], timeout="0.5s").to_pandas().status))
except Exception as error:
    print(type(error).__name__, error)
print(end="", flush=True)
os._exit(0)
"""
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout


@pytest.mark.usefixtures("torch")
def test_a_callable_that_faults_gets_no_number():
    said = in_a_process_of_its_own("x[inside if len(calls) < 4 else outside]")
    assert "'crashed', 'crashed'" in said or "device-side assert" in said


@pytest.mark.usefixtures("torch")
def test_a_callable_that_does_not_end_is_an_error():
    said = in_a_process_of_its_own("torch.cuda._sleep(1000 if len(calls) < 4 else 10_000_000_000)")
    assert "MachineError the callable's work is still running" in said
