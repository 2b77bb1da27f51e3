#!/usr/bin/env bash
# Installs what is missing, builds smscale, and runs a short experiment into out/demo.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if (($# > 0)); then
  echo "usage: scripts/demo.sh" >&2
  exit 2
fi

build release

device=()
build/smscale device || {
  status=$?
  ((status == 3)) || exit "$status"
  say "There is no usable GPU, so the demo measures this CPU, with cores in the place of SMs."
  device=(--device cpu)
}
build/smscale run experiments/quick.toml -o out/demo --replace "${device[@]}"
say "The figures are in $PWD/out/demo/figures"
