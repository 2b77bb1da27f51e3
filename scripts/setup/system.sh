# shellcheck shell=bash
# The route through the system's own packages.

program_packages=(
  g++ cmake ninja-build libboost-program-options-dev libmuparser-dev libtomlplusplus-dev
  nlohmann-json3-dev libfmt-dev libpcre2-dev gnuplot-nox fonts-dejavu-core
)
test_packages=(
  libgtest-dev libgmock-dev librapidcheck-dev locales dpkg-dev file python3-venv ccache
  curl nginx-light wrk
)

is_installed() {
  # gnuplot-qt and gnuplot-x11 do as well, and apt would remove them to make room.
  if [[ $1 == gnuplot-nox ]] && have gnuplot; then return; fi
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# It asks for a password only where conda is no way out.
may_use_sudo() {
  have sudo && { sudo -n true 2>/dev/null || { [[ -t 0 && -z $(find_conda) ]] && sudo -v; }; }
}

# Fails where apt is missing, may not be used, or lacks one of them.
install_packages() {
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  have apt-get || return
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    may_use_sudo || return
    apt=(sudo "${apt[@]}")
  fi
  say "Installing ${missing[*]}"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# install_system_packages PRESET tries; system_lacks then tells whether it was enough.
install_system_packages() {
  local packages=("${program_packages[@]}")
  [[ $1 == release ]] || packages+=("${test_packages[@]}")
  install_packages "${packages[@]}" || true
}

has_libraries() {
  local folder status=0
  folder=$(mktemp --directory)
  cmake -S cmake/probe -B "$folder" -G Ninja "-DSMSCALE_TESTS=$1" &>/dev/null || status=$?
  rm -rf "$folder"
  return "$status"
}

# system_lacks PRESET prints the first thing that is missing or too old, or else nothing.
system_lacks() {
  local compiler=${CXX:-g++} gnuplot
  gnuplot=$(gnuplot --version 2>/dev/null | cut -d ' ' -f 2) || true
  if ! is_at_least "$(cmake --version 2>/dev/null | grep -om 1 '[0-9][0-9.]*')" 3.25; then
    echo "CMake 3.25 or later"
  elif ! have ninja; then
    echo "Ninja"
  elif ! is_at_least "$("$compiler" -dumpversion 2>/dev/null)" 12 ||
    ! "$CUDACXX" -ccbin "$compiler" -x cu -E /dev/null &>/dev/null; then
    echo "a g++ from 12 to $(newest_gxx), as CUDA $(cuda_version_of "$CUDACXX") needs (CXX names one)"
  elif ! is_at_least "$gnuplot" 5.4; then
    echo "gnuplot 5.4 or later"
  elif ! CXX=$compiler has_libraries OFF; then
    echo "one of Boost 1.74 with Program_options, fmt 9, muparser, nlohmann/json 3.11, PCRE2" \
      "and toml++ 3.3"
  elif [[ $1 == release ]]; then
    return
  elif ! CXX=$compiler has_libraries ON; then
    echo "GoogleTest 1.12 or RapidCheck"
  elif ! python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
    echo "Python 3.10 or later, with venv"
  fi
}
