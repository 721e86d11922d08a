"""Results without headings, a game to a line, such as "- 957: CRANE MOIST PILOT"."""

import re

from ..rules.errors import brief
from .chats import Lines
from .dates import DATE, stamp_in
from .game_fields import Fields, read_fields, words_in
from .game_results import BAD_ROW, TILES, ParseResult
from .shares import has_share
from .tables import mostly
from .text import Unreadable

_BULLET = re.compile(r"^(?:[-*+•]|\d\d?[.)](?! ?\d\d?\.))\s+(?:\[.\] )?")
_NUMBER = r"\d[,.]\d{3}(?![,.]?\d{2})|\d{2,4}"
_NAME = r"(?!\w*dle\b|Puzzle|Day|Game)[A-Z][a-z]\w*(?: [A-Z][a-z]*\b| \d(?=\W))?"
_LABEL = re.compile(rf"(?i)[*_]*(?:(?:wordle|puzzle|day|game) |#)?(?:{DATE}|{_NUMBER})\b")
_PARTS = [  # each is taken out of the line in turn
    ("date", re.compile(rf"({DATE})(?: 00:00:00)?")),
    ("score", re.compile(r"(?<![\w/])([\dXx]/6\*?)(?![\w/*])")),
    ("remark", re.compile(r"(\((?![1-7Xx]\))[^()#]*\))")),
    ("player", re.compile(rf"\b({_NAME})")),
    ("puzzle", re.compile(rf"(?i)(?:wordle|puzzle|day|game)?[ #]*\b({_NUMBER})\b")),
    ("score", re.compile(r"(?:\bin )?\b([1-7Xx])\b(?!/)(?: guesses| tries)?")),
]
_LONGEST_LINE = 200


def _fields(line: str, *, named: bool) -> Fields:
    """What the line says, if all of it is understood and it holds a result."""
    fields: Fields = {}
    line = _BULLET.sub("", line).replace("**", "")
    for role, part in _PARTS:
        if role not in fields and (named or role != "player") and (found := part.search(line)):
            fields[role], line = found[1], f"{line[: found.start()]} {line[found.end() :]}"
    words = words_in(line)
    if "@" in line or (re.search(r"\w", line) and not (words and len(words[0]) == TILES)):
        return {}
    if words:
        fields["answer" if len(words) == 1 else "guesses"] = " ".join(words)
    labelled = fields.keys() & {"date", "puzzle"} or (
        "/" in fields.get("score", "") and (words or "player" in fields)
    )
    # Without a label, a capital at the start alone marks a sentence: "Great start".
    is_line = "guesses" in fields and (
        labelled or line.strip() != line.strip().capitalize() or len(words) > 2
    )
    return fields if is_line or ("score" in fields and labelled) else {}


def is_result(line: str) -> bool:
    return not has_share(line) and bool(_fields(line, named=False) or _fields(line, named=True))


def _is_marked(line: str) -> bool:
    """Whether a line is meant as an item, even among other text."""
    is_dated = re.match(rf"{DATE}\W+[^\W\d]", line)  # in a diary, most such lines are no games
    labelled = is_dated or (_LABEL.match(line) and re.search(r"/6|[^\W\d]{5}\W+[^\W\d]{5}", line))
    return bool(_BULLET.match(line) or (labelled and not has_share(line)))


def _all_fields(lines: list[str]) -> list[Fields]:
    """Is "Alice" a word or a name? Names come again, and few have five letters."""
    plain, named = ([_fields(line, named=named) for line in lines] for named in (False, True))
    names = [fields["player"] for fields in named if "player" in fields]
    repeated = 0 < len(set(names)) <= len(names) / 2 and not any("guesses" in t for t in plain)
    return named if repeated or len(names) > 2 * sum(map(bool, plain)) else plain


def _set_answers_apart(games: list[Fields]) -> None:
    """Where most lines have their last word twice, the first or the last word is the answer."""
    lines = [(fields, fields["guesses"].split()) for fields in games if "guesses" in fields]
    for place, twin in [(0, 0), (-1, -2)]:
        if mostly(words[twin] == words[-1] for _, words in lines):
            for fields, words in lines:
                fields["answer"] = words.pop(place)
                fields["guesses"] = " ".join(words)
            return


def read_list(lines: Lines, result: ParseResult) -> Lines:
    """Read the lines that are results, and return the others."""
    texts = {
        index: line[:_LONGEST_LINE]
        for index, (_, line) in enumerate(lines)
        if line and not re.match(r"#+ ", line)
    }
    # "Hello there" or "957, 3" is a game only after a bullet, or among nothing but games.
    items = {index: line for index, line in texts.items() if _is_marked(line)}
    if not any(map(_BULLET.match, texts.values())) and all(map(is_result, texts.values())):
        items = texts
    fields = dict(zip(items, _all_fields(list(items.values())), strict=True))
    taken = {i for i, t in items.items() if "guesses" in fields[i] or not has_share(t)}
    if not any(fields[index] for index in taken):
        return lines
    if not mostly((fields[index] for index in taken), 0.49):
        place, line = next(lines[index] for index in sorted(taken) if not fields[index])
        if any(map(has_share, texts.values())):
            return lines
        raise Unreadable(
            f"most of its list is not understood, such as {place} ({brief(line)}). Write each game "
            "as '- 957: CRANE MOIST PILOT' or '- 2024-02-01 3/6', or give a table with headings."
        )
    _set_answers_apart(list(fields.values()))
    day: Fields = {}  # from the heading above
    for index, (place, line) in enumerate(lines):
        if re.match(r"#+ ", line):
            day = {"date": line} if stamp_in(line) else {}
        elif index in taken and fields[index]:
            read_fields({"place": place} | day | fields[index], result)
        elif index in taken:
            result.problem(BAD_ROW, place, f"{brief(line)} is not a day with a score or guesses")
    return [line for index, line in enumerate(lines) if index not in taken]
