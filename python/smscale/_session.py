"""What `budget`, `sweep`, `corun` and `profile` have in common."""

import atexit
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from ctypes import byref, c_void_p
from pathlib import Path

from smscale import _native
from smscale._errors import InputError
from smscale._graphs import measuring
from smscale._result import Result
from smscale._side import Side, request_for
from smscale._steps import Steps


def experiment_request(
    settings: dict[str, object],
    sides: Iterable[Side],
    stream: int,
    *,
    resume: bool,
    replace: bool,
    progress: bool,
) -> dict[str, object]:
    """`settings` has the tables of an experiment file."""
    described = [request_for(side) for side in sides]
    if resume and replace:
        raise InputError("give either resume or replace")
    return {
        "settings": settings,
        "sides": described,
        "stream": stream,
        "earlier": "resume" if resume else "replace" if replace else "refuse",
        "progress": bool(progress),
    }


def _folder_of(out: str | os.PathLike[str] | None) -> Path:
    if out == "":
        raise InputError("out: it is empty")
    if out is not None:
        return Path(out).expanduser().absolute()
    folder = tempfile.mkdtemp(prefix="smscale-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def measure(
    kind: str,
    request: dict[str, object],
    out: str | os.PathLike[str] | None,
    steps: Steps,
    *other_steps: Steps,
    helpers: AbstractContextManager[object] | None = None,
) -> Result:
    """Calls the library's function `kind`, and warns the user's code of the caveats.

    This thread takes `steps`; the threads that take the others run within `helpers`.
    """
    folder = _folder_of(out)
    # `python -m` makes the script's path absolute, and results get published.
    words = [word.removeprefix(f"{Path.cwd()}/") for word in sys.argv[:1]] + sys.argv[1:]
    command = [word.encode(errors="replace").decode() for word in words]
    text = json.dumps({**request, "command": command}, ensure_ascii=False)
    handle = c_void_p()
    if not measuring.acquire(blocking=False):
        raise InputError(
            "another sweep, co-run or profile is running here, and would disturb this one"
        )
    try:
        with helpers or nullcontext(), steps:
            callers = (byref(one.caller) for one in (steps, *other_steps))
            _native.call(kind, text, folder, byref(handle), *callers)
    finally:
        measuring.release()
        for one in (steps, *other_steps):
            one.raise_error()

    result = Result(folder, handle)
    result._warner.warn(result.caveats, "Result.caveats", stacklevel=3)
    return result
