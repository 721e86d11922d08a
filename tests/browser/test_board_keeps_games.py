"""What a careless user does to a game: nothing."""

from playwright.sync_api import expect

import wordle_nb as wn
from tests.browser.board import click, expect_figures, expect_row, start


def test_running_a_cell_again_resumes_its_own_board(in_lab):
    notebook = in_lab('wn.play("relic")', 'wn.play("relic")')
    keys = notebook.page.keyboard
    first, second = start(notebook), start(notebook, 1)
    expect(notebook.cells.first.get_by_text("choose Run All Cells")).to_be_hidden()
    first.get_by_role("grid").click()
    keys.type("RATES")
    keys.press("Shift+Enter")  # Shift is still held from the capitals
    keys.type("re")
    expect_row(first, 0, "RATES", "G--Y-")
    shown = first.element_handle()
    notebook.run(0)
    shown.wait_for_element_state("hidden")
    expect_row(first, 1, "RE")
    first.get_by_role("grid").click()
    keys.type("lic\n")
    expect(first.locator(".wn-message")).to_have_text("You won in 2 turns!")
    prompt = notebook.cells.first.locator(".jp-InputPrompt")
    before = prompt.text_content()
    keys.press("Shift+Enter")
    expect(prompt).not_to_have_text(before)
    expect_row(first, 1, "RELIC", "GGGGG")
    expect_figures(first, 1, 1)
    notebook.run(1)
    expect_figures(second, 1, 1)  # both have the user's own log
    expect_row(second, 0, "")


def test_a_game_outlives_a_reload_that_shows_only_the_picture(in_lab):
    notebook = in_lab('wn.play("relic")')
    notebook.close_widgets()
    board = start(notebook)
    notebook.page.keyboard.type("rates\nlingo\n")
    expect_row(board, 1, "LINGO", "YY---")
    # Any output that was not made here leaves a notebook untrusted, and its widgets pictures.
    path = notebook.server.folder / notebook.name
    edited = notebook.saved().replace("import wordle_nb as wn", "import wordle_nb as  wn")
    path.write_text(edited, encoding="utf-8")
    notebook.reload()
    expect(notebook.cells.first.locator("img")).to_be_visible()
    expect(notebook.cells.first.get_by_text("choose Run All Cells")).to_be_visible()
    expect_row(start(notebook), 1, "LINGO", "YY---")


def test_leaving_a_game_asks_first_and_the_days_word_counts_once(in_lab):
    notebook = in_lab('wn.play("relic")')
    board, keys = start(notebook), notebook.page.keyboard
    keys.type("rates\nli")
    click(board, "New game")
    click(board, "Keep playing")
    stay = board.get_by_role("button", name="Keep playing")
    for key in ("Escape", "Enter"):
        expect(stay).to_be_hidden()
        board.get_by_role("button", name="New game").press("Enter")
        expect(stay).to_be_focused()
        grid = board.get_by_role("grid").bounding_box()
        assert stay.bounding_box()["y"] > grid["y"] + grid["height"]
        keys.press(key)
    keys.type("ngo\n")
    expect_row(board, 1, "LINGO", "YY---")
    click(board, "Word of the day")
    click(board, "Give up")
    expect(board.locator(".wn-message")).to_contain_text("The answer was RELIC.")
    expect_figures(board, 1, 0)

    word = wn.Game.daily().answer
    keys.type(f"{word}\n")
    expect_figures(board, 2, 1)
    click(board, "New game")
    expect_row(board, 0, "")
    click(board, "Word of the day")
    expect_row(board, 0, word.upper(), "GGGGG")
    keys.type(f"{word}\n")
    expect_figures(board, 2, 1)


def test_dollar_signs_in_a_display_stay_text(in_lab):
    notebook = in_lab(
        'wn.Lexicon(["cat", "dog"]).without(["$x$"])',
        'from IPython.display import HTML\nHTML("<div>$y$</div>")',
    )
    ours, formula = (notebook.run(cell).locator(".jp-OutputArea") for cell in (0, 1))
    expect(formula.locator("mjx-container")).to_be_visible()  # so MathJax has been at work
    expect(ours).to_contain_text("'$x$'")
