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

NORMAL, HARD, STRICT = range(3)
NEVER = 1 << 30  # the cost of a set that cannot always be won
UNKNOWN = -1  # in place of a guess, where a cost is only a lower bound

_BLOCK = 1024  # guesses whose groups are counted together; a multiple of 64
_FEW_ANSWERS = 96  # up to here, comparing all pairs of rows beats counting guess by guess
_FEW_LEGAL = 24  # when under one guess in this many is legal, they are counted one by one
# An entry of the memory is these four numbers, followed by its key.
_LENGTH, _TAG, _COST, _GUESS, _HEAD = range(5)
_USED, _ENTRIES, _LEGAL_SETS = range(3)
# What is known of one group of a split.
_START, _SIZE, _CODE, _BOUND, _SETTLED, _PART_FIELDS = range(6)
# The ways to raise a group's bound, from the cheapest to the dearest.
_QUICK, _RECALL, _SCAN, _RECURSE = range(4)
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
def _entry(slots: Ints, entries: Ints, counters: NDArray[np.int64], key: Ints, tag: int) -> int:
    """The offset of the memory's entry for `key` and `tag`, made if need be with a cost of 0.

    Whole keys are compared, since a hash alone would not be a proof. A full memory is emptied, so
    an offset is good only until the next call.
    """
    size = len(key)
    if counters[_USED] + _HEAD + size > len(entries) or 2 * counters[_ENTRIES] >= len(slots):
        slots.fill(0)
        counters[_USED], counters[_ENTRIES] = 1, 0
    mixed = tag
    for value in key:
        mixed = (mixed ^ value) * 0x2545F4914F6CDD1D + (mixed >> 29)
    slot = (mixed >> 32) & (len(slots) - 1)
    while slots[slot]:
        at = int(slots[slot])
        if entries[at + _LENGTH] == size and entries[at + _TAG] == tag:
            differences = 0
            for i in range(size):
                differences |= entries[at + _HEAD + i] ^ key[i]
            if differences == 0:
                return at
        slot = (slot + 1) & (len(slots) - 1)
    at = slots[slot] = int(counters[_USED])
    counters[_USED] += _HEAD + size
    counters[_ENTRIES] += 1
    entries[at + _LENGTH], entries[at + _TAG] = size, tag
    entries[at + _COST], entries[at + _GUESS] = 0, UNKNOWN
    for i in range(size):
        entries[at + _HEAD + i] = key[i]
    return at


@compiled
def _tag(search: Search, legal: Bits, turns: int) -> int:
    """What a set's cost depends on beside its members: the turns left and the legal guesses."""
    if search.mode == NORMAL:
        return turns
    # Numbers are never given out twice, so a tag keeps its meaning when the memory is emptied.
    at = _entry(search.slots, search.entries, search.counters, legal.view(np.int32), 0)
    if search.entries[at + _COST] == 0:
        search.counters[_LEGAL_SETS] += 1
        search.entries[at + _COST] = search.counters[_LEGAL_SETS]
    return int(search.entries[at + _COST]) * 128 + turns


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
def _count_by_pairs(
    table: NDArray[Any], members: Ints, left: int, groups: Counts, scratch: NDArray[np.uint8]
) -> None:
    """Count the groups of a run of guesses at once, in byte-wise loops that vectorise."""
    width = len(groups)
    repeats, repeated = scratch[0], scratch[1]
    repeats.fill(0)
    repeated.fill(0)
    for i in range(1, len(members)):
        row = table[members[i]][left : left + width]
        for j in range(0, i, 4):
            a = table[members[j]][left : left + width]
            b = table[members[min(j + 1, i - 1)]][left : left + width]
            c = table[members[min(j + 2, i - 1)]][left : left + width]
            d = table[members[min(j + 3, i - 1)]][left : left + width]
            for g in range(width):
                code = row[g]
                repeated[g] |= (code == a[g]) | (code == b[g]) | (code == c[g]) | (code == d[g])
        for g in range(width):
            repeats[g] += repeated[g]
            repeated[g] = 0
    for g in range(width):
        groups[g] = len(members) - repeats[g]


@compiled
def _count_by_marks(table: NDArray[Any], members: Ints, left: int, groups: Counts, bins: int) -> None:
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
def _count_bits(words: Bits) -> int:
    count = 0
    for word in words:
        while word:
            word &= word - np.uint64(1)
            count += 1
    return count


@compiled
def count_groups(search: Search, members: Ints, legal: Bits, groups: Counts, hurry: bool) -> int:
    """Fill in each guess's number of groups, 0 if it is not legal, and return the highest.

    In a `hurry`, it stops after the first block with a guess that tells all members apart.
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
                    lowest = word & (~word + np.uint64(1))
                    g = 64 * i + _BIT_PLACES[(lowest * _DE_BRUIJN) >> np.uint64(58)]
                    block[g] = size - _repeats(table, marks, members, left + g, size)
                    word ^= lowest
        else:
            if size <= _FEW_ANSWERS:
                _count_by_pairs(table, members, left, block, scratch)
            else:
                _count_by_marks(table, members, left, block, len(marks) - 1)
            if count < len(block):
                for i, word in enumerate(allowed):
                    run = block[64 * i : 64 * i + 64]
                    for g in range(len(run)):
                        run[g] *= np.uint16((word >> np.uint64(g)) & np.uint64(1))
        highest = np.uint16(0)
        for g in range(len(block)):
            highest = max(highest, block[g])
        most = max(most, int(highest))
        if (hurry and most == size) or search.stop[0]:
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
    most = count_groups(search, members, legal, groups, True)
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
    groups, scratch = np.empty(table.shape[1], np.uint16), np.empty(table.shape[1], np.uint16)
    tag = 0
    if only == UNKNOWN:
        bound, guess = _quick_cost(table, column_of, marks, members, turns)
        if guess != UNKNOWN or bound >= limit:
            return bound, guess
        tag = _tag(search, legal, turns)
        at = _entry(slots, entries, counters, members, tag)
        known = int(entries[at + _COST])
        if entries[at + _GUESS] != UNKNOWN or known >= limit:
            return known, int(entries[at + _GUESS])
        bound, guess = _scanned_cost(search, members, legal, turns, groups)
        if guess != UNKNOWN or bound >= limit:
            entries[at + _COST], entries[at + _GUESS] = bound, guess
            return bound, guess
        level = 3 * size - bound
    elif turns < min(size, 2):
        return NEVER, UNKNOWN
    else:
        level = size - _repeats(table, marks, members, only, size)
        for member in members:
            level += column_of[member] == only
        groups.fill(0)
        groups[only], known = level, 0

    best, best_guess, floor = limit, UNKNOWN, NEVER
    sorted_members = np.empty(4 * size, np.int32)
    parts = np.empty((size // 2 + 1, _PART_FIELDS), np.int32)
    guess = -1
    # A guess at level 1 splits nothing and cannot win.
    while level > 1 and 3 * size - level < best and known < best and not search.stop[0]:
        guess += 1
        while guess < len(groups) and groups[guess] != level:
            guess += 1
        if guess == len(groups):
            guess, level = -1, level - 1 if only == UNKNOWN else 0
            continue

        total = 3 * size - level
        count = _split(table, marks, members, guess, sorted_members, parts)
        for step in range(4):
            for index in range(count):
                if total >= best:
                    break
                part = parts[count - 1 - index if step == _RECURSE else index]
                group = sorted_members[part[_START] : part[_START] + part[_SIZE]]
                left = min(turns - 1, len(group))
                if step == _QUICK:
                    part[_BOUND] = 2 * len(group) - 1
                    cost, settled_by = _quick_cost(table, column_of, marks, group, left)
                elif part[_SETTLED]:
                    continue
                else:
                    allowed = legal
                    if step != _RECALL or search.mode != NORMAL:
                        allowed = narrowed(search, legal, guess, part[_CODE])
                    if step == _RECURSE:
                        room = NEVER if best == NEVER else best - total + part[_BOUND]
                        cost, settled_by = solve(search, group, allowed, left, room, np.int64(UNKNOWN))
                    else:
                        at = _entry(slots, entries, counters, group, _tag(search, allowed, left))
                        if step == _SCAN and entries[at + _COST] == 0:
                            cost, settled_by = _scanned_cost(search, group, allowed, left, scratch)
                            entries[at + _COST], entries[at + _GUESS] = cost, settled_by
                        cost, settled_by = entries[at + _COST], entries[at + _GUESS]
                part[_SETTLED] = settled_by != UNKNOWN
                if cost > part[_BOUND]:
                    total = min(NEVER, total + cost - part[_BOUND]) if cost < NEVER else NEVER
                    part[_BOUND] = cost
        if total < best:
            best, best_guess = total, guess
        floor = min(floor, total)

    if best_guess == UNKNOWN:
        best = max(known, min(floor, 3 * size - level if level > 1 else NEVER))
    if only == UNKNOWN:
        at = _entry(slots, entries, counters, members, tag)
        entries[at + _COST], entries[at + _GUESS] = best, best_guess
    return best, best_guess
