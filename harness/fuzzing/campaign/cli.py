"""Arguments in, exit status out."""

import argparse
import asyncio
import json
import os
import signal
import sys
from pathlib import Path
from typing import Callable

from . import summary
from .files import add_input
from .fuzzer import Fuzzer
from .schedule import Campaign
from .store import STATE_FILE, CampaignError, Store, lock
from .tool import ToolFuzzer

_CLEAN, _FINDINGS, _USAGE, _INCONCLUSIVE, _INTERRUPTED = 0, 1, 2, 4, 130
_TEN_YEARS = 10 * 365 * 24 * 3600

_EPILOG = """\
exit status: 0 no finding, 1 a finding, 2 bad usage, a file error or a fuzzer that cannot run,
130 interrupted

examples:
  %(prog)s --seconds 3600 --jobs 4 --out night
  %(prog)s --seconds 0 --out all --merge night --merge other-machine
  %(prog)s --seconds 0 --out night --dismiss hang-0123abcd
"""


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is no whole number from {least} to {most}")
        return int(text)

    return parse


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _presets() -> argparse.Namespace:
    """The folders that a launcher such as scripts/fuzz has put before the user's own words."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for option in ("--out", "--programs", "--seeds"):
        parser.add_argument(option, nargs="?", type=Path)
    parser.add_argument("--tool")
    return parser.parse_known_args()[0]


def _parser() -> argparse.ArgumentParser:
    presets = vars(_presets())
    parser = argparse.ArgumentParser(
        prog="error" if presets["tool"] else os.environ.get("CROSSCHECK_FUZZ_COMMAND"),
        description="Replays the corpus, then fuzzes. Run it again with the same --out to resume.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument

    def add_folder(name: str, text: str, required: bool) -> None:
        preset = presets[name]
        add(f"--{name}", type=Path, metavar="DIR", required=required and not preset, default=preset,
            help=text + (" (default: %(default)s)" if preset else ""))

    add("targets", nargs="*", metavar="TARGET", help="default: all")
    add("--seconds", type=_whole(0, _TEN_YEARS), default=60, metavar="S",
        help="the whole campaign's time; 0 only replays (default: %(default)s)")
    add("--jobs", type=_whole(1, 4096), default=_cores(), metavar="N",
        help="fuzzers at a time (default: %(default)s)")
    add_folder("out", "the campaign's folder", required=True)
    add("--failures", type=Path, default="crosscheck-failures", metavar="DIR",
        help="where a finding's case is saved as a .in file (default: %(default)s)")
    add("--dismiss", action="append", default=[], metavar="ID",
        help="stop counting this finding, until a new input fails so; may be repeated")
    add("--merge", type=Path, action="append", default=[], metavar="DIR",
        help="first take in another campaign; may be repeated")
    add("--promote", action="store_true",
        help="at the end, copy findings and inputs that reach new code into the seeds")
    add("--timeout", type=_whole(1, _TEN_YEARS), default=10, metavar="S",
        help="an input that takes longer is a hang (default: %(default)s)")
    add("--memory", type=_whole(1, 2**24), default=2048, metavar="MB",
        help="the limit for each fuzzer (default: %(default)s)")
    add("--minimise", type=_whole(1, _TEN_YEARS), metavar="S",
        help="the time for minimising a finding (default: 3 to 30, as the campaign's time allows)")
    add_folder("programs", "the libFuzzer programs, each with an optional TARGET.dict",
               required=not presets["tool"])
    add("--json", action="store_true", help="print the result as JSON")
    add("--tool", type=json.loads, help=argparse.SUPPRESS)
    add_folder("seeds", "holds a folder of inputs for each target", required=False)
    return parser


def _fuzzers(options: argparse.Namespace) -> list[Fuzzer]:
    if options.tool:
        return [ToolFuzzer.of(options.tool, options.timeout, options.memory)]
    programs = {
        path.name: path
        for path in sorted(options.programs.resolve().glob("[!.]*"))
        if path.is_file() and os.access(path, os.X_OK) and path.suffix != ".dict"
    }
    if not programs:
        raise CampaignError(f"there are no fuzz targets in {options.programs}")
    for name in options.targets:
        if name not in programs:
            raise CampaignError(f"no target is called {name!r}; choose from {', '.join(programs)}")
    names = dict.fromkeys(options.targets or programs)
    return [Fuzzer(programs[name], options.timeout, options.memory) for name in names]


def _campaign_to_merge(folder: Path, out: Path) -> Store:
    other = Store(folder)
    if not other.exists:
        raise CampaignError(f"{folder} is no campaign: it has no {STATE_FILE}")
    if other.folder == out.resolve():
        raise CampaignError(f"{folder} cannot be merged into itself")
    return other


def _own_store(folder: Path) -> Store:
    store = Store(folder)
    for name in () if store.exists else summary.FILES:
        if (folder / name).exists():
            raise CampaignError(f"{folder} is no campaign, and its {name} would be overwritten")
    return store


async def _promote(store: Store, fuzzer: Fuzzer, seeds: Path) -> None:
    """Copies into the seeds every finding, and as few other inputs as reach the new code."""
    destination = seeds / fuzzer.name
    destination.mkdir(parents=True, exist_ok=True)
    status = await fuzzer.add_new_coverage(destination, store.corpus(fuzzer.name))
    if status != 0:
        raise CampaignError(f"{fuzzer.name} could not merge its corpus: exit status {status}")
    for key, finding in store.records[fuzzer.name].findings.items():
        data = (store.finding(fuzzer.name, key) / "input").read_bytes()
        if data and not finding.dismissed:
            add_input(destination / "regressions", data)


async def _finishes(
    campaign: Campaign, store: Store, fuzzers: list[Fuzzer], options: argparse.Namespace
) -> bool:
    async def work() -> None:
        await campaign.run(options.seeds)
        for fuzzer in fuzzers if options.promote else ():
            await _promote(store, fuzzer, options.seeds.resolve())

    task = asyncio.ensure_future(work())
    signals = []

    def stop(number: int) -> None:
        """Ctrl-C comes from the terminal, and once more from the tool that started this."""
        signals.append(number)
        if len(signals) == 1:
            task.cancel()

    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # nohup ignores SIGHUP so that a long campaign outlives its terminal.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop, number)
    try:
        await task
    except asyncio.CancelledError:
        return False
    return True


def _run(options: argparse.Namespace) -> int:
    if options.promote and options.seeds is None:
        raise CampaignError("--promote needs --seeds")
    fuzzers = _fuzzers(options)
    others = [_campaign_to_merge(folder, options.out) for folder in options.merge]
    for note in options.tool["notes"] if options.tool else ():
        print(f"note: {note}", file=sys.stderr)
    with lock(options.out):
        store = _own_store(options.out)
        store.preface = options.tool["preface"] if options.tool else ""
        for other in others:
            store.merge(other)
        store.dismiss(options.dismiss)
        failures = options.failures.resolve()
        campaign = Campaign(
            store, fuzzers, options.seconds, options.jobs, options.minimise, failures
        )
        finished = asyncio.run(_finishes(campaign, store, fuzzers, options))
        has_finding = any(record.open_findings() for record in store.records.values())
        more = fuzzers[0].conclude(has_finding) if isinstance(fuzzers[0], ToolFuzzer) else {}
        print(summary.as_json(store, more) if options.json else summary.text(store), flush=True)
    if not finished:
        print(f"interrupted; run again with --out {options.out} to resume", file=sys.stderr)
    if has_finding:
        return _FINDINGS
    if obstructed := ", ".join(campaign.obstructed()):
        raise CampaignError(
            f"gave up on {obstructed}: run after run failed, but no input fails alone. "
            f"Is --memory or --timeout too low? The logs are in {store.folder / 'unconfirmed'}"
        )
    if finished and options.tool and options.seconds and not fuzzers[0].heard("compared"):
        print("inconclusive: no witness could afford any of the cases", file=sys.stderr)
        return _INCONCLUSIVE
    return _CLEAN if finished else _INTERRUPTED


def main() -> int:
    parser = _parser()
    try:
        return _run(parser.parse_intermixed_args())
    except (CampaignError, OSError) as error:
        if isinstance(error, CampaignError) and error.status is not None:
            print(error, end="", file=sys.stderr)
            return error.status
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return _USAGE
