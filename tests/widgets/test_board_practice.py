from collections import Counter

import pytest

import wordle_nb as wn
from tests.widgets.views import act, answers, guess, review_html
from wordle_nb.core.lexicon import slurs_of

START = wn.Position(mode="hard", turns=5).after("rates", "G--Y-")


pytestmark = pytest.mark.usefixtures("_no_searches")


def rows(view):
    return [row["word"] for row in view["boards"][0]["rows"]]


def test_it_begins_at_the_position_and_counts_nowhere(tmp_path):
    board = wn.play("relic", start=START, log=tmp_path / "games.csv", coach=True)
    view = board.view
    assert (rows(view), view["mode"], view["height"]) == (["rates"], "hard", 5)
    assert (view["modes"], view["hasDaily"], view["statistics"]) == ((), False, None)
    assert view["coach"]["summary"].startswith(f"{len(START.candidates)} words left")
    assert "hard mode" in board.act({"type": "guess", "word": "lingo"})
    assert "practice" in board.act({"type": "daily"})
    assert "practice" in board.act({"type": "mode", "mode": "normal"})
    view = guess(board, "rhyme relic")
    assert (view["remark"], view["share"]) == ("You won in 3 turns!", "")
    assert "Solved in 2 from here" in review_html(board)
    assert (list(tmp_path.iterdir()), board._session.log.records()) == ([], ())


def test_new_game_deals_another_of_the_words_left_and_asks_only_after_a_guess():
    board, seen = wn.play(start=START, seed=1), set()
    for _ in range(10):
        seen.update(answers(board))
        assert rows(act(board, "new")) == ["rates"]
    assert len(seen) > 1
    assert seen <= set(START.candidates)
    guess(board, "reeky")
    assert act(board, "new")["asking"]
    assert ("loss" in board.view["question"], "loss" in wn.play().view["question"]) == (False, True)
    assert rows(act(board, "giveUp")) == ["rates"]


def test_a_new_kernel_takes_the_game_over(run_cell):
    board = run_cell(wn.play, start=START)
    guess(board, "reeky")
    heir = run_cell(wn.play, start=START)
    assert (heir.view, answers(heir)) == (board.view, answers(board))


def test_the_answer_follows_the_weights_of_the_words_left():
    lexicon = wn.Lexicon(
        ["cat", "hat", "rat", "dog"], weights={"cat": 9, "hat": 1, "rat": 50, "dog": 50}
    )
    session, drawn = (
        wn.play(start=wn.Position(lexicon).after("rat", "-GG"), seed=1)._session,
        Counter(),
    )
    for _ in range(300):
        session.deal()
        drawn.update(session.match.answers)
    assert set(drawn) == {"cat", "hat"}
    assert 15 < drawn["hat"] < 50


def test_a_slur_is_never_drawn():
    start = wn.Position("weighted")
    slur = min(slurs_of(start.lexicon) & set(start.candidates))
    while len(start.candidates) > 1:
        other = next(word for word in start.candidates if word != slur)
        start = start.after(other, wn.score(other, slur))
    longer = wn.Position("weighted", turns=20)
    for row in start.clues:
        longer = longer.after(*row)
    with pytest.raises(wn.WordleError, match="never drawn"):
        wn.play(start=longer)


@pytest.mark.filterwarnings("ignore:The answer is off the list")
def test_rows_that_no_listed_answer_fits_are_played_with_another_word():
    start = wn.Position()
    for word in ("salet", "corny", "piano"):
        start = start.after(word, wn.score(word, "guano"))
    board = wn.play(start=start)
    assert answers(board)[0] in start.candidates
    guess(board, answers(board)[0])
    assert "Solved in 1 from here" in review_html(board)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mode": "normal"}, r"own mode \(hard\)"),
        ({"lexicon": "original"}, r"own lexicon \(nyt-2022\)"),
        ({"turns": 6}, r"own turns \(5\)"),
        ({"start": wn.Position(), "boards": 2}, "Leave out boards"),
        ({"adversary": True}, "Leave out the adversary"),
        ({"answer": "glass"}, "does not fit the row rates G--Y-"),
        ({"start": START.after("relic", "GGGGG")}, "solved"),
        ({"start": wn.Position(turns=1).after("rates", "G--Y-")}, "no turn left"),
        ({"start": "rates"}, "Expected a Position"),
    ],
)
def test_what_contradicts_the_position_is_refused(options, reason):
    with pytest.raises(wn.WordleError, match=reason):
        wn.play(**{"start": START, **options})


def test_what_agrees_with_the_position_is_accepted():
    assert rows(wn.play(start=START, lexicon="nyt-2022", mode="hard", turns=5).view) == ["rates"]
