import ast
import graphlib
import importlib.util
import subprocess
import sys
from pathlib import Path

import wordle_nb

PACKAGE = Path(wordle_nb.__file__).parent
LAYERS = [
    "rules",
    "files",
    "core",
    "engine",
    "people",
    "position",
    "strategies",
    "games",
    "records",
    "plots",
    "widgets",
    "exercises",
    "command",
]
HOMES = {
    "numba": {"engine", "people"},
    "matplotlib": {"plots", "widgets"},
    "ipywidgets": {"widgets"},
    "anywidget": {"widgets"},
    **{name: set() for name in ("socket", "urllib", "http", "requests")},
}


def imports_of(path):
    package = ".".join(path.parent.relative_to(PACKAGE.parent).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def test_each_layer_imports_only_from_those_before_it():
    folders = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert folders | {path.stem for path in PACKAGE.glob("[!_]*.py")} == set(LAYERS)
    for place, layer in enumerate(LAYERS):
        for path in (*(PACKAGE / layer).rglob("*.py"), *PACKAGE.glob(f"{layer}.py")):
            for top, *rest in imports_of(path):
                assert top != "wordle_nb" or rest[0] in LAYERS[: place + 1], path
                is_only_text = [top, *rest[:1]] == ["urllib", "parse"]
                assert is_only_text or layer in HOMES.get(top, LAYERS), path


def test_no_files_import_each_other_in_a_circle():
    """An import inside a function counts too."""
    files = {
        tuple(
            part
            for part in path.relative_to(PACKAGE.parent).with_suffix("").parts
            if part != "__init__"
        ): path
        for path in PACKAGE.rglob("*.py")
    }

    def imported_by(path):
        for name in map(tuple, imports_of(path)):
            if name[0] == "wordle_nb":
                yield (
                    name if name in files else name[:-1]
                )  # it ends in a module, or in a name of one

    graph = {module: set(imported_by(path)) for module, path in files.items()}
    assert sum(map(len, graph.values())) > len(files)
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(files)


def test_heavy_libraries_files_and_tables_wait_until_they_are_needed():
    program = """
import sys
import wordle_nb as wn
from wordle_nb.core.encoded import _tables
from wordle_nb.core.shipped import words_in
assert words_in.cache_info().currsize == 0
game = wn.Game("relic")
game.guess("rates")
assert not _tables
game.position.rank(), wn.simulate(game.position)
print(sorted({"matplotlib", "ipywidgets", "anywidget", "numba", "nbformat"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
