"""`review_games`: the review of many games, with a row for each."""

import threading
import warnings
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from functools import reduce
from typing import Any, NamedTuple

import pandas as pd

from ..core.lexicon import REAL_PUZZLES, Lexicon, as_lexicon, with_answer, word_for
from ..core.state import State
from ..engine.progress import Progress
from ..engine.running import in_background
from ..position import Position, position_of, state_of
from ..rules.errors import WordleError, brief
from ..rules.phrases import plural
from ..rules.scoring import colours_of
from ..rules.variants import CLASSIC
from .judging import USUAL_TURNS, costliest, doubt_about, judged, refuse_misspelt_answer, replayed
from .played import checked_games

_MOST_NAMED = 10


class GameToReview(NamedTuple):
    """All that a game's review depends on. The answer is one that gives the game's colours."""

    mode: str
    guesses: tuple[str, ...]
    answer: str

    def start(self, lexicon: Lexicon) -> State:
        turns = max(USUAL_TURNS, len(self.guesses))
        return state_of(Position(lexicon, mode=self.mode, turns=turns))


class GameReview(NamedTuple):
    expected: float
    skill_cost: float
    luck_cost: float
    worst_turn: int
    position: Position
    risk_cost: float


def _entries(cell: object) -> list[Any]:
    """What a cell of words or patterns holds: nothing if it is missing."""
    if isinstance(cell, str):
        return cell.replace(",", " ").split()
    return list(cell) if isinstance(cell, Iterable) else []


def _played_game(game: Any, lexicon: Lexicon) -> GameToReview:
    """A row of the table as a game to review, or a `WordleError` that says why it is none."""
    if game.variant != CLASSIC:
        raise WordleError(f"Its variant is {brief(game.variant)}, and only classic ones have luck.")
    if pd.isna(game.solved):
        raise WordleError("It may have been won or lost. Add its answer or its score.")
    guesses = [word_for(lexicon, word, "guess") for word in _entries(game.guesses)]
    answer = None if pd.isna(game.answer) else word_for(lexicon, game.answer, "answer")
    if game.solved and answer and answer not in guesses and len(guesses) == game.turns - 1:
        guesses.append(answer)  # people note the winning word once
    if len(guesses) != game.turns:
        raise WordleError(
            f"It has {plural(len(guesses), 'word')} for {plural(game.turns, 'turn')}."
        )
    if game.solved and (answer := answer or guesses[-1]) != guesses[-1]:
        raise WordleError(f"It was won, but does not end on its answer, {answer!r}.")
    if answer in guesses[: -1 if game.solved else None]:
        raise WordleError(f"Its result is not that of turn {guesses.index(answer) + 1}, a win.")

    if answer:
        refuse_misspelt_answer(answer, guesses, lexicon)
    played = GameToReview("hard" if game.hard else "normal", tuple(guesses), answer or "")
    patterns = _entries(game.patterns)
    if len(patterns) != len(guesses):
        patterns = []
    if answer is None and not patterns:
        raise WordleError("It was lost, and has neither its answer nor its colours.")
    state = played.start(with_answer(lexicon, answer) if answer else lexicon)
    for turn, guess in enumerate(guesses):
        colours = colours_of(guess, answer) if answer else patterns[turn]
        if patterns and patterns[turn] != colours:
            raise WordleError(f"Turn {turn + 1}: {guess!r} gets {colours}, not {patterns[turn]}.")
        state = state.play(guess, colours)
    return played._replace(answer=answer or state.likeliest()[0])


def _review_one(played: GameToReview, lexicon: Lexicon) -> GameReview:
    states = replayed(played.start(lexicon), played.guesses, played.answer)
    turns = judged(states, familiar=True)
    skill_costs, risk_costs = [t.skill_cost for t in turns], [t.risk_cost for t in turns]
    worst = costliest(skill_costs, risk_costs)
    return GameReview(
        expected=turns[0].best.mean,
        skill_cost=sum(skill_costs),
        luck_cost=sum(turn.luck_cost for turn in turns),
        worst_turn=worst + 1,
        position=position_of(states[worst]),
        risk_cost=sum(risk_costs),
    )


def _review_all(
    to_review: Iterable[GameToReview], lexicon: Lexicon
) -> dict[GameToReview, GameReview]:
    """Answers that the list lacks share one wider list, and come last: each list needs a table."""
    listed = set(lexicon.answers)

    def place(played: GameToReview) -> tuple[object, ...]:
        """Games that begin alike come together, since they share the search's table."""
        opener = played.guesses[0]
        return (
            played.answer not in listed,
            played.mode,
            opener,
            colours_of(opener, played.answer),
            played,
        )

    in_order = sorted(set(to_review), key=place)
    wider = reduce(with_answer, {played.answer for played in in_order} - listed, lexicon)
    reviews: dict[GameToReview, GameReview] = {}
    with Progress("Reviewing", len(in_order), "games") as progress:
        for played in in_order:
            # Only the first game shows its own searches, which may have to be compiled.
            with in_background(threading.Event()) if reviews else nullcontext():
                reviews[played] = _review_one(played, lexicon if played.answer in listed else wider)
            progress.show(len(reviews))
    return reviews


def _name(game: Any, label: object) -> str:
    marks = [] if pd.isna(game.player) else [brief(game.player)]
    if not pd.isna(game.puzzle):
        marks.append(f"puzzle {game.puzzle}")
    elif not pd.isna(game.date):
        marks.append(f"{game.date:%Y-%m-%d}")
    return f"Row {label} ({', '.join(marks)})" if marks else f"Row {label}"


def _failures(causes: Mapping[int, str]) -> str:
    lines = list(causes.values())
    more = [f"And {len(lines) - _MOST_NAMED:,} more."] if len(lines) > _MOST_NAMED else []
    head = f"{plural(len(lines), 'game')} could not be reviewed:"
    return "\n".join([head, *lines[:_MOST_NAMED], *more])


def review_games(games: pd.DataFrame, *, lexicon: Lexicon | str = REAL_PUZZLES) -> pd.DataFrame:
    """The games with words in a table from `read_games`, each judged as by `review`.

    The rows keep their order, labels and columns, and gain these:

    - `expected`: the guesses that good play takes on average, in the game's mode.
    - `skill_cost`, `luck_cost`: the guesses that the choices added, and that the colours added.
    - `worst_turn`: the turn whose choice gave most away, with a lost game priced at 100 guesses.
    - `position`: the `Position` before that turn, to study or to play again.
    - `risk_cost`: the chance to lose that the choices added, summed over the turns.

    The first three add up to `turns` in a won game, and to 7 in a game lost after six turns.
    A game that cannot be reviewed is left out, and named in a warning with the reason.

    >>> games = read_games("wordle_nb 3/6").assign(guesses=[("salet", "fuzzy", "relic")])
    >>> season = review_games(games, lexicon="nyt-2022")
    >>> season[["turns", "expected", "skill_cost", "luck_cost", "worst_turn"]].round(2)
       turns  expected  skill_cost  luck_cost  worst_turn
    0      3      3.42        0.92      -1.34           2
    """
    rows, lexicon = checked_games(games), as_lexicon(lexicon)
    to_review: dict[int, GameToReview] = {}
    causes: dict[int, str] = {}
    for place, game in enumerate(rows.itertuples()):
        if _entries(game.guesses):
            try:
                to_review[place] = _played_game(game, lexicon)
            except WordleError as cause:
                reason = str(cause).replace("Try another word.", "If it is a typo, correct it.")
                causes[place] = f"{_name(game, games.index[place])}: {reason}"
    if not to_review and not causes:
        raise WordleError(
            "None of these games has its words, and colours alone cannot be reviewed. Read a log, "
            "or a table with a column of guesses. standings and plots.turns need no words."
        )
    if causes:
        warnings.warn(_failures(causes), stacklevel=2)
    for played in dict.fromkeys(to_review.values()):
        if doubt := doubt_about(played.answer, lexicon):
            warnings.warn(doubt, stacklevel=2)
    reviews = _review_all(to_review.values(), lexicon)
    found = pd.DataFrame(
        [reviews[played] for played in to_review.values()], columns=GameReview._fields
    )
    costs = ("expected", "skill_cost", "luck_cost", "risk_cost")
    found = found.astype({**dict.fromkeys(costs, float), "worst_turn": int})
    return games.iloc[list(to_review)].assign(
        **{name: found[name].to_numpy() for name in GameReview._fields}
    )
