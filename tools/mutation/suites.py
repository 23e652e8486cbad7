"""The three kinds of tests."""

import hashlib
import math
from dataclasses import dataclass
from pathlib import Path

from .build_graph import Test, read_tests
from .process import Ending, Failure, run_limited
from .builder import Objects, Builder

# A mutant that the properties miss costs a whole run of them, so they get fewer cases than usual.
_CASES_PER_LAW = 10

# Further arguments for the tests of each kind.
SUITES = {
    "examples": ("--gtest_fail_fast",),
    "properties": ("--gtest_fail_fast", f"--cases={_CASES_PER_LAW}"),
    "fuzz": (),
}
_UNMUTATED_SECONDS = 600
_SLOWDOWN_ALLOWED = 3


@dataclass(frozen=True)
class _Baseline:
    test: Test
    program_digest: bytes
    cpu_seconds: float


def _digest(program: Path) -> bytes:
    return hashlib.sha256(program.read_bytes()).digest()


class Suite:
    """Making one runs its tests unmutated, where they have to pass."""

    def __init__(self, name: str, pattern: str, build: Path, builder: Builder) -> None:
        self._arguments = SUITES[name]
        self._builder = builder
        self._baselines = sorted(map(self._baseline, read_tests(build, pattern)),
                                 key=lambda baseline: baseline.cpu_seconds)

    def run(self, changed: Objects) -> Ending:
        """Stops at the first test that does not pass."""
        for baseline in self._baselines:
            program = self._builder.link(baseline.test, changed)
            if _digest(program) == baseline.program_digest:
                continue
            seconds = math.ceil(_SLOWDOWN_ALLOWED * baseline.cpu_seconds) + 1
            ending = run_limited(self._command(baseline.test, program), seconds).ending
            if ending != Ending.PASSED:
                return ending
        return Ending.PASSED

    def _baseline(self, test: Test) -> _Baseline:
        program = self._builder.link(test, {})
        run = run_limited(self._command(test, program), _UNMUTATED_SECONDS)
        if run.ending != Ending.PASSED:
            raise Failure(f"the test {test.name} {run.ending.value} even unmutated:\n{run.output}")
        return _Baseline(test, _digest(program), run.cpu_seconds)

    def _command(self, test: Test, program: Path) -> list[str]:
        return [str(program), *test.arguments, *self._arguments]
