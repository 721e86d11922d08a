"""The explorer in a real notebook."""

import re

from playwright.sync_api import expect

import wordle_nb as wn


def settled(explorer):
    """Python has answered, and the figures that it works out in the background are in."""
    expect(explorer.locator(".wn-figures")).to_have_attribute("aria-busy", "false")
    expect(explorer).not_to_have_class(re.compile("wn-thinking"))


def test_the_explorer_by_mouse_and_by_keyboard(in_lab):
    notebook = in_lab("wn.explore()", "1 + 1")
    explorer, keys = notebook.run(0).locator(".wn-explorer"), notebook.page.keyboard
    word, rival = explorer.get_by_label("Word", exact=True), explorer.get_by_label("Versus")
    verdict, group = explorer.locator(".wn-verdict").first, explorer.locator(".wn-group")
    plot, bars = (explorer.locator(f".wn-{name} .wn-chart") for name in ("map", "bars"))

    word.fill("<b>")
    expect(verdict).to_contain_text("'<b>'")
    word.fill("")
    word.press_sequentially("adieu")
    expect(verdict.get_by_role("status")).to_contain_text("4.37 guesses and loses about")
    bits = verdict.get_by_text("4.88 bits, and by those it is 3,446th")
    expect(bits).to_be_hidden()
    verdict.get_by_text("7,396th").click()
    expect(bits).to_be_visible()

    bars.hover(position={"x": 55, "y": 100})
    expect(bars.get_by_role("status")).to_have_text("ADIEU284 words, 12.3%, 3.02 bits")
    bars.click(position={"x": 55, "y": 100})
    words = wn.Position().after("adieu", "Y----").candidates
    expect(group.locator(".wn-group-words")).to_contain_text(" ".join(words[-5:]))
    keys.press("End")
    keys.press("Enter")
    expect(group).to_contain_text("Pattern 80 of 80")
    group.get_by_role("button", name="Step into").dblclick()
    expect(explorer.locator(".wn-position")).to_contain_text("1 word left, 0.00 bits, 5 turns")
    explorer.get_by_role("button", name="‹ Back").press("Enter")
    expect(word).to_have_value("adieu")
    keys.type("dd")  # the button has gone, and this must not delete the cell

    settled(explorer)
    box = plot.bounding_box()
    for step in range(4):  # in the thick of the cloud, where half a pixel is another word
        notebook.page.mouse.move(box["x"] + 0.65 * box["width"] + step + 0.6, box["y"] + 165.6)
        hovered = plot.get_by_role("status").locator("strong").inner_text()
        notebook.page.mouse.down()
        notebook.page.mouse.up()
        expect(word).to_have_value(hovered)
        settled(explorer)
        box = plot.bounding_box()  # a longer verdict moves the map
    notebook.page.mouse.move(0, 0)

    plot.press("Home")
    expect(plot.get_by_role("status")).to_contain_text("xviii")
    plot.press("Enter")
    expect(verdict).to_contain_text("xviii")
    plot.press("End")
    corner = plot.locator(".wn-cursor circle")
    spot = {"x": float(corner.get_attribute("cx")), "y": float(corner.get_attribute("cy"))}
    plot.click(position=spot, modifiers=["Shift"])
    expect(rival).to_have_value("tarse")

    explorer.locator("thead").get_by_text("Worst").click()
    explorer.get_by_label("Familiar").check()
    expect(explorer.locator("tbody tr").first).to_contain_text("arise")
    explorer.locator("tbody tr").first.click()
    expect(word).to_have_value("arise")
    for take_focus in (explorer.get_by_label("List").focus, plot.focus, verdict.click):
        take_focus()
        keys.type("dd")
    expect(notebook.cells).to_have_count(2)


def test_the_player_and_the_order_outlast_a_restart(in_lab):
    notebook = in_lab("wn.explore()")
    explorer = notebook.run(0).locator(".wn-explorer")
    casual, rows = explorer.get_by_role("button", name="Casual play"), explorer.locator("tbody tr")
    casual.click()
    expect(rows.first).to_contain_text("slate")
    explorer.get_by_label("Against perfect play").check()
    expect(explorer.locator(".wn-map .wn-axes")).to_contain_text("Guesses with perfect play")
    explorer.locator("thead").get_by_text("Guesses").click()
    expect(rows.first).not_to_contain_text("slate")
    settled(explorer)
    worst = rows.first.text_content()

    explorer.locator("summary").first.click()
    notebook.restart_kernel()
    notebook.run(0)
    expect(explorer.locator("details").first).not_to_have_attribute("open", "")  # it is the new one
    expect(explorer.get_by_label("Against perfect play")).to_be_checked()
    expect(casual).to_have_attribute("aria-pressed", "true")
    expect(rows.first).to_have_text(worst)


def test_reveal_shows_a_masked_best_next_guess(in_lab):
    rows = "".join(f".after('{letter}issy', '-GGGG')" for letter in "mhk")
    notebook = in_lab(
        f"wn.explore(wn.Position('weighted', mode='hard').after('least', '---G-'){rows})"
    )
    explorer = notebook.run(0).locator(".wn-explorer")
    word, guess = explorer.get_by_label("Word", exact=True), explorer.locator(".wn-next strong")
    word.fill("cissy")
    expect(explorer.locator(".wn-bars")).to_contain_text("cissy splits")
    explorer.locator(".wn-choice").first.click()
    for shown in ("s••••", "sissy"):
        expect(guess).to_have_text(shown)
        explorer.get_by_role("button", name="Reveal").click()
    expect(guess).to_have_text("s••••")
    explorer.get_by_role("button", name="Step into").click()
    expect(word).to_have_value("")
    expect(explorer).not_to_contain_text("sissy", ignore_case=True)


def test_ten_letters_in_a_narrow_window(in_lab):
    words = "strawberry background complexity playground blackberry understand".split()
    start = f"wn.Position(wn.Lexicon({words}, ['zzzzzzzzzz'])).after('zzzzzzzzzz', '-' * 10)"
    notebook = in_lab(f"wn.explore({start})")
    notebook.page.set_viewport_size({"width": 400, "height": 1500})
    explorer = notebook.run(0).locator(".wn-explorer")

    explorer.get_by_label("List").select_option("original")
    expect(explorer.get_by_role("alert")).to_contain_text("Still on own list")
    expect(explorer.get_by_label("List")).to_have_value("own list of 6")

    explorer.get_by_label("Word", exact=True).fill(" ".join(words[:3]))
    expect(explorer.locator(".wn-choice").first.locator(".wn-tile")).to_have_count(30)
    settled(explorer)
    tops = (
        explorer.locator(".wn-choice")
        .first.locator(".wn-tile")
        .evaluate_all("tiles => tiles.map(tile => tile.offsetTop)")
    )
    assert len(set(tops)) == 3
    for part in (explorer, explorer.locator(".wn-scroll")):
        assert part.evaluate("node => node.scrollWidth <= node.clientWidth")


def test_bars_that_were_lost_on_the_way_are_sent_again(in_lab):
    lose_a_view = """from unittest.mock import patch
with patch.object(explorer.comm, "send"):
    explorer.act({"type": "word", "text": "dog"})
explorer.act({"type": "sync"})"""
    notebook = in_lab("explorer = wn.explore(wn.Lexicon(['cat', 'dog']))\nexplorer", lose_a_view)
    bars = notebook.run(0).locator(".wn-bars")
    expect(bars).to_contain_text("cat splits")
    notebook.run(1)
    expect(bars).to_contain_text("dog splits")


def test_in_hard_mode_the_field_is_filled_once_a_word_is_checked(in_lab):
    notebook = in_lab("wn.explore(wn.Position(mode='hard').after('crane', '---G-'))")
    explorer = notebook.run(0).locator(".wn-explorer")
    safe = wn.advise(wn.Position(mode="hard").after("crane", "---G-")).index[0]
    expect(explorer.get_by_label("Word", exact=True)).to_have_value(safe)
    explorer.get_by_role("button", name="Leaders").click()
    explorer.get_by_label("Versus").fill("funny")
    expect(explorer.locator(".wn-map .wn-as-rival")).to_have_text("funny ↖")  # it is off the map
