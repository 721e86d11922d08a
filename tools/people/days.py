"""Adjusting the model to the scores of whole days, and scoring it on them.

People who post their games are keener than most, and post no losses. The days' scores are of
everybody, so the numbers that decide how often a guess does not fit are moved towards them.
"""

import numpy as np
import pandas as pd

import wordle_nb as wn
from wordle_nb.core.arrays import Floats
from wordle_nb.people.answers import mean_of
from wordle_nb.people.model import Numbers, Person
from wordle_nb.people.sampling import sample_answers
from wordle_nb.people.vocabulary import vocabulary_of
from wordle_nb.position import state_of

from .guesses import LEXICON, TURNS

SCORES = [*(f"in_{turn}" for turn in range(1, TURNS + 1)), "lost"]
# The numbers to adjust, each with a step that changes the games by clearly more than chance does.
STEPS = {
    ("whether to slip", "constant"): 1.0,
    ("whether to slip", "ease of finding a word that fits"): -0.4,
    ("whether to test", "constant"): 0.8,
    ("whether to test", "ease of finding a word that fits"): -0.4,
}
_GAMES = 300  # against each day's answer
_ROUNDS = 2
# The days' misses are weighed against the likelihood of the guesses as if they had these spreads.
_SPREAD_OF_MEANS, _SPREAD_OF_LOSSES = 0.1, 0.015


def model_shares(days: pd.DataFrame, numbers: Numbers, mode: str, games: int) -> Floats:
    """By day and score, the share of the model's games."""
    state = state_of(wn.Position(LEXICON, mode=mode))
    answers = np.array([state.words.numbers[answer] for answer in days["answer"]])
    person = Person(vocabulary_of(LEXICON), mode, numbers)
    return sample_answers(person, state, answers, [()], games)


def real_shares(days: pd.DataFrame) -> Floats:
    counts = days[SCORES].to_numpy(dtype=float)
    return np.asarray(counts / counts.sum(1, keepdims=True))


def _moved(numbers: Numbers, changes: dict[tuple[str, str], float]) -> Numbers:
    return {
        section: {name: value + changes.get((section, name), 0) for name, value in terms.items()}
        for section, terms in numbers.items()
    }


def adjust(days: pd.DataFrame, numbers: Numbers, curvature: pd.DataFrame) -> Numbers:
    """Gauss-Newton steps on the days' misses, held back by what a change costs on the guesses."""
    real = real_shares(days)

    def misses(changes: Floats, games: int = _GAMES) -> Floats:
        moved = _moved(numbers, dict(zip(STEPS, changes.tolist(), strict=True)))
        gaps = model_shares(days, moved, "normal", games) - real
        return np.concatenate([mean_of(gaps) / _SPREAD_OF_MEANS, gaps[:, -1] / _SPREAD_OF_LOSSES])

    steps, changes = np.array(list(STEPS.values())), np.zeros(len(STEPS))
    before = misses(changes)
    slopes = np.transpose([misses(step) - before for step in np.diag(steps)]) / steps
    cost = curvature.loc[list(STEPS), list(STEPS)].to_numpy()
    for _ in range(_ROUNDS):
        gradient = slopes.T @ misses(changes, 2 * _GAMES) + cost @ changes
        changes = changes - np.linalg.solve(slopes.T @ slopes + cost, gradient)
    return _moved(numbers, dict(zip(STEPS, changes.tolist(), strict=True)))
