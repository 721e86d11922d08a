import gc
import weakref
from itertools import product

import pytest
from cachetools import LRUCache
from hypothesis import given

import wordle_nb as wn
from tests import plain
from wordle_nb.core import encoded, table


def assert_scores_agree(answers, guesses):
    codes = table.pattern_table(table.letters_of(answers), table.letters_of(guesses))
    for guess, column in zip(guesses, codes.T.tolist(), strict=True):
        assert [table.pattern_of(code, len(guess)) for code in column] == [
            wn.score(guess, a) for a in answers
        ]
        assert table.pattern_codes(guess, table.letters_of(answers)).tolist() == column


def test_every_shape_of_repeated_letters():
    words = ["".join(letters) for letters in product("abcde", repeat=5)]
    shapes = [word for word in words if "abcde".startswith("".join(dict.fromkeys(word)))]
    assert len(shapes) == 52
    assert_scores_agree(words, shapes)


@given(plain.lexicons(lengths=range(3, 11)))
def test_any_length_and_alphabet(lexicon):
    assert_scores_agree(lexicon.answers, lexicon.guesses)


def test_a_table_built_in_strips(monkeypatch):
    monkeypatch.setattr(table, "_SHARE_CELLS", 1)
    words = wn.Lexicon.named("original").answers
    assert_scores_agree(words[::30], words[::4])


def test_positions_share_a_table_and_old_ones_are_let_go():
    words = wn.Lexicon.named("original").answers
    first = wn.Position(wn.Lexicon(words[:50]))
    twin = wn.Position(wn.Lexicon(words[:50]), mode="hard")
    assert encoded.table_if_built(first._state.words) is None
    first.rank()
    built = weakref.ref(encoded.table_if_built(twin._state.words))
    for count in range(51, 55):
        wn.Position(wn.Lexicon(words[:count])).rank()
    gc.collect()
    assert built() is None
    assert len(first.after("aback", "G----").rank()) == 50


def test_a_lexicon_too_large_to_rank_can_still_be_played():
    lexicon = wn.Lexicon(map("".join, product("abcdefgh", repeat=5)))
    game = wn.Game("hedge", lexicon=lexicon)
    for ask in (
        wn.Position.rank,
        wn.Position.best_guess,
        wn.best_combinations,
        wn.optimal_strategy,
    ):
        with pytest.raises(wn.WordleError, match="limit of 400,000,000 cells"):
            ask(game.position)
    assert game.position.entropy("abcde") > 6
    game.guess("badge")
    assert game.position.rank().index[0] in lexicon.guesses
    assert encoded.table_if_built(game.position._state.words) is None


def test_the_room_for_tables_is_counted_in_bytes(monkeypatch):
    words = wn.Lexicon.named("english", length=6).answers  # two bytes for each cell
    monkeypatch.setattr(encoded, "_BYTES_KEPT", 35_000)
    monkeypatch.setattr(encoded, "_tables", LRUCache(35_000, encoded._tables.getsizeof))
    first, second = (wn.Position(wn.Lexicon(part)) for part in (words[:100], words[100:200]))
    first.rank()
    second.rank()
    assert encoded.table_if_built(second._state.words).nbytes == 20_000
    assert encoded.table_if_built(first._state.words) is None
