"""Each exercise with other spellings of a right answer, and with the slips that students make."""

import re
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import log, log2, log10
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest

import wordle_nb as wn
from wordle_nb.exercises.marking import EXERCISES


def scorer(*, spare_greens=False, use_up=True, spell="".join):
    def my_score(guess, answer):
        spare = [a for g, a in zip(guess, answer, strict=True) if g != a or spare_greens]
        tiles = []
        for g, a in zip(guess, answer, strict=True):
            tiles.append("G" if g == a else "Y" if g in spare else "-")
            if use_up and g in spare and (g != a or spare_greens):
                spare.remove(g)
        return spell(tiles)

    return my_score


def uses_up_every_copy(guess, answer):
    spare, tiles = {a for g, a in zip(guess, answer, strict=True) if g != a}, ""
    for g, a in zip(guess, answer, strict=True):
        tiles += "G" if g == a else "Y" if g in spare else "-"
        spare -= {g} - {a}
    return tiles


def entropy(term):
    def my_entropy(sizes):
        return sum(term(n, sum(sizes)) for n in sizes)

    return my_entropy


def huffman(*, join=lambda digit, old: digit + old, merged=lambda p, q: p + q, digits="01"):
    def my_huffman(odds):
        code = dict.fromkeys(odds.index, "")
        piles = [(odds.pop(word), [word]) for word in odds.index]
        while len(piles) > 1:
            (p, zeros), (q, ones), *piles = sorted(piles)
            piles.append((merged(p, q), zeros + ones))
            for digit, pile in zip(digits, [zeros, ones], strict=True):
                code |= {word: join(digit, code[word]) for word in pile}
        return code

    return my_huffman


def divergence(term):
    def my_divergence(truth, belief):
        return sum(term(p, q) for p, q in zip(truth, belief, strict=True) if p)

    return my_divergence


def code(text):
    return dict(zip("shear sheer shrew shred shyer shier".split(), text.split(), strict=True))


def pair_then_fits(position):
    if (turn := len(position.clues)) < 2:
        return ["parse", "clint"][turn]  # even where the second can tell it nothing
    return position.best_guess()


def most_bits_of_all_guesses(position):
    """What `max(position.legal_guesses, key=position.entropy)` plays, but sooner."""
    return position.rank()["entropy"].sort_index().idxmax()


def prints_it(sizes):
    print(1.0)


def misspells(sizes):
    return sum(size)  # noqa: F821


RIGHT = {
    "colours": [
        *("YYGY-", "yygyb", " Y Y G Y _ ", "11210", 11210, [1, 1, 2, 1, 0], "🟨🟨🟩🟨⬜", "YYGY–"),
        *(list("YYGY-"), "yellow, yellow, green, yellow, gray", wn.score("react", "crane")),
        *("🟡🟡🟢🟡⚫", "YYGY−", "yellow yellow green yellow white"),
    ],
    "scorer": [
        scorer(),
        scorer(spell=list),
        scorer(spell=lambda t: "".join(t).lower()),
        scorer(spell=lambda t: wn.Pattern("".join(t))),
    ],
    "patterns": [77, "77", 77.0, np.int64(77), " 77 patterns", [77], np.array(77)],
    "escape": ["ferns", " FERNS ", ["ferns"], "Terms"],
    "halvings": [4, np.int64(4), np.float32(4), "4 bits", "4bits", Fraction(4), Decimal("4.0")],
    "entropy": [
        entropy(lambda n, total: n / total * log2(total / n)),
        entropy(lambda n, total: -n / total * np.log2(n / total)),
        lambda sizes: round(log2(sum(sizes)) - sum(n * log2(n) for n in sizes) / sum(sizes), 2),
    ],
    "second word": ["slipt", "SLIPT", pd.Index(["slipt"])],
    "overlap": [1.3544, 1.35, 1.36, 5.74 + 5.03 - 9.41, "1,35", (1, 35), pd.Series([1.354])],
    "partner": ["spilt", "SPILT", "pilot", "toils", ("crane", "spilt"), "Crane + spilt"],
    "bot": [pair_then_fits],
    "price": [463, 463.00000000001, "463 guesses"],
    "bound": [6784, "6,784", (6, 784), "6 784", "6.784", np.int32(6784)],
    "adversary": [
        ["abhor", "sidle", "punty", "twixt"],
        "ABHOR, sidle, punty, twixt, crane",
        ("olate", "pirns", "dummy", "buggy", "fuzzy"),
    ],
    "questions": [
        code("11 10 01 001 0001 0000"),
        code("NN NY YN YYN YYYN YYYY"),
        pd.Series(code("00 10 11 010 0110 0111")),
        {word.upper(): list(map(int, v)) for word, v in code("11 10 01 001 0001 0000").items()},
    ],
    "huffman": [huffman(), huffman(digits="10"), huffman(digits="yn")],
    "weighing": [
        *([[1, 2, 5], [3, 4, 6]], ({1, 2, 5}, {3, 6, 9}), "1 2 5 v 3 4 6", ["1, 2, 5", "3, 4, 6"]),
        np.array([[1.0, 2, 5], [3, 4, 6]]),
        *(np.array([[1, 2, 5], [3, 4, 6]]), {"left": (1, 2, 3, 5), "right": (4, 9, 10, 11)}),
    ],
    "two guesses": [146, "146"],
    "posterior": [0.222, "2/9", 2 / 9, "22.2%", Fraction(2, 9), pd.Series({"hatch": 2 / 9})],
    "divergence": [
        lambda truth, belief: (truth * np.log2(truth / belief)).sum(),  # pandas skips the nan
        lambda truth, belief: sum(p * log2(p / belief[word]) for word, p in truth.items() if p),
        divergence(lambda p, q: p * log2(p / q)),
        divergence(lambda p, q: p * (log2(p) - log2(q))),
        divergence(lambda p, q: p * log2(p / q) if q else float("inf")),
    ],
    "grids": ["rayon", "RAYON ", pd.Index(["rayon"])],
    "capacity": [5.26, 5.264, 7.92 - 2.66, "5,26 bits"],
}
WRONG = {
    "colours": [
        ("YYG-Y", "letters of crane"),
        ("YYGYG", "G stands for green"),
        ("YYYY-", "tile 3"),
        ("YYGY", "each of the 5 letters, not 4"),
        ("react", "not a pattern"),
    ],
    "scorer": [
        (scorer(use_up=False), r"my_score\('sassy', 'glass'\) gives YYYG-.*YY-G-.*used twice"),
        (scorer(use_up=False, spare_greens=True), "used twice"),
        (scorer(spare_greens=True), "later green"),
        (lambda guess, answer: wn.score(answer, guess), "changed places"),
        (lambda guess, answer: wn.score(guess[::-1], answer[::-1])[::-1], "left to right"),
        (lambda guess, answer: "G--Y-", "by hand"),
        (uses_up_every_copy, "one copy"),
        (scorer(spell=lambda tiles: tiles[0]), "gives G, .*inside the loop"),
        (scorer(spell=lambda tiles: "".join(tiles).replace("Y", "")), "never added"),
        (lambda guess: "", "TypeError"),
        (lambda guess, answer: sys.exit(), "SystemExit"),
        ("YY-G-", "function itself"),
        (wn.score, "package's own"),
        (lambda guess, answer: str(wn.score(guess, answer)), "asks `wn.score`"),
    ],
    "patterns": [
        (81, "cannot happen"),
        (4, "How many can"),
        (80, "more than one place"),
        (76, "four letters"),
        (64, "multiplies"),
        (238, "five letters"),
        (77.5, "whole number"),
        ("3**4 - 4", "without quotes"),
    ],
    "escape": [
        ("fmnrs", "not in the word list"),
        ("frown", "these 4 apart: eight, might, sight, tight"),
        ("fern", "5 letters"),
        ("ferns frown", "just one word"),
    ],
    "halvings": [
        (16, "times smaller"),
        (1 / 16, "probability"),
        (-4, "sign"),
        (2.77, "natural"),
        (1.2, "base 10"),
        (6.97, "still left"),
        (1875, "ruled out"),
        (log2(1875), "a difference"),
        (11, "before the clue"),
        (10.8, "keep count"),
        (5, "keep count"),
        ("four", "in digits"),
    ],
    "entropy": [
        (
            entropy(lambda n, total: n / 12 * log2(12 / n)),
            r"\(\[1, 1\]\) gives 0.597.*1.000.*to 12",
        ),
        (entropy(lambda n, total: n / total * log2(n / total)), "sign"),
        (entropy(lambda n, total: n / total * log(total / n)), "natural"),
        (entropy(lambda n, total: n / total * log10(total / n)), "base 10"),
        (entropy(lambda n, total: log2(total / n)), "Multiply"),
        (entropy(lambda n, total: n * log2(total / n)), "by the sizes"),
        (entropy(lambda n, total: n * log2(1 / n)), "probabilities first"),
        (entropy(lambda n, total: n / total * log2(n)), "what is left"),
        (lambda sizes: log2(len(sizes)), r"\[3, 1\].*equal size"),
        (lambda sizes: sum(n / len(sizes) * log2(len(sizes) / n) for n in sizes), "of groups"),
        (lambda sizes: [0.5 for _ in sizes], "one number"),
        (lambda sizes: (log2(-n) for n in sizes), "stopped with ValueError"),
        (prints_it, "`return`"),
        (misspells, r"misspells\(\[1, 1\]\) stopped with NameError.*`return sum\(size\)"),
    ],
    "second word": [
        ("tarse", "best at the start"),
        ("crane", "ruled out"),
        ("toils", "place 3"),
        (5.678, "not its bits"),
        (pd.DataFrame({"entropy": [5.678]}), "`index`"),
        (pd.Series({"entropy": 5.678, "patterns": 90}, name="slipt"), "`index`"),
    ],
    "overlap": [
        (9.41, "joint entropy"),
        (10.77, "twice"),
        (-1.35, "sign"),
        (0.94, "natural"),
        (3.67, "moist adds"),
        (0, "no letter"),
        (1.4, "two decimals"),
        (2, "three entropies"),
    ],
    "partner": [
        ("slate", "again about A, E"),
        ("fuzzy", "two tiles"),
        ("crane crane", "again about C"),
        ("moist toils", "just one word"),
        ("jumpy", "commoner"),
        ("moist", "9.412 bits"),
        ("stilo", "not in the word list"),
    ],
    "bot": [
        (lambda position: position.candidates[0], r"averages 4\.3"),
        (lambda position: "crane", "crane again. Choose by the position"),
        (most_bits_of_all_guesses, "must play that last candidate"),
        (wn.Position.best_guess, "package's own"),
        (lambda position: position.legal_guesses[len(position.clues)], "never finishes"),
        (lambda position: "aeiou", "not in the word list"),
        (lambda position: position.candidates, "one word"),
        (lambda position: position.words[0], "at the start.*AttributeError"),
        ("entropy", "function itself"),
    ],
    "price": [
        (0.2, "one game"),
        (-463, "sign"),
        (8346, "How many more"),
        (462, "are rounded"),
        ((3.615 - 3.414) * 2309, "are rounded"),
        (485, "are rounded"),
        (450, "mean times the number"),
        (470, "mean times the number"),
        (2979, "each answer"),
    ],
    "bound": [(6785, "itself be the answer"), (7069, "lower the bound"), (1, "candidates")],
    "adversary": [
        ("crane moist", "2 guesses the host still has 27 words"),
        (["olate", "pirns", "dummy", "buggy"], "1 word. Play it too"),
        ("olate olate pirns dummy buggy fuzzy", "wins, but in 6"),
        (["olate", "aeiou"], "not in the word list"),
    ],
    "questions": [
        (code("1 01 001 0001 00001 00000"), r"2\.331.*even chance"),
        (code("000 001 010 011 100 101"), "likelier|even chance"),
        (code("11 10 01 001 0001 00001"), "last question for shier"),
        (code("11 10 0001 001 01 0000"), "is likelier than shyer"),
        (code("0 1 00 01 10 11"), "shear is 0, which is also how shred"),
        (code("11 11 01 001 0001 0000"), "both 11"),
        (code("11 10 01 001 0001 2"), "only 1 for yes"),
        (code("11 10 01 ? ? ?"), "without digits: shier, shred, shyer"),
        (code("11 10 01 001 0001 0000") | {"shear": 11}, "in quotes"),
        ({"shear": "1"}, "leaves out sheer"),
    ],
    "huffman": [
        (huffman(join=lambda digit, old: old + digit), "goes in front"),
        (huffman(join=lambda digit, old: digit), "already has"),
        (huffman(digits="00"), "own digit"),
        (huffman(merged=lambda p, q: p + p), r"0.3, .*0.3, .*0.3, .*0.1}.*sum of their"),
        (huffman(merged=max), "sum of their probabilities"),
        (lambda odds: 1.5, "dict from each word"),
        (lambda odds: dict.fromkeys(odds, "0"), "leaves out crier"),  # a Series yields its values
        (lambda odds: sorted(odds.values()), r"\(pd.Series\({'crier': 0.5, .*TypeError"),
    ],
    "weighing": [
        ([[1, 2], [3, 4]], "pans balance, these are left: 5 light, 6 light, 7 light, 8 light"),
        ([[1, 2, 3, 4], [9, 10, 11, 12]], "left pan sinks"),
        ([[1, 2, 5], [3, 4]], "as many coins"),
        ([[1, 2, 5], [1, 4, 6]], "Coin 1 is on the balance twice"),
        ([[0, 1, 4], [2, 3, 5]], "no coin 0"),
        ([[1.5, 2, 5], [3, 4, 6]], "no coin 1.5"),
        ([1, 2, 5], "two lists"),
    ],
    "two guesses": [
        (145, "first guess"),
        (238, "every pattern"),
        (2309, "answer itself"),
        (pd.DataFrame({"count": [3]}), "whole table"),
        (pd.Series([3, 1]), "column of a table"),
    ],
    "posterior": [
        (0.11, "Now scale"),
        (1 / 6, "keep their weights"),
        (1 / 12, "one word in twelve"),
        (0.5, "probability of the clue"),
        (1, "the likelihood"),
        (0.056, "full weight"),
        (0.25, "still fit"),
        (0, "Start from `prior`"),
        (22.2, "percentage"),
        (0.3, "Which words fit"),
        (0.225, "close"),
        (0.22, "three decimals"),
        (pd.Series([0.2, 0.8]), "column of a table"),
    ],
    "divergence": [
        (divergence(lambda p, q: p * log2(q / p)), r"pd.Series.*gives -0.737.*give 0.737.*sign"),
        (divergence(lambda p, q: q * log2(q / p)), "changed places"),
        (divergence(lambda p, q: q * log2(p / q)), "weigh by the belief"),
        (divergence(lambda p, q: p * log(p / q)), "natural"),
        (divergence(lambda p, q: p * log2(1 / q)), "cross-entropy"),
        (divergence(lambda p, q: (q - p) * log2(q)), "entropy of the belief"),
        (divergence(lambda p, q: p * log2(p) - q * log2(q)), "two entropies"),
        (divergence(lambda p, q: log2(p / q)), "Weigh each"),
        (divergence(lambda p, q: abs(p - q)), "by hand"),
        (divergence(lambda p, q: abs(p * log2(p / q))), "must stay so"),
        (lambda p, q: (p * np.log2(p / q)).mean(), "already weighed"),
        (lambda p, q: (p * log2(p / q)).sum(), "`np.log2` takes a whole Series"),
        (lambda p, q: p * np.log2(p / q), "column of a table. Add the terms"),
        (divergence(lambda p, q: p * log2(p / q) if q else 0), "should give inf.*impossible"),
        (divergence(lambda p, q: p * log2(p / (q + 1e-12))), "however unlikely"),
        (lambda p, q: sum(p * np.log2(p / q)), "gives nan.*never come up"),
        (lambda p, q: sum(p[w] * log2(p[w] / q[w]) for w in p.index), "ValueError.*never come up"),
    ],
    "grids": [
        (np.int64(1544), "not its row"),
        (pd.Series({"rayon": 1}).idxmax, "what idxmax returns: call it"),
        ("grief", "even prior"),
        ("omega", "one grid"),
        ("oaken", "one grid"),
        ("axiom", "multiplies"),
        ("fuzzy", "no word on the list would get"),
        ("baron", "is in place"),
        ("soare", "not on the list of answers"),
        (0.3, "idxmax"),
    ],
    "capacity": [
        (6.26, "see the coin"),
        (4.6, "always lies"),
        (7.92, "honest"),
        (2.66, "That is the noise"),
        (6.92, "only part"),
        (3.6, "only half"),
        (4.47, "not equally likely"),
        (5.76, "outcomes too"),
        (2.3, "lies less"),
        (3.65, "natural"),
        (5.3, "two decimals"),
        (1, "true pattern can be shown"),
    ],
}
NONSENSE = [object(), float("nan"), float("inf"), 10**400, 1j, b"x", True, {1: 2}, [[]], [[1], 2]]
NONSENSE += ["1/0", "1e999", "<b>", np.ones((2, 2)), pd.DataFrame(), pd.Series(dtype=float), len]


def flat(cases):
    return [(name, case) for name, some in cases.items() for case in some]


@pytest.fixture
def verdict(capsys):
    def of(exercise, answer):
        assert wn.check(exercise, answer) is None
        (line,) = capsys.readouterr().out.splitlines()
        return line

    return of


@pytest.mark.parametrize(("exercise", "answer"), flat(RIGHT))
def test_any_spelling_of_a_right_answer_passes(verdict, exercise, answer):
    assert verdict(exercise, answer).startswith("Right!")


@pytest.mark.parametrize(("exercise", "case"), flat(WRONG))
def test_a_slip_is_named_and_the_answer_is_not(verdict, exercise, case):
    answer, hint = case
    line = verdict(exercise, answer)
    assert re.match(f"Not yet\\. .*({hint})", line)
    for secret in RIGHT.get(exercise, ())[:2]:
        if isinstance(secret, str | int | float):
            assert not re.search(rf"\b{re.escape(str(secret))}\b", line.replace(",", ""))


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_blank_is_not_tried_and_nonsense_raises_nothing(verdict, exercise):
    for blank in [None, ..., "", "?????", [], [[], []]]:
        assert verdict(exercise, blank).startswith("Not tried yet.")
    for answer in NONSENSE:
        assert verdict(exercise, answer).startswith("Not "), answer


def test_a_win_in_five_is_followed_by_the_challenge_of_four(verdict):
    four, _, five = RIGHT["adversary"]
    assert verdict("adversary", five).endswith("can you do it in 4?")
    assert verdict("adversary", four).endswith("nobody can do better.")


def test_what_a_function_prints_does_not_flood_the_cell(verdict):
    def chatty(guess, answer):
        print(guess)
        return scorer()(guess, answer)

    assert verdict("Scorer ", chatty).startswith("Right!")


def starting_code(exercise):
    for path in (Path(__file__).parents[2] / "notebooks").glob("*.ipynb"):
        for cell, check in pairwise(nbformat.read(path, as_version=4).cells):
            if check.source.startswith(f'wn.check("{exercise}"'):
                return cell.metadata.blank


@pytest.mark.parametrize(
    ("exercise", "work", "line"),
    [
        ("scorer", "\n\n            # hmm", "Not tried yet"),
        ("scorer", "\n            spare.remove(g)", "Not yet.*question mark"),
        ("scorer", "\n            pattern += 'Y'", "Not yet.*question mark"),
        ("entropy", "", "Not tried yet"),
        ("divergence", "", "Not tried yet"),
        ("huffman", "\n        pass", "Not tried yet"),
        ("huffman", "\n        for w in zeros: '0' + code[w]", "Not yet.*Store each"),
        ("huffman", "\n        for w in zeros: code[w] += '0'", "Not yet.*both piles"),
    ],
)
def test_any_work_on_the_starting_code_counts_as_a_try(verdict, exercise, work, line):
    exec(re.sub("# your turn.*", lambda _: work, starting_code(exercise)), {}, made := {})
    assert re.match(line, verdict(exercise, *made.values()))


@pytest.mark.parametrize("exercise", ["entropy", "bot"])
def test_a_function_that_still_returns_none_is_told_so(verdict, exercise):
    def half_done(given):
        worked_out = str(given)  # noqa: F841
        return None

    assert re.match("Not yet.*gives None.*`return`", verdict(exercise, half_done))


def test_strict_raises_the_line_unless_the_answer_is_right(verdict, capsys):
    for answer in [None, 16, "four"]:
        with pytest.raises(AssertionError) as raised:
            wn.check("halvings", answer, strict=True)
        assert str(raised.value) == verdict("halvings", answer)
    wn.check("halvings", 4, strict=True)
    assert capsys.readouterr().out.startswith("Right!")


def test_an_unknown_exercise_is_refused_with_the_names():
    with pytest.raises(wn.WordleError, match="Choose one of 'colours'"):
        wn.check("colors", "YYGY-")
