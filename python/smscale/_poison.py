"""Keeps a check from passing on what an earlier call wrote.

Frameworks hand a call the memory that the last one freed, with its contents. Only free memory is
spoiled here, so a callable's inputs and state are safe.
"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import Any

_POISON = 0xFF  # a NaN in every float type
_LARGEST_SMALL_BLOCK = 1 << 20  # larger requests go to another of PyTorch's pools


def _free_blocks(cuda: Any) -> Iterator[tuple[int, int]]:
    """The requests, as stream and size, that take all that PyTorch keeps outside graphs."""
    pool = (cuda.current_device(), (0, 0))
    for segment in cuda.memory_snapshot():
        if (segment["device"], segment.get("segment_pool_id", (0, 0))) != pool:
            continue
        for block in segment["blocks"]:
            if block["state"] == "inactive":
                size = block["size"]
                most = _LARGEST_SMALL_BLOCK if segment["segment_type"] == "small" else size
                for start in range(0, size, most):
                    yield segment["stream"], min(most, size - start)


def _poison_torch(torch: Any) -> None:
    cuda = torch.cuda
    cuda.synchronize()
    # Allocated, and not written in place, since another thread may be about to get a block.
    blocks = []
    for stream, size in sorted(_free_blocks(cuda), reverse=True):
        with cuda.stream(cuda.ExternalStream(stream) if stream else cuda.default_stream()):
            blocks.append(torch.empty(size, dtype=torch.uint8, device="cuda"))
    with cuda.stream(cuda.default_stream()):  # which has the whole GPU
        for block in blocks:
            block.fill_(_POISON)
    cuda.synchronize()


def _poisoning_allocator(cupy: Any) -> AbstractContextManager[object]:
    allocate = cupy.cuda.get_allocator()

    def allocate_poisoned(size: int) -> Any:
        memory = allocate(size)
        memory.memset_async(_POISON, size)
        return memory

    scope: AbstractContextManager[object] = cupy.cuda.using_allocator(allocate_poisoned)
    return scope


def poison_free_memory() -> AbstractContextManager[object]:
    """The next call must run within the result, since CuPy's pool does not list its blocks."""
    torch = sys.modules.get("torch")
    if torch and torch.cuda.is_initialized() and torch.cuda.get_allocator_backend() == "native":
        _poison_torch(torch)
    cupy = sys.modules.get("cupy")
    return _poisoning_allocator(cupy) if cupy else nullcontext()
