from itertools import count

import pytest

from wordle_nb.widgets.shared import resume
from wordle_nb.widgets.shared.background import BackgroundTasks


@pytest.fixture
def _no_searches(monkeypatch):
    """For tests of the instant view."""
    monkeypatch.setattr(BackgroundTasks, "wake", lambda _: None)


@pytest.fixture
def run_cell(monkeypatch):
    """`run_cell(wn.play, seed=7)` makes that call in a cell, by default in a new kernel."""
    runs = count()

    def run(function, *arguments, cell="first", new_kernel=True, **options):
        running = (cell, next(runs))
        monkeypatch.setattr(resume, "_running_cell", lambda: running)
        if new_kernel:
            monkeypatch.setattr(resume, "_widgets", {})
            monkeypatch.setattr(resume, "_handed_out", {})
        return function(*arguments, **options)

    return run
