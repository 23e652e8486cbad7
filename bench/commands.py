#!/usr/bin/env python3
"""Measures whole commands of the tool, each beside a baseline. The build cache starts empty.

hunt   `hunt --no-sanitize` on a small C++ program, beside a bare posix_spawn loop.
judge  `judge` on a class of C++ solutions, beside a shell loop that compiles and runs them.
waits  How long a person waits for `hunt`, in plain `g++ -O2` compiles of the same source.

`waits` takes PROBLEM PROGRAM... [PROBLEM PROGRAM...]..., or else the manual's examples. A PROBLEM
is a folder or a built-in name, and a PROGRAM is a wrong solution to the one before it. With a
failing input NAME.in beside a program, it also measures what --shrink makes of that.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SOLUTION = ROOT / "tests/harness/hunt/solutions/right.cpp"
BOARD = "5 7\n#######\n#.R.#B#\n#.#.###\n#.O.###\n#######\n"
RUNS = 3000
TESTS = 100
# The loop neither compares outputs nor sets limits.
COMPILE = 'for s in class/*.cpp; do g++ -std=gnu++17 -O2 -static "$s" -o "${s%.cpp}"; done'
RUN = ('for s in class/*.cpp; do for t in tests/*.in; do'
       ' "${s%.cpp}" < "$t" > /dev/null; done; done')
SHRINK_SECONDS = 60
READABLE_BYTES = 100


class Run(NamedTuple):
    wall: float
    cpu: float
    output: str = ""


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: object, check: bool = True) -> Run:
    wall, cpu = time.perf_counter(), cpu_seconds()
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if check and done.returncode != 0:
        sys.exit(f"{command[0]} exited with {done.returncode}\n{done.stderr}")
    return Run(time.perf_counter() - wall, cpu_seconds() - cpu, done.stdout)


def hunt(tool: Path, problem: str, program: Path, *options: object) -> tuple[float, Any]:
    """The seconds that the whole command took, and its report."""
    with tempfile.TemporaryDirectory() as saved:
        done = run(tool, "hunt", problem, program, "--json", "--out", saved, *options, check=False)
    return done.wall, json.loads(done.output) if done.output else {"verdict": "error"}


def measure_hunt(tool: Path, rounds: int) -> None:
    def beyond_compile(source: Path, *options: object) -> float:
        seconds, report = hunt(tool, "15644", source, "--no-sanitize", *options)
        if report["verdict"] != ("no-failure-found" if source == SOLUTION else "wrong-answer"):
            sys.exit(f"{source} got an unexpected report:\n{report}")
        return seconds - float(report["seconds"]["compile"])

    wrong = Path("wrong.cpp")
    wrong.write_text(SOLUTION.read_text().replace(".size() < 10", ".size() < 11"))
    beyond_compile(SOLUTION, "--cases", 1)
    program = next(Path(os.environ["XDG_CACHE_HOME"]).rglob("main"))
    run("gcc", "-O2", ROOT / "bench/hunt/spawn_loop.c", "-o", "spawn_loop")
    Path("board").write_text(BOARD)
    samples = [(RUNS / run("./spawn_loop", program, "board", RUNS).wall,
                RUNS / beyond_compile(SOLUTION, "--cases", RUNS, "--jobs", 1),
                beyond_compile(SOLUTION, "--cases", 1),
                beyond_compile(wrong)) for _ in range(rounds)]
    bare, ours, first, whole = (float(median(column)) for column in zip(*samples))
    print(f"Medians of {rounds} rounds")
    print(f"bare posix_spawn loop     {bare:6.0f} runs/s")
    print(f"hunt --jobs 1             {ours:6.0f} runs/s: {ours / bare:.0%} of the loop")
    print("Beyond the compile")
    print(f"a whole hunt of one case  {first * 1000:6.0f} ms")
    print(f"to a named counterexample {whole * 1000:6.0f} ms")


def compare(title: str, ours: Run, bare: Run) -> None:
    print(title)
    for name, judge, loop in ("wall", ours.wall, bare.wall), ("cpu", ours.cpu, bare.cpu):
        print(f"  {name:4}  judge {judge:6.2f} s  loop {loop:6.2f} s  {judge / loop:.2f}x")


def measure_judge(tool: Path, solutions: int) -> None:
    run(tool, "gen", "15644", "--out", "tests", "--count", TESTS)
    Path("class").mkdir()
    for number in range(solutions):
        # Equal sources would be compiled only once.
        Path(f"class/{number}.cpp").write_text(f"// Student {number}\n{SOLUTION.read_text()}")
    judge = (tool, "judge", "15644", "class", "--tests", "tests", "--jobs", 1)
    first, again = run(*judge), run(*judge)
    compiling, running = run("sh", "-ec", COMPILE), run("sh", "-ec", RUN)
    compare(f"{solutions} solutions on {TESTS} tests, one job, from an empty cache", first,
            Run(compiling.wall + running.wall, compiling.cpu + running.cpu))
    compare("Once they are compiled", again, running)


def own_examples(folder: Path) -> list[str]:
    """Each comes with bits/stdc++.h, as most contestants' sources do."""
    words = []
    for example in sorted(ROOT.glob("examples/wrong_*.cpp")):
        for copy in range(5):
            source = folder / f"{example.stem}_{copy}.cpp"
            source.write_text(f"#include <bits/stdc++.h>\n// {copy}\n{example.read_text()}")
            words += [example.stem.removeprefix("wrong_"), str(source)]
    return words


def measure_waits(tool: Path, words: list[str], parts: str, scratch: Path) -> None:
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
                ratios.append(seconds / run("g++", "-O2", program, "-o", scratch / "plain").wall)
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
    parser.add_argument("what", choices=["hunt", "judge", "waits"])
    parser.add_argument("words", nargs="*", metavar="PROBLEM or PROGRAM", help="for waits")
    parser.add_argument("--only", choices=["hunt", "shrink"], default="", help="for waits")
    parser.add_argument("--cache", help="for waits: use this build cache")
    parser.add_argument("--rounds", type=int, default=5, help="for hunt")
    parser.add_argument("--solutions", type=int, default=20, help="for judge")
    parser.add_argument("--tool", type=Path, default=ROOT / "build/release/crosscheck")
    options = parser.parse_intermixed_args()
    if options.what != "waits" and (options.words or options.only or options.cache):
        parser.error("programs, --only and --cache are for waits")
    tool = options.tool.resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = os.path.abspath(options.cache or f"{folder}/cache")
        if options.what == "waits":
            words = options.words or own_examples(Path(folder))
            return measure_waits(tool, words, options.only, Path(folder))
        os.chdir(folder)
        if options.what == "hunt":
            return measure_hunt(tool, options.rounds)
        measure_judge(tool, options.solutions)


if __name__ == "__main__":
    main()
