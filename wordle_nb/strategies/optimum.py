"""The strategy that is proved best."""

from collections.abc import Callable, Sequence

from ..core.captions import where
from ..core.state import State
from ..engine.costing import proofs_of
from ..position import Position, state_of
from ..rules.errors import Unsolvable
from ..rules.phrases import plural, some_of
from .playbook import Playbook
from .strategy import Strategy, new_strategy


def _winning(state: State, guess: str | None) -> str:
    if guess is None:
        raise Unsolvable(
            f"No strategy always wins: {where(state)}, {plural(state.turns_left, 'turn')} cannot "
            f"be enough for all of {some_of(state.words.spell(state.candidates), 8)}. Try another "
            "opener or more turns, or pass allow_losses=True to lose as little as possible."
        )
    return guess


def optimal_strategy(
    position: Position, *, opener: str | Sequence[str] | None = None, allow_losses: bool = False
) -> Strategy:
    """The `Strategy` with the lowest mean that always wins in the turns left.

    It is proved by an exhaustive search over all legal guesses, in the position's mode and with
    the lexicon's weights. `opener` fixes the first word, or a tuple of words. Without one the best
    opener is proved too, which at the start of a full list takes seconds to minutes.

    Raises `Unsolvable` if no strategy always wins. With `allow_losses=True` it never does, and
    gives the best play as `evaluate` defines it.

    >>> optimal_strategy(Position("original"), opener="salet").total
    7920
    >>> trap = Position(mode="hard").after("light", "-GGGG")
    >>> len(optimal_strategy(trap, allow_losses=True).failures)
    3
    """
    playbook = Playbook(start := state_of(position), opener)
    searches = proofs_of(start, may_lose=bool(allow_losses))
    states = playbook.play_opener()
    if not allow_losses and any(len(game) > start.turns_left for game in playbook.games.values()):
        raise Unsolvable(
            f"The opener has {plural(len(playbook.opener), 'word')}, with only "
            f"{plural(start.turns_left, 'turn')} left. Use fewer words or more turns."
        )
    # Among equally good guesses, the plain case takes the first that it meets, which is quicker.
    by_bound = not (allow_losses or start.weighted)
    if not playbook.opener and start.turns_left and searches.is_large:
        states = playbook.play(start, _winning(start, searches.first_guess(by_bound=by_bound)))

    def play(state: State, choose: Callable[[State], str | None]) -> None:
        playbook.play_out(state, lambda now: _winning(now, choose(now)))

    searches.play_out(states, play, by_bound=by_bound)
    return new_strategy(playbook, "optimal")
