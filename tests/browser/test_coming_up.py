"""A widget comes up, however its first messages reach the page."""

from playwright.sync_api import expect

from tests.browser.board import expect_row, type_on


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
