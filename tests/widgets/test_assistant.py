import pytest

import wordle_nb as wn
from tests.widgets import views

pytestmark = pytest.mark.usefixtures("_no_searches")


def add(assistant, *rows):
    for row in rows:
        assert assistant.act({"type": "add", "word": row, "colours": ""}) == ""
    return assistant.view


def refusal(assistant, word, colours=""):
    return assistant.act({"type": "add", "word": word, "colours": colours})


def advised(assistant):
    return views.advised(assistant.view)


def words(assistant):
    return [row["word"] for row in assistant.view["rows"]]


def standings(assistant, board=0):
    return [row["standing"] for row in assistant.view["boards"][board]["rows"]]


def test_one_step_advice_is_familiar_until_all_words_are_asked_for():
    position = wn.Position().after("crane", "-Y--Y")
    assistant = wn.assist(position)
    assert set(advised(assistant)) <= set(position.lexicon.familiar)
    assistant.act({"type": "all words"})
    assert advised(assistant)[0] == position.best_guess()
    assert not set(advised(assistant)) <= set(position.lexicon.familiar)


def test_likely_words_stand_apart_from_obscure_ones():
    board = add(wn.assist(), "adieu --Y--")["boards"][0]
    likely, obscure = (len(group["words"]) + group["more"] for group in board["groups"])
    assert likely + obscure == 832
    assert 120 < likely < 160
    assert board["summary"] == f"{likely} likely words, {obscure} obscure"


def test_equally_likely_words_are_one_group():
    position = wn.Position().after("rates", "G--Y-")
    (group,) = wn.assist(position).view["boards"][0]["groups"]
    shown = [(entry["word"], entry["chance"]) for entry in group["words"]]
    assert shown == [(word, "8.3%") for word in position.candidates]


def test_an_impossible_row_is_marked_and_the_rows_after_it_are_kept():
    assistant = wn.assist(wn.Position())
    view = add(assistant, "title -YYYG", "crony")
    assert standings(assistant) == ["faulty", "ignored"]
    assert "grey T stands before" in view["boards"][0]["fault"]
    assistant.act({"type": "respell", "key": view["rows"][0]["key"], "word": "TITLE -----"})
    assert standings(assistant) == ["sound", "sound"]


def test_an_action_never_reaches_the_row_that_took_anothers_place():
    assistant = wn.assist(wn.Position())
    key = add(assistant, "crane", "moist")["rows"][0]["key"]
    for _ in range(2):
        assistant.act({"type": "remove", "key": key})
    assert "removed" in assistant.act({"type": "respell", "key": key, "word": "slate"})
    assert "removed" in assistant.act({"type": "paint", "spot": [key, 0, 0], "colour": "G"})
    assert words(assistant) == ["moist"]
    for action, left in (("clear", 0), ("clear", 0), ("undo", 1), ("undo", 2)):
        assistant.act({"type": action})
        assert len(words(assistant)) == left


@pytest.mark.parametrize(
    ("boards", "colours", "cause"),
    [
        (1, "GR---", "'R' is no colour"),
        (1, "G---", "needs a pattern of 5 tiles"),
        (2, "G----", "5 colours for each of the 2 unsolved boards"),
    ],
)
def test_a_row_with_unreadable_colours_is_marked(boards, colours, cause):
    assistant = wn.assist(wn.Position(), boards=boards)
    view = add(assistant, f"crane {colours}")
    assert cause in view["boards"][0]["fault"]
    assert standings(assistant) == ["faulty"]
    assistant.act(
        {"type": "respell", "key": view["rows"][0]["key"], "word": "crane" + " G----" * boards}
    )
    assert standings(assistant) == ["sound"]


@pytest.mark.parametrize("typo", ["lingz", "ling", "lingoo", "l1ng<"])
def test_a_misspelt_row_keeps_its_place_and_its_colours(typo, run_cell):
    first = run_cell(wn.assist, wn.Position())
    view = add(first, "rates G--Y-", f"{typo} YY---", "relic GGGGG")
    assert view["boards"][0]["fault"].startswith("Row 2: ")
    heir = run_cell(wn.assist, wn.Position())
    view = heir.view
    assert (words(heir)[1], standings(heir)) == (typo, ["sound", "faulty", "ignored"])
    heir.act({"type": "respell", "key": view["rows"][1]["key"], "word": "lingo"})
    assert heir.view["boards"][0]["summary"] == "Solved in 3 turns"


def test_what_is_no_attempt_at_a_word_is_refused():
    assistant = wn.assist(wn.Position())
    assert all(refusal(assistant, text) for text in (",", "a" * 1000))
    assert words(assistant) == []


def test_a_word_that_the_mode_forbids_is_blamed_on_the_colours_that_forbid_it():
    assistant = wn.assist(wn.Position(mode="hard"))
    view = add(assistant, "jumpy -----", "crane Y---Y", "toils -----")
    assert standings(assistant) == ["sound", "faulty", "ignored"]
    assert view["boards"][0]["fault"].startswith("Row 2's colours rule out 'toils' in hard mode")


def test_colours_may_include_a_board_that_is_solved():
    assistant = wn.assist(wn.Position(), boards=3)
    view = add(assistant, "crane ----- GGGGG -----", "moist Y---- ----- ----G")
    assert [view["boards"][n]["rows"][1]["colours"][4] for n in (0, 2)] == ["missing", "correct"]


def test_it_says_when_the_answer_is_off_the_list():
    assistant = wn.assist(wn.Position())
    view = add(assistant, "salet -Y---", "corny -Y-G-", "piano --GGG")
    assert "off the list" in view["boards"][0]["note"]
    assert advised(assistant) == ["guano"]


def test_it_counts_the_turns_and_helps_on_after_the_last():
    assistant = wn.assist(wn.Position(turns=2))
    assert add(assistant, "rates G--Y-")["status"].startswith("1 turn left")
    assert add(assistant, "lingo YY---")["status"].startswith("No turns left")
    assert advised(assistant) == ["relic"]
    view = add(assistant, "relic ggggg")
    assert view["status"].startswith("Lost")
    assert view["boards"][0]["summary"] == "Found too late, on turn 3"
    assert "Press Clear" in refusal(assistant, "crane")


def test_a_win_on_the_last_turn_is_in_time():
    view = add(wn.assist(wn.Position(turns=1), boards=2), "rates G--Y- ggggg", "relic ggggg")
    assert view["status"].startswith("Finished")
    assert not any(board["isLate"] for board in view["boards"])


@pytest.mark.parametrize(
    ("word", "colours"),
    [
        ("rates G--Y-, lingo YY---", ""),
        ("RATES🟩⬜⬜🟨⬜\r\nLINGO🟨🟨⬜⬜⬜\r\n", ""),
        ("rates: g b b y b lingo: y y b b b", ""),
        ("rates", "G--Y- lingo YY---"),
    ],
)
def test_several_rows_are_added_and_undone_at_once(word, colours):
    assistant = wn.assist(wn.Position())
    assert refusal(assistant, word, colours) == ""
    assert (words(assistant), advised(assistant)) == (["rates", "lingo"], ["relic"])
    assistant.act({"type": "undo"})
    assert words(assistant) == []


def test_several_rows_may_have_a_typo_or_be_for_several_boards():
    assistant = wn.assist(wn.Position(), boards=2)
    add(assistant, "rates G--Y- GGGGG lingo YY--- relix GGGG-")
    assert standings(assistant) == ["sound", "sound", "faulty"]
    assert standings(assistant, board=1) == ["sound"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rates G--Y-, lingo YY--", "Row 2 ('lingo') must be"),
        ("rates lingo", "Row 1 ('rates') must be"),
        ("relic GGGGG, lingo YY---", "finished before 'lingo'"),
        pytest.param("rates G--Y- " * 101, "101 rows", id="too many"),
    ],
)
def test_several_rows_are_refused_together(text, cause):
    assistant = wn.assist(wn.Position())
    assert cause in refusal(assistant, text)
    assert words(assistant) == []


def test_a_new_kernel_brings_everything_back(run_cell):
    first = run_cell(wn.assist, wn.Position(), boards=2)
    first.act({"type": "all words"})
    view = add(first, "crane ggggg -----", "moist --Y-G")
    second = run_cell(wn.assist, wn.Position(), boards=2)
    for part in ("boards", "advice", "allWords"):
        assert second.view[part] == view[part]


@pytest.mark.parametrize("boards", [2, 8])
def test_its_advice_wins_on_several_boards(boards):
    game = wn.MultiGame(boards=boards, seed=1)
    assistant = wn.assist(wn.Position(), boards=boards)
    assert assistant.view["status"].startswith(f"{boards + 5} turns left")
    while game.status == "playing":
        word = advised(assistant)[0]
        add(assistant, " ".join([word, *filter(None, game.guess(word))]))
    assert game.status == "won"
    assert all(board["solved"] for board in assistant.view["boards"])


def test_a_board_that_was_not_solved_after_all_asks_for_its_colours():
    assistant = wn.assist(wn.Position(), boards=2)
    first, second = (row["key"] for row in add(assistant, "crane ggggg -----", "moist")["rows"])
    assert standings(assistant) == ["sound"]
    assistant.act({"type": "paint", "spot": [first, 0, 4], "colour": "-"})
    assert standings(assistant) == ["sound", "faulty"]
    assistant.act({"type": "paint", "spot": [second, 0, 0], "colour": "-"})
    assert advised(assistant)[0] == "crank"


@pytest.mark.parametrize(
    ("position", "boards", "cause"),
    [
        (wn.Position(mode="hard"), 4, "no hard mode on several boards"),
        (wn.Position().after("crane", "-----"), 2, "rows belong to one board"),
        (None, 9, "from 1 to 8"),
        (None, "4", "from 1 to 8"),
    ],
)
def test_what_is_not_offered_is_refused_with_the_reason(position, boards, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.assist(position, boards=boards)
