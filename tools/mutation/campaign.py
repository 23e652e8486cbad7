"""Tries a sample of each file's mutants."""

import math
import sys
from collections.abc import Container, Iterator
from pathlib import Path

from .mutants import Mutant, shuffled
from .results import Result, Results
from .suites import SUITES, Suite
from .builder import Builder

Trial = tuple[Mutant, Result]


class Campaign:
    def __init__(self, build: Path, builder: Builder, results: Results,
                 explained: Container[str]) -> None:
        self._builder = builder
        self._results = results
        self._explained = explained
        self._suites = {name: Suite(name, build, builder) for name in SUITES}

    def sample(self, mutants: list[Mutant], source: str, percent: int,
               seed: int) -> Iterator[Trial]:
        """A mutant that does not compile, or changes no code, makes room for the next one."""
        wanted = math.ceil(len(mutants) * percent / 100)
        for mutant in shuffled(mutants, seed):
            if wanted == 0:
                return
            result = self._results.of(mutant.id, source)
            # There may be a new test for a survivor.
            if not result.killers and mutant.id not in self._explained:
                result.endings.clear()
            if result.is_testable and len(result.endings) < len(SUITES):
                self._try(mutant, result)
            wanted -= result.is_testable
            yield mutant, result

    def _try(self, mutant: Mutant, result: Result) -> None:
        changed = self._builder.compile(mutant)
        result.compiles = changed is not None
        result.changes_code = bool(changed)
        if changed:
            result.endings |= {name: suite.run(changed).value
                               for name, suite in self._suites.items()
                               if name not in result.endings}
            print("killed  " if result.killers else "survived", mutant, file=sys.stderr)
        self._results.save()
