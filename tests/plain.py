"""Slow, readable versions of what the package does fast, and small random lexicons to try."""

import codecs
import math
import random
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

import wordle_nb as wn

score = cache(wn.score)
METRICS = ("entropy", "expected_left", "worst_case", "patterns", "quality", "win_chance")
_SLURS_FILE = Path(__file__).parents[1] / "data" / "slurs.rot13.txt"
SLURS = frozenset(codecs.decode(_SLURS_FILE.read_text(), "rot13").split())


def words_left(text, **options):
    """A position with just these answers, and the real game's guesses."""
    return wn.Position(wn.Lexicon(text.split(), wn.Lexicon.named("nyt-2022").guesses), **options)


def follow(position, text):
    """The position after clues written as "rates G--Y- lingo YY---"."""
    parts = text.split()
    for guess, pattern in zip(parts[::2], parts[1::2], strict=True):
        position = position.after(guess, pattern)
    return position


def groups(guesses, answers):
    found = defaultdict(list)
    for answer in answers:
        found[tuple(score(guess, answer) for guess in guesses)].append(answer)
    return found


def metrics(guesses, answers, weights=None):
    weights = weights or dict.fromkeys(answers, 1)
    total = sum(weights[answer] for answer in answers)
    split = [
        (len(g), sum(weights[a] for a in g) / total) for g in groups(guesses, answers).values()
    ]
    return {
        "entropy": -sum(p * math.log2(p) for _, p in split),
        "expected_left": sum(n * p for n, p in split),
        "worst_case": max(n for n, _ in split),
        "patterns": len(split),
        "quality": sum(n * math.log(n) for n, _ in split) / len(answers),
        "win_chance": sum(weights[guess] for guess in guesses if guess in answers) / total,
    }


def is_legal(mode, word, guess, pattern):
    if mode == "strict":
        return score(guess, word) == pattern
    row = list(zip(guess, pattern, word, strict=True))
    greens_stay = all(shown == played for shown, colour, played in row if colour == "G")
    revealed = Counter(shown for shown, colour, _ in row if colour != "-")
    return mode == "normal" or (greens_stay and revealed <= Counter(word))


@cache
def still_legal(mode, legal, guess, pattern):
    return tuple(word for word in legal if is_legal(mode, word, guess, pattern))


@cache
def unsolved_groups(guess, answers):
    found = groups([guess], answers).items()
    return [(pattern, tuple(group)) for (pattern,), group in found if group != [guess]]


@cache
def fewest_guesses(answers, legal, mode, turns, opener=None):
    """Try every legal guess everywhere. Infinite if no strategy always wins."""
    if turns == 0:
        return math.inf
    return min(
        len(answers)
        + sum(
            fewest_guesses(group, still_legal(mode, legal, guess, pattern), mode, turns - 1)
            for pattern, group in unsolved_groups(guess, answers)
        )
        for guess in ([opener] if opener else answers if len(answers) == 1 else legal)
    )


def costs(position, price=None):
    """Every legal guess's (lost, guesses) by weight, trying every legal guess everywhere.

    A lost game counts as the turns left plus one. Sums are exact fractions.
    """
    given = {} if position.off_list else position.lexicon.weights or {}
    weights = {word: Fraction(str(given.get(word, 1))) for word in position.candidates}
    if price is None:
        price = 100 if len(set(weights.values())) > 1 else 10**9

    def cost_of(guess, answers, legal, turns):
        weight = sum(weights[answer] for answer in answers)
        if turns == 0:
            return weight, weight
        parts = [
            best(group, still_legal(position.mode, legal, guess, pattern), turns - 1)
            for pattern, group in unsolved_groups(guess, answers)
        ]
        return sum(lost for lost, _ in parts), weight + sum(guesses for _, guesses in parts)

    @cache
    def best(answers, legal, turns):
        options = answers if len(answers) == 1 or turns == 0 else legal
        found = (cost_of(guess, answers, legal, turns) for guess in options)
        return min(found, key=lambda cost: cost[1] + price * cost[0])

    total, legal = sum(weights.values()), position.legal_guesses
    found = {g: cost_of(g, position.candidates, legal, position.turns_left) for g in legal}
    ranked = sorted(found, key=lambda g: (found[g][1] + price * found[g][0], -weights.get(g, 0), g))
    return {guess: (found[guess][0] / total, found[guess][1] / total) for guess in ranked}


def played(strategy, position):
    """A strategy's (mean, loss chance), from its games replayed by the rules."""
    given = {} if position.off_list else position.lexicon.weights or {}
    guesses = lost = total = 0
    for answer, game in strategy.results()["guesses"].items():
        clues = list(position.clues)
        for guess in game:
            assert all(is_legal(position.mode, guess, *clue) for clue in clues)
            clues.append((guess, score(guess, answer)))
        assert game[-1] == answer
        weight = given.get(answer, 1)
        guesses += weight * min(len(game), position.turns_left + 1)
        lost, total = lost + weight * (len(game) > position.turns_left), total + weight
    return guesses / total, lost / total


@st.composite
def families(draw, answers=14, others=6):
    """Lists that are rich in words that differ by one letter."""
    rng = random.Random(draw(st.integers()))
    length, letters = draw(st.sampled_from([3, 4, 6])), "abcdefgh"
    stems = [rng.choices(letters, k=length) for _ in range(draw(st.integers(1, 3)))]
    words = []
    for _ in range(draw(st.integers(2, answers))):
        word = list(rng.choice(stems))
        word[rng.choice([0, 0, length - 1])] = rng.choice(letters)
        words.append("".join(word))
    probes = ["".join(rng.choices(letters, k=length)) for _ in range(draw(st.integers(0, others)))]
    choices = draw(st.sampled_from([[], [], [0.0005, 0.04, 0.5, 1, 1], [1, 2, 3, 5, 8, 300]]))
    weights = {word: rng.choice(choices) for word in words} if choices else None
    return wn.Lexicon(words, probes, weights=weights)


@st.composite
def lexicons(draw, answers=12, others=8, lengths=(3, 4, 5, 6, 10), weighted=(False, True)):
    """Few letters make for many repeats and near misses."""
    length = draw(st.sampled_from(lengths))
    letters = draw(st.sampled_from(["ab", "abc", "abcd", "abñßя", "abcdefgh"]))
    rng = random.Random(draw(st.integers()))
    count = draw(st.integers(1, answers))
    words = [
        "".join(rng.choices(letters, k=length)) for _ in range(count + draw(st.integers(0, others)))
    ]
    weights = None
    if draw(st.sampled_from(weighted)):
        weights = {word: rng.choice([0, 0.1, 1, 1, 7]) for word in words}
    return wn.Lexicon(words[:count], words[count:], weights=weights)


modes = st.sampled_from(["normal", "hard", "strict"])


@st.composite
def positions(draw, modes=modes, **options):
    """An unsolved position, with up to two clues from a real game."""
    position = wn.Position(draw(lexicons(**options)), mode=draw(modes))
    answer = draw(st.sampled_from(position.candidates))
    for _ in range(draw(st.integers(0, 2))):
        if (guess := draw(st.sampled_from(position.legal_guesses))) != answer:
            position = position.after(guess, score(guess, answer))
    return position


def is_accepted(exercise, answer):
    try:
        wn.check(exercise, answer, strict=True)
    except AssertionError:
        return False
    return True
