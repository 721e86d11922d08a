"""Past answers in plain text: typed, listed with their dates, or amid a whole web page.

A line gives answers only if it is made of them, apart from a date, a number or a label. So a
sentence gives none. A menu can still look like a list ("Games", "About"), and so on a page only
the lines that stand with the longest list count, and only those in its case.
"""

import re
import unicodedata
from itertools import groupby, pairwise
from typing import NamedTuple

from ..rules.errors import brief
from .dates import MONTH_AND_NUMBER, WEEKDAY
from .text import Unreadable
from .word_entries import Entries

_NUMBER = r"(?:(?:wordle|puzzle|day|game|week) #?)?\d+(?:st|nd|rd|th)?"
_DATE_OR_NUMBER = re.compile(
    rf"(?i)\b(?:{MONTH_AND_NUMBER}|(?-i:(?=[A-Z][a-z])){WEEKDAY}|{WEEKDAY}(?=[,:])|{_NUMBER}\b)"
)
_DATE_OR_ANSWER = re.compile(r"\b(?:March|April|Today)\b(?!['’])")
_LABEL = re.compile(r"(?i)^[^:.!?]{1,60}:|^.{0,60}\b(?:answer|solution)\b.{0,30}? (?:is|was)\b")
_BETWEEN_FIELDS = re.compile(r"[\t,;:|/.()\[\]\"“”*_#•·–—，；、]|(?<!\w)['‘’-]|['’-](?!\w)")
_DEFINITION = re.compile(r"\W*(\w+)(?: [-–—=] |: | ?\(|\t)(.*)")
_SENTENCE = re.compile(r"[A-Z][a-z]*,? [a-z].*[.!?]")
_COMMENT = re.compile(r"(?<!\S)(?:# |//).*")
_SHORTEST_LIST = 5  # a menu seldom has so many words of one length in a row
_LONGEST_TITLE = 5  # words


class _AnswerLine(NamedTuple):
    text: str
    answers: list[str]
    kind: str  # "dated", "labelled", "defined" or "bare"; without answers, why it has none


def _case(words: list[str]) -> str:
    cases = {"upper" if w.isupper() else "title" if w[0].isupper() else "lower" for w in words}
    return cases.pop() if len(cases) == 1 else "mixed"


def _fields(text: str) -> list[list[str]]:
    return [words for field in _BETWEEN_FIELDS.split(text) if (words := field.split())]


def _listed(text: str, entries: Entries) -> list[str]:
    """The words of a text that is nothing but a list. A few may be mistyped."""
    fields = _fields(re.sub(r" (?:and|&) ", ",", text))
    words = [word for field in fields for word in field if any(map(str.isalpha, word))]
    alone = [field[0] for field in fields if len(field) == 1 and entries.fits(field[0])]
    if len(alone) >= max(4, 0.8 * len(fields)):  # a list, with a remark or two
        return alone
    has_phrase = any(len(field) > 1 for field in fields)
    if has_phrase and _SENTENCE.fullmatch(text):  # "Sorry, wrong again." has no word too short
        return []
    misfits = [word for word in words if not entries.fits(word)]
    near = all(abs(len(word) - entries.length) < 2 for word in misfits)
    is_sentence = has_phrase and (_case(words) == "mixed" or not near)
    # One odd entry does not spoil a long list, such as a letter that heads it.
    allowed = len(words) // (20 if is_sentence or " and " in text else 3)
    return words if len(misfits) <= allowed else []


def _beside_date(text: str, entries: Entries) -> list[str]:
    """The answer in a line such as "926 - BRICK - a block of clay", with its date taken out."""
    fields = _fields(text)
    capitals = [field[0] for field in fields if field[0].isupper() and entries.fits(field[0])]
    alone = [field[0] for field in fields if len(field) == 1 and entries.fits(field[0])]
    return capitals or [word for word in alone if word.islower()] or alone


def _read_line(text: str, entries: Entries, in_capitals: bool) -> _AnswerLine:
    line = _COMMENT.sub("", text)
    rest = _DATE_OR_NUMBER.sub("|", line)
    if in_capitals:
        rest = _DATE_OR_ANSWER.sub("|", rest)
    fields, is_dated = _fields(rest), rest != line
    if not fields:
        return _AnswerLine(text, [], "just a date or number" if is_dated else "commented out")
    defined = None if is_dated else _DEFINITION.fullmatch(rest)
    if defined and entries.fits(defined[1]) and not _listed(defined[2], entries):
        return _AnswerLine(text, [defined[1]], "defined")
    unlabelled = _LABEL.sub("", rest)
    listed = _listed(unlabelled, entries) or ([] if rest.endswith(":") else _listed(rest, entries))
    if is_dated:
        # A sentence may hold a date too, but it has more words before its first comma.
        begins_as_list = len((_fields(unlabelled) or fields)[0]) < 3 or fields[0][0].isupper()
        may_be_names = _case(listed) == "title" or (_case(listed) == "mixed" and len(fields) > 1)
        if not listed or may_be_names:
            listed = _beside_date(rest, entries) if begins_as_list else []
    if listed:
        kind = "dated" if is_dated else "bare" if unlabelled == rest else "labelled"
        return _AnswerLine(text, listed, kind)
    words = [word for field in fields for word in field]
    if len(words) == 1 and len(words[0]) > 1:
        return _AnswerLine(words[0], [], "of another length")
    divides = len(words) <= _LONGEST_TITLE and (is_dated or len(words[-1]) == 1)
    return _AnswerLine(text, [], "taken as a heading" if divides else "in other text")


def _is_title(first: _AnswerLine, others: list[_AnswerLine]) -> bool:
    """Such as "Class words" or "Hints: look here", unless the next line is of the same kind."""
    if first.kind == "defined":
        return first.answers[0].istitle() and [line.kind for line in others[:1]] != ["defined"]
    is_sentence = first.text == first.text.capitalize() and "," not in first.text
    unlike = others and not any(_case(line.answers) == "mixed" for line in others)
    return bool(first.kind == "bare" and first.answers[1:] and is_sentence and unlike)


def _is_page(lines: list[_AnswerLine]) -> bool:
    """Whether there is more around the list than a title."""
    phrases = [line.text.split() for line in lines if line.kind == "in other text"]
    menu = [line.text for line in lines if line.kind == "of another length"]
    # A mistyped answer has another length too. So count only what is unlike the list, or in
    # capitals at its ends alone.
    middle = {line.kind for line in lines[_SHORTEST_LIST:-_SHORTEST_LIST]}
    at_the_ends = middle and "of another length" not in middle
    if sum(line.kind == "dated" for line in lines) <= len(menu):
        menu = [word for word in menu if word.istitle() or (at_the_ends and word.isupper())]
    return len(phrases) + len(menu) > 1 or any(len(words) > _LONGEST_TITLE for words in phrases)


def _the_list(lines: list[_AnswerLine]) -> set[int]:
    """The places of the lines that make up a page's list."""

    def style(place: int) -> tuple[str, str]:
        return lines[place].kind, _case(lines[place].answers)

    def size(run: list[int]) -> int:
        """A date is a strong sign of an answer, so such a line counts for more."""
        words = sum(len(lines[place].answers) for place in run)
        return 2 * words if lines[run[0]].kind == "dated" else words

    def is_no_menu(run: list[int]) -> bool:
        return size(run) >= (2 if style(run[0])[1] in ("upper", "lower") else _SHORTEST_LIST)

    # Months and letters that divide a list, as in "Answers that start with Z", do not end it.
    dividers = ("just a date or number", "taken as a heading", "commented out")
    places = [place for place, line in enumerate(lines) if line.kind not in dividers]
    runs = [run for _, group in groupby(places, style) if lines[(run := list(group))[0]].answers]
    if not (longest := max(filter(is_no_menu, runs), key=size, default=None)):
        return set()
    kind, case = style(longest[0])
    enough = min(_SHORTEST_LIST, size(longest))
    lists = [run for run in runs if size(run) >= enough and style(run[0])[1] == case]
    between = range(lists[0][0], lists[-1][-1])
    strays = [place for place in between if style(place) == (kind, case)]
    listed = {*strays, *(place for run in lists for place in run)}
    return _without_menus(lines, sorted(listed))


def _without_menus(lines: list[_AnswerLine], places: list[int]) -> set[int]:
    """A short menu may touch a list and be in its case. Only the order of the alphabet tells it."""
    bare = [place for place in places if lines[place].kind == "bare"]
    words = [(word, place) for place in bare for word in lines[place].answers]
    breaks = [n for n in range(1, len(words)) if words[n][0] < words[n - 1][0]]
    for start, end in pairwise([0, *breaks, len(words)]):
        if max(start, len(words) - end) < _SHORTEST_LIST < end - start:
            return set(places) - {p for p in bare if not words[start][1] <= p <= words[end - 1][1]}
    for place, line in enumerate(lines if bare else ()):
        touches = place in (bare[0] - 1, bare[-1] + 1) and line.kind == "of another length"
        if touches and _case([line.text]) == _case([words[0][0]]):
            raise Unreadable(
                f"its list cannot be told from a menu that touches it at {brief(line.text)}. "
                "Keep only the answers."
            )
    return set(places)


def read_past_answers(text: str, entries: Entries) -> None:
    text = unicodedata.normalize("NFC", text)
    in_capitals = any(map(entries.fits, re.findall(r"\b[A-Z]+\b", text)))
    lines = [_read_line(line.strip(), entries, in_capitals) for line in text.split("\n")]
    lines = [line for line in lines if line.text]
    if lines and _is_title(lines[0], lines[1:]):
        lines[0] = _AnswerLine(lines[0].text, [], "taken as a heading")
    wanted = _the_list(lines) if _is_page(lines) else range(len(lines))
    for place, line in enumerate(lines):
        if line.answers and place in wanted:
            entries.add(line.answers)
        else:
            entries.left_out["in other text" if line.answers else line.kind].append(line.text)
