"""The strategy that is proved best."""

from collections.abc import Sequence

from ..core.captions import where
from ..core.state import State
from ..engine.search import PROOF, Search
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
    search = Search(start, width=PROOF, may_lose=bool(allow_losses))
    states = playbook.play_opener()
    if not allow_losses and any(len(game) > start.turns_left for game in playbook.games.values()):
        raise Unsolvable(
            f"The opener has {plural(len(playbook.opener), 'word')}, with only "
            f"{plural(start.turns_left, 'turn')} left. Use fewer words or more turns."
        )
    if not playbook.opener and start.turns_left:
        best = search.best_costs(1, start.legal)
        states = playbook.play(start, _winning(start, best[0].words[0] if best else None))

    def choose(state: State) -> str:
        return _winning(state, search.guess_in(state))

    search.play_out(states, lambda state: playbook.play_out(state, choose))
    return new_strategy(playbook, "optimal")
