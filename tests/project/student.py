"""Works through notebooks as a student does: every cell twice, and every exercise solved.

    python -m tests.project.student NOTEBOOK...

Run in that way, numba is missing and threads cannot start, as in a browser's Python. For the
lessons that need the engine, see second_run.py.
"""

import ast
import io
import re
import sys
import threading
import warnings
from contextlib import chdir, redirect_stdout
from functools import partial
from pathlib import Path

import nbformat
from matplotlib import pyplot  # before threads are refused: its font cache starts a timer

import wordle_nb as wn

BARE = ("01", "02", "03", "06", "07")  # the lessons that need neither


def has_tag(cell, tag):
    return tag in cell.metadata.get("tags", ())


def output_of(source, names):
    """What a cell prints, and the text of the value that it ends with."""
    *statements, last = ast.parse(source).body
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(ast.Module(statements, []), "<cell>", "exec"), names)
        if not isinstance(last, ast.Expr):
            exec(compile(ast.Module([last], []), "<cell>", "exec"), names)
        elif (
            value := eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
        ) is not None:
            for method in ("_repr_html_", "_repr_mimebundle_"):
                getattr(value, method, str)()
            print(repr(value))
    pyplot.close("all")
    return re.sub(r"'model_id': '\w+'", "", printed.getvalue())


def work_through(name):
    path = Path(name)
    cells, names = nbformat.read(path, as_version=4).cells, {}
    for place, cell in enumerate(cells):
        if cell.cell_type == "code":
            first, second = output_of(cell.source, names), output_of(cell.source, names)
            assert first == second, f"{path.name}: run again, this changes:\n{cell.source}"
        elif has_tag(cell, "solution"):
            solution = re.search(r"(?s)```python\n(.*?)```", cell.source)[1]
            verdict = output_of(solution + cells[place - 1].source, names)
            assert verdict.startswith("Right!"), f"{path.name}: {verdict}\n{solution}"
    print(path.stem)


def remembering(search):
    """Long searches always end alike, as their own tests hold, so a second run need not wait."""
    known = {}

    def ask(*arguments, **options):
        key = tuple(tuple(a) if isinstance(a, list) else a for a in arguments), *options.items()
        if key not in known:
            known[key] = search(*arguments, **options)
        return known[key].copy() if hasattr(known[key], "copy") else known[key]

    return ask


def remember_long_searches():
    for name in ("simulate", "optimal_strategy", "best_combinations", "difficulty"):
        setattr(wn, name, remembering(getattr(wn, name)))


def every_third_game(review_games, games, **options):
    return review_games(games[::3], **options)


def refuse_thread(_thread):
    raise RuntimeError("can't start new thread")


if __name__ == "__main__":
    pyplot.switch_backend("agg")
    warnings.simplefilter("error", UserWarning)
    sys.modules["numba"] = None
    threading.Thread.start = refuse_thread
    remember_long_searches()
    # The plain search is slow, and more games would only run the same code again.
    wn.review_games = partial(every_third_game, wn.review_games)
    for path in [Path(name).resolve() for name in sys.argv[1:]]:
        with chdir(path.parent):
            work_through(path)
