import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from wordle_nb.core import encoded
from wordle_nb.engine import search, solver


def total_or_never(position, opener=None):
    """The optimum's total, after replaying every one of its games through Game."""
    try:
        strategy = wn.optimal_strategy(position, opener=opener)
    except wn.Unsolvable:
        return math.inf
    turns, played = position.turns_left + len(position.clues), 0
    for answer in position.candidates:
        game = wn.Game(answer, lexicon=position.lexicon, mode=position.mode, turns=turns)
        for guess, _ in position.clues:
            game.guess(guess)
        while game.status == "playing":
            game.guess(strategy.next_guess(game.position))
            played += 1
        assert game.status == "won"
    assert strategy.total == played
    return played


@settings(max_examples=180)
@given(
    plain.lexicons(answers=16, others=6, lengths=(3, 4, 6), weighted=[False]),
    plain.modes,
    st.integers(1, 5),
    st.data(),
)
def test_small_lists_against_a_plain_search(lexicon, mode, turns, data):
    opener = data.draw(st.none() | st.sampled_from(lexicon.guesses))
    expected = plain.fewest_guesses(lexicon.answers, lexicon.guesses, mode, turns, opener)
    assert total_or_never(wn.Position(lexicon, mode=mode, turns=turns), opener) == expected


@given(plain.positions(answers=25, weighted=[False]))
def test_later_positions_against_a_plain_search(position):
    expected = plain.fewest_guesses(
        position.candidates, position.legal_guesses, position.mode, position.turns_left
    )
    assert total_or_never(position) == expected


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
@pytest.mark.parametrize("seed", range(4))
def test_rhyming_words_with_shared_guesses_and_a_tiny_memory(mode, seed, monkeypatch):
    """Near misses make deep searches, which reach the paths that small random lists do not."""
    rhymes = [
        w for w in wn.Lexicon.named("english", length=3).answers if w[1] in "ai" and w[2] in "tpgd"
    ]
    words = random.Random(seed).sample(rhymes, 34)
    lexicon, turns = wn.Lexicon(words[:28], words[28:]), 3 + seed % 3
    position = wn.Position(lexicon, mode=mode, turns=turns)
    expected = plain.fewest_guesses(lexicon.answers, lexicon.guesses, mode, turns)
    assert total_or_never(position) == expected
    monkeypatch.setattr(solver, "TABLE_BYTES", 1024)
    assert total_or_never(position) == expected
    monkeypatch.setattr(search, "LARGE", 1)
    assert total_or_never(position) == expected


NEVER = math.inf
PUBLISHED = {
    ("original", "normal"): {"salet": 7920, "crane": 7930, "soare": 7997, "raise": 8014},
    ("original", "hard"): {
        "salet": 8122,
        "crane": 8155,
        "soare": NEVER,
        "raise": NEVER,
        "slate": NEVER,
    },
    ("original", "strict"): {"salet": 8125},
    ("nyt-2022", "normal"): {
        "salet": 7894,
        "tarse": 7883,
        "crane": 7902,
        "soare": 7974,
        "raise": 7990,
    },
    ("nyt-2022", "hard"): {
        "salet": 8097,
        "tarse": 8123,
        "crane": 8131,
        "soare": NEVER,
        "raise": NEVER,
    },
}


@pytest.mark.parametrize(("lexicon", "mode"), PUBLISHED)
def test_alex_selbys_published_totals(lexicon, mode):
    totals = PUBLISHED[lexicon, mode]
    start = wn.Position(lexicon, mode=mode)
    assert total_or_never(start, "salet") == totals["salet"]
    for word in sorted(totals.keys() - {"salet"}):  # the plain rules replay these sooner than Game
        if totals[word] == NEVER:
            assert total_or_never(start, word) == NEVER
        else:
            strategy = wn.optimal_strategy(start, opener=word)
            assert strategy.total == totals[word]
            assert plain.played(strategy, start) == (totals[word] / len(start.candidates), 0)


def test_a_seventh_turn_saves_slate_in_hard_mode():
    assert total_or_never(wn.Position("original", mode="hard", turns=7), "slate") == 8124


def test_a_fixed_sequence_of_openers():
    position = plain.words_left("bumpy dumpy jumpy crane")
    assert total_or_never(position, ("crane", "jibed")) == 1 + 3 * 3
    assert total_or_never(plain.words_left("crane", turns=1), ("jibed", "crane")) == NEVER


def test_a_position_off_the_list_or_out_of_turns():
    game = wn.Game("dig", lexicon=wn.Lexicon(["cat"], ["dig", "fig", "big"]))
    game.guess("cat")
    assert total_or_never(game.position) == 6
    assert total_or_never(plain.follow(wn.Position(turns=1), "rates G--Y- lingo YY---")) == NEVER


@settings(max_examples=100)
@given(plain.families(), plain.modes, st.integers(1, 4))
def test_weights_and_losses_against_a_plain_search(lexicon, mode, turns):
    position = wn.Position(lexicon, mode=mode, turns=turns)
    opener, (lost, mean) = next(iter(plain.costs(position).items()))
    strategy = wn.optimal_strategy(position, allow_losses=True)
    found_mean, found_lost = plain.played(strategy, position)
    assert strategy.opener == opener
    assert found_mean + 100 * found_lost == pytest.approx(float(mean + 100 * lost))

    lost, mean = next(iter(plain.costs(position, price=10**12).values()))
    if lost:
        with pytest.raises(wn.Unsolvable, match="allow_losses"):
            wn.optimal_strategy(position)
    else:
        assert wn.optimal_strategy(position).mean == pytest.approx(float(mean))


@pytest.mark.parametrize(
    ("clues", "total"), [("audio ----Y torse -G-GG", 15), ("shire --Y-G diode -G--G", 26)]
)
def test_a_proof_rests_on_no_illegal_word(clues, total):
    assert total_or_never(plain.follow(wn.Position(mode="hard"), clues)) == total


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_one_family_with_many_turns(mode):
    words = [letter + "ills" for letter in "bdfghjkmnprstw"]
    position = wn.Position(wn.Lexicon(words), mode=mode, turns=20)
    assert total_or_never(position) == sum(range(1, 15))


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_a_key_that_is_longer_than_the_whole_memory(mode, monkeypatch):
    monkeypatch.setattr(solver, "TABLE_BYTES", 64)
    position = plain.words_left("bills dills fills gills hills", mode=mode)
    assert total_or_never(position, "dills") == 15


def test_a_list_past_the_limit_is_refused_before_any_search(monkeypatch):
    monkeypatch.setattr(encoded, "LARGEST_TABLE", 10**7)
    monkeypatch.setattr(search, "run_jobs", None)
    with pytest.raises(wn.WordleError, match="Too large"):
        wn.optimal_strategy(wn.Position("original"), opener="fuzzy")


def test_refusals():
    with pytest.raises(wn.InvalidGuess, match="not in the word list"):
        wn.optimal_strategy(wn.Position("original"), opener="tarse")
    with pytest.raises(wn.WordleError, match="Expected a Position"):
        wn.optimal_strategy("original")


def test_the_best_play_in_hard_mode_that_never_needs_a_sixth_turn():
    strategy = wn.optimal_strategy(wn.Position("original", mode="hard", turns=5), opener="palet")
    assert (strategy.total, strategy.results()["turns"].max()) == (8206, 5)
