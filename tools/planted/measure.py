"""Runs test sets and hunts against the planted mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from sources import Source
from programs import Program
from tool import Hunt, Tool, catches

SIZES = (10, 20, 50, 100)
KINDS = ("gen", "uniform")
HUNT_RUNS = 300
RECORDED_SEEDS = 3
DIAGNOSIS_SEED, DIAGNOSIS_CASES = 1000, 500

Cases = Sequence[Path]
Sets = dict[str, list[Cases]]  # For each kind, one set for each seed.


def escapes_more(source: Source, first_failures: Sequence[Optional[int]]) -> bool:
    """Whether it passes more of the default sets than its record says."""
    return first_failures[:RECORDED_SEEDS].count(None) > source.escapes


@dataclass(frozen=True)
class Result:
    source: Source
    first_failures: dict[str, list[Optional[int]]]  # Shaped like Sets.
    aimed: Hunt
    uniform: Hunt
    misnamed: Sequence[str]

    @property
    def is_worse(self) -> bool:
        found = self.aimed.runs_to_failure in range(1, HUNT_RUNS + 1) and self.aimed.shrunk
        return (not (found or self.source.outlasts_hunt) or bool(self.misnamed)
                or escapes_more(self.source, self.first_failures["gen"]))


def make_sets(tool: Tool, problem: str, seeds: range) -> Sets:
    return {
        "gen": [tool.generated_set(problem, seed) for seed in seeds],
        "uniform": [tool.uniform_set(problem, seed, SIZES[-1]) for seed in seeds],
    }


def catalogue_size(tool: Tool, problem: str, generated: Cases) -> int:
    return len(tool.uncaught(problem, generated).union(*catches(generated).values()))


def misnamed(tool: Tool, program: Program, names: Sequence[str]) -> list[str]:
    """The diagnoses that a fresh set refutes: the program and the mistake fail different cases."""
    if not names:
        return []
    cases = catches(tool.generated_set(program.problem, DIAGNOSIS_SEED, "--count", DIAGNOSIS_CASES))
    failing = {case for case in cases if not program.passes(case)}
    return [name for name in names if failing != {case for case in cases if name in cases[case]}]


def measure(tool: Tool, source: Source, program: Program, sets: Sets, native_runs: int) -> Result:
    runs = native_runs if program.language.native else HUNT_RUNS
    aimed = tool.hunt(source.problem, 1, runs, program.file)
    uniform = tool.hunt(source.problem, 1, runs, program.file, "--uniform")
    return Result(
        source,
        {kind: [program.first_failure(cases) for cases in sets[kind]] for kind in KINDS},
        aimed,
        uniform,
        misnamed(tool, program, sorted({*aimed.named, *uniform.named})),
    )
