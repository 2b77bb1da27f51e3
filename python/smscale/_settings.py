"""Turns the arguments of a sweep into plain values, for the library to judge."""

import numbers
from collections.abc import Iterable, Mapping
from itertools import islice

from smscale._errors import InputError

_MOST_VALUES = 10_000


def _plain(key: str, value: object) -> object:
    if isinstance(value, str | bool):
        return value
    if isinstance(value, numbers.Real):
        number = int(value) if isinstance(value, numbers.Integral) else float(value)
        if not abs(number) < 2**63:
            raise InputError(f"{key}: {value} is out of range")
        return number
    if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping):
        items = list(islice(value, _MOST_VALUES + 1))
        if len(items) > _MOST_VALUES:
            raise InputError(f"{key}: it has more than {_MOST_VALUES} values")
        return [_plain(key, item) for item in items]
    raise InputError(f"{key}: expected text, a number or a list, not {value!r}")


def table(**values: object) -> dict[str, object]:
    """Leaves out what is None, which then has the default of an experiment file."""
    return {key: _plain(key, value) for key, value in values.items() if value is not None}
