"""Writes the arguments of a sweep as an experiment file, for the library to read and judge."""

import json
import numbers
from collections.abc import Iterable, Mapping
from itertools import islice

from smscale._errors import InputError

_MOST_VALUES = 10_000


def _toml(key: str, value: object) -> str:
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, numbers.Real):
        return repr(float(value))
    if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping):
        items = list(islice(value, _MOST_VALUES + 1))
        if len(items) > _MOST_VALUES:
            raise InputError(f"{key}: it has more than {_MOST_VALUES} values")
        return f"[{', '.join(_toml(key, item) for item in items)}]"
    raise InputError(f"{key}: expected text, a number or a list, not {value!r}")


def _table(heading: str, values: Mapping[str, object]) -> str:
    lines = [f"{key} = {_toml(key, value)}\n" for key, value in values.items() if value is not None]
    return f"{heading}\n{''.join(lines)}"


def experiment_text(workload: Mapping[str, object], measure: Mapping[str, object]) -> str:
    """Leaves out what is None, which then has the default of an experiment file."""
    tables = _table("[measure]", measure), _table("[[workload]]", {"name": "callable", **workload})
    return "\n".join(["# The settings of the latest sweep into this folder.", *tables])
