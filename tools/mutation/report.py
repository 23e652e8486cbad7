"""The table of kills, and the survivors."""

from collections import Counter
from collections.abc import Container

from .campaign import Trial
from .process import Ending
from .suites import SUITES
from .builder import LAYERS

_COLUMNS = ("mutants", *SUITES, "killed", "explained", "unexplained")


def _row(title: str, cells: list[object]) -> str:
    return f"{title:<18}" + "".join(f"{cell:>13}" for cell in cells).rstrip()


def _fate(trial: Trial, explained: Container[str]) -> str:
    mutant, result = trial
    if result.killers:
        return "killed"
    return "explained" if mutant.id in explained else "unexplained"


def _counts(trials: list[Trial], explained: Container[str]) -> list[object]:
    counts = Counter(column for trial in trials
                     for column in ("mutants", *trial[1].killers, _fate(trial, explained)))
    return [counts[column] for column in _COLUMNS]


def _kill_rows(trials: list[Trial]) -> list[str]:
    results = [result for _, result in trials]
    rows = [_row("  by no other", ["", *(sum(result.killers == {suite} for result in results)
                                         for suite in SUITES)])]
    for title, ending in (("  by a crash", Ending.CRASHED), ("  by a time-out", Ending.TIMED_OUT)):
        counts = [sum(result.endings[suite] == ending.value for result in results)
                  for suite in SUITES]
        rows.append(_row(title, ["", *counts]))
    return rows


def table(trials: list[Trial], explained: Container[str]) -> str:
    tested = [(mutant, result) for mutant, result in trials if result.is_testable]
    rows = [_row("", list(_COLUMNS))]
    for layer in LAYERS:
        chosen = [trial for trial in tested if trial[0].path.startswith(layer + "/")]
        rows.append(_row(layer + "/", _counts(chosen, explained)))
    for kind in sorted({mutant.edit.kind for mutant, _ in tested}):
        chosen = [trial for trial in tested if trial[0].edit.kind == kind]
        rows.append(_row(kind + "s", _counts(chosen, explained)))
    rows += [_row("all", _counts(tested, explained)), *_kill_rows(tested)]
    broken = sum(not result.compiles for _, result in trials)
    rows.append(f"\nNot counted: {broken} that do not compile, and "
                f"{len(trials) - len(tested) - broken} that compile to the same machine code.")
    return "\n".join(rows)


def unexplained(trials: list[Trial], explained: Container[str]) -> list[str]:
    return [str(trial[0]) for trial in trials
            if trial[1].is_testable and _fate(trial, explained) == "unexplained"]
