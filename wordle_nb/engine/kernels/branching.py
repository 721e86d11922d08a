"""Branch and bound: the cost of a guess, and the best guess.

A guess costs one turn, and then the best guess for each of its groups. Guesses are tried from the
lowest bound up, until the bound reaches the best cost so far. A proof cuts nothing else. The quick
search also stops after `search.width` guesses; since their order is fixed, its result for a
position does not depend on what was searched before.

Both functions give a cost truly if it is below `limit`, and otherwise a number that is at least
`limit`. Once the search is told to stop, their results and the memory mean nothing.
"""

from .bounds import last_turns_cost
from .compiled import NO, YES, lean, pasted, variable
from .economies import heavy_count, toll_of
from .groups import (
    enter,
    keep,
    members_of,
    raise_bound,
    recall_groups,
    scan_groups,
)
from .layout import (
    COST,
    CUTS,
    HEAVIEST,
    HIGHEST_TOLL,
    KNOWN,
    LOST,
    NEVER,
    NO_GUESS,
    SCANNED,
    SETTLED,
    STOP,
    TOLL_BITS,
    VISITS,
    WEIGHT,
    Members,
    Search,
)
from .queueing import MEMBERS, RARE, fill_queue, pop, queue_only
from .sieve import sieve

# Rough values, on which no result depends.
_MOST_STEPS = 3
_TRIED_BEFORE_SIEVE = 12  # by then the best cost so far is near the best of all
# So many times fewer rare guesses are tried. Not tuned: the adviser's tests lose nothing by it.
_FEWER_RARE = 4


@pasted
def _cost_of_guess(
    search: Search, level: int, members: Members, weight: int, turns: int, guess: int, limit: int
) -> tuple[int, int]:
    """The cost of `members`, which weigh `weight`, if `guess` comes next; and the weight lost."""
    if turns <= 2:
        return last_turns_cost(search, members, weight, turns, guess)
    total, count = recall_groups(search, level, members, turns - 1, guess, limit)
    total = scan_groups(search, level, count, turns - 1, total, limit)
    # The largest group gains most from a tight limit, so it comes last. But a limit that is far off
    # can only be reached by a loss, and that is likeliest in the largest group.
    lost, far_off = 0, limit - total > weight
    for index in range(count):
        if total >= limit:
            break
        group = search.stack.groups[level, index if far_off else count - 1 - index]
        if group[KNOWN] != SETTLED:
            part = members_of(search, level, group)
            left, cuts = min(turns - 1, len(part)), search.counts[CUTS]
            room = limit - total + group[COST]
            enter(search, level, part, left, YES)
            cost, its_lost, move = best_guess(
                search, level + 1, part, group[WEIGHT], left, variable(NO_GUESS), group[COST], room
            )
            total += raise_bound(group, cost, its_lost, SCANNED if move == NO_GUESS else SETTLED)
            enter(search, level, part, left, NO)
            keep(search, group, search.counts[CUTS] > cuts)
        lost += group[LOST]
    return total, lost


@pasted
def _try_guesses(
    search: Search,
    level: int,
    members: Members,
    weight: int,
    turns: int,
    only: int,
    is_given: bool,
    due: int,
    limit: int,
) -> tuple[int, int, int]:
    """The best guess, or `only` that one, where every guess is known to pay `due` for losses."""
    best, tried, stage = (limit, 0, NO_GUESS), 0, variable(MEMBERS)
    if not is_given:
        search.stack.kept[level, -1] = HEAVIEST
    while stage < RARE + search.tolls.charged:
        paid, following = due + weight * (stage == RARE), stage + 1
        if only == NO_GUESS:
            waiting = fill_queue(search, level, stage, members, weight, turns, best[0] - paid)
        else:
            waiting, following = queue_only(search, level, weight, only), RARE + 1
        while waiting:
            bound, guess = pop(search, level, waiting, weight)
            waiting -= 1
            is_beaten = bound + paid >= best[0] or search.signals[STOP] != 0
            if is_beaten or tried == search.width:
                search.counts[CUTS] += not is_beaten
                following = max(following, RARE)
                break
            tried += stage != MEMBERS
            toll = 0 if is_given else toll_of(search, members, weight, turns, guess)
            room = best[0] - toll
            cost, lost = _cost_of_guess(search, level, members, weight, turns, guess, room)
            if cost + toll < best[0]:
                best = (cost + toll, lost + (toll << TOLL_BITS), guess)
            if tried == _TRIED_BEFORE_SIEVE and search.width == NEVER and due == 0:
                waiting = sieve(search, level, members, turns, waiting, best[0], YES)
        stage = following
        if stage == RARE:
            tried = search.width - search.width // _FEWER_RARE
    return best


@lean
def best_guess(
    search: Search,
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

    A guess that is `given` is the only one tried, without its toll, and with any members and turns.
    A kernel of its own for that would add a fifth to the time of compiling.
    """
    search.signals[VISITS] += 1
    only, is_given = given, given != NO_GUESS
    heavy = members[: heavy_count(search, members, weight)]
    if len(heavy) < len(members) and not is_given:
        search.counts[CUTS] += 1
        part = variable(0)
        for member in heavy:
            part += search.table.weights[member]
        only = best_guess(search, level, heavy, part, turns, given, variable(0), variable(NEVER))[2]
    most_guesses, price = (
        weight * (turns + 1) * (1 + HIGHEST_TOLL * search.tolls.charged),
        search.price,
    )
    losses_first = price >= most_guesses and not is_given
    due = floor // price * price if losses_first else 0
    while True:
        stepping = losses_first and due < _MOST_STEPS * price and limit > due + most_guesses
        hope = due + price if stepping else limit
        cost, lost, guess = _try_guesses(
            search, level, members, weight, turns, only, is_given, due, hope
        )
        if guess != NO_GUESS or not stepping or search.signals[STOP]:
            return cost, lost, guess
        due += price
        if due + weight >= limit:
            return due + weight, lost, guess
