"""Set-up for every test: the suite, the doctests and the notebooks."""

import gc
import os
import secrets
import shutil
import tempfile
from pathlib import Path

import pytest
from cachetools import LRUCache
from hypothesis import HealthCheck, settings
from xdist.scheduler import LoadFileScheduling

# A progress bar appears only on a slow machine, so it would make a notebook's output vary.
os.environ["TQDM_DISABLE"] = "1"
# For the many processes that the tests start: keep the bytecode, reuse memory that was freed, and
# let no idle thread of numpy's spin.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ.update(MALLOC_MMAP_THRESHOLD_=str(2**25), MALLOC_TRIM_THRESHOLD_=str(2**28))
os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(50_000)  # by default it looks for garbage after every 700 new objects
# The processes that the tests start import from this checkout.
ROOT = Path(__file__).parent
os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [ROOT, ROOT / "tests/stand_ins"]))
# Nothing that is tested may see the real data folder. The notebooks' kernels get this one.
DATA_FOLDER = tempfile.TemporaryDirectory(prefix="wordle_nb-")
os.environ["WORDLE_NB_HOME"] = DATA_FOLDER.name

SLOWEST = ["tests/browser", "tests/project", "tests/engine", "tests/strategies", "notebooks"]
SLOWEST += ["tests/widgets", "tests/exercises", "tests/tools", "tests/records"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


class _ByFileOrBrowser(LoadFileScheduling):
    """A notebook's cells must stay in one process, and the browser tests share their pages."""

    def _split_scope(self, nodeid):
        return "browser" if nodeid.startswith("tests/browser/") else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return _ByFileOrBrowser(config, log)


def pytest_collection_modifyitems(items):
    from tests.project.second_run import add_second_runs

    def place(item):
        """The slowest start first, so that all workers end together."""
        # A restart costs the browser's shared kernel its tables, so those tests come last.
        restarts = item.nodeid.startswith("tests/browser/") and "restart" in item.name
        return [*map(item.nodeid.startswith, SLOWEST), True].index(True), restarts

    add_second_runs(items)
    items.sort(key=place)
    gc.freeze()  # or each full collection would walk through all the libraries and tests


@pytest.fixture(autouse=True, scope="session")
def _large_tables_are_built_once():
    """The package keeps three tables, so the tests' many small lists would push out the large."""
    from wordle_nb.core import encoded

    build, kept = encoded.pattern_table, LRUCache(600_000_000, lambda table: table.nbytes)

    def build_once(answers, guesses):
        if not 10**7 < len(answers) * len(guesses) < 3 * 10**8:
            return build(answers, guesses)
        if (key := (answers.shape, answers.tobytes(), guesses.tobytes())) not in kept:
            kept[key] = build(answers, guesses)
        return kept[key]

    encoded.pattern_table = build_once


@pytest.fixture(autouse=True)
def data_folder(monkeypatch):
    """Each test has a data folder of its own, which does not exist yet."""
    folder = Path(DATA_FOLDER.name, secrets.token_hex(8))
    monkeypatch.setenv("WORDLE_NB_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _examples_run_among_the_lessons_files(request, monkeypatch):
    """The manual's and the docstrings' examples read "chat.txt" and the like, and write files."""
    if isinstance(request.node, pytest.DoctestItem):
        folder = request.getfixturevalue("tmp_path")
        for path in (ROOT / "data/lessons").iterdir():
            if path.suffix != ".json":
                shutil.copy(path, folder)
        monkeypatch.chdir(folder)


@pytest.fixture(autouse=True, scope="session")
def _figures_and_names(doctest_namespace):
    """Give docstrings the public names, and keep figures off the screen."""
    from matplotlib import pyplot

    import wordle_nb

    doctest_namespace.update({name: getattr(wordle_nb, name) for name in wordle_nb.__all__})
    pyplot.switch_backend("agg")


@pytest.fixture(autouse=True)
def _no_figure_stays_in_memory():
    from matplotlib import pyplot

    yield
    pyplot.close("all")
