"""Names a profile's kernels after the submodules of a PyTorch module, without importing PyTorch."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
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


def _hook(*call: str) -> Callable[..., None]:
    def hook(*_: object) -> None:  # what a hook returns would replace the module's input or output
        # A call that the compiler cannot trace would split the graph, and so change the kernels.
        if not sys.modules["torch"].compiler.is_compiling():
            _native.call(*call)

    return hook


def ranges_of(module: Any) -> AbstractContextManager[None]:
    """Makes each call of a submodule a range, for as long as it lasts. None makes none."""
    names: dict[Any, str] = {}
    if module is not None:
        torch = sys.modules.get("torch")
        if torch is None or not isinstance(module, torch.nn.Module):
            raise InputError(f"ranges: expected a PyTorch module, not a {type(module).__name__}")
        _submodules(module, "", names)
        # TorchScript takes no hooks; its kernels go to the module around it.
        names = {
            sub: name for sub, name in names.items() if not isinstance(sub, torch.jit.ScriptModule)
        }
    return _hooked(names)


@contextmanager
def _hooked(names: dict[Any, str]) -> Iterator[None]:
    with ExitStack() as hooks:
        for submodule, name in names.items():
            push, pop = _hook("push_range", name), _hook("pop_range")
            hooks.enter_context(submodule.register_forward_pre_hook(push, prepend=True))
            hooks.enter_context(submodule.register_forward_hook(pop, always_call=True))
        yield
