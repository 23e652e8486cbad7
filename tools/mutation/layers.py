"""What is mutated, and which tests meet its mutants."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Layer:
    name: str  # That of its own suite too.
    paths: tuple[str, ...]  # Files and folders, all of one library.
    percent: int
    tests: dict[str, str]  # For each kind of test, a pattern for the names of its CTest tests.
    is_optimised: bool  # Only where the tests would lose more time than the compiler saves.

    @property
    def library(self) -> str:
        return Path(self.paths[0]).parts[0]

    def holds(self, file: str) -> bool:
        return any(map(Path(file).is_relative_to, self.paths))


_GAME_TESTS = {"examples": "reference|engine|exported", "properties": "laws", "fuzz": "replay_.*"}

# The engine has the most mutants, and each takes the longest to compile.
LAYERS = (
    Layer("judge", ("judge",), 25, {"examples": "judge"}, is_optimised=False),
    Layer("oracle", ("harness/oracle", "harness/verify.cpp"), 50, {"examples": "oracle"},
          is_optimised=False),
    Layer("reference", ("reference",), 30, _GAME_TESTS, is_optimised=True),
    Layer("engine", ("engine",), 5, _GAME_TESTS, is_optimised=True),
)
