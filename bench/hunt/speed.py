#!/usr/bin/env python3
"""Measures `hunt --no-sanitize` on a small C++ program, beside a bare posix_spawn loop."""
import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

BASELINES = Path(__file__).resolve().parent
ROOT = BASELINES.parent.parent
SOLUTION = ROOT / "tests/harness/hunt/solutions/right.cpp"
RUNS = 3000
BOARD = "5 7\n#######\n#.R.#B#\n#.#.###\n#.O.###\n#######\n"


def timed(*command: object) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True)
    if done.returncode != 0 and not done.stdout.startswith("{"):
        sys.exit(f"{command[0]} exited with {done.returncode}")
    return time.perf_counter() - start, done.stdout


def hunt(tool: Path, source: Path, verdict: str, *options: object) -> tuple[float, Any]:
    """The seconds that the whole command took beyond its compile, and its report."""
    with tempfile.TemporaryDirectory() as saved:
        seconds, text = timed(tool, "hunt", "15644", source, "--no-sanitize", "--json", "--out",
                              saved, *options)
    report = json.loads(text)
    if report["verdict"] != verdict:
        sys.exit(f"expected {verdict}:\n{text}")
    return seconds - report["seconds"]["compile"], report


def measure(tool: Path, rounds: int) -> None:
    wrong = Path("wrong.cpp")
    wrong.write_text(SOLUTION.read_text().replace(".size() < 10", ".size() < 11"))
    hunt(tool, SOLUTION, "no-failure-found", "--cases", 1)
    program = next(Path("cache").rglob("main")).resolve()
    timed("gcc", "-O2", BASELINES / "spawn_loop.c", "-o", "spawn_loop")
    Path("board").write_text(BOARD)

    bare, ours, first, whole = [], [], [], []
    for _ in range(rounds):
        bare.append(RUNS / timed("./spawn_loop", program, "board", RUNS)[0])
        ours.append(
            RUNS / hunt(tool, SOLUTION, "no-failure-found", "--cases", RUNS, "--jobs", 1)[0])
        first.append(hunt(tool, SOLUTION, "no-failure-found", "--cases", 1)[0])
        whole.append(hunt(tool, wrong, "wrong-answer")[0])

    rate = median(ours)
    print(f"Medians of {rounds} rounds")
    print(f"bare posix_spawn loop     {median(bare):6.0f} runs/s")
    print(f"hunt --jobs 1             {rate:6.0f} runs/s: {rate / median(bare):.0%} of the loop")
    print("Beyond the compile")
    print(f"a whole hunt of one case  {median(first) * 1000:6.0f} ms")
    print(f"to a named counterexample {median(whole) * 1000:6.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=ROOT / "build/release/crosscheck")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    tool = arguments.tool.resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
        measure(tool, arguments.rounds)


if __name__ == "__main__":
    main()
