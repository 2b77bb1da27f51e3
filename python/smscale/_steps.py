"""The user's functions, as the C++ library calls them."""

import sys
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, ExitStack

from smscale import _native
from smscale._errors import InputError
from smscale._poison import poison_free_memory
from smscale._side import Side, can_take
from smscale._streams import current

_RESET, _LAUNCH, _CHECK, _PREPARE, _POISON = range(5)
_STOP, _DONE, _WRONG = range(3)


def _passes(verdict: object) -> bool:
    """Mere truth will not do: an error of 1e9 and the text "mismatch" are both true."""
    if verdict is None:
        return True
    if isinstance(verdict, bool) or str(getattr(verdict, "dtype", "")).endswith("bool"):
        return bool(verdict)
    raise InputError(f"check: it must return a boolean or None, not a {type(verdict).__name__}")


def launch_all(function: Callable[[], object]) -> object:
    """JAX may launch from a thread of its own, after the call has returned."""
    output = function()
    if jax := sys.modules.get("jax"):
        jax.block_until_ready(output)
    return output


class Steps:
    """Within a `with`, `caller` takes a side's steps. They must all come on that one thread."""

    def __init__(self, side: Side, stream: int | None = None) -> None:
        """Each step's stream is made current for it, unless it is `stream`."""
        self._side = side
        self._function = side.function
        self._output: object = None
        self._poisoning: AbstractContextManager[object] | None = None
        self._error: BaseException | None = None
        self._untouched_stream = self._stream = stream
        self._stream_scope = ExitStack()
        self._server = self._serve()
        self.caller = _native.Caller(_native.Step(self._server.send))

    def __enter__(self) -> None:
        next(self._server)

    def __exit__(self, *_: object) -> None:
        next(self._server, None)
        self._output = self._function = None
        self._stream_scope.close()

    def raise_error(self) -> None:
        """Raises what a step raised."""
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
            while (yield _STOP) is not None:
                pass

    def _take(self, step: int) -> int:
        side = self._side
        self._switch_to(self.caller.stream or 0)
        if step == _LAUNCH and self._function is not None:
            self._launch(self._function)
        elif step == _RESET:
            if isinstance(size := getattr(self._output, "nbytes", None), int):
                self.caller.returned_bytes = size
            # Freed here, it cannot stall a hold, and the next run gets its memory.
            self._output = None
            if side.reset is not None:
                side.reset()
        elif step == _POISON:
            self._output = None
            self._poisoning = poison_free_memory()
        elif step == _PREPARE and side.prepare is not None:
            self._prepare(side.prepare)
        elif step == _CHECK and side.check is not None and (fault := self._fault_of(side.check)):
            return self._fail(fault)
        return _DONE

    def _fail(self, fault: str) -> int:
        self.caller.fault = fault.encode(errors="replace")[: _native.Caller.fault.size - 1]
        return _WRONG

    def _launch(self, function: Callable[[], object]) -> None:
        if self._poisoning is None:
            self._output = function()
            return
        poisoning, self._poisoning = self._poisoning, None
        with poisoning:
            self._output = function()

    def _switch_to(self, stream: int) -> None:
        if stream == self._stream:
            return
        self._stream_scope.close()
        self._stream = stream
        if stream != self._untouched_stream:
            self._stream_scope.enter_context(current(stream))

    def _prepare(self, prepare: Callable[..., object]) -> None:
        self._output = self._function = None  # the last point's graph gives its memory back
        wants_stream = not can_take(prepare, 1) and can_take(prepare, 2)
        made = prepare(self.caller.sms, self._stream) if wants_stream else prepare(self.caller.sms)
        self._function = made if callable(made) else self._side.function
        if self._function is None:
            raise InputError("prepare: it returned no callable, and no function was given")

    def _fault_of(self, check: Callable[..., object]) -> str | None:
        try:
            verdict = check() if can_take(check, 0) else check(self._output)
        except AssertionError as error:
            return f"its check failed: {' '.join(str(error).split()) or 'an assertion'}"
        return None if _passes(verdict) else "its check failed"
