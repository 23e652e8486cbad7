"""Reports on the profiles that scripts/coverage has gathered."""

import json
import subprocess
import sys
from pathlib import Path

from explanations import read_explanations

from . import report

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/coverage"
PROFILE = BUILD / "profiles/merged.profdata"
UNREACHED = "tools/coverage/unreached.txt"


def _is_instrumented(file: Path) -> bool:
    is_program = file.is_file() and file.stat().st_mode & 0o100 and "CMakeFiles" not in file.parts
    return bool(is_program) and b"__llvm_covmap" in file.read_bytes()


def _run(*command: object) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run(list(map(str, command)), capture_output=True, errors="replace",
                          check=False)
    if done.returncode != 0:
        raise ValueError(f"{command[0]} failed:\n{done.stderr}")
    return done


def main() -> int:
    try:
        explained = read_explanations(ROOT / UNREACHED)
        _run("llvm-profdata-19", "merge", "--sparse", "-o", PROFILE,
             *PROFILE.parent.glob("*.profraw"))
        inputs = [f"--instr-profile={PROFILE}",
                  *(f"--object={file}" for file in BUILD.rglob("*") if _is_instrumented(file))]
        exported = json.loads(_run("llvm-cov-19", "export", "--summary-only", *inputs).stdout)
        warnings = _run("llvm-cov-19", "report", "--dump", *inputs).stderr
        _run("llvm-cov-19", "show", "--format=html", "--show-branches=count",
             f"--output-dir={BUILD}/html", *inputs)
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2

    folders = report.by_folder(ROOT, report.by_file(exported))
    gaps = [gap for folder in folders for gap in folder.gaps()]
    for gap in gaps:
        print(gap + (" (explained)" if gap in explained else ""))
    for subject in explained.keys() - gaps:
        print(f"note: {UNREACHED} explains what is no longer so: {subject}")
    for function in report.left_out(warnings):
        print(f"note: {function} is not counted, since only another function of that name ran")
    print(f"\nLine by line: {BUILD}/html/index.html\n\n{'':<20}{'lines':>12}{'branches':>12}")
    for folder in folders:
        shares = ("{}/{}".format(*folder.share(kind)).rjust(12) for kind in ("lines", "branches"))
        print(f"{folder.name:<20}{''.join(shares)}", "" if folder.passes(explained) else " TOO LOW")
    return 0 if all(folder.passes(explained) for folder in folders) else 1


if __name__ == "__main__":
    sys.exit(main())
