"""Which column of a table says what, by its heading and by its cells."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...files.words.entries import SAMPLE, mostly
from ...rules.variants import VARIANT_FORM
from .cells import is_blank, is_summary, patterns_in, puzzle_in, score_in, truth_in, words_in
from .dates import day_of, orders_near, stamp_in
from .findings import TURNS
from .shares import has_share, tells_of_games

Roles = dict[str, list[str]]  # the headings that have each role, the best first


class Row(NamedTuple):
    place: str  # such as "line 12"
    cells: dict[str, str]  # by heading


def _is_score(cell: str) -> bool:
    score = score_in(cell)
    return score is not None and score <= TURNS + 1


def _is_line(cell: str) -> bool:
    return len(words_in(cell)) > 1


def _is_truth(cell: str) -> bool:
    return truth_in(cell) is not None


def _is_puzzle(cell: str) -> bool:
    return puzzle_in(cell) is not None


_ORDINALS = ["first|one", "second|two", "third|three", "fourth|four", "fifth|five", "sixth|six"]
_NTH = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})"
_TRY = r"(?:guess|try|attempt|word|row|turn|line|g|versuch|intento|essai)"
_WHO = r"(?:(?!forwarded|saved|reply)\w+ )?(?:player|sender|author|from|user|person|who|member)"
_ID = r"(?:#|no|nr|num|number|id)"
_GOT = r"(?:solved?|w[oi]n|success(?:ful)?|g[eo]t|guessed|found|correct|completed?|pass(?:ed)?)"
# A column takes the first role that its heading and about half of its cells fit.
_ROLES: list[tuple[str, str, Callable[[str], object]]] = [
    ("text", r"(?:(?:tweet|full|message|raw) )?(?:text|contents?|message|body|tweet|msg)", bool),
    ("date", r"(?:\w+ )?(?:date|day|datum|fecha|data|dia|tag|jour)(?: .*)?", stamp_in),
    ("date", r".*(?:time|created|played|sent|posted|when).*|ts|index", stamp_in),
    (
        "player",
        rf"user profile|{_WHO} (?:(?:nick|screen |display )?name)|(?:display|real) name",
        bool,
    ),
    ("player", rf"{_WHO}|(?:\w+ )?(?:username|nickname|handle)|(?:your |screen )?name", bool),
    ("player", rf"{_WHO} id|nom|nombre|spieler|jugador|joueur", bool),
    ("turns", r"turns", score_in),
    ("turns", r"(?:.* )?(?:guess(?:es)?|tries|attempts?|turns|rows|solved in)(?: .*)?", _is_score),
    ("solved", rf"(?:is |has |did \w+ )?{_GOT}(?: it)?|w(?:[oi]n)? (?:or )?l\w*", _is_truth),
    ("solved", r"result|outcome|status", lambda cell: cell not in "1xX" and _is_truth(cell)),
    ("turns", r"(?:\w+ )?(?:score|result|versuche|intentos|essais)s?(?: .*)?|wordle", _is_score),
    ("turns", r"solved|won|outcome", _is_score),
    ("hard", r"(?:is )?hard(?: ?mode)?|mode", _is_truth),
    ("variant", r"variant", re.compile(VARIANT_FORM).fullmatch),
    ("puzzle", rf"(?:wordle|puzzle|wordle (?:puzzle|day|game))(?: {_ID})?", _is_puzzle),
    ("number", rf"(?:game|day|round)(?: {_ID})?|{_ID}|index", _is_puzzle),
    ("patterns", r"patterns?|grid|squares|colou?rs|feedback|rows|result", patterns_in),
    ("opener", r"(?:open(?:er|ing)|start(?:er|ing)?)(?: word| guess)?", words_in),
    ("guess", rf"{_TRY} ?#? ?{_NTH}|{_NTH}(?: {_TRY})?", words_in),
    ("guess", r"(?:\w+ )?(?:guess(?:es)?|words|tries|attempts)(?: \w+)?|board state", words_in),
    ("answer", r"(?:\w+ )?(?:answers?|solution|target|secret|word|wordle)(?: .*)?", words_in),
    ("answer", r"today s word|lösung|wort|mot|palabra", words_in),
]
_is_no_name = re.compile(r"(?i)\s*|\d.*|week|month|rank|difficulty|rating|min").fullmatch


@lru_cache(maxsize=4096)
def _fitting(heading: str) -> list[int]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z#])", " ", heading[:100]).lower()
    plain = " ".join(re.findall(r"[^\W_]+|#", spaced.replace("№", "#")))
    return [place for place, (_, names, _) in enumerate(_ROLES) if re.fullmatch(names, plain)]


def may_be(heading: str) -> set[str]:
    """The roles that a heading suggests."""
    return {_ROLES[place][0] for place in _fitting(heading)}


def _turn_of(heading: str) -> int:
    named = (n for n, names in enumerate(_ORDINALS, 1) if re.search(names, heading.lower()))
    return int(digits[0]) if (digits := re.search(r"\d\d?", heading)) else next(named, 0)


def _numbers_puzzles(heading: str, dates: list[str], rows: Sequence[Row]) -> bool:
    """Whether a column such as "#" holds puzzles' numbers, and does not just count the rows."""
    numbers = [
        (number, stamp_in(row.cells.get(dates[0], "")) if dates else None)
        for row in rows[:SAMPLE]
        if (number := puzzle_in(row.cells.get(heading, ""))) is not None
    ]
    if dates:
        return mostly(orders_near(stamp, day_of(number)) for number, stamp in numbers)
    return heading != "index" and min((number for number, _ in numbers), default=0) > 10


def _columns(rows: Sequence[Row]) -> dict[str, list[str]]:
    columns = defaultdict(list)
    for row in rows:
        for heading, cell in row.cells.items():
            if not is_blank(cell):
                columns[heading].append(cell)
    return columns


def _named_roles(columns: dict[str, list[str]]) -> Roles:
    def best_fit(heading: str) -> int:
        sample = columns[heading][:SAMPLE]
        fits = (place for place in _fitting(heading) if mostly(map(_ROLES[place][2], sample), 0.45))
        return next(fits, len(_ROLES))

    roles: Roles = defaultdict(list)
    for heading in sorted(columns, key=(fits := {h: best_fit(h) for h in columns}).__getitem__):
        roles[_ROLES[fits[heading]][0] if fits[heading] < len(_ROLES) else "other"].append(heading)
    roles["guess"].sort(key=_turn_of)
    return roles


def roles_of(rows: Sequence[Row]) -> Roles:
    """Besides those above, "own" are columns headed by players' names, and "other" the rest."""
    roles = _named_roles(columns := _columns(rows))
    roles["puzzle"] += [h for h in roles["number"] if _numbers_puzzles(h, roles["date"], rows)]
    results = roles["turns"] or roles["guess"]
    if texts := [h for h in roles["text"] if any(map(tells_of_games, columns[h])) or not results]:
        # Beside messages, a score counts likes. Beside results, a text is a remark.
        return roles | {"text": texts, "turns": [], "solved": []}
    share = 0.5 if results else 0
    shared = [h for h, cells in columns.items() if mostly(map(has_share, cells), share)]
    names = [h for h in roles["other"] if not (may_be(h) or is_summary(h) or _is_no_name(h))]
    if roles["answer"] and not results:  # such as "What I typed"
        roles["guess"] = [h for h in names if mostly(map(_is_line, columns[h][:SAMPLE]))][:1]
    own = [h for h in names if h in shared or mostly(map(_is_score, columns[h][:SAMPLE]), 0.45)]
    by_day = roles["puzzle"] or roles["answer"] or any("date" in may_be(h) for h in columns)
    if len(own) > 1 and by_day and not (roles["player"] or results):
        return roles | {"text": [], "own": own}
    return roles | {"text": shared}


def holds_games(roles: Roles) -> bool:
    return any(roles[role] for role in ("text", "turns", "guess", "patterns", "own"))
