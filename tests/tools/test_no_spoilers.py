"""Nothing that a student is given passes a check: not the notebooks, the manual or the wheel.

Any long text holds a 4 somewhere, so a number or a word counts only near its exercise's subject or
name. Every page of the manual is held to this, since a teacher's notebook may link to any of them.
"""

import ast
import doctest
import inspect
import math
import re
import sys
from contextlib import suppress

import nbformat
import numpy as np
import pytest

import wordle_nb as wn
from tests.plain import is_accepted
from tools.shipped import ROOT
from wordle_nb.command import handouts
from wordle_nb.exercises.marking import EXERCISES

NUMBER = r"(?<![\w.])\d+(?:,\d{3})*(?:[./]\d+)?"
WORD = r"""(?<=["'*`])[a-zA-Z]{5}(?=["'*`])"""
WORD_OF_A_PAIR = r"\b[a-z]{5}(?= \+ )|(?<= \+ )[a-z]{5}\b"
CRANE_IN_ANY_ORDER = r"\b(crane|carne|caner|nacre|rance)\b"
# For each exercise: its subject, how many lines from it to look, and what an answer looks like.
CLUES = {
    "colours": ("react", 2, r"[GY-]{5}"),
    "patterns": ("four.(letter|tile)", 0, NUMBER),
    "escape": ("-GGGG|-ight", 8, WORD),
    "halvings": ("2,?000.*125", 0, NUMBER),
    "second word": ("crane.*(-----|greys)", 3, r"\b[a-z]{5}\b"),
    "overlap": ("moist", 1, NUMBER),
    "partner": (CRANE_IN_ANY_ORDER, 1, rf"{WORD}|{WORD_OF_A_PAIR}"),
    "price": ("adieu", 1, NUMBER),
    "bound": ("crane", 1, NUMBER),
    "adversary": ("advers|absurdle|the host", 8, WORD),
    "questions": ("shear", 8, r"\{[^{}]*\}"),
    "weighing": ("coin|pan", 1, r"\[[\d, ]+\],? *\[[\d, ]+\]"),
    "two guesses": ("slate", 0, NUMBER),
    "posterior": ("hatch", 1, NUMBER),
    "grids": ("GG--Y", 8, r"\b[a-z]{5}\b"),
    "capacity": ("coin|capacity", 1, NUMBER),
}
FUNCTIONS = sorted(EXERCISES.keys() - CLUES.keys())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handouts, "student_wheel", lambda: ("wheel", b""))
        handouts.write_handouts(ROOT, folder := tmp_path_factory.mktemp("handouts"))
    return folder


def text_of(path):
    if path.suffix != ".ipynb":
        return path.read_text(encoding="utf-8")
    parts = []
    for cell in nbformat.read(path, as_version=4).cells:
        outputs = cell.get("outputs", ())
        parts += [cell.source, *(out.get("text") or out.data["text/plain"] for out in outputs)]
    return "\n".join(parts)


@pytest.fixture(scope="module")
def texts(folder):
    # The wheel is the package's sources, the README, and the word lists.
    paths = [*(ROOT / "wordle_nb").rglob("*.py"), ROOT / "README.md"]
    paths += [*ROOT.glob("data/*.md"), *ROOT.glob("docs/**/*.md")]
    paths += folder.rglob("*.ipynb")
    return {path: text_of(path) for path in paths}


def answers_in(text, exercise):
    subject, reach, shape = CLUES[exercise]
    subject, lines = f"{subject}|[`'\"]{exercise}[`'\"]", text.splitlines()
    mentions = [place for place, line in enumerate(lines) if re.search(subject, line, re.I)]
    near = sorted({place + step for place in mentions for step in range(-reach, reach + 1)})
    found = re.findall(shape, "\n".join(lines[place] for place in near if 0 <= place < len(lines)))
    if exercise == "adversary":
        found = [word for word in found if word in wn.Position().legal_guesses]
        return {" ".join(found[first : first + 5]) for first in range(len(found) - 3)}
    return set(found)


def spoilers(texts, exercise):
    places = {found: name for name, text in texts.items() for found in answers_in(text, exercise)}
    return {found: name for found, name in places.items() if is_accepted(exercise, as_typed(found))}


def as_typed(text):
    with suppress(ValueError, SyntaxError, TypeError):
        return ast.literal_eval(text) if text[0] in "[{" else text
    return text


@pytest.mark.parametrize("exercise", CLUES)
def test_no_text_passes(texts, exercise):
    assert spoilers(texts, exercise) == {}


@pytest.mark.parametrize(
    ("exercise", "text"),
    [
        ("adversary", 'Game.adversarial()\n"crane"\n\n"abhor", "sidle"\n"punty", "twixt"'),
        ("price", "It costs 463 guesses more to open\nwith *adieu*."),
        ("partner", "After *crane*, try *spilt*."),
        ("partner", "| The best pair | spilt + carne |"),
        ("halvings", '>>> wn.check("halvings", 4)'),
        ("weighing", "Fill the pans with [1, 2, 5], [3, 4, 6]."),
    ],
)
def test_a_spoiler_would_be_found(exercise, text):
    assert len(spoilers({"page": text}, exercise)) == 1


def functions_of(notebook):
    """A notebook's functions, with its imports and without running the rest."""
    cells, names = nbformat.read(notebook, as_version=4).cells[1:], {"__name__": "lesson"}
    code = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    kinds = ast.Import | ast.ImportFrom | ast.FunctionDef
    code.body = [statement for statement in code.body if isinstance(statement, kinds)]
    exec(compile(code, notebook.name, "exec"), names)
    return [made for made in names.values() if getattr(made, "__module__", "") == "lesson"]


def functions_in_examples(text):
    """The functions and lambdas in the examples of a page or a docstring."""
    names = {"wn": wn, "np": np, **vars(math)}
    for example in doctest.DocTestParser().get_examples(text):
        for node in ast.walk(ast.parse(example.source)):
            if isinstance(node, ast.Lambda):
                yield eval(ast.unparse(node), names)
            elif isinstance(node, ast.FunctionDef):
                exec(ast.unparse(node), names)
                yield names[node.name]


def docstrings_in(source):
    kinds = ast.Module | ast.ClassDef | ast.FunctionDef
    nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds))
    return filter(None, map(ast.get_docstring, nodes))


def test_a_function_in_an_example_would_be_found():
    page = ">>> f(lambda sizes: sum(n * log2(sum(sizes) / n) for n in sizes) / sum(sizes))"
    assert [is_accepted("entropy", function) for function in functions_in_examples(page)] == [True]


def test_no_function_passes(folder, texts, monkeypatch):
    monkeypatch.chdir(folder)
    functions = [function for path in folder.glob("*.ipynb") for function in functions_of(path)]
    for path, text in texts.items():
        for prose in docstrings_in(text) if path.suffix == ".py" else [text]:
            functions += functions_in_examples(prose)
    for name in [name for name in sys.modules if name.startswith("wordle_nb.")]:
        own = filter(inspect.isfunction, vars(sys.modules[name]).values())
        functions += [function for function in own if function.__module__ == name]
    assert {"obvious_score", "cross_entropy", "colours_of"} <= {f.__name__ for f in functions}
    assert FUNCTIONS == ["bot", "divergence", "entropy", "huffman", "scorer"]
    assert [(name, f) for name in FUNCTIONS for f in functions if is_accepted(name, f)] == []
