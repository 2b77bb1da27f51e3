import pytest

import smscale
from smscale._warner import Warner

pytestmark = pytest.mark.usefixtures("fake_gpu")


def nothing():
    pass


def test_a_caveat_is_a_short_warning_that_the_summary_does_not_repeat(fake_gpu, out):
    with pytest.warns(smscale.SweepWarning) as caught:
        result = smscale.sweep(nothing, stream=fake_gpu.slow_host, out=out)
    (warning,) = caught
    (caveat,) = result.caveats
    assert warning.filename == __file__
    assert result.notes == [{"code": "host_bound", "severity": "warning", "text": caveat}]
    assert result.analyze()["notes"] == result.notes
    assert str(warning.message).endswith(" ... (see Result.caveats)")
    assert repr(result).endswith("\n1 warning: see Result.caveats")
    assert caveat in repr(smscale.load(out))


def test_asking_again_does_not_warn_again():
    result = smscale.corun(nothing, nothing, splits=4)
    with pytest.warns(smscale.SweepWarning, match="Only one split"):
        result.best_split()
    result.best_split()  # pytest makes an error of any warning here


def test_many_long_caveats_make_few_short_warnings():
    with pytest.warns(smscale.SweepWarning) as caught:
        Warner().warn([f"{i} {'word ' * 100}" for i in range(20)], "there", stacklevel=1)
    messages = [str(warning.message) for warning in caught]
    assert messages[3:] == ["17 more: see there"]
    assert max(map(len, messages)) < 140
