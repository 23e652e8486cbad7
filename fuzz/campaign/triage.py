"""From a failed run to a finding: recorded, deduplicated, minimised and, one day, fixed."""

import asyncio
import contextlib
import shutil
from pathlib import Path
from typing import Optional

from . import log
from .files import add_input, digest, files_in, write_whole
from .fuzzer import LOG_NAME, Fuzzer
from .minimise import smaller_inputs
from .store import Finding, Store

_ARTIFACT_PREFIXES = ("crash-", "leak-", "timeout-", "oom-")


def _key(symptom: log.Symptom) -> str:
    return f"{symptom.kind}-{digest(symptom.title.encode())[:8]}"


class Triage:
    """The findings of one target."""

    def __init__(self, store: Store, fuzzer: Fuzzer) -> None:
        self._store = store
        self._fuzzer = fuzzer
        self._record = store.records[fuzzer.name]

    def _folder(self, key: str) -> Path:
        return self._store.finding(self._fuzzer.name, key)

    def settle(self, run: Path, failed: bool) -> Optional[str]:
        """Records a run that has ended, and gives the key of its finding.

        A failing input counts whatever the exit status was, and so does a bad status without one.
        """
        report = log.read(run / LOG_NAME)
        inputs = [p.read_bytes() for p in files_in(run) if p.name.startswith(_ARTIFACT_PREFIXES)]
        key = self._add_finding(report, inputs) if failed or inputs else None
        runs = self._record.runs
        runs[run.name] = max(log.executions(report), runs.get(run.name, 0))
        self._store.save()
        shutil.rmtree(run)
        return key

    def _add_finding(self, report: str, inputs: list[bytes]) -> str:
        symptom = log.symptom(report)
        key = _key(symptom)
        if key not in self._record.open_findings():
            self._record.findings[key] = Finding(symptom.kind, symptom.title, self._fuzzer.build)
            self._show_with(key, inputs[0] if inputs else b"", report)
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

    async def minimise(self, key: str, seconds: float) -> None:
        """Keeps what it has reached when the time is up; the next campaign goes on from there."""
        finding = self._record.findings[key]
        original = smallest = (self._folder(key) / "input").read_bytes()

        async def fails(data: bytes) -> bool:
            # Naming functions is slow, so the place of the failure is compared only at the end.
            report = await self._fuzzer.try_input(data, explain=False)
            return report is not None and finding.title.startswith(log.symptom(report).what)

        async def descend() -> None:
            nonlocal smallest
            async for smallest in smaller_inputs(original, fails):
                pass
            finding.minimised = True

        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(descend(), seconds)
        for data in dict.fromkeys([smallest, original]):
            report = await self._fuzzer.try_input(data, explain=True)
            if report is None:
                continue
            if _key(log.symptom(report)) == key:
                self._show_with(key, data, report)
                break
            self._add_finding(report, [data])
        self._store.save()

    async def close_fixed(self) -> None:
        """A finding that passes in the very build that failed is flaky, not fixed."""
        for key, finding in self._record.open_findings().items():
            if finding.build == self._fuzzer.build:
                continue
            folder = self._folder(key)
            inputs = [path.read_bytes() for path in [folder / "input", *files_in(folder / "seen")]]
            for data in inputs:
                if await self._fuzzer.try_input(data, explain=False) is not None:
                    finding.build = self._fuzzer.build
                    break
            else:
                finding.fixed = True
                add_input(self._store.corpus(self._fuzzer.name), inputs[0])
        self._store.save()
