"""The campaign's result, as JSON, Markdown, JUnit XML and plain text."""

import json
import re
import textwrap
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from .files import files_in, write_whole
from .store import FORMAT_VERSION, Finding, Store

FILES = ("summary.json", "summary.md", "junit.xml")
Json = dict[str, Any]


def _printable(text: str) -> str:
    """Control characters are unsafe on a terminal, and not allowed in XML."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", lambda c: f"\\x{ord(c[0]):02x}", text)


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
        "minimised": finding.minimised,
        "inputs_seen": len(files_in(folder / "seen")),
    }


def _targets(store: Store) -> list[Json]:
    return [
        {
            "name": name,
            "executions": record.executions,
            "corpus_inputs": len(files_in(store.corpus(name))),
            "findings": [_finding(store, name, *each) for each in record.open_findings().items()],
            "fixed": [key for key, finding in record.findings.items() if finding.fixed],
        }
        for name, record in sorted(store.records.items())
    ]


def _headline(finding: Json) -> str:
    return _printable(f"{finding['kind']}: {finding['title']}")


def _details(finding: Json, folder: Path = Path()) -> str:
    case = f"case for {finding['problem']}:\n{finding['case']}" if finding["problem"] else ""
    files = f"input:  {folder / finding['input']}\nreport: {folder / finding['report']}\n"
    return _printable(case + files)


def _markdown(targets: list[Json]) -> str:
    lines = ["# Fuzzing campaign", "", "| Target | Executions | Corpus | Findings | Fixed |"]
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
    as_json = json.dumps({"format_version": FORMAT_VERSION, "targets": targets}, indent=2) + "\n"
    for name, content in zip(FILES, (as_json, _markdown(targets), _junit(targets))):
        write_whole(store.folder / name, content.encode())


def text(store: Store) -> str:
    targets = _targets(store)
    width = max(len(target["name"]) for target in targets)
    lines = [
        f"{target['name']}: {_headline(finding)}\n{_details(finding, store.folder)}"
        for target in targets
        for finding in target["findings"]
    ]
    lines += [
        f"{target['name']:{width}}  {target['executions']:>13,} runs  "
        f"findings: {len(target['findings'])}"
        for target in targets
    ]
    return "\n".join(lines)
