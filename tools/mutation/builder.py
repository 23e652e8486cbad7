"""Builds mutated test programs from a copy of the sources, and from the objects of a real build."""

import re
import shutil
from pathlib import Path

from .build_graph import Test, Unit, read_units
from .mutants import Mutant
from .process import Ending, Failure, Run, output_of, run_limited

LAYERS = ("judge", "reference", "engine")
_COMPILER_SECONDS = 120

# The objects that differ from the unmutated ones, by their names in the build.
Objects = dict[str, Path]


class Builder:
    def __init__(self, root: Path, build: Path, folder: Path) -> None:
        self._root = root
        self._build = build
        self._folder = folder
        self._copy = folder / "crosscheck"
        self._units = read_units(root, build)
        self._unmutated: Objects = {}
        self._preludes: dict[tuple[str, ...], Path] = {}
        shutil.rmtree(folder, ignore_errors=True)
        for layer in LAYERS:
            shutil.copytree(root / layer, self._copy / layer)

    def sources(self) -> dict[str, str]:
        return {str(path.relative_to(self._copy)): path.read_text(encoding="utf-8")
                for layer in LAYERS for path in sorted((self._copy / layer).rglob("*.[ch]pp"))}

    def is_shared(self, path: str) -> bool:
        """Whether code that is not compiled again includes this file."""
        return self._units_reading(path) != self._units_to_rebuild(path)

    def compile(self, mutant: Mutant) -> "Objects | None":
        """None if the mutant does not compile."""
        units = self._units_to_rebuild(mutant.path)
        unmutated = [self._unmutated_object(unit) for unit in units]
        file = self._copy / mutant.path
        source = file.read_text(encoding="utf-8")
        file.write_text(mutant.edit.applied_to(source), encoding="utf-8")
        try:
            changed = {}
            for unit, original in zip(units, unmutated):
                target = original.with_suffix(".mutated")
                if self._compile(unit, target).ending != Ending.PASSED:
                    return None
                if target.read_bytes() != original.read_bytes():
                    changed[unit.object] = target
            return changed
        finally:
            file.write_text(source, encoding="utf-8")

    def link(self, test: Test, changed: Objects) -> Path:
        def inputs_for(word: str) -> list[str]:
            for layer in LAYERS:
                if word == f"{layer}/libcrosscheck_{layer}.a":
                    members = [str(changed.get(unit.object, unit.object)) for unit in self._units
                               if unit.source.startswith(layer + "/")]
                    return ["-Wl,--start-lib", *members, "-Wl,--end-lib"]
            return [str(changed.get(word, word))]

        program = self._folder / test.name
        words = [each for word in test.linker for each in inputs_for(word)]
        output_of([*words, "-fuse-ld=lld", "-Wl,--strip-all,--threads=1", "-o", str(program)],
                  self._build)
        return program

    def _units_reading(self, path: str) -> list[Unit]:
        """AVX-512 code is mutated in its emulated build only, which needs no particular CPU."""
        return [unit for unit in self._units
                if path in unit.inputs and not re.match(r"engine/.*/avx512\.cpp", unit.source)]

    def _units_to_rebuild(self, path: str) -> list[Unit]:
        """Those of this file's layer, and of that layer's suite."""
        layer = Path(path).parts[0]
        return [unit for unit in self._units_reading(path)
                if {layer, f"{layer}_tests.dir"} & set(Path(unit.object).parts)]

    def _unmutated_object(self, unit: Unit) -> Path:
        if unit.object not in self._unmutated:
            target = self._folder / f"{len(self._unmutated)}.o"
            run = self._compile(unit, target)
            if run.ending != Ending.PASSED:
                raise Failure(f"{unit.source} does not compile even unmutated:\n{run.output}")
            self._unmutated[unit.object] = target
        return self._unmutated[unit.object]

    def _compile(self, unit: Unit, target: Path) -> Run:
        compiler, *flags = unit.compiler
        folder = self._copy if Path(unit.source).parts[0] in LAYERS else self._root
        return run_limited(
            [compiler, f"-I{self._folder}", *flags, "-w", "-include", str(self._prelude(unit)),
             "-c", str(folder / unit.source), "-o", str(target)], _COMPILER_SECONDS)

    def _prelude(self, unit: Unit) -> Path:
        """The standard headers, precompiled: reading them is half the cost of a unit."""
        if unit.compiler not in self._preludes:
            header = self._folder / f"prelude{len(self._preludes)}.hpp"
            includes = re.findall(r"#include <\w+>\n", "".join(self.sources().values()))
            header.write_text("".join(sorted(set(includes))))
            output_of([*unit.compiler, "-w", "-x", "c++-header", str(header), "-o",
                       f"{header}.gch"], self._build)
            self._preludes[unit.compiler] = header
        return self._preludes[unit.compiler]
