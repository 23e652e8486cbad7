#!/usr/bin/env python3
"""Measures how long a person waits for `hunt`, in plain `g++ -O2` compiles of the same source.

    waits.py PROBLEM PROGRAM... [PROBLEM PROGRAM...]...

A PROBLEM is a folder or a built-in name, and a PROGRAM is a wrong solution to the one before it.
With a failing input NAME.in beside a program, this also measures what --shrink makes of that.
All hunts share one build cache, which is empty at the start.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
SHRINK_SECONDS = 60
READABLE_BYTES = 100


def timed(*command: object) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout


def hunt(tool: Path, problem: str, program: Path, *options: object) -> tuple[float, Any]:
    with tempfile.TemporaryDirectory() as saved:
        seconds, text = timed(tool, "hunt", problem, program, "--json", "--out", saved, *options)
    return seconds, json.loads(text) if text else {"verdict": "error"}


def own_examples(folder: Path) -> list[str]:
    """Each comes with bits/stdc++.h, as most contestants' sources do."""
    words = []
    for example in sorted(ROOT.glob("examples/wrong_*.cpp")):
        for copy in range(5):
            source = folder / f"{example.stem}_{copy}.cpp"
            source.write_text(f"#include <bits/stdc++.h>\n// {copy}\n{example.read_text()}")
            words += [example.stem.removeprefix("wrong_"), str(source)]
    return words


def measure(tool: Path, words: list[str], parts: str, scratch: Path) -> None:
    print("| Program | Verdict | Bytes | Seconds | Compiles | Given bytes | Shrunk to | Seconds |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    found, ratios, shrunk = [], [], []
    problem = ""
    for word in words:
        program, given = Path(word), Path(word).with_suffix(".in")
        if not program.is_file():
            problem = word
            continue
        row = [program.name] + [""] * 7
        if parts != "shrink":
            seconds, report = hunt(tool, problem, program)
            found.append("runs_to_failure" in report)
            row[1:4] = [report["verdict"], str(len(report.get("input", ""))), f"{seconds:.1f}"]
            if found[-1] and program.suffix in (".cpp", ".cc"):
                ratios.append(seconds / timed("g++", "-O2", program, "-o", scratch / "plain")[0])
                row[4] = f"{ratios[-1]:.2f}"
        if parts != "hunt" and given.exists():
            seconds, report = hunt(
                tool, problem, program, "--shrink", given, "--seconds", SHRINK_SECONDS)
            row[5:] = [str(given.stat().st_size), report["verdict"], f"{seconds:.1f}"]
            if "runs_to_failure" in report:
                shrunk.append(len(report["input"]) <= READABLE_BYTES)
                row[6] = str(len(report["input"]))
        print("|", " | ".join(row), "|", flush=True)

    if found:
        print(f"\nExposed: {sum(found)} of {len(found)}")
    if ratios:
        tenth = sorted(ratios)[len(ratios) * 9 // 10]
        print(f"From start to report: {median(ratios):.2f} compiles at the median, "
              f"and {tenth:.2f} where the slowest tenth begins")
    if shrunk:
        print(f"Shrunk to {READABLE_BYTES} bytes in {SHRINK_SECONDS} s: "
              f"{sum(shrunk)} of the {len(shrunk)} given inputs that fail")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="PROBLEM or PROGRAM")
    parser.add_argument("--tool", type=Path, default=ROOT / "build/release/crosscheck")
    parser.add_argument("--only", choices=["hunt", "shrink"], default="")
    parser.add_argument("--cache", help="use this build cache in place of an empty one")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = os.path.abspath(arguments.cache or f"{folder}/cache")
        words = arguments.words or own_examples(Path(folder))
        measure(arguments.tool.resolve(), words, arguments.only, Path(folder))


if __name__ == "__main__":
    main()
