"""Runs a program that may never stop, or may take all memory."""

import contextlib
import enum
import os
import resource
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_LIMITS = {
    resource.RLIMIT_DATA: 2 << 30,
    resource.RLIMIT_FSIZE: 256 << 20,
    resource.RLIMIT_CORE: 0,
}
# The limit is on CPU time, so a busy machine kills no mutant. This one is for a program that hangs.
_WALL_SECONDS = 900


class Failure(Exception):
    """Something other than a mutant went wrong."""


class Ending(enum.Enum):
    PASSED = "passed"
    FAILED = "failed"
    CRASHED = "crashed"
    TIMED_OUT = "timed out"


@dataclass(frozen=True)
class Run:
    ending: Ending
    cpu_seconds: float
    output: str


def _cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _wait(process: "subprocess.Popen[bytes]") -> Ending:
    try:
        status = process.wait(_WALL_SECONDS)
    except subprocess.TimeoutExpired:
        return Ending.TIMED_OUT
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    if status == -signal.SIGXCPU:
        return Ending.TIMED_OUT
    if status < 0:
        return Ending.CRASHED
    return Ending.FAILED if status else Ending.PASSED


def run_limited(command: Sequence[str], cpu_seconds: int) -> Run:
    """Runs in an empty folder, so that no mutant meets the cases that another one saved."""

    def confine() -> None:
        os.setpgid(0, 0)
        for limit, value in _LIMITS.items():
            resource.setrlimit(limit, (value, value))
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds + 1))

    before = _cpu_seconds_of_children()
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        ending = _wait(subprocess.Popen(
            command, cwd=folder, env={**os.environ, "TMPDIR": folder}, stdin=subprocess.DEVNULL,
            stdout=log, stderr=log, preexec_fn=confine))
        log.seek(0)
        output = log.read(4000).decode(errors="replace")
    return Run(ending, _cpu_seconds_of_children() - before, output)


def output_of(command: Sequence[str], folder: Path) -> str:
    """For a tool that has to succeed."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failure(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout
