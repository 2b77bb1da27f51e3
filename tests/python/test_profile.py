"""`smscale.profile`, with fake_gpu.cpp in the place of the tracer."""

import json
import sys
import time
from pathlib import Path

import pytest

import smscale
from smscale._steps import Steps

pytestmark = pytest.mark.usefixtures("fake_gpu")


def test_a_profile_gives_the_programs_answers_and_a_table():
    result = smscale.profile(lambda: None, sms=range(1, 9), passes=2)
    assert set(result.to_pandas().samples) == {2}
    assert result.kernels_sms_for(0.95) == result.sms_for(0.95, "saxpy") == 4
    assert result.kernels().iloc[0].to_dict() == {
        "label": "saxpy",
        "calls": 2,
        "time_ms": 1,
        "share": 1,
        "sms_for_90": 4,
        "sms_for_95": 4,
        "sms_for_99": 4,
        "bound": "memory",
        "range": "",
        "name": "saxpy(int, float*)",
    }
    assert result.ranges().empty
    assert "50.0% of the SM time would be free" in repr(result)
    assert "<img" in result._repr_html_()


def test_the_programs_budget_goes_by_the_wall_clock(out):
    result = smscale.profile(lambda: time.sleep(0.01), sms=2, out=out)
    program = smscale.load(out).analyze()["program"]
    assert program["wall_s"] >= 0.01
    assert program["kernels_sms_for"]["95"] == 8
    assert result.sms_for(0.1) == result.analyze("10s")["budgets"][0]["deadline_sms"] == 2
    assert repr(result).startswith("The program needs")


def test_an_exception_comes_through_and_finished_passes_stay(out):
    def step():
        if (out / "points.jsonl").exists():
            next(steps)

    steps = iter(range(1))
    with pytest.raises(StopIteration):
        smscale.profile(step, sms=[2, 4], out=out)
    assert set(smscale.load(out).to_pandas().sms) == {2, 4, 8}
    assert smscale.load(out).notes[0]["code"] == "unfinished"


def test_what_raises_only_in_a_green_context_still_gets_its_kernels(monkeypatch):
    streams = [0]
    monkeypatch.setattr(Steps, "_switch_to", lambda _, stream: streams.append(stream))
    with pytest.warns(smscale.SweepWarning, match="on 2, 4 SMs, .*ZeroDivisionError"):
        result = smscale.profile(lambda: 1 / (streams[-1] == 0), sms=[2, 4])
    assert (result.sms_for(0.95), result.kernels_sms_for(0.95)) == (None, 4)
    assert [note["code"] for note in result.notes].count("no_wall_clock") == 1
    assert "smscale budget -o DIR --range NAME" in repr(result)


def test_profiles_and_sweeps_keep_to_their_own_folders(out, tmp_path):
    smscale.profile(lambda: None, out=out, label="first")
    with pytest.raises(smscale.InputError, match="replace=True"):
        smscale.profile(lambda: None, out=out)
    with pytest.raises(smscale.InputError):
        smscale.sweep(lambda: None, out=out)
    assert len(smscale.profile(lambda: None, out=out, sms=2, replace=True).to_pandas()) == 2

    swept = smscale.sweep(lambda: None, out=tmp_path / "sweep")
    with pytest.raises(smscale.InputError, match="another kind of run"):
        smscale.profile(lambda: None, out=swept.folder, replace=True)
    with pytest.raises(smscale.InputError, match="only a profile has kernels"):
        swept.kernels()


@pytest.mark.parametrize(
    "arguments", [{"sms": "auto"}, {"sms": 0}, {"sms": []}, {"passes": 1.5}, {"ranges": "model"}]
)
def test_a_wrong_argument_is_named_before_any_call(arguments):
    with pytest.raises(smscale.InputError, match=next(iter(arguments))):
        smscale.profile(pytest.fail, **arguments)


def test_the_stored_command_leaves_out_the_working_folder(monkeypatch, out):
    monkeypatch.setattr(sys, "argv", [str(Path.cwd() / "bench" / "profiles.py"), "out"])
    smscale.profile(lambda: None, sms=2, out=out)
    assert json.loads((out / "run.json").read_text())["command"] == ["bench/profiles.py", "out"]
