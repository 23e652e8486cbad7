"""Reads what libFuzzer, the sanitizers and the targets print."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

# The first row that matches decides. The group says what went wrong, in words that are the same
# for every input.
_SIGNS = (
    ("broken-law", r"^== broken law: (.*)"),
    ("undefined-behaviour", r"([^/\s]+:\d+):\d+: runtime error: "),
    ("out-of-memory", r"ERROR: \w+: (out.of.memory|allocator is out|requested allocation size)"),
    ("leak", r"ERROR: LeakSanitizer: (detected memory leaks)"),
    ("crash", r"ERROR: \w+Sanitizer: (?:attempting )?([\w-]+)"),
    # The alarm may ring while a sanitizer is reporting.
    ("hang", r"ERROR: libFuzzer: (timeout)"),
    ("crash", r"ERROR: libFuzzer: (.*)"),
    ("hang", r"^== killed: (no end) "),
)
# A hang or a full memory is noticed in a different function every time.
_KINDS_WITH_A_PLACE = ("crash", "leak")
_FRAME = re.compile(r"^ +#\d+ 0x\w+ in (.+?) (\S+)(?: \(BuildId: \w+\))?$", re.MULTILINE)
_RUNTIME_FUNCTION = re.compile(
    r"__|(\S+ )?std::|fuzzer::|operator (new|delete)|(m|c|re)alloc$|(free|abort|raise|main|_start)$"
)
_RUNTIME_FILE = re.compile(r"libc\.so|libstdc\+\+|compiler-rt|sysdeps/|nptl/|stdlib/")
_FRAMES_THAT_COUNT = 3
_CASE = re.compile(r"^== case for ([^\n]*)\n(.*?)^== end of case$", re.MULTILINE | re.DOTALL)
_VERDICT = re.compile(r"^== verdict: ([\w-]+): (.*)", re.MULTILINE)
_COVERAGE = re.compile(r"^#\d+\s+\w+ +cov: (\d+)", re.MULTILINE)
_SAVED = re.compile(r"^== saved (.+)$", re.MULTILINE)
_EXECUTIONS = re.compile(r"^(?:#|stat::number_of_executed_units: )(\d+)\s", re.MULTILINE)


@dataclass(frozen=True)
class Symptom:
    """Failures with equal symptoms count as one finding."""

    kind: str
    what: str
    where: str = ""

    @property
    def title(self) -> str:
        return f"{self.what} in {self.where}" if self.where else self.what


_SILENCE = Symptom("crash", "ended without a report")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def _innermost_functions(report: str) -> str:
    first_stack = re.split(r"\n\n(?=.*\n +#0 )", report[report.find("#0 "):], maxsplit=1)[0]
    own = [
        function
        for function, file in _FRAME.findall("    " + first_stack)
        if not _RUNTIME_FUNCTION.match(function) and not _RUNTIME_FILE.search(file)
    ]
    return " < ".join(own[:_FRAMES_THAT_COUNT])


def symptom(log: str) -> Symptom:
    """The symptom of a run that is known to have failed."""
    if verdict := _VERDICT.search(log):
        return Symptom(verdict[1], verdict[2])
    for kind, pattern in _SIGNS:
        if sign := re.search(pattern, log, re.MULTILINE):
            where = _innermost_functions(log[sign.end():]) if kind in _KINDS_WITH_A_PLACE else ""
            return Symptom(kind, sign[1], where)
    return _SILENCE


def proves_a_fault(log: str) -> bool:
    """A busy, full or suspended machine can cause any other failure, but not these reports."""
    found = symptom(log)
    from_outside = f"ERROR: libFuzzer: {found.what}" in log
    return found.kind not in ("hang", "out-of-memory") and found != _SILENCE and not from_outside


def has_started(log: str) -> bool:
    return "INFO: Seed: " in log


def printable(text: str) -> str:
    """Control characters are unsafe on a terminal, and not allowed in XML."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda c: f"\\x{ord(c[0]):02x}", text)


def saved_case(log: str) -> str:
    """The path under which the target saved its case, if it did."""
    paths: list[str] = _SAVED.findall(log)
    return paths[-1] if paths else ""


def last_case(log: str) -> Optional[tuple[str, str]]:
    """The problem's name and the input in the judge's format, if the target printed them."""
    cases = _CASE.findall(log)
    return (cases[-1][0], cases[-1][1]) if cases else None


def executions(log: str) -> int:
    return max(map(int, _EXECUTIONS.findall(log)), default=0)


def coverage(log: str) -> int:
    return max(map(int, _COVERAGE.findall(log)), default=0)


def told(log: str, tag: str) -> list[str]:
    """The lines that `crosscheck fuzz` has written under a tag."""
    return re.findall(rf"^== {tag}: (.*)", log, re.MULTILINE)
