#!/usr/bin/env bash
# Runs pytest on the package in the build folder, with the Python that scripts/test.sh sets up.
set -euo pipefail
python=$BUILD_DIR/venv/bin/python
[[ -x $python ]] || exit 77 # skipped

export PYTHONPATH=$BUILD_DIR/python PYTHONDONTWRITEBYTECODE=1
export SMSCALE_FAKE_GPU=$BUILD_DIR/tests/python/libsmscale_python.so
exec "$python" -m pytest "$@"
