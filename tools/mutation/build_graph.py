"""Reads from a finished Ninja build how its units are compiled and its tests are linked and run."""

import json
import re
import shlex
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .process import Failure, output_of


@dataclass(frozen=True)
class Unit:
    source: str  # From the root of the checkout, as are the inputs.
    inputs: frozenset[str]
    compiler: tuple[str, ...]  # With its flags, but with no file to read or write.
    object: str  # From the build folder, as link commands name it.
    is_part: bool = False  # Of a unity unit, so that the build has no such object.

    def parts(self) -> list["Unit"]:
        """One for each source file of a unity unit. Each is taken to read all of the headers."""
        sources = sorted(name for name in self.inputs if name.endswith(".cpp"))
        headers = self.inputs.difference(sources)
        return [Unit(source, headers | {source}, self.compiler, f"{self.object}/{source}", True)
                for source in sources]


@dataclass(frozen=True)
class Test:
    name: str
    linker: tuple[str, ...]  # With its inputs, but with no file to write.
    arguments: tuple[str, ...]


def _without(words: list[str], *options: str) -> tuple[str, ...]:
    """Drops each of the options, and the value after it."""
    return tuple(word for previous, word in zip(["", *words], words)
                 if word not in options and previous not in options)


def read_units(root: Path, build: Path) -> list[Unit]:
    @cache
    def in_checkout(name: str) -> str:
        path = (build / name).resolve()
        return str(path.relative_to(root)) if path.is_relative_to(root) else ""

    inputs = {}
    for block in output_of(["ninja", "-t", "deps"], build).split("\n\n"):
        heading, *names = block.split("\n")
        inputs[heading.partition(": #deps")[0]] = {in_checkout(name.strip()) for name in names}

    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        target = words[words.index("-o") + 1]
        if target in inputs:
            # -Xclang names the build's precompiled header, which suits only its own flags.
            units.append(Unit(in_checkout(entry["file"]), frozenset(inputs[target]),
                              _without(words, "-o", "-c", "-Xclang"), target))
    return units


def read_tests(build: Path, pattern: str) -> list[Test]:
    """The CTest tests whose whole name matches."""
    tests = []
    for test in json.loads(output_of(["ctest", "--show-only=json-v1"], build))["tests"]:
        if not re.fullmatch(pattern, test["name"]):
            continue
        program, *arguments = test["command"]
        target = str(Path(program).resolve().relative_to(build.resolve()))
        # CMake writes ": && LINKER ... && :".
        link = output_of(["ninja", "-t", "commands", "-s", target], build).split(" && ")[1]
        tests.append(Test(test["name"], _without(shlex.split(link), "-o"), tuple(arguments)))
    if not tests:
        raise Failure(f"no test is called {pattern}")
    return tests
