"""Which column of a table of games has which role.

A column has a role only if its heading says so and nearly all of its cells fit. Two columns that
fit one role equally well must agree. What is left unclear is refused, with the `columns=` for it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ..rules.errors import brief
from ..rules.phrases import some_of
from .dates import day_of, orders_near, readings, stamp_in
from .game_fields import (
    are_guesses,
    is_score,
    is_tick,
    look_like_wordle,
    patterns_in,
    puzzle_in,
    score_in,
    truth_in,
    words_in,
)
from .game_headings import (
    DECIDE_GAMES,
    FOREIGN_DATES,
    RULES,
    WHO,
    Rule,
    name_people,
    rules_for,
    suggests,
    turn_of,
    words_of,
)
from .game_results import TURNS
from .game_totals import is_summary, is_total_column
from .nested import ABOVE
from .shares import has_share, share_score, tells_of_games
from .tables import Table, is_number, mostly, nearly_all
from .text import Unreadable

ROLES = ("date", "puzzle", "player", "score", "solved", "hard", "answer", "guesses", "grid", "text")
Choice = Mapping[str, Sequence[str]]  # the user's `columns=`
# The headings that have each role. Each of "players" is a name, and each of "ticks" is a score.
Roles = dict[str, list[str]]

_GIVE_GAMES = {"score", "guesses", "grid", "text", "players", "ticks"}
_is_no_name = re.compile(  # of a column that may look like a player's scores
    r"(?i)\W*|\d.*|(?:column|key) \d+|index|week|month|year|rank|difficulty|rating|par|players"
    r"|.*(?:%|\b(?:score|points|tries|turns|guesses|count|rate|(?:ner|quor|worl|hear)dle)\b).*"
).fullmatch


def hold_games(roles: Roles) -> bool:
    return not _GIVE_GAMES.isdisjoint(roles)


def unused(table: Table, roles: Roles) -> list[str]:
    used = {heading for headings in roles.values() for heading in headings}
    return [h for h in table.headings if h not in used and not h.startswith(ABOVE)]


def refusal(table: Table, roles: Roles, cause: str) -> Unreadable:
    """An error that lists the headings, and shows the `columns=` that would give these roles."""
    example: dict[str, object] = {role: roles[role][0] for role in ROLES if role in roles}
    if len(roles.get("guesses", ())) > 1:
        example["guesses"] = roles["guesses"]
    if "players" in roles:
        example["score"] = roles["players"]
    condition = "each player has a column" if "players" in roles else "it holds games"
    return Unreadable(
        f"{cause}. Its headings are {some_of(list(map(brief, table.headings)), 40)}. If "
        f"{condition}, say which column is which, as in columns={example!r}. For a notation of "
        "your own, give a DataFrame with scores such as 3, 3/6 or X."
    )


def passed_over(table: Table, roles: Roles) -> Iterator[tuple[str, str, str]]:
    """Each unused column that may be meant for a role, with that role and why it did not get it."""
    for heading in unused(table, roles):
        cells, words = table.cells[heading], words_of(heading)
        rules = rules_for(heading)
        if "players" in roles and not is_summary(heading) and cells[:1] not in (["0"], ["1"]):
            rules = [*rules, Rule("player", is_score, heading)]  # but "Week" counts from 1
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
                example = roles | {role: table.headings[-1:]}
                raise refusal(table, example, f"it has no column {brief(name)}")
            roles.setdefault(role, []).append(heading)
    if len(guesses := roles.get("guesses", [])) == 1:  # it may stand over several columns
        guesses += (h for h in table.headings if re.fullmatch(rf"{re.escape(guesses[0])} \d", h))
    if len(roles.get("score", ())) > 1:
        roles["players"] = roles.pop("score")
    return roles


def _by_turn(table: Table) -> Roles:
    """Columns with a turn each are judged together: they hold guesses, or a tick for the score."""
    turns = {h: turn for h in table.headings if (turn := turn_of(h)) is not None}
    for heading in table.headings:  # "Guesses" is the first of "Guesses 2" and "Guesses 3"
        spans = f"{heading} 2" in turns and 1 not in turns.values()
        if spans and not any(c.isdecimal() or words_in(c)[1:] for c in table.cells[heading]):
            turns[heading] = 1
    headings = sorted(turns, key=turns.__getitem__)
    cells = [cell for heading in headings for cell in table.cells[heading]]
    if len(turns) > 2 and cells and all(map(is_tick, cells)):
        return {"ticks": [*headings, *(h for h in table.headings if score_in(h) == 0)]}
    has_guesses = max(turns.values(), default=0) > 1 and any(map(are_guesses, cells))
    return {"guesses": headings} if has_guesses else {}


def _check_turns(table: Table, roles: Roles) -> None:
    """Without a score to check them by, no guess may be missing or stand apart, as "Last guess"."""
    headings = roles.get("guesses", [])
    turns = [turn_of(heading) or 1 for heading in headings]
    if "score" in roles or max(turns, default=0) < 2:
        return
    entries = [cell for heading in headings for cell in table.cells[heading] if not is_tick(cell)]
    others = (heading for heading in unused(table, roles) if "guess" in words_of(heading))
    apart = [heading for heading in others if any(map(words_in, table.cells[heading]))]
    first = 2 if "opener" in roles and 1 not in turns else 1
    are_whole = turns == list(range(first, first + len(turns))) and not apart
    is_used = [bool(table.cells[heading]) for heading in headings]
    are_whole &= is_used == sorted(is_used, reverse=True)  # only the last columns may be empty
    # Two columns alone hold someone's openers, and not games that all ended by then.
    are_whole &= max(turns) > 2 or "answer" in roles or len(table.rows) < 3
    if not (are_whole and nearly_all(entries, are_guesses)):
        raise refusal(table, roles | {"guesses": headings + apart}, "its guesses are unclear")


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


def _is_result(cell: str) -> bool:
    return is_score(cell) or has_share(cell)


def _players(table: Table, roles: Roles) -> list[str]:
    """A column for each player, beside a date, a puzzle or an answer, and with no other results.

    Any diary has small numbers beside its dates. So the cells must look like Wordle's, or else a
    heading must name a person or the puzzle.
    """
    dates = [heading for heading in table.headings if "date" in suggests(heading)]
    has_days = dates or roles.keys() & {"puzzle", "answer"}
    if not has_days or roles.keys() & {"player", "id", "guesses", "score"}:
        return []
    # Day is a name too, unless the days count up.
    counting = [h for h in roles.get("number", ()) if table.cells[h] == sorted(table.cells[h])]
    spare = unused(table, roles | {"number": counting, "grid": [], "text": []})
    free = {h: table.cells[h] for h in spare if not (_is_no_name(h) or turn_of(h))}
    fit = [heading for heading in free if nearly_all(free[heading], _is_result)]
    if sum(any(map(has_share, free[heading])) for heading in fit) == 1:
        return []  # those are everyone's messages
    others = [h for h in free if h not in fit and not is_summary(h) and not suggests(h)]
    if any(mostly(map(is_number, free[heading])) for heading in others):
        return []  # beside other numbers, these may be no scores either
    players = [heading for heading in fit if not is_total_column(table, heading, fit)]
    if len(players) < 2 and table.headings != [f"{ABOVE}date", *players]:
        return []
    in_english = not dates or dates[0].lower() not in FOREIGN_DATES.split()
    are_puzzles = any({"wordle", "puzzle"} & {*words_of(h)} for h in roles.get("puzzle", ()))
    names = [heading for heading in players if not is_summary(heading)]  # Min may be either
    headings_say_so = are_puzzles or (in_english and name_people(names))
    results = (list(filter(_is_result, free[heading])) for heading in players)
    return players if headings_say_so or any(map(look_like_wordle, results)) else []


def _without(roles: Roles, *dropped: str) -> Roles:
    return {role: headings for role, headings in roles.items() if role not in dropped}


def _with_messages(table: Table, roles: Roles) -> Roles:
    """A share says itself what it is, so any column may hold them."""
    has_results = hold_games(_without(roles, "text"))
    for text in [*roles.get("text", ()), *unused(table, {"": roles.get("players", [])})]:
        share = 0.5 if has_results and "text" not in suggests(text) else 0
        if mostly(map(tells_of_games, table.cells[text]), share):
            pairs = (pair for h in roles.get("score", ()) for pair in table.pairs(text, h))
            both = ((share_score(post), n) for post, n in pairs if has_share(post))
            if not mostly(score_in(shared) == score_in(noted) for shared, noted in both):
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
    steps = [later - turn for run in runs.values() for turn, later in pairwise(run)]
    words = [heading for heading in table.headings if words_of(heading) == ["word"]]
    is_a_guess = words and len({*table.cells[words[0]][:2]}) > 1  # an answer would stay the same
    if is_a_guess and table.cells[number][0] == "1" and mostly((s == 1 for s in steps), 0.45):
        return {role: each for role, each in roles.items() if each != words} | {"guesses": words}
    counts = [h for h in unused(table, roles) if mostly(map(is_number, table.cells[h]))]
    in_order = len(steps) > 1 and max(steps.count(1), steps.count(-1)) > 0.8 * len(steps)
    if in_order and (counts or (len(steps) > 2 and roles.keys() & {"date", "puzzle"})):
        raise refusal(table, roles, f"{brief(number)} only counts its rows, as no scores would")
    return roles


def _is_another_games_score(table: Table, roles: Roles) -> bool:
    """As "Score" is, beside a "Wordle score" that is empty or not understood."""
    if "score" not in roles or "wordle" in words_of(roles["score"][0]):
        return False
    left_over = [suggests(h) for h in unused(table, roles) if "wordle" in words_of(h)]
    return any("score" in each and "puzzle" not in each for each in left_over)


def _check_sixes(table: Table, roles: Roles) -> None:
    """A spare column that says no only beside a six may be what tells a loss from a win."""
    if "score" not in roles or roles.keys() & {"solved", "lost", "text", "guesses", "grid"}:
        return
    for heading in unused(table, roles):
        said = {(truth_in(c), score_in(n)) for c, n in table.pairs(heading, roles["score"][0])}
        if {turns for truth, turns in said if not truth} == {TURNS} and {(False, TURNS)} < said:
            cause = f"{brief(heading)} may say which games were won"
            raise refusal(table, roles | {"solved": [heading]}, cause)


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
        return _without(roles, *(role for role, _, _ in _disputes(table, roles))) | named
    if players := _players(table, roles):
        roles = {r: each for r, each in roles.items() if each[0] not in players}
        roles["players"] = players
    roles = _with_counter(table, _with_messages(table, roles))
    if _is_another_games_score(table, roles):
        del roles["score"]
    if not hold_games(roles) and "answer" in roles:  # guesses may then have any heading
        spare = unused(table, roles)
        lines = [h for h in spare if nearly_all(table.cells[h], lambda cell: words_in(cell)[1:])]
        roles |= {"guesses": lines} if len(lines) == 1 else {}
    if hold_games(roles) and (dispute := min(_disputes(table, roles), default=None)):
        role, one, other = dispute
        cause = f"{brief(one)} and {brief(other)} could each be the {role}, and they disagree"
        raise refusal(table, roles, cause)
    _check_turns(table, roles)
    _check_sixes(table, roles)
    return roles
