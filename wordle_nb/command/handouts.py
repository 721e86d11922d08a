"""`wordle-nb handouts`: writes a folder to give to a class, or a course for nbgrader."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import nbformat

from ..rules.errors import WordleError
from . import homework
from .folder_update import CHECKSUMS, files_in, update_folder
from .handout_cells import is_answer_sheet, read_notebook, tags
from .handout_files import Assignment, Handouts, Originals
from .lessons import COPIED, copy_lessons, holds_lessons, numbered_notebooks, usual_folder
from .student_wheel import student_wheel

_WHEEL = "wordle_nb-*.whl"


class RunSummary(NamedTuple):
    """What the teacher is told after a run."""

    notebooks: list[str]  # that went out
    left_behind: list[str]  # a line for each cell or file
    strays: list[Path]  # files that students would get too, though this run did not write them
    backup: Path | None  # where the files are that had been edited in the folder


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


def write_handouts(root: Path, folder: Path) -> RunSummary:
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
    return RunSummary(
        [path.stem for path in notebooks], handouts.left_behind + unlinked, strays, backup
    )


def write_course(root: Path, folder: Path) -> RunSummary:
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
    return RunSummary(names, left_behind, strays, backup)


def _print_details(summary: RunSummary) -> None:
    if summary.left_behind:
        print("\nLeft behind:", *summary.left_behind, sep="\n  ")
        print("To hand out a cell that you added or changed, tag it `handout`.")
    if summary.strays:
        print(
            "\nAlso in the folder, from before, so students would get them:",
            *summary.strays,
            sep="\n  ",
        )
    if summary.backup:
        print(f"\nFiles that had been changed in the folder are kept in {summary.backup}.")


def _folder_nearby() -> Path | None:
    """The teacher's folder: the usual one, or else one of another name in the current folder."""
    if holds_lessons(folder := usual_folder()):
        return folder
    found = sorted(path.parent for path in Path.cwd().glob(f"*/{COPIED}"))
    if len(found) > 1:
        names = ", ".join(path.name for path in found)
        raise WordleError(f"Several folders here hold lessons: {names}. Choose one with --from.")
    return found[0].resolve() if found else None


def _folder_named(named: Path) -> Path:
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
        if root := _folder_named(lessons) if lessons else _folder_nearby():
            summary = write(root, folder)
        else:
            with tempfile.TemporaryDirectory() as scratch:
                copy_lessons(fresh := Path(scratch).resolve() / "lessons")
                summary = write(fresh, folder)
    except WordleError as error:
        raise WordleError(f"{error} Nothing was written.") from None
    except OSError as error:
        raise WordleError(
            f"Cannot write the handouts to {folder}: {error}. Its files are as they were."
        ) from None
    if root:
        print(f"Used your notebooks in {root / 'notebooks'}.")
    else:
        print(
            "Took the lessons as they were shipped. To add your own material, use --from LESSONS."
        )
    if nbgrader:
        print(f"The course is in {folder}, with the assignments {', '.join(summary.notebooks)}.")
        print("It holds the solutions. Give out only what `nbgrader generate_assignment` makes.")
    else:
        print(f"The handouts are in {folder}, with the notebooks {', '.join(summary.notebooks)}.")
        print("Give out the whole folder.")
    _print_details(summary)
