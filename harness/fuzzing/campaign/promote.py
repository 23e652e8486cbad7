"""Copies what a campaign has learnt into the seed corpus."""

from pathlib import Path

from .files import add_input
from .fuzzer import Fuzzer
from .store import CampaignError, Store


async def promote(store: Store, fuzzer: Fuzzer, seeds: Path) -> None:
    """Takes every finding, and only as many other inputs as it takes to reach new code."""
    destination = seeds / fuzzer.name
    destination.mkdir(parents=True, exist_ok=True)
    status = await fuzzer.add_new_coverage(destination, store.corpus(fuzzer.name))
    if status != 0:
        raise CampaignError(f"{fuzzer.name} could not merge its corpus: exit status {status}")
    for key, finding in store.records[fuzzer.name].findings.items():
        data = (store.finding(fuzzer.name, key) / "input").read_bytes()
        if data and not finding.dismissed:
            add_input(destination / "regressions", data)
