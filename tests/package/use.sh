#!/usr/bin/env bash
# Usage: use.sh PROGRAM. Has an installed smscale run, draw and compile, in the current folder.
set -euxo pipefail
smscale=$1

"$smscale" run --workload copy --device cpu --sms 1 --block-sizes 256 -o built-in
grep -q '<svg' built-in/figures/*.svg

# It fails with 1 only after it has found its tracer, and started the command.
"$smscale" profile -o profile -- false && exit 1
grep -q 'run 1' profile/program.log

"$smscale" new mine
sed -i 's/^size = .*/size = "1MiB"/' mine.toml
XDG_CACHE_HOME=$PWD/cache "$smscale" run mine.toml --device cpu --sms 1 -o own
grep -q ',ok,' own/results.csv
