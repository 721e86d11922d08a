import codecs
import hashlib
import re
from pathlib import Path

import pytest

import wordle_nb as wn
from tests.plain import SLURS

DATA = Path(__file__).parents[2] / "data"
NYT_GUESSES = "ba86911aea83d038d53c0999fe6cbe310c8f59d2b79626c73bd0cd0773adc320"


def digest(words):
    return hashlib.sha256("".join(f"{word}\n" for word in sorted(words)).encode()).hexdigest()


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        (
            "original",
            "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee",
            "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579",
        ),
        (
            "nyt-2022",
            "c495f6cbc36475358a89e30ac16bd5c0c05073c8c7647bb6c35dd01f7bae6e32",
            NYT_GUESSES,
        ),
        (
            "nyt-2023",
            "3e443482b78dee0f6f8de4f74dbb67537db781524279b1d40ca3353c592b03ce",
            NYT_GUESSES,
        ),
        ("weighted", NYT_GUESSES, NYT_GUESSES),
    ],
)
def test_a_named_list_never_changes(name, answers, guesses):
    lexicon = wn.Lexicon.named(name)
    assert (digest(lexicon.answers), digest(lexicon.guesses)) == (answers, guesses)
    assert lexicon == wn.Lexicon(lexicon.answers, lexicon.guesses, weights=lexicon.weights)


def test_the_english_lists_never_change():
    lexicons = [wn.Lexicon.named("english", length=length) for length in range(3, 11)]
    answers = [word for lexicon in lexicons for word in lexicon.answers]
    assert digest(answers) == "813c42c732846c792e377a427f66c0733c7bc85b77bd13eb40fbc53674fda9df"
    assert (
        digest(wn.ENGLISH_WORDS)
        == "e2a6c8f7c483ea5167d80d5e4b2e5e68e81599e98feb1366badc6de463b86940"
    )
    for lexicon in lexicons:
        assert lexicon.guesses == tuple(w for w in wn.ENGLISH_WORDS if len(w) == lexicon.length)
        assert set(lexicon.answers) < set(lexicon.guesses)
    assert codecs.decode("pbba", "rot13") in SLURS
    assert not SLURS & set(answers)
    assert not {"cats", "walked", "cried"} & set(answers)


def test_english_words():
    assert all(map(wn.is_english_word, [*wn.Lexicon.named("original").answers, "A", " Colour "]))
    assert not any(map(wn.is_english_word, ["", "zzzzzz", "don't"]))
    with pytest.raises(wn.WordleError):
        wn.is_english_word(None)


def test_weights_favour_common_words():
    weights = wn.Lexicon.named("weighted").weights
    assert weights["cigar"] > weights["guano"] > weights["nacre"] > weights["cares"] > 0


def test_the_data_readme_gives_each_files_hash():
    listed = dict(
        re.findall(r"`(\S+\.txt)`.*`([0-9a-f]{64})`", (DATA / "README.md").read_text("utf-8"))
    )
    assert listed == {
        p.name: hashlib.sha256(p.read_bytes()).hexdigest() for p in DATA.glob("*.txt")
    }
