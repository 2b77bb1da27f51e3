"""What a sweep does with the points that its folder holds already."""

import inspect
import json
import subprocess
import sys

import pytest

import smscale
from smscale import _side

pytestmark = pytest.mark.usefixtures("fake_gpu")


@pytest.fixture
def sweep(out):
    def into_out(function=lambda: None, **arguments):
        return smscale.sweep(function, **{"label": "first", "sms": [2, 8], "out": out, **arguments})

    return into_out


def counts(records):
    return sorted((record["label"], record["sms"]) for record in records)


def test_labels_gather_and_a_result_has_its_own(sweep, out):
    sweep(label="zebra")
    result = sweep(label="ant", sms=[4, 8])
    assert list(result.to_pandas().label) == ["ant", "ant"]
    assert result.sms_for(0.9) == 4

    whole = smscale.load(out)
    assert list(whole.to_pandas().label) == ["zebra", "zebra", "ant", "ant"]
    assert whole.sms_for(0.9, "zebra") == 8
    with pytest.raises(smscale.InputError, match='name one of these curves: "zebra", "ant"'):
        whole.sms_for(0.9)


def test_the_same_label_is_refused_with_nothing_changed(sweep, out):
    def contents():
        return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}

    sweep()
    before = contents()
    with pytest.raises(smscale.InputError, match=r'"first" already.*replace=True.*resume=True'):
        sweep(sms=4)
    assert contents() == before


def test_resuming_measures_what_is_missing(sweep, stored):
    checks = []
    sweep(check=lambda: None)
    sweep(sms=[2, 3, 8], resume=True, check=lambda: checks.append(1))
    assert len(checks) == 1
    assert counts(stored()) == [("first", 2), ("first", 3), ("first", 8)]


@pytest.mark.parametrize(
    "change", [{"flops": 5}, {"samples": 7}, {"check": lambda: True}, {"prepare": int}]
)
def test_resuming_refuses_other_settings(sweep, change):
    sweep()
    with pytest.raises(smscale.InputError, match="with other settings"):
        sweep(resume=True, **change)


def test_replacing_discards_its_own_label_alone(sweep, stored):
    earlier = sweep()
    sweep(label="second")
    sweep(sms=[4, 8], replace=True)
    assert counts(stored()) == [("first", 4), ("first", 8), ("second", 2), ("second", 8)]
    assert list(earlier.to_pandas().sms) == [2, 8]


def test_a_callable_that_fails_at_once_replaces_nothing(sweep, stored):
    sweep()
    with pytest.raises(ZeroDivisionError):
        sweep(lambda: 1 / 0, replace=True)
    assert counts(stored()) == [("first", 2), ("first", 8)]


def test_points_without_a_number_need_no_permission(sweep, stored):
    with pytest.warns(smscale.SweepWarning):
        sweep(check=lambda: False)
    sweep()
    assert [record["status"] for record in stored()] == ["ok", "ok"]


def test_cards_never_mix(sweep, fake_gpu):
    sweep()
    for arguments in [{"resume": True}, {"label": "second", "replace": True}]:
        with pytest.raises(smscale.InputError, match=r"from Fake GPU .*\(A, .* not from .*\(B, "):
            sweep(stream=fake_gpu.other_card, **arguments)
    assert sweep(stream=fake_gpu.other_card, replace=True).sms_for(0.5) == 2


def test_the_results_of_an_experiment_file_are_left_alone(sweep, out):
    run = ["run", "--workload", "fma", "--device", "cpu", "--sms", "max", "-o", out]
    subprocess.run([sys.executable, "-m", "smscale", *run], check=True)
    with pytest.raises(smscale.InputError, match="holds results of an experiment file"):
        sweep(label="fma", replace=True)


def test_it_keeps_the_settings_of_each_sweep_that_has_points(sweep, out):
    def lines_with(key):
        text = json.loads((out / "run.json").read_text())["experiment"]["text"]
        return [line for line in text.splitlines() if line.startswith(key)]

    sweep(title="Mine")
    sweep(label="second", pressure="cache")
    sweep(label="second", pressure="cache", resume=True)
    sweep(sms=3, resume=True)
    assert lines_with("sms") == ["sms = [2, 8]", "sms = [2, 8]", "sms = 3"]
    assert "<title>Mine" in (out / "report.html").read_text()
    sweep(sms=4, replace=True)
    assert lines_with(("sms", "pressure")) == ["sms = [2, 8]", 'pressure = "cache"', "sms = 4"]


@pytest.mark.filterwarnings("ignore::smscale.SweepWarning")
def test_a_replacement_without_numbers_leaves_the_old_ones(sweep, stored):
    sweep()
    before = stored()
    result = sweep(check=lambda: False, replace=True)
    assert set(result.to_pandas().status) == {"wrong"}
    assert stored() == before


def test_resuming_an_interrupted_replacement_mixes_in_no_old_point(sweep, stored):
    sweep(label="other")
    sweep(sms=[2, 4, 8])
    before, prepared = stored(), []

    def prepare(sms):
        prepared.append(sms)
        if prepared == [8, 8, 2]:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(prepare=prepare, replace=True)
    assert stored() == before
    sweep(prepare=prepare, resume=True)
    assert prepared == [8, 8, 2, 8, 2]
    assert counts(stored()) == [("first", 2), ("first", 8), ("other", 2), ("other", 8)]


def test_an_interrupted_label_has_no_budget_and_the_others_keep_theirs(sweep, out):
    def prepare(sms):
        if sms == 2:
            raise KeyboardInterrupt

    sweep(label="other")
    with pytest.raises(KeyboardInterrupt):
        sweep(prepare=prepare)
    assert smscale.load(out).sms_for(0.9, "other") == 8
    with pytest.raises(smscale.InputError, match="has not finished"):
        smscale.load(out).sms_for(0.9, "first")


def test_a_label_is_not_resumed_under_another_cublas(sweep, tmp_path, monkeypatch):
    def install(version):
        metadata = tmp_path / version / f"nvidia_cublas-{version}.dist-info" / "METADATA"
        metadata.parent.mkdir(parents=True)
        metadata.write_text(f"Name: nvidia-cublas\nVersion: {version}\n")
        monkeypatch.syspath_prepend(tmp_path / version)
        monkeypatch.setattr(_side, "_gpu_libraries", inspect.unwrap(_side._gpu_libraries))

    install("13.0")
    sweep()
    sweep(resume=True)
    install("13.1")
    with pytest.raises(smscale.InputError, match="libraries"):
        sweep(resume=True)
