"""Which cells of a teacher's notebook go out to the class, and which stay behind."""

import ast
import copy
import re
from contextlib import suppress
from pathlib import Path
from textwrap import shorten
from typing import Any
from unicodedata import normalize

import nbformat
from IPython.core.inputtransformer2 import TransformerManager

from ..rules.errors import WordleError

Notebook = Any  # both are nbformat's NotebookNode
Cell = Any

_CHECK = ("wn.check", "wordle_nb.check", "check")
_NO_ANSWER = r"""(?:None|\.{3}|\[]|{}|"\?*"|'\?*')"""
_NAME_SET = re.compile(rf"(?m)^(?:def (\w+)|(\w+) *=(?! *{_NO_ANSWER} *(?:#|$)))")
# In an exercise's blank: a function, or a name set to None, ..., [], {}, "" or "???".
_NAME_LEFT_OPEN = re.compile(rf"(?m)^(?:def (\w+)|(\w+) *= *{_NO_ANSWER})")


def read_notebook(path: Path) -> Notebook:
    try:
        notebook = nbformat.read(path, as_version=4)
        return nbformat.v4.upgrade(notebook)  # an older notebook's cells have no ids
    except (ValueError, AssertionError, AttributeError, TypeError, nbformat.ValidationError):
        raise WordleError(
            f"{path.name} is not a notebook that Jupyter can read. Mend or move it."
        ) from None


def tags(cell: Cell) -> set[str]:
    """Tags are typed by hand, and a "Solution" that went unnoticed would go out to the class."""
    return {normalize("NFKC", tag).strip(" .").lower() for tag in cell.metadata.get("tags", ())}


def is_copy_of(lesson: Notebook, saved: Notebook) -> bool:
    """Whether `saved` is the lesson under another name. A pasted cell gets a new id in Jupyter."""
    shipped = {(cell.id, cell.source) for cell in lesson.cells}
    shared = sum((cell.id, cell.source) in shipped for cell in saved.cells)
    return 2 * shared > min(len(lesson.cells), len(saved.cells))


def is_answer_sheet(saved: Notebook) -> bool:
    """Whether a notebook sets no exercise but answers some. Any of its cells may be working."""
    if any("exercise" in tags(cell) for cell in saved.cells):
        return False
    untagged = (cell for cell in saved.cells if not tags(cell) & {"handout", "solution"})
    answer_names = _names_checked(saved)
    return any(_is_a_try(cell, answer_names) for cell in untagged)


class Selection:
    """The `cells` that go out of the notebook `saved`, and a line for each that is `left_behind`.

    Solutions are still among the cells, since nbgrader needs them.
    """

    def __init__(self, name: str, saved: Notebook) -> None:
        self._name, self._saved = name, saved
        self.cells: list[Cell] = []
        self.left_behind: list[str] = []

    def take_own_notebook(self) -> None:
        """Take every cell, unless it is the teacher's try at an exercise."""
        answer_names = _names_checked(self._saved)
        for cell in self._saved.cells:
            if "exercise" in tags(cell):
                answer_names |= _names(_NAME_LEFT_OPEN, self._blank(cell))
                self._take(cell)
            elif tags(cell) & {"handout", "solution"} or not _is_a_try(cell, answer_names):
                self._take(cell)
            else:
                self._leave(cell, "looks like an answer")

    def take_lesson(self, lesson: Notebook, *, restore_deleted: bool) -> None:
        """Take the shipped cells, and in their places those that the teacher tagged to go out."""
        shipped = {cell.id: cell for cell in lesson.cells}
        by_source = {cell.source: cell for cell in lesson.cells}  # some editors change the ids
        blanks = {cell.metadata.get("blank") for cell in lesson.cells}
        versions: dict[str, Cell] = {}  # the teacher's version of each shipped cell
        additions: dict[str | None, list[Cell]] = {}  # by the id of the shipped cell before them
        previous_id, in_own_exercise = None, False
        saved_ids = {cell.id for cell in self._saved.cells}
        for cell in self._saved.cells:
            original = shipped.get(cell.id)
            if (twin := by_source.get(cell.source)) and twin.id not in saved_ids:
                original = original or twin
            if original:
                versions[original.id] = cell
                previous_id, in_own_exercise = original.id, False
                if cell.source != original.source and not _replaces(original, cell):
                    self._leave(cell, "changed")
                continue
            # A pasted cell keeps its tags. So the tag "exercise" or "check" alone does not show
            # that the teacher wrote a new exercise, and did not copy ours to try an answer.
            if "exercise" in tags(cell):
                in_own_exercise = self._blank(cell) not in blanks
            belongs_to_exercise = in_own_exercise and (
                tags(cell) & {"exercise", "solution"}
                or ("check" in tags(cell) and not _is_a_try(cell, set()))
            )
            if belongs_to_exercise or "handout" in tags(cell):
                additions.setdefault(previous_id, []).append(cell)
            elif "solution" not in tags(cell):
                self._leave(cell, "added")

        self._take(*additions.get(None, []))
        for original in lesson.cells:
            if original.id in versions:
                self._take_version(original, versions[original.id])
            elif restore_deleted:
                self.cells.append(original)
                self._note(f"your deletion of “{_summary(original)}”")
            self._take(*additions.get(original.id, []))

    def _take_version(self, original: Cell, mine: Cell) -> None:
        if "solution" in tags(mine) - tags(original):
            return
        if _replaces(original, mine):
            self._take(mine)
        else:
            self.cells.append(original)

    def _take(self, *cells: Cell) -> None:
        """Take cells of the teacher's. Any result could show an answer or a game, so none goes."""
        for cell in map(copy.deepcopy, cells):
            if "exercise" in tags(cell):
                cell.source = self._blank(cell)
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
            self.cells.append(cell)

    def _blank(self, exercise: Cell) -> str:
        """The code that students start from, which is one text or a list of lines."""
        try:
            return "".join(exercise.metadata["blank"])
        except (KeyError, TypeError):
            raise WordleError(
                f'An exercise in {self._name} has no "blank" in its metadata, so it cannot be '
                "emptied. Put the code that students start from there, or remove its tag."
            ) from None

    def _leave(self, cell: Cell, reason: str) -> None:
        if cell.source.strip():
            self._note(f"cell {self._saved.cells.index(cell) + 1} ({reason}): {_summary(cell)}")

    def _note(self, line: str) -> None:
        self.left_behind.append(f"{self._name}, {line}")


def _replaces(original: Cell, mine: Cell) -> bool:
    """Whether the teacher's version of a shipped cell goes out. A check could hold an answer."""
    return "handout" in tags(mine) and "check" not in tags(original)


def _summary(cell: Cell) -> str:
    return shorten(cell.source, 50, placeholder=" ...")


def _names(pattern: re.Pattern[str], code: str) -> set[str]:
    return {function or variable for function, variable in pattern.findall(code)}


def _is_a_try(cell: Cell, answer_names: set[str]) -> bool:
    """Whether the cell sets one of `answer_names`, or has an answer typed into a check."""
    if cell.cell_type != "code":
        return False
    return bool(_names(_NAME_SET, cell.source) & answer_names) or _has_typed_answer(cell.source)


def _checked_parts(code: str) -> list[ast.AST]:
    """Every node of the answers that this code gives to `wn.check`."""
    tree = ast.parse(TransformerManager().transform_cell(code))  # it may hold magics
    answers: list[ast.expr] = []
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func) in _CHECK:
            answers += call.args[1:] + [key.value for key in call.keywords if key.arg == "answer"]
    return [part for answer in answers for part in ast.walk(answer)]


def _names_checked(notebook: Notebook) -> set[str]:
    names: set[str] = set()
    for cell in notebook.cells:
        with suppress(SyntaxError):
            parts = _checked_parts(cell.source) if cell.cell_type == "code" else []
            names |= {part.id for part in parts if isinstance(part, ast.Name)}
    return names


def _has_typed_answer(code: str) -> bool:
    """True of `wn.check("halvings", 3)`, but not of `wn.check("halvings", my_bits)`."""
    try:
        parts = _checked_parts(code)
    except SyntaxError:
        return "check(" in code
    return not all(isinstance(part, ast.Name | ast.List | ast.Load) for part in parts)
