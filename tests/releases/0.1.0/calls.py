"""Every name and argument of the Python package, as this release took them."""

import smscale


def use(function, out):
    result = smscale.sweep(
        function,
        sms=[2, "50%", "max"],
        flops=2e6,
        bytes=10**6,
        label="all arguments",
        out=out,
        check=lambda output: True,
        reset=lambda: None,
        stream=0,
        placement="spread",
        cache=["cold", "warm"],
        samples=5,
        timeout="10s",
        progress=False,
    )
    assert isinstance(result, smscale.Result)
    assert result.folder == out
    assert isinstance(result.caveats, list)
    assert len(result.to_pandas()) == 6
    assert result.report() == out / "report.html"
    assert "all arguments" in result._repr_html_()

    smscale.sweep(function, sms=range(4, 6), label="other", out=out, samples=5)
    smscale.sweep(function, sms="4..6", label="other", out=out, samples=5, resume=True)
    smscale.sweep(function, sms=4, label="other", out=out, samples=5, replace=True)
    assert smscale.sweep(function, sms="auto", precision="5%").sms_for(0.9) >= 1

    stored = smscale.load(out)
    assert stored.sms_for(0.95, label="all arguments, cache warm") >= 2
    assert stored.analyze(deadline="1s")["deadline_s"] == 1
    assert issubclass(smscale.InputError, ValueError)
    assert issubclass(smscale.MachineError, RuntimeError)
    assert issubclass(smscale.SweepWarning, UserWarning)
