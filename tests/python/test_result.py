"""The real library, on a recorded run. None of this needs a GPU."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas
import pytest

import smscale

SCALING = Path(__file__).parents[2] / "plots" / "h100" / "scaling"
H200 = SCALING.parents[1] / "h200"


def python(*words, **environment):
    command = [sys.executable, *words]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_the_version_is_that_of_the_program():
    assert python("-m", "smscale", "--version").stdout == f"smscale {smscale.__version__}\n"


def test_answers_are_those_of_the_program():
    result = smscale.load(SCALING)
    printed = json.loads(python("-m", "smscale", "analyze", SCALING, "--json").stdout)
    assert result.analyze() == printed
    assert len(printed["envelopes"]) > 1
    for curve in printed["envelopes"]:
        assert result.sms_for(0.95, curve["label"]) == curve["sms_for"]["95"]
    assert result.analyze(deadline="2ms")["deadline_s"] == 0.002


@pytest.mark.parametrize("name", ["prefill", "decode", "resnet", "generate"])
def test_a_recorded_profile_is_the_sum_of_its_csv(name):
    folder = H200 / f"profile-{name}"
    program = smscale.load(folder).analyze()["program"]
    sums_ms = pandas.read_csv(folder / "results.csv").groupby("sms").time_ms.sum()
    assert 1e3 * program["time_s"]["132"] == pytest.approx(sums_ms[132])
    for sms in (16, 64):
        measured_s = sum(kernel["time_s"].get(str(sms), 0) for kernel in program["kernels"])
        assert 1e3 * measured_s == pytest.approx(sums_ms[sms])
        estimated = 1 - measured_s / program["time_s"][str(sms)]
        assert -1e-9 < estimated < 0.01
    assert sum(kernel["share"] for kernel in program["kernels"]) == pytest.approx(1)


def test_the_table_is_the_csv():
    table = smscale.load(SCALING).to_pandas()
    exported = pandas.read_csv(SCALING / "results.csv")
    columns = ["sms", "time_ms", "speedup", "throttled"]
    pandas.testing.assert_frame_equal(table[columns], exported[columns])


def test_a_parameter_named_like_a_profiles_column_stays_a_number(tmp_path):
    shutil.copy(SCALING / "run.json", tmp_path)
    record = json.loads((SCALING / "points.jsonl").read_text().splitlines()[0])
    record["params"] |= {"grid": 64, "range": 0.5}
    (tmp_path / "points.jsonl").write_text(json.dumps(record) + "\n")
    assert smscale.load(tmp_path).to_pandas()[["grid", "range"]].values.tolist() == [[64, 0.5]]
    assert "2x66" in set(smscale.load(H200 / "profile-prefill").to_pandas().grid)


@pytest.mark.parametrize("share", [0, 95, float("nan")])
def test_a_share_is_a_fraction(share):
    with pytest.raises(smscale.InputError, match="a share is above 0 and 1 at most"):
        smscale.load(SCALING).sms_for(share)


def test_an_unknown_label_lists_the_known():
    with pytest.raises(smscale.InputError, match=r'"cpy"; there are: "copy'):
        smscale.load(SCALING).sms_for(0.9, "cpy")


def test_a_curve_of_one_point_gives_no_budget():
    result = smscale.load(SCALING.parent / "launch-cost")
    with pytest.raises(smscale.InputError, match="gives no budget"):
        result.sms_for(0.9, result.analyze()["envelopes"][0]["caption"])


def test_it_draws_itself_in_a_notebook(monkeypatch):
    result = smscale.load(SCALING)
    page = result._repr_html_()
    assert "SMs for 95%" in page
    assert b"<svg" in base64.b64decode(re.search('base64,([^"]+)', page)[1])

    monkeypatch.setenv("GNUPLOT", "gnuplot-that-is-missing")
    assert "No figure: cannot start gnuplot" in result._repr_html_()


def test_the_report_goes_into_the_folder(out, monkeypatch):
    shutil.copytree(SCALING, out)
    monkeypatch.chdir(out.parent)
    result = smscale.load(out.name)
    monkeypatch.chdir("/")
    assert result.report() == out / "report.html"
    assert (out / "report.html").read_text().startswith("<!")


@pytest.mark.parametrize("name", ["absent", "nul\0", "no utf-8 \udcff"])
def test_a_wrong_folder_is_an_input_error(tmp_path, name):
    with pytest.raises(smscale.InputError, match=name[:3]):
        smscale.load(tmp_path / name)


def test_importing_brings_no_framework():
    modules = python("-c", "import smscale, sys; print(*sys.modules)").stdout.split()
    assert "smscale" in modules
    assert not {"torch", "triton", "cupy", "numpy", "pandas"} & set(modules)


def test_a_sweep_without_a_gpu_says_so():
    ended = python("-c", "import smscale; smscale.sweep(print)", CUDA_VISIBLE_DEVICES="-1")
    assert re.search(r"MachineError: .*GPU", ended.stderr)
    assert ended.stdout == ""


def test_the_program_keeps_its_exit_status():
    assert python("-m", "smscale", "no-such-command").returncode == 2
