"""The search for the best guess: branch and bound, in the steps of docs/developers/search.md.

A cost is the guesses that find each candidate, times its weight, added up. A lost game counts as
the turns left plus one, and the price of a loss on top. A guess is given by its word number.

Every step is written out here in plain numpy, which is what runs where numba cannot. Otherwise the
compiled kernels do steps 1 to 6 for the positions further down the tree, far more quickly.

A guess splits the candidates into groups, one for each pattern. The next turn can find only one
word of a group, at best its heaviest. The others are called late: they take three guesses or more.

Begin reading at `solve`. It queues the guesses by their bounds (steps 1 and 2), and `_cheapest`
(step 5) asks `cost_of` (steps 3 and 4) about each, which calls `solve` for each group. `best` adds
step 7 to that, and `move_to_play` step 8. Other modules mostly call the methods below step 8.

A method with a `limit` gives the true cost if that is below the limit. If not, it may stop early,
and give any cost that is at least the limit.
"""

import copy
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..core import lookahead
from ..core.arrays import Indices, Mask
from ..core.metrics import WIN_BY_NEXT, measure
from ..core.state import State
from ..rules.modes import demands
from ..rules.phrases import plural
from .compiling import CannotSearch, wait_for_kernels
from .costs import (
    Cost,
    Line,
    Option,
    Result,
    price_of_a_loss,
    tie_ranks,
    total_of,
    whole_weights,
)
from .kernels.layout import HIGHEST_PENALTY, NEVER, NO_GUESS
from .progress import Progress
from .running import Job, Outcome, check_in, run_jobs

if TYPE_CHECKING:
    from .solver import Solver

PROOF = NEVER  # the width at which no guess is left out
# The bounds do not see the traps of hard and strict mode, so those need more guesses.
QUICK_WIDTHS = {"normal": 10, "hard": 40, "strict": 40}

# Step 7 tries more guesses if the weight lost is from LIKELY to HOPELESS times that of the heaviest
# word. With equal weights, that is one to six lost games.
LIKELY, HOPELESS = 0.5, 6
# Two factors on the width in step 7: one for the position's own queue, and one for the positions
# further down the tree. "plain" is for a search without the kernels, whatever its weights.
# With equal weights a loss outweighs all guesses, so it is worth more work.
WIDENING = {"equal": (40, 4), "weighted": (8, 2), "plain": (3, 1)}
LIGHTER = 20  # a light word is at least this many times lighter than the heaviest
# Aspiration limits stay below this many guesses a word. Few sets that can be won at all need more.
ASPIRATION = 4

LARGE = 100  # candidates; a proof with more is shared among threads
SMALL = 20  # candidates; a proof with so few is quick even among traps
# Candidates of unequal weights. With so many, two guesses hardly ever cost just the same, and in
# hard mode the look for such a tie would take twice as long as the search.
TOO_MANY_TO_TIE = 10_000

Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # like the built-in `map`


class Move(NamedTuple):
    result: Result
    guess: int  # NO_GUESS if none costs less than the limit


class _Leaders:
    """The `top` cheapest guesses so far. Several threads may add to them."""

    def __init__(self, top: int, limit: int) -> None:
        self._top, self._first_limit = top, limit
        self._found: list[tuple[int, int, int, Result]] = []
        self._lock = threading.Lock()

    def limit(self, option: Option | None = None) -> int:
        """The cost that `option` must stay below to join the leaders.

        A guess that would win a tie with the last leader may equal its cost, so its limit is one
        higher. Without an `option`, this is the higher limit, which is safe for every guess.
        """
        found = self._found
        if len(found) < self._top:
            return self._first_limit
        cost, tie_rank, guess, _ = found[-1]
        wins_a_tie = option is None or (option.tie_rank, option.guess) < (tie_rank, guess)
        return cost + 1 if wins_a_tie else cost

    def add(self, option: Option, result: Result) -> None:
        with self._lock:
            entry = result.cost, option.tie_rank, option.guess, result
            self._found = sorted([*self._found, entry])[: self._top]

    def moves(self) -> list[Move]:
        return [Move(result, guess) for _, _, guess, result in self._found]


class Search:
    """A search of `start`, and of the positions that follow from it.

    - `width`: how many guesses are tried in each position; by default, those of the quick search.
      With `PROOF`, the results are exact.
    - `common`: for advice, the words that are free. Every other pays the rare-word penalty.
    - `may_lose`: if false, any loss costs `NEVER`.
    - `compiled`: whether to use the kernels. Where they cannot run, a quick search does without,
      and a proof raises `CannotSearch`.
    - `table_bytes`: the size of each thread's transposition table, if not the usual one.
    """

    def __init__(
        self,
        start: State,
        *,
        width: int | None = None,
        common: Mask | None = None,
        may_lose: bool = True,
        compiled: bool = True,
        table_bytes: int | None = None,
    ) -> None:
        if compiled:
            try:
                wait_for_kernels(start)
            except CannotSearch:
                if width == PROOF:
                    raise
                compiled = False
        self.start, self.common, self._table_bytes = start, common, table_bytes
        # Without the kernels, the greater widths would take too long.
        self.width = width or QUICK_WIDTHS[start.mode if compiled else "normal"]
        self.price = price_of_a_loss(start) if may_lose else NEVER
        self.weights = np.zeros(len(start.words.words), dtype=np.int64)  # by word number
        self.weights[start.candidates] = whole_weights(start.probabilities)
        self._heaviest = int(self.weights.max())
        self._compiled, self._progress = compiled, Progress("Searching")
        if compiled:
            from .problem import problem_for  # numba is slow to import, and may be missing

            self._problem = problem_for(start, self.weights)
        self._forget()

    def _forget(self) -> None:
        """Start with nothing remembered. What a search stores holds only for its own settings."""
        self._per_thread = threading.local()
        self._queues: dict[Hashable, list[Option]] = {}
        self._known: dict[Hashable, Move] = {}
        self._widened: dict[Hashable, Move] = {}
        self._other_widths: dict[int, Search] = {}

    def _at_width(self, width: int) -> "Search":
        """The same search with another width."""
        if width == self.width:
            return self
        if width not in self._other_widths:
            other = copy.copy(self)
            other.width = width
            other._forget()
            self._other_widths[width] = other
        return self._other_widths[width]

    def within(self, state: State) -> "Search":
        """A compiled search of only these candidates, with costs in the same units."""
        from .problem import Problem

        other = copy.copy(self)
        other.start, other._problem = state, Problem(state, self.weights)
        other._forget()
        return other

    @property
    def _solver(self) -> "Solver":
        """This thread's access to the kernels, with a transposition table of its own."""
        if not hasattr(self._per_thread, "solver"):
            from .solver import Solver

            settings = self.price, self.width, self.common, self._table_bytes
            self._per_thread.solver = Solver(self._problem, *settings)
        solver: Solver = self._per_thread.solver
        return solver

    def weight(self, state: State) -> int:
        return int(self.weights[state.candidates].sum())

    # Step 1. Bound every guess.

    def bounds(self, state: State, guesses: Indices) -> Indices:
        """The least that each of these legal guesses can cost, with its penalty.

        Every word takes two guesses, except that the guess itself takes one, and a late word three.
        So if five words weigh 1 each, and a guess that is none of them tells all apart but one
        pair, its bound is 2 * 5 + 1. With one or two turns left, the bound is the true cost.
        """
        weight, turns = self.weight(state), state.turns_left
        own = self._own_weights(state, guesses)
        late = self._late(state, guesses) if turns > 1 else np.zeros_like(own)
        bounds = 2 * weight - own + late if turns else np.full_like(own, weight)
        if turns <= 2:
            lost = {0: np.full_like(own, weight), 1: weight - own, 2: late}[turns]
            bounds += np.where(lost, NEVER, 0) if self.price == NEVER else lost * self.price
        if self.common is not None:
            bounds += self._penalties(state, guesses)
            # A word that cannot win is advised only if it tells something, and is no slur.
            tells = (late < weight - self.weights[state.candidates].max()) & (turns > 1)
            bounds[(own == 0) & (~tells | state.words.is_slur[guesses])] = NEVER
        return bounds

    def _own_weights(self, state: State, guesses: Indices) -> Indices:
        """The weight of each guess that is a candidate, and 0 for the others."""
        own = np.zeros_like(self.weights)
        own[state.candidates] = self.weights[state.candidates]
        return own[guesses]

    def _late(self, state: State, guesses: Indices) -> Indices:
        """For each guess, the weight of the late words: all but the heaviest of each group."""
        if self._compiled:
            return self._solver.late(state, guesses)
        weights, table = self.weights[state.candidates], state.table(guesses)
        if len(weights) > LARGE:
            chances = state.probabilities if state.weighted else None
            in_time = measure(table, state.bins, chances, [WIN_BY_NEXT])[WIN_BY_NEXT]
            return np.array(np.rint(weights.sum() * (1 - in_time)), dtype=np.int64)
        order = np.argsort(-weights, kind="stable")  # few words are quicker compared in pairs
        table, late = table[order], np.zeros(len(guesses), dtype=np.int32)
        for row, weight in enumerate(weights[order].tolist()):
            late += np.int32(weight) * (table[:row] == table[row]).any(axis=0)
        return late.astype(np.int64)

    def _penalties(self, state: State, guesses: Indices) -> Indices:
        """A rare word pays one guess for each word left, and a slur that for each turn left.

        A rare word is free if it is an obvious candidate: no other is likelier (slurs aside), and
        the late words after it weigh no more than it does. All words are free outside advice, on
        the last turn, and with one candidate left.
        """
        turns, is_slur = min(state.turns_left, len(state.candidates)), state.words.is_slur
        if self.common is None or turns <= 1 or self.common[guesses].all():
            return np.zeros_like(guesses)
        decent = state.candidates[~is_slur[state.candidates]]
        highest = self.weights[decent if len(decent) else state.candidates].max()
        penalties = np.where(self.common[guesses], 0, 1)
        if (likeliest := (penalties > 0) & (self._own_weights(state, guesses) == highest)).any():
            penalties[likeliest] = np.where(self._late(state, guesses[likeliest]) > highest, 1, 0)
        if len(decent):
            penalties[is_slur[guesses] & ~self.common[guesses]] = min(turns, HIGHEST_PENALTY)
        return penalties * self.weight(state)

    # Step 2. Queue the guesses, lowest bound first.

    def queue(self, state: State, guesses: Indices, count: int, limit: int = NEVER) -> list[Option]:
        """The first `count` of these guesses whose bound is below `limit`.

        Up to `count` guesses that pay a penalty are added to those that pay none, so the queue may
        be twice as long. Their bounds are so high that they would otherwise never be tried.
        """
        if not len(guesses):
            return []
        bounds, ranks = self.bounds(state, guesses), tie_ranks(state, self.common)[guesses]
        is_free, queue = self._penalties(state, guesses) == 0, list[Option]()
        for kind in (is_free, ~is_free):
            places = np.flatnonzero(kind & (bounds < limit))
            if len(places) > count:  # which spares most of the sorting
                places = places[bounds[places] <= np.partition(bounds[places], count)[count]]
            places = places[np.lexsort((ranks[places], bounds[places]))[:count]]
            queue += map(Option, *(column[places].tolist() for column in (bounds, ranks, guesses)))
        return sorted(queue)

    def _usual_queue(self, state: State) -> list[Option]:
        """The queue at the search's width.

        No guess beats a likeliest candidate that tells all the others apart. If there is one, it is
        the whole queue, and the thousands of other guesses need no bounds.
        """
        if (key := _key(state)) not in self._queues:
            perfect = []
            if len(state.candidates) <= LARGE:
                perfect = self.queue(state, state.candidates, 1, limit=self.least_cost(state) + 1)
            self._queues[key] = perfect or self.queue(state, state.legal, self.width)
        return self._queues[key]

    def least_cost(self, state: State) -> int:
        """What a position costs if its likeliest word tells all the others apart."""
        weights = self.weights[state.candidates].tolist()
        return int(2 * sum(weights) - max(weights))

    # Step 3. Cost a guess: one turn for every word, and then the best play in each group.

    def cost_of(self, state: State, guess: int, limit: int = NEVER) -> Result:
        """The cost of a guess with its penalty, at the search's width."""
        if not state.turns_left:
            return self.solve(state).result
        penalty = int(self._penalties(state, np.array([guess]))[0])
        paid = Result(penalty, 0, penalties=penalty)
        if self._compiled:
            return total_of([paid, self._solver.cost_of(state, guess, limit - penalty)])
        turn, groups = self.split(state, (state.words.words[guess],))
        return total_of([paid, turn, self._cost_of_groups(groups, limit - penalty - turn.cost)])

    def split(self, state: State, line: Line) -> tuple[Result, list[State]]:
        """What the turns of these fixed guesses cost, and the groups left, largest first."""
        cost, groups = 0, [state]
        for word in line:
            playing = [group for group in groups if group.turns_left]
            cost += sum(map(self.weight, playing))
            groups = [group for group in groups if not group.turns_left]
            for group in playing:
                groups += (outcome for outcome in group.outcomes(word) if not outcome.solved)
        return Result(cost, 0), sorted(groups, key=lambda group: -len(group.candidates))

    # Step 4. Give up on it early: raise the groups' bounds until their sum reaches the limit.

    def _cost_of_groups(self, groups: list[State], limit: int) -> Result:
        """The total for groups that come largest first. It stops once no `room` is left.

        `parts` has each group's bound, and later its cost. `room` is the limit less their sum.
        """
        parts = [self._known_bound(group) for group in groups]
        room = limit - sum(part.cost for part in parts)
        for place, group in enumerate(groups):  # first by the bounds of their own guesses
            if room > 0 and len(group.candidates) > 2 and group.turns_left:
                queue = self._usual_queue(group)
                rise = max(0, (queue[0].bound if queue else NEVER) - parts[place].cost)
                parts[place] = parts[place]._replace(cost=parts[place].cost + rise)
                room -= rise
        for place, group in reversed(list(enumerate(groups))):  # and then by solving them
            if room > 0 and (len(group.candidates) > 1 or not group.turns_left):
                bound = parts[place].cost
                parts[place] = self.solve(group, bound + room).result
                room -= parts[place].cost - bound
        return total_of(parts)

    def _known_bound(self, state: State) -> Result:
        known = self._known.get(_key(state)) if len(state.candidates) > 2 else None
        return known.result if known else Result(self.least_cost(state), 0)

    # Step 5. Try the queue in order, and stop when the next bound reaches the best cost so far.

    def _cheapest(
        self,
        state: State,
        queue: list[Option],
        top: int = 1,
        limit: int = NEVER,
        *,
        least: int = 0,
        share: Map = map,
    ) -> tuple[list[Move], bool]:
        """The `top` cheapest guesses of the queue, and whether every cost tried was exact.

        A guess that costs less than `least` without its penalties is passed over. `advice` uses
        that, so that no runner-up is shown with a lower cost than the word that it advises.
        `share` runs the batches of guesses: one by one, or on several threads.
        """
        leaders = _Leaders(top, limit)

        def batches() -> Iterator[list[Option]]:
            """The queue in pieces, which are short at first, while the limit is still falling."""
            done = 0
            while done < len(queue) and queue[done].bound < leaders.limit(queue[done]):
                size = min(512, 1 + max(0, done - top) // 4)
                yield queue[done : done + size]
                done += size

        def try_batch(batch: list[Option]) -> bool:
            if self._compiled and len(batch) > 1:
                batch = self._solver.sieve(state, batch, leaders.limit())
            is_exact = True
            for option in batch:
                if option.bound < (own_limit := leaders.limit(option)):
                    result = self.cost_of(state, option.guess, own_limit)
                    is_exact &= result.exact
                    if result.cost < own_limit and result.unpenalised >= least:
                        leaders.add(option, result)
            return is_exact

        were_exact = list(share(try_batch, batches()))
        return leaders.moves(), all(were_exact)

    # Step 6. Remember each position's cost, or the limit at which it was given up.

    def solve(self, state: State, limit: int = NEVER) -> Move:
        """The best guess at the search's width."""
        if move := self._obvious_move(state):
            return move
        if self._compiled and min(state.turns_left, len(state.candidates)) > 2:
            return Move(*self._solver.best(state, limit))
        known = self._known.get(key := _key(state))
        if known and (known.guess != NO_GUESS or known.result.cost >= limit):
            return known
        if not self._compiled:
            check_in(self._progress, 0, plural(len(self._known), "position"))
        queue = self._usual_queue(state)
        shortcut = self._choice_of_heavy_words(state, queue)
        moves, is_exact = self._cheapest(state, shortcut or queue, 1, limit)
        result, guess = moves[0] if moves else Move(Result(limit, 0), NO_GUESS)
        tried_all = len(queue) < self.width or queue[self.width - 1].bound >= result.cost
        exact = is_exact and tried_all and not shortcut
        self._known[key] = Move(result._replace(exact=exact), guess)
        return self._known[key]

    def _obvious_move(self, state: State) -> Move | None:
        """On the last turn, and with one or two words left, the likeliest word is the best."""
        weights, turns = self.weights[state.candidates].tolist(), state.turns_left
        if turns > 1 and len(weights) > 2:
            return None
        guess = int(state.candidates[weights.index(max(weights))])
        if turns > 1 and len(weights) == 2 and state.words.is_slur[guess]:
            return None  # it may have a penalty to pay
        guesses, lost = self.least_cost(state), 0
        if turns == 1:
            lost = sum(weights) - max(weights)
        elif turns == 0:
            guesses = lost = sum(weights)
        return Move(Result(min(NEVER, guesses + lost * self.price), lost), guess)

    def _choice_of_heavy_words(self, state: State, queue: list[Option]) -> list[Option]:
        """A queue of one guess that replaces `queue` in the quick search, or else an empty one.

        To save time, it is the guess that would be best if the light words were not there. The
        caller then costs that guess with all the words, so the figure is still of real play.
        """
        if self.width == PROOF or len(queue) < 2 or state.turns_left <= 2:
            return []
        if self.weight(state) * LIGHTER < self._heaviest:
            return queue[:1]  # all are light, so any fair guess will do
        heavy = self._without_light_words(state)
        if heavy is state or len(heavy.candidates) <= 2:
            return []
        return self.queue(state, np.array([self.solve(heavy).guess]), 1)

    def _without_light_words(self, state: State) -> State:
        weights = self.weights[state.candidates]
        is_heavy = weights * LIGHTER > weights.max()
        return state if is_heavy.all() else replace(state, candidates=state.candidates[is_heavy])

    # Step 7. Search wider where the play found loses a likely word.

    def best(self, state: State) -> Move:
        """The best guess: that of `solve`, or a better one if that loses a likely word.

        It is the same whichever position the search began in.
        """
        if self.width == PROOF:
            return self._prove(state)
        move = self.solve(state)
        if move.result.exact or not self._loses_a_likely_word(move.result):
            return move
        if (key := _key(state)) not in self._widened:
            result, guess = self._search_wider(state, state.legal, move)
            self._widened[key] = Move(result._replace(exact=False), guess)
        return self._widened[key]

    def _loses_a_likely_word(self, result: Result) -> bool:
        return result.lost >= LIKELY * self._heaviest

    def _in_full(self, state: State, move: Move) -> Move:
        """The same guess, with its groups searched wider if it loses a likely word."""
        if move.result.exact or not self._loses_a_likely_word(move.result):
            return move
        return self._move_by_groups(state, move.guess)

    def _search_wider(self, state: State, guesses: Indices, move: Move) -> Move:
        """`move`, or if it loses a few likely words, a better one from a far longer queue.

        A guess that defuses a trap often has a poor bound, hundreds of places down the queue.
        """
        is_due = LIKELY <= move.result.lost / self._heaviest <= HOPELESS
        move = self._in_full(state, move)
        if not is_due:
            return move
        heavy = self._without_light_words(state)
        longer, wider = WIDENING["weighted" if self.start.weighted else "equal"]
        if not self._compiled:
            longer, wider = WIDENING["plain"]
        count = self.width * longer * 200 // max(200, len(heavy.candidates))  # large sets are slow
        queue = self.queue(heavy, guesses, count)
        limit = (move.result if heavy is state else self.cost_of(heavy, move.guess)).cost
        if not self.start.weighted and self.common is None:
            # Only a rival that loses at least one game fewer is wanted, and it may take up to half
            # a guess more for each word. That lower limit refutes the other guesses sooner.
            limit += self.weight(state) // 2 - self.price
        rivals, _ = self._at_width(self.width * wider)._cheapest(heavy, queue, 1, limit)
        moves = [move, *(self._move_by_groups(state, rival.guess) for rival in rivals)]
        return self._in_order(state, moves)[0]

    def _move_by_groups(self, state: State, guess: int) -> Move:
        """`_by_groups` for one guess, with its penalty."""
        penalty = int(self._penalties(state, np.array([guess]))[0])
        result = self._by_groups(state, (state.words.words[guess],))
        return Move(total_of([Result(penalty, 0, penalties=penalty), result]), guess)

    def _by_groups(self, state: State, line: Line, share: Map = map) -> Result:
        """The cost of fixed guesses with the `best` play in each group, which threads may share."""
        turns, groups = self.split(state, line)
        return total_of([turns, *(move.result for move in share(self.best, groups))])

    def _prove(self, state: State) -> Move:
        """The proved best guess. A proof already tries every guess, so it cannot search wider.

        In a large position of hard or strict mode, the quick search goes first, and the proof looks
        only for cheaper play, under rising limits. If it finds none, the quick result is proved.
        A low limit refutes a guess in a few steps, while a loss shows only in a full search.
        """
        if state.mode == "normal" or len(state.candidates) <= SMALL:
            return self.solve(state)
        known, guess = self._at_width(QUICK_WIDTHS[state.mode]).best(state)
        if not known.exact:
            for limit in (*self._aspiration_limits(state, known.cost), known.cost):
                if (move := self.solve(state, limit)).result.cost < limit:
                    return move
        return Move(known._replace(exact=True), guess)

    def _aspiration_limits(self, state: State, known: int) -> range:
        """Low limits to try first, if the `known` cost is high, as it is when a game is lost.

        For 80 words of weight 1 they are 170, 180, ... 310: from just over two guesses a word to
        just under `ASPIRATION`.
        """
        weight = self.weight(state)
        if state.weighted or known <= ASPIRATION * weight:
            return range(0)
        return range(2 * weight + weight // 8, ASPIRATION * weight, weight // 8)

    # Step 8. Break ties, by `costs.tie_ranks`.

    def _in_order(self, state: State, moves: Iterable[Move]) -> list[Move]:
        ranks = tie_ranks(state, self.common)
        return sorted(moves, key=lambda move: (move.result.cost, ranks[move.guess], move.guess))

    def move_to_play(self, state: State) -> Move:
        """The `best` guess, or another that costs just the same and has a lower tie rank."""
        result, guess = self.best(state)
        if result.cost >= NEVER:
            return Move(result, NO_GUESS)
        if state.weighted and len(state.candidates) > TOO_MANY_TO_TIE:
            return Move(result, guess)
        ranks = tie_ranks(state, self.common)
        ahead = state.legal[ranks[state.legal] < ranks[guess]]
        queue = self.queue(state, ahead, self.width, result.cost + 1)
        for option in sorted(queue, key=lambda option: (option.tie_rank, option.guess)):
            rival = self.cost_of(state, option.guess, result.cost + 1)
            if rival.cost == result.cost:
                rival = self._in_full(state, Move(rival, option.guess)).result
                if rival._replace(exact=result.exact) == result:
                    return Move(result, option.guess)
        return Move(result, guess)

    # What callers ask for. All of it runs through `_run`, so that it can be stopped.

    def costs_of(self, lines: Sequence[Line]) -> list[Cost]:
        """The cost of each of these guesses or fixed sequences, at the start."""
        if self._is_shared and len(lines) <= 8:  # too few to keep every thread busy
            results = [self._by_groups(self.start, line, self._run_groups) for line in lines]
        else:
            results = self._run(self.result_of, lines, len(lines), "guesses")
        return list(map(self.as_cost, lines, results))

    def best_costs(self, top: int, guesses: Indices) -> list[Cost]:
        """The `top` best of these guesses at the start, best first."""
        if self.width != PROOF:
            return self._as_costs(self._run_one(lambda: self._shortlist(top, guesses)))
        queue = self._run_one(lambda: self.queue(self.start, guesses, PROOF))
        share = partial(self._run, total=len(queue), unit="guesses", size=len)
        return self._as_costs(self._cheapest(self.start, queue, top, share=share)[0])

    def advice(self, top: int) -> list[Cost]:
        """The guess to play, and then others, none of which looks better without its penalties."""

        def search() -> list[Move]:
            start, first = self.start, self.move_to_play(self.start)
            if top == 1:
                return [first]
            useful = start.legal[self.bounds(start, start.legal) < NEVER]
            free = useful[self._penalties(start, useful) == 0]
            others = np.setdiff1d(free if len(free) else useful, [first.guess], assume_unique=True)
            rest = self._shortlist(top - 1, others, least=first.result.unpenalised)
            return [first, *sorted(rest, key=lambda move: move.result.unpenalised)]

        return self._as_costs(self._run_one(search))

    def guess_in(self, state: State) -> str | None:
        """What a strategy plays, or None if it may not lose and must. Call it from `play_out`."""
        if not state.turns_left and self.price != NEVER:
            return lookahead.best_guess(state)  # the game is lost, and only played on to its end
        if len(state.candidates) <= min(2, state.turns_left):
            return lookahead.likeliest_guess(state)
        guess = self.move_to_play(state).guess
        return None if guess == NO_GUESS else state.words.words[guess]

    def play_out(self, states: list[State], play: Callable[[State], object]) -> None:
        """Call `play` for each of these later positions, where it can use `guess_in`."""
        states = sorted(states, key=lambda state: -len(state.candidates))
        if self.price == NEVER and self.start.mode != "normal":
            # One trap that must lose ends the whole search, and a small one is found at once.
            states.sort(key=lambda state: len(state.candidates) > 30)
        self._run_groups(play, states)

    def result_of(self, line: Line) -> Result:
        """One row of `costs_of`, on the caller's thread."""
        start = self.start
        if len(line) > 1 or (self._is_shared and start.mode != "normal"):
            return self._by_groups(start, line)
        guess = start.words.numbers[line[0]]
        return self._in_full(start, Move(self.cost_of(start, guess), guess)).result

    def as_cost(self, line: Line, result: Result) -> Cost:
        weight, guesses = self.weight(self.start), result.unpenalised - result.lost * self.price
        return Cost(line, guesses / weight, result.lost / weight, result.exact)

    def _as_costs(self, moves: list[Move]) -> list[Cost]:
        return [self.as_cost((self.start.words.words[guess],), result) for result, guess in moves]

    def _shortlist(self, top: int, guesses: Indices, least: int = 0) -> list[Move]:
        """The `top` best of the most promising of these guesses; see `_cheapest` for `least`."""
        start = self.start
        # Large sets get fewer tries, which keeps the top ten after an opener within two seconds.
        count = 2 * top + min(2 * self.width, 4 + 60_000 // len(start.candidates))
        if not self._compiled:
            count = max(2 * top, self.width)
        found, _ = self._cheapest(start, self.queue(start, guesses, count), top, least=least)
        moves = {move.guess: self._in_full(start, move) for move in found}
        if moves and not least:  # with `least`, the best guess is known already
            wider = self._search_wider(start, guesses, self._in_order(start, moves.values())[0])
            moves[wider.guess] = wider
        ranking = self._in_order(start, moves.values())
        return [move for move in ranking if move.result.unpenalised >= least][:top]

    @property
    def _is_shared(self) -> bool:
        """Whether it uses every core. The quick search gains more from one transposition table."""
        return self.width == PROOF and len(self.start.candidates) > LARGE

    def _run(
        self,
        work: Callable[[Job], Outcome],
        jobs: Iterable[Job],
        total: int = 0,
        unit: str = "",
        size: Callable[[Job], int] = lambda _: 1,
    ) -> list[Outcome]:
        if not self._compiled:  # there may be no threads, and an interrupt reaches plain Python
            with self._progress:
                return list(map(work, jobs))
        progress = Progress("Proving" if self.width == PROOF else "Searching", total, unit)
        return run_jobs(work, jobs, progress, threads=None if self._is_shared else 1, size=size)

    def _run_one(self, work: Callable[[], Outcome]) -> Outcome:
        return self._run(lambda job: job(), [work])[0]

    def _run_groups(
        self, work: Callable[[State], Outcome], groups: Iterable[State]
    ) -> list[Outcome]:
        groups = list(groups)
        total = sum(len(group.candidates) for group in groups)
        return self._run(work, groups, total, "answers", lambda group: len(group.candidates))


def _key(state: State) -> Hashable:
    """What decides a position's cost: the words, the turns, and what the mode demands."""
    return state.candidates.tobytes(), state.turns_left, frozenset(demands(state.mode, state.clues))
