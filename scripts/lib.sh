# shellcheck shell=bash
# Shared by the scripts: installing packages, building and testing. They set pipefail.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '%s\n' "$*" >&2; }

die() {
  say "error: $*"
  exit 2
}

# Help needs no packages and no build.
asks_for_help() { [[ " $* " == *" --help "* || " $* " == *" -h "* ]]; }

# The Debian and Ubuntu packages of one group. Of A|B, the first that the system offers is taken.
packages_of() {
  case $1 in
    build) echo 'clang-19|g++-12' g++ cmake ninja-build libcereal-dev libcli11-dev libfmt-dev libicu-dev libmd-dev libpugixml-dev libseccomp-dev libtomlplusplus-dev libyaml-cpp-dev nlohmann-json3-dev ;;
    test) echo libgtest-dev librapidcheck-dev libsimde-dev python3 git valgrind ;;
    fuzz) echo libclang-rt-19-dev lld-19 llvm-19 python3 ;;
    bench) echo libbenchmark-dev python3 python3-hypothesis time ;;
    lint) echo clang-format-19 shellcheck flake8 mypy ;;
    toolchains)
      echo default-jdk-headless nodejs rustc golang-go kotlin ruby \
        mono-mcs libmono-system-numerics4.0-cil
      ;;
    package) echo dpkg-dev file fish man-db zsh ;;
    *) echo "$1" ;;
  esac
}

# Languages often come from their own installers, and then need no package.
is_installed() {
  case $1 in
    default-jdk-headless) command -v javac > /dev/null ;;
    nodejs) command -v node > /dev/null ;;
    golang-go) command -v go > /dev/null ;;
    kotlin) command -v kotlinc > /dev/null ;;
    rustc | ruby | cmake) command -v "$1" > /dev/null ;;
    *) [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2> /dev/null) == installed* ]] ;;
  esac
}

is_offered() { [[ $(LC_ALL=C apt-cache policy "$1" 2> /dev/null) == *"Candidate: "[0-9]* ]]; }

# Sorts the required packages that are not installed into `missing` and `unoffered`.
find_missing() {
  local choices package
  missing=() unoffered=()
  for choices in "${required[@]}"; do
    for package in ${choices//|/ }; do
      is_installed "$package" && continue 2
      is_offered "$package" && missing+=("$package") && continue 2
    done
    unoffered+=("$choices")
  done
}

# require_packages GROUP...: installs what is missing. Without apt it leaves that to the user, and a
# failed build names the packages.
require_packages() {
  local group package log missing unoffered as_root=()
  required=()
  for group in "$@"; do
    for package in $(packages_of "$group"); do required+=("$package"); done
  done
  command -v apt-get > /dev/null || return 0
  find_missing
  ((${#missing[@]} + ${#unoffered[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo > /dev/null || die "as root, install: ${missing[*]} ${unoffered[*]}"
    as_root=(sudo)
  fi
  say "Packages are missing. Running ${as_root[*]:+sudo }apt-get update"
  # One unreachable third-party source fails the update, and need not fail the install.
  log=$("${as_root[@]}" apt-get update -qq 2>&1 < /dev/null) || say "$log"
  find_missing
  ((${#unoffered[@]} == 0)) || die "this system offers no ${unoffered[*]}." \
    "Add an apt source that does, or use Debian 12, Ubuntu 24.04 or later."
  say "Installing ${missing[*]}"
  log=$("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" 2>&1 < /dev/null) ||
    { say "$log" && die "could not install: ${missing[*]}"; }
}

build_failed() {
  die "the build failed. It needs these packages, by their Debian names: ${required[*]}"
}

# Makes one line of Ninja's steps. On a terminal it counts them.
show_progress() {
  local count step started=
  while read -r count step; do
    [[ $count == \[*/*\] && $step != Re-checking* ]] || continue
    [[ $started ]] || printf 'Building'
    [[ ! -t 1 ]] || printf '\rBuilding %s\e[K' "$count"
    started=yes
  done
  [[ ! $started ]] || echo
}

# build_preset PRESET [-DOPTION=VALUE...] [TARGET...]: builds in build/PRESET, silently if there is
# nothing to do. It reads no standard input, which may be meant for the program.
build_preset() {
  local preset=$1 folder=$root/build/$1 word options=() targets=() configure=
  shift
  [[ -f $folder/build.ninja ]] || configure=yes
  for word in "$@"; do
    if [[ $word != -D* ]]; then
      targets+=("$word")
      continue
    fi
    options+=("$word")
    word=${word#-D}
    grep -qsx "${word%%=*}:[A-Z]*=${word#*=}" "$folder/CMakeCache.txt" || configure=yes
  done

  mkdir -p "$folder"
  (
    # Two builds in one folder would spoil each other's files.
    if command -v flock > /dev/null; then flock 9; fi
    cd "$root" || exit
    if [[ $configure ]]; then
      cmake --preset "$preset" ${options[@]+"${options[@]}"} > "$folder/build.log" || exit
    fi
    if ninja -C "$folder" ${targets[@]+"${targets[@]}"} | tee "$folder/build.log" | show_progress; then
      exit 0
    fi
    grep -v '^\[[0-9]' "$folder/build.log"
    exit 1
  ) < /dev/null >&2 9> "$folder/.lock" || build_failed
}

# run_tests PRESET [CTEST OPTIONS...]
run_tests() {
  ctest --test-dir "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure \
    --no-tests=error --timeout 600 "${@:2}"
}
