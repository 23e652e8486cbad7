"""Shares the campaign's time among the targets."""

import asyncio
import collections
import math
import time
from pathlib import Path
from typing import Awaitable, Callable, Optional, Sequence

from . import log, summary
from .files import add_inputs, files_in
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
    ) -> None:
        self._minimising_seconds = minimising_seconds
        self._store = store
        self._fuzzers = fuzzers
        self._jobs = jobs
        self._seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._progress = Progress(seconds)
        self._failures: collections.Counter[str] = collections.Counter()
        self._minimising: set[tuple[str, str]] = set()
        self._round = list(fuzzers) if seconds > 0 else []
        for fuzzer in fuzzers:
            store.records.setdefault(fuzzer.name, Record())
        store.save()

    async def run(self, seeds: Optional[Path]) -> None:
        """Replays every corpus in full, however long that takes, and fuzzes for the rest."""
        self._settle_leftovers()
        waiting = list(self._fuzzers)

        async def prepare() -> None:
            while waiting:
                await self._prepare(waiting.pop(0), seeds)

        ticker = asyncio.ensure_future(self._progress.tick(self._totals))
        try:
            await self._on_every_job(prepare)
            await self._on_every_job(self._take_turns)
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
        """Records the runs that an interrupt or a kill cut short."""
        for fuzzer in self._fuzzers:
            for run in self._store.unsettled_runs(fuzzer.name):
                Triage(self._store, fuzzer).settle(run, failed=False)
        summary.write(self._store)

    async def _prepare(self, fuzzer: Fuzzer, seeds: Optional[Path]) -> None:
        await Triage(self._store, fuzzer).close_fixed()
        corpus = self._store.corpus(fuzzer.name)
        corpus.mkdir(parents=True, exist_ok=True)
        if seeds is not None:
            add_inputs(corpus, seeds / fuzzer.name)
        while self._is_active(fuzzer):
            run = self._store.new_run(fuzzer.name)
            if await self._conclude(fuzzer, run, await fuzzer.replay(corpus, run), "replayed"):
                break

    async def _take_turns(self) -> None:
        even_share = self._seconds / (_ROUNDS_OF_TURNS * len(self._fuzzers))
        longest = _clamp(even_share, *_LONGEST_TURN_BOUNDS)
        while self._has_turns_left():
            share = self._seconds_left() / math.ceil(len(self._round) / self._jobs)
            fuzzer = self._round.pop(0)
            run = self._store.new_run(fuzzer.name)
            corpus = self._store.corpus(fuzzer.name)
            status = await fuzzer.fuzz(corpus, run, _clamp(share, _SHORTEST_TURN, longest))
            await self._conclude(fuzzer, run, status, "fuzzed")

    def _has_turns_left(self) -> bool:
        """A round that has begun is finished, so that every target is fuzzed."""
        self._round = list(filter(self._is_active, self._round))
        if not self._round and self._seconds_left() >= _SHORTEST_TURN * len(self._fuzzers):
            self._round = list(filter(self._is_active, self._fuzzers))
        return bool(self._round)

    async def _conclude(self, fuzzer: Fuzzer, run: Path, status: int, verb: str) -> bool:
        """Records a run, and tells whether it passed."""
        triage = Triage(self._store, fuzzer)
        record = self._store.records[fuzzer.name]
        key = triage.settle(run, failed=status != 0)
        summary.write(self._store)
        if key is None:
            inputs = len(files_in(self._store.corpus(fuzzer.name)))
            news = f"{verb}, {record.runs[run.name]:,} runs, {inputs:,} inputs in the corpus"
        else:
            self._failures[fuzzer.name] += 1
            news = f"FAILED, {key}" + ("" if self._is_active(fuzzer) else "; it now rests")
        self._progress.say(f"{fuzzer.name}: {news}")

        for each, finding in record.open_findings().items():
            if not finding.minimised and (fuzzer.name, each) not in self._minimising:
                self._minimising.add((fuzzer.name, each))
                seconds = _clamp(self._seconds_left(), *_MINIMISING_BOUNDS)
                await triage.minimise(each, self._minimising_seconds or seconds)
                summary.write(self._store)
        return key is None

    def _is_active(self, fuzzer: Fuzzer) -> bool:
        return self._failures[fuzzer.name] < _FAILURES_BEFORE_REST

    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _totals(self) -> str:
        runs = findings = 0
        for name, record in self._store.records.items():
            running = self._store.unsettled_runs(name)
            runs += record.executions
            runs += sum(log.executions(log.read(run / LOG_NAME)) for run in running)
            findings += len(record.open_findings())
        return f"{runs:,} runs in all, findings: {findings}"
