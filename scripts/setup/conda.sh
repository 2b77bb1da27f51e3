# shellcheck shell=bash
# shellcheck disable=SC2154 # least_cuda is from toolkit.sh
# The route through conda-forge, which needs no root.

# Prints nothing if there is none. They are often shell functions, which a script sees only by
# these variables.
find_conda() {
  local conda
  for conda in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    if have "$conda"; then
      echo "$conda"
      return
    fi
  done
}

# The newest toolkit that is no newer than the driver. An older driver of CUDA 12 still runs the
# machine code of 12.6, the oldest that is tested. With no driver here, CUDA 12 serves the most.
cuda_for_driver() {
  local driver
  driver=$(driver_cuda)
  if [[ -z $driver ]]; then
    echo ">=$least_cuda,<13"
  elif is_at_least "$driver" 12.6; then
    echo ">=$least_cuda,<=$driver,<14"
  else
    echo ">=$least_cuda,<=12.6"
  fi
}

packages_in() { sed -n '/^dependencies:/,$s/^  - //p' "$1" 2>/dev/null || true; }

# packages_with_toolkit VERSIONS prints those of environment.yml, for this processor and toolkit.
packages_with_toolkit() {
  packages_in environment.yml |
    sed -e "s/cuda-version .*/cuda-version $1/" -e "s/linux-64/linux-$(uname -m)/;s/-x86_64/-64/"
}

packages_beside_toolkit() {
  packages_with_toolkit "" | sed -e '/^cuda-\|^libcublas/d' -e "s/^gxx .*/&,<$(($(newest_gxx) + 1))/"
}

# make_environment FOLDER PACKAGES, one per line. If that fails, what was there before stays.
make_environment() {
  local conda packages status=0
  conda=$(find_conda)
  mapfile -t packages <<<"$2"
  rm -rf "$1.old"
  if [[ -e $1 ]]; then mv "$1" "$1.old"; fi
  # Not `env create`, with which conda asks for other channels too.
  "$conda" create --yes --quiet --override-channels --channel conda-forge --prefix "$1" \
    "${packages[@]}" >&2 || status=$?
  if ((status != 0)); then
    rm -rf "$1"
    if [[ -e $1.old ]]; then mv "$1.old" "$1"; fi
    lacking "$conda could not install environment.yml"
  fi
  rm -rf "$1.old"
  cp environment.yml "$1"
}

is_up_to_date() { [[ $(packages_in "$1/environment.yml") == "$(packages_in environment.yml)" ]]; }

enter_environment() {
  export PATH=$1/bin:$PATH CMAKE_PREFIX_PATH=$1 CXX=$1/bin/g++
  if [[ -x $1/bin/nvcc ]]; then export CUDACXX=$1/bin/nvcc; fi
}

has_usable_toolkit() {
  if [[ -x $1/bin/nvcc ]]; then
    is_usable_toolkit "$1/bin/nvcc"
  else
    find_toolkit && (($("$1/bin/g++" -dumpversion | cut -d . -f 1) <= $(newest_gxx)))
  fi
}

# use_conda LACK enters .toolkit/. It makes that first, if need be, because the system has that LACK.
use_conda() {
  local folder=$PWD/.toolkit
  if ! is_up_to_date "$folder" || ! has_usable_toolkit "$folder"; then
    [[ -n $(find_conda) ]] || lacking "this system lacks $1; install micromamba or conda, which" \
      "then bring all that is needed without root, or else all that docs/install.md lists"
    say "This system lacks $1, so the tools come from conda-forge, into .toolkit/"
    if find_toolkit; then
      make_environment "$folder" "$(packages_beside_toolkit)"
    else
      make_environment "$folder" "$(packages_with_toolkit "$(cuda_for_driver)")"
    fi
  fi
  enter_environment "$folder"
}
