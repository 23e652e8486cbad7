#!/usr/bin/env bash
# layers.sh COMPILER SOURCE BUILD: each layer can include the layers below it, and no others.
set -euo pipefail
compiler=$1 source=$2 build=$3
status=0

header_of() { (cd "$source" && find "$1" -name '*.hpp' | sort | sed -n 1p); }

expect_only() {
  local layer=$1 other flags found
  mapfile -t flags < "$build/include/$layer.flags"
  for other in judge reference engine harness problems cli; do
    found=$("$compiler" "${flags[@]}" -E -P -x c++ - << END | tr -d '[:space:]'
#if __has_include("crosscheck/$(header_of "$other")")
visible
#endif
END
    )
    if [[ " $* " == *" $other "* && ! $found || " $* " != *" $other "* && $found ]]; then
      echo "$layer should see only $*, but $other is ${found:-hidden}"
      status=1
    fi
  done
}

expect_only judge
expect_only reference judge
expect_only engine judge
expect_only harness judge
expect_only cli harness judge

cd "$source"
if grep -rnE '#\s*include\s*["<](/|.*\.\./)' judge reference engine harness cli; then
  echo "These includes go round the layers."
  status=1
fi
if grep -rniwE 'othello|marbles?|tilts?|discs?' harness cli; then
  echo "The harness and the command line must not name a game."
  status=1
fi
# grep exits 2 if a file is missing, whatever it finds in the others, so that fails too.
if grep -n 'engine::' problems/*/{generate,features,classes,shrink,encoding}.cpp \
  problems/marble/{edit,events,state_graph,stop_table,terrain}.?pp problems/othello/playthrough.?pp ||
  (($? > 1)); then
  echo "These make or choose cases, so the engine under test must not steer them."
  status=1
fi
exit $status
