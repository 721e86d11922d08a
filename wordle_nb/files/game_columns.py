"""Which column of a table of games has which role.

A column has a role only if its heading says so and nearly all of its cells fit. Two columns that
fit one role equally well must agree. What is left unclear is refused, with the `columns=` for it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from ..rules.errors import brief
from ..rules.phrases import some_of
from ..rules.variants import VARIANT_FORM
from .dates import day_of, orders_near, readings, stamp_in
from .game_fields import (
    RESULTS,
    is_grid,
    is_unfinished,
    patterns_in,
    puzzle_in,
    score_in,
    truth_in,
    words_in,
)
from .game_results import TURNS
from .nested import ABOVE, Cells
from .shares import has_share, score_of_share, tells_of_games
from .tables import mostly
from .text import Unreadable

ROLES = ("date", "puzzle", "player", "score", "solved", "hard", "answer", "guesses", "grid", "text")
Choice = Mapping[str, Sequence[str]]  # the user's `columns=`
is_blank = re.compile(r"(?i)[-–—?/.\s]*|n/?a|nan|<na>|null|none|dnp|skip(?:ped)?").fullmatch
is_tick = re.compile(r"[xX✓✔✅☑✗✘❌*]\W?").fullmatch
is_summary = re.compile(
    r"(?i)(?:\w+ )?(?:totals?|sum|summe|average|avg|mean|median|streak|best|worst|min|max)\b.*"
).fullmatch


def is_score(cell: str) -> bool:
    score = score_in(cell)
    return score is not None and score <= TURNS + 1


def _is_truth(cell: str) -> bool:
    return truth_in(cell) is not None or bool(is_unfinished(cell))


def _is_outcome(cell: str) -> bool:
    """Under "result", a 1 or an X is a score."""
    return cell not in ("1", "x", "X") and _is_truth(cell)


def _are_guesses(cell: str) -> bool:
    """Some keep the rows of colours under that heading."""
    return bool(words_in(cell)) or is_grid(cell)


def _is_puzzle(cell: str) -> bool:
    return puzzle_in(cell) is not None


def _is_name(cell: str) -> bool:
    return len(cell) <= 100 and not re.search(r"(?i)wordle\W*\d|\d{4}-\d\d-|^(?:true|false)$", cell)


class _Rule(NamedTuple):
    role: str
    rank: int  # of the columns that fit a role, those of the lowest rank compete
    heading: str  # a pattern for its words, in lower case
    fits: Callable[[str], object]


_ORDINALS = ["first|one", "second|two", "third|three", "fourth|four", "fifth|five", "sixth|six"]
_NTH = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})"
_TRY = r"(?:guess(?:es)?|try|tries|attempts?|words?|row|turn|line|g|versuche?|intentos?|essais?)"
_NUMBERED = re.compile(rf"(?:\w+ )?{_TRY} ?#? ?{_NTH}|{_NTH}(?: {_TRY})?")
_SOME = r"(?:(?!forwarded|saved|reply|parent|original|edited|to |top |best |winning)\w+ )?"
_WHO = rf"{_SOME}(?:player|sender|author|from|user|person|who|member|guesser|solver)"
_ID = r"(?:#|no|nr|num|number|id)"
_GOT = r"(?:solved?|w[oi]n|success(?:ful)?|g[eo]t|guessed|found|correct|completed?|pass(?:ed)?)"
_ACCOUNT = rf"{_SOME}(?:username|handle|screen name)"
_POST = r"(?:(?:tweet|full|message|raw) )?(?:text|contents?|message|body|tweet|msg)"
_DATE = r"(?:(?:game|puzzle|wordle) )?(?:date|day|datum|fecha|data|dia|tag|jour)"
_TRIES = r"(?:\D.* )?(?:guess(?:es)?|tries|attempts?|turns|rows|solved in)(?: .*)?"
_SCORE = r"(?:\w+ )?(?:score|result|versuche|intentos|essais)s?(?: .*)?|wordle"
_WON = rf"(?:is |has |did \w+ |wordle )?{_GOT}(?: it)?|w(?:[oi]n)? (?:or )?l\w*"
_GRID = r"patterns?|grid|squares|colou?rs|feedback|rows|result|board|emojis?"
_GUESSES = r"(?:\w+ )?(?:guess(?:es)?|words|tries|attempts)(?: \w+)?|board state"
_ANSWER = r"(?:\w+ )?(?:answers?|solution|target|secret)(?: word)?|correct word"
# A column takes the first rule that fits it. Besides the roles of `columns=`, there are helpers:
# an "id" tells namesakes apart, a "number" may be the puzzle's, and a "counter" numbers guesses.
_RULES = [
    _Rule("text", 0, _POST, bool),
    _Rule("forwarded", 0, r"forwarded from", bool),
    _Rule("subtype", 0, r"subtype", bool),
    _Rule("date", 0, _DATE, stamp_in),
    _Rule("date", 1, r"(?:\w+ )?(?:date|day)(?: .*)?", stamp_in),
    _Rule("date", 2, r".*(?:time|created|played|sent|posted|when| at$| on$).*|ts", stamp_in),
    _Rule("date", 3, r"index", stamp_in),
    _Rule("id", 0, rf"{_WHO} ?id", bool),
    _Rule("id", 0, r"user", re.compile(r"[UW](?=\w*\d)[A-Z0-9]+").fullmatch),  # Slack's
    _Rule("player", 0, rf"(?:{_WHO} )?(?:profile )?(?:nickname|(?:nick|real|full) name)", _is_name),
    _Rule("player", 1, rf"(?:{_WHO} )?(?:profile )?display name", _is_name),
    _Rule("player", 2, rf"{_WHO}(?: name)?|(?:your )?name|{_ACCOUNT}", _is_name),
    _Rule("player", 3, r"first name|nom|nombre|spieler|jugador|joueur", _is_name),
    _Rule("score", 0, r"turns", lambda cell: score_in(cell) is not None),  # our own can be longer
    _Rule("score", 0, _TRIES, is_score),
    _Rule("solved", 0, _WON, _is_truth),
    _Rule("solved", 0, r"(?:\w+ )?(?:result|outcome|status)", _is_outcome),
    _Rule("lost", 0, r"(?:is |did \w+ )?(?:los[tse]|fail(?:ed)?)", _is_truth),
    _Rule("score", 0, _SCORE, is_score),
    _Rule("score", 1, r"solved|won|outcome", is_score),
    _Rule("counter", 0, rf"(?:turn|try|row|step|move)(?: {_ID})?", is_score),
    _Rule("hard", 0, r"(?:is )?hard(?: ?mode)?|mode", _is_truth),
    _Rule("variant", 0, r"variant", re.compile(VARIANT_FORM).fullmatch),
    _Rule("puzzle", 0, rf"(?:wordle|puzzle|wordle (?:puzzle|day|game))(?: {_ID})?", _is_puzzle),
    _Rule("number", 0, rf"(?:game|day|round)(?: {_ID}| offset)?", _is_puzzle),
    _Rule("number", 1, rf"{_ID}|index", _is_puzzle),
    _Rule("game", 0, r"(?:game|puzzle)(?: name| type)?|type", bool),
    _Rule("grid", 0, _GRID, patterns_in),
    _Rule("opener", 0, r"(?:open(?:er|ing)|start(?:er|ing)?)(?: word| guess)?", words_in),
    _Rule("guesses", 0, _GUESSES, _are_guesses),
    _Rule("answer", 0, _ANSWER, words_in),
    _Rule("answer", 1, r"(?:\w+ )?(?:answer|solution|word|wordle)(?: .*)?", words_in),
    _Rule("answer", 1, r"today s word|lösung|wort|mot|palabra", words_in),
]
_OTHER_GAME = r"(?<!\bwor)dle\b|\b(?:connections|strands|mini|crossword)\b"
_STATISTIC = (
    r"\b(?:average|avg|mean|median|best|worst|min|bot|par|skill|luck|percent\w*|pct|stats)\b|^max"
    r"|\bin [1-7]\b"
)
# Words that take a role away from a heading that would otherwise have it.
_RULED_OUT_BY = {
    "date": r"edit|updat|modif|ended|export|birth|join|user|author|account",
    "score": rf"{_OTHER_GAME}|{_STATISTIC}|\b(?:left|remaining|allowed|limit)\b",
    "guesses": rf"{_OTHER_GAME}|{_STATISTIC}|\b(?:left|remaining|last|final|next)\b",
    "answer": rf"{_OTHER_GAME}|{_STATISTIC}|\b(?:start\w*|open\w*|first|last|next)\b",
    "solved": _OTHER_GAME,
    "grid": _OTHER_GAME,
}
_DESCRIPTIVE = {"date", "puzzle", "number", "player", "id", "game", "hard", "forwarded", "subtype"}
_PLAIN = {"solved", "lost", "answer"}  # beside `columns=`, these need a heading of one word
_is_no_player = re.compile(
    r"(?i)\W*|\d.*|\.\./.*|(?:column|key) \d+|index"
    r"|week|month|year|rank|difficulty|rating|par|streak|players|points"
    r"|.*(?:%|(?<![a-z])(?:percent|pct|count(?![a-z])|in[ _]?\d)).*"
).fullmatch


def _words_of(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z#])", " ", heading[:100]).lower().replace("%", " percent ")
    return " ".join(re.findall(r"[^\W_]+|#", spaced.replace("№", "#")))


@lru_cache(maxsize=4096)
def _rules_for(heading: str) -> list[_Rule]:
    """The rules that a heading suggests. A field such as "state.solution" may go by its end."""
    whole, end = _words_of(heading), _words_of(heading.rpartition(".")[2])

    def applies(rule: _Rule) -> bool:
        if rule.role in _RULED_OUT_BY and re.search(_RULED_OUT_BY[rule.role], whole):
            return False
        if heading.startswith(ABOVE) and rule.role not in {*_DESCRIPTIVE, "answer"}:
            return False  # a total above the games is not the score of each
        spellings = (whole, end) if rule.role in {*RESULTS, "answer", "hard"} else (whole,)
        return any(re.fullmatch(rule.heading, spelling) for spelling in spellings)

    return list(filter(applies, _RULES))


def suggests(heading: str) -> set[str]:
    """The roles that a heading suggests, whatever its cells hold."""
    numbered = not heading.isdecimal() and _turn_of(heading) is not None
    return {"guesses"} if numbered else {rule.role for rule in _rules_for(heading)}


def _turn_of(heading: str) -> int | None:
    """The number in a heading such as "Guess 2" or "Second"."""
    if not _NUMBERED.fullmatch(words := _words_of(heading)) or re.search(_OTHER_GAME, words):
        return None
    named = (n for n, names in enumerate(_ORDINALS, 1) if re.search(names, words))
    return int(digits[0]) if (digits := re.search(r"\d\d?", words)) else next(named)


def nearly_all(cells: Sequence[str], fits: Callable[[str], object]) -> bool:
    """Nine in ten must fit. A short column may have one slip, if at least two cells fit."""
    misfits = sum(count for cell, count in Counter(cells).items() if not fits(cell))
    return bool(cells) and misfits <= max(len(cells) / 10, 1 if len(cells) > 2 else 0)


def is_aggregate(label: str, cell: str, scores: Iterable[str | None]) -> bool:
    """Whether a cell holds what a label such as "Best" says of those scores. It may be a name."""
    label = _words_of(label).removesuffix(" score")
    turns = [score_in(score) or TURNS + 1 for score in scores if score and is_score(score)]
    value = score_in(cell)
    if label in ("best", "min", "worst", "max") and turns and value is not None:
        return (value or TURNS + 1) == (min(turns) if label in ("best", "min") else max(turns))
    if re.search(r"\b(?:totals?|sum|summe)\b", label):
        return not value or value >= sum(turn for turn in turns if turn <= TURNS)
    if re.search(r"\b(?:average|avg|mean$|median)\b", label):
        return not value or not turns or min(turns) <= value <= max(turns)
    return False


@dataclass
class Roles:
    """The columns of a table, by what they hold."""

    headings: list[str]
    columns: dict[str, list[str]] = field(default_factory=dict)  # by role, the best first
    players: list[str] = field(default_factory=list)  # those that are headed by a player's name
    ticks: dict[str, str] = field(default_factory=dict)  # the score that a tick in each one means
    misfits: dict[str, str] = field(default_factory=dict)  # a cell of each that lost its role
    like_scores: list[str] = field(default_factory=list)  # whatever their headings say
    fault: str = ""  # another reason to refuse the table
    rivals: tuple[str, list[str]] | None = None  # a role, and columns that disagree about it

    @property
    def used(self) -> list[str]:
        return [*(h for each in self.columns.values() for h in each), *self.players, *self.ticks]

    @property
    def hold_games(self) -> bool:
        results = self.columns.keys() & {"text", "score", "guesses", "grid"}
        return bool(results or self.players or self.ticks or self.rivals)

    @property
    def are_messages(self) -> bool:
        return "text" in self.columns and len(self.columns) > 1

    def refusal(self, cause: str, **guess: str) -> Unreadable:
        """An error that lists the headings, and shows a `columns=` for this table."""
        found = {role: self.columns[role] for role in ROLES if role in self.columns}
        example = {r: each if r == "guesses" and each[1:] else each[0] for r, each in found.items()}
        return Unreadable(
            f"{cause}. Its headings are {some_of(list(map(brief, self.headings)), 40)}. If each "
            f"row is one game, say which column is which, as in columns={example | guess!r}. For a "
            "notation of your own, give a DataFrame with scores such as 3, 3/6 or X."
        )

    def check(self) -> None:
        if self.rivals:
            role, (one, other, *_) = self.rivals
            cause = f"{brief(one)} and {brief(other)} could each be the {role}, and they disagree"
            raise self.refusal(cause, **{role: one})
        if self.fault:
            raise self.refusal(self.fault)
        if self.hold_games:
            return
        for heading, cell in self.misfits.items():
            if roles := suggests(heading) & {"score", "guesses", "grid"}:
                cause = f"too many cells under {brief(heading)} are not understood, such as "
                raise self.refusal(cause + brief(cell), **{max(roles): heading})
        unused = (h for h in self.headings if h not in self.used and not h.startswith(ABOVE))
        spare = [*self.like_scores, *unused, "..."]
        raise self.refusal("no column is headed as a score, guesses or a grid", score=spare[0])


def _cells_by_column(rows: Iterable[Cells]) -> dict[str, list[str]]:
    columns = defaultdict(list)
    for row in rows:
        for heading, cell in row.items():
            if not is_blank(cell) or (cell.isalpha() and "player" in suggests(heading)):
                columns[heading].append(normalize("NFKC", cell))
    return columns


class _Columns:
    """The cells that tell what a table's columns hold: no blanks, and no rows of totals."""

    def __init__(self, rows: Sequence[Cells]) -> None:
        firsts = (next(iter(row.values()), "") for row in rows)
        self.rows = [row for row, first in zip(rows, firsts, strict=True) if not is_summary(first)]
        # A column may be filled only in the rows of a player called Best.
        self.cells = _cells_by_column(rows) | _cells_by_column(self.rows)

    def pairs(self, one: str, other: str) -> list[tuple[str, str]]:
        both = ((row.get(one, ""), row.get(other, "")) for row in self.rows)
        return [(a, b) for a, b in both if not is_blank(a) and not is_blank(b)]

    def agree(self, role: str, one: str, other: str) -> bool:
        pairs = set(self.pairs(one, other))
        if role == "player":  # two ways to call the same people
            return len(pairs) in (len(dict(pairs)), len({b for _, b in pairs}))
        return all(_say_the_same(role, a, b) for a, b in pairs)

    def numbers_puzzles(self, heading: str, date: str | None) -> bool:
        """Whether a column such as "#" holds puzzles' numbers, and does not just count rows."""
        if date:
            pairs = ((puzzle_in(n), stamp_in(day)) for n, day in self.pairs(heading, date))
            return mostly(n is not None and orders_near(stamp, day_of(n)) for n, stamp in pairs)
        numbers = (puzzle_in(cell) for cell in self.cells[heading])
        return heading != "index" and all(n is None or n > 10 for n in numbers)


def _say_the_same(role: str, one: str, other: str) -> bool:
    if role == "date":
        days = readings(stamp).values() if (stamp := stamp_in(one)) else ()
        return not days or any(orders_near(stamp_in(other), day) for day in days)
    if role == "score":  # a loss may be counted as six or seven guesses
        scores = {score_in(one), score_in(other)}
        return len(scores) == 1 or None in scores or scores <= {0, TURNS, TURNS + 1}
    if role in ("answer", "guesses", "grid"):
        return (words_in(one) or patterns_in(one)) == (words_in(other) or patterns_in(other))
    if role in ("solved", "hard"):
        return truth_in(one) == truth_in(other)
    return role != "puzzle" or puzzle_in(one) == puzzle_in(other)


def _take_numbered(table: _Columns, roles: Roles) -> None:
    """Columns with a turn each are judged together: they hold words, rows of a grid, or ticks."""
    turns = {h: turn for h in roles.headings if (turn := _turn_of(h)) is not None}
    stems = {re.sub(r"[ .]\d+$", "", heading) for heading in turns}
    for first in stems.intersection(roles.headings) - turns.keys():  # one heading spans several
        if not any(len(words_in(cell)) > 1 for cell in table.cells[first]):
            turns[first] = 0
    if len(set(turns.values())) < len(turns):
        roles.rivals = "guesses", list(turns)
    headings = sorted(turns, key=turns.__getitem__)
    cells = [cell for heading in headings for cell in table.cells[heading]]
    entries = [cell for cell in cells if not is_tick(cell)]
    if cells and not entries and len(turns) > 2:
        losses = [heading for heading in roles.headings if score_in(heading) == 0]
        roles.ticks = {h: str(turn) for h, turn in turns.items()} | dict.fromkeys(losses, "X")
    elif nearly_all(entries, _are_guesses):
        roles.columns["guesses"] = headings
    elif any(map(words_in, entries)):
        roles.misfits[headings[0]] = next(cell for cell in entries if not words_in(cell))


def _fitting(table: _Columns, roles: Roles, plain_only: bool) -> dict[str, list[tuple[int, str]]]:
    """For each role, the columns that fit it with their ranks, the best first."""
    fitting = defaultdict(list)
    taken = roles.used
    for heading in roles.headings:
        cells, is_plain = table.cells[heading], " " not in _words_of(heading)
        if heading in taken or not cells or _turn_of(heading) is not None:
            continue
        rules = _rules_for(heading)
        if plain_only:
            rules = [r for r in rules if r.role in _DESCRIPTIVE or (is_plain and r.role in _PLAIN)]
        if rule := next((rule for rule in rules if nearly_all(cells, rule.fits)), None):
            rank = rule.rank + (10 if heading.startswith(ABOVE) else 0)
            fitting[rule.role].append((rank, heading))
            continue
        # "Date" or "Score" was surely meant so. "Time taken" was not, unless some cells fit.
        for rule in (rule for rule in rules if rule.role in ROLES and heading != "index"):
            is_meant = _words_of(heading) in (*ROLES, "wordle score", "wordle turns")
            if is_meant or mostly(map(rule.fits, cells), 0.2):
                roles.misfits.setdefault(heading, next(c for c in cells if not rule.fits(c)))
    dates = roles.columns.get("date") or [heading for _, heading in sorted(fitting["date"])]
    for rank, heading in fitting["number"]:
        if table.numbers_puzzles(heading, dates[0] if dates else None):
            fitting["puzzle"].append((rank + 1, heading))
    for ranked in fitting.values():
        ranked.sort(key=lambda each: (each[0], "wordle" not in each[1].lower()))
    return {role: each for role, each in fitting.items() if each and role not in roles.columns}


def _take_named(table: _Columns, roles: Roles, plain_only: bool) -> None:
    """Give each role to its best column. Rivals must agree, unless just one names Wordle."""
    fitting = _fitting(table, roles, plain_only)
    for role, ranked in fitting.items():
        best, *rivals = [heading for rank, heading in ranked if rank == ranked[0][0]]
        if "wordle" in best.lower():
            rivals = [heading for heading in rivals if "wordle" in heading.lower()]
        elif any("wordle" in h.lower() and role in suggests(h) for h in roles.misfits):
            continue  # Wordle's own column is not understood, and this one is another game's
        # Of two scores that agree, one may fill the other's gaps, or mark a loss.
        roles.columns[role] = [best, *rivals] if role == "score" else [best]
        if role == "player":
            roles.columns[role] = names = [heading for _, heading in ranked]
            accounts = [heading for heading in names if re.fullmatch(_ACCOUNT, _words_of(heading))]
            if accounts and len(names) > 1 and "id" not in fitting:
                roles.columns["id"] = accounts[:1]
            if accounts or "id" in fitting:
                continue  # these are several names of one person
        if odd := [heading for heading in rivals if not table.agree(role, best, heading)]:
            roles.rivals = role, [best, *odd]


def _may_be_players(table: _Columns, roles: Roles) -> list[str]:
    """The columns that no role explains. Won and Day are names too, unless the days count up."""
    columns = roles.columns
    numbers = [h for h in columns.get("number", ()) if h not in columns.get("puzzle", ())]
    unsorted = [h for h in numbers if table.cells[h] != sorted(table.cells[h])]
    taken = set(roles.used).difference(unsorted, columns.get("score", ()), columns.get("grid", ()))
    return [h for h in roles.headings if not (h in taken or _is_no_player(h) or _turn_of(h))]


def _take_players(table: _Columns, roles: Roles) -> None:
    """A column for each player, beside a date, a puzzle or an answer, and with no other results."""
    columns = roles.columns
    has_scores = any(_words_of(heading) != "won" for heading in columns.get("score", ()))
    has_dates = "date" in columns or any("date" in suggests(heading) for heading in roles.misfits)
    if has_scores or columns.keys() & {"player", "id", "guesses"}:
        return
    if not has_dates and not columns.keys() & {"puzzle", "answer"}:
        return
    free = _may_be_players(table, roles)
    fit = [h for h in free if nearly_all(table.cells[h], lambda c: is_score(c) or has_share(c))]
    named = [heading for heading in fit if not is_summary(heading)]

    def sums_up(heading: str) -> bool:
        rows = (row for row in table.rows if heading in row)
        return mostly((is_aggregate(heading, r[heading], map(r.get, named)) for r in rows), 0.9)

    def holds_other_numbers(heading: str) -> bool:
        cells = table.cells[heading]
        return mostly(re.fullmatch(r"[\d.,%]+", c) for c in cells) and not mostly(
            map(is_score, cells)
        )

    players = [heading for heading in fit if heading in named or not sums_up(heading)]
    others = [h for h in free if h not in fit and not is_summary(h) and not suggests(h)]
    one_under_dates = roles.headings == [f"{ABOVE}date", *players] and "".join(players).istitle()
    # Beside a column of other numbers, these may be no scores either.
    if (len(players) > 1 or one_under_dates) and not any(map(holds_other_numbers, others)):
        roles.players = players
        columns.pop("score", None)
        roles.misfits = {h: cell for h, cell in roles.misfits.items() if h not in players}
        for heading in others:
            if mostly(map(is_score, cells := table.cells[heading]), 0.2):
                roles.misfits[heading] = next(cell for cell in cells if not is_score(cell))


def _take_counter(table: _Columns, roles: Roles) -> None:
    """A "score" that rises by one from row to row, for one player and day, only numbers them.

    Each row is then a guess, or else it says how many games had that score.
    """
    columns = roles.columns
    score, *_ = columns.get("score") or columns.get("counter") or [""]
    if not score or columns.keys() & {"guesses", "grid", "text"} or len(table.rows) < 4:
        return
    whose = [columns[role][0] for role in ("player", "id", "date", "puzzle") if role in columns]
    words = [h for h in roles.headings if _words_of(h) == "word"]
    if not words and len(roles.used) == len(roles.headings):
        return

    def follows(above: Cells, row: Cells) -> bool:
        turns = [score_in(each.get(score, "")) or TURNS + 1 for each in (above, row)]
        return turns[1] == turns[0] + 1 and all(above.get(h) == row.get(h) for h in whose)

    starts_at_one = score_in(table.rows[0].get(score, "")) == 1
    if starts_at_one and mostly((follows(*pair) for pair in pairwise(table.rows)), 0.45):
        if words and all(a != b for a, b in pairwise(table.cells[words[0]][:3])) and whose:
            roles.columns = {role: each for role, each in columns.items() if each != words}
            roles.columns["guesses"] = words
        else:
            roles.fault = f"{brief(score)} only counts up, so its rows seem to be no games"


def _take_messages(table: _Columns, roles: Roles) -> None:
    """A share says itself what it is, so any column may hold them."""
    has_results = bool(roles.columns.keys() & {"score", "guesses", "grid"} or roles.players)

    def holds_shares(heading: str) -> bool:
        share = 0.5 if has_results and "text" not in suggests(heading) else 0
        return mostly(map(tells_of_games, table.cells[heading]), share)

    own = [h for h in roles.headings if not h.startswith(ABOVE) and h not in roles.players]
    if not (text := next(filter(holds_shares, [*roles.columns.get("text", ()), *own]), None)):
        if has_results:
            roles.columns.pop("text", None)  # it is a remark
        return
    pairs = [pair for h in roles.columns.get("score", ()) for pair in table.pairs(text, h)]
    agrees = mostly(score_of_share(post) == score_in(n) for post, n in pairs if has_share(post))
    dropped = () if agrees else ("score", "solved")  # beside messages, a score may count likes
    roles.columns = {r: h for r, h in roles.columns.items() if text not in h and r not in dropped}
    roles.columns["text"], roles.misfits = [text], {}
    if roles.rivals and roles.rivals[0] != "player":
        roles.rivals = None  # a share tells its own puzzle and score


def find_roles(headings: list[str], rows: Sequence[Cells], chosen: Choice) -> Roles:
    """Where `chosen` names a column of results, the results come from the named columns alone."""
    table, roles = _Columns(rows), Roles(headings)
    spellings = {h.casefold(): h for h in headings} | {h: h for h in headings}
    for role, names in chosen.items():
        found = [spellings.get(name) or spellings.get(name.casefold(), "") for name in names]
        if "" in found:
            missing = brief(names[found.index("")])
            raise roles.refusal(f"it has no column {missing}", **{role: headings[-1]})
        roles.columns[role] = found
    if chosen.keys() & {"score", "guesses", "grid", "text"}:
        _take_named(table, roles, plain_only=True)
        return roles
    _take_numbered(table, roles)
    _take_named(table, roles, plain_only=False)
    _take_players(table, roles)
    _take_messages(table, roles)
    _take_counter(table, roles)
    if not roles.hold_games:
        spare = [heading for heading in headings if heading not in roles.used]
        scores = (heading for heading in spare if nearly_all(table.cells[heading], is_score))
        roles.like_scores = [heading for heading in scores if not _is_no_player(heading)]
        lines = [h for h in spare if nearly_all(table.cells[h], lambda c: words_in(c)[1:])]
        if "answer" in roles.columns and len(lines) == 1:  # such as "What I typed"
            roles.columns["guesses"] = lines
    return roles
