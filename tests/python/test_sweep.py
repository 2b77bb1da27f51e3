import copy
import gc
import json
import random
import signal
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import numpy
import pytest

import smscale
from smscale import _streams

pytestmark = pytest.mark.usefixtures("fake_gpu")


def nothing():
    pass


def test_writes_the_folder_that_the_program_does(out, stored):
    result = smscale.sweep(nothing, sms="1..max", flops=2e9, bytes=10**6, label="matmul", out=out)

    assert result.sms_for(0.95) == 4
    assert result.sms_for(0.5) == 2
    assert sorted(record["sms"] for record in stored()) == list(range(1, 9))
    assert {(r["label"], r["limiter"], r["check"], r["flops"], r["bytes"]) for r in stored()} == {
        ("matmul", "hold", "none", 2 * 10**9, 10**6)
    }
    assert (out / "results.csv").is_file()
    assert (out / "figures" / "overview.svg").is_file()
    assert "The output of 8 points was not checked" in (out / "report.html").read_text()
    analysis = subprocess.check_output([sys.executable, "-m", "smscale", "analyze", out], text=True)
    assert "matmul" in analysis


def test_the_folder_keeps_the_settings_as_an_experiment_file_has_them(out):
    smscale.sweep(nothing, sms=[2, "max"], label='a "b"', samples=5, out=out)
    assert json.loads((out / "run.json").read_text())["experiment"]["text"].splitlines()[1:] == [
        "[measure]",
        "samples = 5",
        "",
        "[[workload]]",
        'name = "callable"',
        r'label = "a \"b\""',
        'sms = [2, "max"]',
    ]


def test_each_load_is_a_curve_of_its_own():
    points = smscale.sweep(nothing, sms="max", load=["burst", "sustained"]).to_pandas()

    assert list(zip(points.load, points.cache, points.status, strict=True)) == [
        ("burst", "cold", "ok"),
        ("sustained", "warm", "ok"),
    ]


@pytest.mark.parametrize(
    ("sms", "expected"),
    [
        (3, [3, 8]),
        ("2..6:2", [2, 4, 6, 8]),
        ([1, "50%", "max"], [1, 4, 8]),
        (range(6, 9), [6, 7, 8]),
    ],
)
def test_counts_are_those_of_an_experiment_file(sms, expected):
    assert list(smscale.sweep(nothing, sms=sms).to_pandas().sms) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"sms": "1...max"}, '^sms: "1...max" has three dots'),
        ({"sms": 0}, "^sms: .* must be 1 or more"),
        ({"sms": range(10**12)}, "^sms: it has more than"),
        ({"sms": float("inf")}, "^sms: inf is out of range"),
        ({"samples": 2**64}, "^samples: .* is out of range"),
        ({"sms": []}, "^sms: the list is empty"),
        ({"sms": 9, "placement": [0, 1]}, "^9 SMs are asked for"),
        ({"sms": {"from": 1}}, "^sms: expected text, a number or a list"),
        ({"placement": "pakced"}, '^placement: .*did you mean "packed"'),
        ({"label": "two\nlines"}, "^label: it holds a line break"),
        ({"samples": 9, "precision": "1%"}, "^precision: no effect"),
        ({"flops": -1}, "^flops: expected a number"),
        ({"bytes": float("nan")}, "^bytes: expected a number"),
        ({"stream": "default"}, "^stream: 'default' is neither"),
        ({"stream": True}, "^stream: True is neither"),
        ({"check": True}, "^check: expected a callable"),
        ({"resume": True, "replace": True}, "either resume or replace"),
    ],
)
def test_a_wrong_argument_calls_and_writes_nothing(out, arguments, message):
    with pytest.raises(smscale.InputError, match=message):
        smscale.sweep(pytest.fail, out=out, **arguments)
    assert not out.exists()


def test_any_label_comes_back_as_typed():
    letters = "ab \"'\\,;=+-@<>&#{}`$[]é矩😀"
    choose = random.Random(1)
    labels = ["NA", "007", "=1+1", "-x"]
    labels += ["x" + "".join(choose.choices(letters, k=12)) for _ in range(8)]
    for label in labels:
        result = smscale.sweep(nothing, sms=8, label=label, timeout="0.1s", progress=False)
        assert list(result.to_pandas().label) == [label]


def test_without_out_the_folder_outlasts_the_result():
    report = smscale.sweep(nothing, sms=8).report()
    gc.collect()
    assert "nothing" in report.read_text()


def test_without_out_the_folder_goes_when_python_exits(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    script = (
        "import os, smscale\n"
        "smscale._native.LIBRARY = os.environ['SMSCALE_FAKE_GPU']\n"
        "print(smscale.sweep(lambda: None, sms=8).folder)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).startswith(
        str(tmp_path)
    )
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert smscale.sweep(nothing, sms=8, out="~/x").folder == tmp_path / "x"
    assert smscale.load("~/x").folder == tmp_path / "x"


def test_a_copy_outlasts_its_result():
    result = copy.copy(smscale.sweep(nothing, sms=[2, 8], label="mine"))
    gc.collect()
    smscale.sweep(nothing, sms=8)
    assert result.sms_for(0.9, "mine") == 8


def test_every_call_follows_a_reset():
    steps = []
    smscale.sweep(lambda: steps.append("call"), reset=lambda: steps.append("reset"), sms=8)
    assert len(steps) > 10
    assert steps == ["reset", "call"] * (len(steps) // 2)


def assert_42(output):
    assert output == 42, "not\nthe answer"


@pytest.mark.parametrize("check", [lambda output: output == 42, lambda: numpy.True_, assert_42])
def test_a_check_that_passes_is_recorded(check):
    assert set(smscale.sweep(lambda: 42, check=check, sms=4).to_pandas().check) == {"expected"}


@pytest.mark.parametrize(
    ("check", "reason"),
    [(lambda output: output == 42, "its check failed"), (assert_42, "failed: not the answer")],
)
def test_a_check_that_fails_leaves_no_number(check, reason):
    with pytest.warns(smscale.SweepWarning, match=f"2 points .* wrong: .*{reason}"):
        result = smscale.sweep(lambda: 41, check=check, sms=4)
    assert result.to_pandas().time_ms.isna().all()
    with pytest.raises(smscale.InputError, match="has a point that is ok"):
        result.sms_for(0.9)


@pytest.mark.parametrize("verdict", [1e9, 0, "mismatch", [False], numpy.float32(1)])
def test_a_check_must_say_yes_or_no(verdict):
    with pytest.raises(smscale.InputError, match="must return a boolean or None"):
        smscale.sweep(nothing, check=lambda: verdict, sms=8)


@pytest.mark.parametrize("error", [KeyError("mine"), StopIteration(), GeneratorExit()])
def test_an_exception_comes_through_and_finished_points_stay(out, stored, error):
    def fails_after_three_points():
        if (out / "points.jsonl").exists() and len(stored()) == 3:
            raise error

    with pytest.raises(type(error)) as caught:
        smscale.sweep(fails_after_three_points, out=out)
    assert caught.value is error
    assert [record["status"] for record in stored()] == ["ok"] * 3
    assert len((out / "results.csv").read_text().splitlines()) == 4


def test_ctrl_c_while_the_library_works_ends_the_sweep(out, stored):
    # The timer cannot be aimed, but the library has most of the time when the callable has none.
    def interrupt_soon():
        if (out / "points.jsonl").exists():
            armed.append(armed or signal.setitimer(signal.ITIMER_REAL, 0.003))

    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for _ in range(5):
            armed = []
            with pytest.raises(KeyboardInterrupt):
                smscale.sweep(interrupt_soon, out=out, replace=True, progress=False)
            assert stored() == []
    finally:
        signal.signal(signal.SIGALRM, previous)


def test_work_that_never_ends_is_an_error(fake_gpu):
    with pytest.raises(smscale.MachineError, match="still running after 30 s"):
        smscale.sweep(nothing, stream=fake_gpu.never_settles)


def test_a_callable_that_the_host_bounds_is_reported_so(fake_gpu):
    with pytest.warns(smscale.SweepWarning, match="6 points .* bound by the host"):
        result = smscale.sweep(nothing, stream=fake_gpu.slow_host)
    assert result.analyze()["curves"][0]["bound"] == "host"
    assert smscale.sweep(nothing).analyze()["curves"][0]["bound"] != "host"


def test_sweeps_do_not_nest():
    with pytest.raises(smscale.InputError, match="another sweep, co-run or profile is running"):
        smscale.sweep(lambda: smscale.sweep(nothing))
    assert smscale.sweep(nothing).sms_for(1) == 4


def test_the_stream_is_the_one_given_or_else_the_current_one(monkeypatch):
    class Protocol:
        def __cuda_stream__(self):
            return 0, 9

    cuda = SimpleNamespace(
        is_initialized=lambda: True, current_stream=lambda: SimpleNamespace(cuda_stream=5)
    )
    monkeypatch.setitem(sys.modules, "torch", None)
    assert _streams.stream_handle(None) == 0
    monkeypatch.setitem(sys.modules, "torch", SimpleNamespace(cuda=cuda))
    given = [None, 0, 7, SimpleNamespace(ptr=8), Protocol()]
    assert [_streams.stream_handle(stream) for stream in given] == [5, 0, 7, 8, 9]


def test_free_memory_is_poisoned_before_each_checked_call(monkeypatch):
    """With a stand-in for CuPy's pool, which hands out one block again and again."""
    block, allocators = numpy.zeros(8, numpy.uint8), []
    memory = SimpleNamespace(memset_async=lambda byte, _size: block.fill(byte))

    @contextmanager
    def using_allocator(allocator):
        allocators.append(allocator)
        yield
        allocators.pop()

    allocators.append(lambda _size: memory)
    cuda = SimpleNamespace(
        is_available=lambda: False,
        get_allocator=lambda: allocators[-1],
        using_allocator=using_allocator,
    )
    monkeypatch.setitem(sys.modules, "cupy", SimpleNamespace(cuda=cuda))

    def prepare(sms):
        def ones():
            allocators[-1](8)
            block[:sms] = 1
            return block

        return ones

    with pytest.warns(smscale.SweepWarning, match="wrong"):
        result = smscale.sweep(prepare=prepare, check=lambda y: (y == 1).all(), sms=[2, 4, 8])
    assert list(result.to_pandas().status) == ["wrong", "wrong", "ok"]
