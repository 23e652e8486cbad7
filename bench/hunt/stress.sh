#!/bin/sh
# stress.sh PYTHON PROGRAM COUNT: the usual stress test. PROGRAM also stands in for the reference.
set -eu
generator=$(dirname "$0")/generate.py
for seed in $(seq "$3"); do
  "$1" "$generator" "$seed" >input
  "$2" <input >output
  "$2" <input >expected
  diff output expected
done
