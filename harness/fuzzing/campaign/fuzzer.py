"""One libFuzzer program, and the ways to run it.

-fork is never used: it hides hangs, full memory and crashing seeds.
"""

import functools
import os
import resource
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Mapping, Optional, Sequence

from . import log, process
from .files import digest, inputs_in
from .store import CampaignError

LOG_NAME = "log"
# Beyond the timeout: for starting, and for naming the functions of a report.
_GRACE_SECONDS = 10
# A target takes up to about 20 s to shrink a case before it saves it.
_SHRINKING_SECONDS = 30
_SHOWN_CHARACTERS = 600


def _sanitizer_options(symbolize: bool) -> dict[str, str]:
    """Comes after the user's own options, so that none of them can hide a finding."""
    ours = {
        "ASAN_OPTIONS": f"symbolize={symbolize:d}:handle_abort=1:halt_on_error=1",
        # Without halt_on_error, a program whose UBSan is not fatal reports and exits 0.
        "UBSAN_OPTIONS": f"symbolize={symbolize:d}:print_stacktrace=1:halt_on_error=1",
    }
    return {name: f"{os.environ.get(name, '')}:{value}" for name, value in ours.items()}


def _start_hint() -> str:
    limits = (resource.RLIMIT_AS, resource.RLIMIT_DATA)
    if all(resource.getrlimit(each)[0] == resource.RLIM_INFINITY for each in limits):
        return ""
    return ". AddressSanitizer does not work under `ulimit -v` or `-d`"


@functools.cache
def _digest_of(program: Path) -> str:
    return digest(program.read_bytes())


def _search_options(wants_weak: bool) -> dict[str, str]:
    return {**_sanitizer_options(True), "CROSSCHECK_FUZZ_WEAK": f"{wants_weak:d}"}


@dataclass(frozen=True)
class Fuzzer:
    program: Path
    timeout_seconds: int
    memory_megabytes: int

    # Whether its inputs are whole cases, which it shrinks itself.
    takes_cases = False

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def build(self) -> str:
        """Tells one build of the program from another."""
        return _digest_of(self.program)

    def heard(self, tag: str) -> list[str]:
        """What the program has told under this tag, in any run so far."""
        return []

    async def unreached_lines(self, corpus: Path) -> list[str]:
        """The lines of the code under test that no input reaches, if that can be told."""
        return []

    def _with_limits(self, arguments: Sequence[str]) -> list[str]:
        return [
            f"-timeout={self.timeout_seconds}",
            f"-rss_limit_mb={self.memory_megabytes}",
            f"-report_slow_units={self.timeout_seconds + 1}",
            "-print_final_stats=1",
            "-print_funcs=0",
            *arguments,
        ]

    def _deadline(self, *corpora: Path, fuzzing: Optional[float] = None) -> process.Deadline:
        one_input = self.timeout_seconds + _GRACE_SECONDS
        inputs = sum(len(inputs_in(corpus)) for corpus in corpora)
        return process.Deadline(
            from_start=inputs * self.timeout_seconds + one_input,
            from_report=one_input,
            from_loading=None if fuzzing is None else fuzzing + one_input,
        )

    async def _start(
        self,
        arguments: Sequence[str],
        path: Path,
        environment: Mapping[str, str],
        deadline: process.Deadline,
        wind_up_after: Optional[float] = None,
    ) -> int:
        command = [str(self.program), *arguments]
        return await process.run(command, path, environment, deadline, wind_up_after)

    async def _run(
        self,
        arguments: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        deadline: process.Deadline,
        wind_up_after: Optional[float] = None,
    ) -> int:
        """A program that fails before libFuzzer begins says nothing about any input."""
        path = folder / LOG_NAME
        arguments = self._with_limits(arguments)
        status = await self._start(arguments, path, environment, deadline, wind_up_after)
        if status != 0 and not log.has_started(report := log.read(path)):
            said = log.printable(report[:_SHOWN_CHARACTERS]).strip()
            raise CampaignError(
                f"{self.name} cannot start (exit status {status}){_start_hint()}:\n"
                f"{said or 'it wrote nothing; is the disk full?'}"
            )
        return status

    async def replay(self, corpus: Path, run: Path, wants_weak: bool) -> int:
        """Runs each input of the corpus. A failing one is copied into the folder `run`."""
        arguments = ["-runs=0", str(corpus)]
        return await self._run(arguments, run, _search_options(wants_weak), self._deadline(corpus))

    async def fuzz(self, corpus: Path, run: Path, seconds: float, wants_weak: bool) -> int:
        """Grows the corpus. A failing input is written into the folder `run`."""
        # libFuzzer overshoots its limit by up to a second. Only when it stops by that limit does
        # it make a last search for leaks, so the signal is just for turns that are too short.
        limit = max(1, round(seconds) - 1)
        arguments = [f"-max_total_time={limit}", str(corpus)]
        dictionary = self.program.with_name(f"{self.name}.dict")
        if dictionary.exists():
            arguments.append(f"-dict={dictionary}")
        wind_up_after = seconds if seconds < limit + 0.5 else None
        deadline = self._deadline(corpus, fuzzing=seconds)
        return await self._run(arguments, run, _search_options(wants_weak), deadline, wind_up_after)

    async def _report_on(self, data: bytes, environment: Mapping[str, str]) -> Optional[str]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "input").write_bytes(data)
            status = await self._run([str(folder / "input")], folder, environment, self._deadline())
            return log.read(folder / LOG_NAME) if status != 0 else None

    async def try_input(self, data: bytes, name_functions: bool = False) -> Optional[str]:
        """The report if the input fails. Naming functions is slow."""
        return await self._report_on(data, _sanitizer_options(name_functions))

    async def explain(
        self, data: bytes, failures: Path, is_hang: bool, seconds: float
    ) -> Optional[str]:
        """The same, but the target shows its case, shrinks it, and saves it under `failures`."""
        environment = {
            **_sanitizer_options(True),
            "CROSSCHECK_FUZZ_EXPLAIN": "1",
            "CROSSCHECK_FUZZ_SAVE": str(failures),
            "CROSSCHECK_FUZZ_SHRINK": f"{seconds:.0f}",
        }
        # The time for shrinking could let a slow input pass, so a hang gets it only at need.
        report = await self._report_on(data, environment) if is_hang else None
        if is_hang and (report is None or log.saved_case(report) or not log.last_case(report)):
            return report
        patient = replace(self, timeout_seconds=self.timeout_seconds + _SHRINKING_SECONDS)
        return await patient._report_on(data, environment) or report

    async def add_new_coverage(self, destination: Path, corpus: Path) -> int:
        """Copies a few inputs of the corpus that reach all the code that `destination` misses."""
        flags = ["-set_cover_merge=1", "-use_counters=0", "-merge_control_file=control"]
        arguments = self._with_limits([*flags, "destination", "corpus"])
        environment = {**_sanitizer_options(False), "CROSSCHECK_FUZZ_FEATURES": "0"}
        # A merge starts itself again through the shell with nothing quoted, so it sees only links.
        links = {"programs": self.program.parent, "destination": destination, "corpus": corpus}
        with tempfile.TemporaryDirectory() as folder:
            for name, path in links.items():
                Path(folder, name).symlink_to(path)
            command = [f"programs/{self.name}", *arguments]
            # It starts again after each input that fails, so a report is not its end.
            seconds = self._deadline(destination, corpus).from_start
            deadline = process.Deadline(from_start=seconds, from_report=seconds)
            return await process.run(command, Path(folder, LOG_NAME), environment, deadline)
