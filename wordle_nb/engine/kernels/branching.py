"""Steps 3 to 5, branch and bound: the cost of a guess, and the best guess.

A guess costs one turn, and then the best guess for each of its groups. Guesses are tried from the
lowest bound up, until the bound reaches the best cost so far. A proof cuts nothing else. The quick
search also stops after `context.width` guesses.

Both functions give a cost truly if it is below `limit`, and otherwise a number that is at least
`limit`. Once the search is told to stop, their results and what they stored mean nothing.
"""

from .bounds import heavy_count, last_turns_cost, penalty_of
from .compiled import NO, YES, njit_inline, njit_noalloc, variable
from .groups import (
    enter,
    keep,
    members_of,
    probe_groups,
    raise_bound,
    scan_groups,
)
from .layout import (
    COST,
    CUTS,
    HEAVIEST,
    HIGHEST_PENALTY,
    KNOWN,
    LOST,
    NEVER,
    NO_GUESS,
    PENALTY_BITS,
    SCANNED,
    SETTLED,
    STOP,
    VISITS,
    WEIGHT,
    Context,
    Members,
)
from .queueing import MEMBERS, RARE, fill_queue, pop, queue_only
from .sieve import sieve

# Rough values, on which no result depends.
_MOST_STEPS = 3
_TRIED_BEFORE_SIEVE = 12  # by then the best cost so far is near the best of all
# So many times fewer rare guesses are tried. Not tuned: the adviser's tests lose nothing by it.
_FEWER_RARE = 4


@njit_inline
def _cost_of_guess(
    context: Context, level: int, members: Members, weight: int, turns: int, guess: int, limit: int
) -> tuple[int, int]:
    """The cost of `members`, which weigh `weight`, if `guess` comes next; and the weight lost."""
    if turns <= 2:
        return last_turns_cost(context, members, weight, turns, guess)
    total, count = probe_groups(context, level, members, turns - 1, guess, limit)
    total = scan_groups(context, level, count, turns - 1, total, limit)
    # The largest group gains most from a tight limit, so it comes last. But a limit that is far off
    # can only be reached by a loss, and that is likeliest in the largest group.
    lost, far_off = 0, limit - total > weight
    for index in range(count):
        if total >= limit:
            break
        group = context.stack.groups[level, index if far_off else count - 1 - index]
        if group[KNOWN] != SETTLED:
            part = members_of(context, level, group)
            left, cuts = min(turns - 1, len(part)), context.counts[CUTS]
            room = limit - total + group[COST]
            enter(context, level, part, left, YES)
            cost, its_lost, move = best_guess(
                context, level + 1, part, group[WEIGHT], left, variable(NO_GUESS), group[COST], room
            )
            total += raise_bound(group, cost, its_lost, SCANNED if move == NO_GUESS else SETTLED)
            enter(context, level, part, left, NO)
            keep(context, group, context.counts[CUTS] > cuts)
        lost += group[LOST]
    return total, lost


@njit_inline
def _try_guesses(
    context: Context,
    level: int,
    members: Members,
    weight: int,
    turns: int,
    only: int,
    is_given: bool,
    due: int,
    limit: int,
) -> tuple[int, int, int]:
    """The cost, the weight lost and the best guess. If `only` is a guess, no other is tried.

    `due` is a price for lost games that every guess is known to pay, so it adds to each bound.
    """
    best, tried, stage = (limit, 0, NO_GUESS), 0, variable(MEMBERS)
    if not is_given:
        context.stack.kept[level, -1] = HEAVIEST
    while stage < RARE + context.penalties.charged:
        paid, following = due + weight * (stage == RARE), stage + 1
        if only == NO_GUESS:
            waiting = fill_queue(context, level, stage, members, weight, turns, best[0] - paid)
        else:
            waiting, following = queue_only(context, level, weight, only), RARE + 1
        while waiting:
            bound, guess = pop(context, level, waiting, weight)
            waiting -= 1
            is_beaten = bound + paid >= best[0] or context.signals[STOP] != 0
            if is_beaten or tried == context.width:
                context.counts[CUTS] += not is_beaten
                following = max(following, RARE)
                break
            tried += stage != MEMBERS
            penalty = 0 if is_given else penalty_of(context, members, weight, turns, guess)
            room = best[0] - penalty
            cost, lost = _cost_of_guess(context, level, members, weight, turns, guess, room)
            if cost + penalty < best[0]:
                best = (cost + penalty, lost + (penalty << PENALTY_BITS), guess)
            if tried == _TRIED_BEFORE_SIEVE and context.width == NEVER and due == 0:
                waiting = sieve(context, level, members, turns, waiting, best[0], YES)
        stage = following
        if stage == RARE:
            tried = context.width - context.width // _FEWER_RARE
    return best


@njit_noalloc
def best_guess(
    context: Context,
    level: int,
    members: Members,
    weight: int,
    turns: int,
    given: int,
    floor: int,
    limit: int,
) -> tuple[int, int, int]:
    """The cost of three or more `members` with as many turns; the weight lost; and the guess.

    The cost is known to be `floor` or more. Where a loss outweighs all guesses, it looks for play
    with no loss, then with one, and so on: the bounds see no losses, but can add those known.

    A guess that is `given` is the only one tried. It pays no penalty, and there may be any number
    of members and turns. A kernel of its own for that would add a fifth to the time of compiling.
    """
    context.signals[VISITS] += 1
    only, is_given = given, given != NO_GUESS
    heavy = members[: heavy_count(context, members, weight)]
    if len(heavy) < len(members) and not is_given:
        context.counts[CUTS] += 1
        part = variable(0)
        for member in heavy:
            part += context.table.weights[member]
        only = best_guess(context, level, heavy, part, turns, given, variable(0), variable(NEVER))[
            2
        ]
    most_guesses, price = (
        weight * (turns + 1) * (1 + HIGHEST_PENALTY * context.penalties.charged),
        context.price,
    )
    losses_first = price >= most_guesses and not is_given
    due = floor // price * price if losses_first else 0
    while True:
        stepping = losses_first and due < _MOST_STEPS * price and limit > due + most_guesses
        aspiration = due + price if stepping else limit
        cost, lost, guess = _try_guesses(
            context, level, members, weight, turns, only, is_given, due, aspiration
        )
        if guess != NO_GUESS or not stepping or context.signals[STOP]:
            return cost, lost, guess
        due += price
        if due + weight >= limit:
            return due + weight, lost, guess
