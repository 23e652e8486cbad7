"""Shares the campaign's time among the targets."""

import asyncio
import collections
import math
import time
from pathlib import Path
from typing import Awaitable, Callable, Optional, Sequence

from . import log, summary
from .files import add_inputs, inputs_in, remove_empty_files
from .fuzzer import LOG_NAME, Fuzzer
from .progress import Progress
from .store import Record, Store
from .triage import Triage

# A target that fails this often is stuck on a shallow bug, and the others can use its time.
_FAILURES_BEFORE_REST = 5
# Every turn starts by loading the corpus, so a long campaign takes long turns.
_ROUNDS_OF_TURNS = 5
_LONGEST_TURN_BOUNDS = (60.0, 1800.0)
_SHORTEST_TURN = 0.25
_MINIMISING_BOUNDS = (3.0, 30.0)


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


class Campaign:
    def __init__(
        self,
        store: Store,
        fuzzers: Sequence[Fuzzer],
        seconds: float,
        jobs: int,
        minimising_seconds: Optional[float],
        failures: Path,
    ) -> None:
        self._minimising_seconds = minimising_seconds
        self._store = store
        self._fuzzers = fuzzers
        self._jobs = jobs
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._progress = Progress(seconds)
        self._failures: collections.Counter[str] = collections.Counter()
        self._accidents: collections.Counter[str] = collections.Counter()  # In a row.
        self._coverage: collections.Counter[str] = collections.Counter()
        self._minimising: set[tuple[str, str]] = set()
        self._round = list(fuzzers) if seconds > 0 else []
        for fuzzer in fuzzers:
            store.records.setdefault(fuzzer.name, Record())
        store.save()
        self._triage = {fuzzer.name: Triage(store, fuzzer, failures) for fuzzer in fuzzers}

    async def run(self, seeds: Optional[Path]) -> None:
        """Replays every corpus in full, however long that takes, and fuzzes for the rest."""
        summary.write(self._store)
        waiting = list(self._fuzzers)

        async def prepare() -> None:
            while waiting:
                await self._prepare(waiting.pop(0), seeds)

        ticker = asyncio.ensure_future(self._progress.tick(self._totals))
        try:
            await self._on_every_job(prepare)
            await self._on_every_job(self._take_turns)
            for fuzzer in self._fuzzers:
                corpus = self._store.corpus(fuzzer.name)
                self._store.unreached[fuzzer.name] = await fuzzer.unreached_lines(corpus)
        finally:
            ticker.cancel()
            self._progress.clear()
            self._settle_leftovers()

    async def _on_every_job(self, work: Callable[[], Awaitable[None]]) -> None:
        workers = [asyncio.ensure_future(work()) for _ in range(self._jobs)]
        try:
            await asyncio.wait(workers, return_when=asyncio.FIRST_EXCEPTION)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
        for worker in workers:
            if not worker.cancelled():
                worker.result()

    def _settle_leftovers(self) -> None:
        """Records the runs that an interrupt or an error cut short."""
        for fuzzer in self._fuzzers:
            for run in self._store.unsettled_runs(fuzzer.name):
                self._triage[fuzzer.name].settle_at_once(run)
        summary.write(self._store)

    async def _prepare(self, fuzzer: Fuzzer, seeds: Optional[Path]) -> None:
        triage = self._triage[fuzzer.name]
        for run in self._store.unsettled_runs(fuzzer.name):
            await triage.settle(run, failed=False)
        await triage.close_fixed()
        corpus = self._store.corpus(fuzzer.name)
        corpus.mkdir(parents=True, exist_ok=True)
        remove_empty_files(corpus)
        if seeds is not None:
            add_inputs(corpus, seeds if fuzzer.takes_cases else seeds / fuzzer.name)
        while self._is_active(fuzzer) and (inputs_in(corpus) or not fuzzer.takes_cases):
            run = self._store.new_run(fuzzer.name)
            replay = fuzzer.replay(corpus, run, self._store.records[fuzzer.name].wants_weak())
            if await self._conclude(fuzzer, run, replay, "replayed"):
                break

    async def _take_turns(self) -> None:
        even_share = self._seconds / (_ROUNDS_OF_TURNS * len(self._fuzzers))
        longest = _clamp(even_share, *_LONGEST_TURN_BOUNDS)
        while self._has_turns_left():
            share = self._seconds_left() / math.ceil(len(self._round) / self._jobs)
            fuzzer = self._round.pop(0)
            run = self._store.new_run(fuzzer.name)
            corpus = self._store.corpus(fuzzer.name)
            wants_weak = self._store.records[fuzzer.name].wants_weak()
            turn = fuzzer.fuzz(corpus, run, _clamp(share, _SHORTEST_TURN, longest), wants_weak)
            await self._conclude(fuzzer, run, turn, "fuzzed")

    def _has_turns_left(self) -> bool:
        """A round that has begun is finished, so that every target is fuzzed."""
        self._round = list(filter(self._is_active, self._round))
        if not self._round and self._seconds_left() >= _SHORTEST_TURN * len(self._fuzzers):
            self._round = list(filter(self._is_active, self._fuzzers))
        return bool(self._round)

    async def _conclude(self, fuzzer: Fuzzer, run: Path, status: Awaitable[int], verb: str) -> bool:
        """Waits for a run, records it, and tells whether it passed."""
        triage = self._triage[fuzzer.name]
        record = self._store.records[fuzzer.name]
        started = time.monotonic()
        failed = await status != 0
        for note in fuzzer.heard("note"):
            self._progress.note(note)
        key = await triage.settle(run, failed, started)
        summary.write(self._store)
        passed = key is None and not failed
        if passed:
            self._accidents[fuzzer.name] = 0
            inputs = len(inputs_in(self._store.corpus(fuzzer.name)))
            news = f"{verb}, {record.runs[run.name]:,} runs, corpus size {inputs:,}"
        elif key is None:
            self._accidents[fuzzer.name] += 1
            news = "a run failed, but that is not confirmed"
        else:
            self._accidents[fuzzer.name] = 0
            self._failures[fuzzer.name] += 0 if record.findings[key].is_weak else 1
            news = f"FAILED, {key}" + (" (dismissed)" if record.findings[key].dismissed else "")
        rests = "" if self._is_active(fuzzer) else "; it now rests"
        self._progress.say(f"{fuzzer.name}: {news}{rests}")

        for each, finding in record.open_findings().items():
            if triage.is_unfinished(finding) and (fuzzer.name, each) not in self._minimising:
                self._minimising.add((fuzzer.name, each))
                seconds = _clamp(self._seconds_left(), *_MINIMISING_BOUNDS)
                await triage.minimise(each, self._minimising_seconds or seconds)
                summary.write(self._store)
                if finding.saved:
                    self._progress.say(log.printable(f"{fuzzer.name}: saved {finding.saved}"))
        return passed

    def _is_active(self, fuzzer: Fuzzer) -> bool:
        setbacks = max(self._failures[fuzzer.name], self._accidents[fuzzer.name])
        return setbacks < _FAILURES_BEFORE_REST

    def obstructed(self) -> list[str]:
        """The targets that were given up, since run after run failed for no input's fault."""
        return [name for name, count in self._accidents.items() if count >= _FAILURES_BEFORE_REST]

    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _totals(self) -> str:
        runs = findings = 0
        for name, record in self._store.records.items():
            logs = [log.read(run / LOG_NAME) for run in self._store.unsettled_runs(name)]
            runs += record.executions + sum(map(log.executions, logs))
            self._coverage[name] = max([self._coverage[name], *map(log.coverage, logs)])
            findings += len(record.reported_findings())
        return f"{runs:,} runs, coverage: {sum(self._coverage.values()):,}, findings: {findings}"
