"""Dates as people write them: in chats, in spreadsheets and in lists of past answers."""

import datetime
import re
from collections import Counter
from contextlib import suppress
from functools import lru_cache

Stamp = tuple[int, int, int]  # a date's three numbers, in the order of the source

FIRST_PUZZLE = datetime.date(2021, 6, 19)  # number 0
MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
MONTH = (
    r"(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"(?i:mon|tues|wednes|thurs|fri|satur|sun)(?i:day)"
_ANY_MONTH = rf"(?i:{'|'.join(MONTHS)})[a-z]{{0,6}}\.?"  # beside a year, "novembre" will do too
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?"
DATE = (  # with its year
    r"(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?"
    r"(?:\d{1,4}[./年년-] ?\d\d?[./月월-] ?\d{1,4}"
    rf"|{_DAY}\.?[ -]{_ANY_MONTH},?[ -](?:\d\d){{1,2}}(?![\d:])"
    rf"|{_ANY_MONTH} {_DAY}\.?,? (?:[\d:]{{8}} \S{{3,5}} )?\d{{4}})"
)
_LONE_DAY = rf"(?<![\d#/.-]){_DAY}\b(?![/.-]\d)"
_YEAR = r"20\d\d\b(?![/.-]\d)"
# A month's name with its day or its year. In "926 march April 5", march is an answer.
MONTH_AND_NUMBER = (
    rf"{_LONE_DAY}[ -](?:of )?{MONTH}(?=,?[ -]{_YEAR}|[\W\d]++(?!{MONTH},? \d)\w)"
    rf"|{MONTH} (?:{_LONE_DAY}(?! {MONTH},? {_YEAR})|{_YEAR})"
)
# A cell that tells a time, even one that gives no day: "5 March", or 20240305 or Unix time.
tells_time = re.compile(
    rf"{DATE}|(?:{_DAY}[ -])?{MONTH}(?:\W++\d|$)"
    r"|(?:19|20)\d\d[01]\d[0-3]\d$|1[5-9]\d{8}(?:\d{3})?\b"
).match
_find_date = re.compile(DATE).search
_UNIX, _EXCEL = datetime.date(1970, 1, 1), datetime.date(1899, 12, 30)


def _counted(text: str) -> datetime.date | None:
    """A date that is one number: Unix time, a spreadsheet's day, or 20240201."""
    if found := re.fullmatch(r"(1\d{9})(?:\d{3}){0,3}(?:\.\d+)?", text):
        return _UNIX + datetime.timedelta(seconds=int(found[1]))
    if found := re.fullmatch(r"(4[4-9]\d{3})(?:[.,]\d+)?", text):
        return _EXCEL + datetime.timedelta(int(found[1]))
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    return None


@lru_cache(maxsize=4096)
def stamp_in(text: str) -> Stamp | None:
    if day := _counted(text):
        return day.year, day.month, day.day
    if not (found := _find_date(text[:100])):
        return None
    first, *middle, last = map(int, re.findall(r"\d+", found[0]))
    if month := re.search(_ANY_MONTH, found[0]):
        return last + 2000 * (last < 100), MONTHS.index(month[0][:3].lower()) + 1, first
    return first, middle[0], last


@lru_cache(maxsize=4096)
def readings(stamp: Stamp) -> dict[str, datetime.date]:
    """The date in each order that makes one."""
    a, b, c = stamp
    orders = {"ymd": (a, b, c)} if a > 31 else {"dmy": (c, b, a), "mdy": (c, a, b)}
    dates = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError):
            dates[order] = datetime.date(year + 2000 * (year < 100), month, day)
    return dates


def day_of(puzzle: int) -> datetime.date:
    return FIRST_PUZZLE + datetime.timedelta(puzzle)


def orders_near(stamp: Stamp | None, day: datetime.date) -> list[str]:
    """The orders in which `stamp` is within a day of `day`, as time zones allow."""
    dates = readings(stamp) if stamp else {}
    return [order for order, date in dates.items() if abs((date - day).days) <= 1]


class Calendar:
    """Reads a source's dates. One like 05/01/22 goes by the order that the others show."""

    def __init__(self, stamps: set[Stamp], probable: set[tuple[Stamp, datetime.date]]) -> None:
        """`probable` pairs a stamp with its likely day, such as that of the puzzle it came with."""
        self._votes = Counter(order for stamp in stamps for order in readings(stamp))
        self._votes.update(order for stamp, day in probable for order in orders_near(stamp, day))

    def date_of(self, stamp: Stamp) -> datetime.date | None:
        """None if nothing tells whether the day or the month comes first."""
        found = readings(stamp)
        most = max((self._votes[order] for order in found), default=0)
        dates = {date for order, date in found.items() if self._votes[order] == most}
        return dates.pop() if len(dates) == 1 else None
