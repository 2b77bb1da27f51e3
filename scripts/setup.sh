# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. Sourcing it changes to the
# project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# So that ccache sees the same paths in build/ and in build-wheel/.
export CCACHE_BASEDIR=$PWD

program_packages=(
  g++ cmake ninja-build libboost-dev libboost-program-options-dev libtomlplusplus-dev
  nlohmann-json3-dev libfmt-dev libmuparser-dev gnuplot-nox fonts-dejavu-core
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev locales dpkg-dev file python3-venv ccache
)
least_cuda=12.5

say() { printf '==> %s\n' "$*" >&2; }

# With smscale's own exit status for a machine that lacks something.
lacking() {
  printf 'error: %s\n' "$*" >&2
  exit 3
}

have() { command -v "$1" >/dev/null; }

is_installed() {
  # gnuplot-qt and gnuplot-x11 do as well, and apt would remove them to make room.
  if [[ $1 == gnuplot-nox ]] && have gnuplot; then return; fi
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

install_packages() {
  if ! have apt-get; then
    say "This is not Debian or Ubuntu. If a step fails, install your system's packages for: $*"
    return
  fi
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    have sudo || lacking "packages are missing; as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" ||
    lacking "could not install ${missing[*]}; Debian 12, Ubuntu 24.04 and later have them"
}

is_recent_nvcc() {
  local version
  version=$("$1" --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\).*/\1/p') || return
  printf '%s\n' "$least_cuda" "$version" | sort --version-sort --check=quiet
}

install_toolkit() {
  local conda
  # conda and micromamba are often shell functions, which a script sees only by these variables.
  for conda in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    have "$conda" || continue
    say "No CUDA Toolkit $least_cuda or later was found; taking it from conda-forge into .toolkit/"
    rm -rf .toolkit
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
      "$conda" env create --prefix "$PWD/.toolkit" --file environment.yml >&2 && return
    rm -rf .toolkit
    lacking "$conda could not install environment.yml"
  done
  lacking "no CUDA Toolkit $least_cuda or later was found. Install it" \
    "(https://developer.nvidia.com/cuda-downloads) and put its nvcc on the PATH; or install" \
    "micromamba or conda and run this again, to take it from conda-forge."
}

# Sets CUDACXX, by which CMake finds the toolkit.
find_toolkit() {
  local nvcc own="$PWD/.toolkit/bin/nvcc"
  for nvcc in "${CUDACXX:-nvcc}" /usr/local/cuda/bin/nvcc "$own"; do
    is_recent_nvcc "$nvcc" || continue
    CUDACXX=$(command -v "$nvcc")
    export CUDACXX
    return
  done
  install_toolkit
  export CUDACXX=$own
}

# As "86;90": those of this machine's GPUs that the toolkit knows. Empty if there are none.
architectures_at_hand() {
  nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | tr -d . | sort -u |
    grep -Fxf <("$CUDACXX" --list-gpu-code | sed 's/^sm_//') | paste -sd ';' || true
}

install_python_tools() {
  say "Installing python/requirements-dev.txt into build/venv"
  [[ -x build/venv/bin/pip ]] || python3 -m venv build/venv
  build/venv/bin/pip install --quiet --disable-pip-version-check -r python/requirements-dev.txt >&2
}

# configure PRESET
configure() {
  local preset=$1 packages=("${program_packages[@]}") options=() architectures
  [[ $preset == release ]] || packages+=("${test_packages[@]}")
  install_packages "${packages[@]}"
  find_toolkit
  architectures=$(architectures_at_hand)
  if [[ $preset != strict && -n $architectures ]]; then
    options+=("-DCMAKE_CUDA_ARCHITECTURES=$architectures")
  fi
  cmake --preset "$preset" --log-level=WARNING "${options[@]}" >&2
}

# build PRESET
build() {
  configure "$1"
  say "Building"
  cmake --build build --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" >&2
}
