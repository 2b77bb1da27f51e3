#!/usr/bin/env bash
# Usage: example.sh queue|hold. Builds examples/queue against a fresh installation, or examples/hold
# with smscale as a subproject. Then likewise each release's own, where that differs.
set -euxo pipefail
example=$1

rm -rf "$example"
if [[ $example == queue ]]; then
  "$CMAKE" --install "$BUILD_DIR" --prefix queue/prefix
  export CMAKE_PREFIX_PATH=$PWD/queue/prefix
fi
unset CMAKE_BUILD_TYPE CXXFLAGS CUDAFLAGS
"$CMAKE" -C tools.cmake -S "$SOURCE_DIR/examples/$example" -B "$example"

# smscale looked for no package but CUDA, and left the project's settings as they were.
cache=$example/CMakeCache.txt
if grep -iE '^(boost|fmt|nlohmann|toml|gtest|cpack|smscale_tests)' "$cache"; then exit 1; fi
grep -x 'CMAKE_BUILD_TYPE:STRING=' "$cache"
grep -x 'CMAKE_CXX_FLAGS:STRING=' "$cache"
grep -x 'CMAKE_CUDA_FLAGS:STRING=' "$cache"

build_and_run() {
  local status=0 message
  "$CMAKE" --build "$1"
  message=$(CUDA_VISIBLE_DEVICES=-1 "$1/example-$example" 2>&1) || status=$?
  [[ $status == 3 && $message == *"needs an NVIDIA GPU"* ]]
}
build_and_run "$example"

for released in "$SOURCE_DIR"/tests/releases/*/examples/"$example"; do
  if diff --recursive --brief "$released" "$SOURCE_DIR/examples/$example"; then continue; fi
  rm -rf "$example/released"
  "$CMAKE" -C tools.cmake -S "$released" -B "$example/released" \
    -DFETCHCONTENT_SOURCE_DIR_SMSCALE="$SOURCE_DIR"
  build_and_run "$example/released"
done
