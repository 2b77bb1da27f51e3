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
# With the flags of the last build, ccache has nearly every object already.
werror=$(sed -n 's/^SMSCALE_WERROR:BOOL=//p' build/CMakeCache.txt 2>/dev/null || true)
say "Building the wheel"
build/venv/bin/pip wheel --quiet --disable-pip-version-check --wheel-dir "$folder" \
  --config-settings=build-dir=build-wheel \
  --config-settings=cmake.define.SMSCALE_WERROR="${werror:-OFF}" .
say "Trying it"
tests/package/wheel.sh "$folder"/smscale-*.whl
mkdir -p dist
mv --verbose "$folder"/smscale-*.whl dist/
