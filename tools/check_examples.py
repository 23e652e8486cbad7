#!/usr/bin/env python3
"""Checks the manual's examples and links against the `crosscheck` on PATH.

The ```console blocks of a page run in one shell, in a folder that holds only a copy of examples/.
`$ ` starts a command, which a trailing backslash or a here-document up to END continues. In the
output `...` stands for any text. A command must succeed unless the next one is `echo $?`.

A ```cpp or ```cmake block must be an excerpt of a file in examples/ that the page links to. There
too `...` stands for any text, and indentation does not count.

A ```sh block is only for commands that build this project, which cannot run here. Each script that
it names must exist, and so must the file and the heading of each relative link.
"""
import argparse
import functools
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
SCRIPT = re.compile(r"\bscripts/[\w-]+")
LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")
END_OF_STEP = "\x1e"
QUIET_SECONDS = 30  # On a busy machine a command may take longer, and then prints its progress.


def fits(pattern: str, text: str) -> bool:
    """Whether the text is the pattern, with anything in place of each `...`."""
    pieces = (re.escape(piece.strip("\n")) for piece in pattern.split("..."))
    return re.fullmatch(".*".join(pieces), text.strip("\n"), re.DOTALL) is not None


@dataclass(frozen=True)
class Step:
    command: str
    expected: str

    def matches(self, output: str, seconds: int) -> bool:
        expected = self.expected if seconds < QUIET_SECONDS else f"...{self.expected}..."
        return fits(expected, output)


def blocks_of(page: Path, *languages: str) -> list[str]:
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [text for name, text in found if name in languages]


def prose_of(page: Path) -> str:
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links_of(page: Path) -> list[tuple[str, str]]:
    """The file and the heading of each. Either may be empty."""
    return LINK.findall(re.sub(r"`[^`\n]*`", "", prose_of(page)))


def broken_links(page: Path) -> Iterator[str]:
    for name, anchor in links_of(page):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield f"a link to {name}{anchor and '#'}{anchor} leads nowhere"


def faulty_sh_blocks(page: Path) -> Iterator[str]:
    for block in blocks_of(page, "sh"):
        if re.search(r"(^|[|&;] )crosscheck ", block, re.MULTILINE):
            yield f"make this a console block, so that it is run:\n{block}"
        for script in SCRIPT.findall(block):
            if not (ROOT / script).exists():
                yield f"there is no {script}"


def unindented(code: str) -> str:
    return "\n".join(line.strip() for line in code.splitlines() if line.strip())


def false_excerpts(page: Path) -> Iterator[str]:
    linked = ((page.parent / name).resolve() for name, _ in links_of(page))
    sources = [unindented(file.read_text(encoding="utf-8")) for file in linked
               if file.is_file() and file.is_relative_to(ROOT / "examples")]
    for block in blocks_of(page, "cpp", "cmake"):
        excerpt = re.sub(r"\s*\.\.\.\s*", "...", f"...{unindented(block)}...")
        if not any(fits(excerpt, source) for source in sources):
            yield f"no example that the page links to has this code:\n{block}"


@functools.cache  # A translated page has the same steps.
def run(steps: tuple[Step, ...], tool: str) -> list[tuple[str, int, int]]:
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


def wrong_outputs(steps: tuple[Step, ...], tool: str) -> Iterator[str]:
    results = run(steps, tool)
    following = [step.command for step in steps[1:]] + [""]
    for step, (output, code, seconds), after in zip(steps, results, following):
        if not step.matches(output, seconds) or (code != 0 and after != "echo $?"):
            yield (f"$ {step.command}\nexpected:\n{step.expected}"
                   f"got, with exit code {code}:\n{output}")
    if len(results) != len(steps):
        yield f"only {len(results)} of {len(steps)} commands ran"


def check(page: Path, tool: str) -> bool:
    steps = tuple(Step(*found) for found in STEP.findall("".join(blocks_of(page, "console"))))
    faults = [*broken_links(page), *faulty_sh_blocks(page), *false_excerpts(page),
              *wrong_outputs(steps, tool)]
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
