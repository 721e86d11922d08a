"""Set-up for every test: the suite, the doctests and the notebooks."""

import os

import pytest
from hypothesis import HealthCheck, settings

# A progress bar appears only on a slow machine, so it would make a notebook's output vary.
os.environ["TQDM_DISABLE"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _figures_and_names(doctest_namespace):
    """Give docstrings the public names, and keep figures off the screen and out of memory."""
    from matplotlib import pyplot

    import wordle_nb

    doctest_namespace.update({name: getattr(wordle_nb, name) for name in wordle_nb.__all__})
    pyplot.switch_backend("agg")
    yield
    pyplot.close("all")
