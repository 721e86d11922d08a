"""Replaces the files in a folder all together or not at all, and loses nobody's work."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

CHECKSUMS = Path(".written.json")  # of the files that the last run wrote


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def update_folder(
    folder: Path, files: Mapping[Path, bytes], *, unwanted: Iterable[Path] = ()
) -> Path | None:
    """Write `files`, and take away the `unwanted` ones and what else the last run wrote.

    A file that is not as the last run wrote it may hold somebody's work. It is kept in a new
    folder beside this one, which is returned.
    """
    written = checksums_in(folder / CHECKSUMS)
    old = files_in(folder) & {*files, *map(Path, written), *unwanted}
    edited = [
        name
        for name in sorted(old)
        if (content := (folder / name).read_bytes()) != files.get(name)
        and checksum(content) != written.get(name.as_posix())
    ]
    backup = _back_up(folder, edited) if edited else None
    checksums = {name.as_posix(): checksum(content) for name, content in files.items()}
    replace_together(folder, {**files, CHECKSUMS: checksums_text(checksums)}, remove=old)
    return backup


def replace_together(
    folder: Path, files: Mapping[Path, bytes], *, remove: Collection[Path] = ()
) -> None:
    """Write `files` and `remove` others. If anything fails, the old files are put back."""
    folder.mkdir(parents=True, exist_ok=True)
    old = [name for name in {*files, *remove} if (folder / name).is_file()]
    # Inside the folder, so that a move is a rename, which cannot run out of space half way.
    # On Windows, `tempfile` would make the files private, and hang in a folder that is read-only.
    scratch = folder / f".{secrets.token_hex(8)}"
    incoming, outgoing = scratch / "new", scratch / "old"
    with ExitStack() as always, ExitStack() as undo:
        always.callback(shutil.rmtree, scratch, ignore_errors=True)
        for name, content in files.items():
            _with_parent(incoming / name).write_bytes(content)
        for name in old:
            (folder / name).replace(_with_parent(outgoing / name))
            undo.callback((outgoing / name).replace, folder / name)
        for name in files:
            (incoming / name).replace(_with_parent(folder / name))
            undo.callback((folder / name).unlink)
        undo.pop_all()
    for name in remove:
        with suppress(OSError):  # only a folder that is now empty goes
            os.removedirs((folder / name).parent)


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def checksums_text(checksums: dict[str, str]) -> bytes:
    return json.dumps(checksums, indent=1, sort_keys=True).encode()


def checksums_in(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}  # then every file that differs counts as edited


def _with_parent(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _back_up(folder: Path, names: list[Path]) -> Path:
    places = (folder.with_name(f"{folder.name}-replaced-{number}") for number in count(1))
    backup = next(place for place in places if not place.exists())
    for name in names:
        shutil.copy2(folder / name, _with_parent(backup / name))
    return backup
