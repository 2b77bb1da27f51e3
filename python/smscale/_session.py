"""What `sweep` and `profile` have in common."""

import atexit
import json
import os
import shutil
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable
from ctypes import byref, c_void_p
from pathlib import Path

from smscale import _native
from smscale._errors import InputError, SweepWarning
from smscale._result import Result
from smscale._steps import Steps

_measuring = threading.Lock()


def require_callable(name: str, given: object) -> None:
    if not callable(given):
        raise InputError(f"{name}: expected a callable, such as `lambda: x @ w`")


def label_of(function: Callable[[], object]) -> str:
    return getattr(function, "__name__", "<lambda>").replace("<lambda>", "callable")


def _folder_of(out: str | os.PathLike[str] | None) -> Path:
    if out == "":
        raise InputError("out: it is empty")
    if out is not None:
        return Path(out).expanduser().absolute()
    folder = tempfile.mkdtemp(prefix="smscale-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def measure(
    kind: str, request: dict[str, object], steps: Steps, out: str | os.PathLike[str] | None
) -> Result:
    """Calls the library's function `kind`, and warns the user's code of the caveats."""
    folder = _folder_of(out)
    command = [word.encode(errors="replace").decode() for word in sys.argv]
    text = json.dumps({**request, "command": command}, ensure_ascii=False)
    handle = c_void_p()
    if not _measuring.acquire(blocking=False):
        raise InputError(
            "another sweep or profile is running in this process, and would disturb this one"
        )
    try:
        steps.lend_to(
            lambda step: _native.call(kind, text, folder, step, steps.fault, byref(handle))
        )
    finally:
        _measuring.release()

    result = Result(folder, handle)
    for caveat in result.caveats:
        warnings.warn(caveat, SweepWarning, stacklevel=3)
    return result
