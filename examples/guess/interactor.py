"""Tells n, and answers "higher", "lower" or "right" to each guess at the secret number."""

import sys

ACCEPTED, WRONG, MALFORMED = 0, 1, 2


def play(n: int, secret: int) -> tuple[int, str]:
    print(n, flush=True)
    for _ in range(n.bit_length()):
        line = sys.stdin.readline()
        if not line.strip().isdecimal():
            return MALFORMED, f"expected a guess, but got {line!r}"
        if int(line) == secret:
            print("right", flush=True)
            return ACCEPTED, "found"
        print("higher" if secret > int(line) else "lower", flush=True)
    return WRONG, f"not found in {n.bit_length()} guesses"


with open(sys.argv[1]) as case:
    code, message = play(*map(int, case.read().split()))
print(message, file=sys.stderr)
sys.exit(code)
