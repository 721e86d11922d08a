import copy
import pickle

import pandas as pd
import pytest

import wordle_nb as wn

WORDS = ["Slate", "CRANE", "crane "]


@pytest.mark.parametrize("container", [list, set, iter, pd.Series, dict.fromkeys])
def test_any_collection_of_words(container):
    lexicon = wn.Lexicon(container(WORDS), container(["soare"]))
    assert (lexicon.answers, lexicon.guesses) == (("crane", "slate"), ("crane", "slate", "soare"))
    assert (lexicon.length, lexicon.weights) == (5, None)


@pytest.mark.parametrize(
    ("answers", "weights", "cause"),
    [
        ("crane", None, "list of words"),
        (None, None, "list of words"),
        (pd.DataFrame({"words": WORDS}), None, "one column"),
        ([], None, "at least one"),
        (["crane", "cat"], None, "same length"),
        (["crane", float("nan")], None, "word in quotes"),
        (["abcdefghijk"], None, "3 to 10"),
        (["किताब"], None, "combining marks"),
        (["crane"], {"crane": -1}, "not negative"),
        (["crane"], {"crane": float("nan")}, "finite"),
        (["crane"], {"crane": 10**400}, "finite"),
        (["crane"], {"crane": "3"}, "number"),
        (["crane"], [1], "map each answer"),
        (["crane", "slate"], {"crane": 1}, "Add one for slate"),
    ],
)
def test_refusals(answers, weights, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.Lexicon(answers, weights=weights)


def test_a_zero_weight_is_raised_to_the_floor():
    lexicon = wn.Lexicon(WORDS, weights=pd.Series({"CRANE": 2, "slate": 0}))
    assert lexicon.weights == {"crane": 2, "slate": 0.002}


def test_a_lexicon_is_an_immutable_value():
    lexicon = wn.Lexicon(WORDS, weights={"crane": 2, "slate": 1})
    assert {lexicon} == {pickle.loads(pickle.dumps(lexicon))} != {wn.Lexicon(WORDS)}
    with pytest.raises(AttributeError):
        lexicon.answers = ()
    with pytest.raises(TypeError):
        lexicon.weights["crane"] = 5


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_weights_can_be_copied_but_not_changed(clone):
    weights = clone(wn.Lexicon(WORDS, weights={"crane": 2, "slate": 1}).weights)
    for change in (weights.clear, lambda: weights.update(crane=5), lambda: weights.pop("crane")):
        with pytest.raises(TypeError, match="cannot be changed"):
            change()
    assert weights == {"crane": 2, "slate": 1}
    assert weights | {"crane": 5} == {"crane": 5, "slate": 1}


@pytest.mark.parametrize("words", [["kapı", "İnek", "Işık"], ["KAPI", "İNEK", "IŞIK"]])
def test_a_capital_i_is_dotless_only_in_turkish(words):
    assert wn.Lexicon(words).answers == ("inek", "kapı", "ışık")
    assert wn.Game("kapı", lexicon=wn.Lexicon(words)).guess("KAPI") == "GGGG"
    assert wn.Lexicon(["India", "İzmir"]).answers == ("india", "izmir")


def test_unknown_names_and_lengths():
    with pytest.raises(wn.WordleError, match="'nyt-2022'"):
        wn.Lexicon.named("nyt")
    with pytest.raises(wn.WordleError, match="'english', length=6"):
        wn.Lexicon.named("original", length=6)
    with pytest.raises(wn.WordleError, match="3 to 10"):
        wn.Lexicon.named("english", length=11)
