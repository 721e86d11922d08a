"""`wordle-nb handouts`: writes a folder to give to a class, or a course for nbgrader.

A teacher runs, edits and saves the lessons. So each one goes out as it was shipped, and the
teacher's copy, in `notebooks/` under the folder `root`, only adds the cells that are tagged for it.
"""

import copy
import os
import re
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

import nbformat

from ..rules.errors import WordleError
from . import homework
from .folder_update import CHECKSUMS, files_in, update_folder
from .handout_cells import (
    Cell,
    Notebook,
    Selection,
    is_answer_sheet,
    is_copy_of,
    read_notebook,
    tags,
)
from .lessons import (
    COPIED,
    RELATIVE_LINK,
    copy_lessons,
    holds_lessons,
    numbered_notebooks,
    shipped_files,
    usual_folder,
)
from .student_wheel import student_wheel

_WHEEL = "wordle_nb-*.whl"
_LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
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


class Originals:
    """The shipped `lessons` by their names, and the other shipped `files` by their paths."""

    def __init__(self, root: Path) -> None:
        self.lessons: dict[str, Notebook] = {}
        self.files: dict[Path, bytes] = {}
        for name, content in shipped_files().items():
            if name.suffix == ".ipynb":
                self.lessons[name.name] = _for_reading(nbformat.reads(content.decode(), 4))
            else:
                self.files[root / name] = content


def _for_reading(lesson: Notebook) -> Notebook:
    """The lesson with its results, but nothing of the run that made them, or of the exercises."""
    lesson.metadata = {"kernelspec": lesson.metadata.kernelspec}
    for cell in lesson.cells:
        if cell.cell_type == "code":
            cell.execution_count = None
            if tags(cell) & {"exercise", "check"}:
                cell.outputs = []
            for output in cell.outputs:
                output.get("data", {}).pop(_LIVE_WIDGET, None)  # its picture shows in its place
                if "execution_count" in output:
                    output.execution_count = None
    return lesson


class Handouts:
    """Gathers a class's `files`: those from `notebooks/` at the top, the rest under `manual/`."""

    def __init__(self, root: Path, originals: Originals, wheel: str) -> None:
        self._root, self._originals, self._wheel = root, originals, wheel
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
        elif source in self._originals.files:
            content = self._originals.files[source]
            if (
                self._is_in_notebooks(source)
                and source.is_file()
                and source.read_bytes() != content
            ):
                self.left_behind.append(f"{target}, your changes to it")
        else:
            content = source.read_bytes()
        if source.suffix == ".md":
            text = content.decode(errors="surrogateescape")  # in whatever encoding
            content = self._relinked(text, source).encode(errors="surrogateescape")
        self.files[target] = content

    def _is_in_notebooks(self, source: Path) -> bool:
        return source.is_relative_to(self._root / "notebooks")

    def _target(self, source: Path) -> Path:
        if self._is_in_notebooks(source):
            return source.relative_to(self._root / "notebooks")
        return "manual" / source.relative_to(self._root)

    def _for_students(self, source: Path) -> Notebook:
        saved = read_notebook(source)
        selection, metadata = Selection(source.name, saved), saved.metadata
        if name := self._lesson_in(source, saved):
            lesson = copy.deepcopy(self._originals.lessons[name])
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
        # Saved widgets hold the teacher's games.
        kept = {key: value for key, value in metadata.items() if key != "widgets"}
        return nbformat.v4.new_notebook(cells=cells, metadata=kept)

    def _lesson_in(self, source: Path, saved: Notebook) -> str | None:
        """The name of the shipped lesson that this notebook is, or is a copy of."""
        lessons = self._originals.lessons
        if source.name in lessons:
            return source.name
        copied = (name for name, lesson in lessons.items() if is_copy_of(lesson, saved))
        return next(copied, None)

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
            exists = linked in self._originals.files or linked.is_file()
            is_page = linked.suffix in (".md", ".ipynb")
            if is_page and not (exists and self._follows_links_to_pages(source)):
                return link["text"]
            if not exists:
                return link[0]
            self.add(linked)
            address = Path(
                os.path.relpath(self._target(linked), self._target(source).parent)
            ).as_posix()
            return f"[{link['text']}]({quote(address)}{link['anchor_and_title']})"

        return RELATIVE_LINK.sub(follow, text)

    def _follows_links_to_pages(self, source: Path) -> bool:
        """Not from the manual: its pages lead to all the others, the teacher's among them."""
        return self._is_in_notebooks(source)


class Assignment(Handouts):
    """One lesson for nbgrader, which would mark any other notebook that stood beside it."""

    def _finished(self, cells: list[Cell]) -> list[Cell]:
        for cell in cells:
            if cell.cell_type == "code":
                cell.outputs = []  # as nbgrader would
        homework.mark_up(cells)
        return cells

    def _follows_links_to_pages(self, source: Path) -> bool:
        return False


def handouts_around(folder: Path) -> Path | None:
    """The folder for students that this one is, or lies in. No solution may be written there."""
    for around in (folder, *folder.parents):
        if numbered_notebooks(around) and any(around.glob(_WHEEL)):
            return around
    return None


def _apart_from_originals(root: Path, folder: Path) -> Path:
    folder = folder.resolve()
    originals = [
        lessons / name
        for lessons in (root, *filter(holds_lessons, folder.parents))
        for name in ("notebooks", "docs", "data", "wordle_nb")
    ]
    has_lessons = (
        root.is_relative_to(folder) or holds_lessons(folder) or any(folder.rglob(COPIED.name))
    )
    if has_lessons or any(map(folder.is_relative_to, originals)):
        raise WordleError(
            f"{folder} holds the originals, with solutions. Choose a folder for the handouts alone."
        )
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
        raise WordleError(
            f"{folder} holds an nbgrader course, with solutions. Choose another folder."
        )
    wheel, content = student_wheel()
    handouts = Handouts(root, Originals(root), wheel)
    numbered = numbered_notebooks(root / "notebooks")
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
    if around := handouts_around(folder):
        raise WordleError(
            f"{around} is for students, and a course has solutions. Choose another folder."
        )
    wheel, content = student_wheel()
    files, names, left_behind = {Path(wheel): content}, [], []
    originals = Originals(root)
    for path in numbered_notebooks(root / "notebooks"):
        assignment = Assignment(root, originals, wheel)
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


def _teacher_s_folder(named: Path | None) -> Path | None:
    if named is None:
        return folder if holds_lessons(folder := usual_folder()) else None
    root = named.resolve()
    if root.name == "notebooks" and numbered_notebooks(root):
        return root.parent
    if not numbered_notebooks(root / "notebooks"):
        raise WordleError(
            f"There are no lessons in {root}. Name the folder that wordle-nb lab made."
        )
    return root


def hand_out(folder: Path | None, lessons: Path | None, *, nbgrader: bool) -> None:
    """Write `folder` from the teacher's folder of `lessons`, and say what went out."""
    folder = folder or Path("course" if nbgrader else "handouts")
    write = write_course if nbgrader else write_handouts
    try:
        if root := _teacher_s_folder(lessons):
            report = write(root, folder)
        else:
            with tempfile.TemporaryDirectory() as scratch:
                copy_lessons(fresh := Path(scratch).resolve() / "lessons")
                report = write(fresh, folder)
    except WordleError as error:
        raise WordleError(f"{error} Nothing was written.") from None
    except OSError as error:
        raise WordleError(
            f"Cannot write the handouts to {folder}: {error}. Its files are as they were."
        ) from None
    if root:
        print(f"Read your notebooks in {root / 'notebooks'}.")
    else:
        print(
            "Took the lessons as they were shipped. To add your own material, use --from LESSONS."
        )
    if nbgrader:
        print(f"The course is in {folder}, with the assignments {', '.join(report.notebooks)}.")
        print("It holds the solutions. Give out only what `nbgrader generate_assignment` makes.")
    else:
        print(f"The handouts are in {folder}, with the notebooks {', '.join(report.notebooks)}.")
        print("Give out the whole folder.")
    _print_details(report)
