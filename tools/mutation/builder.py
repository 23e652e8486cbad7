"""Builds mutated test programs from a copy of the sources, and from the objects of a real build."""

import re
import shutil
from pathlib import Path

from .build_graph import Test, Unit, read_units
from .layers import Layer
from .mutants import Mutant
from .process import Ending, Failure, Run, output_of, run_limited

_COMPILER_SECONDS = 120
_HEAVY_INCLUDE = re.compile(r"#include <(?:\w+|fmt/.*|gtest/.*)>\n")

# The objects that differ from the unmutated ones, by their names in the build.
Objects = dict[str, Path]


def sources_of(root: Path, layer: Layer) -> dict[str, str]:
    names = (str(path.relative_to(root)) for path in (root / layer.library).rglob("*.[ch]pp"))
    return {name: (root / name).read_text(encoding="utf-8")
            for name in sorted(names) if layer.holds(name)}


class Builder:
    def __init__(self, root: Path, build: Path, folder: Path, layer: Layer) -> None:
        self._root = root
        self._build = build
        self._folder = folder
        self._layer = layer
        self._copy = folder / "crosscheck"
        self._units = [part for unit in read_units(root, build) for part in self._split(unit)]
        self._unmutated: Objects = {}
        self._preludes: dict[tuple[str, ...], Path] = {}
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(root / layer.library, self._copy / layer.library)

    def sources(self) -> dict[str, str]:
        return sources_of(self._copy, self._layer)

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
        def object_of(unit: Unit) -> str:
            plain = self._unmutated_object(unit) if unit.is_part else unit.object
            return str(changed.get(unit.object, plain))

        def inputs_for(word: str) -> list[str]:
            library = self._layer.library
            if word != f"{library}/libcrosscheck_{library}.a":
                return [str(changed.get(word, word))]
            members = [unit for unit in self._units if unit.object.startswith(library + "/")]
            return ["-Wl,--start-lib", *map(object_of, members), "-Wl,--end-lib"]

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
        return list(filter(self._is_own, self._units_reading(path)))

    def _is_own(self, unit: Unit) -> bool:
        """Whether it belongs to the layer or to its suite."""
        name = self._layer.name
        return self._layer.holds(unit.source) or bool(
            {name, f"{name}_tests.dir"} & set(Path(unit.object).parts))

    def _split(self, unit: Unit) -> list[Unit]:
        """A mutant should cost the compiling of its own file, and not of its whole folder."""
        is_unity = unit.source.endswith(".cxx")
        parts = unit.parts() if is_unity else []
        return parts if any(self._layer.holds(part.source) for part in parts) else [unit]

    def _unmutated_object(self, unit: Unit) -> Path:
        if unit.object not in self._unmutated:
            target = self._folder / f"{len(self._unmutated)}.o"
            run = self._compile(unit, target)
            if run.ending != Ending.PASSED:
                raise Failure(f"{unit.source} does not compile even unmutated:\n{run.output}")
            self._unmutated[unit.object] = target
        return self._unmutated[unit.object]

    def _compiler(self, unit: Unit) -> list[str]:
        compiler, *flags = unit.compiler
        level = [] if self._layer.is_optimised else ["-O0"]
        return [compiler, f"-I{self._folder}", *flags, *level, "-w"]

    def _compile(self, unit: Unit, target: Path) -> Run:
        folder = self._copy if (self._copy / unit.source).exists() else self._root
        return run_limited([*self._compiler(unit), "-include", str(self._prelude(unit)),
                            "-c", str(folder / unit.source), "-o", str(target)], _COMPILER_SECONDS)

    def _prelude(self, unit: Unit) -> Path:
        """The libraries' headers, precompiled: reading them is half the cost of a unit."""
        if unit.compiler not in self._preludes:
            files = {self._root / name for each in self._units for name in each.inputs
                     if name.endswith("pp") and each.compiler == unit.compiler
                     and self._is_own(each)}
            includes = {line for file in files
                        for line in _HEAVY_INCLUDE.findall(file.read_text(encoding="utf-8"))}
            header = self._folder / f"prelude{len(self._preludes)}.hpp"
            header.write_text("".join(sorted(includes)))
            output_of([*self._compiler(unit), "-x", "c++-header", str(header), "-o",
                       f"{header}.gch"], self._build)
            self._preludes[unit.compiler] = header
        return self._preludes[unit.compiler]
