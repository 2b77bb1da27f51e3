#!/usr/bin/env bash
# Checks the tracked files with clang-format, shellcheck, ruff, mypy and clang-tidy; any finding
# fails it. It needs the build that scripts/test.sh leaves.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

if ! grep -qs '_test\.cpp"' build/compile_commands.json; then
  lacking "build/ holds no build with tests; run scripts/test.sh first"
fi
# Older releases of clang-tidy check every system header too, and take four times as long.
linters=(git clang-format-19 clang-tidy-22 shellcheck)
install_packages "${linters[@]}" || hash "${linters[@]}" || lacking "install ${linters[*]}"

# But for what a release left, which must stay as it is.
tracked() { git ls-files -z "$@" ':!tests/releases/*/*'; }

compiled_sources() {
  local file
  tracked '*.cpp' | while IFS= read -rd '' file; do
    if grep -qF "/$file\"" build/lint/compile_commands.json; then printf '%s\0' "$file"; fi
  done
}

status=0
say "clang-format"
tracked '*.cpp' '*.hpp' '*.cu' '*.cuh' | xargs -0 clang-format-19 --dry-run --Werror ||
  status=1
say "shellcheck"
tracked '*.sh' .ci/run | xargs -0 shellcheck --external-sources || status=1
say "ruff and mypy"
tracked '*.py' | xargs -0 build/venv/bin/ruff check --quiet || status=1
tracked '*.py' | xargs -0 build/venv/bin/ruff format --diff --quiet || status=1
build/venv/bin/mypy --no-error-summary || status=1
say "clang-tidy"
# On each file by itself, which also shows an include that only a neighbouring file supplied.
choose_tools strict
cmake --preset strict -B build/lint --fresh --log-level=WARNING -DSMSCALE_UNITY=OFF >/dev/null
# Without carets, clang does not print a count of the warnings that it hid in system headers.
compiled_sources | xargs -0 -n 1 -P "$(nproc)" \
  clang-tidy-22 -p build/lint --quiet --extra-arg=-fno-caret-diagnostics || status=1
exit "$status"
