"""What became of each mutant, kept so that a run can be resumed."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .process import Ending, Failure

FORMAT = 1


@dataclass
class Result:
    source_digest: str
    compiles: bool = True
    changes_code: bool = True
    endings: dict[str, str] = field(default_factory=dict)  # An Ending's value for each suite.

    @property
    def is_testable(self) -> bool:
        return self.compiles and self.changes_code

    @property
    def killers(self) -> set[str]:
        return {suite for suite, ending in self.endings.items() if ending != Ending.PASSED.value}


class Results:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._by_id: dict[str, Result] = {}
        if not file.exists():
            return
        try:
            stored = json.loads(file.read_text())
            if stored["format"] != FORMAT:
                raise Failure(f"{file} has format {stored['format']}, not {FORMAT}; use --fresh")
            self._by_id = {key: Result(**value) for key, value in stored["mutants"].items()}
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise Failure(f"{file} is damaged; use --fresh") from error

    def of(self, mutant_id: str, source: str) -> Result:
        """An empty result if the mutant is new, or its file has changed."""
        digest = hashlib.sha256(source.encode()).hexdigest()[:16]
        if mutant_id not in self._by_id or self._by_id[mutant_id].source_digest != digest:
            self._by_id[mutant_id] = Result(digest)
        return self._by_id[mutant_id]

    def forget(self, suite: str) -> None:
        for result in self._by_id.values():
            result.endings.pop(suite, None)

    def save(self) -> None:
        mutants = {key: asdict(result) for key, result in self._by_id.items()}
        partial = self._file.with_suffix(".partial")
        partial.write_text(json.dumps({"format": FORMAT, "mutants": mutants}))
        partial.replace(self._file)
