#!/usr/bin/env python3
"""Checks the manual's examples and links against the `crosscheck` on PATH.

The ```console blocks of a page run in one shell, in a folder that holds only a copy of examples/.
`$ ` starts a command, which a trailing backslash or a here-document up to END continues. In the
output `...` stands for any text. A command must succeed unless the next one is `echo $?`.

A ```sh block is for what takes too long to run, or needs other machines. Its `crosscheck` commands
and their options must exist. So must the file and the heading that a relative link names.
"""
import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
STEP = re.compile(r"^\$ (.*<<'END'\n(?:.*\n)*?END$|(?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)",
                  re.MULTILINE)
COMMAND = re.compile(r"(?:\bcrosscheck|scripts/run) (\w+)([^|#\n]*)")
OPTION = re.compile(r"(?<=\s)--[a-z-]+")
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")
END_OF_STEP = "\x1e"
QUIET_SECONDS = 30  # On a busy machine a command may take longer, and then prints its progress.


@dataclass
class Step:
    command: str
    expected: str

    def matches(self, output: str, seconds: int) -> bool:
        expected = self.expected if seconds < QUIET_SECONDS else f"...{self.expected}..."
        pieces = (re.escape(piece.strip("\n")) for piece in expected.split("..."))
        return re.fullmatch(".*".join(pieces), output.strip("\n"), re.DOTALL) is not None


def blocks_of(page: Path, language: str) -> str:
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return "".join(text for name, text in found if name == language)


def prose_of(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    for name, anchor in LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page))):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f"a link to {name}{anchor and '#'}{anchor} leads nowhere"


def unknown_words(page: Path, tool: str) -> Iterator[str]:
    for command, rest in COMMAND.findall(blocks_of(page, "sh").replace("\\\n", " ")):
        usage = subprocess.run([tool, command, "--help"], capture_output=True, text=True)
        if f" {command} " not in usage.stdout.partition("Usage:")[2].partition("\n")[0]:
            yield f"there is no command {command}"
        for option in set(OPTION.findall(rest)) - set(OPTION.findall(usage.stdout)):
            yield f"{command} has no option {option}"


def run(steps: list[Step], tool: str) -> list[tuple[str, int, int]]:
    """The output, the exit code and the seconds of each step."""
    mark = f"code=$?; printf '{END_OF_STEP}%s' $code $SECONDS ''; SECONDS=0; (exit $code)"
    script = "".join(f"{step.command}\n{mark}\n" for step in steps)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder, "examples"),
                        ignore=shutil.ignore_patterns("build", "crosscheck-*"))
        # The real script builds the tool and then runs it.
        Path(folder, "scripts").mkdir()
        Path(folder, "scripts/run").symlink_to(tool)
        printed = subprocess.run(["bash", "-c", script], cwd=folder, stdin=subprocess.DEVNULL,
                                 stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                                 errors="replace").stdout.split(END_OF_STEP)
    return list(zip(printed[::3], map(int, printed[1::3]), map(int, printed[2::3])))


def wrong_outputs(steps: list[Step], tool: str) -> Iterator[str]:
    results = run(steps, tool)
    following = [step.command for step in steps[1:]] + [""]
    for step, (output, code, seconds), after in zip(steps, results, following):
        if not step.matches(output, seconds) or (code != 0 and after != "echo $?"):
            yield (f"$ {step.command}\nexpected:\n{step.expected}"
                   f"got, with exit code {code}:\n{output}")
    if len(results) != len(steps):
        yield f"only {len(results)} of {len(steps)} commands ran"


def check(page: Path, tool: str) -> bool:
    steps = [Step(*found) for found in STEP.findall(blocks_of(page, "console"))]
    faults = [*broken_links(page), *unknown_words(page, tool), *wrong_outputs(steps, tool)]
    for line in faults or [f"passed, with {len(steps)} commands run"]:
        print(f"{os.path.relpath(page)}: {line}", flush=True)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pages", nargs="*", type=Path, help="default: every page",
                        default=sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]))
    pages = parser.parse_args().pages
    tool = shutil.which("crosscheck")
    if tool is None:
        parser.error("there is no crosscheck on PATH")
    outcomes = [check(page, os.path.abspath(tool)) for page in pages]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
