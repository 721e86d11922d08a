import pickle
import re

import pandas as pd
import pytest

import wordle_nb as wn
from tests.plain import SLURS

PETS = wn.Lexicon(["cat", "cow", "dog"], ["hog"])


def test_past_answers_become_guesses_or_keep_a_share():
    assert PETS.without(["COW "], keep=0) == wn.Lexicon(["cat", "dog"], ["cow", "hog"])
    assert PETS.without({"cow"}, keep=0.25).weights == {"cat": 1, "cow": 0.25, "dog": 1}
    assert PETS.without(["cow"]).weights == {"cat": 1, "cow": 0.06, "dog": 1}
    assert PETS.without(["cow"], keep=1) == PETS.without([]) == PETS


def test_a_word_is_lowered_only_once_but_can_still_be_removed():
    once = pickle.loads(pickle.dumps(PETS.without(["cow"], keep=0.5)))
    twice = once.without(["cow", "cat"])
    assert twice.weights == {"cat": 0.06, "cow": 0.5, "dog": 1}
    assert "1 had been lowered before" in repr(twice)
    removed = twice.without(["cow"], keep=0)
    assert removed.answers == removed.without(["cow"]).answers == ("cat", "dog")
    assert "not among" not in repr(removed.without(["cow"]))


@pytest.mark.parametrize(("answer", "mode"), [("comet", "normal"), ("sandy", "hard")])
def test_a_repeated_answer_is_still_found_in_time(answer, mode):
    past = [*wn.Lexicon.named("nyt-2022").answers[::2], answer]
    rows = [f"crane {wn.score('crane', answer)}"]
    while not rows[-1].startswith(answer):
        guess = wn.advise(", ".join(rows), mode=mode, past=past, top=1).index[0]
        rows.append(f"{guess} {wn.score(guess, answer)}")
    assert len(rows) <= 6


def test_every_form_of_past_answers(tmp_path):
    (path := tmp_path / "past.csv").write_text("Puzzle,Word\n1,COW\n2,DOG\n3,COW\n")
    table = pd.DataFrame({"answer": ["cow", None, "dog"]})
    for words in (path, str(path), table, wn.Lexicon(["cow", "dog"], ["cat"]), table["answer"]):
        assert PETS.without(words, keep=0).answers == ("cat",)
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
@pytest.mark.parametrize("name", ["original", "nyt-2022", "nyt-2023", "weighted", "english"])
@pytest.mark.parametrize("count", [1, 1693, -1])
def test_a_built_in_list_keeps_its_familiar_words_and_slurs(name, keep, count):
    named = wn.Lexicon.named(name)
    made = named.without(named.answers[: min(count, len(named.answers) - 2)], keep=keep)
    copy = pickle.loads(pickle.dumps(made))
    assert (copy, copy.familiar, repr(copy)) == (made, named.familiar, repr(made))
    assert not SLURS & set(made.familiar)
    if count == 1:
        assert re.search(rf"\({name}.* less 1 past answer, normal mode", repr(wn.Position(copy)))


@pytest.mark.parametrize(
    ("words", "keep", "message"),
    [
        ("cow", 0, r"as a list, such as \['cow'\]"),
        ("cow, cat", 0, r"as a list, such as \['cow', 'cat'\]"),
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
    mine = wn.Lexicon.from_file(path, column="mine", length=3)
    assert PETS.without(mine, keep=0).answers == ("cow",)
