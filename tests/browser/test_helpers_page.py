"""The assistant, the explorer and a long search, as a user meets them."""

from playwright.sync_api import expect


def test_the_assistant_follows_a_puzzle_played_elsewhere(open_notebook):
    notebook = open_notebook("wn.assist()")
    page = notebook.page
    assistant = notebook.run(0).locator(".wn-assistant")
    summary, guess = assistant.locator(".wn-summary"), assistant.get_by_label("Guess")
    guess.click()
    page.keyboard.type("ratez\n")
    expect(assistant.locator(".wn-message")).to_contain_text("not in the word list")
    expect(guess).to_have_value("ratez")
    guess.fill("rates")
    for place in (0, 0, 3):
        assistant.locator(".wn-draft .wn-tile").nth(place).click()
    page.keyboard.press("Enter")
    expect(summary).to_contain_text("109 words left")

    page.keyboard.type("lingo")
    page.evaluate("navigator.clipboard.writeText('🟨🟨⬜⬜⬜')")
    page.keyboard.press("Control+v")
    expect(assistant.locator(".wn-words button")).to_have_text(["relic", "relie"])

    assistant.locator('[data-spot="1-0"]').click()
    expect(assistant.get_by_role("alert")).to_contain_text("cannot go with row 1")
    expect(assistant.locator(".wn-faulty .wn-tile")).to_have_text(list("LINGO"))
    assistant.get_by_role("button", name="Undo").click()
    expect(assistant.get_by_role("alert")).to_have_count(0)
    assistant.get_by_role("button", name="Hard").click()
    expect(assistant.get_by_role("alert")).to_contain_text("hard mode")
    assistant.get_by_role("button", name="Correct row 2").click()
    guess.fill("rider")
    assistant.get_by_label("Colours").fill("2 1 0 1 0")
    page.keyboard.press("Enter")
    expect(assistant.get_by_role("alert")).to_have_count(0)
    assistant.locator(".wn-words").get_by_role("button", name="relic").click()
    expect(guess).to_have_value("relic")
    assistant.get_by_label("Colours").fill("ggggg")
    assistant.get_by_role("button", name="Add row").click()
    expect(summary).to_have_text("Solved in 3 turns")


def test_the_explorer_judges_what_is_typed(open_notebook):
    notebook = open_notebook('wn.explore(wn.Position("original"))', "1 + 1")
    explorer = notebook.run(0).locator(".jp-OutputArea-output")
    word, picture = explorer.get_by_label("Word"), explorer.locator("img")
    expect(explorer).to_contain_text("1 of 12,972")
    shown = picture.element_handle()
    word.fill("<b>")
    expect(explorer.get_by_role("status").first).to_contain_text("Type a word of 5 letters")
    word.fill("")
    word.press_sequentially("added")
    explorer.get_by_label("Versus").fill("soare clint")
    expect(explorer.locator("table")).to_contain_text("9.633")
    explorer.get_by_label("List").select_option("nyt-2022")
    leaders, patterns = explorer.locator("select[size]").all()
    expect(leaders.locator("option").first).to_contain_text("tarse")
    leaders.select_option(index=0)
    expect(word).to_have_value("tarse")
    expect(patterns).to_contain_text("226 words")
    patterns.select_option(index=0)
    expect(explorer).to_contain_text("Best next guess")
    assert shown.evaluate("image => image.isConnected")  # updated in place, so it cannot flicker
    for control in (leaders, explorer.get_by_label("Metric")):
        control.focus()
        notebook.page.keyboard.type("dd")
    expect(notebook.cells).to_have_count(2)


def test_a_long_search_shows_progress_and_can_be_stopped(open_notebook):
    notebook = open_notebook(
        'wn.optimal_strategy(wn.Position("original"))',
        'wn.optimal_strategy(wn.Position("original"), opener="salet").total',
    )
    searching = notebook.run(0, wait=False)
    expect(searching).to_contain_text("Trying guesses")
    notebook.page.get_by_title("Interrupt the kernel").first.click()
    expect(searching).to_contain_text("KeyboardInterrupt")
    expect(notebook.run(1, wait=False).locator(".jp-OutputArea")).to_contain_text(
        "7920", timeout=120_000
    )
