"""A first visit, with a server, a page and a kernel that are all new, and what outlasts them."""

import re
import shutil

import nbformat
from playwright.sync_api import expect

import wordle_nb as wn
from tests.browser.assistant import Assistant
from tests.browser.board import click, expect_row, start, type_on
from tests.browser.conftest import WINDOW, new_page
from tests.browser.jupyter import ROOT, Notebook, Server

LESSON = ROOT / "notebooks/03_play.ipynb"


def run_all_brings_up_every_widget(server, page, cells):
    for words in LESSON.parent.glob("*.txt"):
        shutil.copy(words, server.folder)
    count = sum(bool(re.search(r"^wn\.(play|assist|explore)\(", c.source, re.M)) for c in cells)
    assert count >= 5
    page.set_viewport_size({"width": 900, "height": 11_000})  # cells out of sight are not drawn
    Notebook(server, page, cells=cells).run_all()
    # The engine may have to be compiled first.
    expect(page.locator(".wn:has(.wn-tile)")).to_have_count(count, timeout=300_000)
    expect(page.locator(".wn-run-note")).to_have_count(count)
    expect(page.locator(".wn-run-note:visible")).to_have_count(0)
    page.set_viewport_size(WINDOW)


def begin_the_days_game_and_paste_answers(page):
    board = page.locator(".wn-board").first
    click(board, "Word of the day")
    type_on(board, "qajaq\n")
    expect_row(board, 0, "QAJAQ", wn.score("qajaq", wn.Game.daily().answer))
    past = page.locator(".wn-past summary").first
    past.click()
    page.evaluate("text => navigator.clipboard.writeText(text)", "REPLY\nRELIC\n")
    page.keyboard.press("Control+v")
    expect(past).to_contain_text("2 known")
    assert "wordle_nb" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_run_all_and_then_a_days_game_and_pasted_answers_outlast_jupyter_and_a_new_name(
    browser, in_lab, tmp_path
):
    cells = [cell for cell in nbformat.read(LESSON, as_version=4).cells if cell.cell_type == "code"]
    board_cell = next(cell for cell in cells if cell.source == "wn.play()")
    # The later Jupyter has nothing in common with the first but the data folder.
    later = in_lab("", board_cell, 'wn.assist("crane ---G-", mode="hard")')
    first = Server(tmp_path, later.server.data_folder)
    with first.running(), new_page(browser) as (page, errors):
        run_all_brings_up_every_widget(first, page, cells)
        begin_the_days_game_and_paste_answers(page)
        assert not errors

    later.run(0)
    board = start(later, 1)
    later.page.keyboard.type(f"{wn.Game.daily().answer}\n")
    expect(board.locator(".wn-message")).to_have_text("You won in 2 turns!")
    assistant = Assistant(later, 2)
    expect(assistant.find(".wn-past summary")).to_contain_text("2 known")
    assistant.button("Normal").click()  # ends the long search for the opener's risk in hard mode
