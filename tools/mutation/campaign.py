"""Tries a sample of each file's mutants."""

import math
import sys
from collections.abc import Container, Iterator
from pathlib import Path

from .layers import Layer
from .mutants import Mutant, shuffled
from .results import Result, Results
from .suites import Suite
from .builder import Builder

Trial = tuple[Mutant, Result]


class Campaign:
    def __init__(self, build: Path, layer: Layer, builder: Builder, results: Results,
                 explained: Container[str], tries_each_kind: bool) -> None:
        self._builder = builder
        self._results = results
        self._explained = explained
        self._tries_each_kind = tries_each_kind
        self._suites = {name: Suite(name, pattern, build, builder)
                        for name, pattern in layer.tests.items()}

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
            if result.is_testable and self._missing_kinds(result):
                self._try(mutant, result)
            wanted -= result.is_testable
            yield mutant, result

    def _try(self, mutant: Mutant, result: Result) -> None:
        changed = self._builder.compile(mutant)
        result.compiles = changed is not None
        result.changes_code = bool(changed)
        if changed:
            while missing := self._missing_kinds(result):
                result.endings[missing[0]] = self._suites[missing[0]].run(changed).value
            print("killed  " if result.killers else "survived", mutant, file=sys.stderr)
        self._results.save()

    def _missing_kinds(self, result: Result) -> list[str]:
        if result.killers and not self._tries_each_kind:
            return []
        return [name for name in self._suites if name not in result.endings]
