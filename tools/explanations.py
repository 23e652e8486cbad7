"""Reads a list of things that no test can reach, each with its reason."""

from pathlib import Path


def read_explanations(file: Path) -> dict[str, str]:
    """Gives each subject's reason.

    Entries are set apart by empty lines. An entry is one or more subjects, a line each, and then
    the indented reason. A line that starts with # is a comment.
    """
    lines = [line for line in file.read_text(encoding="utf-8").splitlines()
             if not line.startswith("#")]
    reasons = {}
    for entry in "\n".join(lines).split("\n\n"):
        subjects, _, reason = entry.strip("\n").partition("\n ")
        for subject in subjects.splitlines():
            if not reason.strip():
                raise ValueError(f"{file}: no indented reason follows '{subject}'")
            reasons[subject] = " ".join(reason.split())
    return reasons
