"""What the measurement asks of the `crosscheck` program."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

HUNT_SECONDS = 3600  # The number of cases ends a hunt, not the clock.


def catches(cases: Sequence[Path]) -> dict[Path, set[str]]:
    """The catalogued mistakes that each case of a generated set catches, by its manifest."""
    folder = cases[0].parent
    entries = json.loads((folder / "manifest.json").read_text())["cases"]
    return {folder / f"{entry['name']}.in": set(entry["catches"]) for entry in entries}


@dataclass(frozen=True)
class Hunt:
    verdict: str
    runs: int
    runs_to_failure: Optional[int]
    shrunk: bool
    named: Sequence[str]


@dataclass(frozen=True)
class Tool:
    program: Path
    scratch: Path

    def generated_set(self, problem: str, seed: int, count: int = 100) -> list[Path]:
        folder = self.scratch / f"{problem}-{seed}-{count}"
        if not folder.exists():
            self._run("gen", problem, "--seed", seed, "--count", count, "--out", folder)
        return sorted(folder.glob("*.in"))

    def failing(self, problem: str, program: Path, cases: Sequence[Path]) -> set[Path]:
        """Of a whole generated set. `judge` starts an interpreter once for all that pass."""
        folder = cases[0].parent
        report = self._json("judge", problem, program, "--tests", folder, "--no-sandbox")
        passed = {test["name"] for test in report["solutions"][0]["tests"]
                  if test["verdict"] == "accepted"}
        return {case for case in cases if case.stem not in passed}

    def uncaught(self, problem: str, cases: Sequence[Path]) -> set[str]:
        """The catalogued mistakes that pass all the cases."""
        folder = self._fresh_folder()
        for case in cases:
            shutil.copy(case, folder)
            shutil.copy(case.with_suffix(".ans"), folder)
        return set(self._json("audit", problem, folder)["uncaught"])

    def hunt(self, problem: str, seed: int, cases: int, *arguments: object) -> Hunt:
        # Failures that an earlier hunt saved would run first.
        report = self._json("hunt", problem, *arguments, "--seed", seed, "--cases", cases, "--jobs",
                            1, "--seconds", HUNT_SECONDS, "--out", self._fresh_folder())
        return Hunt(report["verdict"], report["runs"], report.get("runs_to_failure"),
                    report.get("minimal", False), report.get("mistakes", []))

    def _fresh_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def _json(self, *arguments: object) -> Any:
        return json.loads(self._run(*arguments, "--json"))

    def _run(self, *arguments: object) -> str:
        run = subprocess.run([str(self.program), *map(str, arguments)], capture_output=True,
                             text=True)
        if run.returncode not in (0, 1):  # 1 is a verdict against the thing examined.
            raise RuntimeError(f"crosscheck {arguments[0]} exited {run.returncode}: {run.stderr}")
        return run.stdout
