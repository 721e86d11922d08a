"""The exercises of 01_rules."""

import itertools
from collections.abc import Callable
from functools import cache

from ..position import Position, state_of
from ..rules.errors import WordleError
from ..rules.palette import CORRECT, MEANING, MISSING, PRESENT
from ..rules.pattern import Pattern
from ..rules.scoring import colours_of
from .answers import Exercise, NotYet, describe, expect_count, items_of, read_guess
from .functions import Attempt

# Beyond the spellings that `Pattern` reads.
_COLOUR_NAMES = {
    **dict.fromkeys(["green", "🟢"], CORRECT),
    **dict.fromkeys(["yellow", "🟡"], PRESENT),
    **dict.fromkeys(["grey", "gray", "black", "white", "⚫", "⚪", "–", "—", "−"], MISSING),
}
_GUESS, _ANSWER = "react", "crane"
_LARGEST_GROUP = 3
_BLANK_SCORER = """
def my_score(guess, answer):
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    pattern = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            pattern += "G"
        elif g in spare:
            pattern += "?"
        else:
            pattern += "-"
    return pattern
"""


def _read_pattern(answer: object) -> Pattern:
    text = " ".join(map(str, items_of(answer))).lower()
    for name, colour in _COLOUR_NAMES.items():
        text = text.replace(name, colour)
    try:
        return Pattern(text)
    except WordleError:
        raise NotYet(
            f"{describe(answer)} is not a pattern. Write a G, a Y or a - for each tile, in quotes."
        ) from None


def _mark_colours(answer: object) -> str:
    mine, right = _read_pattern(answer), colours_of(_GUESS, _ANSWER)
    if len(mine) != len(right):
        raise NotYet(f"Write one colour for each of the {len(right)} letters, not {len(mine)}.")
    if mine == right:
        return "You coloured it as the game would."
    if mine == colours_of(_ANSWER, _GUESS):
        raise NotYet(f"You coloured the letters of {_ANSWER}. The tiles belong to the guess.")
    if mine == right.replace(MISSING, CORRECT):
        raise NotYet("G stands for green. For grey, write a dash.")
    place = next(place for place, colour in enumerate(mine) if colour != right[place])
    raise NotYet(
        f"Look again at tile {place + 1}. Does {_ANSWER} have the letter {_GUESS[place].upper()}, "
        "and if so, in that place?"
    )


def _reusing_spares(guess: str, answer: str) -> str:
    """The pattern if a yellow did not use up its letter. The next three model other mistakes."""
    spare = {a for g, a in zip(guess, answer, strict=True) if g != a}
    return _coloured(guess, answer, spare.__contains__)


def _reusing_all(guess: str, answer: str) -> str:
    return _coloured(guess, answer, answer.__contains__)


def _greens_too_late(guess: str, answer: str) -> str:
    return "".join(
        CORRECT if g == a else PRESENT if guess[:place].count(g) < answer.count(g) else MISSING
        for place, (g, a) in enumerate(zip(guess, answer, strict=True))
    )


def _one_yellow_a_letter(guess: str, answer: str) -> str:
    tiles = list(zip(guess, colours_of(guess, answer), strict=True))
    return "".join(
        MISSING if colour == PRESENT and (letter, colour) in tiles[:place] else colour
        for place, (letter, colour) in enumerate(tiles)
    )


def _coloured(guess: str, answer: str, is_yellow: Callable[[str], bool]) -> str:
    pairs = zip(guess, answer, strict=True)
    return "".join(CORRECT if g == a else PRESENT if is_yellow(g) else MISSING for g, a in pairs)


# Scorers that go wrong in the usual ways.
_SCORING_SLIPS: dict[Callable[[str, str], str], str] = {
    _reusing_spares: "A letter of the answer is used twice. A yellow must use its letter up.",
    _reusing_all: "A letter of the answer is used twice. Greens and yellows use their letters up.",
    _greens_too_late: "A yellow took a letter that a later green needs. Set greens aside first.",
    _one_yellow_a_letter: "A yellow uses up one copy of its letter, not all of them.",
    lambda guess, answer: colours_of(guess, answer).replace(PRESENT, ""): (
        "The yellow tiles are never added to the pattern."
    ),
    lambda guess, answer: colours_of(guess, answer)[0]: (
        "Only the first tile is coloured. Is `return` inside the loop?"
    ),
    lambda guess, answer: colours_of(answer, guess): "The two words have changed places.",
    lambda guess, answer: colours_of(guess[::-1], answer[::-1])[::-1]: (
        "Yellows are given out from left to right."
    ),
}


def _mark_scorer(answer: object) -> str:
    scorer = Attempt(answer, _BLANK_SCORER)
    trials = [("rates", "relic"), ("sassy", "glass"), ("speed", "abide"), ("geese", "those")]
    trials += itertools.product(["sassy", "geese", "added", "error"], Position().candidates[::5])
    results = {trial: scorer(*trial) for trial in trials}
    mine = {}
    for trial, result in results.items():
        try:
            mine[trial] = str(_read_pattern(result))
        except NotYet:
            mine[trial] = result if isinstance(result, str) else describe(result)
    failed = next((trial for trial in trials if mine[trial] != colours_of(*trial)), None)
    if failed is None:
        if scorer.relies_on(colours_of, *trials[0]):
            raise NotYet(f"{scorer.name} asks `wn.score`. Work the colours out from the letters.")
        return "It agrees with the game on every pair of words that was tried."
    hints = (
        hint
        for slip, hint in _SCORING_SLIPS.items()
        if all(mine[trial] == slip(*trial) for trial in trials)
    )
    hint = next(hints, "Follow your loop by hand on these two words.")
    if "?" in mine[failed]:
        hint = "The question mark is still there. Which colour belongs in its place?"
    raise NotYet(
        f"{scorer.call_text(*failed)} gives {mine[failed][:40] or 'nothing'}, but the game shows "
        f"{colours_of(*failed)}. {hint}"
    )


@cache
def _count_patterns(guess: str) -> int:
    answers = itertools.product(guess + "z", repeat=len(guess))
    return len({colours_of(guess, "".join(letters)) for letters in answers})


def _mark_patterns(answer: object) -> str:
    every = len(MEANING) ** 4
    slips = {
        every: "That counts every way to colour four tiles. Some of them cannot happen.",
        4: "Those are the patterns that cannot happen. How many can?",
        every - 1: "The impossible yellow can stand in more than one place.",
        every - 5: "With four letters, in how many places can the impossible yellow stand?",
        **dict.fromkeys(
            [4**3, 4**3 - 4, 4 * 3, 4 * 3 - 4],
            "Each tile multiplies the number of patterns by the number of colours.",
        ),
        _count_patterns("abcde"): "That is the count for five letters.",
    }
    otherwise = "Count all the ways to colour four tiles, and take away the impossible ones."
    expect_count(answer, _count_patterns("abcd"), slips, otherwise)
    return "Only three greens with a yellow is impossible."


def _mark_escape(answer: object) -> str:
    free = Position().after("light", "-GGGG")
    word = read_guess(answer, state_of(free))
    largest = free.partition(word)["words"].iloc[0]
    if len(largest) > _LARGEST_GROUP:
        raise NotYet(
            f"{word} cannot tell these {len(largest)} apart: {', '.join(largest)}. "
            "Test more of their first letters."
        )
    return f"After {word}, at most {len(largest)} words are left."


EXERCISES = {
    "colours": Exercise(f"Write the pattern that {_GUESS} gets from {_ANSWER}.", _mark_colours),
    "scorer": Exercise("Finish the branch that colours a tile yellow.", _mark_scorer),
    "patterns": Exercise("Count the patterns that four letters can get.", _mark_patterns),
    "escape": Exercise(f"Find a word that leaves at most {_LARGEST_GROUP}.", _mark_escape),
}
