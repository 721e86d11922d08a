"""Typing that runs ahead of the kernel, and colours that are given in more than one way."""

import contextlib
import re

from playwright.sync_api import expect

from tests.browser.assistant import Assistant
from tests.browser.board import expect_row, start

HOLD = """import os, time
def held(widget):
    def apply(action, usual=widget._apply):
        while os.path.exists("busy"):
            time.sleep(0.02)
        usual(action)
    widget._apply = apply
    return widget
"""


@contextlib.contextmanager
def busy(notebook):
    """Meanwhile a `held` widget answers nothing. A running cell does not hold up every kernel."""
    (flag := notebook.server.folder / "busy").touch()
    try:
        yield
    finally:
        flag.unlink()


def test_a_word_typed_after_a_refused_one_is_played(in_lab):
    notebook = in_lab(HOLD + 'held(wn.play("relic"))')
    board, keys = start(notebook), notebook.page.keyboard
    message = board.locator(".wn-message")
    with busy(notebook):
        keys.type("crane\nxxxxx\nslate\nlin\nlingo\nre")
    for row, (word, pattern) in enumerate(
        [("CRANE", "YY--Y"), ("SLATE", "-Y--Y"), ("LINGO", "YY---")]
    ):
        expect_row(board, row, word, pattern)
    expect_row(board, 3, "RE")
    expect(message).to_contain_text("Skipped: 'xxxxx' is not in the word list")
    expect(message).to_contain_text("Skipped LIN: Not enough letters.")

    with busy(notebook):
        keys.type("lix\n")
        keys.press("Backspace")  # the player has seen the slip
        keys.type("z\n")
    expect(message).to_contain_text("'reliz' is not in the word list")
    keys.type("relic\n")
    expect(message).to_contain_text("You won in 4 turns!")


def test_enter_stays_with_the_widget_for_as_long_as_shift_is_held(in_lab):
    notebook = in_lab('wn.play("relic")', "wn.assist(wn.Position())", "1 + 1")
    keys = notebook.page.keyboard

    def in_capitals(*words):
        keys.down("Shift")
        for word in words:
            keys.type(word)
            keys.press("Enter")
            keys.press("Enter")  # twice, or held for too long
        keys.up("Shift")

    board = start(notebook)
    in_capitals("RELIC")
    expect(board.locator(".wn-message")).to_have_text("You won in 1 turn!")
    in_capitals("SLATE")  # the board takes no more letters
    expect(board.locator("input")).to_be_focused()
    assistant = Assistant(notebook, 1)
    in_capitals("CRANE", "MOIST")
    assistant.expect_words("crane", "moist")
    expect(assistant.guess).to_be_focused()
    keys.press("Shift+Enter")
    expect(notebook.cells.nth(2)).to_have_class(re.compile("jp-mod-active"))


def test_a_typo_among_quick_rows_keeps_its_place(in_lab):
    notebook = in_lab(HOLD + "held(wn.assist(wn.Position()))", "1 + 1")
    assistant = Assistant(notebook)
    with busy(notebook):
        assistant.keys.type("rates G--Y-\nlingz YY---\nrel")
    expect(assistant.fault).to_contain_text("Row 2: 'lingz' is not in the word list")
    assistant.keys.type("ic GGGGG\n")
    assistant.expect_words("rates", "lingz", "relic")
    expect(assistant.fault).to_contain_text("Row 2: 'lingz' is not in the word list")
    assistant.word_of(2).fill("LINGO")
    assistant.keys.press("Shift+Enter")  # Shift is still held from the capitals
    expect(assistant.summary).to_have_text("Solved in 3 turns")

    assistant.keys.type("SLAT")
    assistant.keys.press("Shift+Enter")
    expect(assistant.message).to_contain_text("This puzzle is finished")
    assistant.keys.type("xdd")
    expect(assistant.guess).to_have_value("xdd")
    expect(notebook.cells).to_have_count(2)


def test_the_colours_given_last_count_and_stay_on_their_boards(in_lab):
    assistant = Assistant(in_lab("wn.assist(wn.Position(), boards=4)"))
    assistant.keys.type("crane")
    assistant.tiles().first.click()
    assistant.keys.type(" ----- GGGGY ----- -----")
    assistant.expect_row("New row", "crane", "-----")
    assistant.keys.press("Enter")
    assistant.expect_row(1, "crane", "GGGGY", board=2)

    colours = ["Y----", "-Y---", "--Y--", "---Y-"]
    assistant.keys.type(f"moist {' '.join(colours)}")
    for clicks, solved in ((1, 1), (1, 0), (2, 1)):
        assistant.tiles(1, board=2).last.click(click_count=clicks)
        expect(assistant.find(".wn-solved")).to_have_count(solved)
        for board in (1, 3, 4) if solved else (1, 2, 3, 4):
            assistant.expect_row("New row", "moist", colours[board - 1], board)
    assistant.keys.press("Enter")
    assistant.expect_row(2, "moist", "---Y-", board=4)
