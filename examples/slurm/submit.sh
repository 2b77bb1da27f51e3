#!/usr/bin/env bash
# Runs an experiment as a Slurm job array of N shards, and then merges them into DIR/merged.
# Logs go to the current folder. SMSCALE names the program, if it is not on the PATH.
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 2
}

if (($# < 3)) || [[ ! $3 =~ ^[1-9][0-9]*$ ]]; then
  fail "usage: $0 FILE DIR N [options for the array's sbatch] [-- options for smscale run]"
fi
experiment=$1 folder=$2 shards=$3
shift 3
array_options=()
while (($# > 0)) && [[ $1 != -- ]]; do
  array_options+=("$1")
  shift
done
if (($# > 0)); then shift; fi

[[ -f $experiment ]] || fail "there is no file $experiment"
[[ ! -e $folder/merged ]] || fail "$folder/merged exists; remove it to go on from the shards"
here=$(dirname "${BASH_SOURCE[0]}")

# --parsable prints "ID" or "ID;CLUSTER".
array=$(sbatch --parsable --array="1-$shards" "${array_options[@]}" \
  "$here/shard.sh" "$experiment" "$folder" "$shards" "$@")
# After any end, since a shard with one failed point exits with 1 and has results all the same.
merge=$(sbatch --parsable --dependency="afterany:${array%;*}" "$here/merge.sh" "$folder" "$shards")
echo "job ${array%;*} measures the shards; job ${merge%;*} will merge them into $folder/merged"
