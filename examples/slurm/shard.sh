#!/usr/bin/env bash
#SBATCH --job-name=smscale
#SBATCH --output=smscale-%A_%a.log
# One task of submit.sh's job array. Arguments: FILE DIR N [options for smscale run]
set -euo pipefail

exec "${SMSCALE:-smscale}" run "$1" -o "$2/shard-$SLURM_ARRAY_TASK_ID" \
  --shard "$SLURM_ARRAY_TASK_ID/$3" "${@:4}"
