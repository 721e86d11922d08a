"""`predict` and `difficulty`: what people play, and how they fare."""

from collections.abc import Iterable

import pandas as pd

from ..core.lexicon import word_for
from ..core.state import State
from ..people.answers import answer_shares, mean_of
from ..people.guesses import prediction
from ..position import Position, state_of
from ..rules.errors import WordleError, one_or_many
from ..rules.scoring import colours_of
from .evaluation import legal_lines


def predict(position: Position) -> pd.DataFrame:
    """What people play here: every legal guess, indexed by word, likeliest first.

    - `probability`: that a person plays the word next. All are above 0, and they add up to 1.
    - `fits`: whether the word fits every clue.

    The probabilities are those of a model that is fitted to real games.

    >>> predict(Position().after("slate", "G-G--")).head(3).round(2)
           probability  fits
    word
    sharp         0.07  True
    spark         0.06  True
    shark         0.06  True
    """
    state = state_of(position)
    state.check_unsolved()
    return prediction(state)


def _read_answers(state: State, answers: object) -> list[str]:
    if answers is None:
        return list(state.words.spell(state.candidates))
    entries = one_or_many(answers, "answers", "['zebra', 'place']")
    words = sorted({word_for(state.lexicon, entry, "answer") for entry in entries})
    for word in words:
        if word not in state.words.numbers:
            raise WordleError(
                f"{word!r} is not in the word list, so nobody could play it. "
                "Leave it out, or use a list that has it."
            )
        for guess, pattern in state.clues:
            if colours_of(guess, word) != pattern:
                raise WordleError(
                    f"{word!r} cannot be the answer here: it does not fit {guess} {pattern}. "
                    "Leave it out, or ask in an earlier position."
                )
    return words


def difficulty(
    position: Position,
    openers: str | Iterable[str | tuple[str, ...]] | None = None,
    *,
    answers: str | Iterable[str] | None = None,
) -> pd.DataFrame:
    """How people fare against each candidate, indexed by answer, hardest first.

    - `mean`: the expected number of guesses from here. A lost game counts as the turns left plus
      one.
    - `loss_chance`: the probability of running out of turns.
    - `in_1`, `in_2`, ...: the share who win with that many guesses from here.

    To ask how hard a word is, give it as `answers`, since the second argument is the first guess.

    `openers` is a word or any collection of words, and a tuple inside that is a fixed sequence.
    The figures are averaged over them. Without openers, the first guess is drawn as people choose
    it. `answers` limits the rows. It may name any allowed word that fits the clues.

    The figures are sampled from the model behind `predict`, the same on every run. A mean's
    standard error is under 0.05, and under 0.03 for up to 750 answers. The model itself misses
    the real mean of a day by about 0.2.

    >>> difficulty(Position(), answers=["place", "zebra"])[["mean", "in_3"]].round(1)
            mean  in_3
    answer
    zebra    4.4   0.2
    place    3.8   0.3
    """
    state = state_of(position)
    state.check_unsolved()
    lines = [()] if openers is None else legal_lines(state, openers, "openers", refuse_illegal=True)
    if not lines:
        raise WordleError("There are no openers to average over. Give some words, or none at all.")
    words = _read_answers(state, answers)
    shares = answer_shares(state, words, lines)
    wins = {f"in_{turn}": column for turn, column in enumerate(shares.T[:-1], 1)}
    columns = {"mean": mean_of(shares), "loss_chance": shares[:, -1], **wins}
    table = pd.DataFrame(columns, pd.Index(words, name="answer"))
    return table.sort_values(["mean", "loss_chance"], ascending=False, kind="stable")
