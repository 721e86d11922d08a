"""Which column of a table of games has which role.

A column has a role only if its heading says so and nearly all of its cells fit. Two columns that
fit one role equally well must agree. What is left unclear is refused, with the `columns=` for it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import mean

from ..rules.errors import brief
from ..rules.phrases import some_of
from .dates import day_of, orders_near, readings, stamp_in
from .game_fields import (
    are_guesses,
    is_score,
    is_tick,
    patterns_in,
    puzzle_in,
    score_in,
    truth_in,
    words_in,
)
from .game_headings import DECIDE_GAMES, RULES, WHO, Rule, rules_for, suggests, turn_of, words_of
from .game_results import TURNS
from .game_totals import EXTREMES, is_summary, sums_up
from .nested import ABOVE
from .shares import has_share, score_of_share, tells_of_games
from .tables import Table, is_number, mostly, nearly_all
from .text import Unreadable

ROLES = ("date", "puzzle", "player", "score", "solved", "hard", "answer", "guesses", "grid", "text")
Choice = Mapping[str, Sequence[str]]  # the user's `columns=`
# The headings that have each role. Each of "players" is a name, and each of "ticks" is a score.
Roles = dict[str, list[str]]

_GIVE_GAMES = {"score", "guesses", "grid", "text", "players", "ticks"}
_is_no_name = re.compile(  # of a column that may look like a player's scores
    r"(?i)\W*|\d.*|(?:column|key) \d+|index|week|month|year|rank|difficulty|rating|par|players"
    r"|.*(?:%.*|\b(?:score|points|tries|guesses|count|rate|nerdle|quordle|worldle|heardle))"
).fullmatch


def hold_games(roles: Roles) -> bool:
    return not _GIVE_GAMES.isdisjoint(roles)


def unused(table: Table, roles: Roles) -> list[str]:
    used = {heading for headings in roles.values() for heading in headings}
    return [h for h in table.headings if h not in used and not h.startswith(ABOVE)]


def refusal(table: Table, roles: Roles, cause: str, **guess: str) -> Unreadable:
    """An error that lists the headings, and shows a `columns=` for this table."""
    found = {role: roles[role] for role in ROLES if role in roles}
    example = {r: each if r == "guesses" and each[1:] else each[0] for r, each in found.items()}
    return Unreadable(
        f"{cause}. Its headings are {some_of(list(map(brief, table.headings)), 40)}. If each row "
        f"is one game, say which column is which, as in columns={example | guess!r}. For a "
        "notation of your own, give a DataFrame with scores such as 3, 3/6 or X."
    )


def passed_over(table: Table, roles: Roles) -> Iterator[tuple[str, str, str]]:
    """Each unused column that may be meant for a role, with that role and why it did not get it."""
    for heading in unused(table, roles):
        cells, words = table.cells[heading], words_of(heading)
        rules = rules_for(heading)
        if "players" in roles and not is_summary(heading) and cells[:1] not in (["0"], ["1"]):
            rules = [*rules, Rule("player", is_score, heading)]  # but "Week" counts from 1
        elif "guesses" in suggests(heading) and not rules:
            rules = [Rule("guesses", are_guesses, heading)]
        named = {"player" if word in WHO.split() else word for word in words}
        mentioned = [rule for rule in RULES if rule.role in named]  # as in "Mystery answer"
        if fitting := [rule.role for rule in rules + mentioned if nearly_all(cells, rule.fits)]:
            if fitting[0] in {*ROLES, "lost"} - {*roles, "text", "score"} and not turn_of(heading):
                yield heading, fitting[0], "columns= does not name it"
            continue
        for role, fits, *_ in rules if cells and heading != "index" else ():
            if role in ROLES and (role in words[-1:] or mostly(map(fits, cells), 0.2)):
                odd = brief(next(cell for cell in cells if not fits(cell)))
                yield heading, role, f"too many of its cells are not understood, such as {odd}"
                break


def _say_the_same(role: str, one: str, other: str) -> bool:
    if role == "date":
        days = readings(stamp).values() if (stamp := stamp_in(one)) else ()
        return not days or any(orders_near(stamp_in(other), day) for day in days)
    if role == "score":  # a loss may be counted as six or seven guesses
        scores = {score_in(one), score_in(other)}
        return len(scores) == 1 or None in scores or scores <= {0, TURNS, TURNS + 1}
    meanings = {"puzzle": puzzle_in, "solved": truth_in, "hard": truth_in, "grid": patterns_in}
    meaning = meanings.get(role, words_in)
    return meaning(one) == meaning(other)


def _agree(table: Table, role: str, one: str, other: str) -> bool:
    pairs = set(table.pairs(one, other))
    if role == "player":  # two ways to call the same people
        return len(pairs) in (len(dict(pairs)), len({name for _, name in pairs}))
    return all(_say_the_same(role, *pair) for pair in pairs)


def _as_chosen(table: Table, chosen: Choice) -> Roles:
    spellings = {h.casefold(): h for h in table.headings} | {h: h for h in table.headings}
    roles: Roles = {}
    for role, names in chosen.items():
        for name in names:
            if not (heading := spellings.get(name) or spellings.get(name.casefold())):
                cause = f"it has no column {brief(name)}"
                raise refusal(table, roles, cause, **{role: table.headings[-1]})
            roles.setdefault(role, []).append(heading)
    if len(guesses := roles.get("guesses", [])) == 1:  # it may stand over several columns
        guesses += (h for h in table.headings if re.fullmatch(rf"{re.escape(guesses[0])} \d", h))
    return roles


def _by_turn(table: Table) -> Roles:
    """Columns with a turn each are judged together: they hold guesses, or a tick for the score."""
    turns = {h: turn for h in table.headings if (turn := turn_of(h)) is not None}
    for heading in table.headings:  # "Guesses" is the first of "Guesses 2" and "Guesses 3"
        spans = f"{heading} 2" in turns and 1 not in turns.values()
        if spans and all(not words_in(cell)[1:] for cell in table.cells[heading]):
            turns[heading] = 1
    headings = sorted(turns, key=turns.__getitem__)
    cells = [cell for heading in headings for cell in table.cells[heading]]
    if len(turns) > 2 and cells and all(map(is_tick, cells)):
        return {"ticks": [*headings, *(h for h in table.headings if score_in(h) == 0)]}
    entries = [cell for cell in cells if not is_tick(cell)]
    if max(turns.values(), default=0) < 2 or not any(map(are_guesses, entries)):
        return {}
    are_clear = len(set(turns.values())) == len(turns) and nearly_all(entries, are_guesses)
    if any(nearly_all(table.cells[h], is_score) for h in table.headings if "score" in suggests(h)):
        return {"guesses": headings} if are_clear else {}
    # Without a score to check them by, no guess may be missing or stand apart, as "Last guess".
    openers = [heading for heading in table.headings if "opener" in suggests(heading)]
    others = (h for h in table.headings if "guess" in words_of(h) and h not in [*turns, *openers])
    apart = [heading for heading in others if any(map(words_in, table.cells[heading]))]
    if are_clear and (1 in turns.values() or openers) and not apart:
        return {"guesses": headings}
    raise refusal(table, {"guesses": headings + apart}, "its columns of guesses are unclear")


def _by_heading(table: Table, taken: Roles) -> Roles:
    """For each role, the columns that fit it best. One that names Wordle beats the others."""
    ranked = defaultdict(list)
    for heading in unused(table, taken) + [h for h in table.headings if h.startswith(ABOVE)]:
        cells, words = table.cells[heading], words_of(heading)
        if not cells and "player" in suggests(heading):  # the only player may be called Nan
            cells = [row[heading] for row in table.rows if row.get(heading, "").isalpha()]
        if rule := next((r for r in rules_for(heading) if nearly_all(cells, r.fits)), None):
            rank = heading.startswith(ABOVE), "wordle" not in words, RULES.index(rule)
            preference = next(n for n, name in enumerate(rule.names.split()) if name in words)
            ranked[rule.role].append((rank, (preference, len(words)), heading))
    return {
        role: [heading for rank, _, heading in sorted(each) if rank == min(each)[0]]
        for role, each in ranked.items()
    }


def _numbers_puzzles(table: Table, roles: Roles, heading: str) -> bool:
    """Whether a column such as "#" holds puzzles' numbers, and does not just count rows."""
    if "date" in roles:
        pairs = ((puzzle_in(n), stamp_in(day)) for n, day in table.pairs(heading, roles["date"][0]))
        return mostly(n is not None and orders_near(stamp, day_of(n)) for n, stamp in pairs)
    numbers = list(map(puzzle_in, table.cells[heading]))
    return heading != "index" and mostly(numbers) and all(n is None or n > 10 for n in numbers)


def _are_like_scores(columns: list[list[str]]) -> bool:
    """Ticks alone are not. Nor are bare numbers as low as a count of coffees, with ones in them."""
    cells = [cell for column in columns for cell in column]
    if not all(map(str.isdecimal, cells)):
        return not all(map(is_tick, cells))
    return all("1" not in column or mean(map(int, column)) >= 2.5 for column in columns)


def _players(table: Table, roles: Roles) -> list[str]:
    """A column for each player, beside a date, a puzzle or an answer, and with no other results."""
    has_dates = any("date" in suggests(heading) for heading in table.headings)
    if roles.keys() & {"player", "id", "guesses", "score"}:
        return []
    if not has_dates and not roles.keys() & {"date", "puzzle", "answer"}:
        return []
    # Day is a name too, unless the days count up.
    counting = [h for h in roles.get("number", ()) if table.cells[h] == sorted(table.cells[h])]
    taken = roles | {"number": counting, "grid": [], "text": []}
    free = {h: table.cells[h] for h in unused(table, taken) if not (_is_no_name(h) or turn_of(h))}
    fit = [h for h in free if nearly_all(free[h], lambda cell: is_score(cell) or has_share(cell))]
    if sum(any(map(has_share, free[heading])) for heading in fit) == 1:
        return []  # those are everyone's messages
    named = [heading for heading in fit if not is_summary(heading)]

    def is_total(heading: str) -> bool:
        if len(named) < 2 and heading.lower() in EXTREMES:
            return False
        rows = (row for row in table.rows if heading in row)
        return mostly((sums_up(heading, r[heading], map(r.get, named)) for r in rows), 0.9)

    players = [h for h in fit if h in named or not is_total(h)]
    others = [h for h in free if h not in fit and not is_summary(h) and not suggests(h)]
    if any(mostly(map(is_number, free[heading])) for heading in others):
        return []  # beside other numbers, these may be no scores either
    one_under_dates = table.headings == [f"{ABOVE}date", *players] and "".join(players).istitle()
    are_enough = len(players) > 1 or one_under_dates
    return players if are_enough and _are_like_scores([free[h] for h in players]) else []


def _without(roles: Roles, *dropped: str) -> Roles:
    return {role: headings for role, headings in roles.items() if role not in dropped}


def _with_messages(table: Table, roles: Roles) -> Roles:
    """A share says itself what it is, so any column may hold them."""
    has_results = hold_games(_without(roles, "text"))
    for text in [*roles.get("text", ()), *unused(table, {"": roles.get("players", [])})]:
        share = 0.5 if has_results and "text" not in suggests(text) else 0
        if mostly(map(tells_of_games, table.cells[text]), share):
            pairs = (pair for h in roles.get("score", ()) for pair in table.pairs(text, h))
            if not mostly(score_of_share(p) == score_in(n) for p, n in pairs if has_share(p)):
                roles = _without(roles, "score", "solved")  # a score may count a post's likes
            return {r: each for r, each in roles.items() if text not in each} | {"text": [text]}
    return _without(roles, "text") if has_results else roles


def _with_counter(table: Table, roles: Roles) -> Roles:
    """Numbers that rise by one for one player and day are no scores, but only number the rows.

    Each row is then a guess, or else it says how many games had that score.
    """
    if "counter" in roles and not roles.keys() & {"score", "guesses", "grid"}:
        roles = {"score" if role == "counter" else role: each for role, each in roles.items()}
    number, *_ = roles.get("counter") or roles.get("score") or [""]
    if not number or roles.keys() & {"guesses", "text"}:
        return roles
    whose = [roles[role][0] for role in ("player", "id", "date", "puzzle") if role in roles]
    runs = defaultdict(list)
    for row in table.rows:
        runs[tuple(map(row.get, whose))].append(score_in(row.get(number, "")) or TURNS + 1)
    steps = [later == turn + 1 for run in runs.values() for turn, later in pairwise(run)]
    if not mostly(steps, 0.45):
        return roles
    words = [heading for heading in table.headings if words_of(heading) == ["word"]]
    if words and score_in(table.cells[number][0]) == 1 and len({*table.cells[words[0]][:2]}) > 1:
        return {role: each for role, each in roles.items() if each != words} | {"guesses": words}
    counts = [h for h in unused(table, roles) if mostly(map(is_number, table.cells[h]))]
    if len(steps) > 2 and mostly(steps, 0.8) and (counts or roles.keys() & {"date", "puzzle"}):
        raise refusal(table, roles, f"{brief(number)} only counts up, as no scores would")
    return roles


def _check_sixes(table: Table, roles: Roles) -> None:
    """A spare column that says no only beside a six may be what tells a loss from a win."""
    if "score" not in roles or roles.keys() & {"solved", "lost", "text", "guesses", "grid"}:
        return
    for heading in unused(table, roles):
        said = {(truth_in(c), score_in(n)) for c, n in table.pairs(heading, roles["score"][0])}
        if {turns for truth, turns in said if not truth} == {TURNS} and {(False, TURNS)} < said:
            cause = f"{brief(heading)} may say which games were won"
            raise refusal(table, roles, cause, solved=heading)


def _disputes(table: Table, roles: Roles) -> Iterator[tuple[str, str, str]]:
    """Each role for which two columns disagree, and those columns."""
    # A share tells its own puzzle and score, and an id may well have several names.
    open_to_doubt = {"player"} if "text" in roles else set(ROLES)
    for role in roles.keys() & open_to_doubt - ({"player"} if "id" in roles else set()):
        best, *rivals = roles[role]
        if not any(map(turn_of, roles[role])):
            yield from ((role, best, h) for h in rivals if not _agree(table, role, best, h))


def find_roles(table: Table, chosen: Choice) -> Roles:
    """Once `chosen` names a column of results, no other column has a say in them."""
    named = _as_chosen(table, chosen)
    taken = named if hold_games(named) else named | _by_turn(table)
    roles = _by_heading(table, taken) | taken
    if puzzles := [h for h in roles.get("number", ()) if _numbers_puzzles(table, roles, h)]:
        roles.setdefault("puzzle", puzzles)
    if "account" in roles and "player" not in named:
        if "player" in roles:
            roles.setdefault("id", roles["account"])
        roles["player"] = [*roles.get("player", ()), *roles["account"]]
    if hold_games(named):
        roles = _without(roles, "game", *DECIDE_GAMES - {"counter"})
        roles = roles if "score" in named else _without(roles, "answer")  # it tells a win too
        return _without(roles, *(role for role, _, _ in _disputes(table, roles))) | named
    if any(r == "score" and "wordle" in words_of(h) for h, r, _ in passed_over(table, roles)):
        roles.pop("score", None)  # Wordle's own is not understood, so this is another game's
    if players := _players(table, roles):
        roles = {r: each for r, each in roles.items() if each[0] not in players}
        roles["players"] = players
    roles = _with_counter(table, _with_messages(table, roles))
    if not hold_games(roles) and "answer" in roles:  # guesses may then have any heading
        spare = unused(table, roles)
        lines = [h for h in spare if nearly_all(table.cells[h], lambda cell: words_in(cell)[1:])]
        roles |= {"guesses": lines} if len(lines) == 1 else {}
    if hold_games(roles) and (dispute := min(_disputes(table, roles), default=None)):
        role, one, other = dispute
        cause = f"{brief(one)} and {brief(other)} could each be the {role}, and they disagree"
        raise refusal(table, roles, cause, **{role: one})
    _check_sixes(table, roles)
    return roles
