"""The tables of games in JSON or YAML."""

import re
from contextlib import suppress
from typing import Any

from ..rules.modes import MODES
from .dates import MONTH, stamp_in
from .game_columns import Choice, Roles, find_roles, hold_games
from .game_fields import RESULTS, is_score, look_like_wordle, puzzle_in, words_in
from .game_headers import find_table, is_chosen
from .game_headings import DECIDE_GAMES, name_people, suggests
from .game_results import ParseResult
from .nested import ABOVE, ANY_KEY, VALUE, Branch, Flattener
from .shares import drawn_rows
from .tables import Cells, Row, Table, cell_of, is_blank, nearly_all

_NAMES = ("nickname", "profile.real_name", "real_name", "name", "username")  # the best first
_lists_people = re.compile("(?i)^$|mention|user|member|player").search


def _key_heading(keys: list[str], under: str) -> str | None:
    """What a column of keys holds, such as the dates in {"2024-02-01": {"score": 3}}."""
    distinct = set(keys)
    are_years = len(keys) > len(distinct) and all(re.fullmatch(r"20[23]\d", k) for k in distinct)
    if nearly_all(keys, stamp_in):
        return "date"
    if nearly_all(keys, lambda key: (puzzle_in(key) or 0) > 10) and not are_years:
        return "#"
    if "wordle" in map(str.lower, distinct):
        return "game"
    if all(key[:1].isdigit() or re.fullmatch(MONTH, key) for key in distinct):
        return None
    if all(key.lower() in MODES for key in distinct):
        return "hard"
    is_announced = suggests(under.removesuffix("s")) & {"player", "score"} or stamp_in(under)
    # Keys such as "daily" and "archive" only sort the games.
    are_names = len(distinct) > 1 and (name_people(distinct) or any(map(str.istitle, distinct)))
    return "player" if is_announced or are_names else None


def _hold_results(values: list[str], labels: set[str]) -> bool:
    """Bare numbers under days may measure anything. `labels` are the other keys above them."""
    results = [v for v in values if is_score(v) or words_in(v)[1:] or drawn_rows(v)]
    roles = {role for label in labels for role in suggests(label.removesuffix("s"))}
    say_so = not labels or roles & {"score", "game", "player"} or name_people(labels)
    return 2 * len(results) > len(values) and bool(say_so or look_like_wordle(results))


def _table(branch: Branch, rows: list[Cells], chosen: Choice) -> Table | None:
    """A branch's rows, in which the keys above them have headings that say what they hold."""
    places = [f"entry {number:,}" for number in range(1, len(rows) + 1)]
    if branch.kind == "grid":
        return find_table(list(map(Row, places, (list(row.values()) for row in rows))), chosen)
    asked = {name for names in chosen.values() for name in names}
    steps = (*branch.path, ANY_KEY) if branch.kind == "mapping" else branch.path
    renamed, under, key, labels = {}, "", "", set(steps)
    for depth, step in enumerate(steps, start=1):
        if step == ANY_KEY:
            key = f"key {steps[:depth].count(ANY_KEY)}"
            labels.update(keys := [row[key] for row in rows])
            if key not in asked and (heading := _key_heading(keys, under)):
                renamed[key] = ABOVE + heading
        under = rows[0][key] if step == ANY_KEY else step
    rows = [{renamed.get(heading, heading): cell for heading, cell in row.items()} for row in rows]
    has_day = any(suggests(heading) & {"date", "puzzle", "number"} for heading in rows[0])
    if branch.kind == "mapping" and key in renamed and has_day:  # as in "957: 3"
        values = [row[VALUE] for row in rows if not is_blank(row[VALUE])]
        labels = {label for label in labels if label[:1].isalpha() and not stamp_in(label)}
        if VALUE not in asked and _hold_results(values, labels):
            for row in rows:
                row["guesses"] = row.pop(VALUE)  # which may head a score or a grid too
    return Table(list(dict.fromkeys(heading for row in rows for heading in row)), places, rows)


def _mend_meta(row: Cells) -> None:
    """Facebook's and Instagram's exports write each byte of UTF-8 as a character."""
    for heading, cell in row.items():
        with suppress(UnicodeError):
            row[heading] = cell.encode("latin-1").decode()


def _flatten(value: Any, chosen: Choice, result: ParseResult) -> dict[Branch, list[Cells]]:
    """Along the way, learn who has which id: a message may give no more than that."""
    asked = {part.casefold() for names in chosen.values() for n in names for part in n.split(".")}

    def is_heading(key: str) -> bool:
        return key.casefold() in asked or bool(suggests(key) - {"game"} and not key[:1].isdigit())

    def is_record(mapping: dict[str, Any]) -> bool:
        fields = (key for key, v in mapping.items() if not isinstance(v, list | dict) or cell_of(v))
        return any(map(is_heading, fields))

    def are_columns(lists: dict[str, Any]) -> bool:
        """A game's guesses and their colours are no table, but a list of dates makes one."""
        return any(is_heading(key) and not suggests(key) & {"guesses", "grid"} for key in lists)

    told = [key for key, item in value.items() if cell_of(item)] if isinstance(value, dict) else []
    if "name" in told and not any(suggests(key) & RESULTS for key in told):
        del value["name"]  # the name of a whole file is its title, not a player's
    flattener = Flattener(is_heading, is_record, are_columns)
    flattener.add(value, (), {})
    for branch, rows in flattener.tables.items():
        for row in rows:
            if "sender_name" in row:
                _mend_meta(row)
            is_person = "id" in row and _lists_people(branch.name_in(row))
            if is_person and not any(suggests(h) & DECIDE_GAMES for h in row):
                result.note_person(row["id"], [row[name] for name in _NAMES if row.get(name)])
    return flattener.tables


def _explains(roles: Roles, key: str) -> bool:
    """The rest of a message only repeats its text, and a list in a game's cell is no table."""
    return ("text" in roles and len(roles) > 1) or any(key in each for each in roles.values())


def nested_tables(value: Any, chosen: Choice, result: ParseResult) -> list[Table]:
    """The tables that hold games; failing that, the largest one. A record around games is none."""
    found: dict[Branch, tuple[Table, Roles]] = {}
    others = []
    branches = _flatten(value, chosen, result)
    for branch in sorted(branches, key=lambda branch: len(branch.path)):
        around = {Branch(branch.path[:n], "records"): step for n, step in enumerate(branch.path)}
        outer = [(found[record][1], step) for record, step in around.items() if record in found]
        if any(_explains(roles, step) for roles, step in outer):
            continue
        is_a_cell = branch.kind == "list" and branch.path
        if is_a_cell or (table := _table(branch, branches[branch], chosen)) is None:
            continue
        named = [heading for heading in table.headings if is_chosen(heading, chosen)]
        has_chosen = len(named) >= sum(map(len, chosen.values()))
        if has_chosen and hold_games(roles := find_roles(table, chosen)):
            found = {other: each for other, each in found.items() if other not in around}
            found[branch] = table, roles
        else:
            others.append(table)
    largest = sorted(others, key=lambda table: sum(map(len, table.rows)))[-1:]
    return [table for table, _ in found.values()] or largest
