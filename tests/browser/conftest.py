import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.jupyter import Notebook, Server


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("Browser tests need Chromium. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("jupyter")).running() as running:
        yield running


@pytest.fixture
def open_notebook(browser, server):
    """Opens a notebook of the given cells. An error in the widgets' JavaScript fails the test."""
    context = browser.new_context(
        viewport={"width": 1280, "height": 1500}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, opened, errors = context.new_page(), [], []
    page.on("pageerror", lambda error: "blob:" in (error.stack or "") and errors.append(error))

    def open_cells(*cells, **options):
        first, *others = cells
        opened.append(
            Notebook(server, page, [f"import wordle_nb as wn\n{first}", *others], **options)
        )
        return opened[-1]

    yield open_cells
    for notebook in opened:
        notebook.close()
    context.close()
    assert not errors
