"""Starting a game: with the answers given, drawn by a seed, or those of a day.

Draws rest on SHA-256, not on a random generator, so that a seed or a date gives the same word on
every platform and in every release.
"""

import datetime
import hashlib
import numbers
import secrets
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from ..core.lexicon import Lexicon, slurs_of, word_for
from ..rules.errors import WordleError, brief
from ..rules.phrases import plural
from ..rules.scoring import colours_of
from .match import Match
from .variants import Rules

_ATTEMPTS = 100


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="backslashreplace")).digest()[:6])


def _draws(lexicon: Lexicon, words: Sequence[str], key: str) -> Iterator[str]:
    weights = lexicon.weights or {}
    ends = list(accumulate(weights.get(word, 1.0) for word in words))
    for attempt in range(_ATTEMPTS):
        yield words[bisect_right(ends, _hashed(f"{key}/{attempt}") / 2**48 * ends[-1])]


def draw(lexicon: Lexicon, key: str, among: Sequence[str] = ()) -> str:
    """The answer for `key`, following the weights. It is a slur only if every answer is.

    `among` takes the place of the lexicon's answers.
    """
    words, slurs = among or lexicon.answers, slurs_of(lexicon)
    # A slur is drawn again from the same words. If slurs were taken out of the list first, adding
    # one to the known slurs would shift the other words, and change the answer for many seeds.
    for word in _draws(lexicon, words, key):
        if word not in slurs:
            return word
    others = [word for word in words if word not in slurs]
    return next(_draws(lexicon, others or words, key))


def word_of_the_day(lexicon: Lexicon, date: datetime.date) -> str:
    """Without weights, the days walk through a fixed shuffle, so that words do not repeat soon."""
    if lexicon.weights is None:
        shuffled = sorted(lexicon.answers, key=lambda word: _hashed(f"daily/{word}"))
        if (word := shuffled[date.toordinal() % len(shuffled)]) not in slurs_of(lexicon):
            return word
    return draw(lexicon, f"date/{date.isoformat()}")


def _seed_key(seed: object) -> str:
    if seed is None:
        return secrets.token_hex()
    if isinstance(seed, numbers.Integral | str):
        return f"seed/{seed}"
    raise WordleError(f"seed must be a whole number or a text, such as 7, not {brief(seed)}.")


def _read_date(date: object) -> datetime.date:
    if date is None:
        return datetime.date.today()
    try:
        # A datetime's own calendar date comes first in its text, whatever its time zone.
        text = date.isoformat()[:10] if isinstance(date, datetime.date) else date
        return datetime.date.fromisoformat(text)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise WordleError(
            f"date must be a datetime.date or a text such as '2030-01-31', not {brief(date)}."
        ) from None


def _without(lexicon: Lexicon, taken: Sequence[str]) -> Lexicon:
    rest = set(lexicon.answers).difference(taken)
    rest = rest - slurs_of(lexicon) or rest
    weights = lexicon.weights
    return Lexicon(rest, weights=None if weights is None else {w: weights[w] for w in rest})


def _draw_distinct(rules: Rules, key: str) -> tuple[str, ...]:
    """A word for each board. The first is the one that a single board gets for `key`."""
    lexicon = rules.lexicon
    if len(lexicon.answers) < rules.boards:
        raise WordleError(
            f"{rules.boards} boards need {rules.boards} different answers, and this list has "
            f"{len(lexicon.answers)}. Use fewer boards, or a longer list."
        )
    words = [draw(lexicon, key)]
    for board in range(2, rules.boards + 1):
        word = draw(lexicon, f"{key}/board {board}")
        if word in words:  # just trying again might never end, if one word has all the weight
            word = draw(_without(lexicon, words), f"{key}/board {board}/again")
        words.append(word)
    return tuple(words)


def _draw_from_the_words_left(rules: Rules, key: str) -> tuple[str]:
    state = rules.first_turn()
    word = draw(rules.lexicon, key, state.words.spell(state.candidates))
    if word in slurs_of(rules.lexicon):
        raise WordleError(
            "Only offensive words fit these rows, and those are never drawn. "
            "Start from an earlier position."
        )
    return (word,)


def _read_answers(rules: Rules, answers: Sequence[object]) -> tuple[str, ...]:
    if rules.adversary:
        raise WordleError("The adversary picks no word. Leave out the answer, or the adversary.")
    if len(answers) != rules.boards:
        raise WordleError(
            f"Give one answer for each board: got {plural(len(answers), 'answer')} "
            f"for {plural(rules.boards, 'board')}."
        )
    words = tuple(word_for(rules.lexicon, answer, "answer") for answer in answers)
    listed = rules.start().words.numbers
    for word in words:
        if word not in listed:
            raise WordleError(
                f"The answer {word!r} is not in the word list, so it could never be "
                "guessed. Choose another, or use a Lexicon that has it."
            )
        for guess, pattern in rules.given or ():
            if colours_of(guess, word) != pattern:
                raise WordleError(
                    f"The answer {word!r} does not fit the row {guess} {pattern} of the start "
                    "position. Choose one of its candidates, or leave the answer out."
                )
        if words.count(word) > 1:
            raise WordleError(f"{word!r} is the answer of two boards. Give each its own word.")
    return words


def _deal(rules: Rules, hidden: tuple[str, ...], day: datetime.date | None = None) -> Match:
    return Match(rules, hidden, (rules.first_turn(),) * rules.boards, day)


def new_match(
    rules: Rules, answers: Sequence[object] | None = None, seed: int | str | None = None
) -> Match:
    """A game with a user's `answers`, one for each board, or else with those that `seed` draws."""
    key = _seed_key(seed)
    if answers is not None:
        return _deal(rules, _read_answers(rules, answers))
    if rules.practice:
        return _deal(rules, _draw_from_the_words_left(rules, key))
    if rules.adversary and seed is not None:
        raise WordleError("The adversary draws no word, so a seed has no effect. Leave it out.")
    return _deal(rules, () if rules.adversary else _draw_distinct(rules, key))


def daily_match(rules: Rules, date: datetime.date | str | None = None) -> Match:
    """The game of a calendar date, by default today's local one."""
    day = _read_date(date)
    if rules.adversary:
        raise WordleError("The adversary picks no word, so it has no word of the day.")
    if rules.practice:
        raise WordleError("A practice board has no word of the day.")
    if rules.boards == 1:
        return _deal(rules, (word_of_the_day(rules.lexicon, day),), day)
    # Each number of boards has words of its own, so that one game does not spoil another.
    return _deal(rules, _draw_distinct(rules, f"date/{day}/{rules.variant}"), day)
