"""What every form of word file is read into."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Entries:
    """What is asked of a file, and its entries as they are written there, words or not."""

    length: int
    column: str | int | None = None
    weights: str | int | None = None  # False for none
    encoding: str | None = None
    past: bool = False  # they are past answers, which may stand among dates and prose
    found: list[tuple[str, str | None]] = field(default_factory=list)  # (text, frequency)
    weights_from: str = ""  # the column of those frequencies
    delimiter: str = ""  # between the cells of a table; it tells how numbers are written
    notes: list[str] = field(default_factory=list)
    left_out: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, texts: Iterable[str]) -> None:
        self.found += ((text, None) for text in texts)

    def asks_for(self, headings: Iterable[str]) -> bool:
        asked = {name.lower() for name in (self.column, self.weights) if isinstance(name, str)}
        return not asked.isdisjoint(map(str.lower, headings))

    def fits(self, text: str) -> bool:
        return len(text) == self.length and text.isalpha()
