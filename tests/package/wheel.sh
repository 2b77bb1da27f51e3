#!/usr/bin/env bash
# Usage: wheel.sh WHEEL. Installs what scripts/wheel.sh has built outside the checkout, and uses it there.
set -euxo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")

folder=$(mktemp --directory)
trap 'rm -rf "$folder"' EXIT
python3 -m venv "$folder/venv"
"$folder/venv/bin/pip" install --quiet --disable-pip-version-check "$1"
cd "$folder"

# It needs glibc, libgcc and what it carries, and names no folder of its builder.
package=$(echo venv/lib/python3.*/site-packages/smscale)
needs_only() {
  ! readelf --dynamic "$package/$1" | grep NEEDED |
    grep -vE "\[(lib(c|m|dl|rt|pthread|gcc_s${2:+|$2})\.so|ld-linux)"
}
needs_only lib/smscale/libsmscale_trace.so
needs_only lib/libsmscale_python.so 'muparser-[0-9a-f]+'
needs_only bin/smscale '(muparser|pcre2-8|boost_program_options)-[0-9a-f]+'
linking=$(readelf --dynamic "$package"/{bin/smscale,lib/*.so,lib/smscale/*.so} "$package".libs/*)
if grep -E 'R(UN)?PATH' <<<"$linking" | grep -F "$CMAKE_PREFIX_PATH"; then exit 1; fi
[[ $linking == *nvidia/cublas/lib:*nvidia/cu13/lib:*/usr/local/cuda/lib64* ]]

for part in boost-cpp cccl cuda-cudart-static fmt libstdc++ muparser nlohmann_json nvtx pcre2 \
  tomlplusplus; do
  grep -rqi copyright "$package"-*.dist-info/licenses/$part
done

"$here/use.sh" "$folder/venv/bin/smscale"
venv/bin/python -c 'import smscale; assert "<img" in smscale.load("built-in")._repr_html_()'
venv/bin/python -c 'import smscale, importlib.metadata as m; assert smscale.__version__ == m.version("smscale")'
