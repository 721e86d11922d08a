"""The model of a person: a probability for every legal guess.

A person first chooses a kind of guess, and then a word of that kind:

- a *fit* fits every clue;
- a *slip* keeps the greens and yellows, but overlooks another clue. Strict mode forbids it;
- a *test* drops a green or a yellow, mostly to try new letters. Hard mode forbids it too.

Both choices are logit models. An option's weight is exp(sum of number * term), and its probability
is its share of all the weight. The numbers are in data/people/model.toml. The terms are the traits
of a word in vocabulary.py, and those of a tile and of a board below.
"""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats, Indices
from ..core.lexicon import Lexicon
from ..files.text import DATA
from .boards import FIT, KINDS, SLIP, TEST, Boards
from .vocabulary import Vocabulary, members, vocabulary_of

Numbers = Mapping[str, Mapping[str, float]]  # by section of the file, then by term
Term = Callable[[Boards], NDArray[Any]]

NUMBERS_PATH = DATA / "people" / "model.toml"
_KINDS_ALLOWED = {"normal": 3, "hard": 2, "strict": 1}
# On the last turn a test has no use. This factor on its odds is assumed: won games cannot show it.
LAST_TURN_TESTS = 0.05
_REPEAT_CHANCE = 1e-4  # of playing a word again, which is too rare for sampled games to include

# Each gives an array by place, letter and board, or one that broadcasts to that.
TILE_TERMS: dict[str, Term] = {
    "green in its place": lambda b: b.greens,
    "green letter elsewhere": lambda b: b.green_letters & ~b.green_places[:, None],
    "yellow in a place ruled out": lambda b: b.tried & ~b.greens & b.present,
    "yellow moved to the front": lambda b: b.at_place(0) & b.yellows,
    "yellow moved to the end": lambda b: b.at_place(-1) & b.yellows,
}
# These count for a letter's first copy in a word only, and so need no place.
LETTER_TERMS: dict[str, Term] = {
    "grey letter": lambda b: b.tried.any(0) & ~b.present,
    "green letter": lambda b: b.green_letters,
    "yellow letter": lambda b: b.yellows,
    "letter that splits the words left": lambda b: 4 * b.letter_shares * (1 - b.letter_shares),
    "common new letter": lambda b: ~b.tried.any(0) * b.vocabulary.letter_commonness[:, None],
    "common letter, if many words are left": lambda b: (
        b.vocabulary.letter_commonness[:, None] * b.openness
    ),
}
# This counts for the later copies.
REPEAT_TERMS: dict[str, Term] = {"repeated letter, if many words are left": lambda b: b.openness}
# These decide the kind of guess, from the boards and the total weight of the words that fit each.
BOARD_TERMS: dict[str, Callable[[Boards, Floats], NDArray[Any]]] = {
    "constant": lambda b, _: np.ones(len(b)),
    "ease of finding a word that fits": lambda _, weight: np.log(weight),
    "words left": lambda b, _: b.openness,
    "possible slips": lambda b, _: np.log1p(b.counts[SLIP]),
    "greens": lambda b, _: b.out_of_five(b.green_places),
    "yellows": lambda b, _: b.out_of_five(b.yellows),
    "greens, if many words are left": lambda b, _: b.out_of_five(b.green_places) * b.openness,
}


@cache
def fitted_numbers() -> Numbers:
    return tomllib.loads(NUMBERS_PATH.read_text(encoding="utf-8"))


class Person:
    """The model, for one list of guesses and one mode."""

    def __init__(self, vocabulary: Vocabulary, mode: str, numbers: Numbers) -> None:
        self.vocabulary, self.kinds_allowed = vocabulary, _KINDS_ALLOWED[mode]
        self.numbers = numbers
        self.word_weights = [np.exp(self._word_scores(numbers[kind])) for kind in KINDS]
        # The commonest openers have their real shares. The rest goes to words as tests do.
        shares, weights = vocabulary.opener_shares, self.word_weights[TEST]
        self.openers: Floats = shares + (1 - shares.sum()) * weights / weights.sum()

    def _word_scores(self, numbers: Mapping[str, float]) -> Floats:
        traits = self.vocabulary.traits
        terms = (number * traits[name] for name, number in numbers.items() if name in traits)
        return sum(terms, np.zeros(self.vocabulary.size))

    def tile_weights(self, kind: int, boards: Boards) -> Floats:
        """By tile and board: the factor that this tile gives to the weight of a word."""
        return np.exp(tile_scores(self.numbers[KINDS[kind]], boards))

    def choices(self, kind: int, boards: Boards) -> tuple[Indices, Indices, Floats]:
        """The board, the word and the weight, for every word of this kind on every board."""
        owners, words = boards.fitting if kind == FIT else members(boards.words_of(kind))
        table, weights = self.tile_weights(kind, boards), self.word_weights[kind].take(words)
        for tiles in self.vocabulary.tiles:
            weights *= table.take(tiles.take(words) * len(boards) + owners)
        return owners, words, weights

    def kind_chances(self, boards: Boards, fitting_weight: Floats, turns_left: int) -> Floats:
        """By kind and board: the probability that the next guess is of that kind."""
        odds = np.zeros((3, len(boards)))
        odds[FIT] = 1
        for kind in (SLIP, TEST)[: self.kinds_allowed - 1]:
            numbers = self.numbers[f"whether to {KINDS[kind]}"]
            scores = [BOARD_TERMS[name](boards, fitting_weight) * numbers[name] for name in numbers]
            odds[kind] = np.exp(sum(scores)) * (boards.counts[kind] > 0)
        if turns_left == 1:
            odds[TEST] *= LAST_TURN_TESTS
        return np.asarray(odds / odds.sum(0))

    def probabilities(self, board: Boards, turns_left: int) -> Floats:
        """For one board, the probability of each word. Those that the mode forbids have 0."""
        if not len(board.guesses):
            return self.openers
        choices = [self.choices(kind, board) for kind in range(self.kinds_allowed)]
        chances = self.kind_chances(board, choices[FIT][2].sum(keepdims=True), turns_left)
        probabilities = np.zeros(self.vocabulary.size)
        for (_, words, weights), chance in zip(choices, chances[:, 0], strict=False):
            probabilities[words] = chance * weights / weights.sum()
        probabilities[board.guesses] = _REPEAT_CHANCE
        return probabilities


def tile_scores(numbers: Mapping[str, float], boards: Boards) -> Floats:
    """By tile and board: the sum of number * term, over the terms that depend on the clues."""
    vocabulary = boards.vocabulary
    shape = (vocabulary.length, vocabulary.alphabet_size, len(boards))

    def total(terms: Mapping[str, Term], shape: tuple[int, ...]) -> Floats:
        scores = np.zeros(shape)
        for name, number in numbers.items():
            if name in terms:
                scores += number * terms[name](boards)
        return scores

    by_copy = np.array([total(LETTER_TERMS, shape[1:]), total(REPEAT_TERMS, shape[1:])])
    return (total(TILE_TERMS, shape) + by_copy[:, None]).reshape(-1, len(boards))


@lru_cache(maxsize=8)
def person_for(lexicon: Lexicon, mode: str) -> Person:
    return Person(vocabulary_of(lexicon), mode, fitted_numbers())
