import contextlib
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.jupyter import PATIENCE, Notebook, Server

WINDOW = {"width": 1280, "height": 1500}


def chromium_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="package")
def browser():
    if (path := chromium_path()) is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("Browser tests need Chromium. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("jupyter")).running() as running:
        yield running


def is_ours(error):
    return any(source in (error.stack or "") for source in ("blob:", "wordle_nb/widgets/"))


@contextlib.contextmanager
def new_page(browser):
    """A page, and the errors that the widgets' JavaScript has raised on it."""
    with browser.new_context(
        viewport=WINDOW, permissions=["clipboard-read", "clipboard-write"]
    ) as context:
        context.set_default_timeout(PATIENCE)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: is_ours(error) and errors.append(error))
        yield page, errors


@contextlib.contextmanager
def filling(notebook, errors):
    """Puts new cells in the notebook. An error in the widgets' JavaScript fails the test."""
    errors.clear()
    # The kernels outlast a test, but what their widgets keep must not.
    shutil.rmtree(notebook.server.data_folder, ignore_errors=True)
    notebook.page.set_viewport_size(WINDOW)
    notebook.page.emulate_media(reduced_motion="reduce")  # without a GPU, animations are costly

    def put_cells(first, *others):
        notebook.replace_cells([f"import wordle_nb as wn\n{first}", *others])
        return notebook

    yield put_cells
    assert not errors


# Loading a page and starting a kernel take longer than most tests, so the tests share two.
@pytest.fixture(scope="package")
def lasting_lab(browser, server):
    with new_page(browser) as (page, errors):
        notebook = Notebook(server, page)
        page.evaluate("window.jupyterapp.shell.collapseLeft()")  # room for narrow windows
        yield notebook, errors


@pytest.fixture(scope="package")
def lasting_notebook_7(browser, server):
    with new_page(browser) as (page, errors):
        yield Notebook(server, page, app="notebook", theme="Dark"), errors


@pytest.fixture
def in_lab(lasting_lab):
    with filling(*lasting_lab) as put_cells:
        yield put_cells


@pytest.fixture
def in_dark_notebook_7(lasting_notebook_7):
    with filling(*lasting_notebook_7) as put_cells:
        yield put_cells
