"""What every form of word file is parsed into."""

from dataclasses import dataclass, field


class Unreadable(Exception):
    """Why a file cannot be read. The reader puts the file's name in front."""


@dataclass
class Entries:
    """A file's entries as they are written there, words or not."""

    texts: list[str]
    frequencies: list[str] | None = None  # one for each text, not yet read as numbers
    separator: str = ""  # between the cells of a table; it tells how numbers are written
    notes: list[str] = field(default_factory=list)
