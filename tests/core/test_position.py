import math
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from tests.plain import follow


@given(plain.positions())
def test_the_candidates_are_the_answers_that_fit(position):
    fitting = [
        a for a in position.lexicon.answers if all(wn.score(g, a) == p for g, p in position.clues)
    ]
    assert position.candidates == tuple(fitting)
    assert not position.off_list


@given(plain.positions(answers=30), st.data())
def test_a_partition_has_the_plain_groups_and_they_add_up(position, data):
    guesses = data.draw(st.lists(st.sampled_from(position.lexicon.guesses), min_size=1, max_size=3))
    table = position.partition(*guesses)
    keys = [key if isinstance(key, tuple) else (key,) for key in table.index]
    assert dict(zip(keys, map(list, table["words"]), strict=True)) == plain.groups(
        guesses, position.candidates
    )
    assert table["count"].sum() == len(position.candidates)
    assert table["probability"].sum() == pytest.approx(1)
    assert table["probability"].round(9).is_monotonic_decreasing
    entropy = plain.metrics(guesses, position.candidates, position.lexicon.weights)["entropy"]
    assert [position.entropy(*guesses), table["probability"] @ table["bits"]] == pytest.approx(
        [entropy] * 2, abs=1e-9
    )
    assert entropy <= position.bits + 1e-9


def test_known_candidates():
    assert follow(wn.Position(), "rates G--Y- lingo YY---").candidates == ("relic",)
    assert follow(wn.Position("weighted"), "rates G--Y- lingo YY---").candidates == (
        "relic",
        "relie",
    )
    left = wn.Position().after("limit", "-Y--G").candidates
    assert "input" in left
    assert "unfit" not in left


def test_known_entropies_of_sets():
    start = wn.Position("original")
    assert start.entropy("soare", "roate") == pytest.approx(6.9779, abs=5e-5)
    assert start.entropy("blond", "marse", "pitch") == pytest.approx(10.8224, abs=5e-5)
    assert start.entropy("ñññññ") == 0


def test_an_answer_off_the_list():
    with pytest.warns(UserWarning, match="off the list"):
        position = follow(wn.Position(), "salet -Y--- corny -Y-G- piano --GGG")
    assert (position.candidates, position.off_list, position.bits) == (("guano",), True, 0)
    assert position.best_guess() == position.rank().index[0] == "guano"
    assert "off the list" in repr(position)
    assert "off the list" in position._repr_html_()
    assert pickle.loads(pickle.dumps(position)).candidates == ("guano",)


def test_words_off_the_list_are_equally_likely():
    lexicon = wn.Lexicon(["cat", "cot"], ["dig", "fig", "big"], weights={"cat": 9, "cot": 1})
    with pytest.warns(UserWarning, match="off the list"):
        assert wn.Position(lexicon).after("cat", "---").bits == math.log2(3)


@pytest.mark.parametrize(
    ("clues", "fault"),
    [
        ("title -YYYG", "Row 1 .*grey T stands before a yellow T"),
        ("crane GGGGY", "Row 1 .*no other place"),
        ("fuzzy YYYYY", "Row 1 .*fits no word"),
        ("crane G---- moist ----- chuck -----", r"Row 3 .*row 1 \(crane G----\)"),
        ("crane G---- slate GGGGG", "Row 2"),
    ],
)
def test_an_impossible_clue_names_its_row(clues, fault):
    with pytest.raises(wn.ImpossibleClue, match=fault):
        follow(wn.Position(), clues)


def test_a_solved_position_takes_no_more_questions():
    solved = wn.Position().after("crane", "GGGGG")
    assert (solved.solved, solved.candidates, solved.bits) == (True, ("crane",), 0)
    for ask in (solved.rank, solved.best_guess, lambda: solved.after("crane", "GGGGG")):
        with pytest.raises(wn.WordleError, match="solved"):
            ask()


def test_a_position_without_turns_plays_on():
    position = follow(wn.Position(turns=1), "rates G--Y- lingo YY---")
    assert (position.turns_left, position.best_guess()) == (0, "relic")


def test_a_position_is_an_immutable_value_with_stable_text():
    position = wn.Position().after("RATES", "20010")
    assert {position} == {wn.Position().after("rates", "G--Y-")} != {wn.Position()}
    assert repr(position).splitlines()[:2] == [
        "rates G--Y-",
        "12 words left, 3.58 bits, 5 turns to go (nyt-2022, normal mode)",
    ]
    with pytest.raises(AttributeError):
        position.clues = ()


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: wn.Position().after("G--Y-", "rates"), "guess comes first"),
        (lambda: wn.Position().after("gybbb", "rates"), "guess comes first"),
        (lambda: wn.Position().after("rates", "G--Y"), "5 tiles, such as"),
        (lambda: wn.Position().after("rates", None), "such as"),
        (lambda: wn.Position().after("rates", "relic"), "such as"),
        (lambda: wn.Position().after(None, "G--Y-"), "word in quotes"),
        (lambda: wn.Position().after("ratez", "G--Y-"), "not in the word list"),
        (lambda: wn.Position().entropy(), "one or more words"),
        (lambda: wn.Position().entropy(["soare", "clint"]), "each as an argument"),
        (lambda: wn.Position().rank("bits"), "'entropy', 'expected_left'"),
        (lambda: wn.Position(mode="easy"), "'normal', 'hard', 'strict'"),
        (lambda: wn.Position(["crane"]), r"Lexicon\(words\)"),
        (lambda: wn.Position(turns=0), "whole number"),
        (lambda: wn.Position(turns=2.5), "whole number"),
    ],
)
def test_a_mistake_gets_advice(mistake, advice):
    with pytest.raises(wn.WordleError, match=advice):
        mistake()
