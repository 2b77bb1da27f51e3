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

# The newest toolkit that is no newer than the driver. An older driver of CUDA 12 runs the oldest
# one's machine code; and with no driver here, CUDA 12 runs on the most machines.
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

# environment_with_toolkit VERSIONS prints environment.yml for this processor, with that toolkit.
environment_with_toolkit() {
  sed -e "s/cuda-version .*/cuda-version $1/" -e "s/linux-64/linux-$(uname -m)/;s/-x86_64/-64/" \
    environment.yml
}

environment_beside_toolkit() {
  environment_with_toolkit "" | sed -e '/^  - \(cuda-\|libcublas\)/d' \
    -e "s/gxx .*/&,<$(($(newest_gxx) + 1))/"
}

# make_environment FOLDER TEXT
make_environment() {
  local conda folder status=0
  conda=$(find_conda)
  folder=$(mktemp --directory)
  echo "$2" >"$folder/environment.yml"
  rm -rf "$1"
  CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
    "$conda" env create --quiet --prefix "$1" --file "$folder/environment.yml" >&2 || status=$?
  rm -rf "$folder"
  if ((status != 0)); then
    rm -rf "$1"
    lacking "$conda could not install environment.yml"
  fi
  cp environment.yml "$1"
}

is_up_to_date() { [[ $(cat "$1/environment.yml" 2>/dev/null) == "$(<environment.yml)" ]]; }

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
    [[ -n $(find_conda) ]] || lacking "this system lacks $1; install that (docs/install.md has" \
      "the list), or else micromamba or conda, which need no root, and run this again"
    say "This system lacks $1, so the tools come from conda-forge, into .toolkit/"
    if find_toolkit; then
      make_environment "$folder" "$(environment_beside_toolkit)"
    else
      make_environment "$folder" "$(environment_with_toolkit "$(cuda_for_driver)")"
    fi
  fi
  enter_environment "$folder"
}
