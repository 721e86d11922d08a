"""`Record`: a finished game as the log keeps it, and its cells in the CSV file.

No cell that is read back looks like a formula, a date, a truth value or a padded number, so a
spreadsheet leaves them all alone. Patterns are not stored: the guesses and the answers give them.
"""

import datetime
import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..core.lexicon import Lexicon, built_in_name
from ..games.match import Match
from ..games.variants import VARIANT_FORM
from ..rules.errors import WordleError, brief
from ..rules.modes import MODES

FORMAT = "wordle_nb 1"
WON, LOST, GAVE_UP = "won", "lost", "gave up"

_WORDS = r"\[(.*)\]"
_FORMS = {  # of each cell that is read; its group is the value
    "variant": f"({VARIANT_FORM})",
    "list": r"(.+)",
    "mode": f"({'|'.join(MODES)})",
    "limit": r"([0-9]{1,3})(?:[.,]0*)?",
    "result": f"({WON}|{LOST}|{GAVE_UP})",
    "answers": _WORDS,
    "guesses": _WORDS,
    "daily": r"(?:day (.+))?",
    "ended": r"at (.+)",
    "id": r"(.+)",
    "format": f"({FORMAT})",
}
NEEDED_COLUMNS = tuple(_FORMS)
COLUMNS = ("date", "turns", *NEEDED_COLUMNS)  # the first two are only there for people
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")


class Record(NamedTuple):
    variant: str
    word_list: str
    mode: str
    limit: int
    result: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    day: datetime.date | None
    ended: datetime.datetime
    id: str

    @property
    def identity(self) -> object:
        """What two records of one game share. A day's game is one game in any mode."""
        return self.id if self.day is None else (self.day, self.word_list, self.variant)

    @property
    def legible(self) -> bool:
        """False if a spreadsheet has replaced letters that its encoding lacks."""
        return "".join(self.answers + self.guesses).isalpha()


@lru_cache(maxsize=4)
def list_name(lexicon: Lexicon) -> str:
    """A built-in list's name. Any other is known by a fingerprint of its answers."""
    if (name := built_in_name(lexicon)) is None:
        return f"own {hashlib.sha256(json.dumps(lexicon.answers).encode()).hexdigest()[:8]}"
    return f"{name} {lexicon.length}" if name == "english" else name


def record_of(match: Match) -> Record:
    rules = match.rules
    return Record(
        rules.variant,
        list_name(rules.lexicon),
        rules.mode,
        rules.turns,
        GAVE_UP if match.gave_up else match.status,
        match.answers,
        match.guesses,
        match.day,
        datetime.datetime.now().astimezone().replace(microsecond=0),
        match.id,
    )


def cells_of(record: Record) -> dict[str, str]:
    return {
        "date": str(record.day or record.ended.date()),
        "turns": str(len(record.guesses)),
        "variant": record.variant,
        "list": record.word_list,
        "mode": record.mode,
        "limit": str(record.limit),
        "result": record.result,
        "answers": f"[{' '.join(record.answers)}]",
        "guesses": f"[{' '.join(record.guesses)}]",
        "daily": f"day {record.day}" if record.day else "",
        "ended": f"at {record.ended.isoformat()}",
        "id": record.id,
        "format": FORMAT,
    }


def _value(cells: Mapping[str, str], column: str) -> str:
    if column not in cells:
        raise WordleError("it is cut short")
    if not (found := re.fullmatch(_FORMS[column], cells[column], re.IGNORECASE)):
        raise WordleError(f"its {column} is {brief(cells[column])}")
    return found[1] or ""


def _words(text: str) -> tuple[str, ...]:
    text = _ESCAPE.sub(lambda code: chr(int(code[1][1:], 16)), text)
    return tuple(unicodedata.normalize("NFC", text).split())


def read_record(cells: Mapping[str, str]) -> Record:
    """The game in a row, or a `WordleError` with a clause that says what is wrong with it."""
    if re.fullmatch(r"wordle_nb ([2-9]|\d\d+)", cells.get("format", "")):
        raise WordleError("it was written by a newer wordle_nb")
    found = {column: _value(cells, column) for column in NEEDED_COLUMNS}
    with suppress(ValueError):
        if (ended := datetime.datetime.fromisoformat(found["ended"])).tzinfo:
            return Record(
                found["variant"].lower(),
                found["list"].lower(),
                found["mode"].lower(),
                int(found["limit"]),
                found["result"].lower(),
                _words(found["answers"]),
                _words(found["guesses"]),
                datetime.date.fromisoformat(found["daily"]) if found["daily"] else None,
                ended,
                found["id"],
            )
    raise WordleError("its ended or its daily holds no proper date")
