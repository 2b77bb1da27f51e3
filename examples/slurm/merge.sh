#!/usr/bin/env bash
#SBATCH --job-name=smscale-merge
#SBATCH --output=smscale-merge-%j.log
# The last job of submit.sh, which needs no GPU. Arguments: DIR N
set -euo pipefail

# Each by name, so that a shard that never started is an error.
folders=()
for ((shard = 1; shard <= $2; ++shard)); do folders+=("$1/shard-$shard"); done
exec "${SMSCALE:-smscale}" merge "${folders[@]}" -o "$1/merged"
