"""The user's functions, as the C++ library calls them."""

import ctypes
import inspect
from collections.abc import Callable, Generator

from smscale import _native
from smscale._errors import InputError

_RESET, _LAUNCH, _CHECK = range(3)
_STOP, _DONE, _WRONG = range(3)


def _needs_an_argument(function: Callable[..., object]) -> bool:
    try:
        inspect.signature(function).bind()
    except (TypeError, ValueError):
        return True
    return False


def _passes(verdict: object) -> bool:
    """Mere truth will not do: an error of 1e9 and the text "mismatch" are both true."""
    if verdict is None:
        return True
    if isinstance(verdict, bool) or str(getattr(verdict, "dtype", "")).endswith("bool"):
        return bool(verdict)
    raise InputError(f"check: it must return a boolean or None, not a {type(verdict).__name__}")


class Steps:
    def __init__(
        self,
        launch: Callable[[], object],
        reset: Callable[[], object] | None,
        check: Callable[..., object] | None,
    ) -> None:
        self.fault = ctypes.create_string_buffer(512)
        self._launch = launch
        self._reset = reset
        self._check = check
        self._output: object = None
        self._error: BaseException | None = None

    def lend_to(self, borrower: Callable[[object], object]) -> None:
        """Calls `borrower` with a C function that takes a step. Then raises what a step raised."""
        server = self._serve()
        next(server)
        try:
            borrower(_native.Step(server.send))
        finally:
            next(server, None)
            self._output = None
            if self._error is not None:
                raise self._error from self._error.__cause__

    def _serve(self) -> Generator[int, int | None, None]:
        # ctypes drops an exception that leaves a callback. A Ctrl-C that arrives during C++ is
        # raised as the next callback starts: before a function's `try`, but within a generator's.
        try:
            outcome = _DONE
            while (step := (yield outcome)) is not None:
                outcome = self._take(step)
        except BaseException as error:
            self._error = error
            yield _STOP

    def _take(self, step: int) -> int:
        if step == _LAUNCH:
            self._output = self._launch()
        elif step == _RESET:
            # Freed here, it cannot stall a hold, and the next run gets its memory.
            self._output = None
            if self._reset is not None:
                self._reset()
        elif self._check is not None and (fault := self._fault_of(self._check)):
            self.fault.value = fault.encode(errors="replace")[: len(self.fault) - 1]
            return _WRONG
        return _DONE

    def _fault_of(self, check: Callable[..., object]) -> str | None:
        try:
            verdict = check(self._output) if _needs_an_argument(check) else check()
        except AssertionError as error:
            return f"its check failed: {' '.join(str(error).split()) or 'an assertion'}"
        return None if _passes(verdict) else "its check failed"
