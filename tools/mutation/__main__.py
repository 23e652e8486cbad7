"""Mutation testing: changes the judge, the oracle or a solver a little, and sees if tests notice.

Exits with 1 if a mutant survives that tools/mutation/survivors.txt does not explain. A run resumes
the last one: it tries again only the mutants of changed files, and the unexplained survivors.
"""

import argparse
import fcntl
import signal
import sys
from pathlib import Path

from explanations import read_explanations

from . import report
from .campaign import Campaign, Trial
from .layers import LAYERS
from .mutants import mutants_of
from .process import Failure
from .results import Results
from .suites import SUITES
from .builder import Builder, sources_of

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"
FOLDER = ROOT / "build/mutation"
SURVIVORS = "tools/mutation/survivors.txt"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("paths", nargs="*", metavar="PATH",
                        help="only this file or folder, named from the root of the checkout")
    parser.add_argument("--percent", type=int, choices=range(1, 101), metavar="P",
                        help="the share of each file's mutants to try (default: "
                        + ", ".join(f"{each.name} {each.percent}" for each in LAYERS) + ")")
    parser.add_argument("--seed", type=int, default=1,
                        help="chooses the sample (default: %(default)s)")
    parser.add_argument("--each-kind", action="store_true",
                        help="go on after a kill, and count what each kind of test kills alone")
    parser.add_argument("--fresh", action="store_true",
                        help="forget earlier results, as after changing tests")
    parser.add_argument("--again", action="append", default=[], choices=SUITES,
                        help="forget the earlier results of these tests only")
    return parser.parse_args()


def chosen_files(files: list[str], paths: list[str]) -> list[str]:
    for path in paths:
        if not any(Path(file).is_relative_to(path) for file in files):
            known = ", ".join(each for layer in LAYERS for each in layer.paths)
            raise Failure(f"{path} is no source file or folder of {known}")
    return [file for file in files if any(map(Path(file).is_relative_to, paths or ["."]))]


def mutate(arguments: argparse.Namespace) -> int:
    explained = {subject.split()[0] for subject in read_explanations(ROOT / SURVIVORS)}
    sources = {file: source for layer in LAYERS for file, source in sources_of(ROOT, layer).items()}
    files = chosen_files(list(sources), arguments.paths)
    if arguments.fresh:
        (FOLDER / "results.json").unlink(missing_ok=True)
    results = Results(FOLDER / "results.json")
    for suite in arguments.again:
        results.forget(suite)

    trials: list[Trial] = []
    possible = 0
    for layer in LAYERS:
        if not any(map(layer.holds, files)):
            continue
        builder = Builder(ROOT, BUILD, FOLDER / "work", layer)
        campaign = Campaign(BUILD, layer, builder, results, explained, arguments.each_kind)
        for file, source in builder.sources().items():
            if file not in files:
                continue
            # A constant in a shared header may size a type, on which objects would then disagree.
            mutants = mutants_of(file, source, only_in_functions=builder.is_shared(file))
            possible += len(mutants)
            trials += campaign.sample(mutants, source, arguments.percent or layer.percent,
                                      arguments.seed)

    print(report.table(trials, explained, arguments.each_kind))
    print(f"The sample is from {possible} possible mutants.")
    survivors = report.unexplained(trials, explained)
    if survivors:
        print(f"\nAdd a test for each of these, or a reason to {SURVIVORS}:", *survivors, sep="\n")
    existing = {mutant.id for each in sources.items() for mutant in mutants_of(*each)}
    gone = sorted(explained - existing)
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
