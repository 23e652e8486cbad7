"""Notes on standard error. On a terminal the last line is rewritten in place."""

import asyncio
import contextlib
import datetime
import sys
import time
from typing import Callable

_ERASE_LINE = "\r\x1b[K"


def _clock(seconds: float) -> str:
    return str(datetime.timedelta(seconds=int(seconds)))


def _write(text: str) -> None:
    # A terminal that has gone away is no reason to lose days of fuzzing.
    with contextlib.suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)


class Progress:
    def __init__(self, seconds: float) -> None:
        self._start = time.monotonic()
        self._seconds = seconds
        self._notes: set[str] = set()
        self._live = sys.stderr.isatty()

    def _stamped(self, text: str) -> str:
        spent = int(time.monotonic() - self._start)
        return f"[{_clock(spent)}, {_clock(max(0, self._seconds - spent))} left] {text}"

    def clear(self) -> None:
        if self._live:
            _write(_ERASE_LINE)

    def say(self, text: str) -> None:
        self.clear()
        _write(self._stamped(text) + "\n")

    def note(self, text: str) -> None:
        """Each is shown once."""
        if text not in self._notes:
            self._notes.add(text)
            self.clear()
            _write(f"note: {text}\n")

    async def tick(self, status: Callable[[], str]) -> None:
        while True:
            await asyncio.sleep(1 if self._live else 60)
            self.clear()
            _write(self._stamped(status()) + ("" if self._live else "\n"))
