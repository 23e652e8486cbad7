"""One libFuzzer program, and the ways to run it.

-fork is never used: it hides hangs, full memory and crashing seeds.
"""

import functools
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence

from . import log, process
from .files import digest

LOG_NAME = "log"


def _sanitizer_options(symbolize: bool) -> dict[str, str]:
    """Comes after the user's own options, so that none of them can hide a finding."""
    ours = {
        "ASAN_OPTIONS": f"symbolize={symbolize:d}:handle_abort=1:halt_on_error=1",
        # Without halt_on_error, a program whose UBSan is not fatal reports and exits 0.
        "UBSAN_OPTIONS": f"symbolize={symbolize:d}:print_stacktrace=1:halt_on_error=1",
    }
    return {name: f"{os.environ.get(name, '')}:{value}" for name, value in ours.items()}


@dataclass(frozen=True)
class Fuzzer:
    program: Path
    timeout_seconds: int
    memory_megabytes: int

    @property
    def name(self) -> str:
        return self.program.name

    @functools.cached_property
    def build(self) -> str:
        """Tells one build of the program from another."""
        return digest(self.program.read_bytes())

    def _command(self, arguments: Sequence[str]) -> list[str]:
        return [
            str(self.program),
            f"-timeout={self.timeout_seconds}",
            f"-rss_limit_mb={self.memory_megabytes}",
            f"-report_slow_units={self.timeout_seconds + 1}",
            "-print_final_stats=1",
            "-print_funcs=0",
            *arguments,
        ]

    async def replay(self, corpus: Path, run: Path) -> int:
        """Runs each input of the corpus. A failing one is copied into the folder `run`."""
        command = self._command(["-runs=0", str(corpus)])
        return await process.run(command, run / LOG_NAME, _sanitizer_options(True))

    async def fuzz(self, corpus: Path, run: Path, seconds: float) -> int:
        """Grows the corpus. A failing input is written into the folder `run`."""
        # libFuzzer overshoots its limit by up to a second. Only when it stops by that limit does
        # it make a last search for leaks, so the signal is just for turns that are too short.
        limit = max(1, round(seconds) - 1)
        arguments = [f"-max_total_time={limit}", str(corpus)]
        dictionary = self.program.with_name(f"{self.name}.dict")
        if dictionary.exists():
            arguments.append(f"-dict={dictionary}")
        wind_up_after = seconds if seconds < limit + 0.5 else None
        options = _sanitizer_options(True)
        return await process.run(self._command(arguments), run / LOG_NAME, options, wind_up_after)

    async def try_input(self, data: bytes, explain: bool) -> Optional[str]:
        """The report if the input fails. With `explain` it is slower, and names functions."""
        environment = _sanitizer_options(explain)
        if explain:
            environment["CROSSCHECK_FUZZ_EXPLAIN"] = "1"
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "input").write_bytes(data)
            status = await process.run(self._command(["input"]), folder / LOG_NAME, environment)
            return log.read(folder / LOG_NAME) if status != 0 else None

    async def add_new_coverage(self, destination: Path, corpus: Path) -> int:
        """Copies a few inputs of the corpus that reach all the code that `destination` misses."""
        flags = ["-set_cover_merge=1", "-use_counters=0", "-merge_control_file=control"]
        _, *arguments = self._command([*flags, "destination", "corpus"])
        environment = {**_sanitizer_options(False), "CROSSCHECK_FUZZ_FEATURES": "0"}
        # A merge starts itself again through the shell with nothing quoted, so it sees only links.
        links = {"programs": self.program.parent, "destination": destination, "corpus": corpus}
        with tempfile.TemporaryDirectory() as folder:
            for name, path in links.items():
                Path(folder, name).symlink_to(path)
            command = [f"programs/{self.name}", *arguments]
            return await process.run(command, Path(folder, LOG_NAME), environment)
