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
say "Building the wheel"
build/venv/bin/pip wheel --quiet --disable-pip-version-check --wheel-dir "$folder" \
  --config-settings=build-dir=build/wheel .
say "Trying it"
tests/package/wheel.sh "$folder"/smscale-*.whl
mkdir -p dist
mv --verbose "$folder"/smscale-*.whl dist/
