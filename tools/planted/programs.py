"""Builds a source and runs it on files, without `hunt`, as a judge that uses `gen` would."""

import hashlib
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from sources import Source

WALL_SECONDS = 20
QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]


@dataclass(frozen=True)
class Language:
    name: str
    build: Sequence[str]
    run: Sequence[str]

    @property
    def native(self) -> bool:
        return self.run == ["./main"]


LANGUAGES = {
    ".c": Language("C", ["gcc", "-O1", "-static", "-omain", "main.c"], ["./main"]),
    ".cpp": Language("C++", ["g++", "-O1", "-static", "-omain", "main.cpp"], ["./main"]),
    ".rs": Language("Rust", ["rustc", "-Copt-level=1", "-Cdebug-assertions=no", "--edition=2021",
                             "main.rs"], ["./main"]),
    ".py": Language("Python", [], [sys.executable, "-S", "main.py"]),
    ".js": Language("JavaScript", [], ["node", "main.js"]),
    ".java": Language("Java", ["javac", *(f"-J{flag}" for flag in QUICK_JVM), "main.java"],
                      ["java", *QUICK_JVM, "Main"]),
}


class Program:
    def __init__(self, source: Source, builds: Path, tool: Path) -> None:
        """A source that has been built in `builds` before is not built again."""
        self.problem = source.problem
        self.language = LANGUAGES[source.suffix]
        key = hashlib.sha256(repr((self.language, source.text)).encode()).hexdigest()
        self._folder = builds / key[:16]
        self._tool = tool
        file = self._folder / f"main{source.suffix}"
        # `hunt` starts an interpreter only once, and would compile a native program again.
        self.file = self._folder / "main" if self.language.native else file
        if not (self._folder / "built").exists():
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_text(source.text)
            if self.language.build:
                subprocess.run(self.language.build, cwd=self._folder, check=True)
            (self._folder / "built").touch()

    def first_failure(self, cases: Sequence[Path]) -> Optional[int]:
        """Counts from 1."""
        return next((n for n, case in enumerate(cases, 1) if not self.passes(case)), None)

    def passes(self, case: Path) -> bool:
        run = subprocess.run(self.language.run, cwd=self._folder, input=case.read_bytes(),
                             capture_output=True, timeout=WALL_SECONDS)
        if run.returncode != 0:
            return False
        if run.stdout == case.with_suffix(".ans").read_bytes():
            return True
        check = subprocess.run([str(self._tool), "check", self.problem, str(case), "-"],
                               input=run.stdout, stdout=subprocess.DEVNULL)
        if check.returncode not in (0, 1):
            check.check_returncode()
        return check.returncode == 0
