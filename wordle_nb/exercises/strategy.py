"""The exercises of 04_strategy."""

from functools import cache

import pandas as pd

from ..core.captions import where
from ..games.game import Game
from ..position import Position, state_of
from ..rules.errors import InvalidGuess
from ..rules.phrases import plural
from ..strategies.evaluation import evaluate
from ..strategies.simulation import simulate
from .answers import Exercise, NotYet, as_number, describe, expect_count, read_guess, read_words
from .functions import Attempt

_PAIR_BITS = 9.45  # above the pair that 02_entropy measures
_BOT_MEAN = 3.7
_ADVERSARY_TURNS = 5


def _mark_partner(answer: object) -> str:
    start = Position()
    word = read_guess(answer, state_of(start), beside="crane")
    bits = start.entropy("crane", word)
    if bits > _PAIR_BITS:
        return f"crane + {word} gives {bits:.2f} bits."
    if shared := [letter.upper() for letter in "crane" if letter in word]:
        hint = f"It asks again about {', '.join(shared)}."
    elif len(set(word)) < len(word):
        hint = "It spends two tiles on one letter."
    else:
        hint = "Try commoner letters, or other places: `wn.plots.letters(start)` shows both."
    raise NotYet(f"crane + {word} gives {bits:.3f} bits, and you need over {_PAIR_BITS}. {hint}")


def _why_it_repeats(position: Position, word: str) -> str:
    if len(position.candidates) > 1 or word == position.clues[0][0]:
        return "Choose by the position that it is given."
    return (
        "With one candidate left, every guess gives 0 bits, so they all tie. "
        "To win, the bot must play that last candidate."
    )


def _mark_bot(answer: object) -> str:
    bot = Attempt(answer)

    def checked(position: Position) -> str:
        state = state_of(position)
        asked = f"{bot.name}, asked {where(state)},"
        word = bot(position, shown_as=asked)
        if not isinstance(word, str):
            raise NotYet(f"{asked} gave {describe(word)}. It must return one word.")
        try:
            word = state.legal_guess(word)
        except InvalidGuess as refusal:
            raise NotYet(f"{asked} was refused: {refusal}") from None
        if word in dict(position.clues):
            raise NotYet(f"{asked} played {word} again. {_why_it_repeats(position, word)}")
        return word

    strategy = simulate(Position(), checked)
    result = f"It averages {strategy.mean:.3f} guesses, and loses {len(strategy.failures):,}."
    if strategy.mean >= _BOT_MEAN:
        raise NotYet(
            f"{result} It opens with {strategy.opener}. Does it prefer the guesses that split the "
            "candidates best?"
        )
    return result


def _comes_from_rounding(number: float, more: int, fewer: int, games: int) -> bool:
    """Whether `number` is the gap between two totals, as it comes out of their rounded means."""
    gap = round(more / games, 3) - round(fewer / games, 3)
    gaps = [gap, round(gap, 2), round(gap, 2) + 0.01]  # a final 5 may be rounded either way
    is_right = abs(number - (more - fewer)) <= 1e-6
    return not is_right and any(abs(number - gap * games) < 1 for gap in gaps)


@cache
def _means() -> "pd.Series[float]":
    return evaluate(Position(), ["adieu", "tarse"])["mean"]


def _mark_price(answer: object) -> str:
    start, means = Position(), _means()
    adieu, tarse = (round(means[word] * len(start.candidates)) for word in ("adieu", "tarse"))
    number, price = as_number(answer), means["adieu"] - means["tarse"]
    if number is not None and abs(number - price) < 0.01:
        raise NotYet("That is the price in one game. How many games are there?")
    if number is not None and _comes_from_rounding(number, adieu, tarse, len(start.candidates)):
        raise NotYet("That is close. The table's means are rounded: take them from `evaluate`.")
    if number is not None and abs(number / len(start.legal_guesses) - price) < 0.01:
        raise NotYet("There is a game for each answer, not for each allowed guess.")
    slips = {
        tarse - adieu: "The sign is wrong: adieu needs more.",
        adieu: "That is all that adieu needs. How many more is it?",
    }
    expect_count(answer, adieu - tarse, slips, "A total is a mean times the number of answers.")
    return f"That is one extra guess in every {len(start.candidates) / (adieu - tarse):.0f} games."


def _mark_bound(answer: object) -> str:
    start = Position()
    words, groups = len(start.candidates), len(start.partition("crane"))
    slips = {
        3 * words - groups: "Nearly. Might crane itself be the answer?",
        3 * words - groups + 1: "A guess that might be the answer saves a guess, and costs none.",
        **dict.fromkeys(
            [3 * words + groups, 3 * words + groups - 1], "More groups should lower the bound."
        ),
        **dict.fromkeys(
            [3 * len(start.legal_guesses) - groups - saved for saved in (0, 1)],
            "n counts the candidates, not the allowed guesses.",
        ),
    }
    otherwise = "n is the number of candidates, and k the number of rows in the partition."
    expect_count(answer, 3 * words - groups - 1, slips, otherwise)
    return "No strategy that opens with crane can take fewer."


def _mark_adversary(answer: object) -> str:
    game = Game.adversarial()
    for word in read_words(answer):
        if game.status == "playing":
            game.guess(word)
    turns, left = len(game.position.clues), game.position.candidates
    if game.status != "won":
        hint = "Play it too." if len(left) == 1 else "Which guess leaves the smallest worst case?"
        raise NotYet(
            f"After {plural(turns, 'guess', 'guesses')} the host still has "
            f"{plural(len(left), 'word')}. {hint}"
        )
    if turns > _ADVERSARY_TURNS:
        raise NotYet(f"That wins, but in {turns}. Keep the largest group small at every turn.")
    if turns == _ADVERSARY_TURNS:
        return f"That wins in {turns}. Now can you do it in {turns - 1}?"
    return f"That wins in {turns}, and nobody can do better."


EXERCISES = {
    "partner": Exercise(f"Find a partner for crane, for over {_PAIR_BITS} bits.", _mark_partner),
    "bot": Exercise(f"Write a bot that averages under {_BOT_MEAN} guesses.", _mark_bot),
    "price": Exercise("Count the guesses that adieu needs beyond tarse's.", _mark_price),
    "bound": Exercise("Work out the lower bound for crane.", _mark_bound),
    "adversary": Exercise("List the guesses that beat the host.", _mark_adversary),
}
