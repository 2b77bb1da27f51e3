# shellcheck shell=bash
# What the scripts share: finding or installing the tools, and building. Sourcing it changes to the
# project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

say() { printf '==> %s\n' "$*" >&2; }

# With smscale's own exit status for a machine that lacks something.
lacking() {
  printf 'error: %s\n' "$*" >&2
  exit 3
}

have() { command -v "$1" >/dev/null; }

# is_at_least VERSION LEAST
is_at_least() { printf '%s\n' "$2" "$1" | sort --version-sort --check=quiet; }

source scripts/setup/toolkit.sh
source scripts/setup/system.sh
source scripts/setup/conda.sh

# choose_tools PRESET sets CXX, CUDACXX and the PATH: to the system's tools if they will do or apt
# can make them, and otherwise to conda-forge's. Once there is a .toolkit/, it keeps to that.
choose_tools() {
  local lack
  if [[ -d .toolkit/conda-meta ]]; then
    lack="the packages or the CUDA Toolkit for which .toolkit/ was made"
  elif ! find_toolkit; then
    lack="a whole CUDA Toolkit from $least_cuda on that suits the driver"
  else
    install_system_packages "$1"
    lack=$(system_lacks "$1")
  fi
  if [[ -n $lack ]]; then use_conda "$lack"; fi
  CXX=$(command -v "${CXX:-g++}")
  export CXX CUDAHOSTCXX=$CXX
}

install_python_tools() {
  say "Installing python/requirements-dev.txt into build/venv"
  build/venv/bin/python -m pip --version &>/dev/null || python3 -m venv --clear build/venv
  build/venv/bin/pip install --quiet --disable-pip-version-check -r python/requirements-dev.txt >&2
}

# configure PRESET
configure() {
  local options=() tools
  choose_tools "$1"
  # CMake keeps the compilers and the GPUs that a folder was first configured with.
  tools="$CXX $CUDACXX $(cuda_version_of "$CUDACXX")"
  [[ $(cat build/tools 2>/dev/null) == "$tools" ]] || options+=(--fresh)
  [[ $1 == strict ]] || options+=(-UCMAKE_CUDA_ARCHITECTURES)
  cmake --preset "$1" --log-level=WARNING "${options[@]}" >&2
  echo "$tools" >build/tools
}

# build PRESET
build() {
  configure "$1"
  say "Building"
  cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2
}
