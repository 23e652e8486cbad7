"""Builds a source and runs it on files, without `hunt`, as a judge that uses `gen` would."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from sources import Source

WALL_SECONDS = 20


@dataclass(frozen=True)
class Language:
    name: str
    build: Sequence[str]
    run: Sequence[str]

    @property
    def native(self) -> bool:
        return self.run == ["./main"]


LANGUAGES = {
    ".c": Language("C", ["gcc", "-O2", "-static", "-omain", "main.c"], ["./main"]),
    ".cpp": Language("C++", ["g++", "-O2", "-std=gnu++17", "-omain", "main.cpp"], ["./main"]),
    ".rs": Language("Rust", ["rustc", "-O", "--edition=2021", "main.rs"], ["./main"]),
    ".py": Language("Python", [], [sys.executable, "main.py"]),
    ".js": Language("JavaScript", [], ["node", "main.js"]),
    ".java": Language("Java", ["javac", "main.java"], ["java", "-XX:+UseSerialGC", "Main"]),
}


class Program:
    def __init__(self, source: Source, scratch: Path, tool: Path) -> None:
        self.problem = source.problem
        self.language = LANGUAGES[source.suffix]
        self.file = scratch / source.name / f"main{source.suffix}"
        self._tool = tool
        self.file.parent.mkdir()
        self.file.write_text(source.text)
        if self.language.build:
            subprocess.run(self.language.build, cwd=self.file.parent, check=True)

    def first_failure(self, cases: Sequence[Path]) -> Optional[int]:
        """Counts from 1."""
        return next((n for n, case in enumerate(cases, 1) if not self.passes(case)), None)

    def passes(self, case: Path) -> bool:
        run = subprocess.run(self.language.run, cwd=self.file.parent, input=case.read_bytes(),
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
