import re
import subprocess
import symtable
import sys
from collections import Counter
from math import log2
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

import wordle_nb as wn
from tests.project.student import BARE, has_tag, output_of
from wordle_nb.exercises.marking import EXERCISES

ROOT = Path(__file__).parents[2]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
SEASON = ROOT / "notebooks/06_your_games.ipynb"
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
# Code, formulas, the targets of links, and numbers that are only names.
NO_CLAIM = re.compile(
    r"(?s)(`+).*?\1|(\$+).*?\2|\]\(.*?\)|#+ (Exercise )?\d|section \d|nyt-\d+|## Further reading.*"
)


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def cells(request):
    return cells_of(request.param)


def shown_by(cell):
    texts = (out.get("text") or out.data["text/plain"] for out in cell.get("outputs", ()))
    return "".join(text for text in texts if not text.startswith("<Figure"))


def sections(cells):
    """The prose and the outputs under each main heading."""
    found = [["", ""]]
    for cell in cells:
        if cell.cell_type == "code":
            found[-1][1] += f"\n{shown_by(cell)}"
        else:
            ending, *beginnings = re.split(r"(?m)^(?=## )", cell.source)
            found[-1][0] += f"\n{ending}"
            found += [[beginning, ""] for beginning in beginnings]
    return found


def unsupported_numbers(cells):
    for prose, outputs in sections(cells):
        shown = [float(number.replace(",", "")) for number in NUMBER.findall(outputs)]
        for number, percent in re.findall(f"({NUMBER.pattern})(%?)", NO_CLAIM.sub("", prose)):
            values = [*shown, *(100 * value for value in shown if percent)]
            margin = 0.500001 / 10 ** len(number.partition(".")[2])
            if not any(abs(float(number.replace(",", "")) - value) <= margin for value in values):
                yield number


def test_it_was_run_from_top_to_bottom_without_errors(cells):
    # nbval passes a cell that was never run, unchecked.
    code = [cell for cell in cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        if "application/vnd.jupyter.widget-view+json" in output.get("data", ()):
            assert "image/png" in output.data


def test_every_number_in_the_prose_is_in_the_outputs_of_its_own_section(cells):
    assert list(unsupported_numbers(cells)) == []


def globals_read(scope):
    own = {s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global()}
    return own.union(*map(globals_read, scope.get_children()))


def test_running_a_cell_out_of_order_changes_no_name_that_another_reads(cells):
    times_set, borrowed = Counter(), set()
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        scope = symtable.symtable(cell.source, "<cell>", "exec")
        own = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_assigned()}
        times_set.update(own)
        borrowed |= globals_read(scope) - own
    assert [name for name in borrowed if times_set[name] > 1] == []


def test_no_result_needs_an_emoji_font(cells):
    # Without one, as on many Linux machines, every colour is the same empty box.
    assert not re.search("[🟩🟨🟡⬛⬜]", "".join(map(shown_by, cells)))


def test_a_number_from_another_section_or_from_the_code_is_no_support():
    cells = [
        new_markdown_cell("## 1. One\nIt gives 5.9 bits, 25% of the time, for 2,309 words, not 7."),
        new_code_cell("f(7)", outputs=[new_output("stream", text="5.949 0.25 2309")]),
        new_markdown_cell("So 5.95, not 5.96.\n\n## 2. Two\nAs in section 1, $2^8$ and 2,309."),
    ]
    assert list(unsupported_numbers(cells)) == ["7", "5.96", "2,309"]


def test_each_exercise_is_blank_and_has_a_check_of_one_line_and_a_solution():
    checked = []
    for cells in map(cells_of, NOTEBOOKS):
        for place, cell in enumerate(cells):
            if has_tag(cell, "exercise"):
                check, solution = cells[place + 1 : place + 3]
                assert cell.metadata.blank == cell.source
                assert has_tag(check, "check")
                assert has_tag(solution, "solution")
                assert shown_by(check).startswith("Not tried yet.")
                checked.append(re.fullmatch(r'wn\.check\("(.+?)", .+\)', check.source)[1])
    assert sorted(checked) == sorted(EXERCISES)


def test_no_exercise_sends_its_reader_to_another_cell(cells):
    # Only an exercise's own cell is an answer to nbgrader.
    for cell in cells:
        task = cell.source.partition("### Exercise")[2]
        assert not re.search("cell above|new cell|another cell", task)


def test_without_numba_or_threads_every_cell_runs_twice_and_every_solution_is_right():
    paths = [path for path in NOTEBOOKS if path.name[:2] in BARE]
    done = subprocess.run(
        [sys.executable, "-m", "tests.project.student", *paths],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.stdout.split() == [path.stem for path in paths], done.stderr


def test_the_season_notebook_runs_on_a_reader_s_own_files(tmp_path):
    # The worst game is a loss whose answer is not known, and no player has a made-up name.
    (diary := tmp_path / "mine.csv").write_text(
        "Score,Guesses,Grid\n3,crane moist pilot,\n"
        "X,crane found mound pound sound round,---G- -GGGG -GGGG -GGGG -GGGG -GGGG"
    )
    (chat := tmp_path / "family.csv").write_text("Date,Mum,Dad\n2024-01-13,3,4\n2024-01-14,-,X")
    first, *rest = (c.source for c in cells_of(SEASON) if c.cell_type == "code")
    first = first.replace('"diary.csv"', repr(str(diary))).replace('"chat.txt"', repr(str(chat)))
    names = {}
    shown = "".join(output_of(source, names) for source in [first, *rest])
    assert (len(names["season"]), names["worst"]["answer"]) == (2, "pilot")
    assert re.search(r"with Mum\s+False +6.0\s+True +4.0", shown)


def test_the_entropy_lesson_is_cut_into_slides():
    cells = cells_of(ROOT / "notebooks/02_entropy.ipynb")
    for cell in cells:
        kind = cell.metadata.slideshow.slide_type
        if cell.cell_type == "markdown" and re.search("(?m)^#", cell.source):
            assert (kind, cell.source[0]) == ("slide", "#")
        if has_tag(cell, "solution"):
            assert kind == "fragment"


def test_what_the_bayes_lesson_says_in_words():
    def divergence(p, q):
        return p * log2(p / q) + (1 - p) * log2((1 - p) / (1 - q))

    # Both beliefs are even among past answers and among fresh ones, so only their shares count.
    seldom, often = 1500 * 0.06 / (1500 * 0.06 + 809), 1500 / 2309
    assert round(divergence(seldom, often), 3) == 0.955 < divergence(often, seldom)
    honest, lying = log2(243), log2(243 / 10)
    wn.check("capacity", (honest + lying) / 2 - 1, strict=True)
    assert [w for w in wn.Position().candidates if w.endswith("uzzy")] == ["fuzzy"]
