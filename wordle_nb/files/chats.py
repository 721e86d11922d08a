"""The messages of a chat that was exported or copied as text: who wrote each, and on which day."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from .dates import DATE, Stamp, stamp_in

Lines = list[tuple[str, str]]  # each with its place, such as "line 12"

# Marks for the direction of text, and a terminal's colours.
_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|\x1b\\[[0-9;]{0,20}m")
_HALF = r"\s?(?i:[ap]\.?\s?m)\b\.?"
_TIME = rf"\d\d?[:.]\d\d(?:[:.]\d\d)?+(?:{_HALF})?+"
_CLOCK = rf"(?:\d\d:\d\d(?::\d\d)?+(?:{_HALF})?+|\d:\d\d{_HALF})"  # not a crossword's "1:23"
_WHEN = rf"(?:{DATE}[^\d\]]{{1,12}}{_TIME}|{_TIME}[^\]]{{0,12}}?,?\s{DATE})"  # with "à" or "下午"
_NOW = rf"(?:{_WHEN}|(?:\w+ \w+ )?{_CLOCK})"  # such as "Today at 08:15"
_SENDER = r"(?:~\s)?(?P<name>[^:]{1,80}):(?:\s|$)"  # a notice from the app has none
_NAME = r"(?!.*[\dXx]/\d\b(?![/\d]))(?P<name>[^:\[]{1,80}?)"  # but not a score
_HEADERS = [
    re.compile(form)
    for form in (
        rf"(?P<when>{_WHEN})[^-–:]{{0,18}}\s[-–]\s(?:{_SENDER})?",  # WhatsApp on Android
        rf"\[(?P<when>{_WHEN}|{_CLOCK})[^\]]{{0,16}}\]:?\s{_SENDER}",  # on an iPhone or the web
        rf"(?P<when>{_WHEN})(?::\s|\s+){_SENDER}",  # older exports
        # The sender has a line of its own: Discord's exporter; copies of Telegram, Discord, Slack.
        rf"(?P<account>)\[(?P<when>{_WHEN})[^\]]{{0,16}}\]\s(?:{_NAME}(?: \(pinned\))?$)?",
        rf"(?P<name>[^:\[]{{1,80}}?),?\s[\[(](?P<when>{_WHEN})[^\])]{{0,16}}[\])]:?(?:\s|$)",
        rf"{_NAME}(?:\s+[—–-]\s+|,\s)(?P<when>{_WHEN})$",
        rf"{_NAME}(?:\s\s+\[?|\s\[|\t)(?P<when>{_NOW})\]?$",
    )
]
_TIME_ALONE = re.compile(rf"\[?(?P<when>{_NOW})\]?(?: \(.*\))?$")
_is_name = re.compile(
    r"(?!.*(?i:wordle))(?:[@+]?\w[\w.#'’-]*)(?: [A-Z\d(][\w.)'’-]*){0,3}"
).fullmatch
_UNKNOWN_HEADER = re.compile(  # a date or a time where prose would not have one
    rf"^\W{{0,3}}(?:{DATE}|{_CLOCK})|{_WHEN}|\d{{4}}.*\d\d[:h]\d\d"
    rf"|(?:\d{_HALF}|^[^a-z].*\d\d[:h]\d\d)\W*$|(?:{DATE}|\d[:h.]\d\d).*[:>\]](?:\s\W*Wordle|$)"
)
_has_time = re.compile(r"\d[:./年년h-] ?\d").search  # most lines are spared the other searches
# What a copy from Discord has after a name: a badge, a server's tag, or the icon of a role.
_BADGE = "OP|APP|BOT|MOD|SERVER|SYSTEM"
_BADGES = re.compile(rf"(?:(?:^|\s|(?<=[a-z]))(?:{_BADGE})\b|\[\w{{2,4}}\]|Role\sicon,.*|[\s,✓])+$")
_LONGEST_HEADER = 200


@dataclass(slots=True)
class Message:
    sender: str | None = None
    stamp: Stamp | None = None
    in_chat: bool = True  # so it has a sender, told or not; pasted shares need none
    lines: Lines = field(default_factory=list)  # none blank
    sender_id: str | None = None
    in_table: bool = False
    quotes: bool = False  # all of it only repeats another message
    by_account: bool = False  # Discord's exporter names the sender's account, not their nickname


def tidy_name(name: str | None) -> str | None:
    return " ".join(unicodedata.normalize("NFC", name or "").split()) or None


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in re.split("\r\n|[\r\n\u2028]", _INVISIBLE.sub("", text))]


def header_of(line: str) -> re.Match[str] | None:
    if _has_time(line := line[:_LONGEST_HEADER]):
        return next(filter(None, (form.match(line) for form in _HEADERS)), None)
    return None


def _name_beside(lines: Lines, index: int) -> str | None:
    """The sender of a time that has a line of its own: above it, or else just below."""
    above, line, below = (
        lines[i][1] if 0 <= i < len(lines) else "" for i in range(index - 1, index + 2)
    )
    if re.fullmatch(r"[\d:]+", line):
        return None  # Slack marks a sender's further messages so
    name = above or below
    return name if _is_name(name) and not (above and _is_name(below)) else None


def _name_before_badges(lines: Lines, index: int, start: str) -> str | None:
    """The sender stands at the `start` of this line, or above it with a line for each badge."""
    texts = [start, *(line[:_LONGEST_HEADER] for _, line in lines[max(0, index - 5) : index][::-1])]
    name = next(filter(None, (_BADGES.sub("", text) for text in texts)), "")
    is_name = len(name) <= 40 and not re.search(r"/6|: |^[⬛⬜🟨🟩🟧🟦]*$", name)
    return tidy_name(name) if is_name else None


def messages_in(lines: Lines) -> Iterator[Message]:
    message = Message(in_chat=False)
    for index, (place, line) in enumerate(lines):
        start = line[:_LONGEST_HEADER]
        name, dash, when = start.partition("—")
        if dash and ": " not in name and (header := _TIME_ALONE.match(when.strip())):  # Discord
            yield message
            message = Message(_name_before_badges(lines, index, name), stamp_in(header["when"]))
            line = ""
        elif header := header_of(line):
            yield message
            message = Message(tidy_name(header["name"]), stamp_in(header["when"]))
            message.by_account = "account" in header.groupdict()
            line = line[header.end() :].strip()
        elif _has_time(start) and (header := _TIME_ALONE.match(line)):
            yield message
            message = Message(tidy_name(_name_beside(lines, index)), stamp_in(header["when"]))
        elif line.endswith(" wrote:") or (_has_time(start) and _UNKNOWN_HEADER.search(start)):
            yield message  # what follows is never the last sender's
            message = Message(in_chat=message.in_chat or bool(re.search(r"\d:\d\d", start)))
        if not message.lines and re.fullmatch(_BADGE, message.sender or ""):
            message.sender = _name_before_badges(lines, index, "")
        if line:
            message.lines.append((place, line))
    yield message
