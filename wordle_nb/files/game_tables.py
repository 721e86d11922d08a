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
from .game_columns import (
    Choice,
    Roles,
    find_roles,
    is_aggregate,
    is_blank,
    is_summary,
    is_tick,
    nearly_all,
    suggests,
)
from .game_fields import (
    RESULTS,
    Fields,
    add_words,
    is_grid,
    patterns_in,
    read_fields,
    score_in,
    truth_in,
    words_in,
)
from .game_headers import Table
from .game_results import BAD_ROW, NO_PLAYER, TURNS, ParseResult, PlayedGame
from .nested import Cells
from .shares import drawn_rows, has_share, read_message, tells_of_games
from .tables import mostly

_DAY = ("date", "puzzle", "number")  # the roles that tell when a game was played
Entry = tuple[str, Fields]  # a row's place, and what it says of one player


def _fields(cells: Cells, roles: Roles) -> Fields:
    fields = {}
    for role, headings in roles.columns.items():
        found = [cell for heading in headings if (cell := cells.get(heading))]
        if "text" not in roles.columns:  # NFKC turns full-width letters and digits into plain ones
            found = [normalize("NFKC", cell) for cell in found]
        if role in ("player", "id"):  # a name may spell anything, such as Nan or Skip
            found = [tidy_name(cell) or "" for cell in found if re.search(r"[^-–—?\s]", cell)]
        elif role != "text":
            found = [cell for cell in found if not is_blank(cell)]
        if role in ("guesses", "grid"):
            found = [" ".join(cell for cell in found if not is_tick(cell))]
        elif role == "score":
            found.sort(key=lambda cell: score_in(cell) != 0)  # a loss comes first
        if found and found[0]:
            fields[role] = found[0]
    if is_grid(guesses := fields.get("guesses", "")):
        fields.setdefault("grid", guesses)
        if not (drawn_rows(guesses) and words_in(guesses)):  # or it has the words too
            del fields["guesses"]
    if ticked := [score for h, score in roles.ticks.items() if is_tick(cells.get(h, ""))]:
        fields.setdefault("score", " and ".join(ticked))
    return fields


def _sums_up(cells: Cells, fields: Fields, scores: list[str]) -> bool:
    """Whether this is a row such as "Average". But Best may be a player, and "total" an answer."""
    if "text" in fields or not (label := next(filter(is_summary, cells.values()), "")):
        return False
    if days := [fields[role] for role in _DAY if role in fields]:
        return label in days
    if "player" in fields:
        return label == fields["player"] and is_aggregate(label, fields.get("score", ""), scores)
    return label == next(iter(cells.values())) and label != fields.get("answer")


def _entries(table: Table, roles: Roles, result: ParseResult) -> Iterator[Entry]:
    rows = [_fields(cells, roles) for cells in table.rows]
    scores = [f["score"] for f in rows if "score" in f and not is_summary(f.get("player", ""))]
    games_of = Counter(fields.get("player") for fields in rows)
    for place, cells, fields in zip(table.places, table.rows, rows, strict=True):
        is_regular = is_summary(name := fields.get("player", "")) and games_of[name] > 1
        if not is_regular and _sums_up(cells, fields, scores):
            continue
        if "id" in fields:
            names = (tidy_name(cells.get(heading)) for heading in roles.columns.get("player", ()))
            result.note_person(fields["id"], list(filter(None, names)))
        for player in roles.players:
            if not is_blank(cell := normalize("NFKC", cells.get(player, ""))):
                yield (
                    place,
                    fields | {"player": player, "text" if has_share(cell) else "score": cell},
                )
        if not roles.players:
            yield place, fields


def _only_wordle(entries: list[Entry], result: ParseResult) -> list[Entry]:
    """A column may say which game each row is of."""
    wordle = [entry for entry in entries if entry[1].get("game", "wordle").lower() == "wordle"]
    if len(wordle) == len(entries) or not any("game" in fields for _, fields in wordle):
        return entries
    result.notes.append(f"Left out: {plural(len(entries) - len(wordle), 'row')} of other games.")
    return wordle


def _spell_names_alike(rows: list[Fields]) -> None:
    """In a typed table, "anna" is Anna."""
    names = Counter(fields["player"] for fields in rows if "player" in fields)
    usual = {name.casefold(): name for name, _ in reversed(names.most_common())}
    for fields in rows:
        if "player" in fields:
            fields["player"] = usual[fields["player"].casefold()]


def _read_ticks(rows: list[Fields]) -> None:
    """In a column of nothing but x's, an x means yes, unless under "won" it marks only losses."""

    def may_be_lost(fields: Fields) -> bool:
        if "score" in fields:
            return score_in(fields["score"]) in (0, TURNS, TURNS + 1)
        return len(words_in(fields.get("guesses", ""))) in (0, TURNS)

    for role in ("hard", "lost", "solved"):
        ticked = [fields for fields in rows if role in fields]
        if not ticked or not all(is_tick(fields[role]) for fields in ticked):
            continue
        if role == "solved" and all(may_be_lost(f) and not truth_in(f[role]) for f in ticked):
            continue
        for fields in rows:
            if role in fields:
                fields[role] = "yes"
            elif role == "solved" and may_be_lost(fields) and not RESULTS.isdisjoint(fields):
                fields[role] = "no"
    for fields in rows:
        if (lost := truth_in(fields.get("lost", ""))) is not None:
            fields.setdefault("solved", "no" if lost else "yes")


def _fill_days(rows: list[Fields]) -> None:
    """Merged cells, saved as CSV, leave the day blank in all but the first of its rows."""
    if not mostly((fields.keys().isdisjoint(_DAY) for fields in rows), 0.2):
        return
    day: Fields = {}
    players: set[str | None] = set()
    for fields in rows:
        if not fields.keys().isdisjoint(_DAY):
            day, players = {r: fields[r] for r in (*_DAY, "answer") if r in fields}, set()
        elif "player" in fields and fields["player"] not in players:
            fields.update(day | fields)
        players.add(fields.get("player"))


def _turn(fields: Fields) -> int:
    return score_in(fields.get("counter") or fields.get("score", "")) or 0


def _joined(guesses: list[Fields]) -> Fields:
    """One game from the rows of its guesses, in which a "score" may only number the turns."""
    is_numbered = sorted(map(_turn, guesses)) == list(range(1, len(guesses) + 1))
    guesses = sorted(guesses, key=_turn) if is_numbered else guesses
    fields = {role: cell for row in guesses for role, cell in row.items()}
    for role in fields.keys() & {"guesses", "grid"}:
        fields[role] = " ".join(row.get(role, "") for row in guesses)
    if is_numbered and "counter" not in fields:
        del fields["score"]
    return fields


def _join_guesses(entries: list[Entry]) -> list[Entry]:
    """Some tables give each guess a row of its own. Perhaps only the first says whose it is."""
    played = [(place, f) for place, f in entries if "guesses" in f or "grid" in f]
    cells = [fields.get("guesses") or fields["grid"] for _, fields in played]
    if not nearly_all(cells, lambda cell: len(words_in(cell) or patterns_in(cell)) == 1):
        return entries
    games: list[tuple[str, list[Fields]]] = []
    latest: dict[object, list[Fields]] = {}
    whose: Fields = {}
    for place, fields in played:
        own = {r: fields[r] for r in ("id", "player", "answer", *_DAY) if r in fields}
        whose = whose | own if own.keys().isdisjoint(_DAY) else own
        key = (
            stamp_in(whose.get("date", "")),
            *(whose.get(r) for r in ("id", "player", "answer", *_DAY[1:])),
        )
        game = latest.get(key)
        if not game or (_turn(fields) == 1 and 1 in map(_turn, game)):
            game = latest[key] = []
            games.append((place, game))
        game.append(whose | fields)
    if len(games) > 0.7 * len(played):
        return entries
    scores = [(place, f) for place, f in entries if f.keys() & RESULTS == {"score"}]
    return [(place, _joined(guesses)) for place, guesses in games] + scores


def _read_post(place: str, fields: Fields, has_senders: bool, result: ParseResult) -> None:
    lines = [(place, line) for line in lines_of(html.unescape(fields["text"])) if line]
    message = Message(fields.get("player"), stamp_in(fields.get("date", "")), has_senders, lines)
    message.sender_id, message.in_table = fields.get("id"), True
    is_forwarded = fields.get("forwarded", message.sender) != message.sender
    message.quotes = is_forwarded or fields.get("subtype") in ("message_changed", "message_deleted")
    before = len(result.games)
    read_message(message, result)
    if len(result.games) == before + 1:
        add_words(result.games[-1], place, fields, result)


def _read_rows(table: Table, roles: Roles, result: ParseResult) -> list[PlayedGame | None]:
    """For each row with a result, its game, or None if it was not understood."""
    entries = _only_wordle(list(_entries(table, roles, result)), result)
    if "text" not in roles.columns:
        _spell_names_alike([fields for _, fields in entries])
        entries = _join_guesses(entries) if len(roles.columns.get("guesses", ())) < 2 else entries
        _read_ticks([fields for _, fields in entries])
        _fill_days([fields for _, fields in entries])
    has_players = not roles.columns.keys().isdisjoint({"player", "id"})
    has_senders = has_players or len(table.headings) > len(roles.used)
    games = []
    for place, fields in entries:
        has_result = not RESULTS.isdisjoint(fields)
        if "text" in fields and (not has_result or tells_of_games(fields["text"])):
            _read_post(place, fields, has_senders, result)
        elif fields.keys() == {"date", "score"} and not re.search(r"\d", fields["date"]):
            result.problem(BAD_ROW, place, f"{brief(fields['date'])} is no date")  # "Games,5"
        elif has_result:
            games.append(game := read_fields(place, fields, result))
            if game and has_players and not (game.player or game.player_id):
                result.problem(NO_PLAYER, place, "its name is blank")
        elif "player" in fields and "text" not in roles.columns:
            result.problem(BAD_ROW, place, "it has no score")
    return games


def read_table(table: Table, chosen: Choice, result: ParseResult) -> None:
    """Add a table's games, or refuse it whole."""
    if not table.rows and any(map(suggests, table.headings)):
        return  # a sheet that waits for its first game
    roles = find_roles(table.headings, table.rows, chosen)
    roles.check()
    sender, *_ = roles.columns.get("player", [""])
    if sender.lower() == "author":  # Discord's CSV
        result.accounts.update(filter(None, (tidy_name(row.get(sender)) for row in table.rows)))
    games_before, problems_before = len(result.games), len(result.problems)
    tried = _read_rows(table, roles, result)
    cause = ""
    if mostly(game is None for game in tried):
        place, why = next(p[1:] for p in result.problems[problems_before:] if p[0] == BAD_ROW)
        cause = f"most of its rows are not understood, such as {place} ({why})"
    elif not chosen and len(tried) > 3 and mostly(game and game.turns == 1 for game in tried):
        cause = "most of its rows would be wins in one guess"
    if cause:
        del result.games[games_before:], result.problems[problems_before:]
        raise roles.refusal(cause)
    for heading, cell in roles.misfits.items():
        advice = (
            " Write dates with their year, as 2024-01-31." if "date" in suggests(heading) else ""
        )
        result.notes.append(
            f"The column {result.place(brief(heading))} was left out, since too many of its cells "
            f"are not understood, such as {brief(cell)}.{advice}"
        )
