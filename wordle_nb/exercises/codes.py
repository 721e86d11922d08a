"""The exercises of 05_codes."""

import heapq
import random
import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise, permutations

import pandas as pd

from ..position import Position, state_of
from .answers import Exercise, NotYet, describe, expect_count, is_collection, items_of
from .functions import Attempt

Odds = Mapping[str, float]
Code = Mapping[str, str]

_DIGITS = {"yes": "1", "no": "0", "true": "1", "false": "0", "y": "1", "n": "0"}
_COINS = range(1, 13)
_HEAVY_SUSPECTS, _LIGHT_SUSPECTS = range(1, 5), range(5, 9)
_TILTS = {1: "the left pan sinks", 0: "the pans balance", -1: "the right pan sinks"}
_WORDS = "crier brier frier wrier prier trier drier skier flier".split()
_BLANK_HUFFMAN = """
def my_huffman(odds):
    code = dict.fromkeys(odds.keys(), "")
    piles = [(p, [word]) for word, p in odds.items()]
    while len(piles) > 1:
        (p, zeros), (q, ones), *piles = sorted(piles)
        piles.append((p + q, zeros + ones))
    return code
"""


def _shortest_mean(odds: Odds) -> float:
    """The mean length of Huffman's code: each merger adds a digit to all that it holds."""
    piles, mean = sorted(odds.values()), 0.0
    while len(piles) > 1:
        mean += (merged := heapq.heappop(piles) + heapq.heappop(piles))
        heapq.heappush(piles, merged)
    return mean


def _mean_length(code: Code, odds: Odds) -> float:
    return sum(odds[word] * len(code[word]) for word in odds)


def _read_codeword(word: str, given: object) -> str:
    if not (isinstance(given, str) or is_collection(given)):
        raise NotYet(f"Put the digits for {word} in quotes, or a leading 0 is lost.")
    text = "".join(map(str, items_of(given))).lower()
    digits = re.sub("|".join(_DIGITS) + r"|[\s,?]", lambda found: _DIGITS.get(found[0], ""), text)
    if digits.strip("01"):
        raise NotYet(f"{word} has {describe(given)}. Use only 1 for yes and 0 for no.")
    return digits


def _read_code(answer: object, odds: Odds) -> Code:
    if not isinstance(answer, Mapping | pd.Series):
        raise NotYet(f"A code is a dict from each word to its digits, not {describe(answer)}.")
    given = {str(word).strip().lower(): digits for word, digits in answer.items()}
    if missing := [word for word in odds if word not in given]:
        raise NotYet(f"The code leaves out {', '.join(missing)}.")
    return {word: _read_codeword(word, given[word]) for word in odds}


def _prefix_fault(code: Code) -> str:
    """Why this is not a prefix code, or an empty text if it is one."""
    for word, other in permutations(code, 2):
        if not code[word]:
            return f"{word} has no digits."
        if code[word] == code[other]:
            return f"{word} and {other} are both {code[word]}."
        if code[other].startswith(code[word]):
            return f"{word} is {code[word]}, which is also how {other} ({code[other]}) begins."
    return ""


def _why_too_long(code: Code, odds: Odds) -> str:
    """A hint that names the most obvious way to shorten the code."""
    for word, digits in code.items():
        if sum(other.startswith(digits[:-1]) for other in code.values()) == 1:
            return f"The last question for {word} is not needed."
    for word, other in permutations(code, 2):
        if odds[word] > odds[other] and len(code[word]) > len(code[other]):
            return f"{word} is likelier than {other}, yet takes more questions."
    return "Make each question as near to an even chance as you can."


def _mark_questions(answer: object) -> str:
    state = state_of(Position("weighted").after("shore", "GG-YY"))
    odds = state.chances()
    code = _read_code(answer, odds)
    if unfinished := [word for word in code if not code[word]]:
        raise NotYet(f"Still without digits: {', '.join(unfinished)}.")
    if clash := _prefix_fault(code):
        raise NotYet(f"{clash} The answers must tell you when to stop asking.")
    mean = _mean_length(code, odds)
    if mean > _shortest_mean(odds) + 1e-9:
        raise NotYet(
            f"That works, with {mean:.3f} questions on average. {_why_too_long(code, odds)}"
        )
    return f"That takes {mean:.3f} questions on average, and no code takes fewer."


def _merging_slip(code: Code) -> str:
    """The likely cause of a clash in a code that was built by merging piles."""
    if not any(code.values()):
        return "Store each new digit in `code`: a string is never changed in place."
    if not all(code.values()):
        return "The words of both piles gain a digit, and each pile has its own digit."
    if not _prefix_fault({word: digits[::-1] for word, digits in code.items()}):
        return "A later merger is an earlier question, so its digit goes in front."
    if set(code.values()) == {"0", "1"}:
        return "Each merger adds a digit. Keep those that a word already has."
    return "Does each pile get its own digit, and go back among the others once merged?"


def _huffman_trials() -> list[list[int]]:
    """Odds in percent, the likeliest first. Those that are easy to follow by hand come first."""
    trials = [[50, 50], [60, 30, 10], [25, 25, 25, 25], [40, 30, 20, 10], [30, 30, 30, 10]]
    # A wrong rule for merging often finds a shortest code by luck, so it takes many odds to show.
    rng = random.Random(0)
    for size in range(3, len(_WORDS) + 1):
        for _ in range(30):
            cuts = [0, *sorted(rng.sample(range(1, 100), size - 1)), 100]
            trials.append(sorted((high - low for low, high in pairwise(cuts)), reverse=True))
    return trials


def _mark_huffman(answer: object) -> str:
    huffman = Attempt(answer, _BLANK_HUFFMAN)
    for percents in _huffman_trials():
        odds = {word: percent / 100 for word, percent in zip(_WORDS, percents, strict=False)}
        given = pd.Series(odds)  # like the lesson's `odds`: whole words, the likeliest first
        code = _read_code(huffman(given), odds)
        call = f"{huffman.call_text(given)} gives {code}"
        if clash := _prefix_fault(code):
            raise NotYet(f"{call}, where {clash} {_merging_slip(code)}")
        mine, best = _mean_length(code, odds), _shortest_mean(odds)
        if mine > best + 1e-9:
            raise NotYet(
                f"{call}, of mean length {mine:.2f}, but {best:.2f} can be had. Always merge the "
                "two least likely piles, and give the new pile the sum of their probabilities."
            )
    return "It found a shortest code for all the odds that were tried."


def _read_pans(answer: object) -> list[list[float]]:
    if isinstance(answer, str):
        answer = re.split(r"vs?|against|[|/;]", answer.lower())
    pans = items_of(answer.values() if isinstance(answer, Mapping) else answer)
    if len(pans) != 2:
        raise NotYet("Give two lists of coins, the left pan and the right, such as [1, 2], [3, 4].")
    return [
        [float(coin) for coin in re.findall(r"-?\d+(?:\.\d+)?", " ".join(map(str, items_of(pan))))]
        for pan in pans
    ]


def _mark_weighing(answer: object) -> str:
    left, right = _read_pans(answer)
    for coin, times in Counter(left + right).items():
        if coin not in _COINS:
            raise NotYet(f"There is no coin {coin:g}. They run from {_COINS[0]} to {_COINS[-1]}.")
        if times > 1:
            raise NotYet(f"Coin {coin:g} is on the balance twice.")
    if len(left) != len(right):
        raise NotYet("Put as many coins in each pan, or the fuller one sinks whatever the fake is.")
    outcomes: dict[int, list[str]] = {tilt: [] for tilt in _TILTS}
    for coins, fault, sign in ((_HEAVY_SUSPECTS, "heavy", 1), (_LIGHT_SUSPECTS, "light", -1)):
        for coin in coins:
            pan = 1 if coin in left else -1 if coin in right else 0
            outcomes[sign * pan].append(f"{coin} {fault}")  # a light coin tilts the other way
    tilt = max(outcomes, key=lambda tilt: len(outcomes[tilt]))
    if len(outcomes[tilt]) > len(_TILTS):
        raise NotYet(
            f"If {_TILTS[tilt]}, these are left: {', '.join(outcomes[tilt])}. One more weighing "
            f"cannot tell {len(outcomes[tilt])} apart. Spread the suspects over all three outcomes."
        )
    sizes = ", ".join(str(len(suspects)) for suspects in outcomes.values())
    return f"Its outcomes leave {sizes} suspects, and one more weighing can finish each."


def _mark_two_guesses(answer: object) -> str:
    start = Position()
    sizes = start.partition("slate")["count"]
    alone = int((sizes == 1).sum())
    slips = {
        len(sizes) - 1: "Nearly. A win with the first guess counts too.",
        len(sizes) + 1: "Nearly. The all-green pattern is already one of the groups.",
        **dict.fromkeys(
            [alone, alone - 1], "Those are the sure wins. In a larger group you can be lucky too."
        ),
        **dict.fromkeys([3**5, 3**5 - 5], "Does slate get every pattern that there is?"),
        len(start.candidates): "The second guess must be the answer itself, not just point to it.",
    }
    otherwise = "Once you have seen a pattern, how many of its words can your next guess be?"
    expect_count(answer, len(sizes), slips, otherwise)
    return "There is one for each pattern, however well you play."


EXERCISES = {
    "questions": Exercise("Give each word its answers, as 1s and 0s.", _mark_questions),
    "huffman": Exercise("Finish the loop that merges two piles.", _mark_huffman),
    "weighing": Exercise("Choose the coins for each pan.", _mark_weighing),
    "two guesses": Exercise("Count the answers that two guesses can win.", _mark_two_guesses),
}
