import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack

from smscale._modules import ranges_of
from smscale._result import Result
from smscale._session import measure
from smscale._settings import table
from smscale._side import Side, label_of, request_for, require_callable
from smscale._steps import Steps, launch_all


class _ProfileSteps(Steps):
    """What fails only in a green context, as a cooperative launch can, must not end a profile."""

    def _take(self, step: int) -> int:
        try:
            return super()._take(step)
        except Exception as error:
            if not self.caller.stream:
                raise
            return self._fail(f"in a green context it raised {error!r}")


def profile(
    function: Callable[[], object],
    /,
    *,
    sms: str | int | Iterable[str | int] | None = None,
    out: str | os.PathLike[str] | None = None,
    label: str | None = None,
    ranges: object = None,
    passes: int | None = None,
    replace: bool = False,
    progress: bool = True,
) -> Result:
    """Measures a curve over SMs for every kernel that `function()` launches, and their sum.

    Before that, it finds the function's own budget by the wall clock, as `budget` does.

    Args:
        function: One pass; it is called 50 to 100 times. It may synchronize, allocate, and use any
            stream or thread.
        sms: "8..max:8" by default; or 16, [16, "50%", "max"], "1..max".
        out: The results folder. Without it, a temporary one lasts until Python exits.
        label: The program's name; by default, the function's.
        ranges: A PyTorch module, whose submodules then name the kernels that they launch.
            Backward passes and optimizers are then named too.
        passes: The samples of every kernel on each count. By default it has up to 3, by its
            share of the time.
        replace: Discard the profile that `out` holds.
        progress: Show progress on standard error.

    Raises:
        InputError: An argument is wrong, `out` holds results, or `function` launches nothing.
        MachineError: There is no usable GPU or CUPTI, or another profiler is attached.
        BaseException: Whatever `function` raises. Finished passes are kept.
    """
    require_callable("function", function)
    scope, naming = ExitStack(), ranges_of(ranges)

    def start_tracing(_: int) -> None:
        scope.enter_context(naming)

    def one_pass() -> None:
        launch_all(function)

    side = Side(one_pass, prepare=start_tracing)
    request: dict[str, object] = {
        "sides": [request_for(Side(function))],
        "settings": table(sms=sms, passes=passes),
        "label": label_of(function) if label is None else str(label),
        "replace": bool(replace),
        "progress": bool(progress),
    }
    with scope:
        return measure("profile", request, out, _ProfileSteps(side, 0))
