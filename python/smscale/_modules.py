"""Names a profile's kernels after the submodules of a PyTorch module, without importing PyTorch."""

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import wraps
from importlib import import_module
from typing import Any

from smscale import _native
from smscale._errors import InputError


def _submodules(module: Any, path: str, names: dict[Any, str]) -> None:
    """The blocks of a ModuleList share the name `*` if they are of one class, as layers are."""
    children = dict(module.named_children())
    is_stack = (
        isinstance(module, sys.modules["torch"].nn.ModuleList)
        and len(children) > 1
        and len({type(child) for child in children.values()}) == 1
    )
    for name, child in children.items():
        if child not in names:
            names[child] = path + ("*" if is_stack else name)
            _submodules(child, f"{names[child]}.", names)


def _mark(*call: str) -> None:
    # A call that the compiler cannot trace would split the graph, and so change the kernels.
    if not sys.modules["torch"].compiler.is_compiling():
        _native.call(*call)


def ranges_of(module: Any) -> AbstractContextManager[None]:
    """Makes a range of each call of a submodule, each backward pass and each step of an optimizer,
    for as long as it lasts. None makes none."""
    if module is None:
        return nullcontext()
    torch = sys.modules.get("torch")
    if torch is None or not isinstance(module, torch.nn.Module):
        raise InputError(f"ranges: expected a PyTorch module, not a {type(module).__name__}")
    names: dict[Any, str] = {}
    _submodules(module, "", names)
    return _hooked(torch, names)


def _as_backward(function: Callable[..., object]) -> Callable[..., object]:
    @wraps(function)
    def in_range(*arguments: object, **keywords: object) -> object:
        _mark("push_range", "backward")
        try:
            return function(*arguments, **keywords)
        finally:
            _mark("pop_range")

    return in_range


@contextmanager
def _hooked(torch: Any, names: dict[Any, str]) -> Iterator[None]:
    def enter(module: object, *_: object) -> None:
        if not torch.compiler.is_compiling() and module in names:
            _mark("push_range", names[module])

    def leave(module: object, *_: object) -> None:
        if not torch.compiler.is_compiling() and module in names:
            _mark("pop_range")

    modules, optimizers = torch.nn.modules.module, import_module("torch.optim.optimizer")
    with ExitStack() as hooks:
        # The hooks are global, since some modules leave their fused path if they have their own.
        for hook in (
            modules.register_module_forward_pre_hook(enter),
            modules.register_module_forward_hook(leave, always_call=True),
            optimizers.register_optimizer_step_pre_hook(
                lambda *_: _mark("push_range", "optimizer")
            ),
            optimizers.register_optimizer_step_post_hook(lambda *_: _mark("pop_range")),
        ):
            hooks.enter_context(hook)
        hooks.enter_context(warnings.catch_warnings())
        warnings.filterwarnings("ignore", ".* when there are global hooks on modules")
        # PyTorch has no hook for a whole backward pass.
        hooks.callback(setattr, torch.autograd, "backward", torch.autograd.backward)
        torch.autograd.backward = _as_backward(torch.autograd.backward)
        yield
