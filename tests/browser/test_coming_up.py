"""A widget comes up, however its first messages reach the page."""

import re
import shutil

import nbformat
from playwright.sync_api import expect

from tests.browser.board import expect_row, type_on
from tests.browser.conftest import new_page
from tests.browser.jupyter import ROOT, Notebook


def test_run_all_brings_up_every_widget_of_the_notebook(browser, server):
    for words in (ROOT / "notebooks").glob("*.txt"):
        shutil.copy(words, server.folder)
    cells = nbformat.read(ROOT / "notebooks/03_play.ipynb", as_version=4).cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    count = sum(bool(re.search(r"^wn\.(play|assist|explore)\(", c.source, re.M)) for c in code)
    assert count >= 5
    with new_page(browser) as (page, errors):
        page.set_viewport_size({"width": 900, "height": 16_000})  # cells out of sight are not drawn
        notebook = Notebook(server, page, cells=code)
        notebook.run_all()
        # The engine may have to be compiled first.
        expect(page.locator(".wn:has(.wn-tile)")).to_have_count(count, timeout=300_000)
        expect(page.locator(".wn-run-note")).to_have_count(count)
        expect(page.locator(".wn-run-note:visible")).to_have_count(0)
        assert not errors
        notebook.close()


def test_a_widget_waits_for_its_view_and_recovers_from_a_bad_one(lasting_lab, in_lab):
    notebook = in_lab(
        'board = wn.play("relic")\ngood, board.view = board.view, {}\n'
        "board.act = lambda action: None\nboard",
        'board.view = {**good, "boards": None}',
        "board.view = good",
        'board.view = {**good, "statistics": {}}',
        "del board.act",
    )
    output, errors = notebook.run(0).locator(".jp-OutputArea"), lasting_lab[1]
    board = output.locator(".wn-board")
    notebook.run(1)
    expect(output.get_by_role("alert")).to_contain_text("could not be drawn")
    notebook.run(2)
    expect(board).to_be_visible()
    notebook.run(3)
    notebook.run(4)
    type_on(board, "rates\n")
    expect_row(board, 0, "RATES", "G--Y-")
    assert len(set(map(str, errors))) == 2  # one for each bad view, and none for the empty one
    errors.clear()


def test_a_first_view_that_was_lost_is_asked_for(in_lab):
    notebook = in_lab("""from unittest.mock import patch
board = wn.play()
good, board.view = board.view, {}
with patch.object(board.comm, "send"):
    board.view = good
board""")
    expect(notebook.run(0).locator(".wn-board")).to_be_visible()
