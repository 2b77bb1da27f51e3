#!/usr/bin/env bash
# Usage: wheel.sh PACKAGE. Installs a wheel or a git+ address outside the checkout, and uses it there.
set -euxo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
python3 -m venv "$folder/venv"
"$folder/venv/bin/pip" install --quiet --disable-pip-version-check "$1"
cd "$folder"

# Beyond the C and C++ runtimes, every library must be the package's own.
linking=$(ldd venv/lib/python*/site-packages/smscale/{bin/smscale,lib/*python.so,lib/smscale/*.so})
if grep '=>' <<<"$linking" | grep -vE "=> $folder/|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so"; then
  exit 1
fi

"$here/use.sh" "$folder/venv/bin/smscale"
venv/bin/python -c 'import smscale; assert "<img" in smscale.load("built-in")._repr_html_()'
