"""Prints how soon `gen` and `hunt` catch mistakes that are not in the catalogue.

Exits 1 if a mistake does worse than its entry records, by passing more default sets or 300 runs of
`hunt`, or if it is not shrunk or is wrongly diagnosed.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import tables
from measure import RECORDED_SEEDS, Sets, escapes_more, measure
from sources import Source, mistakes, right_solutions
from programs import Program
from tool import Tool

ROOT = Path(__file__).resolve().parents[2]
BUILDS = ROOT / "build/planted"


def report(tool: Tool, planted: Sequence[Source], seeds: range, native_runs: int,
           uniform: bool) -> bool:
    """Returns whether no result is worse than recorded."""
    problems = sorted({source.problem for source in planted})
    sets: dict[str, Sets] = {problem: [tool.generated_set(problem, seed) for seed in seeds]
                             for problem in problems}
    for right in right_solutions():
        if any(source.solution == right.solution for source in planted):
            program = Program(right, BUILDS, tool.program)
            if tool.failing(right.problem, program.file, sets[right.problem][0]):
                raise RuntimeError(f"{right.solution} fails with no mistake planted")

    results = []
    tables.print_result_header()
    for source in planted:
        program = Program(source, BUILDS, tool.program)
        results.append(measure(tool, source, program, sets[source.problem], native_runs, uniform))
        tables.print_result(results[-1])
    print()
    tables.print_sizes(tool, sets, results)
    print()
    tables.print_hunts(results)
    return uniform or not any(result.is_worse for result in results)


def report_sets(tool: Tool, planted: Sequence[Source], seeds: range) -> bool:
    """Lists the mistakes that pass a default set, and returns whether that is as recorded."""
    sets = {problem: [tool.generated_set(problem, seed) for seed in seeds]
            for problem in {source.problem for source in planted}}
    misses = 0
    worse = []
    for source in planted:
        program = Program(source, BUILDS, tool.program)
        first_failures = [program.first_failure(cases) for cases in sets[source.problem]]
        if escapes := first_failures.count(None):
            print(f"{source.name} escapes {escapes} of {len(seeds)} sets", flush=True)
            misses += escapes
        if escapes_more(source, first_failures):
            worse.append(source.name)
    print(f"A default set catches {len(planted) - misses / len(seeds):.1f} of {len(planted)}.")
    print("Worse than recorded:", tables.listed(worse))
    return not worse


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/planted", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MISTAKE", help="default: all")
    parser.add_argument("--seeds", type=int, default=RECORDED_SEEDS, metavar="N",
                        help="default: %(default)s; later seeds are only reported")
    parser.add_argument("--seen", action="store_true",
                        help="try only the sets, on the mistakes that they were widened for")
    parser.add_argument("--uniform", action="store_true",
                        help="hunt with uniform random cases, as a baseline; records do not count")
    parser.add_argument("--runs", type=int, default=1000, metavar="N",
                        help="where a hunt of a native program gives up (default: 1000)")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/crosscheck",
                        metavar="FILE", help="default: build/release/crosscheck")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    try:
        file = "seen.txt" if options.seen else "unseen.txt"
        known = {source.name: source for source in mistakes(file)}
        if unknown := [name for name in options.names if name not in known]:
            parser.error(f"not in {file}: {', '.join(unknown)}")
        planted = [known[name] for name in dict.fromkeys(options.names or known)]
        with tempfile.TemporaryDirectory() as scratch:
            tool = Tool(options.program.resolve(), Path(scratch))
            seeds = range(1, options.seeds + 1)
            if options.seen:
                return 0 if report_sets(tool, planted, seeds) else 1
            return 0 if report(tool, planted, seeds, options.runs, options.uniform) else 1
    except (OSError, RuntimeError, ValueError, subprocess.SubprocessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
