"""Step 4: finding the groups that a guess makes, and raising their bounds without a search."""

from .bounds import member_bound, scanned_bound
from .compiled import NO, YES, njit_inline, njit_inner, njit_noalloc
from .layout import (
    BOUNDED,
    COST,
    CUTS,
    HARD,
    KNOWN,
    LOST,
    NORMAL,
    PLAYED,
    SCANNED,
    SETTLED,
    SIZE,
    START,
    STRICT,
    WEIGHT,
    Context,
    Members,
    Numbers,
    Table,
)
from .legality import hard_demands, narrow
from .transpositions import probe, set_key, store

_AFTER_CUT = 4  # added to a note whose cost rests on guesses that were not tried


@njit_inner
def _split(
    table: Table, members: Members, guess: int, out: Members, groups: Numbers
) -> tuple[int, int]:
    """Sort the members into `out` by group, and list the groups of two or more, largest first.

    Returns how many there are, and the guess's cost if the heaviest of each is found next and all
    others after it.
    """
    size, marks, labels = len(members), table.marks, table.by_guess[guess]
    first = marks[-1] + 1  # a label's mark is `first` plus its group's number
    numbers, ends = out[size : 2 * size], out[2 * size :]
    found = 0
    for index in range(size):
        label = labels[members[index]]
        if marks[label] < first:
            marks[label], ends[found] = first + found, 0
            found += 1
        numbers[index] = marks[label] - first
        ends[numbers[index]] += 1
    marks[-1] += found
    count = start = 0
    for number in range(found):
        group_size, ends[number] = ends[number], start
        if group_size > 1:
            at = count
            while at and groups[at - 1, SIZE] < group_size:
                groups[at, START], groups[at, SIZE] = groups[at - 1, START], groups[at - 1, SIZE]
                at -= 1
            groups[at, START], groups[at, SIZE] = start, group_size
            count += 1
        start += group_size
    total = 0
    for index in range(size):
        out[ends[numbers[index]]] = members[index]
        ends[numbers[index]] += 1
        total += table.weights[members[index]] * (1 + (table.guess_of[members[index]] != guess))
    for index in range(count):
        group, weight = groups[index], 0
        for member in out[group[START] : group[START] + group[SIZE]]:
            weight += table.weights[member]
        late = weight - table.weights[out[group[START]]]
        group[WEIGHT], group[COST], group[KNOWN] = weight, weight + late, BOUNDED
        total += late
    return count, total


@njit_noalloc
def enter(context: Context, level: int, members: Members, turns: int, with_legal: bool) -> None:
    """Set the table's key to a group of the guess made at `level`, and find its legal guesses."""
    legality, legal = context.legality, context.stack.legal
    played, answer = context.counts[PLAYED] + level, context.table.guess_of[members[0]]
    if legality.mode == STRICT or (with_legal and legality.mode != NORMAL):
        narrow(legality, legal[level], context.path[played], answer, legal[level + 1])
    path = context.path[: played + 1]
    demands = hard_demands(legality, path, answer) if legality.mode == HARD else 0
    set_key(context.transpositions, members, demands << 8 | turns, legal[level + 1])


@njit_inner
def raise_bound(group: Numbers, cost: int, lost: int, known: int) -> int:
    """Note what was learnt of one group, and return by how much its cost rose."""
    rise = max(0, cost - group[COST])
    group[COST] += rise
    group[LOST], group[KNOWN] = lost, max(known, group[KNOWN])
    return int(rise)


@njit_inner
def keep(context: Context, group: Numbers, after_cut: bool) -> None:
    """Store what is known of the group that was last entered."""
    note = group[KNOWN] + _AFTER_CUT * after_cut
    store(context.transpositions, group[SIZE], group[COST], group[LOST], note)


@njit_inline
def members_of(context: Context, level: int, group: Numbers) -> Members:
    return context.stack.members[level, group[START] : group[START] + group[SIZE]]


@njit_noalloc
def probe_groups(
    context: Context, level: int, members: Members, turns: int, guess: int, limit: int
) -> tuple[int, int]:
    """Split the members, and bound each group by its own words and from the transposition table.

    Returns a bound on the guess's cost, and the number of groups. It stops once the bound reaches
    `limit`. Here and below, `turns` is what is left after the guess: two or more.
    """
    groups, kept = context.stack.groups[level], context.stack.kept[level, -1]
    context.path[context.counts[PLAYED] + level] = guess
    count, total = _split(context.table, members, guess, context.stack.members[level], groups)
    for index in range(count):
        group = groups[index]
        if total >= limit:
            break
        part, left = members_of(context, level, group), min(turns, group[SIZE])
        cost, lost, known = member_bound(context, part, group[WEIGHT], left, kept)
        total += raise_bound(group, cost, lost, known)
        if known != SETTLED and total < limit:
            enter(context, level, part, left, NO)
            cost, lost, note = probe(context.transpositions)
            total += raise_bound(group, cost, lost, note % _AFTER_CUT)
            context.counts[CUTS] += note // _AFTER_CUT
    return total, count


@njit_noalloc
def scan_groups(
    context: Context, level: int, count: int, turns: int, total: int, limit: int
) -> int:
    """Raise that bound by scanning the groups, until it reaches `limit`."""
    for index in range(count):
        group = context.stack.groups[level, index]
        if total >= limit:
            break
        if group[KNOWN] < SCANNED:
            part, left = members_of(context, level, group), min(turns, group[SIZE])
            enter(context, level, part, left, YES)
            room = limit - total + group[COST]
            cost, lost, known = scanned_bound(context, level + 1, part, group[WEIGHT], left, room)
            total += raise_bound(group, cost, lost, known)
            keep(context, group, NO)
    return total
