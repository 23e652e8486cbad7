"""Child processes that never outlive the campaign."""

import asyncio
import contextlib
import ctypes
import os
import re
import signal
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Optional, Sequence

_PR_SET_PDEATHSIG = 1
_PRCTL = ctypes.CDLL(None).prctl if sys.platform == "linux" else None
_SECONDS_TO_OBEY = 3.0
_MOMENT = 0.25
_REPORT = re.compile(rb"^(==\d+== ?ERROR: |ALARM: )|: runtime error: ", re.MULTILINE)


@dataclass(frozen=True)
class Deadline:
    """libFuzzer's own alarm is not enough: it deadlocks if it lands in a sanitizer's report."""

    from_start: float
    from_report: float
    from_loading: Optional[float] = None  # Once the corpus is loaded, in place of the first.


def _end_with(parent: int) -> None:
    """Runs in the child. After a kill -9 of the campaign only the kernel is left to stop it."""
    os.setpgid(0, 0)  # A group of its own, so that Ctrl-C reaches it only through the campaign.
    if _PRCTL is not None:
        _PRCTL(_PR_SET_PDEATHSIG, int(signal.SIGTERM))
    if os.getppid() != parent:
        os._exit(1)


async def _wind_up(child: asyncio.subprocess.Process, log: Path, seconds: float) -> None:
    """Even a turn that went on loading the corpus gets a moment of fuzzing."""
    await asyncio.sleep(max(0, seconds - _MOMENT))
    while b"INITED" not in log.read_bytes():
        await asyncio.sleep(_MOMENT)
    await asyncio.sleep(_MOMENT)
    with contextlib.suppress(ProcessLookupError):
        os.kill(child.pid, signal.SIGUSR1)


async def _enforce(child: asyncio.subprocess.Process, log: Path, deadline: Deadline) -> None:
    """Counts moments, not the clock, so that the time for which a campaign is stopped is free."""
    left = deadline.from_start
    with log.open("rb") as reader:
        while left > 0:
            await asyncio.sleep(_MOMENT)
            left -= _MOMENT
            news = reader.read()
            if deadline.from_loading is not None and b"\tINITED" in news:
                left = deadline.from_loading
            if _REPORT.search(news):
                left = min(left, deadline.from_report)
    with contextlib.suppress(OSError), log.open("ab") as writer:
        writer.write(b"\n== killed: no end by the campaign's deadline\n")
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)


async def _stop(child: asyncio.subprocess.Process) -> None:
    """SIGTERM comes first, because libFuzzer answers it with its final counts."""
    for number in (signal.SIGTERM, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(child.pid, number)
        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(child.wait(), _SECONDS_TO_OBEY)


async def run(
    command: Sequence[str],
    log: Path,
    environment: Mapping[str, str],
    deadline: Deadline,
    wind_up_after: Optional[float] = None,
    executable: Optional[Path] = None,
    folder: Optional[Path] = None,
) -> int:
    """Runs a program in the folder, or else in that of its log, and gives its exit status.

    After `wind_up_after` seconds it gets SIGUSR1, on which libFuzzer finishes the current input
    and leaves. Anything harsher would hide a hang.
    """
    parent = os.getpid()
    with log.open("wb") as output:
        child = await asyncio.create_subprocess_exec(
            *command,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            executable=executable,
            cwd=folder or log.parent,
            env={**os.environ, **environment},
            preexec_fn=lambda: _end_with(parent),
        )
    timers = [asyncio.ensure_future(_enforce(child, log, deadline))]
    if wind_up_after is not None:
        timers.append(asyncio.ensure_future(_wind_up(child, log, wind_up_after)))
    try:
        return await child.wait()
    except asyncio.CancelledError:
        await _stop(child)
        raise
    finally:
        for timer in timers:
            timer.cancel()
