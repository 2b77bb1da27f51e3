from __future__ import annotations

import base64
import html
import io
import math
import os
import tempfile
import weakref
from ctypes import byref, c_void_p
from pathlib import Path
from typing import TYPE_CHECKING, Any

from smscale import _native
from smscale._errors import InputError, MachineError
from smscale._warner import Warner

if TYPE_CHECKING:
    import pandas

_MOST_LINES = 20


def _corun_named(coruns: list[dict[str, Any]], label: str | None) -> dict[str, Any]:
    if not coruns:
        raise InputError("these results have no co-run")
    named = [one for one in coruns if label is None or str(label) in (one["label"], one["caption"])]
    if len(named) == 1:
        return named[0]
    captions = ", ".join(f'"{one["caption"]}"' for one in named or coruns)
    raise InputError(f"label: name one of these co-runs: {captions}")


def _nearest_miss(corun: dict[str, Any], split: dict[str, Any], deadline: str | None) -> str:
    key = "second" if corun["second"]["deadline_s"] else "first"
    own = corun["first"]["deadline_s"]
    if own and (split["first"]["p99_s"] or 0) > own:
        key = "first"
    return (
        f"at no split does {corun[key]['label']} meet "
        f"{deadline if deadline and key == 'second' else 'its deadline'}; "
        f"the nearest is {split['first']['sms']} + {split['second']['sms']}, with a 99th "
        f"percentile of {1e3 * (split[key]['p99_s'] or math.inf):.3g} ms"
    )


class Result:
    """Measured points, as they were when a measuring function or `load` returned them."""

    def __init__(self, folder: Path, handle: c_void_p) -> None:
        self.folder = folder
        self._handle = handle
        self._warner = Warner()
        # Copies of this object share the handle.
        weakref.finalize(handle, _native.call, "free", c_void_p(handle.value)).atexit = False

    def sms_for(self, share: float, label: str | None = None) -> int | None:
        """The fewest measured SMs that reach `share` of the best rate, as in `sms_for(0.95)`.

        Where there are several curves, `label` names one, as the summary table does. In a profile
        it names a kernel or a range. Without it, the answer is the program's, by the wall clock;
        only a profile that lacks that gives None.
        """
        name = None if label is None else str(label)
        sms: int | None = _native.call("sms_for", self._handle, float(share), name)
        return sms

    def kernels_sms_for(self, share: float) -> int:
        """The same for the sum of a profile's kernels, which leaves out the host's time."""
        sms: int = _native.call("kernels_sms_for", self._handle, float(share))
        return sms

    def verdict(self, deadline: str | None = None, label: str | None = None) -> dict[str, Any]:
        """How a co-run's sides should share the GPU: that entry of its `arrangements`.

        Its `name` is "shared" where no split is better. `deadline` takes the place of the second
        side's own; InputError if no arrangement meets it. Where there are several co-runs, `label`
        names one.
        """
        corun = _corun_named(self.analyze(deadline)["coruns"], label)
        verdicts: list[dict[str, Any]] = [one for one in corun["arrangements"] if one["is_verdict"]]
        if not verdicts:
            raise InputError(f'"{corun["caption"]}": {corun["answer"]}')
        caveats = [note["text"] for note in corun["notes"] if note["severity"] != "info"]
        self._warner.warn(caveats, "the notes in Result.analyze()", stacklevel=2)
        return verdicts[0]

    def best_split(self, deadline: str | None = None, label: str | None = None) -> tuple[int, int]:
        """The SMs of a co-run's two sides, at the split with the greatest sum of shares.

        With a `deadline` such as "25ms", it is the split at which the first side is fastest while
        the second's 99th percentile meets it; InputError if none does. The default is the deadline
        that the co-run searched for, if any. Where there are several co-runs, `label` names one.
        """
        corun = _corun_named(self.analyze(deadline)["coruns"], label)
        found = corun["deadline"]
        if found and not found["met"]:
            raise InputError(_nearest_miss(corun, found["split"], deadline))
        answer = {"split": corun["best"], **corun} if deadline is None else found
        if not answer or not answer["split"]:
            causes = " ".join(note["text"] for note in corun["notes"])
            raise InputError(f'"{corun["caption"]}" has no best split. {causes}')
        first, second = answer["split"]["first"], answer["split"]["second"]
        caveats = [note["text"] for note in answer["notes"]]
        if deadline is not None and (first["host_limited"] or second["host_limited"]):
            caveats.append("The host limits a side at this split, so it holds only for this host.")
        self._warner.warn(caveats, "the notes in Result.analyze()", stacklevel=2)
        return first["sms"], second["sms"]

    def analyze(self, deadline: str | None = None) -> dict[str, Any]:
        """What `smscale analyze --json` prints. `deadline` is a time such as "2ms"."""
        limit = None if deadline is None else str(deadline)
        findings: dict[str, Any] = _native.call("analyze", self._handle, limit)
        return findings

    def kernels(self) -> pandas.DataFrame:
        """A row for each kernel of a profile, the longest first. Times are those on all SMs."""
        return self._table_of("kernels", "range", "name")

    def ranges(self) -> pandas.DataFrame:
        """The same for each range, or submodule: the sum of the kernels that it launched itself."""
        return self._table_of("ranges")

    def _table_of(self, what: str, *texts: str) -> pandas.DataFrame:
        import pandas

        program = self.analyze().get("program")
        if program is None:
            raise InputError(f"only a profile has {what}; these are the results of a sweep")
        parts = program[what]
        table = pandas.DataFrame(parts, columns=["label", "calls"]).astype({"calls": float})
        table["time_ms"] = [1e3 * part["whole_gpu_time_s"] for part in parts]
        table["share"] = [part["share"] for part in parts]
        for percent in ("90", "95", "99"):
            budgets = [(part["sms_for"] or {}).get(percent) for part in parts]
            table[f"sms_for_{percent}"] = pandas.array(budgets, dtype="Int64")
        for key in ("bound", *texts):
            table[key] = [part[key] for part in parts]
        return table

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each point, failed ones too, with the columns of results.csv."""
        import pandas

        csv = _native.call("csv", self._handle)
        # A label such as "NA" or "007" stays as it is, and loses the guard against spreadsheets.
        table = pandas.read_csv(
            io.StringIO(csv["text"]),
            dtype=dict.fromkeys(csv["text_columns"], str),
            keep_default_na=False,
            na_values=[""],
        )
        for name in table.columns:
            if pandas.api.types.infer_dtype(table[name]) == "string":
                table[name] = table[name].str.replace(r"^'(?=[=+@-])", "", regex=True)
        return table

    def report(self) -> Path:
        """Writes the figures and the HTML report of all that the folder holds now."""
        if complaint := _native.call("report", self.folder):
            caveat = f"the report lacks figures: {complaint}"
            self._warner.warn([caveat], "report.html", stacklevel=2)
        return self.folder / "report.html"

    @property
    def notes(self) -> list[dict[str, str]]:
        """What to know before using the numbers: each a `code`, a `severity` and a `text`."""
        notes: list[dict[str, str]] = _native.call("summary", self._handle)["notes"]
        return notes

    @property
    def caveats(self) -> list[str]:
        """The texts of `notes`."""
        return [note["text"] for note in self.notes]

    def __repr__(self) -> str:
        summary = _native.call("summary", self._handle)
        caveats = [note["text"] for note in summary["notes"]]
        lines = [caveat for caveat in caveats if not self._warner.has_given(caveat)][:_MOST_LINES]
        if others := len(caveats) - len(lines):
            lines.append(f"{others} warning{'s' if others > 1 else ''}: see Result.caveats")
        answers: str = summary["text"]
        return (answers + "\n".join(lines)).rstrip()

    def _repr_html_(self) -> str:
        text = f"<pre>{html.escape(repr(self))}</pre>"
        try:
            with tempfile.TemporaryDirectory() as scratch:
                svg = _native.call("overview", self._handle, Path(scratch))
        except MachineError as error:
            return f"{text}<p>No figure: {html.escape(str(error))}</p>"
        if svg is None:
            return text
        image = base64.b64encode(svg.encode()).decode()
        return f'{text}<img alt="The measured curves" src="data:image/svg+xml;base64,{image}">'


def load(folder: str | os.PathLike[str]) -> Result:
    """Reads a results folder that this package or the program wrote. It needs no GPU."""
    path = Path(folder).expanduser().absolute()
    handle = c_void_p()
    _native.call("load", path, byref(handle))
    return Result(path, handle)
