"""Measure how GPU work scales with the number of SMs, and how few it needs."""

from smscale._budget import budget
from smscale._corun import corun
from smscale._errors import InputError, MachineError, SweepWarning
from smscale._partition import Part, partition
from smscale._profile import profile
from smscale._result import Result, load
from smscale._side import Side
from smscale._sweep import sweep
from smscale._version import __version__

__all__ = [
    "InputError",
    "MachineError",
    "Part",
    "Result",
    "Side",
    "SweepWarning",
    "__version__",
    "budget",
    "corun",
    "load",
    "partition",
    "profile",
    "sweep",
]
