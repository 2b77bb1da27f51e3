import os
from collections.abc import Callable, Iterable, Mapping

from smscale._errors import InputError
from smscale._result import Result
from smscale._session import experiment_request, measure
from smscale._settings import table
from smscale._side import Side, label_of
from smscale._steps import Steps
from smscale._streams import capturable, stream_handle


def sweep(
    function: Callable[[], object] | None = None,
    /,
    *,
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
    stream: object = None,
    limiter: str | Iterable[str] | None = None,
    placement: str | Iterable[str | int] | None = None,
    pressure: str | Iterable[str] | None = None,
    cache: str | Iterable[str] | None = None,
    load: str | Iterable[str] | None = None,
    precision: str | None = None,
    samples: int | None = None,
    timeout: str | None = None,
    energy: bool = False,
    resume: bool = False,
    replace: bool = False,
    progress: bool = True,
) -> Result:
    """Measures the GPU's time for `function()` on each count of SMs.

    Args:
        function: Launches CUDA work on the current device, and does not wait for it. It can be left
            out if `prepare` returns one.
        sms: "1..max" by default; or 16, [1, "50%", "max"], "8..max:8", "auto".
        flops: The operations of one call; a multiply-add counts as two.
        bytes: What one call reads and writes.
        per_run: What one call processes, as in {"tokens": 4096}. Rates are then in tokens/s.
        label: The curve's name; by default, the function's.
        out: The results folder, which can hold several labels. Without it, a temporary one lasts
            until Python exits.
        title: Of the folder's figures and report.
        prepare: `prepare(sms)` runs before each point, untimed, with the point's stream current:
            to tell a library its count, or to capture a graph. If it returns a callable, that is
            measured. If it needs a second argument, that is the stream's handle.
        check: Judges a call at each point, given its return value if it needs an argument. It
            fails the point by returning False or by an AssertionError.
        reset: Runs before each call, untimed: to put back inputs, or to spoil an output that
            `function` keeps, so that `check` cannot pass on it.
        stream: The stream that `function` launches into; by default PyTorch's or CuPy's current
            one, or else CUDA's default stream.
        limiter: "hold" by default; or "green", "green-fine", or a list of those.
        pressure: "memory" or "cache" makes the held SMs read; or a list, with "none".
        placement, cache, load, precision, samples, timeout, energy: As in an experiment file.
        resume: Keep this label's points in `out`, and measure what is missing.
        replace: Replace this label's points in `out`, once the new ones are measured.
        progress: Show progress on standard error.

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
    workload = table(
        name="callable",
        label=label_of(function) if label is None else label,
        sms=sms,
        limiter=limiter,
        placement=placement,
        pressure=pressure,
    )
    if stream is not None and "green" in str(workload.get("limiter")):
        raise InputError(
            "stream: a green context has its own, which is made current; `prepare(sms, stream)` "
            "is told its handle"
        )
    if prepare is not None:
        stream = capturable(stream)
    handle = stream_handle(stream)
    settings: dict[str, object] = {
        **table(title=title),
        "measure": table(
            cache=cache,
            load=load,
            precision=precision,
            samples=samples,
            timeout=timeout,
            energy=bool(energy) or None,
        ),
        "workload": [workload],
    }
    request = experiment_request(
        settings, [side], handle, resume=resume, replace=replace, progress=progress
    )
    return measure("sweep", request, out, Steps(side, handle if prepare is None else None))
