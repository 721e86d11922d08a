"""`review`: a game as a table, with a row for each turn."""

import math
import warnings
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, TypedDict

import numpy as np
import pandas as pd

from ..core.captions import setting
from ..core.lexicon import (
    REAL_PUZZLES,
    Lexicon,
    PastAnswers,
    as_lexicon,
    origin_of,
    with_answer,
    word_for,
)
from ..core.ranking import TIE_DECIMALS, measure_together
from ..core.state import State
from ..core.table import code_of
from ..games.game import Game, finished_match
from ..people.answers import answer_shares
from ..people.guesses import prediction
from ..position import Position, state_of
from ..rules.errors import WordleError, brief
from ..rules.phrases import plural
from .comments import comment, counted, is_the_real_game, masked_face, words_left
from .judging import (
    USUAL_TURNS,
    Judgement,
    advisers_game,
    doubt_about,
    given_away,
    judged,
    refuse_misspelt_answer,
    replayed,
)

FACTS = "game"  # the key in a review's `attrs`


class ShownRow(TypedDict):
    face: str  # the letters of the tiles
    pattern: str
    count: int  # of the words left, which after a win are none
    left: str  # such as "14 likely words"


class Facts(TypedDict):
    """What a review knows of its game beyond its rows. It has only types that pandas can save."""

    answer: str  # as a display shows it
    mode: str
    turns: int  # those that the player had
    is_practice: bool  # whether it began after given rows
    rows: list[ShownRow]
    better_rows: list[ShownRow | None]  # what each turn's better word would have got
    advisers_rows: list[ShownRow]
    people: list[float]  # the share who win on each turn, and then the share who lose
    doubt: str
    notes: list[str]


def bits_of(state: State, guess: str, pattern: str) -> tuple[float, float]:
    """The bits that a row was expected to give and those it gave, infinite if no candidate fits."""
    chance = state.pattern_chances(guess)[code_of(pattern)]
    actual = round(abs(math.log2(chance)), 12) if chance else math.inf
    return measure_together(state, [guess])["entropy"], actual


def _luck(state: State, guess: str, pattern: str) -> float:
    """The chance of a worse outcome, plus half the chance of an equal one, in percent."""
    chances = state.pattern_chances(guess)
    possible = np.flatnonzero(chances)
    goodness = np.round(-np.log2(chances[possible]), TIE_DECIMALS)
    goodness[possible == state.winning_code] = np.inf  # nothing beats winning
    actual = goodness[possible == code_of(pattern)]
    share = chances[possible] @ ((goodness < actual) + (goodness == actual) / 2)
    return round(100 * float(share), 6)


def _skill(state: State, judgement: Judgement) -> float:
    """100, divided by one plus the guesses given away, with a loss at its price.

    So a guess that takes 0.25 guesses more than the best gets 80. With equal weights losses come
    first: a guess that is as safe as the best gets at least 50, and a riskier one less than that.
    """
    guess, slower, riskier = judgement.played.words[0], judgement.skill_cost, judgement.risk_cost
    if guess not in state.likeliest() and np.ptp(state.codes_of(guess)) == 0:
        return 0.0  # it could neither win nor tell anything
    if not state.weighted:
        slower = 1 + max(0.0, slower) if riskier > 0 else min(1.0, slower)
    return round(100 / (1 + given_away(slower, riskier)), 6)


# In the table's order, with their types. Without the engine, those that need it are left out.
_COLUMNS: dict[str, Any] = {
    "guess": str,
    "pattern": object,
    "before": int,
    "after": int,
    "expected_bits": float,
    "actual_bits": float,
    "best_guess": str,
    "skill": float,
    "luck": float,
    "likely": int,
    "mean": float,
    "loss_chance": float,
    "best_mean": float,
    "skill_cost": float,
    "luck_cost": float,
    "risk_cost": float,
    "fits": bool,
    "people": float,
    "comment": str,
}
COSTS = ("mean", "loss_chance", "best_mean", "skill_cost", "luck_cost", "risk_cost")
_NEED_THE_ENGINE = ("best_guess", "skill", *COSTS)


def _row(
    state: State, following: State, answer: str, judgement: Judgement | None
) -> dict[str, object]:
    guess, pattern = following.clues[-1]
    expected_bits, actual_bits = bits_of(state, guess, pattern)
    predicted = prediction(state)
    people = float(predicted["probability"][guess])
    row: dict[str, object] = {
        "guess": guess,
        "pattern": pattern,
        "before": len(state.candidates),
        "after": len(following.candidates),
        "expected_bits": expected_bits,
        "actual_bits": actual_bits,
        "luck": _luck(state, guess, pattern),
        "likely": len(following.likely),
        "fits": predicted["fits"][guess],
        "people": people,
        "comment": comment(state, following, answer, people, judgement),
    }
    if judgement is None:
        return row
    return row | {
        "best_guess": judgement.best.words[0],
        "skill": _skill(state, judgement),
        "mean": judgement.played.mean,
        "loss_chance": judgement.played.loss_chance,
        "best_mean": judgement.best.mean,
        "skill_cost": judgement.skill_cost,
        "luck_cost": judgement.luck_cost,
        "risk_cost": judgement.risk_cost,
    }


def _shown(state: State) -> ShownRow:
    """The row that led to `state`."""
    guess, pattern = state.clues[-1]
    return ShownRow(
        face=masked_face(guess, state),
        pattern=str(pattern),
        count=0 if state.solved else len(counted(state)),
        left=words_left(state),
    )


def _better_row(state: State, answer: str, judgement: Judgement | None) -> ShownRow | None:
    if judgement is None or judgement.is_nearly_good:
        return None
    return _shown(state.play_against(judgement.best.words[0], answer))


def _notes(start: State, answer: str, *, is_added: bool) -> list[str]:
    name = masked_face(answer, start)
    notes = [f"Word list and rules: {setting(start)}, {plural(start.turns, 'turn')}."]
    if not is_the_real_game(start):
        notes.append("No real games tell how people play on this list.")
    if is_added:
        notes.append(f"{name} is not among the list's answers, so it was added.")
    elif answer in origin_of(start.lexicon).past_answers:
        notes.append(f"{name} is among your past answers, so it is judged as a repeat.")
    return notes


def review_table(
    given: State, guesses: Iterable[object], answer: str, *, engine: bool, familiar: bool = True
) -> pd.DataFrame:
    """The table of `review`, for a game that began at `given`. Its list may lack the answer."""
    lexicon = given.lexicon
    start = given.on(with_answer(lexicon, answer))
    states = replayed(start, guesses, answer)
    judgements: Sequence[Judgement | None] = [None for _ in states[1:]]
    advisers_states = []
    if engine:
        judgements = judged(states, familiar=familiar)
        advisers_states = advisers_game(start, answer, familiar=familiar).history()
    turns = list(zip(pairwise(states), judgements, strict=True))
    rows = [_row(*pair, answer, judgement) for pair, judgement in turns]
    index = pd.RangeIndex(1, len(rows) + 1, name="turn")
    table = pd.DataFrame(
        {
            name: pd.Series([row[name] for row in rows], index, dtype=kind)
            for name, kind in _COLUMNS.items()
            if engine or name not in _NEED_THE_ENGINE
        }
    )
    table.attrs[FACTS] = Facts(
        answer=masked_face(answer, start),
        mode=start.mode,
        turns=start.turns_left,
        is_practice=bool(start.clues),
        rows=list(map(_shown, states[1:])),
        better_rows=[_better_row(state, answer, judgement) for (state, _), judgement in turns],
        advisers_rows=list(map(_shown, advisers_states[len(start.clues) + 1 :])),
        people=answer_shares(start, [answer])[0].tolist() if engine else [],
        doubt=doubt_about(answer, lexicon),
        notes=_notes(start, answer, is_added=answer not in lexicon.answers),
    )
    return table


def _read_game(game: Game, **others: object) -> tuple[State, Sequence[str], str]:
    if names := [name for name, value in others.items() if value is not None]:
        raise WordleError(f"A Game brings its own {names[0]}. Leave out {names[0]}.")
    match = finished_match(game)
    if match.rules.adversary:
        raise WordleError(
            "The adversary hides no word, so there is no luck to tell from skill. To judge the "
            "same guesses as an ordinary game, give them as a list, with the answer."
        )
    return match.rules.start(), match.guesses, match.answers[0]


def _read_words(
    guesses: object, answer: object, lexicon: object, mode: str | None, turns: int | None
) -> tuple[State, Sequence[object], str]:
    if not isinstance(answer, str) or not isinstance(guesses, Iterable):
        raise WordleError(
            "The guesses come first, and then the answer, also in a game that was won: "
            f"review(['rates', 'relic'], 'relic'). Got {brief(guesses)} for the guesses, and "
            f"{brief(answer)} for the answer."
        )
    words = guesses.replace(",", " ").split() if isinstance(guesses, str) else list(guesses)
    start = Position(
        as_lexicon(REAL_PUZZLES if lexicon is None else lexicon),
        mode="normal" if mode is None else mode,
        turns=max(USUAL_TURNS, len(words)) if turns is None else turns,
    )
    return state_of(start), words, word_for(start.lexicon, answer, "answer")


def review(
    guesses: Iterable[str] | str | Game,
    answer: str | None = None,
    *,
    lexicon: Lexicon | str | None = None,
    mode: str | None = None,
    turns: int | None = None,
    engine: bool = True,
    familiar: bool = True,
    past: PastAnswers | None = None,
) -> pd.DataFrame:
    """Judge a game turn by turn, by what could be known at the time. `report` draws the result.

    Give the guesses, as a list or as one text, and the answer. By default the list is `"weighted"`,
    which suits real puzzles, the mode is `"normal"`, and there are six turns, or as many as were
    played. Or give a finished `Game`, which brings its own list and rules. `past` and `familiar`
    are as in `advise`.

    - `guess`, `pattern`, `comment`: what was played, its colours, and what there is to say of it.
    - `best_guess`: the word that `advise` gives, or your own if that was as good.
    - `mean`, `loss_chance`, `best_mean`: what your word and that one cost, as in `evaluate`.
    - `skill_cost`: `mean - best_mean`. It is below 0 for a quicker word that takes more risk.
    - `risk_cost`: `loss_chance`, less that of `best_guess`.
    - `luck_cost`: the guesses that the colours added to `mean`. Good luck is below 0.
    - `likely`: the likely answers left afterwards. `before` and `after` count every word that fits.
    - `fits`, `people`: whether the word fits the clues, and the share of people who play it.
    - `expected_bits`, `actual_bits`: what the guess promised, and what it gave.
    - `skill`: the two costs of the choice as a mark, where 100 is as good as `best_guess`.
    - `luck`: from 0 to 100, how the bits rank among those that the guess could have given.

    The turns of a won game are the first `best_mean` plus every `skill_cost` and `luck_cost`.
    `engine=False` needs no search, and leaves out `best_guess`, `skill` and the costs.

    An answer that is not among the list's is added to them, with the lowest weight. If it is not
    even an allowed guess, you are asked about its spelling.

    >>> table = review(["stare", "shave", "shake"], "shake")
    >>> table[["guess", "likely", "best_guess", "skill_cost", "luck_cost"]].round(2)
          guess  likely best_guess  skill_cost  luck_cost
    turn
    1     stare      14      trace        0.02      -0.08
    2     shave       5      pluck        0.40       0.36
    3     shake       1      ample        0.40      -1.60
    """
    words: Sequence[object]
    if isinstance(guesses, Game):
        others = {"answer": answer, "lexicon": lexicon, "mode": mode, "turns": turns}
        start, words, answer = _read_game(guesses, **others)
    else:
        start, words, answer = _read_words(guesses, answer, lexicon, mode, turns)
    refuse_misspelt_answer(answer, words, start.lexicon)
    if doubt := doubt_about(answer, start.lexicon):
        warnings.warn(doubt, stacklevel=2)
    if past is not None:
        start = start.on(start.lexicon.without(past))
    return review_table(start, words, answer, engine=bool(engine), familiar=bool(familiar))
