"""`smscale profile` on a program that plays the part of the tracer. None of this needs a GPU."""

import os
import resource
import select
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import smscale

PROGRAM = [sys.executable, Path(__file__).with_name("scripted_program.py")]


@pytest.fixture
def scripted(profile_command):
    def run(*arguments, options=("--range=step",)):
        return profile_command("--sms=16,48", *options, "--", *PROGRAM, *arguments)

    return run


def runs_in(out):
    return (out / "program.log").read_text().count("started with")


def test_one_run_with_enough_ranges(scripted, out):
    run = scripted(20)
    assert run.returncode == 0, run.stderr
    assert runs_in(out) == 1
    assert (out / "program.log").read_text().endswith("ended\n")
    assert "started with" not in run.stdout + run.stderr
    assert run.stdout.split("\n\n")[-1].splitlines()[1].startswith("graph: visit_sms ")
    assert "cooperative grid" in run.stderr
    assert "will be traced" not in run.stderr

    result = smscale.load(out)
    program = result.analyze()["program"]
    assert list(program["time_s"]) == ["16", "48", "132"]
    assert program["time_s"]["132"] == pytest.approx(result.kernels().time_ms.sum() / 1e3)
    assert program["kernels_sms_for"]["95"] == result.kernels_sms_for(0.95) == 132
    # It has no real ranges for the wall clock to time.
    assert (program["sms_for"], result.sms_for(0.95), program["wall_s"]) == (None, None, None)
    assert f"smscale budget -o DIR --range=step -- {sys.executable} " in run.stdout
    assert program["kernels"][0]["name"] == "(anonymous namespace)::visit_sms(int*)"
    assert result.to_pandas().samples.max() == 3
    assert {path.stem for path in out.glob("figures/*.svg")} == {"overview", "skyline", "kernels"}


@pytest.mark.parametrize(("steps", "options", "runs"), [(1, [], 4), (3, ["--range=step"], 2)])
def test_it_warns_before_it_runs_the_command_again(scripted, out, steps, options, runs):
    run = scripted(steps, options=options)
    assert run.returncode == 0, run.stderr
    assert f"will be traced about {runs - 1} time" in run.stderr
    assert runs_in(out) == runs


def test_a_run_that_ends_with_one_sample_of_each_count_is_not_repeated(scripted, out):
    assert scripted(5).returncode == 0
    assert runs_in(out) == 1
    assert smscale.load(out).kernels_sms_for(0.95) == 132


@pytest.mark.parametrize(("steps", "options"), [(1, []), (20, ["--range=step"])])
def test_the_busiest_process_is_profiled(scripted, out, steps, options):
    assert scripted(steps, "idle-parent", options=options).returncode == 0
    assert smscale.load(out).kernels().label[0] == "graph: visit_sms"


def test_no_result_at_any_count_is_a_failure(scripted):
    run = scripted(20, "green")
    assert (run.returncode, "green context" in run.stderr) == (1, True)


def test_ctrl_c_after_a_complete_profile_is_no_failure(scripted, out):
    assert scripted(20, "late-ctrl-c", out / "report.html").returncode == 0


def test_without_a_range_one_more_run_is_timed_untraced(scripted, out):
    assert "% of its " in scripted(1, options=[]).stdout.splitlines()[1]
    program = smscale.load(out).analyze()["program"]
    assert program["wall_s"] > 0
    assert program["sms_for"] is None
    with pytest.raises(smscale.InputError, match="smscale budget --deadline"):
        smscale.load(out).analyze(deadline="1s")


@pytest.mark.parametrize(("quirk", "says"), [("crash", "program.log"), ("ctrl-c", "interrupted")])
def test_finished_passes_survive(scripted, out, quirk, says):
    run = scripted(20, quirk)
    assert run.returncode not in (0, 2, 3)
    assert says in run.stderr
    note = smscale.load(out).notes[0]
    assert (note["code"], note["severity"]) == ("unfinished", "error")
    assert "after 2 of" in note["text"]
    assert (out / "results.csv").exists()
    program = smscale.load(out).analyze()["program"]
    assert (program["kernels_sms_for"], program["spare_share"]) == (None, None)


@pytest.mark.parametrize(
    ("quirk", "says"), [("worker", "Other processes"), ("second-gpu", "another GPU")]
)
def test_work_that_ran_untouched_gets_a_warning(scripted, out, quirk, says):
    assert scripted(20, quirk).returncode == 0
    assert says in " ".join(smscale.load(out).caveats)


def test_any_text_stays_text(scripted, out, tmp_path):
    text = f'=<b>&"`touch {tmp_path}/x`$(x)\\ é\n%s'
    assert scripted(20, "name", text).returncode == 0
    assert text in (out / "program.log").read_text()
    result = smscale.load(out)
    assert result.kernels().name[0] == text
    assert text in set(result.to_pandas().range)
    assert '=<b>&"' not in (out / "report.html").read_text()
    assert '=<b>&"`' in "".join(ElementTree.parse(out / "figures/skyline.svg").getroot().itertext())
    assert not (tmp_path / "x").exists()


def test_a_profile_is_replaced_only_on_request_and_by_a_new_one(scripted, profile_command, out):
    scripted(20)
    stored = (out / "points.jsonl").read_text()
    assert scripted(20).returncode == 2
    assert profile_command("--replace", "--", "false").returncode == 1
    assert (out / "points.jsonl").read_text() == stored
    assert runs_in(out) == 1
    assert scripted(20, options=["--range=step", "--replace", "--passes=1"]).returncode == 0
    assert set(smscale.load(out).to_pandas().samples.dropna()) == {1}


def contents(out):
    names = ["run.json", "points.jsonl", "results.csv", "report.html", "figures/skyline.svg"]
    return [(out / name).read_bytes() for name in names]


@pytest.mark.parametrize(("quirk", "status"), [("crash", 1), ("kill", -9), ("disturbed", 1)])
def test_a_replacement_that_is_cut_short_leaves_the_old_profile(scripted, out, quirk, status):
    scripted(20)
    before = contents(out)
    assert scripted(20, quirk, options=["--range=step", "--replace"]).returncode == status
    assert contents(out) == before
    assert smscale.load(out).kernels_sms_for(0.95) == 132


def test_so_does_one_on_a_full_disk(scripted, profile_command, out):
    scripted(20)
    before = contents(out)
    words = ["--sms=16,48", "--range=step", "--replace", "--", *PROGRAM, 20]
    run = profile_command(
        *words, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert (run.returncode, "cannot write" in run.stderr) == (3, True)
    assert contents(out) == before


def test_options_end_at_the_commands_first_word(profile_command, out):
    words = ["--sms=16,48", "--range=step", *PROGRAM, 20, "--passes", "--replace"]
    assert profile_command(*words).returncode == 0
    assert "started with --replace" in (out / "program.log").read_text()
    assert "holds a profile already" in profile_command(*words).stderr


@pytest.mark.parametrize(
    ("words", "status", "says"),
    [
        (["--", "no-such-program"], 2, "no-such-program"),
        (["--", "true; true"], 2, "true; true"),
        (["--", "sh", "-c", "echo out of cheese; exit 7"], 1, "out of cheese"),
        (["--", *PROGRAM, 1, "no-cupti"], 3, "needs CUPTI"),
        (["--sms=auto", "--", "true"], 2, "auto"),
        (["--passes=0", "--", "true"], 2, "passes"),
        (["--its-option", "true"], 2, "goes after --"),
        ([], 2, "usage"),
    ],
)
def test_refusals(profile_command, out, words, status, says):
    run = profile_command(*words)
    assert (run.returncode, says in run.stderr) == (status, True), run.stderr
    assert not (out / "run.json").exists()


def test_a_command_that_launches_nothing(profile_command):
    run = profile_command("--", "true")
    assert ("no NVIDIA driver" if run.returncode == 3 else "loaded the tracer") in run.stderr
    assert run.returncode in (1, 3)


def test_input_that_the_command_will_not_get_is_warned_of(profile_command):
    with Path(__file__).open() as file:
        assert "gets no standard input" in profile_command("--", "false", stdin=file).stderr


def test_the_workers_of_a_failed_command_end_with_it(profile_command, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    profile_command("--", "sh", "-c", 'exec 3>"$0"; sleep 100 & exit 1', pipe)
    # The pipe hangs up once its last writer is gone.
    assert select.select([reader], [], [], 30)[0] == [reader]
    os.close(reader)


def test_serial_launches_are_refused(profile_command):
    run = profile_command("--", "true", env=os.environ | {"CUDA_LAUNCH_BLOCKING": "1"})
    assert (run.returncode, "CUDA_LAUNCH_BLOCKING" in run.stderr) == (3, True)
