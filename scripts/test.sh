#!/usr/bin/env bash
# Installs what is missing, builds smscale with its tests, and runs them. Tests that need a GPU are
# skipped where there is none. With `strict`, it builds as CI does: warnings are errors.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if [[ $* != "" && $* != strict ]]; then
  echo "usage: scripts/test.sh [strict]" >&2
  exit 2
fi

build "${1:-test}"
install_python_tools
# Apart from the other packages, since not every distribution has them under these names.
viewers=(chromium poppler-utils)
install_packages "${viewers[@]}" || [[ $* != strict ]] || hash chromium pdffonts ||
  lacking "install ${viewers[*]}"
ctest --test-dir build --parallel "$(nproc)" --output-on-failure --no-tests=error
