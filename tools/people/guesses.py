"""Fitting the model to the guesses of real games, and scoring it on them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordle_nb.core.arrays import Indices
from wordle_nb.core.encoded import encode
from wordle_nb.core.lexicon import DEFAULT, Lexicon
from wordle_nb.people.boards import FIT, KINDS, SLIP, TEST, Boards, colours_between, totals_by
from wordle_nb.people.model import BOARD_TERMS, Numbers, Person, tile_scores
from wordle_nb.people.vocabulary import members, vocabulary_of

from .logit import Choices, fit_logit

LEXICON, TURNS = Lexicon.named(DEFAULT), 6
# A table of won games makes late guesses look better than they are: every sixth guess is right.
LAST_FITTED_TURN = 4
_SLACK = 0.2  # the simple player's chance to play any word at all, so that none is impossible
_GAMES_AT_ONCE = 1000
_OPTIONS = (30, 120, 240)  # by kind, about how many words stand in for all in one choice


class Turn(NamedTuple):
    """One turn of many games: the boards that people saw, and what they played."""

    boards: Boards
    guesses: Indices

    @property
    def kinds(self) -> Indices:
        return self.boards.kinds_of(np.arange(len(self.boards)), self.guesses)

    @property
    def turns_left(self) -> int:
        return TURNS - len(self.boards.guesses)


def replay(games: pd.DataFrame, last_turn: int) -> Iterator[Turn]:
    """The turns of these games, from the second on."""
    vocabulary, numbers = vocabulary_of(LEXICON), encode(LEXICON).numbers
    for first in range(0, len(games), _GAMES_AT_ONCE):
        some = games.iloc[first : first + _GAMES_AT_ONCE]
        rows = [[numbers[word] for word in guesses] for guesses in some["guesses"]]
        answers = np.array([numbers[answer] for answer in some["answer"]])
        boards, parents = Boards.empty(vocabulary), np.zeros(len(rows), dtype=np.intp)
        for turn in range(1, last_turn):
            going_on = np.flatnonzero([len(row) > turn for row in rows])
            if not len(going_on):
                break
            rows, answers = [rows[game] for game in going_on], answers[going_on]
            before, guesses = np.array([row[turn - 1 : turn + 1] for row in rows]).T
            colours = colours_between(vocabulary.letters[:, before], vocabulary.letters[:, answers])
            boards, parents = boards.after(parents[going_on], before, colours), np.arange(len(rows))
            yield Turn(boards, guesses)


def _word_choices(turn: Turn, kind: int, names: Sequence[str], seed: int) -> Choices:
    """The choices of a word of this kind, each among a sample of its options.

    An option stands for those that were left out, by an offset. That leaves the fit unbiased.
    """
    is_new = (turn.boards.guesses != turn.guesses).all(0)
    games = np.flatnonzero((turn.kinds == kind) & is_new)
    boards, vocabulary = turn.boards.take(games), turn.boards.vocabulary
    owners, words = members(boards.words_of(kind))
    importance = np.where(vocabulary.is_known, 1, 0.1)[words]
    kept = np.minimum(1, _OPTIONS[kind] * importance / np.bincount(owners, importance)[owners])
    chosen = words == turn.guesses[games][owners]
    sample = chosen | (np.random.default_rng(seed).random(len(words)) < kept)
    owners, words = owners[sample], words[sample]
    terms = [
        vocabulary.traits[name][words]
        if name in vocabulary.traits
        else tile_scores({name: 1}, boards)[vocabulary.tiles[:, words], owners].sum(0)
        for name in names
    ]
    return Choices(owners, np.transpose(terms), -np.log(kept[sample]), chosen[sample])


def _kind_choices(turn: Turn, person: Person, names: Sequence[tuple[int, str]]) -> Choices:
    boards = turn.boards.take(np.arange(len(turn.boards)))  # a copy, to drop what it caches
    owners, _, weights = person.choices(FIT, boards)
    fitting_weight = totals_by(owners, weights)
    terms = np.zeros((len(boards), len(KINDS), len(names)))
    for column, (kind, name) in enumerate(names):
        terms[:, kind, column] = BOARD_TERMS[name](boards, fitting_weight)
    chosen = turn.kinds[:, None] == np.arange(len(KINDS))
    is_open = (boards.counts.T > 0) | chosen
    return Choices(is_open.nonzero()[0], terms[is_open], np.zeros(is_open.sum()), chosen[is_open])


def _joined(parts: Sequence[Choices]) -> Choices:
    apart = [
        part._replace(choice=part.choice + number * _GAMES_AT_ONCE)
        for number, part in enumerate(parts)
    ]
    return Choices(*map(np.concatenate, zip(*apart, strict=True)))


def fit_guesses(games: pd.DataFrame, terms: Numbers) -> tuple[Numbers, pd.DataFrame]:
    """Numbers for these terms, and the curvature of the log-likelihood, by section and term."""
    turns = list(replay(games, LAST_FITTED_TURN))
    numbers: dict[str, dict[str, float]] = {section: {} for section in terms}
    curvatures = []

    def fit(keys: list[tuple[str, str]], parts: list[Choices]) -> None:
        values, curvature = fit_logit(_joined(parts))
        index = pd.MultiIndex.from_tuples(keys)
        curvatures.append(pd.DataFrame(curvature, index, index))
        for (section, name), value in zip(keys, values.tolist(), strict=True):
            numbers[section][name] = value

    for kind, section in enumerate(KINDS):
        names = list(terms[section])
        parts = [_word_choices(turn, kind, names, seed) for seed, turn in enumerate(turns)]
        fit([(section, name) for name in names], parts)
    person = Person(vocabulary_of(LEXICON), "normal", numbers)
    sections = {kind: f"whether to {KINDS[kind]}" for kind in (SLIP, TEST)}
    pairs = [(kind, name) for kind, section in sections.items() for name in terms[section]]
    keys = [(sections[kind], name) for kind, name in pairs]
    fit(keys, [_kind_choices(turn, person, pairs) for turn in turns])
    return numbers, pd.concat(curvatures).fillna(0)


def score_guesses(games: pd.DataFrame, numbers: Numbers) -> pd.DataFrame:
    """For each guess from the second on: its turn, its bits, and whether it was named first.

    For comparison, the simple player of notebook 4 plays any familiar word that fits.
    """
    person, rows = Person(vocabulary_of(LEXICON), "normal", numbers), []
    is_familiar = encode(LEXICON).is_familiar
    for turn in replay(games, TURNS):
        for game, guess in enumerate(turn.guesses):
            board = turn.boards.take(np.array([game]))
            chances = person.probabilities(board, turn.turns_left)
            simple = board.fitting[1][is_familiar[board.fitting[1]]]
            if_careful = 1 / len(simple) if guess in simple else 0
            simple_chance = (1 - _SLACK) * if_careful + _SLACK / len(chances)
            bits = -np.log2([chances[guess] / chances.sum(), simple_chance])
            rows.append((len(board.guesses) + 1, chances.argmax() == guess, *bits))
    return pd.DataFrame(rows, columns=["turn", "named first", "bits", "bits of the simple player"])
