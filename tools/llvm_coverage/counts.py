"""Reads from llvm-cov how often each line ran, and each way of each branch was taken."""

import json
import subprocess
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Way(NamedTuple):
    """One of the two outcomes of a condition."""

    line: int
    column: int
    end: tuple[int, int]
    outcome: bool


@dataclass
class Counts:
    """Summed over all programs, and over all instances of a template."""

    lines: Counter[int] = field(default_factory=Counter)
    ways: Counter[Way] = field(default_factory=Counter)


def _is_instrumented(file: Path) -> bool:
    if not file.is_file() or not file.stat().st_mode & 0o100:
        return False
    return b"__llvm_covmap" in file.read_bytes()


def export(build: Path, profiles: Path) -> tuple[str, str]:
    """Gives the LCOV and the JSON form: only one has lines, and only the other has columns."""
    merged = profiles / "merged.profdata"
    subprocess.run(["llvm-profdata-19", "merge", "--sparse", "--output", merged,
                    *profiles.glob("*.profraw")], check=True)
    programs = [f"--object={file}" for file in sorted(build.rglob("*"))
                if "CMakeFiles" not in file.parts and _is_instrumented(file)]
    command = ["llvm-cov-19", "export", f"--instr-profile={merged}", "--skip-functions",
               "--skip-expansions", *programs]
    return (subprocess.check_output([*command, "--format=lcov"], text=True),
            subprocess.check_output([*command, "--format=text"], text=True))


def parse(lcov: str, exported_json: str) -> dict[Path, Counts]:
    """By each file's real path, since the build reaches headers through symbolic links."""
    files: defaultdict[Path, Counts] = defaultdict(Counts)
    branching_lines = set()
    for record in lcov.splitlines():
        tag, _, value = record.partition(":")
        if tag == "SF":
            path = Path(value).resolve()
        elif tag == "DA":
            line, count = map(int, value.split(",")[:2])
            files[path].lines[line] += count
        elif tag == "BRDA":
            branching_lines.add((path, int(value.split(",")[0])))

    for file in json.loads(exported_json)["data"][0]["files"]:
        path = Path(file["filename"]).resolve()
        for line, column, end_line, end_column, when_true, when_false, *_ in file["branches"]:
            # Only the JSON form takes a constant, as in `while (true)`, for a branch.
            if (path, line) in branching_lines:
                files[path].ways[Way(line, column, (end_line, end_column), True)] += when_true
                files[path].ways[Way(line, column, (end_line, end_column), False)] += when_false
    return dict(files)
