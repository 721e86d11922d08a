"""Masked advice is shown on request. Harmless words stand in for the slurs."""

from playwright.sync_api import expect

from tests.browser.assistant import Assistant
from tests.browser.board import click, start

MASKING = """from wordle_nb.widgets.shared import wording
usual, wording.masked = wording.masked, lambda word, _: "r••••" if word == "relic" else word
left = wn.Position().after("rates", "G--Y-").after("lingo", "YY---")
"""


def test_reveal_shows_the_word_and_a_click_takes_it(in_lab):
    notebook = in_lab(
        MASKING + "wn.assist(left)", "wn.play(start=left, coach=True)", "wording.masked = usual"
    )
    assistant = Assistant(notebook)
    expect(assistant.advised).to_have_text(["r••••"])
    for place in (".wn-table", ".wn-words"):
        assistant.guess.clear()
        assistant.find(place).get_by_role("button").click()
        expect(assistant.guess).to_have_value("relic")
    for shown in ("relic", "r••••"):
        assistant.button("Reveal").click()
        expect(assistant.find(".wn-take")).to_have_text([shown, shown])

    board = start(notebook, 1)
    expect(board.get_by_role("button", name="Reveal")).to_be_hidden()
    click(board, "Hint")
    expect(board.locator(".wn-hint")).to_have_text("Try R••••.")
    click(board, "Reveal")
    expect(board.locator(".wn-hint")).to_have_text("Try RELIC.")
    notebook.run(2)
