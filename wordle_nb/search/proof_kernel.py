"""Exhaustive branch and bound for the fewest guesses in total.

The cost of a set of answers is the number of guesses, added up over its members. A guess that
splits n answers into k groups costs at least 3n - k, and one less if it is one of them: every
answer pays for this guess, and in each group all but one pay for two more. Guesses are tried from
the lowest such bound up, until the bound reaches the best total so far. Nothing else is cut.

The functions stay in one file because numba's cache notices changes only in a function's own file.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .compiled import compiled

Ints = NDArray[np.int32]
Counts = NDArray[np.uint16]
Bits = NDArray[np.uint64]  # a set of guesses, one bit for each
Shortlist = tuple[NDArray[Any], NDArray[np.uint32], Counts]

NORMAL, HARD, STRICT = range(3)
NEVER = 1 << 30  # the cost of a set that cannot always be won
UNKNOWN = -1  # in place of a guess, where a cost is only a lower bound

_BLOCK = 1024  # guesses whose groups are counted together; a multiple of 64
_FEW_ANSWERS = 255  # up to here, comparing all pairs of rows beats counting guess by guess
_SCANS_BEFORE_SHORTLIST = 16  # fewer would not repay the sorting
_SHORTLIST_CELLS = 2**24
_FEW_LEGAL = 24  # when under one guess in this many is legal, they are counted one by one
# An entry of the memory is these five numbers, followed by its key.
_LENGTH, _TURNS, _LEGAL, _COST, _GUESS, _HEAD = range(6)
_USED, _ENTRIES, _LEGAL_SETS = range(3)
# What is known of one group of a split.
_START, _SIZE, _CODE, _BOUND, _SETTLED, _PART_FIELDS = range(6)
_RECALL, _SCAN, _RECURSE = range(3)
_ONE, _LOW = np.uint64(1), np.uint64(63)
_DE_BRUIJN = np.uint64(0x03F79D71B4CB0A89)
_BIT_PLACES = np.argsort([(int(_DE_BRUIJN) << place) % 2**64 >> 58 for place in range(64)])


class Search(NamedTuple):
    """One thread's view of a problem. Answers are row numbers, and guesses column numbers."""

    table: NDArray[Any]
    column_of: Ints  # for each answer, the same word as a guess
    letters: Ints  # for each guess, the numbers of its letters
    placed: Bits  # [letter, place]: the guesses that have that letter there
    copies: Bits  # [letter, times]: the guesses that have it at least that often
    mode: int
    top_level: int  # no guess splits the answers into more groups than this
    slots: Ints  # the memory's hash table, of offsets into `entries`
    entries: Ints
    counters: NDArray[np.int64]
    marks: NDArray[np.int64]  # scratch, with a cell for each pattern code
    stop: NDArray[np.uint8]


def new_memory(bins: int, size: int) -> dict[str, Any]:
    """The writable fields of a `Search`. `size` is a power of two."""
    return {
        "slots": np.zeros(size // 16, dtype=np.int32),
        "entries": np.empty(size, dtype=np.int32),
        "counters": np.array([1, 0, 0], dtype=np.int64),
        "marks": np.zeros(bins + 1, dtype=np.int64),
    }


@compiled
def _entry(
    slots: Ints, entries: Ints, counters: NDArray[np.int64], key: Ints, turns: int, legal_id: int
) -> int:
    """The offset of the memory's entry for these three, made if need be with a cost of 0.

    Whole keys are compared, since a hash alone would not be a proof. A full memory is emptied, so
    an offset is good only until the next call.
    """
    size = len(key)
    if counters[_USED] + _HEAD + size > len(entries) or 2 * counters[_ENTRIES] >= len(slots):
        slots.fill(0)
        counters[_USED], counters[_ENTRIES] = 1, 0
    mixed = legal_id * 128 + turns
    for value in key:
        mixed = (mixed ^ value) * 0x2545F4914F6CDD1D + (mixed >> 29)
    slot = (mixed >> 32) & (len(slots) - 1)
    while slots[slot]:
        at = int(slots[slot])
        if (
            entries[at + _LENGTH] == size
            and entries[at + _TURNS] == turns
            and entries[at + _LEGAL] == legal_id
        ):
            differences = 0
            for i in range(size):
                differences |= entries[at + _HEAD + i] ^ key[i]
            if differences == 0:
                return at
        slot = (slot + 1) & (len(slots) - 1)
    at = slots[slot] = int(counters[_USED])
    counters[_USED] += _HEAD + size
    counters[_ENTRIES] += 1
    entries[at + _LENGTH], entries[at + _TURNS], entries[at + _LEGAL] = size, turns, legal_id
    entries[at + _COST], entries[at + _GUESS] = 0, UNKNOWN
    for i in range(size):
        entries[at + _HEAD + i] = key[i]
    return at


@compiled
def _legal_id(search: Search, legal: Bits) -> int:
    """A number that stands for a set of legal guesses."""
    if search.mode == NORMAL:
        return 0
    # No number is given out twice, so each keeps its meaning when the memory is emptied.
    at = _entry(
        search.slots,
        search.entries,
        search.counters,
        legal.view(np.int32),
        np.int64(0),
        np.int64(0),
    )
    if search.entries[at + _COST] == 0:
        search.counters[_LEGAL_SETS] += 1
        search.entries[at + _COST] = search.counters[_LEGAL_SETS]
    return int(search.entries[at + _COST])


@compiled
def narrowed(search: Search, legal: Bits, guess: int, code: int) -> Bits:
    """The legal guesses once `guess` has got the pattern `code`."""
    if search.mode == NORMAL:
        return legal
    word, strict = search.letters[guess], search.mode == STRICT
    result = legal.copy()
    digits = code
    for place, letter in enumerate(word):
        shown, rest = 0, code
        for other in word:
            shown += other == letter and rest % 3 > 0
            rest //= 3
        here, enough = search.placed[letter, place], search.copies[letter, shown]
        too_many = search.copies[letter, shown + 1]
        colour, digits = digits % 3, digits // 3
        for i in range(len(result)):
            keep = enough[i]
            if colour == 2:
                keep &= here[i]
            elif strict:
                keep &= ~here[i] & (~too_many[i] if colour == 0 else keep)
            result[i] &= keep
    return result


@compiled
def _repeats(
    table: NDArray[Any], marks: NDArray[np.int64], members: Ints, guess: int, enough: int
) -> int:
    """How many members get a code that an earlier one got, counted up to `enough`."""
    stamp = marks[-1] = marks[-1] + 1
    repeats = 0
    for member in members:
        code = table[np.uintp(member), np.uintp(guess)]
        repeats += marks[code] == stamp
        marks[code] = stamp
        if repeats == enough:
            break
    return repeats


@compiled
def _quick_cost(
    table: NDArray[Any], column_of: Ints, marks: NDArray[np.int64], members: Ints, turns: int
) -> tuple[int, int]:
    """What the members tell as guesses: a cost and its guess, or a bound and UNKNOWN."""
    size = len(members)
    if turns < min(size, 2):
        return NEVER, UNKNOWN
    if size <= 2:
        return 2 * size - 1, int(column_of[members[0]])
    leaves_a_pair = UNKNOWN
    for member in members:
        repeats = _repeats(table, marks, members, column_of[member], 2)
        if repeats == 0:
            return 2 * size - 1, int(column_of[member])
        if repeats == 1 and turns > 2 and leaves_a_pair == UNKNOWN:
            leaves_a_pair = int(column_of[member])
    return 2 * size, leaves_a_pair


@compiled
def _four_rows(members: Ints, first: int, stride: int, left: int) -> tuple[Any, Any, Any, Any]:
    """Where four members' codes start in the flat table. The last member pads a short run."""
    last = len(members) - 1
    return (
        np.uintp(members[first] * stride + left),
        np.uintp(members[min(first + 1, last)] * stride + left),
        np.uintp(members[min(first + 2, last)] * stride + left),
        np.uintp(members[min(first + 3, last)] * stride + left),
    )


@compiled
def _count_by_pairs(
    table: NDArray[Any],
    members: Ints,
    left: int,
    groups: Counts,
    needed: int,
    scratch: NDArray[np.uint8],
) -> None:
    """Count the groups of a run of guesses at once: a member opens a group if no earlier one has
    its code. Four rows meet four rows at a time, in byte-wise loops that vectorise. The count
    is cut short once none of the guesses can reach `needed` groups.
    """
    cells, stride, width = table.ravel(), table.shape[1], np.uintp(len(groups))
    opened, matched = scratch[0], scratch[1]  # `matched` has a bit for each of the four rows
    opened.fill(0)
    for i in range(0, len(members), 4):
        i0, i1, i2, i3 = _four_rows(members, i, stride, left)
        for g in range(width):
            w, x, y, z = cells[i0 + g], cells[i1 + g], cells[i2 + g], cells[i3 + g]
            matched[g] = (
                2 * (x == w) | 4 * ((y == w) | (y == x)) | 8 * ((z == w) | (z == x) | (z == y))
            )
        for j in range(0, i, 4):
            j0, j1, j2, j3 = _four_rows(members, j, stride, left)
            for g in range(width):
                w, x, y, z = cells[i0 + g], cells[i1 + g], cells[i2 + g], cells[i3 + g]
                a, b, c, d = cells[j0 + g], cells[j1 + g], cells[j2 + g], cells[j3 + g]
                matched[g] |= (
                    1 * ((w == a) | (w == b) | (w == c) | (w == d))
                    | 2 * ((x == a) | (x == b) | (x == c) | (x == d))
                    | 4 * ((y == a) | (y == b) | (y == c) | (y == d))
                    | 8 * ((z == a) | (z == b) | (z == c) | (z == d))
                )
        highest = np.uint8(0)
        for g in range(width):
            bits = matched[g]
            opened[g] += (bits & 1 == 0) + (bits & 2 == 0) + (bits & 4 == 0) + (bits & 8 == 0)
            highest = max(highest, opened[g])
        if highest + len(members) - i - 4 < needed:
            break
    for g in range(width):
        groups[g] = opened[g]


@compiled
def _count_by_marks(
    table: NDArray[Any], members: Ints, left: int, groups: Counts, bins: int
) -> None:
    """The same count for many members: mark each code that a guess gets, then count the marks."""
    seen = np.zeros((64, bins), np.uint8)
    for start in range(0, len(groups), 64):
        width = min(64, len(groups) - start)
        for member in members:
            row = table[member][left + start : left + start + width]
            for g in range(width):
                seen[g, row[g]] = 1
        for g in range(width):
            count = np.uint16(0)
            for code in range(bins):
                count += seen[g, code]
                seen[g, code] = 0
            groups[start + g] = count


@compiled
def _highest(counts: Counts) -> int:
    highest = np.uint16(0)
    for g in range(len(counts)):
        highest = max(highest, counts[g])
    return int(highest)


@compiled
def _count_bits(words: Bits) -> int:
    count = 0
    for word in words:
        while word:
            word &= word - _ONE
            count += 1
    return count


@compiled
def _count_groups(search: Search, members: Ints, legal: Bits, groups: Counts, needed: int) -> int:
    """Fill in each guess's number of groups, 0 if it is not legal, and return the highest.

    It stops after the first block with a guess that tells all members apart. Counts below
    `needed` may be too low.
    """
    table, marks, size = search.table, search.marks, len(members)
    scratch = np.empty((2, _BLOCK), np.uint8)
    most = 0
    for left in range(0, len(groups), _BLOCK):
        block, allowed = groups[left : left + _BLOCK], legal[left // 64 : (left + _BLOCK) // 64]
        count = len(block) if search.mode == NORMAL else _count_bits(allowed)
        one_by_one = count * _FEW_LEGAL < len(block) * min(_FEW_LEGAL, 1 + size // 6)
        if size > _FEW_ANSWERS and len(marks) > 16 * size:
            one_by_one = True
        if one_by_one:
            block.fill(0)
            for i, word in enumerate(allowed):
                while word:
                    lowest = word & (~word + _ONE)
                    g = 64 * i + _BIT_PLACES[(lowest * _DE_BRUIJN) >> np.uint64(58)]
                    block[g] = size - _repeats(table, marks, members, left + g, size)
                    word ^= lowest
        else:
            if size <= _FEW_ANSWERS:
                _count_by_pairs(table, members, left, block, needed, scratch)
            else:
                _count_by_marks(table, members, left, block, len(marks) - 1)
            if count < len(block):
                for i, word in enumerate(allowed):
                    run = block[64 * i : 64 * i + 64]
                    for g in range(len(run)):
                        run[g] *= np.uint16((word >> np.uint64(g)) & _ONE)
        most = max(most, _highest(block))
        if most == size or search.stop[0]:
            break
    return most


@compiled
def _scanned_cost(
    search: Search, members: Ints, legal: Bits, turns: int, groups: Counts
) -> tuple[int, int]:
    """What one count of all guesses tells, where `_quick_cost` left the cost open.

    Unless that settles it, `groups` is left holding each guess's k, plus one for a member.
    """
    size = len(members)
    most = _count_groups(search, members, legal, groups, size if turns == 2 else 0)
    if most == size:
        guess = 0
        while groups[guess] != size:
            guess += 1
        return 2 * size, guess
    if turns == 2:
        return NEVER, UNKNOWN
    for member in members:
        groups[search.column_of[member]] += 1
        most = max(most, int(groups[search.column_of[member]]))
    return 3 * size - most, UNKNOWN


@compiled
def _shortlist(table: NDArray[Any], members: Ints, levels: Counts) -> Shortlist:
    """The members' rows with the guesses from the highest level down; that order; those levels."""
    starts = np.zeros(_highest(levels) + 2, np.int32)
    for level in levels:
        starts[level] += 1
    count = 0
    for level in range(len(starts) - 1, 1, -1):  # lower levels split nothing
        starts[level], count = count, count + starts[level]
    order, sorted_levels = np.empty(count, np.uint32), np.empty(count, np.uint16)
    for guess in range(len(levels)):
        if levels[guess] > 1:
            at = starts[levels[guess]]
            order[at], sorted_levels[at] = guess, levels[guess]
            starts[levels[guess]] += 1
    rows = np.empty((len(members), count), table.dtype)
    for i in range(len(members)):
        source, row = table[members[i]], rows[i]
        for g in range(count):
            row[g] = source[order[g]]
    return rows, order, sorted_levels


@compiled
def _shortlist_bound(
    search: Search, group: Ints, legal: Bits, turns: int, members: Ints, shortlist: Shortlist
) -> int:
    """The bound of `_scanned_cost` for a part of `members`, from their shortlist.

    No guess splits a part into more groups than the whole, so the count can stop early.
    """
    rows, order, levels = shortlist
    size, most, at = len(group), 1, 0
    places = np.empty(size, np.int32)
    for i in range(size):
        while members[at] != group[i]:
            at += 1
        places[i] = at
    block, scratch = np.empty(_BLOCK, np.uint16), np.empty((2, _BLOCK), np.uint8)
    for left in range(0, len(levels), _BLOCK):
        needed = size if turns == 2 else most + 1
        if most == size or levels[left] < needed:
            break
        run = block[: len(levels) - left]
        _count_by_pairs(rows, places, left, run, needed, scratch)
        if _highest(run) > most:
            for g in range(len(run)):
                if run[g] > most and legal[order[left + g] >> 6] >> (order[left + g] & _LOW) & _ONE:
                    most = int(run[g])
    if most == size:
        return 2 * size
    if turns == 2:
        return NEVER
    for member in group:
        repeats = _repeats(search.table, search.marks, group, search.column_of[member], size)
        if size - repeats == most:
            return 3 * size - most - 1
    return 3 * size - most


@compiled
def _split(
    table: NDArray[Any], marks: NDArray[np.int64], members: Ints, guess: int, out: Ints, parts: Ints
) -> int:
    """Sort the members into `out` by group, and list in `parts` the groups of two or more.

    A row of `parts` gets a group's start, size and code, largest group first. Returns how many.
    """
    size = len(members)
    first = marks[-1] + 1  # a code's mark is `first` plus its group's number
    labels, sizes, codes = out[size : 2 * size], out[2 * size : 3 * size], out[3 * size :]
    groups = 0
    for i, member in enumerate(members):
        code = table[np.uintp(member), np.uintp(guess)]
        if marks[code] < first:
            marks[code], sizes[groups], codes[groups] = first + groups, 0, code
            groups += 1
        labels[i] = marks[code] - first
        sizes[labels[i]] += 1
    marks[-1] += groups
    count = start = 0
    for group in range(groups):
        group_size, sizes[group] = sizes[group], start
        if group_size > 1:
            at = count
            while at and parts[at - 1, _SIZE] < group_size:
                for field in (_START, _SIZE, _CODE):
                    parts[at, field] = parts[at - 1, field]
                at -= 1
            parts[at, _START], parts[at, _SIZE], parts[at, _CODE] = start, group_size, codes[group]
            count += 1
        start += group_size
    for i, member in enumerate(members):
        out[sizes[labels[i]]] = member
        sizes[labels[i]] += 1
    return count


@compiled
def _raise_bound(part: Ints, cost: int, guess: int, total: int) -> int:
    """Note what was learnt of one group, and return the new bound on its split's total."""
    part[_SETTLED] = guess != UNKNOWN
    if cost >= NEVER:
        return NEVER
    gain = max(0, cost - part[_BOUND])
    part[_BOUND] += gain
    return int(total + gain)


@compiled
def solve(
    search: Search, members: Ints, legal: Bits, turns: int, limit: int, only: int
) -> tuple[int, int]:
    """The cost of `members` and the guess that reaches it, if the cost is below `limit`.

    Otherwise it returns a lower bound of at least `limit`. With `only` other than UNKNOWN, just that
    first guess is tried. Once `search.stop` is set, the result and the memory mean nothing.
    """
    table, column_of, marks = search.table, search.column_of, search.marks
    slots, entries, counters = search.slots, search.entries, search.counters
    size = len(members)
    turns = min(turns, size)  # each useful guess rules out a word, so more turns cannot help
    # A guess's level is its number of groups, plus one if it is a member.
    levels, scratch = np.zeros(table.shape[1], np.uint16), np.empty(table.shape[1], np.uint16)
    legal_id = known = 0
    if only == UNKNOWN:
        bound, guess = _quick_cost(table, column_of, marks, members, turns)
        if guess != UNKNOWN or bound >= limit:
            return bound, guess
        legal_id = _legal_id(search, legal)
        at = _entry(slots, entries, counters, members, turns, legal_id)
        known = int(entries[at + _COST])
        if entries[at + _GUESS] != UNKNOWN or known >= limit:
            return known, int(entries[at + _GUESS])
        bound, guess = _scanned_cost(search, members, legal, turns, levels)
        if guess != UNKNOWN or bound >= limit:
            entries[at + _COST], entries[at + _GUESS] = bound, guess
            return bound, guess
        level = top_level = 3 * size - bound
    elif turns < min(size, 2):
        return NEVER, UNKNOWN
    else:
        level, top_level = size - _repeats(table, marks, members, only, size), search.top_level
        for member in members:
            level += column_of[member] == only
        levels[only] = level

    best, best_guess, lowest_refuted = limit, UNKNOWN, NEVER
    grouped = np.empty(4 * size, np.int32)
    parts = np.empty((size // 2 + 1, _PART_FIELDS), np.int32)
    shortlist = (table[:0], np.empty(0, np.uint32), levels[:0])
    guess, scans = -1, 0
    # A guess at level 1 splits nothing and cannot win.
    while level > 1 and max(known, 3 * size - level) < best and not search.stop[0]:
        guess += 1
        while guess < len(levels) and levels[guess] != level:
            guess += 1
        if guess == len(levels):
            guess, level = -1, level - 1 if only == UNKNOWN else 0
            continue

        # The groups' bounds are raised in four passes of rising cost, until the sum is too high.
        total = 3 * size - level
        count = _split(table, marks, members, guess, grouped, parts)
        giants = 0
        for index in range(count):
            part = parts[index]
            group = grouped[part[_START] : part[_START] + part[_SIZE]]
            part[_BOUND] = 2 * len(group) - 1
            cost, move = _quick_cost(table, column_of, marks, group, turns - 1)
            if turns == 3 and len(group) > top_level:
                cost = NEVER
            total = _raise_bound(part, max(cost, 3 * len(group) - top_level - 1), move, total)
            giants += len(group) > top_level
            if total >= best:
                break
        for step in (_RECALL, _SCAN, _RECURSE):
            for index in range(count):
                if total >= best:
                    break
                # Giants gain little from a count, and the largest search gains from a tight limit.
                part = parts[count - 1 - index if step == _RECURSE else (index + giants) % count]
                if part[_SETTLED]:
                    continue
                group = grouped[part[_START] : part[_START] + part[_SIZE]]
                left = min(turns - 1, len(group))
                allowed = narrowed(search, legal, guess, part[_CODE])
                if step == _RECURSE:
                    room = NEVER if best == NEVER else best - total + part[_BOUND]
                    # A literal here would compile a second version, which breaks numba's cache.
                    cost, move = solve(search, group, allowed, left, room, np.int64(UNKNOWN))
                else:
                    at = _entry(slots, entries, counters, group, left, _legal_id(search, allowed))
                    cost, move = entries[at + _COST], entries[at + _GUESS]
                    if step == _SCAN and cost == 0:
                        scans += only == UNKNOWN
                        if (
                            scans == _SCANS_BEFORE_SHORTLIST
                            and size * len(levels) < _SHORTLIST_CELLS
                        ):
                            shortlist = _shortlist(table, members, levels)
                        many_legal = _count_bits(allowed) * _FEW_LEGAL > len(shortlist[1]) > 0
                        if many_legal and len(group) <= _FEW_ANSWERS:
                            cost = _shortlist_bound(
                                search, group, allowed, left, members, shortlist
                            )
                        else:
                            cost, move = _scanned_cost(search, group, allowed, left, scratch)
                        entries[at + _COST], entries[at + _GUESS] = cost, move
                total = _raise_bound(part, cost, move, total)
        if total < best:
            best, best_guess = total, guess
        lowest_refuted = min(lowest_refuted, total)

    if best_guess == UNKNOWN:
        best = max(known, min(lowest_refuted, 3 * size - level if level > 1 else NEVER))
    if only == UNKNOWN:
        at = _entry(slots, entries, counters, members, turns, legal_id)
        entries[at + _COST], entries[at + _GUESS] = best, best_guess
    return best, best_guess
