"""`predict`, against the model written out word by word."""

import math

import pytest
from hypothesis import given

import wordle_nb as wn
from tests import plain
from wordle_nb.core import shipped
from wordle_nb.people.model import LAST_TURN_TESTS, fitted_numbers
from wordle_nb.people.vocabulary import Vocabulary, vocabulary_of

START = wn.Position()


def kind_of(word, clues):
    if all(plain.is_legal("strict", word, *clue) for clue in clues):
        return "fit"
    return "slip" if all(plain.is_legal("hard", word, *clue) for clue in clues) else "test"


def plain_prediction(position):
    """Each word's probability after at least one clue, apart from the words already played."""
    lexicon, numbers = position.lexicon, fitted_numbers()
    vocabulary, length = vocabulary_of(lexicon), lexicon.length
    index = {word: number for number, word in enumerate(lexicon.guesses)}
    commonness = dict(
        zip(sorted({*"".join(lexicon.guesses)}), vocabulary.letter_commonness, strict=True)
    )
    played = dict(position.clues)
    kinds = {w: kind_of(w, position.clues) for w in position.legal_guesses if w not in played}
    known = [w for w, kind in kinds.items() if kind == "fit" and vocabulary.is_known[index[w]]]
    openness = math.log(1 + len(known)) - 3

    tiles = [(i, guess[i], colours[i]) for guess, colours in played.items() for i in range(length)]
    tried_at = {(place, letter) for place, letter, _ in tiles}
    green_at = {place: letter for place, letter, colour in tiles if colour == "G"}
    tried, greens = {letter for _, letter in tried_at}, set(green_at.values())
    present = {letter for _, letter, colour in tiles if colour != "-"}
    yellows = present - greens
    shares = {c: sum(c in word for word in known) / max(1, len(known)) for c in commonness}

    def weight(word):
        letters, places = set(word), list(enumerate(word))
        terms = {name: values[index[word]] for name, values in vocabulary.traits.items()} | {
            "green in its place": sum(green_at.get(i) == c for i, c in places),
            "green letter elsewhere": sum(c in greens and i not in green_at for i, c in places),
            "yellow in a place ruled out": sum(
                c in present and (i, c) in tried_at and green_at.get(i) != c for i, c in places
            ),
            "yellow moved to the front": word[0] in yellows,
            "yellow moved to the end": word[-1] in yellows,
            "grey letter": len(letters & tried - present),
            "green letter": len(letters & greens),
            "yellow letter": len(letters & yellows),
            "letter that splits the words left": sum(
                4 * shares[c] * (1 - shares[c]) for c in letters
            ),
            "common new letter": sum(commonness[c] for c in letters - tried),
            "common letter, if many words are left": openness * sum(map(commonness.get, letters)),
            "repeated letter, if many words are left": openness * (length - len(letters)),
        }
        return math.exp(sum(value * terms[name] for name, value in numbers[kinds[word]].items()))

    weights = {word: weight(word) for word in kinds}
    totals = {
        kind: sum(weights[w] for w in kinds if kinds[w] == kind) for kind in {*kinds.values()}
    }
    board = {
        "constant": 1,
        "ease of finding a word that fits": math.log(totals["fit"]),
        "words left": openness,
        "possible slips": math.log(1 + list(kinds.values()).count("slip")),
        "greens": len(green_at) * 5 / length,
        "yellows": len(yellows) * 5 / length,
        "greens, if many words are left": len(green_at) * 5 / length * openness,
    }
    odds = {}
    for kind in totals:
        terms = numbers.get(f"whether to {kind}", {})
        odds[kind] = math.exp(sum(value * board[name] for name, value in terms.items()))
        if kind == "test" and position.turns_left == 1:
            odds[kind] *= LAST_TURN_TESTS
    return {
        word: odds[kind] / sum(odds.values()) * weights[word] / totals[kind]
        for word, kind in kinds.items()
    }


def check_prediction(position):
    table = wn.predict(position)
    assert sorted(table.index) == list(position.legal_guesses)
    assert table["probability"].is_monotonic_decreasing
    assert table["probability"].min() > 0
    assert table["probability"].sum() == pytest.approx(1)
    assert table["fits"].tolist() == [kind_of(w, position.clues) == "fit" for w in table.index]
    if position.clues:
        right = plain_prediction(position)
        assert table["probability"][list(right)].tolist() == pytest.approx([*right.values()], 1e-3)


@given(plain.positions())
def test_predict_is_the_plain_model_on_any_list(position):
    check_prediction(position)


@pytest.mark.parametrize(
    ("mode", "turns", "clues"),
    [("normal", 3, "geese -Y--- trout -Y---"), ("hard", 6, "slate G-Y--")],
)
def test_predict_is_the_plain_model_in_real_positions(mode, turns, clues):
    check_prediction(plain.follow(wn.Position(mode=mode, turns=turns), clues))


def test_people_open_as_the_real_ones_do():
    chances = wn.predict(START)["probability"]
    assert list(chances.index[:3]) == ["adieu", "stare", "audio"]
    assert chances["adieu"] == pytest.approx(0.073, abs=0.002)


def test_people_prefer_common_words_and_sometimes_test_letters():
    table = wn.predict(START.after("stare", "G-G-G"))
    chances = table["probability"]
    assert chances["shape"] > 5 * chances["spane"] > 0
    assert 0.03 < chances[~table["fits"]].sum() < 0.3
    assert chances["stare"] < 0.001


def test_a_person_does_not_know_which_list_has_the_answer():
    lists = ["nyt-2022", "weighted", wn.Lexicon.named("nyt-2023").without(["shape"], keep=0)]
    first, *others = (wn.predict(wn.Position(it).after("stare", "G-G-G")) for it in lists)
    assert all(first.equals(other) for other in others)


def test_the_list_of_slurs_changes_nothing(monkeypatch):
    words = START.lexicon.answers, START.lexicon.guesses[::3]
    usual = Vocabulary(wn.Lexicon(*words))
    monkeypatch.setattr(shipped, "slurs", frozenset)
    for name, values in Vocabulary(wn.Lexicon(*words)).traits.items():
        assert values.tolist() == usual.traits[name].tolist()


def test_without_frequencies_the_answers_are_the_known_words_and_weights_stand_in():
    def chances(*words, **options):
        position = wn.Position(wn.Lexicon(*words, **options)).after("zzz", "---")
        return wn.predict(position)["probability"]

    alike = chances(["кот", "рот"], ["бот", "zzz"])
    assert alike["кот"] == pytest.approx(alike["рот"])
    assert alike["кот"] > 10 * alike["бот"]
    weighted = chances(["кот", "рот"], ["zzz"], weights={"кот": 1, "рот": 50})
    assert weighted["рот"] > 1.5 * weighted["кот"]


def test_a_solved_game_has_no_next_guess():
    with pytest.raises(wn.WordleError, match="solved"):
        wn.predict(START.after("crane", "GGGGG"))
