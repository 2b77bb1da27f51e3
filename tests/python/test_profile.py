"""`smscale.profile`, with fake_gpu.cpp in the place of the tracer."""

import pytest

import smscale

pytestmark = pytest.mark.usefixtures("fake_gpu")


def test_a_profile_gives_the_programs_answers_and_a_table():
    calls = []
    result = smscale.profile(lambda: calls.append(1), sms=range(1, 9), passes=2)
    assert len(calls) == 2 + 8 * 2
    assert result.sms_for(0.95) == result.sms_for(0.95, "saxpy") == 4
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
    assert "50.0% of the GPU's SM time would be free" in repr(result)
    assert "<img" in result._repr_html_()


def test_an_exception_comes_through_and_finished_passes_stay(out):
    steps = iter(range(4))
    with pytest.raises(StopIteration):
        smscale.profile(lambda: next(steps), sms=[2, 4], out=out)
    assert len(smscale.load(out).to_pandas()) == 2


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
