"""The C++ library. src/python/exports.cpp describes its functions."""

import ctypes
import functools
import json
import os
from ctypes import POINTER, c_bool, c_char, c_char_p, c_double, c_int, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from smscale._errors import InputError, MachineError

LIBRARY = Path(__file__).parent / "lib" / "libsmscale_python.so"

Step = ctypes.CFUNCTYPE(c_int, c_int)


class Caller(ctypes.Structure):
    """As src/python/measuring.hpp has it."""

    _fields_ = (
        ("take", Step),
        ("stream", c_void_p),
        ("sms", c_int),
        ("returned_bytes", c_uint64),
        ("fault", c_char * 512),
    )


_MEASURING = [c_char_p, c_char_p, POINTER(c_void_p), POINTER(Caller)]

_PARAMETERS: dict[str, list[Any]] = {
    "sweep": _MEASURING,
    "budget": _MEASURING,
    "profile": _MEASURING,
    "corun": [*_MEASURING, POINTER(Caller)],
    "serve_second_side": [],
    "dismiss_second_side": [],
    "partition": [c_char_p, c_bool],
    "push_range": [c_char_p],
    "pop_range": [],
    "load": [c_char_p, POINTER(c_void_p)],
    "free": [c_void_p],
    "summary": [c_void_p],
    "analyze": [c_void_p, c_char_p],
    "sms_for": [c_void_p, c_double, c_char_p],
    "kernels_sms_for": [c_void_p, c_double],
    "csv": [c_void_p],
    "overview": [c_void_p, c_char_p],
    "report": [c_char_p],
}


@functools.cache
def _function(library: Path, name: str) -> Any:
    function = getattr(ctypes.CDLL(str(library)), f"smscale_{name}")
    function.argtypes = _PARAMETERS[name]
    function.restype = c_char_p
    return function


def _for_c(argument: object) -> object:
    if not isinstance(argument, str | Path):
        return argument
    if "\0" in str(argument):
        raise InputError(f"{str(argument)!r} holds a null character")
    return os.fsencode(argument) if isinstance(argument, Path) else argument.encode()


def call(name: str, *arguments: object) -> Any:
    answer = json.loads(_function(LIBRARY, name)(*map(_for_c, arguments)))
    if "error" in answer:
        raise (InputError if answer["error"] == "input" else MachineError)(answer["message"])
    return answer["value"]
