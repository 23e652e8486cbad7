"""Reads a file of mistakes, and makes each mistake's source from a right solution.

    [15653_lead_first.cpp]
    cap-64: guesses that no board needs more than 64 tilts
      escapes 1
      - !level.empty();
      + !level.empty() && tilts <= 64;

[FILE] names a right solution in solutions/. Each pair of - and + lines replaces text that occurs
exactly once, with any white space. `escapes N` records that the mistake passes N of the three
default test sets, and `outlasts hunt` that it passes 300 runs. Once the generator is changed to
catch an unseen mistake, move them all to seen.txt and plant new ones.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Source:
    name: str
    solution: str  # The file in solutions/, whose name starts with its problem.
    text: str
    escapes: int = 0  # How many of the default sets of the recorded seeds it is known to pass.
    outlasts_hunt: bool = False  # Whether it is known to pass 300 runs of `hunt`.

    @property
    def problem(self) -> str:
        return self.solution.split("_")[0]

    @property
    def suffix(self) -> str:
        return Path(self.solution).suffix


def right_solutions() -> list[Source]:
    files = sorted((FOLDER / "solutions").glob("*_*.*"))
    return [Source(file.stem, file.name, file.read_text()) for file in files]


def substitute(source: Source, old: str, new: str) -> Source:
    """Any white space matches any other, so that reformatting a solution breaks no mistake."""
    pieces = re.split(r"\s+".join(map(re.escape, old.split())), source.text)
    if len(pieces) != 2:
        raise ValueError(f"{source.name}: '{old}' occurs {len(pieces) - 1} times, not once")
    return replace(source, text=new.strip().join(pieces))


def mistakes(file: str) -> list[Source]:
    right = {source.solution: source.text for source in right_solutions()}
    planted: list[Source] = []
    solution = old = ""
    for line in (FOLDER / file).read_text().splitlines():
        if line.startswith("["):
            solution = line.strip("[]")
        elif line.startswith("  -"):
            old = line[3:]
        elif line.startswith("  +"):
            planted[-1] = substitute(planted[-1], old, line[3:])
        elif line.startswith("  escapes "):
            planted[-1] = replace(planted[-1], escapes=int(line.split()[1]))
        elif line == "  outlasts hunt":
            planted[-1] = replace(planted[-1], outlasts_hunt=True)
        elif line and not line.startswith("#"):
            planted.append(Source(line.split(":")[0], solution, right[solution]))
    return planted
