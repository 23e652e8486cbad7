"""The fuzzer of `crosscheck fuzz`: that very tool, with the command line that the user gave it."""

import itertools
import os
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator, Mapping, Optional, Sequence

from . import log, process
from .files import inputs_in
from .fuzzer import LOG_NAME, Fuzzer
from .store import CampaignError

# The tool holds programs to their limits itself, and may compile or shrink during one input.
_SECONDS_FOR_A_PROGRAM = 900


@dataclass(frozen=True)
class ToolFuzzer(Fuzzer):
    facts: Mapping[str, Any]  # From run_campaign() in run_campaign.cpp.
    turns: Iterator[int] = field(default_factory=itertools.count)
    # Each line that the tool has told in any run, as its tag and its text.
    told: dict[tuple[str, str], None] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)  # They hold counts, so only the last stay.

    takes_cases = True

    @staticmethod
    def of(facts: Mapping[str, Any], timeout_seconds: int, megabytes: int) -> "ToolFuzzer":
        # This link holds even if the tool is replaced during the campaign.
        program = Path(f"/proc/{facts['process']}/exe")
        seconds = timeout_seconds if facts["name"] == "engine" else _SECONDS_FOR_A_PROGRAM
        return ToolFuzzer(program, seconds, megabytes, facts)

    @property
    def name(self) -> str:
        return str(self.facts["name"])

    @property
    def build(self) -> str:
        return str(self.facts["build"])

    def heard(self, tag: str) -> list[str]:
        return [text for each, text in self.told if each == tag]

    def conclude(self, has_finding: bool) -> dict[str, Any]:
        """Prints what is left to say, and gives the keys that it adds to the JSON result."""
        if has_finding:  # They tell how far a search that found nothing has come.
            self.remarks.clear()
        for remark in self.remarks:
            print(f"note: {remark}", file=sys.stderr)
        notes = self.facts["notes"] + self.heard("note") + self.remarks
        return {"answers_compared": not self.facts["preface"], "notes": notes}

    async def _start(
        self,
        arguments: Sequence[str],
        path: Path,
        environment: Mapping[str, str],
        deadline: process.Deadline,
        wind_up_after: Optional[float] = None,
    ) -> int:
        words = [*arguments[:1], f"-artifact_prefix={path.parent}/", *arguments[1:]]
        if "seed" in self.facts:
            words.insert(1, f"-seed={(self.facts['seed'] * 65537 + next(self.turns)) % 2**31 + 1}")
        line = self.program.with_name("cmdline").read_bytes()
        command = [os.fsdecode(word) for word in line.split(b"\0")[:-1]]
        environment = {**environment, "CROSSCHECK_FUZZ_ARGUMENTS": "\n".join(words)}
        status = await process.run(
            command, path, environment, deadline, wind_up_after, self.program, Path.cwd()
        )
        report = log.read(path)
        if log.told(report, "stopped"):
            raise CampaignError(report.partition("== stopped: ")[2].partition("\n")[2], status)
        for tag in ("note", "compared", "unreached"):
            self.told.update(dict.fromkeys((tag, text) for text in log.told(report, tag)))
        if remarks := log.told(report.rpartition("\tpulse ")[2], "remark"):
            self.remarks[:] = remarks
        return status

    async def unreached_lines(self, corpus: Path) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            if inputs_in(corpus):
                arguments = ["unreached", str(corpus)]
                await self._start(arguments, Path(folder, LOG_NAME), {}, self._deadline(corpus))
        return self.heard("unreached")
