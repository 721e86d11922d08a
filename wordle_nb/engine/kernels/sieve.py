"""Refuting thousands of guesses together, for a large set of equally likely answers.

Nearly all guesses fall once their largest groups are scanned. The sieve collects those groups and
scans them in batches. It only takes refuted guesses from the queue, so no result depends on it.
"""

import numpy as np

from .batch import BATCH, MOST_LABELS, clear_rows, most_parts, scan_batch
from .bounds import charge
from .compiled import NO, YES, lean, step, variable
from .groups import enter
from .lanes import LANES
from .layout import BOUNDED, NORMAL, PLAYED, SCANNED, SIEVED, SIEVES, STOP, Members, Search
from .legality import has, keep_those
from .memory import recall, remember
from .queueing import make_heap, unpack

# Rough values, like the numbers in the estimates below. No result depends on them.
_FEWEST_GUESSES = 100
_MOST_ROUNDS = 4
_SMALLEST_GROUP = 8
_LABEL_BITS = 8


@step
def _is_needless(search: Search, guess: int) -> bool:
    """Whether a needed guess tells whatever this one does, and is legal wherever it is.

    A letter that no member has tells nothing, so it takes only the others, in the same places.
    """
    legality, matching, needed = search.legality, search.batch.matching, search.batch.needed
    for block in range(len(needed)):
        matching[block] = needed[block]
    for place in range(legality.letters.shape[1]):
        letter = legality.letters[guess, place]
        if search.batch.present[letter]:
            keep_those(matching, legality.placed[letter, place], YES)
    found = 0
    for block in range(len(needed)):
        found |= matching[block]
    return found != 0


@lean
def _find_needed(search: Search, level: int, members: Members) -> None:
    """Fill `batch.needed` with the legal guesses that are not needless."""
    letters, present, needed = search.legality.letters, search.batch.present, search.batch.needed
    legal, absent = search.stack.legal[level], search.stack.late[level + 1]
    for letter in range(len(present)):
        present[letter] = 0
    for member in members:
        for letter in letters[search.table.guess_of[member]]:
            present[letter] = 1
    for block in range(len(needed)):
        needed[block] = 0
    for guess in range(len(letters)):
        absent[guess] = 0
        for place in range(letters.shape[1]):
            absent[guess] += present[letters[guess, place]] == 0
    for wasted in range(letters.shape[1]):
        for guess in search.alphabetical:
            due = absent[guess] == wasted and has(legal, guess)
            if due and (wasted == 0 or not _is_needless(search, guess)):
                needed[guess // LANES] |= 1 << guess % LANES


@step
def _likely_bound(size: int) -> int:
    """A guess at what a scan will give, to know how many groups to collect."""
    return 2 * size + size * size // (size + 110)


@step
def _collect(search: Search, level: int, rows: Members, part: Members, turns: int, at: int) -> None:
    """Make a group the batch's group number `at`. `rows` has its members' places in the set."""
    batch = search.batch
    enter(search, level, part, turns, YES)
    for row in rows:
        batch.rows[row, at // 8] |= 1 << at % 8
    batch.sizes[at] = len(part)
    for word in range(len(search.memory.key)):
        batch.keys[at, word] = search.memory.key[word]
    if search.legality.mode != NORMAL:
        for block in range(len(batch.legal)):
            batch.legal[block, at] = search.stack.legal[level + 1, block]


@step
def _sift(
    search: Search, level: int, members: Members, turns: int, guess: int, short: int, count: int
) -> tuple[bool, int]:
    """Whether the memory raises a guess's bound by `short`. If not, collect groups that should.

    Returns that, and the number of groups in the batch.
    """
    size, scratch, tally = len(members), search.stack.members[level], search.batch.tally
    labels, rows, part = scratch[:size], scratch[size : 2 * size], scratch[2 * size :]
    search.path[search.counts[PLAYED] + level] = guess
    for index in range(size):
        labels[index] = search.table.by_guess[guess, members[index]]
    for label in range(MOST_LABELS):
        tally[label] = label  # a group's size goes above its label, so the highest names both
    for label in labels:
        tally[label] += 1 << _LABEL_BITS
    # What is hoped for, beyond the memory: one from each group of seven or more, since a member
    # seldom tells those apart, and more from each that waits for its scan.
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
        enter(search, level, part[:found], left, NO)
        cost, _, known = recall(search.memory)
        cost = max(cost, 2 * found - 1, 3 * found - search.stack.kept[level, -1] - 1)
        short -= cost - (2 * found - 1)
        hoped -= 1
        if known < SCANNED and hoped < short:
            hoped += max(0, _likely_bound(found) - cost) + 1
            waits = True
            if known == BOUNDED:
                remember(search.memory, found, cost, variable(0), variable(SIEVED))
                _collect(search, level, rows[:found], part[:found], left, count)
                count += 1
    return short <= 0, count


@lean
def _empty_batch(search: Search, level: int, members: Members, turns: int, count: int) -> bool:
    """Scan the batch and remember its bounds, unless its groups are quicker scanned singly."""
    batch, key, words = search.batch, search.memory.key, 0
    for group in range(count):
        words += batch.sizes[group]
    worth_it = words > 12 * (len(members) + 200)
    if worth_it:
        search.counts[SIEVES] += 1
        scan_batch(search, level, members, count)
        for group in range(count):
            for word in range(len(key)):
                key[word] = batch.keys[group, word]
            size, parts = batch.sizes[group], most_parts(search, group)
            cost, known = 3 * size - parts, variable(SCANNED)
            if turns == 2:
                cost, known = cost + charge(max(0, size - parts), search.price), SIEVED
            remember(search.memory, size, cost, variable(0), known)
    clear_rows(batch.rows, variable(0), len(members) + 1)
    return bool(worth_it)


@lean
def sieve(
    search: Search, level: int, members: Members, turns: int, waiting: int, limit: int, alone: bool
) -> int:
    """Drop queued guesses that cost `limit` or more, and return how many are left.

    If the best guess `alone` is sought, in normal mode, those that are needless go too.
    """
    queue, again = search.stack.queue[level], turns > 2 and len(search.batch.rows) > 0
    drop_needless = alone and search.legality.mode == NORMAL
    for rounds in range(_MOST_ROUNDS):
        if not again or waiting < _FEWEST_GUESSES:
            break
        if rounds == 0:
            _find_needed(search, level, members)
        left, count, again = variable(0), variable(0), False
        for item in queue[:waiting]:
            bound, guess = unpack(search, item, len(members))
            if bound >= limit or search.signals[STOP]:
                continue
            if drop_needless and not has(search.batch.needed, guess):
                continue
            refuted, count = _sift(search, level, members, turns - 1, guess, limit - bound, count)
            queue[left] = item
            left += not refuted
            if count == BATCH:
                again |= _empty_batch(search, level, members, turns - 1, count)
                count = 0
        again |= _empty_batch(search, level, members, turns - 1, count)
        waiting = left
    make_heap(queue, waiting)
    return waiting
