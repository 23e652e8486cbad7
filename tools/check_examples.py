#!/usr/bin/env python3
"""Runs the ```console blocks of Markdown pages, and compares what they print with the page.

Each page gets an empty folder and one shell. `$ ` starts a command, a backslash at the end of a
line continues it, and `...` in the output stands for any text. A command must succeed unless the
next one is `echo $?`.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
END_OF_STEP = "\x1e"


@dataclass
class Step:
    command: str
    expected: str

    def matches(self, output: str) -> bool:
        pieces = (re.escape(piece.strip("\n")) for piece in self.expected.split("..."))
        return re.fullmatch(".*".join(pieces), output.strip("\n"), re.DOTALL) is not None


def run(steps: list[Step]) -> list[tuple[str, int]]:
    """The output and the exit code of each step."""
    mark = f"code=$?; printf '{END_OF_STEP}%s{END_OF_STEP}' $code; (exit $code)"
    script = "".join(f"{step.command}\n{mark}\n" for step in steps)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["cp", "-R", ROOT / "examples", folder], check=True)
        printed = subprocess.run(["bash", "-c", script], cwd=folder, stdin=subprocess.DEVNULL,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                 errors="replace", check=False).stdout.split(END_OF_STEP)
    return [(output, int(code)) for output, code in zip(printed[::2], printed[1::2])]


def check(page: Path) -> bool:
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    steps = [Step(*found) for block in blocks for found in STEP.findall(block)]
    results = run(steps)
    if not steps or len(results) != len(steps):
        print(f"{page}: {len(results)} of {len(steps)} commands ran")
        return False
    following = [step.command for step in steps[1:]] + [""]
    for step, (output, code), after in zip(steps, results, following):
        if not step.matches(output) or (code != 0 and after != "echo $?"):
            print(f"{page}: $ {step.command}\nexpected:\n{step.expected}got, with exit code "
                  f"{code}:\n{output}")
            return False
    print(f"{page}: {len(steps)} commands print what the page shows")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    outcomes = [check(page) for page in parser.parse_args().pages]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
