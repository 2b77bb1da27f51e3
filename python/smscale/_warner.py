import textwrap
import warnings
from collections.abc import Iterable

from smscale._errors import SweepWarning

_MOST_LETTERS = 120
_MOST_WARNINGS = 3


def _short(caveat: str) -> str:
    return textwrap.shorten(caveat, _MOST_LETTERS, placeholder=" ...")


class Warner:
    """Gives each caveat once, in a line, and says where the rest of it is."""

    def __init__(self) -> None:
        self._given: set[str] = set()

    def has_given(self, caveat: str) -> bool:
        return caveat in self._given

    def warn(self, caveats: Iterable[str], in_full: str, stacklevel: int) -> None:
        """`stacklevel` counts from the caller, as for `warnings.warn`."""
        fresh = [caveat for caveat in dict.fromkeys(caveats) if caveat not in self._given]
        shown = fresh[:_MOST_WARNINGS]
        self._given.update(shown)
        lines = [
            caveat if _short(caveat) == caveat else f"{_short(caveat)} (see {in_full})"
            for caveat in shown
        ]
        if len(fresh) > len(shown):
            lines.append(f"{len(fresh) - len(shown)} more: see {in_full}")
        for line in dict.fromkeys(lines):
            warnings.warn(line, SweepWarning, stacklevel=stacklevel + 1)
