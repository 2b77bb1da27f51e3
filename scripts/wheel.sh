#!/usr/bin/env bash
# Installs what is missing, builds the Python wheel into dist/, and tries it outside the checkout.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if (($# > 0)); then
  echo "usage: scripts/wheel.sh" >&2
  exit 2
fi

install_packages "${program_packages[@]}" python3-venv
find_toolkit
install_python_tools

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
# With the compiler and the flags of the last build, ccache has its objects already.
settings=(--config-settings=build-dir=build-wheel)
for name in CMAKE_CXX_COMPILER SMSCALE_WERROR; do
  if line=$(grep -s "^$name:" build/CMakeCache.txt); then
    settings+=("--config-settings=cmake.define.$name=${line#*=}")
  fi
done
say "Building the wheel"
build/venv/bin/pip wheel --quiet --disable-pip-version-check --wheel-dir "$folder" "${settings[@]}" .
say "Trying it"
tests/package/wheel.sh "$folder"/smscale-*.whl
mkdir -p dist
mv --verbose "$folder"/smscale-*.whl dist/
