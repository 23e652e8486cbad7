"""Files that are whole even after a kill."""

import hashlib
import os
from pathlib import Path


def digest(data: bytes) -> str:
    """The name that libFuzzer gives an input."""
    return hashlib.sha1(data).hexdigest()


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def files_in(folder: Path) -> list[Path]:
    """The visible files under a folder that need not exist, sorted."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


def inputs_in(folder: Path) -> list[Path]:
    """Leaves out the empty files that a full disk leaves behind."""
    return [path for path in files_in(folder) if path.stat().st_size > 0]


def add_input(folder: Path, data: bytes) -> None:
    """Stores an input under its digest, so that adding it again changes nothing."""
    path = folder / digest(data)
    if not path.exists() or path.stat().st_size != len(data):
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def add_inputs(folder: Path, source: Path) -> None:
    for path in inputs_in(source):
        add_input(folder, path.read_bytes())


def remove_empty_files(folder: Path) -> None:
    for path in set(files_in(folder)) - set(inputs_in(folder)):
        path.unlink()
