"""Searching sets of words: all of them where that is quick, by seeded hill climbing otherwise."""

import math
import random
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..core.metrics import x_log_x
from ..core.ranking import SLACK, TIE_DECIMALS, best_first, measure_legal
from ..core.state import State
from ..core.table import letter_keys, mask_of, shares
from .kernels.partners import Floor, Pool, best_partners
from .progress import Progress
from .running import check_stopped, run_jobs

_MOST_FIXED_SETS = 5_000  # up to here, sets of three and four are searched in full too
_CLIMBS, _FEWEST_CLIMBS = 192, 16
_CLIMB_CELLS = 7_000_000_000  # larger tables get fewer climbs
_ANYTHING = Floor(-1.0, 0.0, 0)


class Found(NamedTuple):
    """A set of words. Better ones sort first."""

    minus_entropy: float
    minus_win_chance: float
    spelling: tuple[int, ...]
    guesses: tuple[int, ...]  # places in the pool


def _pool(state: State) -> Pool:
    measures = measure_legal(state, ["entropy"])
    order = best_first(measures["entropy"], measures["win_chance"])
    size, share = len(state.candidates), shares(state.lexicon.length)
    codes = np.empty((len(order), size), dtype=share.dtype)
    places, left = np.argsort(order), 0
    for part in state.table_slices():
        for start in range(0, part.shape[1], 256):  # a strip at a time transposes far quicker
            strip = np.ascontiguousarray(part[:, start : start + 256]).T
            codes[places[left : left + len(strip)]] = strip
            left += len(strip)

    keys, numbers = letter_keys(state.words.letters[state.legal[order]])
    answers = state.words.letters[state.candidates]
    masks = {letter: mask_of(letter, answers) for letter in {letter for letter, _ in keys}}
    having = {letter: np.flatnonzero(mask) for letter, mask in masks.items()}
    colours = [
        np.unique(share[masks[letter][having[letter]], in_guess], return_inverse=True)
        for letter, in_guess in keys
    ]
    weights = state.probabilities if state.weighted else np.ones(size)
    return Pool(
        codes=codes,
        bins=state.bins,
        entropy=measures["entropy"][order],
        win_chance=measures["win_chance"][order],
        spelling=order,
        weights=weights,
        n_log_n=x_log_x(np.arange(0 if state.weighted else size + 1)),
        own_terms=x_log_x(weights),
        ceiling=state.bits,
        keys=numbers.astype(np.uint32),
        key_starts=np.cumsum([0, *(len(having[letter]) for letter, _ in keys)]),
        key_members=np.concatenate([having[letter] for letter, _ in keys]).astype(np.uint32),
        key_colours=np.concatenate([inverse for _, inverse in colours]).astype(np.uint32),
        key_colourings=np.array([len(distinct) for distinct, _ in colours]),
        tie_scale=10.0**TIE_DECIMALS,
        slack=SLACK,
    )


def _extended(
    pool: Pool, fixed: tuple[int, ...], first: int, floor: Floor, top: int
) -> list[Found]:
    rows = np.empty((top, 3))
    count = best_partners(pool, np.array(fixed, dtype=np.intp), first, floor, rows)
    found = []
    for entropy, win_chance, partner in rows[:count].tolist():
        guesses = tuple(sorted((*fixed, int(partner))))
        spelling = tuple(sorted(int(pool.spelling[guess]) for guess in guesses))
        found.append(Found(-entropy, -win_chance, spelling, guesses))
    return found


class BestSets:
    """The best sets so far, shared among threads. All hold the `included` guesses."""

    def __init__(self, pool: Pool, top: int, included: tuple[int, ...]) -> None:
        self.pool, self.top, self.included = pool, top, included
        self.others = [guess for guess in range(len(pool.entropy)) if guess not in included]
        self.found: list[Found] = []
        self.floor = _ANYTHING
        self._lock = threading.Lock()

    def add(self, found: Iterable[Found]) -> None:
        with self._lock:
            merged = {entry.guesses: entry for entry in (*found, *self.found)}
            self.found = sorted(merged.values())[: self.top]
            if len(self.found) == self.top:
                last = self.found[-1]
                entropy = -last.minus_entropy
                if entropy >= round(self.pool.ceiling, TIE_DECIMALS):
                    entropy = self.pool.ceiling
                self.floor = Floor(entropy, -last.minus_win_chance, last.spelling[0])

    def extend(self, fixed: tuple[int, ...], first: int) -> None:
        if found := _extended(self.pool, fixed, first, self.floor, self.top):
            self.add(found)

    def less_one(self, found: Found) -> list[tuple[int, ...]]:
        """The set without each of its words in turn, where that word may be swapped."""
        rests = combinations(found.guesses, len(found.guesses) - 1)
        return [rest for rest in rests if set(rest).issuperset(self.included)]


def _search_all(sets: BestSets, size: int) -> None:
    entropy, included = sets.pool.entropy.tolist(), sets.included
    to_choose = size - len(included) - 1  # the last word is left to `extend`

    def promising() -> Iterator[tuple[int, ...]]:
        for chosen in combinations(sets.others[:-1], to_choose):
            if size == 2 and chosen and 2 * entropy[chosen[0]] < sets.floor.entropy - SLACK:
                return  # both words of every later pair are weaker still
            yield chosen

    def extend(chosen: tuple[int, ...]) -> None:
        sets.extend(included + chosen, max(chosen, default=-1) + 1)

    progress = Progress("Trying words", math.comb(len(sets.others) - 1, to_choose), "words")
    run_jobs(extend, promising(), progress)


def _climb(sets: BestSets, size: int, seed: int) -> Found:
    """From one strong word, add the best partners, then swap words while that helps."""
    pool, others = sets.pool, sets.others
    guesses = (*sets.included, others[int(random.Random(seed).random() * len(others) / 4)])
    while len(guesses) < size:
        best = _extended(pool, guesses, 0, _ANYTHING, 1)[0]
        guesses = best.guesses
    tried = set()
    while untried := [rest for rest in sets.less_one(best) if rest not in tried]:
        check_stopped()
        tried.add(untried[0])
        floor = Floor(-best.minus_entropy, 0.0, len(pool.entropy))
        best = min([best, *_extended(pool, untried[0], 0, floor, 1)])
    return best


def _search_locally(sets: BestSets, size: int) -> None:
    pool = sets.pool
    climbs = max(_FEWEST_CLIMBS, min(_CLIMBS, _CLIMB_CELLS // pool.codes.size))
    progress = Progress("Climbing", climbs, "starts")
    sets.add(run_jobs(partial(_climb, sets, size), range(climbs), progress))
    # The runners-up are mostly the peaks' neighbours.
    near = [fixed for peak in sets.found for fixed in sets.less_one(peak)]
    run_jobs(partial(sets.extend, first=0), near, Progress("Varying", len(near), "sets"))


def best_sets(
    state: State, size: int, top: int, including: Sequence[str]
) -> list[tuple[tuple[str, ...], bool]]:
    """The best sets that add to the legal words `including`, and whether each is proved.

    A set has those words first, and then the others from the strongest down.
    """
    pool = _pool(state)
    words = state.words.spell(state.legal[pool.spelling])
    sets = BestSets(pool, top, tuple(map(words.index, including)))
    fixed_sets = math.comb(len(sets.others), size - len(including) - 1)
    in_full = size <= 2 or fixed_sets <= _MOST_FIXED_SETS
    (_search_all if in_full else _search_locally)(sets, size)
    return [
        (
            tuple(dict.fromkeys([*including, *(words[guess] for guess in found.guesses)])),
            in_full or -found.minus_entropy >= round(pool.ceiling, TIE_DECIMALS),
        )
        for found in sets.found
    ]
