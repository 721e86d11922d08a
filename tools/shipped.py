"""Records the lessons in `notebooks/` as the shipped ones: `make ship`.

A teacher runs, edits and saves the notebooks, so the handouts cannot be made from those. They are
made from this record, in `tools/shipped_lessons/`. It holds each lesson's cells and data files,
and in place of the results and pictures, which are large, only their checksum.
"""

import copy
import hashlib
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from .handout_cells import Cell, HandoutError, Notebook, read_notebook, tags

ROOT = Path(__file__).resolve().parents[1]
RECORD = Path("tools/shipped_lessons")
_LESSON = re.compile(r"\d+_\w+\.ipynb")  # not Untitled.ipynb, or 01_rules-Copy1.ipynb
_LINKED_FILE = re.compile(r"\]\(([\w.-]+)\)")  # a Markdown link to a file in the same folder
_LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"

Results = dict[str, list[dict[str, object]]]  # the outputs of each code cell, by its id


def numbered_notebooks(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.ipynb") if _LESSON.fullmatch(path.name))


def shipped_lessons(root: Path) -> dict[str, Notebook]:
    """The recorded lessons, without results, by their names in `notebooks/`."""
    return {path.stem: read_notebook(path) for path in sorted((root / RECORD).glob("*.ipynb.json"))}


def shipped_data(root: Path) -> dict[str, bytes]:
    """The files that the lessons read, by their names in `notebooks/`."""
    paths = (path for path in (root / RECORD).iterdir() if not path.name.endswith(".ipynb.json"))
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def with_results(root: Path, name: str, saved: Notebook) -> Notebook:
    """The shipped lesson `name` with its results, so that it can be read without a kernel.

    They are taken from the teacher's `saved` copy if their checksum shows them to be the shipped
    ones. Otherwise the shipped lesson is run.
    """
    lesson = shipped_lessons(root)[name]
    results = _results(lesson, saved)
    if _checksum(results) != lesson.metadata.results_sha256:
        print(f"Running {name} as it was shipped, since the results in your copy differ.")
        results = _results(lesson, _run(name, lesson, shipped_data(root)))
    for cell in lesson.cells:
        if cell.id in results:
            cell.outputs = nbformat.from_dict(results[cell.id])
    return lesson


def _results(lesson: Notebook, executed: Notebook) -> Results:
    """What `executed` shows under the lesson's code cells, other than exercises and checks."""
    outputs = {cell.id: cell.get("outputs", []) for cell in executed.cells}
    return {
        cell.id: [_cleaned(output) for output in outputs.get(cell.id, []) if _is_a_result(output)]
        for cell in lesson.cells
        if cell.cell_type == "code" and not tags(cell) & {"exercise", "check"}
    }


def _is_a_result(output: Cell) -> bool:
    """Not an error, a warning, or the empty place that a finished progress line leaves."""
    if "data" in output:
        return any(output.data.values())
    return bool(output.get("name") == "stdout")


def _cleaned(output: Cell) -> dict[str, object]:
    """The output without what belongs to one run. A widget's picture shows in place of it."""
    output = copy.deepcopy(output)
    output.get("data", {}).pop(_LIVE_WIDGET, None)
    if "execution_count" in output:
        output.execution_count = None
    return dict(output)


def _checksum(results: Results) -> str:
    return hashlib.sha256(json.dumps(results, sort_keys=True).encode()).hexdigest()


def _run(name: str, lesson: Notebook, data: dict[str, bytes]) -> Notebook:
    """Run the lesson in an empty folder, where it sees none of the teacher's games or settings."""
    with tempfile.TemporaryDirectory() as scratch:
        for file_name, content in data.items():
            Path(scratch, file_name).write_bytes(content)
        private = {"WORDLE_NB_HOME": f"{scratch}/home", "IPYTHONDIR": f"{scratch}/ipython"}
        client = NotebookClient(copy.deepcopy(lesson), coalesce_streams=True)
        try:
            return client.execute(cwd=scratch, env={**os.environ, **private, "TQDM_DISABLE": "1"})
        except (CellExecutionError, DeadKernelError) as error:
            raise HandoutError(f"The shipped {name} does not run here.\n{error}") from None


def record_of(folder: Path) -> dict[str, bytes]:
    """The files that would record the numbered notebooks in `folder` as the shipped lessons."""
    files = {}
    for path in numbered_notebooks(folder):
        lesson = read_notebook(path)
        checksum = _checksum(_results(lesson, lesson))
        lesson.metadata = {"kernelspec": lesson.metadata.kernelspec, "results_sha256": checksum}
        for cell in lesson.cells:
            if "exercise" in tags(cell) and cell.source != cell.metadata.get("blank"):
                raise HandoutError(
                    f'An exercise in {path.name} differs from the "blank" in its metadata. '
                    "Take your answer out, or change both together."
                )
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
                continue
            for name in _LINKED_FILE.findall(cell.source):
                if not name.endswith(".ipynb"):
                    files[name] = (folder / name).read_bytes()
        # As .json, so that a click in JupyterLab does not open it as a notebook to work in.
        files[f"{path.name}.json"] = f"{nbformat.writes(lesson)}\n".encode()
    return files


def ship(root: Path) -> None:
    files = record_of(root / "notebooks")
    shutil.rmtree(root / RECORD)
    (root / RECORD).mkdir()
    for name, content in files.items():
        (root / RECORD / name).write_bytes(content)


if __name__ == "__main__":
    try:
        ship(ROOT)
    except HandoutError as error:
        sys.exit(str(error))
    print(f"The handouts are now made from the lessons as they stand. Commit {RECORD}.")
