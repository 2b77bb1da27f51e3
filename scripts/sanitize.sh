#!/usr/bin/env bash
# Usage: scripts/sanitize.sh [TOOL...]. Runs the GPU tests of the scheduler and the workloads under
# compute-sanitizer's tools: memcheck, or those named. It needs the build that scripts/test.sh leaves.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

[[ -x build/tests/scheduler_tests ]] || lacking "build/ holds no tests; run scripts/test.sh first"
have compute-sanitizer || lacking "compute-sanitizer is not on the PATH; the CUDA Toolkit has it"
# Without a GPU, every test would be skipped, and pass.
build/smscale device >/dev/null

# Under the sanitizer, a query of a stream or a wait for it also waits for the kernels of all other
# streams, and so for a hold to run out. These tests wait for a kernel under a hold, and those of the
# command line do too.
left_out=GpuHold.LeavesExactlyTheChosenSmsOpenAtEveryCount
left_out+=:GpuHold.AHolderTakesOtherSmsAndLetsGoWithoutWaiting
left_out+=:GpuHold.ConfinesAKernelThatNeedsAllSharedMemory
left_out+=:GpuHold.TellsOfWorkThatWaitsForTheWholeGpu

status=0
for tool in "${@:-memcheck}"; do
  for folder in scheduler workloads; do
    say "$tool: $folder"
    compute-sanitizer --tool "$tool" --error-exitcode 1 \
      "build/tests/${folder}_tests" --gtest_brief=1 --gtest_filter="Gpu*-$left_out" || status=1
  done
done
exit "$status"
