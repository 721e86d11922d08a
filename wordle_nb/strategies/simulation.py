"""Playing every answer with one player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from ..core.captions import where
from ..core.ranking import METRICS, top_guess
from ..core.state import State
from ..engine import adviser
from ..engine.progress import Progress
from ..engine.search import Search
from ..position import Position, position_of, state_of
from ..rules.errors import InvalidGuess, brief, one_of
from ..rules.phrases import plural
from .playbook import Playbook
from .strategy import Strategy, new_strategy

PlayerFunction = Callable[[Position], str]
Chooser = Callable[[State], str]

_ENGINE = "engine"


def _ask(player: PlayerFunction, state: State) -> str:
    try:
        word = player(position_of(state))
    except Exception as error:
        error.add_note(f"The player raised this {where(state)}.")
        raise
    try:
        return state.legal_guess(word)
    except InvalidGuess as error:
        raise InvalidGuess(f"The player returned {brief(word)} {where(state)}: {error}") from None


def _read_player(player: PlayerFunction | str) -> tuple[Chooser, str]:
    """How the player chooses, and its name."""
    if player is Position.best_guess:
        return adviser.best_guess, "best_guess"
    if callable(player):
        name = str(getattr(player, "__name__", ""))
        return partial(_ask, player), name if name.isidentifier() else "own player"
    metric = one_of(player, (*METRICS, _ENGINE), "player")
    return partial(top_guess, metric=metric), metric


def _play_engine(playbook: Playbook) -> None:
    start = playbook.start
    search, states = Search(start), playbook.play_opener()
    if not playbook.opener and start.turns_left:
        states = playbook.play(start, adviser.strongest(start).words[0])
    choose = cast(Chooser, search.guess_in)  # it may lose, so it always has a guess
    search.play_out(states, lambda state: playbook.play_out(state, choose))


def _play(playbook: Playbook, choose: Chooser) -> None:
    def status() -> tuple[int, str]:
        return len(playbook.games), f"{plural(len(playbook.moves), 'position')} answered"

    states = sorted(playbook.play_opener(), key=lambda state: len(state.candidates))
    with Progress("Playing", len(playbook.start.candidates), "games").following(status):
        for state in states:
            playbook.play_out(state, choose)


def simulate(
    position: Position,
    player: PlayerFunction | str = Position.best_guess,
    *,
    opener: str | Sequence[str] | None = None,
) -> Strategy:
    """Play every candidate answer from `position`, and return the `Strategy`.

    `player` is a metric's name (always play the top of that ranking), `"engine"` (the quick
    search of `evaluate`), or any function from a `Position` to a word, which is asked once for each
    position. `opener` is a word, or a tuple of words, that is played first whatever the colours.

    >>> simulate(Position("original"), lambda position: position.candidates[0]).total
    10069
    """
    playbook = Playbook(state_of(position), opener)
    choose, name = _read_player(player)
    if name == _ENGINE and isinstance(player, str):
        _play_engine(playbook)
    else:
        _play(playbook, choose)
    return new_strategy(playbook, name)
