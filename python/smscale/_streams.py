"""Finds the CUDA stream that a callable launches into, without importing any framework."""

import sys
from typing import Any

from smscale._errors import InputError


def _current_streams() -> list[object]:
    streams = []
    if (torch := sys.modules.get("torch")) and torch.cuda.is_initialized():
        streams.append(torch.cuda.current_stream())
    if (cupy := sys.modules.get("cupy")) and cupy.cuda.is_available():
        streams.append(cupy.cuda.get_current_stream())
    return streams


def _handle_of(stream: Any) -> int:
    if hasattr(stream, "__cuda_stream__"):
        handle = stream.__cuda_stream__()[1]
    else:
        handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if type(handle) is not int or not 0 <= handle < 2**64:
        raise InputError(f"stream: {stream!r} is neither a CUDA stream nor its handle")
    return handle


def stream_handle(stream: object) -> int:
    """Of `stream`; for None, of PyTorch's or CuPy's current stream, or else of the default one."""
    candidates = _current_streams() if stream is None else [stream]
    return next(filter(None, map(_handle_of, candidates)), 0)
