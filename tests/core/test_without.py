import pickle

import pandas as pd
import pytest

import wordle_nb as wn
from wordle_nb.core import shipped
from wordle_nb.core.lexicon import label, slurs_of, with_answer

PETS = wn.Lexicon(["cat", "cow", "dog"], ["hog"])


def test_past_answers_become_guesses_or_keep_a_share():
    assert PETS.without(["COW "]) == wn.Lexicon(["cat", "dog"], ["cow", "hog"])
    assert PETS.without({"cow"}, keep=0.25).weights == {"cat": 1, "cow": 0.25, "dog": 1}
    twice = PETS.without(["cow"], keep=0.5).without(["cow", "cat"], keep=0.5)
    assert twice.weights == {"cat": 0.5, "cow": 0.25, "dog": 1}
    assert PETS.without(["cow"], keep=1) == PETS.without([]) == PETS


def test_every_form_of_past_answers(tmp_path):
    (path := tmp_path / "past.csv").write_text("Puzzle,Word\n1,COW\n2,DOG\n3,COW\n")
    table = pd.DataFrame({"answer": ["cow", None, "dog"]})
    for words in (path, str(path), table, wn.Lexicon(["cow", "dog"], ["cat"]), table["answer"]):
        assert PETS.without(words).answers == ("cat",)
    assert "No answer is known of 1 game." in repr(PETS.without(table))


def test_the_display_counts_what_is_no_answer():
    lexicon = PETS.without(["cow", "hog", "<b>", 7], keep=0.06)
    assert repr(lexicon).splitlines()[2:] == [
        "1 past answer keeps 0.06 of its weight.",
        "3 not among this list's answers: 'hog', '<b>', '7'.",
    ]
    assert "<b>" not in lexicon._repr_html_()
    assert repr(pickle.loads(pickle.dumps(lexicon))) == repr(lexicon)


@pytest.mark.parametrize("keep", [0, 0.06])
@pytest.mark.parametrize("name", shipped.LISTS)
@pytest.mark.parametrize("count", [1, 1693, -1])
def test_a_built_in_list_keeps_its_familiar_words_and_slurs(name, keep, count):
    named = wn.Lexicon.named(name)
    made = named.without(named.answers[: min(count, len(named.answers) - 2)], keep=keep)
    copy = wn.Lexicon(made.answers, made.guesses, weights=made.weights)
    for lexicon in (made, copy, with_answer(made, named.answers[0]), with_answer(made, "zzzzz")):
        assert (lexicon.familiar, slurs_of(lexicon)) == (named.familiar, shipped.slurs())
    assert (copy, label(copy)) == (made, label(made))
    if count == 1:
        assert label(made) == f"{name} less 1 past answer"


@pytest.mark.parametrize(
    ("words", "keep", "message"),
    [
        ("cow", 0, r"as a list, such as \['cow'\]"),
        ("no such file.txt", 0, "no such file"),
        (7, 0, "must be a list of words"),
        (pd.DataFrame({"word": ["cow"]}), 0, "no column 'answer'"),
        (PETS, 0, "leave no answer"),
        *((["cow"], keep, "keep must be a share") for keep in (-1, 6, float("nan"), "0", True)),
    ],
)
def test_refusals(words, keep, message):
    with pytest.raises(wn.WordleError, match=message):
        PETS.without(words, keep=keep)


def test_a_file_with_several_columns_of_words_is_refused_with_a_way_out(tmp_path):
    (path := tmp_path / "two.csv").write_text("mine,yours\ncat,cow\ndog,cat\n")
    with pytest.raises(wn.WordleError, match=r"Lexicon.from_file\(path, column="):
        PETS.without(path)
    assert PETS.without(wn.Lexicon.from_file(path, column="mine", length=3)).answers == ("cow",)
