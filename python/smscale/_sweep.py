import numbers
import os
from collections.abc import Callable, Iterable

from smscale._errors import InputError
from smscale._result import Result
from smscale._session import label_of, measure, require_callable
from smscale._settings import table
from smscale._steps import Steps
from smscale._streams import stream_handle


def _amount(name: str, value: float) -> int:
    if not isinstance(value, numbers.Real) or not 0 <= float(value) < 2**64:
        raise InputError(f"{name}: expected a number from 0 to 2^64, not {value!r}")
    return round(value)


def sweep(
    function: Callable[[], object],
    /,
    *,
    sms: str | int | Iterable[str | int] | None = None,
    flops: float = 0,
    bytes: float = 0,
    label: str | None = None,
    out: str | os.PathLike[str] | None = None,
    check: Callable[..., object] | None = None,
    reset: Callable[[], object] | None = None,
    stream: object = None,
    placement: str | Iterable[str | int] | None = None,
    cache: str | Iterable[str] | None = None,
    load: str | Iterable[str] | None = None,
    precision: str | None = None,
    samples: int | None = None,
    timeout: str | None = None,
    resume: bool = False,
    replace: bool = False,
    progress: bool = True,
) -> Result:
    """Measures the GPU's time for `function()` on each count of SMs, holding all the others.

    Args:
        function: Launches CUDA work on the current device, and does not wait for it.
        sms: "1..max" by default; or 16, [1, "50%", "max"], "8..max:8", "auto".
        flops: The operations of one call; a multiply-add counts as two.
        bytes: What one call reads and writes.
        label: The curve's name; by default, the function's.
        out: The results folder, which can hold several labels. Without it, a temporary one lasts
            until Python exits.
        check: Judges a call at each point, given its return value if it needs an argument. It
            fails the point by returning False or by an AssertionError.
        reset: Runs before each call, untimed: to put back inputs, or to spoil the last output so
            that `check` cannot pass on it.
        stream: The stream that `function` launches into; by default PyTorch's or CuPy's current
            one, or else CUDA's default stream.
        placement, cache, load, precision, samples, timeout: As in an experiment file.
        resume: Keep this label's points in `out`, and measure what is missing.
        replace: Discard this label's points in `out`.
        progress: Show progress on standard error.

    Raises:
        InputError: An argument is wrong, or `out` has this label already.
        MachineError: There is no usable GPU, or `out` cannot be written.
        BaseException: Whatever `function`, `reset` or `check` raises. Finished points are kept.
    """
    for name, given in {"function": function, "check": check, "reset": reset}.items():
        if given is not None or name == "function":
            require_callable(name, given)
    if resume and replace:
        raise InputError("give either resume or replace")
    if label is None:
        label = label_of(function)

    request: dict[str, object] = {
        "settings": {
            "measure": table(
                cache=cache, load=load, precision=precision, samples=samples, timeout=timeout
            ),
            "workload": table(name="callable", label=label, sms=sms, placement=placement),
        },
        "flops": _amount("flops", flops),
        "bytes": _amount("bytes", bytes),
        "checks": check is not None,
        "stream": stream_handle(stream),
        "earlier": "resume" if resume else "replace" if replace else "refuse",
        "progress": bool(progress),
    }
    return measure("sweep", request, Steps(function, reset, check), out)
