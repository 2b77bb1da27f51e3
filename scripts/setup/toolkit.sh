# shellcheck shell=bash
# Which CUDA Toolkit suits this machine.

least_cuda=12.5

cuda_version_of() { "$1" --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\).*/\1/p' || true; }

# The newest CUDA that the driver supports; empty without one. The variable is conda's way to name
# the driver of another machine, such as a cluster's GPU nodes.
driver_cuda() {
  if [[ -n ${CONDA_OVERRIDE_CUDA:-} ]]; then
    echo "$CONDA_OVERRIDE_CUDA"
  else
    nvidia-smi 2>/dev/null | sed -n 's/.*CUDA[A-Z ]* Version *: *\([0-9][0-9.]*\).*/\1/p' || true
  fi
}

# toolkit_header NVCC NAME prints its path, and fails if that toolkit lacks it.
toolkit_header() {
  local root header
  root=$(dirname "$(realpath "$1")")/..
  for header in "$root"/{include,targets/*/include,extras/CUPTI/include}/"$2"; do
    if [[ -f $header ]]; then
      echo "$header"
      return
    fi
  done
  return 1
}

# Programs of a later major version than the driver's do not start. No toolkit that will do suits a
# driver before CUDA 12, so there the build is for the CPU, and any serves.
is_usable_toolkit() {
  local version driver
  version=$(cuda_version_of "$1")
  driver=$(driver_cuda)
  is_at_least "$version" "$least_cuda" &&
    { [[ -z $driver ]] || ((${driver%%.*} < 12 || ${version%%.*} <= ${driver%%.*})); } &&
    toolkit_header "$1" cupti.h >/dev/null && toolkit_header "$1" nvtx3/nvToolsExt.h >/dev/null
}

# Sets CUDACXX, by which CMake finds the toolkit, to one of the system's.
find_toolkit() {
  local nvcc candidates
  mapfile -t candidates < <(
    type -aP "${CUDACXX:-nvcc}" || true
    echo /usr/local/cuda/bin/nvcc
    printf '%s\n' /usr/local/cuda-*/bin/nvcc | sort --version-sort --reverse
  )
  for nvcc in "${candidates[@]}"; do
    if [[ $nvcc != "$PWD"/.toolkit/* ]] && is_usable_toolkit "$nvcc"; then
      export CUDACXX=$nvcc
      return
    fi
  done
  return 1
}

# The newest major version of g++ that the toolkit of CUDACXX accepts.
newest_gxx() {
  sed -n 's/^#if __GNUC__ > \([0-9]*\)$/\1/p' "$(toolkit_header "$CUDACXX" crt/host_config.h)"
}
