"""What a list has from the built-in one that it equals, or was made from."""

import pickle

import pytest

import wordle_nb as wn
from wordle_nb.core import shipped
from wordle_nb.core.lexicon import built_in_name, slurs_of, with_answer

NYT = wn.Lexicon.named("nyt-2022")
LISTS = [(name, 5) for name in shipped.LISTS] + [("english", n) for n in (3, 4, 6, 7, 8, 9, 10)]


@pytest.mark.parametrize(("name", "length"), LISTS)
def test_a_copy_is_the_built_in_list(name, length):
    named = wn.Lexicon.named(name, length=length)
    copy = wn.Lexicon(named.answers, named.guesses, weights=named.weights)
    assert (built_in_name(copy), slurs_of(copy)) == (name, shipped.slurs())
    assert (repr(copy), copy.familiar) == (repr(named), named.familiar)
    assert len(pickle.dumps(copy)) < 200
    assert pickle.loads(pickle.dumps(copy)) is named


def test_a_near_copy_has_no_name_but_is_still_english():
    for lexicon in (
        with_answer(NYT, "guano"),
        with_answer(NYT, "zzzzz"),
        wn.Lexicon(NYT.answers),
        wn.Lexicon(NYT.guesses),
        wn.Lexicon(["crane", "zzzzz"], NYT.guesses),
        wn.Lexicon(NYT.answers, NYT.guesses, weights=dict.fromkeys(NYT.answers, 2)),
    ):
        assert (built_in_name(lexicon), slurs_of(lexicon)) == (None, shipped.slurs())
    assert not slurs_of(wn.Lexicon(NYT.guesses[::2]))


def test_a_small_list_reads_no_data(monkeypatch):
    monkeypatch.setattr(shipped, "_of_length", None)
    lexicon = wn.Lexicon(["slate", "crane"], ["soare"])
    assert (built_in_name(lexicon), lexicon.familiar) == (None, ("crane", "slate"))


@pytest.mark.parametrize(("name", "length"), LISTS)
def test_familiar_words_are_sorted_guesses_without_slurs(name, length):
    lexicon = wn.Lexicon.named(name, length=length)
    familiar = set(lexicon.familiar)
    assert lexicon.familiar == tuple(word for word in lexicon.guesses if word in familiar)
    assert len(lexicon.guesses) / 4 < len(familiar) < len(lexicon.guesses)
    assert not familiar & shipped.slurs()


def test_which_words_are_familiar():
    familiar = set(NYT.familiar)
    assert familiar > {*"crane slate stare adieu audio games tacos asked emoji".split()}
    assert familiar > set(NYT.answers) - shipped.slurs()
    assert not familiar & {*"torcs grypt soare tarse salet roate clint".split()}
    assert with_answer(NYT, "soare").familiar == NYT.familiar
    assert wn.Lexicon(["soare"], NYT.guesses).familiar == ("soare",)


@pytest.mark.parametrize(
    "words", [["crane", "slate", "apple", "books"], ["crane", "slate"], NYT.answers[::4]]
)
def test_a_list_of_ones_own_is_never_taken_for_a_part_of_a_built_in_one(words):
    own = wn.Lexicon(words, "nyt-2022")
    assert set(own.familiar) == set(words) - shipped.slurs()
    assert f"(own list of {len(words)}, normal mode)" in repr(wn.Position(own))
    # The same words, but made from the built-in list: no result may be shared between the two.
    made = with_answer(NYT, "books").without({*NYT.answers, "books"} - set(words), keep=0)
    assert (made.answers, made.guesses) == (own.answers, own.guesses)
    assert made.familiar == NYT.familiar
    assert made != own


@pytest.mark.parametrize("keep", [0, 0.06])
def test_a_list_that_is_made_from_a_built_in_one_keeps_its_familiar_words_and_slurs(keep):
    made = NYT.without(NYT.answers[2:], keep=keep)
    for lexicon in (made, with_answer(made, NYT.answers[-1]), with_answer(made, "zzzzz")):
        assert (lexicon.familiar, slurs_of(lexicon)) == (NYT.familiar, shipped.slurs())
