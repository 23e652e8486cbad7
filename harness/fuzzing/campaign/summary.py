"""The campaign's result, as JSON, Markdown, JUnit XML and plain text."""

import json
import textwrap
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from .files import files_in, inputs_in, write_whole
from .log import printable, read, told
from .store import Finding, Store

FORMAT_VERSION = 1
FILES = ("summary.json", "summary.md", "junit.xml")
Json = dict[str, Any]
# The words of a hunt for what libFuzzer reports.
_VERDICTS = {"broken-law": "wrong-answer", "crash": "runtime-error", "hang": "time-limit",
             "leak": "memory-limit", "out-of-memory": "memory-limit"}
_SHOWN_LINES = 10


def _finding(store: Store, target: str, key: str, finding: Finding) -> Json:
    folder = store.finding(target, key)
    return {
        "id": key,
        "kind": finding.kind,
        "title": finding.title,
        "problem": finding.problem,
        "case": finding.case,
        "input": str(folder.relative_to(store.folder) / "input"),
        "report": str(folder.relative_to(store.folder) / "report.txt"),
        "saved": finding.saved,
        "explanation": "\n".join(told(read(folder / "report.txt"), "report")),
        "minimised": finding.minimised,
        "inputs_seen": len(files_in(folder / "seen")),
    }


def _targets(store: Store) -> list[Json]:
    return [
        {
            "name": name,
            "executions": record.executions,
            "corpus_inputs": len(inputs_in(store.corpus(name))),
            "findings": [
                _finding(store, name, *each) for each in record.reported_findings().items()
            ],
            "fixed": [key for key, finding in record.findings.items() if finding.fixed],
            "dismissed": [key for key, finding in record.findings.items() if finding.dismissed],
            "unconfirmed": [str(run.relative_to(store.folder)) for run in store.unconfirmed(name)],
            "unreached_lines": store.unreached.get(name, []),
        }
        for name, record in sorted(store.records.items())
    ]


def _headline(finding: Json) -> str:
    own = [line for line in finding["explanation"].split("\n") if line.startswith(finding["kind"])]
    return printable(own[0] if own else f"{finding['kind']}: {finding['title']}")


def _details(finding: Json, folder: Path = Path()) -> str:
    case = f"case for {finding['problem']}:\n{finding['case']}" if finding["problem"] else ""
    if explanation := finding["explanation"]:
        case = f"{explanation}\n\n".replace(f"{_headline(finding)}\n", "", 1)
    files = f"input:  {folder / finding['input']}\nreport: {folder / finding['report']}\n"
    saved = f"saved:  {finding['saved']}\n" if finding["saved"] and not explanation else ""
    return printable(f"{case}{saved}{files}id:     {finding['id']}\n")


def _asides(targets: list[Json], folder: Path = Path()) -> list[str]:
    """What does not count against a target, but should not go unseen."""
    return [
        printable(f"{target['name']}: {text}")
        for target in targets
        for text in [
            *(f"dismissed {key}" for key in target["dismissed"]),
            *(f"a failure did not come again: {folder / run}" for run in target["unconfirmed"]),
        ]
    ]


def _markdown(targets: list[Json], preface: str) -> str:
    lines = ["# Fuzzing campaign", "", *([preface] if preface else [])]
    lines.append("| Target | Runs | Corpus | Findings | Fixed |")
    lines.append("| --- | ---: | ---: | ---: | ---: |")
    lines += [
        f"| {target['name']} | {target['executions']:,} | {target['corpus_inputs']:,} "
        f"| {len(target['findings'])} | {len(target['fixed'])} |"
        for target in targets
    ]
    for target in targets:
        for finding in target["findings"]:
            block = textwrap.indent(f"{_headline(finding)}\n{_details(finding)}", "    ")
            lines += ["", f"## {target['name']}: {finding['id']}", "", block.rstrip()]
        if unreached := "\n".join(target["unreached_lines"]):
            lines += ["", "## Lines that no passing case reached", ""]
            lines.append(textwrap.indent(unreached, "    "))
    if asides := _asides(targets):
        lines += ["", "## Not counted", "", textwrap.indent("\n".join(asides), "    ")]
    return "\n".join(lines) + "\n"


def _junit(targets: list[Json]) -> str:
    failures = sum(1 for target in targets if target["findings"])
    root = ElementTree.Element("testsuites")
    counts = {"tests": str(len(targets)), "failures": str(failures)}
    suite = ElementTree.SubElement(root, "testsuite", counts, name="fuzz")
    for target in targets:
        test = ElementTree.SubElement(suite, "testcase", classname="fuzz", name=target["name"])
        for finding in target["findings"]:
            facts = {"type": finding["kind"], "message": _headline(finding)}
            ElementTree.SubElement(test, "failure", facts).text = _details(finding)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def write(store: Store) -> None:
    targets = _targets(store)
    stored = json.dumps({"format_version": FORMAT_VERSION, "targets": targets}, indent=2) + "\n"
    for name, content in zip(FILES, (stored, _markdown(targets, store.preface), _junit(targets))):
        write_whole(store.folder / name, content.encode())


def text(store: Store) -> str:
    targets = _targets(store)
    width = max(len(target["name"]) for target in targets)
    lines = [
        f"{target['name']}: {_headline(finding)}\n{_details(finding, store.folder)}"
        for target in targets
        for finding in target["findings"]
    ]
    lines += _asides(targets, store.folder)
    unreached = [line for target in targets for line in target["unreached_lines"]]
    if unreached and not any(target["findings"] for target in targets):
        lines += ["No case reached these lines:", *unreached[:_SHOWN_LINES]]
        if more := len(unreached[_SHOWN_LINES:]):
            lines.append(f"and {more} more, which {store.folder / 'summary.md'} lists")
    lines += [
        f"{target['name']:{width}}  {target['executions']:>13,} runs  "
        f"findings: {len(target['findings'])}"
        for target in targets
    ]
    return store.preface + "\n".join(lines)


def _as_from_a_hunt(store: Store, finding: Json) -> Json:
    hunted = told(read(store.folder / finding["report"]), "json")
    return {
        **json.loads("".join(hunted) or "{}"),
        "verdict": finding["kind"] if hunted else _VERDICTS.get(finding["kind"], finding["kind"]),
        **({} if hunted else {"input": finding["case"]}),
        "file": finding["saved"],
        "id": finding["id"],
    }


def as_json(store: Store, more: Json) -> str:
    targets = _targets(store)
    findings = [finding for target in targets for finding in target["findings"]]
    result = {
        "runs": sum(target["executions"] for target in targets),
        "findings": [_as_from_a_hunt(store, finding) for finding in findings],
        "unreached_lines": [line for target in targets for line in target["unreached_lines"]],
        **more,
    }
    return json.dumps(result, indent=2)
