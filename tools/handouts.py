"""Writes a folder to give to a class: `make handouts`, or `make handouts ARGS=some/folder`.

It holds the lessons as they were shipped, with the cells that you tagged `handout`, your own
numbered notebooks, the files that they link to, and the package's wheel. Exercises are blank, and
there are no solutions. With --nbgrader it is a course folder for the teacher instead, with an
assignment for each lesson that has exercises.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

import nbformat

from . import homework, shipped
from .folder_update import CHECKSUMS, files_in, update_folder
from .handout_cells import (
    Cell,
    HandoutError,
    Notebook,
    Selection,
    is_answer_sheet,
    is_copy_of,
    read_notebook,
    tags,
)
from .shipped import ROOT, numbered_notebooks

_WHEEL = "wordle_nb-*.whl"
_PRIVATE_METADATA = ("widgets", "results_sha256")  # saved widgets hold the teacher's games
_RELATIVE_LINK = re.compile(
    r"\[(?P<text>[^\]]*)\]\((?![a-z]+:)(?P<file>[^)#\s]+)(?P<anchor_and_title>[^)]*)\)"
)
_INSTALL = """\
# Run this first. It installs wordle_nb from the file beside this notebook, if it is missing.
import importlib.util

if importlib.util.find_spec("wordle_nb") is None:
    print("Installing. This takes a minute or two, and needs the internet.")
    %pip install --quiet ./{wheel}
    importlib.invalidate_caches()
    if importlib.util.find_spec("wordle_nb"):
        print("Installed. Now save, and reload this page in the browser, or widgets will not show.")
    else:
        print("If no error is shown above, restart the kernel, save, and reload this page.")"""


class Report(NamedTuple):
    """What the teacher is told after a run."""

    notebooks: list[str]  # that went out
    left_behind: list[str]  # a line for each cell or file
    strays: list[Path]  # files that students would get too, though this run did not write them
    backup: Path | None  # where the files are that had been edited in the folder


class Handouts:
    """Gathers a class's `files`: those from `notebooks/` at the top, the rest under `manual/`."""

    def __init__(self, root: Path, wheel: str) -> None:
        self._root, self._wheel = root, wheel
        self._lessons, self._data = shipped.shipped_lessons(root), shipped.shipped_data(root)
        self.files: dict[Path, bytes] = {}
        self.left_behind: list[str] = []

    def add(self, source: Path) -> None:
        """Add a file, with the files that it links to."""
        target = self._target(source)
        if target in self.files:
            return
        self.files[target] = b""  # notebooks link to each other in circles
        if source.suffix == ".ipynb":
            content = f"{nbformat.writes(self._for_students(source))}\n".encode()
        elif target.as_posix() in self._data:
            content = self._data[target.name]
            if source.is_file() and source.read_bytes() != content:
                self.left_behind.append(f"{target.name}, your changes to it")
        elif source.suffix == ".md":
            text = source.read_bytes().decode(errors="surrogateescape")  # in whatever encoding
            content = self._relinked(text, source).encode(errors="surrogateescape")
        else:
            content = source.read_bytes()
        self.files[target] = content

    def _target(self, source: Path) -> Path:
        if source.is_relative_to(self._root / "notebooks"):
            return source.relative_to(self._root / "notebooks")
        return "manual" / source.relative_to(self._root)

    def _for_students(self, source: Path) -> Notebook:
        saved = read_notebook(source)
        selection, metadata = Selection(source.name, saved), saved.metadata
        if name := self._lesson_in(source, saved):
            lesson = self._shipped(name, saved)
            # A copy under another name is how a teacher shortens a lesson.
            selection.take_lesson(lesson, restore_deleted=name == source.name)
            metadata = lesson.metadata
        else:
            selection.take_own_notebook()
        self.left_behind += selection.left_behind
        cells = [cell for cell in self._finished(selection.cells) if "solution" not in tags(cell)]
        for cell in cells:
            if cell.cell_type == "markdown":
                cell.source = self._relinked(cell.source, source)
        kept = {key: value for key, value in metadata.items() if key not in _PRIVATE_METADATA}
        return nbformat.v4.new_notebook(cells=cells, metadata=kept)

    def _lesson_in(self, source: Path, saved: Notebook) -> str | None:
        """The name of the shipped lesson that this notebook is, or is a copy of."""
        if source.name in self._lessons:
            return source.name
        copied = (name for name, lesson in self._lessons.items() if is_copy_of(lesson, saved))
        return next(copied, None)

    def _shipped(self, name: str, saved: Notebook) -> Notebook:
        return shipped.with_results(self._root, name, saved)

    def _finished(self, cells: list[Cell]) -> list[Cell]:
        for cell in cells:
            cell.source = homework.without_hidden_parts(cell.source)
        install = nbformat.v4.new_code_cell(_INSTALL.format(wheel=self._wheel), id="install")
        return [install, *(cell for cell in cells if cell.id != install.id)]

    def _relinked(self, text: str, source: Path) -> str:
        """Add the files that `text` links to. A link to a page that stays behind becomes text."""

        def follow(link: re.Match[str]) -> str:
            linked = Path(os.path.normpath(source.parent / unquote(link["file"])))
            if not linked.is_relative_to(self._root):
                return link[0]
            is_page = linked.suffix in (".md", ".ipynb")
            if is_page and not (linked.is_file() and self._follows_links_to_pages(source)):
                return link["text"]
            target = self._target(linked)
            if not linked.is_file() and target.as_posix() not in self._data:
                return link[0]
            self.add(linked)
            address = Path(os.path.relpath(target, self._target(source).parent)).as_posix()
            return f"[{link['text']}]({quote(address)}{link['anchor_and_title']})"

        return _RELATIVE_LINK.sub(follow, text)

    def _follows_links_to_pages(self, source: Path) -> bool:
        """Not from the manual: its pages lead to all the others, the teacher's among them."""
        return source.is_relative_to(self._root / "notebooks")


class Assignment(Handouts):
    """One lesson for nbgrader, which would mark any other notebook that stood beside it."""

    def _shipped(self, name: str, saved: Notebook) -> Notebook:
        return self._lessons[name]  # nbgrader would clear the results

    def _finished(self, cells: list[Cell]) -> list[Cell]:
        homework.mark_up(cells)
        return cells

    def _follows_links_to_pages(self, source: Path) -> bool:
        return False


def build_wheel(root: Path) -> tuple[str, bytes]:
    """The name and the content of the package's wheel."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps"]
        if subprocess.run([*command, "--wheel-dir", scratch, str(root)]).returncode:
            raise HandoutError(
                "pip could not build the wheel. It needs the internet, to fetch hatchling."
            )
        (wheel,) = Path(scratch).glob("*.whl")
        return wheel.name, wheel.read_bytes()


def _apart_from_originals(root: Path, folder: Path) -> Path:
    folder = folder.resolve()
    originals = [root / name for name in ("notebooks", "tools", "wordle_nb")]
    if any(map(folder.is_relative_to, originals)) or root.is_relative_to(folder):
        raise HandoutError(f"{folder} holds the originals. Choose a folder for the handouts alone.")
    return folder


def _remains_of_earlier_handouts(folder: Path) -> list[Path]:
    """Their wheel, their manual, and the checkpoints of a teacher who tried the exercises there."""
    if not any(folder.glob(_WHEEL)):
        return []
    return [
        name
        for name in files_in(folder)
        if name.match(_WHEEL) or name.parts[0] == "manual" or ".ipynb_checkpoints" in name.parts
    ]


def write_handouts(root: Path, folder: Path) -> Report:
    """Fill `folder` with what the class gets."""
    folder = _apart_from_originals(root, folder)
    if any(folder.glob("**/nbgrader_config.py")):
        raise HandoutError(
            f"{folder} holds an nbgrader course, with solutions. Choose another folder."
        )
    wheel, content = build_wheel(root)
    handouts, numbered = Handouts(root, wheel), numbered_notebooks(root / "notebooks")
    answer_sheets = [path for path in numbered if is_answer_sheet(read_notebook(path))]
    notebooks = [path for path in numbered if path not in answer_sheets]
    for path in notebooks:
        handouts.add(path)
    files = {**handouts.files, Path(wheel): content}
    unlinked = [
        f"{path.name}, since it has answers to exercises"
        if path in answer_sheets
        else f"{path.name}, since no numbered notebook links to it"
        for path in sorted((root / "notebooks").glob("[!.]*"))
        if path.is_file() and Path(path.name) not in files
    ]
    backup = update_folder(folder, files, unwanted=_remains_of_earlier_handouts(folder))
    strays = sorted(
        name for name in files_in(folder) - {*files, CHECKSUMS} if ".git" not in name.parts
    )
    return Report(
        [path.stem for path in notebooks], handouts.left_behind + unlinked, strays, backup
    )


def write_course(root: Path, folder: Path) -> Report:
    """Fill nbgrader's course `folder`, with an assignment for each notebook that has exercises."""
    folder = _apart_from_originals(root, folder)
    for around in (folder, *folder.parents):
        if numbered_notebooks(around) and any(around.glob(_WHEEL)):
            raise HandoutError(
                f"{around} is for students, and a course has solutions. Choose another folder."
            )
    wheel, content = build_wheel(root)
    files, names, left_behind = {Path(wheel): content}, [], []
    for path in numbered_notebooks(root / "notebooks"):
        assignment = Assignment(root, wheel)
        assignment.add(path)
        cells = nbformat.reads(assignment.files[Path(path.name)].decode(), as_version=4).cells
        if any("exercise" in tags(cell) for cell in cells):
            files |= {Path("source", path.stem, n): data for n, data in assignment.files.items()}
            names.append(path.stem)
            left_behind += assignment.left_behind
    config = Path("nbgrader_config.py")
    files[config] = homework.configuration(folder / config)
    old_wheels = [Path(path.name) for path in folder.glob(_WHEEL)]
    backup = update_folder(folder, files, unwanted=old_wheels)
    sources = [Path("source", name) for name in names]
    in_sources = {source / name for source in sources for name in files_in(folder / source)}
    strays = sorted(
        name for name in in_sources - {*files} if ".ipynb_checkpoints" not in name.parts
    )
    return Report(names, left_behind, strays, backup)


def _print_details(report: Report) -> None:
    if report.left_behind:
        print("\nLeft behind:", *report.left_behind, sep="\n  ")
        print("To hand out a cell that you added or changed, tag it `handout`.")
    if report.strays:
        print(
            "\nAlso in the folder, from before, so students would get them:",
            *report.strays,
            sep="\n  ",
        )
    if report.backup:
        print(f"\nFiles that had been changed in the folder are kept in {report.backup}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.handouts", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="by default handouts, or course")
    parser.add_argument("--nbgrader", action="store_true", help="write nbgrader's source form")
    options = parser.parse_args()
    folder = options.folder or Path("course" if options.nbgrader else "handouts")
    try:
        report = (write_course if options.nbgrader else write_handouts)(ROOT, folder)
    except HandoutError as error:
        sys.exit(f"{error}\nNothing was written.")
    except OSError as error:
        sys.exit(f"Cannot write the handouts to {folder}: {error}.\nIts files are as they were.")
    if options.nbgrader:
        print(f"The course is in {folder}, with the assignments {', '.join(report.notebooks)}.")
        print("It holds the solutions. Give out only what `nbgrader generate_assignment` makes.")
    else:
        print(f"The handouts are in {folder}, with the notebooks {', '.join(report.notebooks)}.")
        print("Give out the whole folder.")
    _print_details(report)


if __name__ == "__main__":
    main()
