"""Gathers the files that a class gets, from the originals and from the teacher's folder.

A teacher runs, edits and saves the lessons. So each one goes out as it was shipped, and the
teacher's copy, in `notebooks/` under the folder `root`, only adds the cells that are tagged for it.
"""

import copy
import os
import re
from pathlib import Path
from urllib.parse import quote, unquote

import nbformat

from . import homework
from .handout_cells import Cell, Notebook, Selection, is_copy_of, read_notebook, tags
from .lessons import RELATIVE_LINK, shipped_files

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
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
                output.get("data", {}).pop(LIVE_WIDGET, None)  # its picture shows in its place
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
