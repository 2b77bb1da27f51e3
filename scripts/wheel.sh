#!/usr/bin/env bash
# Builds the Python wheel for release, into dist/, and tries it outside the checkout. Its compilers
# come from conda-forge. With `strict`, it builds as CI does: with the oldest tested toolkit,
# for one GPU, and warnings are errors.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

settings=(-Ccmake.define.SMSCALE_PORTABLE=ON)
case $* in
  "")
    cuda=12.9 # the last of CUDA 12, which knows every generation
    unset CUDAARCHS
    ;;
  strict)
    cuda=12.6
    export CUDAARCHS=90
    settings+=(-Ccmake.define.SMSCALE_WERROR=ON)
    ;;
  *)
    echo "usage: scripts/wheel.sh [strict]" >&2
    exit 2
    ;;
esac
platform=manylinux_2_28_$(uname -m)
work=$PWD/build-wheel/cuda-$cuda

# conda leaves them in its package cache, which its user may clean.
keep_licences() {
  local package unpacked
  for package in boost-cpp cccl cuda-cudart-static fmt muparser nlohmann_json tomlplusplus; do
    unpacked=$("$1/bin/python" -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' \
      extracted_package_dir <"$1/conda-meta/$package"-[0-9]*.json)
    cp -R "$unpacked/info/licenses" "$1/share/licenses/$package"
  done
}

# A wheel's NVTX is among its build requirements. It carries Boost.Program_options, whose later
# builds need a newer libstdc++ than the platform has.
wheel_packages() {
  packages_with_toolkit "$cuda.*" | sed -e /cuda-nvtx/d -e 's/^libboost-devel.*/boost-cpp 1.78.*/'
}

if ! is_up_to_date "$work/conda"; then
  [[ -n $(find_conda) ]] || lacking "this needs micromamba or conda; \`pip install .\` does not"
  say "Installing CUDA $cuda and the other tools into $work"
  rm -rf "$work/build"
  mkdir -p "$work"
  make_environment "$work/conda" "$(wheel_packages)"
  keep_licences "$work/conda"
fi
enter_environment "$work/conda"
export CUDAHOSTCXX=$CXX
python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore \
  "auditwheel>=6.2" patchelf wheel

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
say "Building the wheel"
python3 -m pip wheel --quiet --disable-pip-version-check --wheel-dir "$folder/built" \
  "-Cbuild-dir=$work/build" "${settings[@]}" .
# This fails if the wheel needs more of a system than that platform has. Otherwise it tags the wheel,
# and copies muparser, PCRE2 and Boost.Program_options in, under names that no other copy has.
AUDITWHEEL_LD_LIBRARY_PATH=$work/conda/lib python3 -m auditwheel repair --plat "$platform" \
  --only-plat --wheel-dir "$folder/repaired" "$folder"/built/smscale-*.whl
# It also drops the folders outside the wheel from where the program looks for cuBLAS.
python3 -m wheel unpack --dest "$folder/unpacked" "$folder"/repaired/smscale-*.whl
patchelf --force-rpath --add-rpath /usr/local/cuda/lib64 "$folder"/unpacked/*/smscale/bin/smscale
python3 -m wheel pack --dest-dir "$folder" "$folder"/unpacked/*
say "Trying it"
tests/package/wheel.sh "$folder"/smscale-*-"$platform".whl
mkdir -p dist
mv --verbose "$folder"/smscale-*.whl dist/
