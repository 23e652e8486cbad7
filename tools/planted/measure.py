"""Runs test sets and hunts against the planted mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from sources import Source
from programs import Program
from tool import Hunt, Tool, catches

SIZES = (10, 20, 50, 100)
HUNT_RUNS = 300
RECORDED_SEEDS = 3
DIAGNOSIS_SEED, DIAGNOSIS_CASES = 1000, 500

Cases = Sequence[Path]
Sets = Sequence[Cases]  # One for each seed.


def escapes_more(source: Source, first_failures: Sequence[Optional[int]]) -> bool:
    """Whether it passes more of the default sets than its record says."""
    return first_failures[:RECORDED_SEEDS].count(None) > source.escapes


@dataclass(frozen=True)
class Result:
    source: Source
    first_failures: Sequence[Optional[int]]  # One for each set.
    hunt: Hunt
    misnamed: Sequence[str]

    @property
    def is_worse(self) -> bool:
        found = self.hunt.runs_to_failure in range(1, HUNT_RUNS + 1) and self.hunt.shrunk
        return (not (found or self.source.outlasts_hunt) or bool(self.misnamed)
                or escapes_more(self.source, self.first_failures))


def catalogue_size(tool: Tool, problem: str, generated: Cases) -> int:
    return len(tool.uncaught(problem, generated).union(*catches(generated).values()))


def misnamed(tool: Tool, program: Program, names: Sequence[str]) -> list[str]:
    """The diagnoses that a fresh set refutes: the program and the mistake fail different cases.

    A manifest does not list relatives, so those are not checked.
    """
    if not names:
        return []
    cases = catches(tool.generated_set(program.problem, DIAGNOSIS_SEED, DIAGNOSIS_CASES))
    failing = tool.failing(program.problem, program.file, list(cases))
    caught_by = {name: {case for case in cases if name in cases[case]} for name in names}
    return [name for name in names if caught_by[name] and caught_by[name] != failing]


def measure(tool: Tool, source: Source, program: Program, sets: Sets, native_runs: int,
            uniform: bool) -> Result:
    runs = native_runs if program.language.native else HUNT_RUNS
    options = ["--uniform", "--no-explain"] if uniform else []
    hunt = tool.hunt(source.problem, 1, runs, program.file, *options)
    return Result(source, [program.first_failure(cases) for cases in sets], hunt,
                  misnamed(tool, program, hunt.named))
