"""The campaign's folder. docs/formats.md describes the format."""

import fcntl
import json
import re
import shutil
import uuid
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any, Optional

from .files import add_inputs, inputs_in, write_whole

FORMAT_VERSION = 2
STATE_FILE = "campaign.json"


class CampaignError(Exception):
    """Something that the user can put right. With a status, the message is complete."""

    def __init__(self, message: str, status: Optional[int] = None) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Finding:
    kind: str
    title: str
    build: str  # Of the program in which it last failed.
    problem: str = ""
    case: str = ""
    minimised: bool = False
    fixed: bool = False
    # Format 1 has none of these.
    confirmed: bool = False
    dismissed: bool = False
    saved: str = ""  # The path of its case, in the judge's format.

    @property
    def is_weak(self) -> bool:
        return self.title == "a weak finding"


@dataclass
class Record:
    """What is known of one target. Both maps have unique keys, so merging twice is harmless."""

    runs: dict[str, int] = field(default_factory=dict)
    findings: dict[str, Finding] = field(default_factory=dict)

    @property
    def executions(self) -> int:
        return sum(self.runs.values())

    def open_findings(self) -> dict[str, Finding]:
        return {
            key: finding
            for key, finding in self.findings.items()
            if not finding.fixed and not finding.dismissed
        }

    def reported_findings(self) -> dict[str, Finding]:
        """As in a hunt, a weak finding is reported only if there is no other."""
        found = self.open_findings()
        return {key: finding for key, finding in found.items() if not finding.is_weak} or found

    def wants_weak(self) -> bool:
        return not any(finding.is_weak and not finding.fixed for finding in self.findings.values())


def _file_name(name: str) -> str:
    if not re.fullmatch(r"[^./][^/]*", name):
        raise ValueError(f"{name!r} is no file name")
    return name


def _parse_record(stored: dict[str, Any]) -> Record:
    return Record(
        {_file_name(key): int(count) for key, count in stored["runs"].items()},
        {_file_name(key): Finding(**fields) for key, fields in stored["findings"].items()},
    )


def _load(path: Path) -> dict[str, Record]:
    try:
        state = json.loads(path.read_bytes())
        if state["format_version"] > FORMAT_VERSION:
            raise CampaignError(
                f"{path} has format version {state['format_version']}, "
                f"and this program reads up to {FORMAT_VERSION}"
            )
        return {_file_name(name): _parse_record(each) for name, each in state["targets"].items()}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise CampaignError(f"{path} is damaged: {error!r}") from error


def _seen(finding: Path) -> set[str]:
    return {path.name for path in inputs_in(finding / "seen")}


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.exists = (self.folder / STATE_FILE).exists()
        self.records = _load(self.folder / STATE_FILE) if self.exists else {}
        self.unreached: dict[str, list[str]] = {}  # By the target. It is found anew each time.
        self.preface = ""  # What each report has to begin with.

    def save(self) -> None:
        targets = {name: asdict(record) for name, record in self.records.items()}
        state = {"format_version": FORMAT_VERSION, "targets": targets}
        write_whole(self.folder / STATE_FILE, json.dumps(state, indent=1).encode())

    def corpus(self, target: str) -> Path:
        return self.folder / "corpus" / target

    def finding(self, target: str, key: str) -> Path:
        return self.folder / "findings" / target / key

    def _runs(self, target: str) -> Path:
        return self.folder / "runs" / target

    def new_run(self, target: str) -> Path:
        """A folder for one process's log and failing input, kept until both are recorded."""
        run = self._runs(target) / uuid.uuid4().hex[:16]
        run.mkdir(parents=True)
        return run

    def unsettled_runs(self, target: str) -> list[Path]:
        return sorted(self._runs(target).glob("*"))

    def set_aside(self, target: str, run: Path) -> None:
        """Keeps a run whose failure did not come again."""
        shutil.copytree(run, self.folder / "unconfirmed" / target / run.name, dirs_exist_ok=True)

    def unconfirmed(self, target: str) -> list[Path]:
        return sorted((self.folder / "unconfirmed" / target).glob("*"))

    def dismiss(self, names: list[str]) -> None:
        """A name is ID, or TARGET/ID where several targets have that id."""
        known = {
            f"{target}/{key}": finding
            for target, record in self.records.items()
            for key, finding in record.findings.items()
            if not finding.fixed
        }
        for name in names:
            matches = [each for each in known if name in (each, each.partition("/")[2])]
            if len(matches) != 1:
                choices = ", ".join(matches or known) or "none"
                raise CampaignError(f"{name!r} does not name one finding; there are: {choices}")
            known[matches[0]].dismissed = True
        self.save()

    def merge(self, other: "Store") -> None:
        for target, theirs in other.records.items():
            ours = self.records.setdefault(target, Record())
            add_inputs(self.corpus(target), other.corpus(target))
            for run in other.unsettled_runs(target):
                shutil.copytree(run, self._runs(target) / run.name, dirs_exist_ok=True)
            for run in other.unconfirmed(target):
                self.set_aside(target, run)
            for key, count in theirs.runs.items():
                ours.runs[key] = max(count, ours.runs.get(key, 0))
            for key, finding in theirs.findings.items():
                here, there = self.finding(target, key), other.finding(target, key)
                if key not in ours.findings or (ours.findings[key].fixed and not finding.fixed):
                    shutil.copytree(there, here, dirs_exist_ok=True)
                    ours.findings[key] = finding
                elif key in theirs.open_findings() and _seen(there) - _seen(here):
                    ours.findings[key].dismissed = False
                add_inputs(here / "seen", there / "seen")
        self.save()


def lock(folder: Path) -> IO[bytes]:
    """Keeps other campaigns out until the result is closed, or its process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    file = (folder / ".lock").open("wb")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise CampaignError(f"another campaign is running in {folder}") from None
    return file
