"""Step 1: lower bounds on what a set of answers costs, from the cheapest to the sharpest.

The cost of a set is the number of guesses that finds each member, times its weight, added up. A
lost game counts as the turns plus one, and the price of a loss on top. The adviser adds a penalty
for each rare word; `Search._penalties` has that rule in a readable form.
"""

from .compiled import NO, njit_inner, njit_noalloc, variable
from .layout import (
    BOUNDED,
    HEAVIEST,
    HIGHEST_PENALTY,
    NEVER,
    PENALTY_BITS,
    SCANNED,
    SETTLED,
    Context,
    Members,
)
from .legality import has
from .scanning import late_weight, scan

# Set by the classes of "weighted", so that its two lightest go; not tuned further.
LIGHTER = 200  # a light word is this many times lighter than the heaviest,
SLIGHT = 50  # and all that are left out are this many times lighter than the set

_MOST_MEMBERS_TRIED = 16  # a guess, not tuned: more are hardly ever told apart by one of their own


@njit_inner
def is_slur(context: Context, guess: int) -> bool:
    return context.penalties.charged and has(context.penalties.slurs, guess)


@njit_inner
def first_choice(context: Context, members: Members) -> int:
    """The heaviest member that is no slur, or if there is none, the heaviest."""
    for member in members:
        if not is_slur(context, context.table.guess_of[member]):
            return int(member)
    return int(members[0])


@njit_noalloc
def penalty_of(context: Context, members: Members, weight: int, turns: int, guess: int) -> int:
    """A guess's penalty. That of a slur is so high that only saving a game outweighs it."""
    table = context.table
    if has(context.penalties.common, guess):
        return 0
    first = first_choice(context, members)
    if is_slur(context, guess) and not is_slur(context, table.guess_of[first]):
        return weight * min(turns, HIGHEST_PENALTY)
    top = table.weights[first]
    for member in members:
        if table.weights[member] < top:
            break
        if table.guess_of[member] == guess:
            return 0 if late_weight(table, members, guess, top + 1) <= top else weight
    return weight


@njit_inner
def heavy_count(context: Context, members: Members, weight: int) -> int:
    """How many members, from the heaviest down, have a say in the quick search's guess."""
    weights, count, left_out = context.table.weights, len(members), variable(0)
    while count > context.fewest:
        lightest = weights[members[count - 1]]
        left_out += lightest
        if lightest * LIGHTER > weights[members[0]] or left_out * SLIGHT > weight:
            break
        count -= 1
    return count


@njit_inner
def charge(lost: int, price: int) -> int:
    """The price of losing this much weight."""
    return NEVER if lost and price == NEVER else lost * price


@njit_inner
def guess_bound(weight: int, own: int, late: int, turns: int, price: int) -> int:
    """The least that a guess can cost, and with two turns just what it does cost.

    Every word takes two guesses, except that the guess itself, of weight `own`, takes one. A late
    word takes at least three.
    """
    return 2 * weight - own + late + (charge(late, price) if turns == 2 else 0)


@njit_inner
def last_turns_cost(
    context: Context, members: Members, weight: int, turns: int, guess: int
) -> tuple[int, int]:
    """The cost of a guess with one or two turns left, and the weight lost."""
    table, own = context.table, 0
    for member in members:
        own += table.weights[member] * (table.guess_of[member] == guess)
    if turns == 1:
        return 2 * weight - own + charge(weight - own, context.price), weight - own
    late = late_weight(table, members, guess, variable(HEAVIEST))
    return guess_bound(weight, own, late, turns, context.price), late


@njit_inner
def enough_late(weight: int, own: int, cost: int, turns: int, price: int) -> int:
    """The late weight from which `guess_bound` is at least `cost`."""
    each = 1 + price if turns == 2 else 1
    return max(0, min(HEAVIEST - 1, (cost - 2 * weight + own + each - 1) // each))


@njit_inner
def _is_reached(context: Context, members: Members, weight: int, late: int, turns: int) -> bool:
    """Whether a guess with this bound costs just that, so that the set needs no search.

    With two turns, a bound is always the cost. With more, it is if at most one word is late: the
    groups are then single words and one pair, as for fudgy against drill, frill, grill, krill and
    prill. There are two exceptions. The adviser passes over a slur in that pair, even if it is the
    heavier word. And where light words have no say, the search may choose another guess.
    """
    if turns == 2:
        return True
    if late >= 2 * context.table.weights[members[-1]]:
        return False
    if late and context.penalties.charged:
        for member in members:
            if is_slur(context, context.table.guess_of[member]):
                return False
    return bool(heavy_count(context, members, weight) == len(members))


@njit_inner
def _best_member(
    context: Context, members: Members, weight: int, turns: int, limit: int
) -> tuple[int, int, int]:
    """The best member's bound, late weight and penalty; or else `limit` and HEAVIEST."""
    table, price = context.table, context.price
    bound, its_late, its_penalty, enough, own = limit, HEAVIEST, 0, 0, 0
    for member in members:
        if table.weights[member] != own:
            own = table.weights[member]
            enough = enough_late(weight, own, bound, turns, price)
        if enough == 0:
            break
        guess = variable(table.guess_of[member])
        late = late_weight(table, members, guess, enough)
        if late < enough:
            penalty = (
                penalty_of(context, members, weight, turns, guess)
                if context.penalties.charged
                else 0
            )
            cost = guess_bound(weight, own, late, turns, price) + penalty
            if cost < bound:
                bound, its_late, its_penalty = cost, late, penalty
                enough = enough_late(weight, own, bound, turns, price) if penalty else late
    return bound, its_late, its_penalty


@njit_inner
def member_bound(
    context: Context, members: Members, weight: int, turns: int, kept: int
) -> tuple[int, int, int]:
    """A bound from trying only the members as guesses: the cost, the loss, and how well known.

    No common guess keeps more weight than `kept` from being late.
    """
    if len(members) == 2:
        return 2 * weight - context.table.weights[first_choice(context, members)], 0, SETTLED
    heaviest = context.table.weights[members[0]]
    least = guess_bound(weight, heaviest, max(0, weight - kept), turns, context.price)
    if context.penalties.charged:
        least = min(least, 3 * weight - heaviest)  # what a rare guess costs at least
    elif len(members) > _MOST_MEMBERS_TRIED and heaviest == context.table.weights[members[-1]]:
        return least, 0, BOUNDED
    bound, late, _ = _best_member(context, members, weight, turns, 2 * weight + 1)
    if late == HEAVIEST:  # any other guess costs two for each word, or more
        return max(2 * weight, least), 0, BOUNDED
    if _is_reached(context, members, weight, late, turns):
        return bound, late * (turns == 2), SETTLED
    return bound, 0, SCANNED  # a scan could not raise it


@njit_inner
def scanned_bound(
    context: Context, level: int, members: Members, weight: int, turns: int, limit: int
) -> tuple[int, int, int]:
    """Like `member_bound`, from a scan of all legal guesses. It may stop on reaching `limit`."""
    table, stack, penalties, price = context.table, context.stack, context.penalties, context.price
    legal, scratch, kept = stack.legal[level], stack.late[level], stack.kept[level - 1]
    heaviest = table.weights[members[0]]
    enough = enough_late(weight, heaviest, limit, turns, price)
    if turns > 2:  # no guess leaves more late, so a rare one, with its penalty, cannot be lower
        enough = min(enough, weight - heaviest)
    late, penalty = (
        scan(table, members, weight, legal, penalties.common, enough, scratch, kept, NO),
        0,
    )
    if penalties.charged and turns == 2 and late * (1 + price) > weight:
        kept = stack.kept[level]
        kept[-1] = HEAVIEST
        rare = scan(table, members, weight, legal, penalties.rare, late, scratch, kept, NO)
        if (late - rare) * (1 + price) > weight:
            late, penalty = rare, weight
    if late == enough:
        return guess_bound(weight, heaviest, late, turns, price), 0, BOUNDED
    bound = guess_bound(weight, variable(0), late, turns, price) + penalty
    own_bound, own_late, own_penalty = _best_member(context, members, weight, turns, bound + 1)
    if own_late < HEAVIEST:
        bound, late, penalty = own_bound, own_late, own_penalty
    # The queue may put another member with this bound first, so a member must leave none late.
    is_clear = turns == 2 or not 0 < own_late < HEAVIEST
    if is_clear and _is_reached(context, members, weight, late, turns):
        return bound, late * (turns == 2) + (penalty << PENALTY_BITS), SETTLED
    return bound, 0, SCANNED
