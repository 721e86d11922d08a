"""`Position.table`, against the readable scorer."""

import tracemalloc

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn


def number(guess, answer):
    return int(wn.score(guess, answer).translate(str.maketrans("-YG", "012")), 3)


def agrees(table):
    return table.to_numpy().tolist() == [[number(g, a) for g in table.columns] for a in table.index]


@given(st.data(), st.integers(3, 10), st.sampled_from(["abc", "añü", "βγδε"]))
def test_a_cell_is_the_pattern_in_base_three(data, length, letters):
    words = st.lists(st.text(letters, min_size=length, max_size=length), min_size=1, max_size=6)
    start = wn.Position(wn.Lexicon(data.draw(words), data.draw(words)))
    table = start.table()
    assert (tuple(table.index), tuple(table.columns)) == (start.candidates, start.legal_guesses)
    assert agrees(table)


def test_the_first_tile_is_the_highest_digit():
    row = wn.Position().table(["rzzzz", "zzzzc", "ezzzz", "relic"]).loc["relic"]
    assert row.tolist() == [162, 2, 81, 242]


def test_it_follows_the_clues_and_the_mode():
    hard = wn.Position(mode="hard").after("rates", "G--Y-")
    assert hard.table().shape == (12, 448)
    assert agrees(hard.table())
    with pytest.warns(UserWarning, match="check the colours"):
        off_list = hard.after("relic", "GGGG-")
    assert off_list.table(["relic"]).to_dict() == {"relic": {"relie": 240}}


@pytest.mark.parametrize("kind", [list, tuple, iter, pd.Index, pd.Series])
def test_guesses_keep_their_order_and_need_not_be_listed(kind):
    table = wn.Position().table(kind(["Slate", "aeiou"]))
    assert list(table.columns) == ["slate", "aeiou"]
    assert (table.index.name, table.columns.name) == ("answer", "guess")
    assert agrees(table.iloc[::50])


def test_one_word_is_not_taken_for_five_guesses():
    assert wn.Position().table("crane").equals(wn.Position().table(["crane"]))


@pytest.mark.parametrize(
    ("guesses", "cause"),
    [([], "one or more"), (pd.DataFrame({"count": [1]}), "list"), (["cat"], "5 letters"), (5, "5")],
)
def test_bad_guesses_are_refused(guesses, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.Position().table(guesses)


def test_the_whole_table_takes_a_byte_a_cell_and_is_the_user_s_own():
    start = wn.Position()
    tracemalloc.start()
    table = start.table()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * table.size
    assert agrees(table.iloc[::200, ::500])
    table.loc[:, "crane"] = 0
    assert start.table()["crane"].nunique() == len(start.partition("crane")) == 142


def test_a_table_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("wordle_nb.core.encoded.LARGEST_TABLE", 3000)
    with pytest.raises(wn.WordleError, match="2,309 answers by 2 guesses"):
        wn.Position().table(["crane", "slate"])
