"""From a failed run to a finding: confirmed, deduplicated, minimised and, one day, fixed."""

import asyncio
import contextlib
import shutil
import time
from pathlib import Path
from typing import Optional

from . import log
from .files import add_input, digest, files_in, write_whole
from .fuzzer import LOG_NAME, Fuzzer
from .minimise import smaller_inputs
from .store import Finding, Store

_ARTIFACT_PREFIXES = ("crash-", "leak-", "timeout-", "oom-")
_TRIES_TO_CONFIRM = 3


def _key(symptom: log.Symptom) -> str:
    return f"{symptom.kind}-{digest(symptom.title.encode())[:8]}"


def _failing_inputs(run: Path) -> list[bytes]:
    """After a full disk, an empty file may stand where an input should."""
    files = [path for path in files_in(run) if path.name.startswith(_ARTIFACT_PREFIXES)]
    whole = [path for path in files if path.stat().st_size or path.name.endswith(digest(b""))]
    return [path.read_bytes() for path in whole]


class Triage:
    """The findings of one target."""

    def __init__(self, store: Store, fuzzer: Fuzzer, failures: Path) -> None:
        self._store = store
        self._fuzzer = fuzzer
        self._failures = failures
        self._record = store.records[fuzzer.name]
        # Since the last clean run: when each failure that left no input was first seen.
        self._suspected: dict[str, float] = {}

    def _folder(self, key: str) -> Path:
        return self._store.finding(self._fuzzer.name, key)

    async def settle(self, run: Path, failed: bool, started: float = 0.0) -> Optional[str]:
        """Records a run that has ended, and gives the key of its finding.

        A failing input counts whatever the exit status was, and so does a bad status without one.
        """
        report, inputs = log.read(run / LOG_NAME), _failing_inputs(run)
        if not failed and not inputs:
            self._suspected.clear()
        elif proof := await self._confirm(report, inputs, started):
            key = self._add_finding(proof, inputs)
            self._close_run(run)
            return key
        else:
            self._store.set_aside(self._fuzzer.name, run)
        self._close_run(run)
        return None

    def settle_at_once(self, run: Path) -> None:
        """For a run that was cut short. What needs confirming is left for the next campaign."""
        report, inputs = log.read(run / LOG_NAME), _failing_inputs(run)
        if inputs and not log.proves_a_fault(report):
            return
        if inputs:
            self._add_finding(report, inputs)
        self._close_run(run)

    def _close_run(self, run: Path) -> None:
        runs = self._record.runs
        runs[run.name] = max(log.executions(log.read(run / LOG_NAME)), runs.get(run.name, 0))
        self._store.save()
        shutil.rmtree(run)

    async def _confirm(self, report: str, inputs: list[bytes], started: float) -> Optional[str]:
        """A report that shows the failure to be the target's own, if there is one."""
        if log.proves_a_fault(report):
            return report
        for data in inputs * _TRIES_TO_CONFIRM:
            if again := await self._fuzzer.try_input(data, name_functions=True):
                return again
        if inputs:
            return None
        # One accident can end all the runs that are going on, but not a later one too.
        first_seen = self._suspected.setdefault(_key(log.symptom(report)), time.monotonic())
        return (report or "\n") if first_seen < started else None

    def _is_news(self, key: str, inputs: list[bytes]) -> bool:
        """A dismissed finding stays so, until an input fails that it has not seen."""
        known = self._record.findings.get(key)
        if known is None or known.fixed:
            return True
        seen = self._folder(key) / "seen"
        return known.dismissed and any(not (seen / digest(data)).exists() for data in inputs)

    def _add_finding(self, report: str, inputs: list[bytes]) -> str:
        symptom = log.symptom(report)
        key = _key(symptom)
        if self._is_news(key, inputs):
            self._record.findings[key] = Finding(symptom.kind, symptom.title, self._fuzzer.build)
            self._show_with(key, inputs[0] if inputs else b"", report)
        self._record.findings[key].confirmed = True
        for data in inputs:
            add_input(self._folder(key) / "seen", data)
            # Left in the corpus, it would end every later run at its start.
            (self._store.corpus(self._fuzzer.name) / digest(data)).unlink(missing_ok=True)
        return key

    def _show_with(self, key: str, data: bytes, report: str) -> None:
        write_whole(self._folder(key) / "input", data)
        write_whole(self._folder(key) / "report.txt", report.encode())
        finding = self._record.findings[key]
        finding.problem, finding.case = log.last_case(report) or ("", "")
        finding.saved = log.saved_case(report)

    def is_unfinished(self, finding: Finding) -> bool:
        """Whether it is still to be minimised, or its case is not among the failures."""
        saved = Path(finding.saved)
        is_saved = saved.is_relative_to(self._failures) and saved.is_file()
        return not finding.minimised or (finding.problem != "" and not is_saved)

    async def minimise(self, key: str, seconds: float) -> None:
        """Keeps what it has reached when the time is up; the next campaign goes on from there."""
        finding = self._record.findings[key]
        original = smallest = (self._folder(key) / "input").read_bytes()

        async def fails(data: bytes) -> bool:
            # Naming functions is slow, so the place of the failure is compared only at the end.
            report = await self._fuzzer.try_input(data)
            return report is not None and finding.title.startswith(log.symptom(report).what)

        async def descend() -> None:
            nonlocal smallest
            async for smallest in smaller_inputs(original, fails):
                pass
            finding.minimised = True

        if self._fuzzer.takes_cases:
            finding.minimised = True
        if not finding.minimised:
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(descend(), seconds)
        for data in dict.fromkeys([smallest, original]):
            is_hang = finding.kind == "hang"
            report = await self._fuzzer.explain(data, self._failures, is_hang, seconds)
            if report is None:
                continue
            if _key(log.symptom(report)) == key:
                self._show_with(key, data, report)
                break
            if proof := await self._confirm(report, [data], started=0.0):
                self._add_finding(proof, [data])
        self._store.save()

    async def close_fixed(self) -> None:
        """A finding that passes in the very build that failed is flaky, not fixed.

        Format 1 recorded findings without confirming them, so those get that test now.
        """
        for key, finding in self._record.open_findings().items():
            folder = self._folder(key)
            if not finding.confirmed:
                finding.confirmed = log.proves_a_fault(log.read(folder / "report.txt"))
            is_same = finding.confirmed and finding.build == self._fuzzer.build
            inputs = [path.read_bytes() for path in [folder / "input", *files_in(folder / "seen")]]
            if self._fuzzer.takes_cases:
                # A program may rest on files that no build names, and it gets many tries.
                if not is_same or await self._fuzzer.try_input(inputs[0]) is None:
                    await self._find_again(finding, inputs)
                continue
            if is_same:
                continue
            for data in inputs:
                if await self._fuzzer.try_input(data) is not None:
                    finding.build, finding.confirmed = self._fuzzer.build, True
                    break
            else:
                finding.fixed = True
                add_input(self._store.corpus(self._fuzzer.name), inputs[0])
        self._store.save()

    async def _find_again(self, finding: Finding, inputs: list[bytes]) -> None:
        """An edited solution may fail in another way, or shrink to another case."""
        reports = {data: await self._fuzzer.try_input(data) for data in dict.fromkeys(inputs)}
        finding.fixed = True
        for data, report in reports.items():
            if report is None:
                add_input(self._store.corpus(self._fuzzer.name), data)
            elif proof := await self._confirm(report, [data], started=0.0):
                self._add_finding(proof, [data])
