"""What a shaky connection and a kernel restart do to a board and an assistant: nothing."""

from playwright.sync_api import expect

import wordle_nb as wn
from tests.browser.assistant import Assistant
from tests.browser.board import click, expect_figures, expect_row, start, type_on


def play_through_losses(board, notebook):
    notice = board.locator(".wn-notice")
    for row, (lost, word) in enumerate([("actions", "rates"), ("replies", "lingo")]):
        with notebook.losing(lost):
            board.page.keyboard.type(f"{word}\n")
            click(board, "High contrast")
            expect(notice).to_contain_text("Waiting for the kernel")
        expect(notice).to_be_empty()
        expect_row(board, row, word.upper(), wn.score(word, "relic"))
        expect_row(board, row + 1, "")
    contrast = board.get_by_role("button", name="High contrast")
    expect(contrast).to_have_attribute("aria-pressed", "false")


def enter_rows_through_losses(assistant, notebook):
    notice = assistant.find(".wn-notice")
    with notebook.losing("actions"):
        assistant.keys.type("rates G--Y-\nlingz YY---\nlin")
        expect(notice).to_contain_text("Waiting for the kernel")
    expect(assistant.fault).to_contain_text("'lingz' is not in the word list")
    expect(assistant.guess).to_have_value("lin")

    with notebook.losing("replies"):
        assistant.keys.type("en YY-Y-\nrel")
        assistant.tiles(1).nth(3).click(click_count=3)
        expect(notice).to_contain_text("Waiting for the kernel")
    expect(notice).to_be_empty()
    assistant.expect_words("rates", "lingz", "linen")
    assistant.expect_row(1, "rates", "G--Y-")
    expect(assistant.guess).to_have_value("rel")


def test_lost_messages_and_a_restart(in_lab):
    notebook = in_lab(
        "",
        'wn.play("relic", log="kept.csv")',
        "wn.assist(wn.Position())",
        "wn.play(seed=7)",
        'wn.play("glass", log="held.csv")',
        'wn.play("relic", start=wn.Position().after("rates", "G--Y-"))',
    )
    keys, folder = notebook.page.keyboard, notebook.server.folder
    notebook.page.set_viewport_size({"width": 1280, "height": 3600})
    notebook.run(0)
    board = start(notebook, 1)
    play_through_losses(board, notebook)
    assistant = Assistant(notebook, 2)
    enter_rows_through_losses(assistant, notebook)

    seeded = start(notebook, 3)
    keys.type(f"{wn.Game(seed=7).answer}\n")
    click(seeded, "New game")
    expect_figures(seeded, 1, 1)
    expect_row(seeded, 0, "")
    held = start(notebook, 4)
    (folder / "held.csv").mkdir()  # refuses the game at once, where a lock is waited for
    keys.type("glass\n")
    expect(held.locator(".wn-log-notes")).to_contain_text("The result is kept")
    practice = start(notebook, 5)
    keys.type("rhyme\n")
    expect_row(practice, 1, "RHYME", "G---Y")

    notebook.saved()
    notebook.restart_kernel()
    (folder / "held.csv").rmdir()
    for widget in (board, assistant.root):
        expect(widget.locator(".wn-notice")).to_contain_text("answers. Choose Run All Cells")
    notebook.reload()
    expect(notebook.cells.nth(1)).to_contain_text("Error displaying widget: model not found")
    expect(
        notebook.cells.nth(1).get_by_text("choose Run All Cells in the Run menu")
    ).to_be_visible()
    notebook.run_all()

    expect_row(board, 1, "LINGO", "YY---")
    type_on(board, "relic\n")
    expect_figures(board, 1, 1)
    assert wn.read_games(folder / "kept.csv")["turns"].tolist() == [3]
    assistant.expect_words("rates", "lingz", "linen")
    expect_figures(seeded, 1, 1)
    type_on(seeded, f"{wn.Game(seed='7/2').answer}\n")
    expect_figures(seeded, 2, 2)
    expect_row(held, 0, "GLASS", "GGGGG")
    expect(held.locator(".wn-review")).to_be_visible()
    expect(held.locator(".wn-log-notes")).to_be_empty()
    assert wn.read_games(folder / "held.csv")["answer"].tolist() == ["glass"]
    expect_row(practice, 1, "RHYME", "G---Y")
    expect(practice.locator(".wn-statistics")).to_be_hidden()
