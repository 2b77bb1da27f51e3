"""Profiles of real programs: those in tests/trace/, PyTorch and JAX."""

import collections
import ctypes
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import smscale

pytestmark = [pytest.mark.gpu, pytest.mark.filterwarnings("ignore::smscale.SweepWarning")]

SINGLE = ["default", "stream", "graph", "once", "stack", "copies"]
STEPS_OF_HIDING = 40
MANY = ["threads", "frees", "streams"]


@pytest.fixture(scope="module")
def all_sms():
    run = subprocess.run([counting(), "1", "default"], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        pytest.skip("there is no GPU")
    return int(run.stdout)


def counting(runtime="Static"):
    return Path(os.environ["BUILD_DIR"], "tests", f"counting_{runtime}")


def steps_in(out):
    lines = (out / "program.log").read_text().splitlines()
    return [tuple(map(int, line.split())) for line in lines if not line.startswith("---")]


def assert_all_ok(result, counts):
    points = result.to_pandas()
    assert set(points.status) == {"ok"}, result.caveats
    assert set(points.sms) == set(counts)


@pytest.mark.parametrize("runtime", ["Static", "Shared"])
def test_each_call_has_exactly_its_count(all_sms, profile_command, out, runtime):
    words = ["--sms=1,7,33", "--passes=2", "--range=step", "--", counting(runtime), 30, *SINGLE]
    run = profile_command(*words)
    assert run.returncode == 0, run.stderr
    for seen in map(Counter, zip(*steps_in(out), strict=True)):
        assert set(seen) == {1, 7, 33, all_sms}
        assert min(seen.values()) >= 2
    result = smscale.load(out)
    assert_all_ok(result, [1, 7, 33, all_sms])
    assert set(result.ranges().label) == set(SINGLE)
    assert result.analyze()["program"]["wall_s"] > 0
    assert {"copies: memcpy 64 MiB", "copies: memset 64 MiB"} < set(result.kernels().label)


def test_calls_from_many_threads_and_streams_are_confined(all_sms, profile_command, out):
    run = profile_command("--sms=1,4", "--", counting(), 20, *MANY)
    assert run.returncode == 0, run.stderr
    kernels = smscale.load(out).analyze()["program"]["kernels"]
    times = [kernel["time_s"] for kernel in kernels if kernel["label"].endswith("visit_sms")]
    times = [time for time in times if len(time) == 3]
    assert len(times) >= len(MANY)
    for time in times:
        assert time["1"] / time["4"] == pytest.approx(4, rel=0.05)
        assert time["1"] / time[str(all_sms)] > all_sms / 2


def test_a_run_that_calls_its_kernels_often_is_run_four_times_at_most(
    all_sms, profile_command, out
):
    run = profile_command("--", counting(), 100, "default", "fork")
    assert run.returncode == 0, run.stderr
    assert (out / "program.log").read_text().count("---") <= 4
    assert {sms for sms, _ in steps_in(out)} == {*range(8, all_sms, 8), all_sms}


@pytest.mark.parametrize(
    "habit", ["loop", "children", "dependent", "branches", "host-node", "brief-blocks", "library"]
)
def test_the_sum_is_the_elapsed_time_and_scales(all_sms, profile_command, out, habit):
    if all_sms < 100:
        pytest.skip("it needs a Hopper GPU")
    program = Path(os.environ["BUILD_DIR"], "tests", "hiding_program")
    elapsed_s = float(subprocess.check_output([program, habit]))
    run = profile_command("--sms=8", "--", program, habit)
    assert run.returncode == 0, run.stderr
    result = smscale.load(out)
    assert_all_ok(result, [8, all_sms])
    times = result.analyze()["program"]["time_s"]
    assert times[str(all_sms)] / STEPS_OF_HIDING == pytest.approx(elapsed_s, rel=0.05)
    assert times["8"] > 3 * times[str(all_sms)]
    assert set(result.ranges().label) == {"step *"}


def test_the_process_that_does_the_work_is_profiled(all_sms, profile_command, out):
    script = '"$0" 1 once >/dev/null; "$0" 30 default'
    run = profile_command("--sms=7", "--", "sh", "-c", script, counting())
    assert run.returncode == 0, run.stderr
    assert smscale.load(out).kernels().label[0] == "default: visit_sms"


def test_a_command_that_drops_the_tracer_is_told_so(all_sms, profile_command):
    run = profile_command("--", "env", "-u", "CUDA_INJECTION64_PATH", counting(), 1, "default")
    assert (run.returncode, "CUDA_INJECTION64_PATH" in run.stderr) == (1, True)


@pytest.mark.parametrize(
    ("habit", "environment"),
    [("reset", {}), ("threads", {"CUDA_DEVICE_MAX_CONNECTIONS": "1"})],
)
def test_an_odd_process(all_sms, profile_command, out, habit, environment):
    words = ["--sms=7", "--passes=1", "--range=step", "--", counting(), 8, habit]
    run = profile_command(*words, env=os.environ | environment)
    assert run.returncode == 0, run.stderr
    assert_all_ok(smscale.load(out), [7, all_sms])
    assert smscale.load(out).to_pandas().clock_mhz.notna().all()


def test_stalls_that_can_be_foreseen(all_sms, profile_command, out):
    if all_sms < 100:
        pytest.skip("it needs a Hopper GPU")
    words = ["--sms=4,16,48", "--range=step", "--", counting(), 20, "clusters", "cooperative"]
    run = profile_command(*words)
    assert run.returncode == 0, run.stderr
    points = smscale.load(out).to_pandas()
    skipped = points[points.status != "ok"]
    assert set(skipped.status) == {"skipped"}
    assert set(zip(skipped.range, skipped.sms_requested, strict=True)) == {
        ("clusters", 4),
        ("cooperative", 4),
        ("cooperative", 16),
    }
    assert [in_clusters for in_clusters, _ in steps_in(out)].count(16) >= 3


def test_threads_that_start_a_pass_together(all_sms, profile_command, out):
    run = profile_command("--sms=7", "--passes=25", "--range=step", "--", counting(), 102, "crowd")
    assert run.returncode == 0, run.stderr
    assert smscale.load(out).analyze()["program"]["calls"] == 10


def test_one_slow_launch_costs_neither_calls_nor_a_count(all_sms, profile_command, out):
    run = profile_command("--sms=7", "--range=step", "--", counting(), 12, "hiccup")
    assert run.returncode == 0, run.stderr
    assert_all_ok(smscale.load(out), [7, all_sms])
    assert smscale.load(out).analyze()["program"]["calls"] == 21


def test_serial_launches_that_the_command_asks_for(all_sms, profile_command):
    run = profile_command("--", "env", "CUDA_LAUNCH_BLOCKING=1", counting(), 1, "default")
    assert (run.returncode, "CUDA_LAUNCH_BLOCKING" in run.stderr) == (3, True)


@pytest.mark.parametrize("habit", ["handshake", "thread-handshake"])
def test_kernels_that_wait_for_each_other_are_not_hung(all_sms, profile_command, out, habit):
    run = profile_command("--sms=16", "--range=step", "--", counting(), 8, habit)
    assert run.returncode == 1
    assert "stalled" in run.stderr
    assert set(steps_in(out)) == {(2,)}


def test_passes_before_a_fault_are_kept(all_sms, profile_command, out):
    run = profile_command("--sms=7", "--range=step", "--", counting(), 8, "fault")
    assert run.returncode == 1
    assert "illegal" in run.stderr
    assert_all_ok(smscale.load(out), [7, all_sms])


def test_a_wrong_range_gets_the_names_of_the_others(all_sms, profile_command):
    run = profile_command("--range=Step", "--", counting(), 1, "graph")
    assert run.returncode == 1
    assert '"graph", "step"' in run.stderr


def test_a_module_keeps_its_output_and_names_its_kernels(torch, all_sms):
    layer = torch.nn.TransformerEncoderLayer(1024, 8, dropout=0)
    model = torch.nn.TransformerEncoder(layer, 3, enable_nested_tensor=False).cuda().bfloat16()
    x = torch.randn(512, 8, 1024, device="cuda", dtype=torch.bfloat16)
    # A noisy host can mean thousands of calls, whose graphs would fill the GPU.
    expected, outputs = model(x), collections.deque(maxlen=2000)
    result = smscale.profile(lambda: outputs.append(model(x).detach()), sms=[16, 64], ranges=model)
    assert all(torch.equal(output, expected) for output in outputs)
    assert_all_ok(result, [16, 64, all_sms])
    assert "layers.*.linear1" in set(result.ranges().label)
    assert result.kernels_sms_for(0.95) == all_sms


def test_ranges_leave_a_module_its_fused_path(torch, all_sms):
    layer = torch.nn.TransformerEncoderLayer(512, 8, batch_first=True)
    model = torch.nn.Sequential(layer).cuda().eval()
    x = torch.randn(8, 128, 512, device="cuda")
    with torch.no_grad():
        plain = smscale.profile(lambda: model(x), sms=["max"])
        named = smscale.profile(lambda: model(x), sms=["max"], ranges=model)
    assert set(named.kernels().name) == set(plain.kernels().name)
    assert set(named.ranges().label) == {"0"}


def test_ranges_name_a_backward_pass_and_an_optimizer(torch, all_sms):
    model = torch.nn.Sequential(torch.nn.Linear(2048, 2048)).cuda()
    optimizer = torch.optim.SGD(model.parameters(), lr=1e-9)
    x, backward = torch.randn(2048, 2048, device="cuda"), torch.autograd.backward

    def step():
        model(x).sum().backward()
        optimizer.step()

    ranges = smscale.profile(step, sms=["max"], ranges=model).ranges().set_index("label")
    assert ranges.share[["0", "backward", "optimizer"]].sum() > 0.95
    assert torch.autograd.backward is backward


def test_a_step_that_reads_back_and_has_a_backward_pass(torch, all_sms):
    w = torch.randn(1024, 1024, device="cuda", requires_grad=True)
    w.grad = torch.zeros_like(w)

    def step():
        loss = (w @ w).square().mean()
        loss.backward()
        return loss.item()

    assert_all_ok(smscale.profile(step, sms=[16]), [16, all_sms])
    assert "`profile`" in smscale.sweep(step, sms="max").caveats[0]


def test_a_compiled_model(torch, all_sms):
    model = torch.compile(torch.nn.Sequential(torch.nn.Linear(1024, 1024), torch.nn.GELU()).cuda())
    x = torch.randn(4096, 1024, device="cuda")
    result = smscale.profile(lambda: model(x), sms=[16], ranges=model)
    assert torch._dynamo.utils.counters["graph_break"] == {}
    assert_all_ok(result, [16, all_sms])
    assert result.kernels().name.str.startswith("triton").any()


def test_another_context_is_left_out(torch):
    x = torch.ones(1 << 20, device="cuda")
    driver, context, memory = ctypes.CDLL("libcuda.so.1"), ctypes.c_void_p(), ctypes.c_uint64()
    assert driver.cuCtxCreate_v2(ctypes.byref(context), 0, 0) == 0
    driver.cuMemAlloc_v2(ctypes.byref(memory), ctypes.c_size_t(4096))
    driver.cuCtxPopCurrent_v2(None)

    def step():
        x.sin()
        driver.cuCtxPushCurrent_v2(context)
        driver.cuMemsetD8_v2(memory, 1, ctypes.c_size_t(4096))
        driver.cuCtxSynchronize()
        driver.cuCtxPopCurrent_v2(None)

    result = smscale.profile(step, sms=[16])
    driver.cuCtxDestroy_v2(context)
    assert len(result.kernels()) == 1
    assert "other_contexts" in [note["code"] for note in result.notes]


def test_a_function_that_launches_nothing(torch):
    with pytest.raises(smscale.InputError, match="launched nothing"):
        smscale.profile(lambda: None)


def run_python(code):
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_a_jax_function(all_sms, out):
    pytest.importorskip("jax")
    run_python(f"""
import os; os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
import jax, smscale
f = jax.jit(lambda x: jax.nn.softmax(x @ x))
x = jax.numpy.ones((4096, 4096), "bfloat16")
smscale.profile(lambda: f(x), sms=[16], out={str(out)!r})
""")
    result = smscale.load(out)
    assert_all_ok(result, [16, all_sms])
    times = result.analyze()["program"]["time_s"]
    assert times["16"] > 3 * times[str(all_sms)]
    assert result.sms_for(0.95) is None  # JAX escapes a green context


def test_torch_profiler_records_afterwards_and_is_then_in_the_way(torch):
    printed = run_python("""
import torch, smscale
x = torch.randn(2048, 2048, device="cuda")
smscale.profile(lambda: x.softmax(-1), sms=[16])
with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as other:
    x.cos()
    torch.cuda.synchronize()
    try:
        smscale.profile(lambda: x.softmax(-1), sms=[16])
    except smscale.MachineError as error:
        print(error)
print([event.name for event in other.events() if event.device_time > 0])
""")
    assert "cos_kernel" in printed
    assert "another profiler" in printed


def test_python_through_the_command(torch, all_sms, profile_command, out):
    code = """
import torch
x = torch.randn(2048, 2048, device="cuda", requires_grad=True)
batches = torch.utils.data.DataLoader(range(12), num_workers=2)
for _ in batches:
    with torch.cuda.nvtx.range("step"):
        with torch.cuda.nvtx.range("forward"):
            y = (x @ x).sum()
        torch.autograd.grad(y, x)
"""
    run = profile_command("--sms=16,64", "--range=step", "--", sys.executable, "-c", code)
    assert run.returncode == 0, run.stderr
    result = smscale.load(out)
    assert_all_ok(result, [16, 64, all_sms])
    assert set(result.ranges().label) == {"forward", ""}
