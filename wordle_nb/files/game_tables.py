"""From a table's rows to games: each row holds a message, a result, or a single guess."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from unicodedata import normalize

from ..rules.errors import brief
from ..rules.phrases import plural
from .chats import Message, lines_of, tidy_name
from .dates import stamp_in
from .game_columns import Choice, Roles, find_roles, hold_games, passed_over, refusal, unused
from .game_fields import (
    RESULTS,
    Fields,
    add_words,
    is_grid,
    is_score,
    is_tick,
    patterns_in,
    read_fields,
    score_in,
    truth_in,
    words_in,
)
from .game_headings import suggests, turn_of
from .game_results import BAD_ROW, NO_PLAYER, TURNS, ParseResult, PlayedGame
from .game_totals import without_totals
from .shares import drawn_rows, has_share, read_message, tells_of_games
from .tables import Cells, Table, is_blank, mostly, nearly_all
from .text import Unreadable

_DAY = ("date", "puzzle", "number")  # the roles that tell when a game was played


def _field(role: str, cells: Cells) -> str:
    """What the cells of one role say. NFKC turns full-width letters and digits into plain ones."""
    if role == "text":
        return next(iter(cells.values()))
    if role in ("player", "id"):  # a name may spell anything, such as Nan or Skip
        return tidy_name(next((c for c in cells.values() if c.strip("-–—? ")), None)) or ""
    if role == "ticks":
        return " and ".join(str(turn_of(h) or "X") for h, cell in cells.items() if is_tick(cell))
    found = [normalize("NFKC", cell) for cell in cells.values() if not is_blank(cell)]
    if role in ("guesses", "grid"):
        parts = found if len(cells) > 1 and any(map(turn_of, cells)) else dict.fromkeys(found)
        return " ".join(part for part in parts if not is_tick(part))
    losses = [cell for cell in found if role == "score" and score_in(cell) == 0]
    return [*losses, *found, ""][0]


def _entries(table: Table, roles: Roles, result: ParseResult) -> Iterator[Fields]:
    """What each row says of each player."""
    for place, row in zip(table.places, table.rows, strict=True):
        fields = {"place": place}
        for role, headings in roles.items():
            if role != "players" and (field := _field(role, {h: row.get(h, "") for h in headings})):
                fields.setdefault("score" if role == "ticks" else role, field)
        if is_grid(guesses := fields.get("guesses", "")):
            fields.setdefault("grid", guesses)
            if not (drawn_rows(guesses) and words_in(guesses)):  # or it has the words too
                del fields["guesses"]
        if "id" in fields:
            names = (tidy_name(row.get(heading)) for heading in roles.get("player", ()))
            result.note_person(fields["id"], list(filter(None, names)))
        if "players" not in roles:
            yield fields
        for player in roles.get("players", ()):
            if not is_blank(cell := normalize("NFKC", row.get(player, ""))):
                yield fields | {"player": player, "text" if has_share(cell) else "score": cell}


def _only_wordle(rows: list[Fields], result: ParseResult) -> list[Fields]:
    """A column may say which game each row is of, such as Wordle or Nerdle."""
    if not any(re.search(r"(?i)dle\b", row.get("game", "")) for row in rows):
        return rows
    wordle = [row for row in rows if re.search(r"(?i)\bwordle\b", row.get("game", "wordle"))]
    if others := len(rows) - len(wordle):
        result.notes.append(f"Left out: {plural(others, 'row')} of other games.")
    return wordle


def _spell_names_alike(rows: list[Fields]) -> None:
    """In a typed table, "anna" is Anna."""
    named = [(row, normalize("NFKC", row["player"])) for row in rows if "player" in row]
    names = Counter(name for _, name in named)
    usual = {name.casefold(): name for name, _ in reversed(names.most_common())}
    for row, name in named:
        row["player"] = usual[name.casefold()]


def _may_be_lost(row: Fields) -> bool:
    if "score" in row:
        return score_in(row["score"]) in (0, TURNS, TURNS + 1)
    return len(words_in(row.get("guesses", ""))) in (0, TURNS)


def _read_ticks(rows: list[Fields]) -> None:
    """In a column of nothing but x's, an x means yes, unless under "won" it marks only losses."""
    for role in ("hard", "lost", "solved"):
        ticked = [row for row in rows if role in row]
        marks_losses = role == "solved" and all(
            _may_be_lost(r) and not truth_in(r[role]) for r in ticked
        )
        marks = {row[role].lower() for row in ticked}
        if len(marks) == 1 and is_tick(marks.pop()) and not marks_losses:
            for row in rows:
                if role in row:
                    row[role] = "yes"
                elif role == "solved" and _may_be_lost(row) and not RESULTS.isdisjoint(row):
                    row[role] = "no"
    for row in rows:
        if (lost := truth_in(row.get("lost", ""))) is not None:
            row.setdefault("solved", "no" if lost else "yes")


def _fill_days(rows: list[Fields]) -> None:
    """Merged cells, saved as CSV, leave the day blank in all but the first of its rows."""
    if not mostly((row.keys().isdisjoint(_DAY) for row in rows), 0.2):
        return
    day: Fields = {}
    players: set[str | None] = set()
    for row in rows:
        if not row.keys().isdisjoint(_DAY):
            day, players = {role: row[role] for role in (*_DAY, "answer") if role in row}, set()
        elif "player" in row and row["player"] not in players:
            row.update(day | row)
        players.add(row.get("player"))


def _turn(row: Fields) -> int:
    return score_in(row.get("counter") or row.get("score", "")) or 0


def _joined(guesses: list[Fields]) -> Fields:
    """One game from the rows of its guesses, in which a "score" may only number the turns."""
    is_numbered = sorted(map(_turn, guesses)) == list(range(1, len(guesses) + 1))
    guesses = sorted(guesses, key=_turn) if is_numbered else guesses
    game = {role: cell for row in guesses for role, cell in row.items()}
    for role in game.keys() & {"guesses", "grid"}:
        game[role] = " ".join(row.get(role, "") for row in guesses)
    if is_numbered and "counter" not in game:
        del game["score"]
    return game | {"place": guesses[0]["place"]}


def _join_guesses(rows: list[Fields]) -> list[Fields]:
    """Some tables give each guess a row of its own. Perhaps only the first says whose it is."""
    played = [row for row in rows if "guesses" in row or "grid" in row]
    cells = [row.get("guesses") or row["grid"] for row in played]
    if not nearly_all(cells, lambda cell: len(words_in(cell) or patterns_in(cell)) == 1):
        return rows
    games: list[list[Fields]] = []
    latest: dict[object, list[Fields]] = {}
    whose: Fields = {}
    for row in played:
        own = {role: row[role] for role in ("id", "player", "answer", *_DAY) if role in row}
        whose = whose | own if own.keys().isdisjoint(_DAY) else own
        key = frozenset(
            (r, stamp_in(cell) if r == "date" else cell.lower().strip("."))
            for r, cell in whose.items()
        )
        if key not in latest or (_turn(row) == 1 and 1 in map(_turn, latest[key])):
            latest[key] = []
            games.append(latest[key])
        latest[key].append(whose | row)
    is_word_list = not whose and not any(map(_turn, played))
    if is_word_list or len(games) > 0.7 * len(played):
        return rows
    return [*map(_joined, games), *(row for row in rows if row.keys() & RESULTS == {"score"})]


def _read_post(row: Fields, has_senders: bool, result: ParseResult) -> None:
    lines = [(row["place"], line) for line in lines_of(html.unescape(row["text"])) if line]
    message = Message(row.get("player"), stamp_in(row.get("date", "")), has_senders, lines)
    message.sender_id, message.in_table = row.get("id"), True
    is_forwarded = row.get("forwarded", message.sender) != message.sender
    message.quotes = is_forwarded or row.get("subtype") in ("message_changed", "message_deleted")
    before = len(result.games)
    read_message(message, result)
    if len(result.games) == before + 1:
        add_words(result.games[-1], row, result)


def _read_rows(table: Table, roles: Roles, result: ParseResult) -> Iterator[PlayedGame | None]:
    """For each row with a result, its game, or None if it was not understood."""
    if roles.keys() & {"date", "puzzle"}:  # a "#" beside them may number rows or guesses
        roles = {role: headings for role, headings in roles.items() if role != "number"}
    rows = _only_wordle(list(_entries(table, roles, result)), result)
    if "text" not in roles:
        _spell_names_alike(rows)
        rows = _join_guesses(rows) if len(roles.get("guesses", ())) < 2 else rows
        _read_ticks(rows)
        _fill_days(rows)
    has_players = "player" in roles or "id" in roles
    has_senders = has_players or bool(unused(table, roles))
    for row in rows:
        has_result = not RESULTS.isdisjoint(row)
        if "text" in row and (not has_result or tells_of_games(row["text"])):
            _read_post(row, has_senders, result)
        elif has_result:
            yield (game := read_fields(row, result))
            if game and has_players and not (game.player or game.player_id):
                result.problem(NO_PLAYER, row["place"], "its name is blank")
        elif "player" in row and "text" not in roles:
            result.problem(BAD_ROW, row["place"], "it has no score")


def _without_results(table: Table, roles: Roles) -> Unreadable:
    """A refusal whose `columns=` is our best guess, which only the user can confirm."""
    for heading, role, why in passed_over(table, roles):
        if role in ("score", "guesses", "grid") and suggests(heading):
            cause = f"{brief(heading)} was left out, since {why}"
            return refusal(table, roles | {role: [heading]}, cause)
    spare = unused(table, roles)
    scores = [heading for heading in spare if nearly_all(table.cells[heading], is_score)]
    dates = [heading for heading in spare if nearly_all(table.cells[heading], stamp_in)]
    guess = {"date": dates} if dates else {}
    if len(scores) > 1 and "player" not in roles:
        guess["players"] = scores
    else:
        guess["score"] = [*scores, *(h for h in spare if h not in dates), "..."]
    return refusal(
        table, guess | roles, "no column is plainly headed as a score, guesses or a grid"
    )


def read_table(table: Table, chosen: Choice, result: ParseResult) -> None:
    """Add a table's games, or refuse it whole."""
    if not table.rows and any(map(suggests, table.headings)):
        return  # a sheet that waits for its first game
    games_before = len(result.games)
    table = without_totals(table, result)
    if not hold_games(roles := find_roles(table, chosen)):
        raise _without_results(table, roles)
    for sender in roles.get("player", ()):
        if sender.lower() == "author":  # Discord's CSV
            result.accounts.update(table.cells[sender])
    problems_before, tried = len(result.problems), list(_read_rows(table, roles, result))
    cause = ""
    if mostly(game is None for game in tried):
        place, why = next(p[1:] for p in result.problems[problems_before:] if p[0] == BAD_ROW)
        cause = f"most of its rows are not understood, such as {place} ({why})"
    elif not chosen and len(tried) > 3 and mostly(not game or game.turns == 1 for game in tried):
        cause = "most of its rows would be wins in one guess"
    if cause:
        del result.games[games_before:], result.problems[problems_before:]
        raise refusal(table, roles, cause)
    for heading, role, why in () if "text" in roles else passed_over(table, roles):
        note = f"The column {result.place(brief(heading))} was left out, since {why}."
        if role == "date" and "cells" in why:
            note += " Write dates with their year, as 2024-01-31."
        result.notes.append(note)
