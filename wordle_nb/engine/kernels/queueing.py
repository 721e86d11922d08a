"""Step 2, the order in which guesses are tried: from the lowest bound up, and then by the alphabet.

The queue is a heap. It is filled in stages, since most positions are settled by the first or the
second: the members that beat any other guess's bound, the best of the rest, and the rest. Guesses
that pay a penalty have a stage of their own.
"""

from . import simd
from .bounds import is_slur, penalty_of
from .compiled import YES, njit_inner, njit_noalloc, variable
from .layout import HEAVIEST, SPELLING_BITS, Bits, Context, Members, Numbers
from .scanning import late_weight, scan
from .simd import LANES

MEMBERS, BEST_OTHER, OTHERS, RARE = range(4)
_TAKEN = HEAVIEST  # in place of a late weight


@njit_inner
def _sink(queue: Numbers, count: int, at: int, item: int) -> None:
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += child + 1 < count and queue[child + 1] < queue[child]
        if item <= queue[child]:
            break
        queue[at], at = queue[child], child
    queue[at] = item


@njit_inner
def make_heap(queue: Numbers, count: int) -> None:
    for at in range(count // 2 - 1, -1, -1):
        _sink(queue, count, at, queue[at])


@njit_inner
def unpack(context: Context, item: int, weight: int) -> tuple[int, int]:
    """The bound and the guess of an item in the queue."""
    guess = variable(context.alphabetical[item % (1 << SPELLING_BITS)])
    return weight + (item >> SPELLING_BITS), guess


@njit_inner
def pop(context: Context, level: int, count: int, weight: int) -> tuple[int, int]:
    """Take the first of `count` guesses from the queue, and return its bound and the guess."""
    queue = context.stack.queue[level]
    item = queue[0]
    _sink(queue, count - 1, variable(0), queue[count - 1])
    return unpack(context, item, weight)


@njit_inner
def _item(context: Context, excess: int, weight: int, guess: int) -> int:
    """A guess whose bound is twice the weight plus `excess`, as a number that sorts."""
    return int((weight + excess) << SPELLING_BITS | context.spelling[guess])


@njit_inner
def queue_only(context: Context, level: int, weight: int, guess: int) -> int:
    """Queue one guess, with the lowest of bounds."""
    context.stack.queue[level, 0] = _item(context, -weight, weight, guess)
    return 1


@njit_inner
def _measure_all(
    context: Context, level: int, members: Members, weight: int, among: Bits, room: int
) -> None:
    """Note each guess's excess: its late weight, less its own."""
    table, stack = context.table, context.stack
    late, heaviest = stack.late[level], table.weights[members[0]]
    enough = min(HEAVIEST - 1, room + heaviest)
    scan(table, members, weight, stack.legal[level], among, enough, late, stack.kept[level], YES)
    for member in members:
        guess = table.guess_of[member]
        excess = late[guess] - table.weights[member]
        late[guess] = excess if excess > 0 else _TAKEN


@njit_noalloc
def fill_queue(
    context: Context, level: int, stage: int, members: Members, weight: int, turns: int, limit: int
) -> int:
    """Queue the guesses of a stage whose bound is below `limit`, and return how many there are.

    Bounds leave out the penalty.
    """
    table, queue, late = context.table, context.stack.queue[level], context.stack.late[level]
    count, room, is_rare = variable(0), limit - 2 * weight, stage == RARE
    if stage == MEMBERS or is_rare:
        for member in members:
            guess, own = variable(table.guess_of[member]), table.weights[member]
            if room + own <= 0:
                break
            is_unscanned = is_rare and is_slur(context, guess)
            excess = late_weight(table, members, guess, weight if is_unscanned else own + 1) - own
            if excess > 0 and not is_unscanned:
                continue
            if (penalty_of(context, members, weight, turns, guess) > 0) == is_rare:
                queue[count] = _item(context, excess, weight, guess)
                count += 1
    if stage != MEMBERS and room > 0:
        if stage != OTHERS:
            among = context.penalties.rare if is_rare else context.penalties.common
            _measure_all(context, level, members, weight, among, room)
        if is_rare:  # what the scan noted does not hold for common guesses
            context.stack.kept[level, -1] = HEAVIEST
        room = min(room, weight - table.weights[members[0]])  # any more splits nothing
        for start in range(0, len(late), LANES):
            if simd.lowest(simd.load(late, start)) >= room:
                continue
            for guess in range(start, start + LANES):
                if late[guess] < room:
                    queue[count] = _item(context, variable(late[guess]), weight, guess)
                    count += 1
                    if stage == BEST_OTHER:
                        queue[0], count = min(queue[0], queue[count - 1]), 1
                        room = late[guess] + 1
        if stage == BEST_OTHER and count:
            late[unpack(context, queue[0], weight)[1]] = _TAKEN
    make_heap(queue, count)
    return count
