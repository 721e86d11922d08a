"""The opening book: the stored costs of first guesses on the built-in lists of five letters.

A page is a CSV file for one list and one player, with six turns, best first. Its first line is a
fingerprint of the list, so that a page is never read for other words or weights.
"""

import hashlib
import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ..core.lexicon import Lexicon, built_in_name, slurs_of
from ..core.state import State
from ..files.text import DATA, replace_file
from .costs import Cost

FOLDER = DATA / "book"
TURNS = 6
# `total` is the guesses and `lost` the games lost, summed over the answers, each times its weight.
HEADER = "word,total,lost,basis,error,asked"
_MODEL_FILES = ("people/model.toml", "people/openers.csv", "frequencies.txt")  # of a person

# Who plays on after the opener: the engine, someone who follows `advise`, or the casual player.
Player = Literal["perfect", "advice", "casual"]

# What an entry's figures rest on.
PLAYED = "played"  # a real strategy reaches them
PROVED = "proved"  # and no strategy is better
BEST = "best"  # and every opener that is better, on the page or not, is marked so too
SAMPLED = "sampled"  # they are estimates, with an error


def fingerprint(lexicon: Lexicon, *more: Iterable[str]) -> str:
    """A digest of the words and weights, and of any `more` lists of words."""
    weights = map(repr, (lexicon.weights or {}).values())
    parts = map(" ".join, (lexicon.answers, lexicon.guesses, weights, *more))
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


class Entry(NamedTuple):
    word: str
    mean: float
    loss_chance: float
    basis: str
    error: float = 0.0  # of a sampled mean
    asked: float = 0.0  # the error that the sampler was asked for, which is enough to repeat it

    def as_cost(self) -> Cost:
        return Cost((self.word,), self.mean, self.loss_chance, self.basis in (PROVED, BEST))


class Page(NamedTuple):
    name: str  # of a built-in list
    mode: str = "normal"
    player: Player = "perfect"

    @property
    def title(self) -> str:
        title = f"{self.name}-{self.mode}"
        return title if self.player == "perfect" else f"{title}-{self.player}"

    @property
    def lexicon(self) -> Lexicon:
        return Lexicon.named(self.name)

    def first_line(self) -> str:
        """The figures also depend on a person's model, or on the words that the adviser prefers."""
        lexicon, more = self.lexicon, list[Iterable[str]]()
        if self.player == "casual":
            more = [[(DATA / name).read_text(encoding="ascii") for name in _MODEL_FILES]]
        elif self.player == "advice":
            more = [lexicon.familiar, sorted(slurs_of(lexicon).intersection(lexicon.guesses))]
        return f"# {fingerprint(lexicon, *more)}"

    def _total_weight(self) -> float:
        lexicon = self.lexicon
        return math.fsum(lexicon.weights.values()) if lexicon.weights else len(lexicon.answers)

    def read(self, folder: Path = FOLDER) -> dict[str, Entry]:
        """The entries by word. There are none if the file is missing, or is for another list."""
        path, weight = folder / f"{self.title}.csv", self._total_weight()
        lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
        if lines[:2] != [self.first_line(), HEADER]:
            return {}
        rows = (line.split(",") for line in lines[2:])
        return {
            word: Entry(word, float(total) / weight, float(lost) / weight, basis, *map(float, more))
            for word, total, lost, basis, *more in rows
        }

    def write(self, entries: Iterable[Entry], folder: Path = FOLDER) -> None:
        lines, weight = [self.first_line(), HEADER], self._total_weight()
        for word, mean, loss_chance, basis, error, asked in entries:
            line = f"{word},{mean * weight:.10g},{loss_chance * weight:.10g},{basis}"
            lines.append(f"{line},{error:g},{asked:g}" if basis == SAMPLED else line)
        folder.mkdir(parents=True, exist_ok=True)
        replace_file(folder / f"{self.title}.csv", "\n".join([*lines, ""]))


def page_for(state: State, player: Player = "perfect") -> Page | None:
    """The page that would hold this position, if it is the start of a built-in list."""
    is_opening = not state.clues and state.turns == TURNS and state.lexicon.length == 5
    name = built_in_name(state.lexicon) if is_opening else None
    return Page(name, state.mode, player) if name else None


@cache
def _costs_on(page: Page) -> dict[str, Cost]:
    return {word: entry.as_cost() for word, entry in page.read().items()}


@cache
def _best_on(page: Page) -> tuple[str, ...]:
    return tuple(word for word, entry in page.read().items() if entry.basis == BEST)


def book_page(state: State, *, advice: bool = False) -> Mapping[str, Cost]:
    """The guesses that the book holds for this position, best first: all, some, or none.

    With `advice`, the costs are those of the adviser's play with familiar words.
    """
    page = page_for(state, "advice" if advice else "perfect")
    return _costs_on(page) if page else {}


def proved_best(state: State) -> tuple[str, ...]:
    """Where a page is not proved in full: its leaders, if it is proved that none can pass them."""
    return _best_on(page) if (page := page_for(state)) else ()
