"""The lessons and the manual as they were shipped, and the user's folder with a copy of them.

That folder has `notebooks/` and `docs/`, like a clone, so the links between them hold in both.
"""

import os
import re
from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from ..files.text import DATA
from .folder_update import checksum, checksums_in, checksums_text, replace_together

# People work in a clone's `notebooks/`, so the originals are kept apart. Their names end in
# .ipynb.json, so that a click in JupyterLab does not open one as a notebook to work in.
ORIGINALS = DATA / "lessons"
MANUAL = DATA.parent / "docs"
DEFAULT_FOLDER = Path("wordle-lessons")
COPIED = Path(".wordle-nb-lessons.json")  # the checksum of each file when it was copied
RELATIVE_LINK = re.compile(
    r"\[(?P<text>[^\]]*)\]\((?![a-z]+:)(?P<file>[^)#\s]+)(?P<anchor_and_title>[^)]*)\)"
)
_NUMBERED = re.compile(r"\d+_\w+\.ipynb")  # not Untitled.ipynb, or 01_rules-Copy1.ipynb
_PAGES_AND_PICTURES = (".md", ".png", ".gif", ".jpg", ".svg", ".webp")


class Copy(NamedTuple):
    """What `copy_lessons` did."""

    added: list[Path]
    updated: list[Path]
    kept: list[Path]  # the user's own versions, of files that are new or have a newer original
    removed: list[Path]  # by the user


def numbered_notebooks(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.ipynb") if _NUMBERED.fullmatch(path.name))


def shipped_files() -> dict[Path, bytes]:
    """The lessons, their data files and the manual, by their places in the user's folder."""
    sources = {
        Path("notebooks", path.name.replace(".ipynb.json", ".ipynb")): path
        for path in sorted(ORIGINALS.glob("[!.]*.*"))
    }
    for path in sorted(MANUAL.rglob("*")):
        name = path.relative_to(MANUAL.parent)
        is_generated = any(part == "_build" or part.startswith(".") for part in name.parts)
        if path.suffix in _PAGES_AND_PICTURES and not is_generated:
            sources[name] = path
    return {
        name: _without_dead_links(name, path, sources)
        if name.suffix == ".md"
        else path.read_bytes()
        for name, path in sources.items()
    }


def _without_dead_links(name: Path, page: Path, shipped: Container[Path]) -> bytes:
    """A link to a file that only a clone has, such as the source code, becomes plain text."""

    def follow(link: re.Match[str]) -> str:
        linked = Path(os.path.normpath(name.parent / link["file"]))
        return link["text"] if link["file"].startswith("../") and linked not in shipped else link[0]

    return RELATIVE_LINK.sub(follow, page.read_text(encoding="utf-8")).encode()


def is_clone(folder: Path) -> bool:
    return (folder / "notebooks").is_dir() and (folder / "data" / ORIGINALS.name).is_dir()


def holds_lessons(folder: Path) -> bool:
    return (folder / COPIED).is_file() or is_clone(folder)


def usual_folder() -> Path:
    """The folder of lessons that the command was typed in, or else the default one."""
    here = Path.cwd()
    return next(filter(holds_lessons, [here, *here.parents]), here / DEFAULT_FOLDER).resolve()


def copy_lessons(folder: Path) -> Copy:
    """Add what is new to `folder`, and update the files that are still as they were copied.

    To remove a lesson is a change too, and is how a teacher keeps it from a class. So it does not
    come back, unless no lesson is left.
    """
    shipped, copied = shipped_files(), checksums_in(folder / COPIED)
    has_lessons = bool(numbered_notebooks(folder / "notebooks"))
    copy = Copy([], [], [], [])
    for name, content in shipped.items():
        path, last_time = folder / name, copied.get(name.as_posix())
        found = checksum(path.read_bytes()) if path.is_file() else None
        if not os.path.lexists(path):
            was_removed = last_time and has_lessons and name.suffix == ".ipynb"
            (copy.removed if was_removed else copy.added).append(name)
        elif checksum(content) not in (found, last_time):
            (copy.updated if found and found == last_time else copy.kept).append(name)
    current = {name.as_posix(): checksum(shipped[name]) for name in shipped.keys() - {*copy.kept}}
    files = {name: shipped[name] for name in copy.added + copy.updated}
    if files or copied | current != copied:
        replace_together(folder, {**files, COPIED: checksums_text(copied | current)})
    return copy
