"""`smscale.budget`, with fake_gpu.cpp in the place of the GPU."""

import time

import pytest

import smscale

pytestmark = pytest.mark.usefixtures("fake_gpu")


def slow_below_four(sms):
    return lambda: time.sleep(0.05 if sms < 4 else 0)


def test_a_count_that_is_slower_is_too_few(out):
    result = smscale.budget(prepare=slow_below_four, label="step", sms=2, deadline="10s", out=out)
    budget = result.analyze()["budgets"][0]
    assert (result.sms_for(0.95), budget["deadline_sms"]) == (8, 2)
    assert "with smscale.partition(2)[0]:" in repr(result)
    assert result.analyze(deadline="1us")["budgets"][0]["deadline_sms"] is None
    assert smscale.load(out).sms_for(0.95, "step") == 8
    assert "<img" in result._repr_html_()


def test_a_folder_holds_budgets_beside_sweeps_and_resumes_them(out):
    calls = []
    smscale.sweep(lambda: None, label="kernel", out=out)
    arguments = {"prepare": slow_below_four, "reset": lambda: calls.append(1), "sms": 2, "out": out}
    smscale.budget(**arguments, label="step", per_run={"tokens": 8})
    with pytest.raises(smscale.InputError, match="resume=True"):
        smscale.budget(**arguments, label="step")
    calls.clear()
    result = smscale.budget(**arguments, label="step", per_run={"tokens": 8}, resume=True)
    assert (calls, set(result.to_pandas().things)) == ([], {"tokens"})
    assert set(smscale.load(out).to_pandas().label) == {"kernel", "step"}


def test_a_failed_check_leaves_no_budget():
    def prepare(sms):
        return lambda: sms

    with pytest.warns(smscale.SweepWarning, match="its check failed"):
        result = smscale.budget(prepare=prepare, check=lambda sms: sms == 8, label="step")
    with pytest.raises(smscale.InputError, match="a point is wrong"):
        result.sms_for(0.95)


def test_an_exception_comes_through_and_finished_points_stay(out):
    steps = iter(range(50))
    with pytest.raises(StopIteration):
        smscale.budget(lambda: next(steps), out=out)
    assert "ok" in set(smscale.load(out).to_pandas().status)


@pytest.mark.parametrize("arguments", [{"deadline": 5}, {"limiter": "hold"}, {"sms": 0}])
def test_a_wrong_argument_is_named_before_any_call(arguments):
    with pytest.raises(smscale.InputError, match=next(iter(arguments))):
        smscale.budget(pytest.fail, **arguments)
