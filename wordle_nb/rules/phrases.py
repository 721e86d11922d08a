"""Counts and lists of words, as messages and displays put them."""

from collections.abc import Sequence


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def some_of(words: Sequence[str], most: int = 12) -> str:
    """The first few words, and how many follow."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def signed(cost: float) -> str:
    """A cost in guesses, such as "+0.25"."""
    return f"{cost:+.2f}".replace("-", "−") if round(cost, 2) else "0"


def choices_and_luck(turns: float, expected: float, choices: float, decimals: int) -> str:
    """Luck is what is left of the turns, so that the figures add up although they are rounded."""
    turns, expected, choices = (round(figure, decimals) for figure in (turns, expected, choices))
    costs = choices, round(turns - expected - choices, decimals)
    said = [f"{'saved' if cost < 0 else 'cost'} {abs(cost):.{decimals}f}" for cost in costs]
    return f"choices {said[0]}, and luck {said[1]}"
