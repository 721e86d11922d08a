"""Measuring every guess against a set of answers, which is where the search spends its time.

After a guess, only one word of each group can be found by the next guess: at best its heaviest.
The others are *late*. The measure of a guess is the weight of the words that it leaves late.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import simd
from .compiled import njit_inner, njit_noalloc, variable
from .layout import HEAVIEST, Bits, Members, Numbers, Table
from .simd import LANES

_ROWS_BETWEEN_CHECKS = 4
_LONGEST_RUN = 255  # what a lane of one byte can count
_LABELS_AT_ONCE = 31  # a bit for each, and one for all others


@njit_inner
def late_weight(table: Table, members: Members, guess: int, enough: int) -> int:
    """The weight that one guess leaves late, added up until it is `enough`."""
    marks, labels = table.marks, table.by_guess[guess]
    stamp = marks[-1] = marks[-1] + 1
    late = 0
    for member in members:
        late += table.weights[member] * (marks[labels[member]] == stamp)
        marks[labels[member]] = stamp
        if late >= enough:
            break
    return late


@njit_inner
def _run_end(weights: Numbers, members: Members, start: int, longest: int) -> int:
    """Where the members of one weight end, so that they can be counted and weighed once."""
    end = min(len(members), start + longest)
    if weights[members[end - 1]] != weights[members[start]]:
        end = start + 1
        while weights[members[end]] == weights[members[start]]:
            end += 1
    return end


@njit_inner
def _row(table: Table, members: Members, index: int, block: int) -> Any:
    start = members[np.uintp(index)] * table.by_answer.shape[1] + block * LANES
    return simd.load(table.by_answer, start)


@njit_inner
def _late_by_pairs(table: Table, members: Members, block: int, late: Any, enough: int) -> Any:
    """For few members: one is late if an earlier one has its label."""
    start = variable(1)
    none = simd.zeros_like(_row(table, members, start - 1, block))
    while start < len(members):
        end, count = _run_end(table.weights, members, start, _ROWS_BETWEEN_CHECKS), none
        for index in range(start, end):
            labels, matched = _row(table, members, index, block), none
            for earlier in range(index):
                same = simd.equal(labels, _row(table, members, earlier, block))
                matched = simd.or_(matched, same)
            count = simd.minus(count, matched)
        late = simd.plus(late, simd.times(simd.wide(count), table.weights[members[start]]))
        if simd.lowest(late) >= enough:
            break
        start = end
    return late


@njit_inner
def _late_by_labels(table: Table, members: Members, block: int, late: Any, enough: int) -> Any:
    """For many: count those with one of 31 labels, less the labels that occur.

    The first labels are the large groups, so for most blocks one round is enough.
    """
    none = simd.zeros_like(_row(table, members, variable(0), block))
    one = simd.plus(simd.zeros_like(late), 1)
    for first_label in range(0, table.labels[block], _LABELS_AT_ONCE):
        start, seen = variable(0), simd.shift_left(one, _LABELS_AT_ONCE)
        while start < len(members):
            end = _run_end(table.weights, members, start, _LONGEST_RUN)
            before, count = seen, simd.plus(none, end - start)
            for index in range(start, end):
                labels = simd.minus(_row(table, members, index, block), first_label)
                labels = simd.minimum(labels, _LABELS_AT_ONCE)
                seen = simd.or_(seen, simd.shift_left(one, labels))
                count = simd.plus(count, simd.equal(labels, _LABELS_AT_ONCE))
            repeats = simd.minus(simd.wide(count), simd.count_bits(simd.minus(seen, before)))
            late = simd.plus(late, simd.times(repeats, table.weights[members[start]]))
            if simd.lowest(late) >= enough:
                return late
            start = end
    return late


@njit_noalloc
def scan(
    table: Table,
    members: Members,
    weight: int,
    legal: Bits,
    among: Bits,
    enough: int,
    late: NDArray[np.uint32],
    kept: Numbers,
    every: bool,
) -> int:
    """The least weight that a legal guess `among` some leaves late, or `enough` if that is less.

    With `every`, it fills in `late`, truly wherever that is below `enough`, and `kept`. Without,
    `late` is scratch, and `kept` is that of a larger set: no guess keeps more of a part of it.
    """
    size, lowest = len(members), enough
    for block in range(len(legal)):
        allowed, start = legal[block] & among[block], block * LANES * every
        if not every:
            if lowest == 0:
                break
            if allowed == 0 or (kept[-1] < HEAVIEST and weight - kept[block] >= lowest):
                continue
            enough = lowest
        found = simd.times(simd.spread(~allowed), HEAVIEST)
        rounds = 1 + table.labels[block] // (_LABELS_AT_ONCE * (1 if every else 3))
        # Rough times of the three methods, in the processor's cycles.
        by_pairs, by_labels = 30 + size * size * 2 // 3, rounds * (60 + 11 * size)
        singly = simd.count_bits(allowed) * (30 + 3 * size)
        if singly < min(by_pairs, by_labels) or len(table.by_answer) == 0:
            simd.store(late, start, found)
            while allowed:
                lane = simd.lowest_bit(allowed)
                late[start + lane] = late_weight(table, members, block * LANES + lane, enough)
                allowed &= allowed - 1
            found = simd.load(late, start)
        elif by_pairs < by_labels:
            found = _late_by_pairs(table, members, block, found, enough)
        else:
            found = _late_by_labels(table, members, block, found, enough)
        least = simd.lowest(found)
        lowest = min(lowest, least)
        if every:
            simd.store(late, start, found)
            kept[block] = weight - least
    if every:
        kept[-1] = weight - lowest
    return lowest
