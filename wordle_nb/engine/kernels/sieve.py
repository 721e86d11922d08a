"""The sieve: refuting thousands of guesses together, in a large set of equally likely answers.

Nearly all guesses fall once their largest groups are scanned. The sieve collects those groups and
scans them in batches. It only takes refuted guesses from the queue, so no result depends on it.

In a batch, each answer has a row of bits, with one bit for each group that it is in. For a guess,
the rows of all answers with the same label are joined by OR. A group then has a bit under each
label that it meets, and adding up those bits, digit by digit, counts the parts that the guess
splits it into. The time depends on the set that the groups come from, not on their own sizes.
"""

from typing import Any

import numpy as np

from . import simd
from .bounds import charge
from .compiled import NO, YES, njit_inner, njit_noalloc, variable
from .groups import enter
from .layout import BOUNDED, NORMAL, PLAYED, SCANNED, SIEVED, SIEVES, STOP, Context, Members
from .legality import has, keep_those
from .queueing import make_heap, unpack
from .simd import LANES
from .transpositions import probe, store

ROW_BYTES = 4 * LANES
BATCH = 8 * ROW_BYTES
MOST_LABELS = 246  # with one more for a member, and rounded up to eights, a count fits in a byte
_DIGITS = 8
# Rows of the scratch: one for each label, the digits of a count and of the highest, and legality.
_COUNT, _HIGHEST, _LEGAL, SCRATCH_ROWS = 256, 264, 272, 272 + LANES

# Rough values, like the numbers in the estimates below. No result depends on them.
_FEWEST_GUESSES = 100
_MOST_ROUNDS = 4
_SMALLEST_GROUP = 8
_LABEL_BITS = 8


@njit_inner
def _get(rows: Any, row: int, at: int) -> Any:
    return simd.load(rows, row * ROW_BYTES + at)


@njit_inner
def _put(rows: Any, row: int, at: int, bits: Any) -> None:
    simd.store(rows, row * ROW_BYTES + at, bits)


@njit_inner
def _take(rows: Any, row: int, at: int) -> Any:
    bits = _get(rows, row, at)
    _put(rows, row, at, simd.zeros_like(bits))
    return bits


@njit_inner
def clear_rows(rows: Any, first: int, end: int) -> None:
    for at in range(0, (end - first) * ROW_BYTES, LANES):
        _take(rows, first, at)


@njit_inner
def _added(a: Any, b: Any, c: Any) -> tuple[Any, Any]:
    """The low and the high digit of the sum of three bits."""
    odd = simd.xor(a, b)
    return simd.xor(odd, c), simd.or_(simd.and_(a, b), simd.and_(odd, c))


@njit_inner
def _add_four(scratch: Any, row: int, at: int, ones: Any, twos: Any) -> tuple[Any, Any, Any]:
    ones, first = _added(ones, _take(scratch, row, at), _take(scratch, row + 1, at))
    ones, second = _added(ones, _take(scratch, row + 2, at), _take(scratch, row + 3, at))
    twos, fours = _added(twos, first, second)
    return ones, twos, fours


@njit_inner
def _count_labels(scratch: Any, labels: int, at: int, ones: Any) -> None:
    """Add the rows of the labels to `ones`, and clear them."""
    twos = fours = simd.zeros_like(ones)
    for row in range(0, labels, 8):
        ones, twos, first = _add_four(scratch, row, at, ones, twos)
        ones, twos, second = _add_four(scratch, row + 4, at, ones, twos)
        fours, carry = _added(fours, first, second)
        for digit in range(_COUNT + 3, _COUNT + _DIGITS):
            bits = _get(scratch, digit, at)
            _put(scratch, digit, at, simd.xor(bits, carry))
            carry = simd.and_(bits, carry)
    _put(scratch, variable(_COUNT), at, ones)
    _put(scratch, _COUNT + 1, at, twos)
    _put(scratch, _COUNT + 2, at, fours)


@njit_inner
def _keep_highest(scratch: Any, at: int, illegal: Any) -> None:
    """Replace the highest counts by the new ones where those are higher, and clear the new."""
    higher = simd.zeros_like(illegal)
    for digit in range(_DIGITS):
        new = _get(scratch, _COUNT + digit, at)
        differ = simd.xor(new, _get(scratch, _HIGHEST + digit, at))
        higher = simd.xor(higher, simd.and_(differ, simd.xor(higher, new)))
    higher = simd.xor(higher, simd.and_(higher, illegal))
    for digit in range(_DIGITS):
        old = _get(scratch, _HIGHEST + digit, at)
        change = simd.and_(higher, simd.xor(old, _take(scratch, _COUNT + digit, at)))
        _put(scratch, _HIGHEST + digit, at, simd.xor(old, change))


@njit_inner
def _note_illegal(context: Context, count: int, block: int) -> None:
    """For each guess of a block, set the bits of the groups in which it is not legal."""
    scratch, legal, spare = context.batch.scratch, context.batch.legal, variable(0)
    for first in range(0, count, 8):
        column = simd.wide(0)
        for bit in range(8):
            bits = simd.spread(~legal[block, first + bit])
            column = simd.or_(column, simd.shift_left(bits, bit))
        _put(scratch, spare, spare, simd.narrow(column))
        for lane in range(LANES):
            scratch[_LEGAL + lane, first // 8] = scratch[spare, lane]
    _take(scratch, spare, spare)


@njit_noalloc
def scan_batch(context: Context, level: int, members: Members, count: int) -> None:
    """Find for each group the most parts that a legal guess makes, plus one if it is a member."""
    table, rows, scratch = context.table, context.batch.rows, context.batch.scratch
    clear_rows(scratch, variable(_HIGHEST), variable(SCRATCH_ROWS))
    row_of, used = context.stack.late[level + 1], (count + 7) // 8
    for guess in range(len(row_of)):
        row_of[guess] = len(members)  # an empty row
    for index in range(len(members)):
        row_of[table.guess_of[members[index]]] = index
    for block in range(len(table.labels)):
        allowed = context.batch.needed[block]
        if allowed and context.legality.mode != NORMAL:
            _note_illegal(context, count, block)
        while allowed and not context.signals[STOP]:
            lane = simd.lowest_bit(allowed)
            allowed &= allowed - 1
            labels = table.by_guess[block * LANES + lane]
            for index in range(len(members)):
                label = variable(labels[members[index]])
                for at in range(0, ROW_BYTES, LANES):
                    if at < used:
                        bits = simd.or_(_get(scratch, label, at), _get(rows, index, at))
                        _put(scratch, label, at, bits)
            for at in range(0, used, LANES):
                own = _get(rows, variable(row_of[block * LANES + lane]), at)
                _count_labels(scratch, table.labels[block], at, own)
                _keep_highest(scratch, at, _get(scratch, _LEGAL + lane, at))


@njit_inner
def most_parts(context: Context, group: int) -> int:
    """What `scan_batch` found for one group."""
    found = 0
    for digit in range(_DIGITS):
        found += (context.batch.scratch[_HIGHEST + digit, group // 8] >> group % 8 & 1) << digit
    return found


@njit_inner
def _is_needless(context: Context, guess: int) -> bool:
    """Whether a needed guess tells whatever this one does, and is legal wherever it is.

    A letter that no member has tells nothing, so it takes only the others, in the same places.
    """
    legality, matching, needed = context.legality, context.batch.matching, context.batch.needed
    for block in range(len(needed)):
        matching[block] = needed[block]
    for place in range(legality.letters.shape[1]):
        letter = legality.letters[guess, place]
        if context.batch.present[letter]:
            keep_those(matching, legality.placed[letter, place], YES)
    found = 0
    for block in range(len(needed)):
        found |= matching[block]
    return found != 0


@njit_noalloc
def _find_needed(context: Context, level: int, members: Members) -> None:
    """Fill `batch.needed` with the legal guesses that are not needless."""
    letters, present, needed = context.legality.letters, context.batch.present, context.batch.needed
    legal, absent = context.stack.legal[level], context.stack.late[level + 1]
    for letter in range(len(present)):
        present[letter] = 0
    for member in members:
        for letter in letters[context.table.guess_of[member]]:
            present[letter] = 1
    for block in range(len(needed)):
        needed[block] = 0
    for guess in range(len(letters)):
        absent[guess] = 0
        for place in range(letters.shape[1]):
            absent[guess] += present[letters[guess, place]] == 0
    for wasted in range(letters.shape[1]):
        for guess in context.alphabetical:
            due = absent[guess] == wasted and has(legal, guess)
            if due and (wasted == 0 or not _is_needless(context, guess)):
                needed[guess // LANES] |= 1 << guess % LANES


@njit_inner
def _likely_bound(size: int) -> int:
    """A guess at what a scan will give, to know how many groups to collect."""
    return 2 * size + size * size // (size + 110)


@njit_inner
def _collect(
    context: Context, level: int, rows: Members, part: Members, turns: int, at: int
) -> None:
    """Make a group the batch's group number `at`. `rows` has its members' places in the set."""
    batch = context.batch
    enter(context, level, part, turns, YES)
    for row in rows:
        batch.rows[row, at // 8] |= 1 << at % 8
    batch.sizes[at] = len(part)
    for word in range(len(context.transpositions.key)):
        batch.keys[at, word] = context.transpositions.key[word]
    if context.legality.mode != NORMAL:
        for block in range(len(batch.legal)):
            batch.legal[block, at] = context.stack.legal[level + 1, block]


@njit_inner
def _sift(
    context: Context, level: int, members: Members, turns: int, guess: int, short: int, count: int
) -> tuple[bool, int]:
    """Whether stored bounds raise a guess's bound by `short`. If not, batch groups that may.

    Returns that, and the number of groups in the batch.
    """
    size, scratch, tally = len(members), context.stack.members[level], context.batch.tally
    labels, rows, part = scratch[:size], scratch[size : 2 * size], scratch[2 * size :]
    context.path[context.counts[PLAYED] + level] = guess
    for index in range(size):
        labels[index] = context.table.by_guess[guess, members[index]]
    for label in range(MOST_LABELS):
        tally[label] = label  # a group's size goes above its label, so the highest names both
    for label in labels:
        tally[label] += 1 << _LABEL_BITS
    # `hoped` estimates how far the bound will still rise: by one for each group of seven or more,
    # since a member seldom tells those apart, and by more for each that waits for its scan.
    hoped = 0
    for label in range(MOST_LABELS):
        hoped += tally[label] >= 7 << _LABEL_BITS
    waits = False
    while short > 0 and count < BATCH:
        largest = tally[0]
        for label in range(MOST_LABELS):
            largest = max(largest, tally[label])
        label, found = int(largest % (1 << _LABEL_BITS)), variable(0)
        if largest >> _LABEL_BITS < _SMALLEST_GROUP or (waits and hoped >= short):
            break
        tally[label] = 0
        for index in range(size):
            rows[np.uintp(found)] = index
            found += labels[index] == label
        for index in range(found):
            part[index] = members[rows[index]]
        left = min(turns, found)
        enter(context, level, part[:found], left, NO)
        cost, _, known = probe(context.transpositions)
        cost = max(cost, 2 * found - 1, 3 * found - context.stack.kept[level, -1] - 1)
        short -= cost - (2 * found - 1)
        hoped -= 1
        if known < SCANNED and hoped < short:
            hoped += max(0, _likely_bound(found) - cost) + 1
            waits = True
            if known == BOUNDED:
                store(context.transpositions, found, cost, variable(0), variable(SIEVED))
                _collect(context, level, rows[:found], part[:found], left, count)
                count += 1
    return short <= 0, count


@njit_noalloc
def _empty_batch(context: Context, level: int, members: Members, turns: int, count: int) -> bool:
    """Scan the batch and store its bounds, unless its groups are quicker scanned singly."""
    batch, key, words = context.batch, context.transpositions.key, 0
    for group in range(count):
        words += batch.sizes[group]
    worth_it = words > 12 * (len(members) + 200)
    if worth_it:
        context.counts[SIEVES] += 1
        scan_batch(context, level, members, count)
        for group in range(count):
            for word in range(len(key)):
                key[word] = batch.keys[group, word]
            size, parts = batch.sizes[group], most_parts(context, group)
            cost, known = 3 * size - parts, variable(SCANNED)
            if turns == 2:
                cost, known = cost + charge(max(0, size - parts), context.price), SIEVED
            store(context.transpositions, size, cost, variable(0), known)
    clear_rows(batch.rows, variable(0), len(members) + 1)
    return bool(worth_it)


@njit_noalloc
def sieve(
    context: Context,
    level: int,
    members: Members,
    turns: int,
    waiting: int,
    limit: int,
    alone: bool,
) -> int:
    """Drop queued guesses that cost `limit` or more, and return how many are left.

    If the best guess `alone` is sought, in normal mode, those that are needless go too.
    """
    queue, again = context.stack.queue[level], turns > 2 and len(context.batch.rows) > 0
    drop_needless = alone and context.legality.mode == NORMAL
    for rounds in range(_MOST_ROUNDS):
        if not again or waiting < _FEWEST_GUESSES:
            break
        if rounds == 0:
            _find_needed(context, level, members)
        left, count, again = variable(0), variable(0), False
        for item in queue[:waiting]:
            bound, guess = unpack(context, item, len(members))
            if bound >= limit or context.signals[STOP]:
                continue
            if drop_needless and not has(context.batch.needed, guess):
                continue
            refuted, count = _sift(context, level, members, turns - 1, guess, limit - bound, count)
            queue[left] = item
            left += not refuted
            if count == BATCH:
                again |= _empty_batch(context, level, members, turns - 1, count)
                count = 0
        again |= _empty_batch(context, level, members, turns - 1, count)
        waiting = left
    make_heap(queue, waiting)
    return waiting
