"""Mutation testing: changes judge/, reference/ and engine/ a little, and sees which tests notice.

Exits with 1 if a mutant survives that tools/mutation/survivors.txt does not explain.
"""

import argparse
import fcntl
import signal
import sys
from pathlib import Path

from explanations import read_explanations

from . import report
from .campaign import Campaign, Trial
from .mutants import mutants_of
from .process import Failure
from .results import Results
from .suites import SUITES
from .builder import Builder

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
FOLDER = ROOT / "build/mutation"
SURVIVORS = "tools/mutation/survivors.txt"
# The engine has the most mutants, and each takes the longest to compile.
PERCENTS = {"judge": 30, "reference": 30, "engine": 5}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("paths", nargs="*", metavar="PATH",
                        help="only this file or folder, named from the root of the checkout")
    parser.add_argument("--percent", type=int, choices=range(1, 101), metavar="P",
                        help="the share of each file's mutants to try (default: "
                        + ", ".join(f"{name} {n}" for name, n in PERCENTS.items()) + ")")
    parser.add_argument("--seed", type=int, default=1,
                        help="chooses the sample (default: %(default)s)")
    parser.add_argument("--fresh", action="store_true", help="forget earlier results")
    parser.add_argument("--again", action="append", default=[], choices=SUITES,
                        help="forget the earlier results of these tests only")
    return parser.parse_args()


def chosen_files(files: list[str], paths: list[str]) -> list[str]:
    for path in paths:
        if not any(Path(file).is_relative_to(path) for file in files):
            raise Failure(f"{path} is no source file or folder of judge/, reference/ or engine/")
    return [file for file in files if any(map(Path(file).is_relative_to, paths or ["."]))]


def mutate(arguments: argparse.Namespace) -> int:
    explained = {subject.split()[0] for subject in read_explanations(ROOT / SURVIVORS)}
    builder = Builder(ROOT, BUILD, FOLDER / "work")
    sources = builder.sources()
    files = chosen_files(list(sources), arguments.paths)
    # A constant in a shared header may size a type, on which old and new objects would disagree.
    mutants = {file: mutants_of(file, source, only_in_functions=builder.is_shared(file))
               for file, source in sources.items()}
    if arguments.fresh:
        (FOLDER / "results.json").unlink(missing_ok=True)
    results = Results(FOLDER / "results.json")
    for suite in arguments.again:
        results.forget(suite)

    campaign = Campaign(BUILD, builder, results, explained)
    trials: list[Trial] = []
    for file in files:
        percent = arguments.percent or PERCENTS[Path(file).parts[0]]
        trials += campaign.sample(mutants[file], sources[file], percent, arguments.seed)

    print(report.table(trials, explained))
    print(f"The sample is from {sum(len(mutants[file]) for file in files)} possible mutants.")
    survivors = report.unexplained(trials, explained)
    if survivors:
        print(f"\nAdd a test for each of these, or a reason to {SURVIVORS}:", *survivors, sep="\n")
    gone = sorted(explained - {mutant.id for each in mutants.values() for mutant in each})
    if gone:
        print(f"\nThese no longer exist; remove them from {SURVIVORS}:", *gone)
    return 1 if survivors or gone else 0


def main() -> int:
    arguments = parse_arguments()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        FOLDER.mkdir(parents=True, exist_ok=True)
        with open(FOLDER / "lock", "w", encoding="utf-8") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return mutate(arguments)
    except BlockingIOError:
        print(f"error: another run is using {FOLDER}", file=sys.stderr)
    except (Failure, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 128 + signal.SIGINT
    return 2


if __name__ == "__main__":
    sys.exit(main())
