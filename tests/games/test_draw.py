import datetime as dt

import pytest

import wordle_nb as wn
from tests.plain import SLURS

ORIGINAL = wn.Lexicon.named("original")
SLUR_ANSWERS = sorted(SLURS & set(ORIGINAL.answers))
DAYS = [dt.date(2030, 1, day) for day in range(1, 9)]


def drawn(lexicon):
    games = [wn.Game(lexicon=lexicon, seed=seed) for seed in range(324, 332)]
    return [game.answer for game in games + [wn.Game.daily(day, lexicon=lexicon) for day in DAYS]]


def test_equal_lexicons_draw_alike():
    assert drawn(wn.Lexicon(ORIGINAL.answers, ORIGINAL.guesses)) == drawn(ORIGINAL)
    assert not SLURS & set(drawn(ORIGINAL))


@pytest.mark.parametrize("weight", [None, 1, 1e-90])
def test_the_one_answer_that_is_no_slur_is_drawn_however_light(weight):
    weights = weight and {**dict.fromkeys(SLUR_ANSWERS, 1), "zesty": weight}
    assert set(drawn(wn.Lexicon([*SLUR_ANSWERS, "zesty"], ORIGINAL.guesses, weights=weights))) == {
        "zesty"
    }


def test_a_draw_ends_when_every_answer_is_a_slur():
    assert set(drawn(wn.Lexicon(SLUR_ANSWERS, ORIGINAL.guesses))) <= set(SLUR_ANSWERS)


def test_in_another_language_the_same_letters_are_drawn():
    assert set(drawn(wn.Lexicon([SLUR_ANSWERS[0], "zorro"]))) == {SLUR_ANSWERS[0], "zorro"}
