"""Prints the results as Markdown."""

from collections.abc import Iterable, Sequence
from statistics import mean

from measure import HUNT_RUNS, KINDS, SIZES, Result, Sets, catalogue_size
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
    print_header(["Mistake", "Problem", "Language"], ["`gen`", "`hunt`", "Uniform"])


def print_result(result: Result) -> None:
    source = result.source
    positions = (str(first or f">{SIZES[-1]}") for first in result.first_failures["gen"])
    print_row(f"`{source.name}`", source.problem, LANGUAGES[source.suffix].name,
              ", ".join(positions), runs(result.aimed), runs(result.uniform))


def planted_caught(results: Sequence[Result], kind: str, size: int) -> float:
    return sum(
        mean(first is not None and first <= size for first in result.first_failures[kind])
        for result in results
    )


def catalogued_missed(tool: Tool, sets: dict[str, Sets], kind: str, size: int) -> float:
    return sum(
        mean(len(tool.uncaught(problem, cases[:size])) for cases in sets[problem][kind])
        for problem in sets
    )


def print_sizes(tool: Tool, sets: dict[str, Sets], results: Sequence[Result]) -> None:
    catalogued = sum(catalogue_size(tool, problem, sets[problem]["gen"][0]) for problem in sets)
    print_header(["Mistakes", "Set"], [f"{size} cases" for size in SIZES])
    for kind in KINDS:
        caught = [planted_caught(results, kind, size) for size in SIZES]
        print_row(f"{len(results)} planted", kind, *(f"{count:.1f}" for count in caught))
    for kind in KINDS:
        caught = [catalogued - catalogued_missed(tool, sets, kind, size) for size in SIZES]
        print_row(f"{catalogued} catalogued", kind, *(f"{count:.1f}" for count in caught))


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


def print_hunts(results: Sequence[Result]) -> None:
    for label, hunts in (("`hunt`", [result.aimed for result in results]),
                         ("Uniform", [result.uniform for result in results])):
        found = [hunt.runs_to_failure for hunt in hunts if hunt.runs_to_failure]
        print(f"- {label}: {sum(run <= HUNT_RUNS for run in found)} of {len(hunts)} within "
              f"{HUNT_RUNS} runs, {len(found)} in all, "
              f"{sum(hunt.shrunk for hunt in hunts)} shrunk.")
    print("- Diagnoses:", listed(
        f"`{result.source.name}` as `{name}`" + (" (refuted)" if name in result.misnamed else "")
        for result in results for name in sorted({*result.aimed.named, *result.uniform.named})))
    print("- Worse than recorded:",
          listed(f"`{result.source.name}`" for result in results if result.is_worse))
