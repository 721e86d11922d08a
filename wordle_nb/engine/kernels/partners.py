"""Finding the best words to add to a fixed few.

Two bounds spare most of the work. A partner adds at most its own entropy. It also adds at most the
sum of what each of its letters would add alone, since its pattern is made of theirs.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Indices
from .compiled import njit_cached, variable

Numbers = NDArray[np.uint32]


class Pool(NamedTuple):
    """The legal guesses, from the highest entropy down, against the candidates."""

    codes: NDArray[Any]  # [guess, candidate]
    bins: int
    entropy: Floats
    win_chance: Floats
    spelling: Indices  # each guess's place in the alphabet
    weights: Floats  # of the candidates
    n_log_n: Floats  # a lookup table if all weights are 1, otherwise empty
    own_terms: Floats  # w ln w for each weight
    ceiling: float  # the position's bits, which no words can beat
    keys: Numbers  # [guess, place]: a letter with its places; the last key stands for none
    key_starts: Indices  # where each key's run starts in the next two
    key_members: Numbers  # the candidates that have the key's letter
    key_colours: Numbers  # which of the key's possible colourings each of them gives
    key_colourings: Indices
    # These two come as data, since numba's cache would miss a change to an imported constant.
    tie_scale: float  # entropies that round alike when multiplied by this are equal
    slack: float  # a cut-off is loosened by this, so that it cuts no tie


class Floor(NamedTuple):
    """What a set of words must reach to be of interest."""

    entropy: float
    win_chance: float
    first_word: int  # its place in the alphabet


@njit_cached
def _x_log_x(mass: float, lookup: Floats) -> float:
    if len(lookup):
        return float(lookup[np.uintp(mass)])
    return float(mass * np.log(mass)) if mass > 0 else 0.0


@njit_cached
def _by_label(labels: Numbers, count: int) -> tuple[Numbers, Indices]:
    """The candidates sorted by label, and where each label's run starts."""
    starts = np.zeros(count + 2, np.intp)
    for label in labels:
        starts[label + 2] += 1
    for label in range(count):
        starts[label + 2] += starts[label + 1]
    members = np.empty(len(labels), np.uint32)
    for member in range(len(labels)):
        members[starts[labels[member] + 1]] = member
        starts[labels[member] + 1] += 1
    return members, starts[:-1]


@njit_cached
def _groups(pool: Pool, fixed: Indices) -> tuple[Numbers, Numbers, Indices]:
    """The split that the fixed words make, largest group first: labels, members and starts."""
    labels, count = np.zeros(len(pool.weights), np.uint32), 1
    label_of = np.empty(pool.bins, np.intp)
    for guess in fixed:
        members, starts = _by_label(labels, count)
        row, count = pool.codes[guess], 0
        for group in range(len(starts) - 1):
            for member in members[starts[group] : starts[group + 1]]:
                label_of[row[member]] = -1
            for member in members[starts[group] : starts[group + 1]]:
                if label_of[row[member]] < 0:
                    label_of[row[member]] = count
                    count += 1
                labels[member] = label_of[row[member]]
    _, starts = _by_label(labels, count)
    shortfalls = np.empty(count, np.uint32)
    for group in range(count):
        shortfalls[group] = len(labels) - (starts[group + 1] - starts[group])
    places = np.empty(count, np.uint32)
    for place, group in enumerate(_by_label(shortfalls, len(labels))[0]):
        places[group] = place
    for member in range(len(labels)):
        labels[member] = places[labels[member]]
    members, starts = _by_label(labels, count)
    return labels, members, starts


@njit_cached
def _key_gain(pool: Pool, key: int, labels: Numbers, masses: Floats) -> float:
    """How far one letter would lower the sum of x ln x over the groups."""
    weights, lookup, colourings = pool.weights, pool.n_log_n, pool.key_colourings[key]
    run = slice(pool.key_starts[key], pool.key_starts[key + 1])
    members, colours = pool.key_members[run], pool.key_colours[run]
    cells = np.zeros((len(masses), colourings))
    for i in range(len(members)):
        cells[labels[members[i]], colours[i]] += weights[members[i]]
    gain = 0.0
    for group in range(len(masses)):
        grey, split = masses[group], 0.0
        for colour in range(colourings):
            split += _x_log_x(cells[group, colour], lookup)
            grey -= cells[group, colour]
        gain += _x_log_x(masses[group], lookup) - split - _x_log_x(grey, lookup)
    return gain


@njit_cached
def best_partners(
    pool: Pool, fixed: Indices, first: int, floor: Floor, found: NDArray[np.float64]
) -> int:
    """Fill `found` with the best partners from guess `first` on, and return how many there are.

    A row has the joint entropy, the joint chance to win and the partner; the best comes first.
    """
    codes, weights, lookup, spelling = pool.codes, pool.weights, pool.n_log_n, pool.spelling
    keys, entropies, win_chances = pool.keys, pool.entropy, pool.win_chance
    labels, members, starts = _groups(pool, fixed)
    masses, bases = np.zeros(len(starts) - 1), np.zeros(len(starts) - 1)
    total = 0.0
    for member in range(len(labels)):
        masses[labels[member]] += weights[member]
        bases[labels[member]] += pool.own_terms[member]
        total += weights[member]
    per_bit = total * np.log(2.0)
    known, crowded = pool.ceiling, 0
    for group in range(len(masses)):
        known -= (_x_log_x(masses[group], lookup) - bases[group]) / per_bit
        crowded += starts[group + 1] - starts[group] > 1
    fixed_win, fixed_first = 0.0, len(spelling)
    for guess in fixed:
        fixed_win, fixed_first = fixed_win + win_chances[guess], min(fixed_first, spelling[guess])

    gains = np.full(len(pool.key_starts), -1.0)  # worked out when first needed
    gains[-1] = 0.0
    cells = np.zeros(pool.bins)
    needed, count = floor.entropy - pool.slack, 0
    saturated = floor.entropy >= pool.ceiling - pool.slack / 100
    for guess in range(first, len(entropies)):
        if known + entropies[guess] < needed:
            break
        win = np.rint((fixed_win + win_chances[guess]) * 1e12) / 1e12
        if saturated and (
            win < floor.win_chance
            or (win == floor.win_chance and min(fixed_first, spelling[guess]) > floor.first_word)
        ):
            continue  # it can only tie, and would lose the tie
        bound = known
        for place in range(keys.shape[1]):
            key = keys[guess, place]
            if gains[key] < 0:
                gains[key] = max(0.0, _key_gain(pool, variable(key), labels, masses) / per_bit)
            bound += gains[key]
        if bound < needed:
            continue

        loss, allowed = 0.0, (pool.ceiling - needed) * per_bit
        for group in range(crowded):
            run = range(np.uintp(starts[group]), np.uintp(starts[group + 1]))
            for i in run:
                cells[codes[guess, members[i]]] += weights[members[i]]
            for i in run:
                code = codes[guess, members[i]]
                loss += _x_log_x(cells[code], lookup)
                cells[code] = 0.0
            loss -= bases[group]
            if loss > allowed:
                break
        taken = False
        for other in fixed:
            taken |= other == guess
        if loss > allowed or taken:
            continue

        entropy = np.rint((pool.ceiling - loss / per_bit) * pool.tie_scale) / pool.tie_scale
        at = count
        while at and (entropy, win, -spelling[guess]) > (
            found[at - 1, 0],
            found[at - 1, 1],
            -spelling[int(found[at - 1, 2])],
        ):
            at -= 1
        if at < len(found):
            count = min(count + 1, len(found))
            for row in range(count - 1, at, -1):
                for field in range(3):
                    found[row, field] = found[row - 1, field]
            found[at, 0], found[at, 1], found[at, 2] = entropy, win, guess
            if count == len(found):
                needed = max(needed, found[-1, 0] - pool.slack)
    return count
