import os
from collections.abc import Callable, Iterable, Mapping

from smscale._result import Result
from smscale._session import experiment_request, measure
from smscale._settings import table
from smscale._side import Side, label_of
from smscale._steps import Steps, launch_all
from smscale._streams import capturable, stream_handle


class _BudgetSteps(Steps):
    def _launch(self, function: Callable[[], object]) -> None:
        super()._launch(lambda: launch_all(function))


def budget(
    function: Callable[[], object] | None = None,
    /,
    *,
    deadline: str | None = None,
    sms: str | int | Iterable[str | int] | None = None,
    flops: float = 0,
    bytes: float = 0,
    per_run: Mapping[str, float] | None = None,
    label: str | None = None,
    out: str | os.PathLike[str] | None = None,
    title: str | None = None,
    prepare: Callable[..., object] | None = None,
    check: Callable[..., object] | None = None,
    reset: Callable[[], object] | None = None,
    limiter: str | Iterable[str] | None = None,
    samples: int | None = None,
    timeout: str | None = None,
    resume: bool = False,
    replace: bool = False,
    progress: bool = True,
) -> Result:
    """Finds the fewest SMs on which `function()` keeps its speed, by the wall clock.

    A sample is one call and a wait for the whole GPU, within a part that `partition` gives.

    Args:
        function: Works in PyTorch's or CuPy's current stream. It may synchronize and allocate, and
            is called about 50 times or for 8 s; on a restless host, up to 80 times or for 30 s.
        deadline: A time such as "50ms": finds the fewest SMs on which the calls' p99 meets it too.
        sms: By default, a search in steps of 8; or [16, "50%"], "8..max:8".
        prepare: As for `sweep`, but before each change of the count.
        limiter: "green" by default; or "green-fine", as `partition(fine=True)` gives.
        samples: The least number for each count.
        flops, bytes, per_run, label, out, title, check, reset, timeout, resume, replace, progress:
            As for `sweep`.

    Raises:
        InputError: An argument is wrong, or `out` has this label already.
        MachineError: There is no usable GPU, or `out` cannot be written.
        BaseException: Whatever one of the callables raises. Finished points are kept.
    """
    side = Side(
        function,
        prepare=prepare,
        reset=reset,
        check=check,
        flops=flops,
        bytes=bytes,
        per_run=per_run,
    )
    name = label_of(function) if label is None else label
    stream = None if prepare is None else capturable(None)
    handle = stream_handle(stream)
    settings: dict[str, object] = {
        **table(title=title),
        "measure": table(samples=samples, timeout=timeout),
        "workload": [table(label=name, sms=sms, limiter=limiter, deadline=deadline)],
    }
    request = experiment_request(
        settings, [side], handle, resume=resume, replace=replace, progress=progress
    )
    return measure("budget", request, out, _BudgetSteps(side, handle if prepare is None else None))
