"""A lesson in nbgrader's source form, for `wordle-nb handouts --nbgrader`."""

import re
from pathlib import Path

from .handout_cells import Cell, tags

_CONFIG = b"""\
c = get_config()
c.CourseDirectory.course_id = "wordle"
c.ClearSolutions.code_stub = {"python": ""}  # each exercise has its own starting code
"""
_TIMEOUT = b"\nc.ExecutePreprocessor.timeout = 300  # wordle_nb compiles its first search\n"
_SETS_TIMEOUT = re.compile(rb"(?m)^[^#\n]*Execute\w*\.timeout")
_CODE = re.compile(r"(?s)```python\n(.*?)```")
_CHECK = re.compile(r"(?m)^(wn\.check\((?!.*strict=).*)\)$")
_HIDDEN = re.compile(r"(?ms)^[ \t]*### BEGIN (SOLUTION|HIDDEN TESTS)\b.*?### END \1[^\n]*\n?")


def configuration(path: Path) -> bytes:
    """The course's settings: those at `path` or else ours, with a timeout if they set none.

    After nbgrader's own 30 seconds, a right answer that waits for the compiler would get no point.
    """
    settings = path.read_bytes() if path.exists() else _CONFIG
    return settings if _SETS_TIMEOUT.search(settings) else settings + _TIMEOUT


def without_hidden_parts(source: str) -> str:
    """A cell's text without what nbgrader's markers keep from students."""
    return _HIDDEN.sub("", source)


def mark_up(cells: list[Cell]) -> None:
    """Make each blank exercise an answer with its solution below, and each check worth a point."""
    exercises = [cell for cell in cells if "exercise" in tags(cell)]
    for number, (cell, solution) in enumerate(zip(exercises, _solutions(cells), strict=True), 1):
        cell.source += f"\n### BEGIN SOLUTION\n{solution}### END SOLUTION"
        _label(cell, f"exercise-{number}", solution=True, grade=False, locked=False)
    for number, cell in enumerate((cell for cell in cells if "check" in tags(cell)), 1):
        cell.source = _CHECK.sub(r"\1, strict=True)", cell.source)
        _label(cell, f"check-{number}", solution=False, grade=True, locked=True, points=1)


def _solutions(cells: list[Cell]) -> list[str]:
    """For each exercise, the code of the folded solution that follows it, if there is one."""
    found = []
    for cell in cells:
        if "exercise" in tags(cell):
            found.append("")
        elif "solution" in tags(cell) and found and (code := _CODE.search(cell.source)):
            found[-1] = found[-1] or code[1]
    return found


def _label(cell: Cell, name: str, **role: int) -> None:
    cell.metadata.nbgrader = {"schema_version": 3, "grade_id": name, "task": False, **role}
