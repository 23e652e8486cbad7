#!/usr/bin/env bash
# check_deb.sh PACKAGE FOLDER: unpacks the .deb into FOLDER and uses what it holds.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

rm -rf "$2"
dpkg-deb --extract "$1" "$2"
prefix=$2/usr
[[ $(dpkg-deb --field "$1" Depends) == *libfmt* ]]
"$here/check_tool.sh" "$prefix/bin/crosscheck"

# Each public header stands on public headers alone.
(cd "$prefix/include" && find . -name '*.hpp' -printf '#include <%P>\n') |
  c++ -std=c++20 -fsyntax-only -I "$prefix/include" -x c++ -

page=$(LC_ALL=C.UTF-8 man --warnings --local-file "$prefix/share/man/man1/crosscheck.1" 2>&1)
[[ $page == *--full-rules* && $page != *warning:* ]]

completions() {
  # shellcheck disable=SC2016
  bash -c 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _crosscheck; echo "${COMPREPLY[*]}"' \
    "$prefix/share/bash-completion/completions/crosscheck" crosscheck "$@"
}
[[ $(completions s) == 'solve show sweep' ]]
[[ $(completions solve ot) == othello ]]
[[ $(completions hunt 13460 --sa) == '--sanitize --sandbox' ]]
