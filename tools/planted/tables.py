"""Prints the results as Markdown."""

from collections.abc import Iterable, Sequence
from statistics import mean
from typing import Optional

from measure import HUNT_RUNS, SIZES, Result, Sets, catalogue_size
from programs import LANGUAGES
from tool import Hunt, Tool


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(words: Sequence[str], figures: Sequence[str]) -> None:
    print_row(*words, *figures)
    print_row(*["---"] * len(words), *["---:"] * len(figures))


def runs(hunt: Hunt) -> str:
    return f"{hunt.runs_to_failure:,}" if hunt.runs_to_failure else f">{hunt.runs:,}"


def print_result_header() -> None:
    print_header(["Mistake", "Problem", "Language"], ["`gen`", "`hunt`"])


def print_result(result: Result) -> None:
    source = result.source
    positions = (str(first or f">{SIZES[-1]}") for first in result.first_failures)
    print_row(f"`{source.name}`", source.problem, LANGUAGES[source.suffix].name,
              ", ".join(positions), runs(result.hunt))


def print_sizes(tool: Tool, sets: dict[str, Sets], results: Sequence[Result]) -> None:
    print_header(["Mistakes", "Cases of"], [f"{size} cases" for size in SIZES])
    first_failures: dict[str, list[Sequence[Optional[int]]]] = {
        "`gen`": [result.first_failures for result in results],
        "`hunt`": [[result.hunt.runs_to_failure] for result in results]}
    for kind, firsts in first_failures.items():
        caught = (sum(mean(first in range(1, size + 1) for first in row) for row in firsts)
                  for size in SIZES)
        print_row(f"{len(results)} planted", kind, *(f"{count:.1f}" for count in caught))
    catalogued = sum(catalogue_size(tool, problem, sets[problem][0]) for problem in sets)
    missed = (sum(mean(len(tool.uncaught(problem, cases[:size])) for cases in sets[problem])
                  for problem in sets) for size in SIZES)
    print_row(f"{catalogued} catalogued", "`gen`", *(f"{catalogued - n:.1f}" for n in missed))


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


def print_hunts(results: Sequence[Result]) -> None:
    hunts = [result.hunt for result in results]
    found = [hunt.runs_to_failure for hunt in hunts if hunt.runs_to_failure]
    print(f"- `hunt`: {sum(run <= HUNT_RUNS for run in found)} of {len(hunts)} within {HUNT_RUNS} "
          f"runs, {len(found)} in all, {sum(hunt.shrunk for hunt in hunts)} shrunk.")
    print("- Diagnoses:", listed(
        f"`{result.source.name}` as `{name}`" + (" (refuted)" if name in result.misnamed else "")
        for result in results for name in result.hunt.named))
    print("- Worse than recorded:",
          listed(f"`{result.source.name}`" for result in results if result.is_worse))
