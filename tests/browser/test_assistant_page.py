"""The assistant, as a user meets it."""

import re

from playwright.sync_api import expect

import wordle_nb as wn
from tests.browser.assistant import Assistant
from tests.plain import SLURS


def test_it_follows_a_puzzle_played_elsewhere(in_lab):
    assistant = Assistant(in_lab("wn.assist()"))
    assistant.keys.type("ratez\n")
    expect(assistant.fault).to_contain_text("not in the word list")
    assistant.expect_words("ratez")
    assistant.button("Undo").click()
    assistant.guess.fill("rates")
    for place in (0, 0, 3):
        assistant.tiles().nth(place).click()
    assistant.keys.press("Enter")
    expect(assistant.summary).to_have_text(re.compile(r"\d+ likely words, \d+ obscure"))
    expect(assistant.find(".wn-status")).to_contain_text("5 turns left")

    assistant.keys.type("lingo")
    assistant.paste("🟨🟨⬜⬜⬜")
    expect(assistant.find('[data-kind="Likely"] button')).to_have_text(["relic"])
    expect(assistant.find('[data-kind="Obscure"] button')).to_have_text(["relie"])

    assistant.tiles(2).first.click()
    expect(assistant.fault).to_contain_text("cannot go with row 1")
    expect(assistant.find('[data-standing="faulty"] .wn-tile')).to_have_text(list("LINGO"))
    assistant.button("Undo").click()
    expect(assistant.fault).to_have_count(0)
    assistant.button("Hard").click()
    expect(assistant.fault).to_contain_text("Row 1's colours rule out 'lingo' in hard mode")
    expect(assistant.find('[data-standing="faulty"] .wn-tile')).to_have_text(list("RATES"))
    assistant.word_of(2).fill("rider 2 1 0 1 0")
    assistant.keys.press("Enter")
    expect(assistant.fault).to_have_count(0)
    assistant.find(".wn-words").get_by_role("button", name="relic").click()
    expect(assistant.guess).to_have_value("relic")
    assistant.colours.fill("ggggg")
    assistant.button("Add row").dblclick()
    expect(assistant.summary).to_have_text("Solved in 3 turns")
    assistant.expect_words("rates", "rider", "relic")


def test_a_correction_touches_neither_the_draft_nor_another_row(in_lab):
    assistant = Assistant(in_lab("wn.assist(wn.Position())"))
    assistant.paste("AUDIO ⬛⬛⬛⬛⬛\nNYMPH ⬛⬛⬛⬛⬛\n")
    assistant.expect_words("audio", "nymph")
    assistant.keys.type("crest")
    assistant.tiles().nth(2).click()

    assistant.word_of(1).fill("adieu")
    assistant.tiles(1).nth(3).click()
    assistant.expect_row(1, "adieu", "---Y-")
    assistant.word_of(2).fill("lymph")
    assistant.button("Remove row 1").dblclick()
    assistant.expect_words("lymph")
    assistant.button("Undo").click()
    assistant.expect_words("adieu", "lymph")

    assistant.word_of(1).fill("adi")
    assistant.keys.press("Enter")
    expect(assistant.fault).to_contain_text("must have 5 letters")
    expect(assistant.word_of(1)).to_have_attribute("aria-invalid", "true")
    assistant.expect_words("adi", "lymph")
    assistant.button("Undo").click()
    assistant.expect_words("adieu", "lymph")
    assistant.expect_row(1, "adieu", "---Y-")
    assistant.word_of(1).fill("adios")
    assistant.keys.press("Escape")
    assistant.expect_words("adieu", "lymph")
    assistant.word_of(1).fill("radio")
    assistant.button("Undo").click()
    assistant.expect_row("New row", "crest", "--Y--")
    assistant.keys.press("Enter")
    assistant.expect_words("adieu", "lymph", "crest")
    assistant.expect_row(1, "adieu", "---Y-")
    assistant.expect_row(3, "crest", "--Y--")


def test_no_click_is_lost_and_typed_colours_show(in_lab):
    assistant = Assistant(in_lab("wn.assist(wn.Position())"))
    assistant.keys.type("crane -Y0gx")
    assistant.expect_row("New row", "crane", "-Y-G-")
    assistant.tiles().first.click()
    assistant.keys.press("Enter")
    assistant.expect_row(1, "crane", "YY-G-")

    # Python answers the first click between the press and the release of the second.
    tile, mouse = assistant.tiles(1).nth(2), assistant.page.mouse
    tile.click()
    mouse.down()
    expect(assistant.summary).to_contain_text("Before row 1")
    mouse.up()
    assistant.expect_row(1, "crane", "YYGG-")
    assistant.tiles(1).first.click(click_count=4)
    expect(assistant.summary).to_contain_text("Before row 1")
    assistant.tiles(1).nth(1).click()
    expect(assistant.find(".wn-words button")).to_have_text(["crank"])


def test_a_slur_is_masked_and_not_advised(in_lab):
    notebook = in_lab('wn.assist(wn.Position("weighted").after("audio", "Y--Y-"))')
    assistant = Assistant(notebook)
    assistant.keys.type("riant -GYY-\n")
    assistant.button("All words").click()
    expect(assistant.button("All words")).to_have_attribute("aria-pressed", "true")
    expect(assistant.find(".wn-words")).to_contain_text("••••")
    expect(assistant.advised.first).to_be_visible()
    assert not SLURS & set(re.findall(r"[a-z]+", assistant.root.inner_text()))


def test_the_engine_warns_of_an_opener_and_refines_the_advice(in_lab):
    assistant = Assistant(in_lab('wn.assist(wn.Position("original", mode="hard"))'))
    warning, best = assistant.find(".wn-warning"), assistant.find(".wn-table tbody tr").first
    assistant.keys.type("slate")
    expect(warning).to_contain_text("SLATE can lose")
    assistant.keys.press("Backspace")
    expect(warning).to_be_empty()
    assistant.guess.fill("light -GGGG")
    assistant.keys.press("Enter")
    expect(best.locator("td").nth(2)).to_have_text("38%", timeout=120_000)  # it may compile first
    expect(assistant.find(".wn-working")).to_be_hidden()


def test_running_the_cell_again_keeps_the_rows_and_the_draft(in_lab):
    notebook = in_lab("wn.assist(wn.Position())", "wn.assist(wn.Position())")
    assistant = Assistant(notebook)
    expect(assistant.button("Clear")).to_be_disabled()
    assistant.keys.type("CRANE -Y--Y")
    assistant.keys.press("Shift+Enter")  # Shift is still held from the capitals
    assistant.expect_words("crane")
    assistant.keys.type("rid")
    assistant.tiles().nth(1).click()
    shown = assistant.root.element_handle()
    notebook.run(0)
    shown.wait_for_element_state("hidden")
    assistant.expect_row(1, "crane", "-Y--Y")
    expect(assistant.guess).to_have_value("rid")
    expect(assistant.colours).to_have_value("-Y---")
    other = Assistant(notebook, 1)
    other.expect_words()
    expect(other.guess).to_be_empty()


def test_several_boards_share_each_guess(in_lab):
    assistant = Assistant(in_lab("wn.assist(wn.Position(), boards=3)"))
    expect(assistant.button("Hard")).to_have_count(0)
    assistant.keys.type("rates G--Y- ggggg\n")
    expect(assistant.fault).to_contain_text("each of the 3 unsolved boards")
    assistant.button("Undo").click()
    assistant.keys.type("rates G--Y- ggggg")
    assistant.tiles(board=3).nth(1).click()
    assistant.keys.press("Enter")
    expect(assistant.summary.nth(1)).to_have_text("Board 2: Solved in 1 turn")
    expect(assistant.tiles(board=2).first).to_be_hidden()

    assistant.keys.type("lingo")
    assistant.paste("🟨🟨⬜⬜⬜")
    assistant.expect_row("New row", "lingo", "YY---")
    assistant.paste("⬜⬜⬜⬜🟨\n")
    assistant.expect_row(2, "lingo", "----Y", board=3)
    expect(assistant.tiles(2, board=2)).to_have_count(0)
    expect(assistant.find(".wn-status")).to_contain_text("6 turns left")
    after = wn.Position().after
    left = [after("rates", "G--Y-").after("lingo", "YY---")]
    left.append(after("rates", "-Y---").after("lingo", "----Y"))
    expect(assistant.advised.first).to_have_text(wn.best_shared_guess(left))

    assistant.tiles(1, board=2).last.click()
    expect(assistant.fault).to_have_text("Board 2: Row 2 has no colours yet. Click its tiles.")


def test_it_fits_a_narrow_window(in_lab):
    notebook = in_lab(
        "wn.assist(wn.Position(), boards=8)",
        'wn.assist(wn.Position(wn.Lexicon(["blackberry", "mammograms", "strawberry"])))',
        'wn.assist(wn.Position("original"))',
    )
    *assistants, usual = (Assistant(notebook, cell) for cell in range(3))
    notebook.page.set_viewport_size({"width": 400, "height": 2500})
    for assistant, word in zip(assistants, ("crane", "mammograms"), strict=True):
        assistant.guess.click()
        assistant.keys.type(f"{word}\n")
        assistant.expect_words(word)
        assert assistant.root.evaluate("root => root.scrollWidth <= root.clientWidth")
        assert assistant.tiles(1).first.bounding_box()["width"] >= 16
    expect(usual.find(".wn-table")).to_contain_text("none")
    assert usual.find(".wn-wide").evaluate("table => table.scrollWidth <= table.clientWidth")


def test_pasted_past_answers_are_marked_and_kept(in_dark_notebook_7):
    notebook = in_dark_notebook_7('wn.assist(wn.Position(), past=["relic", "<b>x</b>"])')
    assistant = Assistant(notebook)
    assistant.keys.type("rates G--Y-\n")
    heading, box = assistant.find(".wn-past summary"), assistant.find(".wn-past textarea")
    expect(box).to_be_hidden()
    heading.click()
    assistant.paste("March 30, 2031 - #12 - REPLY\nApril 1, 2031 - #14 - RELIC\n")
    expect(heading).to_have_text("Past answers 2 known, 1 not placed")
    expect(assistant.find(".wn-past-notes")).to_contain_text("'<b>x</b>'")
    assistant.keys.type("dd xx")  # shortcuts that would delete the cell
    assistant.keys.press("Control+a")
    assistant.keys.type("RHYME")
    assistant.keys.press("Shift+Enter")
    marked = assistant.find('[data-kind="Past answers"] button')
    expect(marked).to_have_text(["relic", "reply", "rhyme"])
    assistant.paste("It was a cat.")
    expect(box).to_have_value("It was a cat.")
    box.click()
    assistant.paste("REPLY\nRELIC\n")  # it takes the place of the refused text
    expect(box).to_be_empty()
    assistant.paste("crane " * 60_000)
    expect(assistant.find(".wn-refusal")).to_contain_text("over the limit")
    expect(box).to_be_empty()

    shown = assistant.root.element_handle()
    notebook.restart_kernel()
    notebook.run(0)
    shown.wait_for_element_state("hidden")
    expect(marked).to_have_text(["relic", "reply", "rhyme"])
    assistant.button("Clear pasted").click()
    expect(marked).to_have_text(["relic"])
    assistant.button("Undo removal").dblclick()
    assistant.button("Remove rhyme").dblclick()
    expect(marked).to_have_text(["relic", "reply"])
    box.fill("Reply")
    assistant.button("Remove").click()
    expect(marked).to_have_text(["relic"])
    assistant.guess.click()
    assistant.keys.type("lingo YY---\n")
    expect(assistant.find(".wn-table [data-past] button")).to_have_text(["relic"])
    expect(notebook.cells).to_have_count(1)
