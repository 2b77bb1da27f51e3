#!/usr/bin/env bash
# Usage: wheel.sh WHEEL. Installs what scripts/wheel.sh has built outside the checkout, and uses it there.
set -euxo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
python3 -m venv "$folder/venv"
"$folder/venv/bin/pip" install --quiet --disable-pip-version-check "$1"
cd "$folder"

# It needs glibc and libgcc alone, and names no folder of its builder.
files=(venv/lib/python*/site-packages/smscale/{bin/smscale,lib/*python.so,lib/smscale/*.so})
linking=$(readelf --dynamic "${files[@]}")
if grep NEEDED <<<"$linking" | grep -vE '\[(lib(c|m|dl|rt|pthread|gcc_s)\.so|ld-linux)'; then exit 1; fi
if grep -E 'R(UN)?PATH' <<<"$linking" | grep -F "$CMAKE_PREFIX_PATH"; then exit 1; fi

for part in cccl cuda-cudart-static fmt libboost-headers libstdc++ nlohmann_json nvtx tomlplusplus; do
  grep -rqi copyright venv/lib/python*/site-packages/smscale-*.dist-info/licenses/$part
done

"$here/use.sh" "$folder/venv/bin/smscale"
venv/bin/python -c 'import smscale; assert "<img" in smscale.load("built-in")._repr_html_()'
