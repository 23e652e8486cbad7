"""The table of kills, and the survivors."""

from collections import Counter
from collections.abc import Container

from .campaign import Trial
from .layers import LAYERS
from .process import Ending
from .suites import SUITES


def _row(title: str, cells: list[object]) -> str:
    return f"{title:<10}" + "".join(f"{cell:>13}" for cell in cells).rstrip()


def _fate(trial: Trial, explained: Container[str]) -> str:
    mutant, result = trial
    if result.killers:
        return "killed"
    return "explained" if mutant.id in explained else "unexplained"


def _counts(trials: list[Trial], explained: Container[str], kinds: list[str]) -> list[object]:
    fates = Counter(_fate(trial, explained) for trial in trials)
    results = [result for _, result in trials]
    time_outs = sum(bool(result.killers) and all(
        result.endings[kind] == Ending.TIMED_OUT.value for kind in result.killers)
        for result in results)
    kills = [sum(kind in result.killers for result in results)
             if all(kind in result.endings for result in results) else "-" for kind in kinds]
    return [len(trials), fates["killed"], time_outs, fates["explained"], fates["unexplained"],
            *kills]


def table(trials: list[Trial], explained: Container[str], shows_each_kind: bool) -> str:
    tested = [(mutant, result) for mutant, result in trials if result.is_testable]
    groups = {layer.name: [trial for trial in tested if layer.holds(trial[0].path)]
              for layer in LAYERS}
    for trial in sorted(tested, key=lambda each: each[0].edit.kind):
        groups.setdefault(trial[0].edit.kind + "s", []).append(trial)
    groups["all"] = tested

    kinds = list(SUITES) if shows_each_kind else []
    rows = [_row("", ["mutants", "killed", "by time-out", "explained", "unexplained", *kinds])]
    rows += [_row(title, _counts(group, explained, kinds))
             for title, group in groups.items() if group]
    broken = sum(not result.compiles for _, result in trials)
    rows.append(f"\nNot counted: {broken} that do not compile, and "
                f"{len(trials) - len(tested) - broken} that compile to the same machine code.")
    return "\n".join(rows)


def unexplained(trials: list[Trial], explained: Container[str]) -> list[str]:
    return [str(trial[0]) for trial in trials
            if trial[1].is_testable and _fate(trial, explained) == "unexplained"]
