"""Results without headings, a game to a line, such as "- 957: CRANE MOIST PILOT"."""

import re

from ...files.words.entries import mostly
from ...rules.errors import brief
from .cells import words_in
from .chat import Lines
from .dates import DATE, stamp_in
from .findings import BAD_ROW, TILES, Findings
from .results import Told, read_result
from .shares import has_share

_BULLET = re.compile(r"^(?:[-*+•]|\d\d?[.)](?! ?\d\d?\.))\s+(?:\[.\] )?")
_NUMBER = r"\d[,.]\d{3}(?![,.]?\d{2})|\d{2,4}"
_NAME = r"(?!\w*dle\b|Puzzle|Day|Game)[A-Z][a-z]\w*(?: [A-Z][a-z]*\b| \d(?=\W))?"
_LABEL = re.compile(rf"(?i)[*_]*(?:(?:wordle|puzzle|day|game) |#)?(?:{DATE}|{_NUMBER})\b")
_PARTS = [  # each is taken out of the line in turn
    ("date", re.compile(rf"({DATE})(?: 00:00:00)?")),
    ("turns", re.compile(r"(?<![\w/])([\dXx]/6\*?)(?![\w/*])")),
    ("remark", re.compile(r"(\((?![1-7Xx]\))[^()#]*\))")),
    ("player", re.compile(rf"\b({_NAME})")),
    ("puzzle", re.compile(rf"(?i)(?:wordle|puzzle|day|game)?[ #]*\b({_NUMBER})\b")),
    ("turns", re.compile(r"(?:\bin )?\b([1-7Xx])\b(?!/)(?: guesses| tries)?")),
]
_LONGEST_LINE = 200


def _told(line: str, *, named: bool) -> Told:
    """What the line says, if all of it is understood and it holds a result."""
    told: Told = {}
    line = _BULLET.sub("", line).replace("**", "")
    for role, part in _PARTS:
        if role not in told and (named or role != "player") and (found := part.search(line)):
            told[role], line = found[1], f"{line[: found.start()]} {line[found.end() :]}"
    words = words_in(line)
    if "@" in line or (re.search(r"\w", line) and not (words and len(words[0]) == TILES)):
        return {}
    if words:
        told["answer" if len(words) == 1 else "guess"] = " ".join(words)
    labelled = told.keys() & {"date", "puzzle"} or (
        "/" in told.get("turns", "") and (words or "player" in told)
    )
    return told if "guess" in told or ("turns" in told and labelled) else {}


def _is_result(line: str) -> bool:
    return not has_share(line) and bool(_told(line, named=False) or _told(line, named=True))


def _is_marked(line: str) -> bool:
    """Whether a line is meant as an item, even among other text."""
    labelled = _LABEL.match(line) and re.search(r"/6|[^\W\d]{5}\W+[^\W\d]{5}", line)
    return bool(_BULLET.match(line) or (labelled and not has_share(line)))


def _all_told(lines: list[str]) -> list[Told]:
    """Is "Alice" a word or a name? Names come again, and few have five letters."""
    plain, named = ([_told(line, named=named) for line in lines] for named in (False, True))
    names = [told["player"] for told in named if "player" in told]
    repeated = 0 < len(set(names)) <= len(names) / 2 and not any("guess" in t for t in plain)
    return named if repeated or len(names) > 2 * sum(map(bool, plain)) else plain


def _set_answers_apart(all_told: list[Told]) -> None:
    """Where most lines have their last word twice, the first or the last word is the answer."""
    lines = [(told, told["guess"].split()) for told in all_told if "guess" in told]
    for place, twin in [(0, 0), (-1, -2)]:
        if mostly(words[twin] == words[-1] for _, words in lines):
            for told, words in lines:
                told["answer"] = words.pop(place)
                told["guess"] = " ".join(words)
            return


def read_list(lines: Lines, findings: Findings) -> Lines:
    """Read the lines that are results, and return the others."""
    texts = {
        index: line[:_LONGEST_LINE]
        for index, (_, line) in enumerate(lines)
        if line and not re.match(r"#+ ", line)
    }
    # "Hello there" or "957, 3" is a game only after a bullet, or among nothing but games.
    items = {index: line for index, line in texts.items() if _is_marked(line)}
    if not any(map(_BULLET.match, texts.values())) and all(map(_is_result, texts.values())):
        items = texts
    told = dict(zip(items, _all_told(list(items.values())), strict=True))
    taken = {i for i, t in items.items() if "guess" in told[i] or not has_share(t)}
    if not any(told[index] for index in taken):
        return lines
    _set_answers_apart(list(told.values()))
    day: Told = {}  # from the heading above
    for index, (place, line) in enumerate(lines):
        if re.match(r"#+ ", line):
            day = {"date": line} if stamp_in(line) else {}
        elif index in taken and told[index]:
            read_result(place, day | told[index], findings)
        elif index in taken:
            findings.problem(BAD_ROW, place, f"{brief(line)} is not a day with a score or guesses")
    return [line for index, line in enumerate(lines) if index not in taken]
