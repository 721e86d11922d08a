import re
from pathlib import Path

import nbformat
import pytest

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def cells(request):
    return nbformat.read(request.param, as_version=4).cells


def tagged(cells, tag):
    return [cell for cell in cells if tag in cell.metadata.get("tags", ())]


def shown_by(cell):
    return "".join(out.get("text") or out.data["text/plain"] for out in cell.get("outputs", ()))


def test_it_was_run_from_top_to_bottom_without_errors(cells):
    # nbval passes a cell that was never run, unchecked.
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        if "application/vnd.jupyter.widget-view+json" in output.get("data", ()):
            assert "image/png" in output.data


def test_every_number_in_the_prose_is_shown_or_used_by_a_cell(cells):
    computed = " ".join(
        cell.source + " " + shown_by(cell) for cell in cells if cell.cell_type == "code"
    )
    known = [float(number.replace(",", "")) for number in NUMBER.findall(computed)]
    for cell in (cell for cell in cells if cell.cell_type == "markdown"):
        prose = re.sub(r"(?s)`+.*?`+|\$+.*?\$+|\]\(.*?\)|#+ (Exercise )?\d", "", cell.source)
        for number in NUMBER.findall(prose):
            decimals = len(number.partition(".")[2])
            assert float(number.replace(",", "")) in {round(value, decimals) for value in known}, (
                number
            )


@pytest.mark.parametrize(
    "cells", [p for p in NOTEBOOKS if "play" not in p.stem], indirect=True, ids=lambda p: p.stem
)
def test_each_check_fails_the_blank_exercise_and_passes_its_solution(cells, capsys):
    solutions = [
        re.search(r"(?s)```python\n(.*?)```", c.source)[1] for c in tagged(cells, "solution")
    ]
    checks, names = tagged(cells, "check"), {}
    assert len(solutions) == len(checks) == len(tagged(cells, "exercise")) == 4
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        if cell in checks:
            assert shown_by(cell).startswith("Not yet")
            capsys.readouterr()
            exec(solutions[checks.index(cell)] + cell.source, names)
            assert capsys.readouterr().out == "Right!\n"
        elif not any("image/png" in output.get("data", ()) for output in cell.outputs):
            exec(cell.source, names)
