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

# Boost and muparser throw these, in a wheel from another C++ runtime than the one that catches them.
[[ $("$smscale" plan --jsn 2>&1) == *'did you mean "--json"'* ]]
cat >slip.toml <<'END'
[[workload]]
source = "mine.cu"
kernel = "k"
grid = "2 *"
END
[[ $("$smscale" plan slip.toml --sm-count 4 2>&1) == *'needs a number or a name'* ]]
