"""Copies `notebooks/` to `data/lessons/`, the originals that `wordle-nb` gives out: `make ship`."""

import re
import shutil
import sys
from pathlib import Path

from wordle_nb import WordleError
from wordle_nb.command.handout_cells import read_notebook, tags
from wordle_nb.command.lessons import numbered_notebooks

ROOT = Path(__file__).resolve().parents[1]
_LINKED_FILE = re.compile(r"\]\(([\w.-]+)(?<!\.ipynb)\)")  # a data file in the same folder


def originals_of(notebooks: Path) -> dict[str, bytes]:
    """The numbered notebooks and the files that they link to, by their names as originals."""
    files = {}
    for path in numbered_notebooks(notebooks):
        files[f"{path.name}.json"] = path.read_bytes()
        for cell in read_notebook(path).cells:
            if "exercise" in tags(cell) and cell.source != cell.metadata.get("blank"):
                raise WordleError(
                    f'An exercise in {path.name} differs from the "blank" in its metadata. '
                    "Take your answer out, or change both together."
                )
            if cell.cell_type == "markdown":
                for name in _LINKED_FILE.findall(cell.source):
                    files[name] = (notebooks / name).read_bytes()
    return files


def ship(notebooks: Path, originals: Path) -> None:
    files = originals_of(notebooks)
    shutil.rmtree(originals)
    originals.mkdir()
    for name, content in files.items():
        (originals / name).write_bytes(content)


if __name__ == "__main__":
    try:
        ship(ROOT / "notebooks", ROOT / "data/lessons")
    except WordleError as error:
        sys.exit(str(error))
    print("wordle-nb now gives out the lessons as they stand. Commit data/lessons.")
