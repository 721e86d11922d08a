import pytest
from hypothesis import given

import wordle_nb as wn
from tests import plain


@given(plain.positions(others=30))
def test_the_list_of_legal_guesses_and_the_refusals_follow_the_plain_rule(position):
    guesses = position.lexicon.guesses
    legal = [
        w for w in guesses if all(plain.is_legal(position.mode, w, *c) for c in position.clues)
    ]
    assert position.legal_guesses == tuple(legal)
    for word in guesses:
        pattern = wn.score(word, position.candidates[0])
        if word in legal:
            assert position.after(word, pattern).clues[-1] == (word, pattern)
        else:
            with pytest.raises(wn.InvalidGuess, match=f"{position.mode} mode"):
                position.after(word, pattern)


def test_hard_mode_counts_copies():
    with pytest.raises(wn.InvalidGuess, match="must contain C twice"):
        wn.Position(mode="hard").after("cecum", "G-Y--").after("candy", "G----")


@pytest.mark.parametrize("word", ["pagle", "tarse"])
def test_hard_mode_allows_what_strict_refuses(word):
    assert word in wn.Position(mode="hard").after("tarse", "-G--Y").legal_guesses
    assert word not in wn.Position(mode="strict").after("tarse", "-G--Y").legal_guesses
