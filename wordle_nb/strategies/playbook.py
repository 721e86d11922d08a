"""Playing out every game from a position."""

from collections.abc import Callable, Sequence

from ..core.captions import where
from ..core.lexicon import word_for
from ..core.state import State
from ..rules.errors import InvalidGuess, WordleError, brief
from ..rules.tiles import Clue

MOST_IDLE_GUESSES = 30


def _read_opener(state: State, opener: object) -> tuple[str, ...]:
    if opener is None:
        return ()
    words = opener.tolist() if hasattr(opener, "tolist") else opener  # numpy's and pandas' types
    words = [words] if isinstance(words, str) else words
    if not isinstance(words, Sequence) or not words:
        raise WordleError(
            f"opener must be a word or a tuple of words, such as 'salet', not {brief(opener)}."
        )
    return tuple(word_for(state.lexicon, word, "opener", InvalidGuess) for word in words)


class Playbook:
    """The moves of a strategy, and the games that they win, filled in as they are played.

    It is the only place that holds them: a `Strategy` is the public view of a finished playbook.
    """

    def __init__(self, start: State, opener: object) -> None:
        start.check_unsolved()
        self.start = start
        self.opener = _read_opener(start, opener)
        self.moves: dict[tuple[Clue, ...], str] = {}  # from a position's clues to its guess
        self.games: dict[str, tuple[str, ...]] = {}  # from an answer to the guesses that find it

    def play(self, state: State, guess: str) -> list[State]:
        """Check and record one move, and return the unsolved states that it leads to."""
        sure_win = len(state.candidates) == 1 and state.words.words[state.candidates[0]] == guess
        outcomes = [] if sure_win else state.outcomes(guess)
        unsolved = [outcome for outcome in outcomes if not outcome.solved]
        if sure_win or len(unsolved) < len(outcomes):
            played = state.clues[len(self.start.clues) :]
            self.games[guess] = (*(word for word, _ in played), guess)
        else:  # a word that can win is legal in every mode
            state.legal_guess(guess)
        self.moves[state.clues] = guess
        return unsolved

    def branches(self, state: State) -> list[State]:
        """The unsolved states that the recorded move leads to, largest first."""
        guess = self.moves[state.clues]
        if len(state.candidates) == 1 and state.words.words[state.candidates[0]] == guess:
            return []  # most moves are such, and need no colours worked out
        unsolved = (outcome for outcome in state.outcomes(guess) if not outcome.solved)
        return sorted(unsolved, key=lambda later: (-len(later.candidates), later.candidates[0]))

    def play_opener(self) -> list[State]:
        """Play the fixed guesses whatever their colours, and return the states left to solve."""
        states = [self.start]
        for guess in self.opener:
            for state in states:
                try:
                    state.legal_guess(guess)
                except InvalidGuess as error:
                    raise InvalidGuess(f"The opener fails {where(state)}: {error}") from None
            states = [outcome for state in states for outcome in self.play(state, guess)]
        return states

    def play_out(self, start: State, choose: Callable[[State], str]) -> None:
        """Play every game from `start` to its end."""
        # Each state is paired with the one since which no candidate has been ruled out. That is how
        # a player is caught who would go on guessing for ever.
        waiting = [(start, start)]
        while waiting:
            state, since = waiting.pop()
            if len(state.clues) - len(since.clues) == MOST_IDLE_GUESSES:
                raise WordleError(
                    f"The player never finishes {where(since)}: {MOST_IDLE_GUESSES} guesses in a "
                    f"row ruled out nothing, the last being {state.clues[-1][0]!r}. Make it guess "
                    "one of position.candidates when it has nothing to learn."
                )
            # The smallest group comes next, so that a slow player is soon seen to finish games.
            for outcome in sorted(
                self.play(state, choose(state)), key=lambda s: -len(s.candidates)
            ):
                idle = len(outcome.candidates) == len(state.candidates)
                waiting.append((outcome, since if idle else outcome))
