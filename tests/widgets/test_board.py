import base64
import json
import warnings

import pytest

import wordle_nb as wn
from tests.widgets.views import act, answers, figures, guess, read, review_html
from wordle_nb.widgets.board.views import key_rows

pytestmark = pytest.mark.usefixtures("_no_searches")


def test_the_answer_stays_in_the_kernel_until_a_hint_or_the_end():
    board = wn.play("relic", coach=True)
    view = guess(board, "rates lingo")
    assert view["coach"]["summary"].startswith("1 word left")
    assert view["coach"]["notes"] == ["4 turns left."]
    assert view["boards"][0]["notes"][0] == [
        "got 7.6 bits",
        f"expected {wn.Position().entropy('rates'):.1f}",
    ]
    assert "relic" not in json.dumps([board.get_state(), board._repr_mimebundle_()]).lower()
    assert read(act(board, "hint")["coach"]["hint"]["text"]) == "Try RELIC."
    assert guess(board, "qajaq")["coach"]["hint"] is None


def test_the_coach_tells_likely_words_from_obscure_ones():
    view = guess(wn.play("relic", lexicon="weighted", coach=True), "rates lingo")
    assert view["coach"]["notes"] == ["1 likely, 1 obscure. 4 turns left."]


def test_statistics_and_seeded_later_games():
    board, twin = wn.play(turns=2, seed=3), wn.play(seed=3, log=False)
    for misses in (0, 2, 1, 1):
        assert answers(board) == answers(twin)
        guess(board, " ".join(["qajaq"] * misses + [*answers(board)]))
        act(board, "new")
        act(twin, "daily")  # which must not move the seed's sequence on
        act(twin, "new")
    assert figures(board.view) == [4, 3, 2, 2]
    assert board.view["statistics"]["spread"] == [[1, 1], [2, 2]]
    assert answers(board) == (wn.Game(seed="3/5").answer,)


def test_a_game_is_given_up_only_in_answer_to_the_question():
    board = wn.play("relic")
    guess(board, "rates")
    assert act(board, "giveUp")["played"] == 1
    assert act(board, "new")["asking"]
    assert not guess(board, "lingo")["asking"]
    assert act(board, "giveUp")["played"] == 2
    act(board, "new")
    assert not guess(board, "zzzzz")["asking"]  # or the question would hide the refusal
    act(board, "new")
    board.reopen(coach=False)
    assert act(board, "giveUp")["played"] == 2
    act(board, "new")
    act(board, "giveUp")
    view = act(board, "giveUp")
    assert (view["played"], figures(view)) == (0, [1, 0, 0, 0])
    assert view["remark"] == "You gave up the last game. The answer was RELIC."


def test_the_days_game_stays_as_it_is_when_its_button_is_pressed_again():
    board = wn.play()
    act(board, "daily")
    guess(board, "qajaq")
    view = act(board, "daily")
    assert (view["played"], view["asking"]) == (1, False)
    act(board, "new")
    act(board, "giveUp")
    view = act(board, "daily")
    assert (view["played"], view["over"], figures(view)) == (1, True, [1, 0, 0, 0])


def test_a_log_carries_the_statistics_and_the_day_to_another_board(tmp_path):
    log = tmp_path / "games.csv"
    board = wn.play(log=log)
    act(board, "daily")
    guess(board, answers(board)[0])
    view = act(wn.play(log=log), "daily")
    assert (view["remark"], figures(view)) == ("You won in 1 turn!", [1, 1, 1, 1])
    assert figures(wn.play(log=log, boards=2).view) == [0, 0, 0, 0]


def test_a_log_that_cannot_be_written_costs_no_game(tmp_path):
    board = wn.play("relic", log=tmp_path / "games.csv")
    (tmp_path / "games.csv").mkdir()
    view = guess(board, "relic")
    assert (view["remark"], figures(view)) == ("You won in 1 turn!", [1, 1, 1, 1])
    assert "Cannot save to the log" in view["statistics"]["notes"][0]


def test_the_mode_changes_before_the_first_guess_and_keeps_the_word():
    board = wn.play()
    act(board, "daily")
    words = answers(board)
    assert act(board, "mode", mode="hard")["title"].startswith("Word of the day")
    assert answers(board) == words
    guess(board, "qajaq")
    refusal = board.act({"type": "mode", "mode": "normal"})
    assert (board.view["mode"], refusal) == ("hard", "The mode is chosen before the first guess.")


def test_the_review_copes_with_an_answer_off_the_list():
    board = wn.play("guano", coach=True)
    assert "off the list" in guess(board, "salet corny piano")["coach"]["notes"][-1]
    guess(board, "guano")
    assert "not among the list&#x27;s answers, so it was added" in review_html(board)


def test_several_boards_show_their_bits_and_the_words_that_were_missed():
    board = wn.play(["relic", "glass", "cigar"], boards=3, turns=3, coach=True)
    assert "cigar" not in json.dumps(guess(board, "rates lingo")).lower()
    assert act(board, "hint")["coach"]["hint"]["reasons"][0].startswith("It solves board")
    view = guess(board, "glass")
    assert view["remark"] == "You missed RELIC, CIGAR."
    assert [each["caption"] for each in view["boards"]] == ["RELIC", "Solved in 3", "CIGAR"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"boards": 4, "mode": "hard"}, "no hard mode on several boards"),
        ({"boards": 2, "adversary": True}, "one board"),
        ({"boards": 9}, "from 1 to 8"),
        ({"boards": 2, "answer": "relic"}, "one answer for each board"),
        ({"adversary": True, "answer": "relic"}, "picks no word"),
        ({"answer": 7}, "must be a word"),
        ({"answer": wn.Position()}, r"play\(start="),
        ({"answer": wn.Lexicon(["cat"])}, r"play\(lexicon="),
        ({"seed": [7]}, "seed must be"),
        ({"log": True}, "path of a file"),
    ],
)
def test_what_is_not_offered_is_refused_with_the_reason(options, reason):
    with pytest.raises(wn.WordleError, match=reason):
        wn.play(**options)


def test_a_picture_of_any_script_raises_no_warning():
    for words in (["あいう", "かきく"], ["שלום", "מילה"], ["कमल", "नमक"]):
        board = wn.play(words[0], lexicon=wn.Lexicon(words))
        guess(board, words[1])
        with warnings.catch_warnings(action="error"):
            assert board._preview().startswith(b"\x89PNG")


def test_keys_and_faces_follow_the_lexicon():
    assert key_rows(["sueño", "árbol"]) == ["áñ", "qwertyuiop", "asdfghjkl", "zxcvbnm"]
    assert key_rows(["дом", "кот"]) == ["дкмот"]
    faces = wn.play(lexicon=wn.Lexicon(["kapı", "inek"])).view["faces"]
    assert [faces[key] for key in "iİıI"] == list("İİII")


def test_each_widget_has_stable_text_and_a_picture():
    for make in (wn.play, lambda: wn.assist(wn.Position()), wn.explore):
        bundle = make()._repr_mimebundle_()[0]
        assert bundle["text/plain"] == make()._repr_mimebundle_()[0]["text/plain"]
        assert base64.b64decode(bundle["image/png"]).startswith(b"\x89PNG")
        assert "application/vnd.jupyter.widget-view+json" in bundle
