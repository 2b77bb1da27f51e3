"""Every name and argument of the Python package, as this release took them."""

import smscale


def sweep(function, out):
    result = smscale.sweep(
        function,
        sms=[2, "50%", "max"],
        flops=2e6,
        bytes=10**6,
        label="all arguments",
        out=out,
        title="From Python",
        check=lambda output: True,
        reset=lambda: None,
        stream=0,
        limiter="hold",
        placement="spread",
        pressure="none",
        cache=["cold", "warm"],
        load="burst",
        samples=5,
        timeout="10s",
        energy=False,
        progress=False,
    )
    assert isinstance(result, smscale.Result)
    assert result.folder == out
    assert isinstance(result.caveats, list)
    assert len(result.to_pandas()) == 6
    assert result.report() == out / "report.html"
    assert "all arguments" in result._repr_html_()

    other = {"label": "other", "out": out, "samples": 5, "per_run": {"tokens": 64}}
    smscale.sweep(function, sms=range(4, 6), **other)
    smscale.sweep(function, sms="4..6", resume=True, **other)
    smscale.sweep(prepare=lambda sms: function, sms=4, replace=True, **other)
    assert smscale.sweep(function, sms="auto", precision="5%").sms_for(0.9) >= 1

    stored = smscale.load(out)
    assert stored.sms_for(0.95, label="all arguments, cache warm") >= 2
    assert stored.analyze(deadline="1s")["deadline_s"] == 1
    assert issubclass(smscale.InputError, ValueError)
    assert issubclass(smscale.MachineError, RuntimeError)
    assert issubclass(smscale.SweepWarning, UserWarning)


def corun(function, out):
    first = smscale.Side(
        function,
        label="one",
        prepare=lambda sms: None,
        reset=lambda: None,
        check=lambda: True,
        flops=2e6,
        bytes=10**6,
        per_run={"tokens": 64},
    )
    result = smscale.corun(
        first,
        function,
        splits="50%",
        limiter="green",
        label="pair",
        samples=5,
        out=out,
        title="A co-run",
        timeout="20s",
        replace=True,
        progress=False,
    )
    smscale.corun(function, function, splits=["50%"], precision="5%", resume=True)
    sms, rest = result.best_split(deadline="1s", label="pair")

    parts = smscale.partition(sms, fine=False)
    assert [part.sms for part in parts] == [len(part.sm_ids) for part in parts] == [sms, rest]
    assert all(isinstance(part, smscale.Part) and part.handle and part.stream for part in parts)
    with parts[0]:
        function()


def profile(function, out):
    result = smscale.profile(
        function,
        sms=[2, "50%"],
        out=out,
        label="a step",
        ranges=None,
        passes=2,
        replace=True,
        progress=False,
    )
    assert result.sms_for(0.95, result.kernels()["label"][0]) >= 2
    assert result.ranges().empty
