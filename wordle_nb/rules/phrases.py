"""Counts and lists of words, as messages and displays put them."""

from collections.abc import Sequence


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def some_of(words: Sequence[str], most: int = 12) -> str:
    """The first few words, and how many follow."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def listed(words: Sequence[str]) -> str:
    """Such as "A, B and C"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def signed(cost: float) -> str:
    """A cost in guesses, such as "+0.25"."""
    return f"{cost:+.2f}".replace("-", "−") if round(cost, 2) else "0"


def percent(chance: float) -> str:
    """A chance that is never rounded to impossible or to certain."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.995 <= chance < 1:
        return ">99%"
    return f"{chance:.1%}" if 0 < chance < 0.0995 else f"{chance:.0%}"


def cost_or_saved(guesses: float) -> str:
    """Such as "cost 0.25", or for a negative number "saved 0.25"."""
    return f"{'saved' if round(guesses, 2) < 0 else 'cost'} {abs(guesses):.2f}"


def cost_summary(expected: float, choices: float, luck: float) -> str:
    """A sentence on how far the player's choices and luck moved a score from the expected one."""
    # Luck is said to be what is left of the total, so that the rounded figures still add up.
    luck = round(expected + choices + luck, 2) - round(expected, 2) - round(choices, 2)
    return (
        f"Good play takes {expected:.2f} guesses on average; "
        f"choices {cost_or_saved(choices)}, and luck {cost_or_saved(luck)}."
    )
