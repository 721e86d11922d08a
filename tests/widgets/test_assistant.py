import wordle_nb as wn


def add(assistant, word, colours="", index=None):
    assistant.act({"type": "row", "word": word, "colours": colours, "index": index})
    return assistant.view


def test_the_first_suggestion_is_the_packages_advice():
    position = wn.Position().after("rates", "G--Y-")
    view = wn.assist(position).view
    word = position.best_guess()
    assert view["guesses"][0][:2] == [word, f"{position.entropy(word):.2f}"]
    assert view["words"] == [[candidate, "8.3%"] for candidate in position.candidates]


def test_an_impossible_row_is_marked_and_the_rows_after_it_are_kept():
    assistant = wn.assist(wn.Position())
    add(assistant, "title -YYYG")
    view = add(assistant, "crane")
    assert (len(view["rows"]), view["soundRows"]) == (2, 0)
    assert "grey T stands before" in view["fault"]
    view = add(assistant, "title", "-----", index=0)
    assert (view["soundRows"], view["fault"]) == (2, "")
    for action, rows in (
        ({"type": "remove", "index": 0}, 1),
        ({"type": "clear"}, 0),
        ({"type": "undo"}, 1),
    ):
        assistant.act(action)
        assert len(assistant.view["rows"]) == rows


def test_unreadable_colours_are_refused():
    view = add(wn.assist(wn.Position()), "crane", "GR---")
    assert "'R' is no colour" in view["reply"]["refusal"]
    assert view["rows"] == []


def test_it_says_when_the_answer_is_off_the_list():
    assistant = wn.assist(wn.Position())
    for row in ("salet -Y---", "corny -Y-G-", "piano --GGG"):
        view = add(assistant, row)
    assert "off the list" in view["note"]
    assert [row[0] for row in view["guesses"]] == ["guano"]
