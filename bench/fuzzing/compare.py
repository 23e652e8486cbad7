#!/usr/bin/env python3
"""Runs four fuzzers on each bug of bugs.hpp, for the same CPU time, and prints a table.

It needs Clang 19 and AFL++ (Debian's afl++). Compiling is left out of the time.
"""

import argparse
import math
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Optional

HERE = Path(__file__).resolve().parent
FUZZERS = ("fuzz", "libfuzzer", "afl", "hunt")
# The format of each layout, and AFL++'s first input.
LAYOUTS = {
    "Numbers": ("n\na[n]\nwhere\n-10^9 <= a <= 10^9\n", "3\n5 -20 100000000\n"),
    "Operations": ("n\nrepeat n:\n  op key\nwhere\nop in [-+?]{1}\n0 <= key < 2^32\n",
                   "3\n+ 5\n? 1000000000\n- 20\n"),
    "Words": ("n\nrepeat n:\n  w\nwhere\nw in [a-z]{1,12}\n", "2\nabc\nabcdefghij\n"),
}
ENVIRONMENT = {**os.environ, "AFL_QUIET": "1", "AFL_NO_UI": "1", "AFL_SKIP_CPUFREQ": "1",
               "AFL_NO_AFFINITY": "1", "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES": "1"}
# CmpLog at its highest level, and a dictionary that the compiler writes.
AFL_OPTIONS = "-i ../seeds -o out -c ../cmplog -l 3AT -x ../words"
# ASan slows AFL++ and `hunt` down, so they get it only for the bug that needs it.
SANITIZER_BUG = "last_bucket"
# The file that shows that a fuzzer has found the bug.
FOUND = {"fuzz": "out/findings/*/*/input", "libfuzzer": "crash-*",
         "afl": "out/default/crashes/id*", "hunt": "crosscheck-failures/*/*.in"}


def source_of(bug: str) -> str:
    """One file with no other bug in it, since `hunt` and `fuzz` read a source's constants."""
    others = re.compile(rf"^inline long long (?!{bug}\().*?^}}\n", re.MULTILINE | re.DOTALL)
    own = others.sub("", (HERE / "bugs.hpp").read_text()).replace("#pragma once", "")
    return (HERE / "harness.cpp").read_text().replace('#include "bugs.hpp"', own)


def prepare(folder: Path, bug: str, layout: str, fuzzers: list[str], tool: str) -> None:
    problem = folder / "problem"
    for each in (problem, folder / "seeds"):
        each.mkdir(parents=True)
    (problem / "input.format").write_text(LAYOUTS[layout][0] + "1 <= n <= 1000\n")
    (folder / "seeds/first").write_text(LAYOUTS[layout][1])
    source = f"#define BUG {bug}\n#define LAYOUT {layout}\n{source_of(bug)}"
    (problem / "reference.cpp").write_text("#define WRONG 0\n" + source)
    (folder / "main.cpp").write_text("#define WRONG 1\n" + source)
    (folder / "both.cpp").write_text(source)

    def run(command: str, **more: str) -> None:
        subprocess.run(command, shell=True, cwd=folder, env={**ENVIRONMENT, **more}, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    # These fill the tool's cache of builds. A finding has the reference built with sanitizers.
    run(f"'{tool}' fuzz ./problem main.cpp --seconds 0 --out warm")
    if bug == SANITIZER_BUG:
        run(f"'{tool}' hunt ./problem main.cpp --cases 1 --sanitize")
    else:
        warm = [tool, "fuzz", "../problem", "--command", "echo none", "--jobs", "1", "--out", "out"]
        seconds_to_find(folder / "run", "fuzz", warm, math.inf)
    if "libfuzzer" in fuzzers:
        run("clang++-19 -O1 -DPLAIN -fsanitize=fuzzer,address,undefined both.cpp -o plain")
    if "afl" in fuzzers:
        asan = {"AFL_USE_ASAN": "1"} if bug == SANITIZER_BUG else {}
        words = folder / "words"
        words.write_text('"1"\n')  # AFL++ refuses an empty dictionary.
        run("afl-clang-fast++ -std=c++17 both.cpp -o afl", AFL_LLVM_DICT2FILE=str(words), **asan)
        run("afl-clang-fast++ -std=c++17 both.cpp -o cmplog", AFL_LLVM_CMPLOG="1")


def command_of(fuzzer: str, bug: str, tool: str, seed: int) -> list[str]:
    ours = ["../problem", "../main.cpp", "--seconds", "600", "--jobs", "1", "--seed", str(seed)]
    return {
        "fuzz": [tool, "fuzz", *ours, "--out", "out"],
        "hunt": [tool, "hunt", *ours, "--sanitize" if bug == SANITIZER_BUG else "--no-sanitize"],
        "libfuzzer": ["../plain", f"-seed={seed}", "-use_value_profile=1"],
        "afl": ["afl-fuzz", *AFL_OPTIONS.split(), "-s", str(seed), "--", "../afl"],
    }[fuzzer]


def cpu_seconds(process: int) -> float:
    """Of a process and all its descendants, living or not."""
    try:
        times = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:15]
        lists = [each.read_text() for each in Path(f"/proc/{process}/task").glob("*/children")]
    except OSError:
        return 0
    own = sum(map(int, times)) / os.sysconf("SC_CLK_TCK")
    return own + sum(cpu_seconds(int(child)) for child in " ".join(lists).split())


def seconds_to_find(folder: Path, fuzzer: str, command: list[str], most: float) -> Optional[float]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with (folder / "log").open("w") as log, subprocess.Popen(
            command, cwd=folder, env=ENVIRONMENT, stdout=log, stderr=log) as process:
        used = 0.0
        while process.poll() is None and used < most and not any(folder.glob(FOUND[fuzzer])):
            used = max(used, cpu_seconds(process.pid))
            time.sleep(0.1)
        found = [path.read_bytes() for path in folder.glob(FOUND[fuzzer])]
        has_ended = process.poll() is not None
        process.terminate()
    if has_ended and not found:
        raise SystemExit(f"{fuzzer} ended early:\n{(folder / 'log').read_text()}")
    for case in found if fuzzer == "fuzz" else ():
        subprocess.run([command[0], "validate", "../problem"], input=case, cwd=folder, check=True,
                       capture_output=True)
    return used if found else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the crosscheck to measure")
    parser.add_argument("bugs", nargs="*", help="default: all")
    parser.add_argument("--seconds", type=float, default=4, help="of CPU time, for each run")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--fuzzers", nargs="+", choices=FUZZERS, default=list(FUZZERS))
    options = parser.parse_intermixed_args()
    tool = os.path.abspath(options.tool)
    print("Seeds that found the bug, and the median of their CPU seconds.\n")
    print("| Bug |", " | ".join(options.fuzzers), "|\n|" + " --- |" * (1 + len(options.fuzzers)))
    totals = dict.fromkeys(options.fuzzers, 0)
    for bug, layout in re.findall(r"long (\w+)\(const (\w+)&", (HERE / "bugs.hpp").read_text()):
        if options.bugs and bug not in options.bugs:
            continue
        cells = []
        with tempfile.TemporaryDirectory() as name:
            prepare(Path(name), bug, layout, options.fuzzers, tool)
            for fuzzer in options.fuzzers:
                commands = [command_of(fuzzer, bug, tool, 1 + at) for at in range(options.seeds)]
                runs = [seconds_to_find(Path(name, "run"), fuzzer, command, options.seconds)
                        for command in commands]
                finds = [each for each in runs if each is not None]
                totals[fuzzer] += len(finds)
                cells.append(f"{len(finds)} ({statistics.median(finds):.1f} s)" if finds else "0")
        print(f"| `{bug}` |", " | ".join(cells), "|", flush=True)
    print("| All |", " | ".join(map(str, totals.values())), "|")


if __name__ == "__main__":
    main()
