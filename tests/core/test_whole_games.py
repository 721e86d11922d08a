"""Whole games on the real lists, each turn held against the plain rules."""

import random

import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.core.lookahead import advice_order
from wordle_nb.core.ranking import METRICS, top_guess
from wordle_nb.rules.modes import Copies, Placed


@pytest.mark.parametrize(
    ("name", "length", "mode", "games"),
    [
        ("nyt-2022", 5, "normal", 1),
        ("nyt-2022", 5, "hard", 5),
        ("original", 5, "strict", 4),
        ("weighted", 5, "hard", 1),
        ("english", 4, "strict", 10),
        ("english", 4, "hard", 10),
    ],
)
def test_legal_guesses_candidates_and_advice(name, length, mode, games):
    rng, lexicon = random.Random(name + mode), wn.Lexicon.named(name, length=length)
    for answer in rng.sample(lexicon.answers, games):
        position = wn.Position(lexicon, mode=mode)
        legal, candidates = lexicon.guesses, lexicon.answers
        while (guess := rng.choice(rng.choice([legal, candidates]))) != answer:
            pattern = wn.score(guess, answer)
            position = position.after(guess, pattern)
            if mode != "normal":
                legal = tuple(word for word in legal if plain.is_legal(mode, word, guess, pattern))
            candidates = tuple(word for word in candidates if wn.score(guess, word) == pattern)
            assert (position.legal_guesses, position.candidates) == (legal, candidates)
            assert tuple(sorted(position.rank().index)) == legal
            state = position._state
            advised = {*advice_order(state), *(top_guess(state, metric) for metric in METRICS)}
            if len(candidates) < 20:  # a search for more would be slow
                advised.add(position.best_guess())
            assert advised <= set(legal)


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_a_letter_at_place_one_is_not_one_copy_of_it(mode):
    assert Placed("o", 1, True) != Copies("o", 1, True)
    position = plain.follow(wn.Position(mode=mode), "audio ----Y torse -G-GG")
    assert "close" not in {*position.legal_guesses, *position.rank().index, position.best_guess()}


@pytest.mark.parametrize(
    ("clues", "words", "total"),
    [("audio ----Y torse -G-GG", 6, 15), ("shire --Y-G diode -G--G", 11, 26)],
)
def test_a_proof_plays_only_legal_words(clues, words, total):
    position = plain.follow(wn.Position(mode="hard"), clues)
    assert (len(position.candidates), wn.optimal_strategy(position).total) == (words, total)
