import re

import pytest
from playwright.sync_api import expect

import wordle_nb as wn
from tests.browser.board import click, expect_figures, expect_row, expect_to_fit, start
from tests.plain import SLURS


def test_a_win_with_refusals_the_coach_and_the_result(in_lab):
    notebook = in_lab('wn.play("glass")')
    notebook.page.emulate_media(reduced_motion="no-preference")
    board, keys = start(notebook), notebook.page.keyboard
    message = board.locator(".wn-message")
    keys.type("sas\n")
    expect(message).to_have_text("Not enough letters.")
    keys.type("sx\n")
    expect(message).to_contain_text("not in the word list")
    expect_row(board, 0, "SASSX")
    expect(board.get_by_role("row").first).to_have_css("animation-name", "wn-shake")
    keys.press("Backspace")
    keys.type("Y\n\n")
    expect_row(board, 0, "SASSY", "YY-G-")
    expect(message).to_contain_text("an extra S stays grey")
    expect(board.locator("[aria-live=polite]")).to_contain_text("S present, A present, S missing")
    expect(board.locator('[data-key="s"]')).to_have_attribute("aria-label", "S, correct")

    click(board, "Coach")
    expect(board.locator(".wn-summary")).to_contain_text("words left")
    click(board, "Hint")
    expect(board.locator(".wn-hint")).to_contain_text("Try ")
    for key in [*"glasx", "Backspace", "s", "Enter"]:
        board.locator(f'[data-key="{key}"]').click()
    expect_row(board, 1, "GLASS", "GGGGG")
    expect(message).to_have_text("You won in 2 turns!")
    # The engine may have to be compiled first.
    expect(board.locator(".wn-report")).to_contain_text("Solved in 2", timeout=240_000)
    expect(board.locator(".wn-report")).to_contain_text("The adviser")
    expect_figures(board, 1, 1)
    click(board, "Copy result")
    expect(board.locator(".wn-result")).to_contain_text("Copied")
    assert notebook.page.evaluate("navigator.clipboard.readText()").endswith(
        "🟨🟨⬛🟩⬛\n🟩🟩🟩🟩🟩"
    )
    click(board, "Copy with costs")
    assert " left, cost " in notebook.page.evaluate("navigator.clipboard.readText()")
    click(board, "Word of the day")
    expect(board.locator(".wn-title")).to_contain_text("Word of the day")
    expect_row(board, 0, "")


def test_a_loss_typed_at_full_speed_while_the_kernel_is_busy(in_lab):
    notebook = in_lab('wn.play("relic")', "import time; print('busy'); time.sleep(2)")
    board = start(notebook)
    expect(notebook.run(1, wait=False).locator(".jp-OutputArea")).to_contain_text("busy")
    board.get_by_role("grid").click()
    words = ["fuzzy", "jumpy", "about", "known", "ghost", "vivid"]
    notebook.page.keyboard.type("\n\n".join(words) + "\nextra\n")
    expect(board.locator(".wn-message")).to_have_text("The answer was RELIC.")
    expect(board.get_by_role("grid")).to_have_text("".join(words).upper())
    expect_figures(board, 1, 0)
    click(board, "Copy result")
    expect(board.locator(".wn-result")).to_contain_text("Copied")
    expect(board.locator(".wn-message")).to_have_text("The answer was RELIC.")


def test_hard_mode_two_boards_a_reload_and_a_secret_answer(in_lab):
    notebook = in_lab('wn.play("".join(reversed("ragic")), coach=True)', "wn.play(seed=1)")
    page, received = notebook.page, []
    notebook.close_widgets()
    first, second = start(notebook), start(notebook, 1)
    click(first, "Hard")
    expect(first.get_by_role("button", name="Hard")).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("crane\nslate\n")
    expect(first.locator(".wn-message")).to_contain_text("hard mode: the 1st letter must be C")
    expect(first.get_by_role("button", name="Normal")).to_be_disabled()
    expect_row(second, 0, "")
    assert "cigar" not in notebook.saved().lower()

    page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda frame: received.append(str(frame))),
    )
    notebook.reload()
    expect_row(start(notebook), 0, "CRANE", "GYY--")
    assert "crane" in "".join(received)
    assert "cigar" not in "".join(received).lower()


@pytest.mark.parametrize("app", ["in_lab", "in_dark_notebook_7"])
def test_no_key_reaches_the_shortcuts(request, app):
    notebook = request.getfixturevalue(app)("wn.play(seed=1)", "wn.assist(wn.Position())", "1 + 1")
    keys = notebook.page.keyboard
    board = start(notebook)
    assistant = notebook.run(1).locator(".wn-assistant")
    expect(assistant).to_be_visible()
    board.get_by_role("grid").click()

    def hammer():
        for key in "d d x a b m Shift+M ArrowDown Escape d d".split():
            keys.press(key)
        expect(notebook.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(3)

    hammer()
    expect_row(board, 0, "DDXAB")
    board.locator('[data-key="Backspace"]').click()
    hammer()
    keys.press("Shift+Tab")
    expect(board.locator("button:focus")).to_have_count(1)
    hammer()
    click(board, "New game")
    hammer()
    assistant.locator(".wn-word").click()
    keys.type("crane\n")
    tile = assistant.locator('[data-spot="0-0"]')
    tile.focus()
    keys.press("Enter")
    expect(tile).to_have_attribute("data-colour", "present")
    hammer()
    assistant.locator(".wn-words").click(position={"x": 1, "y": 1})
    hammer()

    board.get_by_role("grid").click()
    keys.press("Tab")
    expect(board.locator(":focus")).to_have_count(0)
    board.get_by_role("grid").click()
    keys.press("Backspace")
    keys.press("Shift+Enter")  # while any letter is typed, it is the board's
    expect(board.locator(".wn-message")).to_have_text("Not enough letters.")
    hammer()
    for _ in range(5):
        keys.press("Backspace")
    keys.press("Shift+Enter")
    expect(notebook.cells.nth(1)).to_have_class(re.compile("jp-mod-active"))


def test_other_alphabets_dead_keys_and_a_narrow_dark_window(in_dark_notebook_7):
    notebook = in_dark_notebook_7(
        'wn.play("größe", lexicon=wn.Lexicon(["größe", "sueño", "árbol"]))',
        'wn.play(lexicon=wn.Lexicon.named("english", length=10), coach=True)',
    )
    page = notebook.page
    board, wide = start(notebook, 0), start(notebook, 1)
    board.get_by_role("grid").click()
    page.keyboard.type("arbol\n")
    expect(board.locator(".wn-message")).to_contain_text("Did you mean 'árbol'?")
    board.get_by_text("Words in this list: 3").click()
    expect(board.get_by_text("größe, sueño, árbol")).to_be_visible()
    for _ in "arbol":
        page.keyboard.press("Backspace")
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    browser.send("Input.insertText", {"text": "á"})
    page.keyboard.type("rbol\ngrö")
    board.locator('[data-key="ß"]').click()
    expect_row(board, 0, "ÁRBOL", "-G---")
    expect_row(board, 1, "GRÖß")
    tile = board.locator(".wn-tile").nth(1)
    expect(tile).to_have_css("background-color", "rgb(83, 141, 78)")
    click(board, "High contrast")
    expect(tile).to_have_css("background-color", "rgb(245, 121, 58)")
    expect(tile).to_have_css("animation-name", "none")  # the page asks for reduced motion
    expect_to_fit(wide, 400)


def test_a_tick_leaves_a_small_tiles_letter_clear(in_lab):
    notebook = in_lab(
        'wn.play("mammoth", lexicon=wn.Lexicon.named("english", length=7), coach=True)'
    )
    board = start(notebook)
    notebook.page.keyboard.type("mammals\n")
    click(board, "High contrast")
    expect(board).to_have_class(re.compile("wn-contrast"))
    expect_to_fit(board, 400)
    tile = board.locator(".wn-tile").first
    tick = tile.evaluate("tile => parseFloat(getComputedStyle(tile, '::after').fontSize)")
    assert 0 < tick <= tile.evaluate("tile => tile.offsetHeight") / 4


def test_a_slur_is_not_hinted(in_lab):
    left = wn.Position("weighted").after("audio", "Y--Y-").after("riant", "-GYY-").candidates
    innocent = min(set(left) - SLURS)
    notebook = in_lab(f'wn.play("{innocent}", lexicon="weighted", coach=True)')
    board = start(notebook)
    notebook.page.keyboard.type("audio\nriant\n")
    expect_row(board, 1, "RIANT", "-GYY-")
    click(board, "All words")
    click(board, "Hint")
    expect(board.locator(".wn-reasons")).to_contain_text("guesses expected", timeout=240_000)
    assert not SLURS & set(re.findall(r"\w+", board.inner_text().lower()))
