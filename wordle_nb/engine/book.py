"""The opening book: the stored costs of first guesses on the built-in lists of five letters.

A page is a CSV file for one list and mode, with six turns. Its first line has a fingerprint of the
list, so that a page is never read for other words or weights. `total` is the guesses and `lost` the
games lost, added up over the answers, each times its weight.
"""

import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from ..core.lexicon import Lexicon, built_in_name, slurs_of
from ..core.shipped import DATA
from ..core.state import State, new_game
from ..files.text import replace_file
from .costs import Cost, price_of_a_loss

FOLDER = DATA / "book"
TURNS = 6
ADVICE, BEST = "-advice", "-best"
HEADER = "word,total,lost,proved"


def page_path(name: str, mode: str, folder: Path = FOLDER) -> Path:
    return folder / f"{name}-{mode}.csv"


def total_weight(lexicon: Lexicon) -> float:
    return math.fsum(lexicon.weights.values()) if lexicon.weights else len(lexicon.answers)


def fingerprint(lexicon: Lexicon, *more: Iterable[str]) -> str:
    """A digest of the words and weights, and of any `more` words that a page depends on."""
    weights = map(repr, (lexicon.weights or {}).values())
    parts = map(" ".join, (lexicon.answers, lexicon.guesses, weights, *more))
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def read_rows(path: Path, digest: str) -> Iterator[list[str]]:
    """The cells of each row, if the page has this fingerprint. A row cut short is left out."""
    lines = path.read_text(encoding="ascii").split("\n") if path.exists() else []
    return (line.split(",") for line in lines[2:-1] if lines[0] == f"# {digest}")


def write_rows(path: Path, digest: str, header: str, rows: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, "\n".join([f"# {digest}", header, *rows, ""]))


def digest_of(lexicon: Lexicon, *, advice: bool) -> str:
    """A page's fingerprint. The adviser's play also depends on the words that it avoids."""
    avoided = (lexicon.familiar, sorted(slurs_of(lexicon).intersection(lexicon.guesses)))
    return fingerprint(lexicon, *avoided) if advice else fingerprint(lexicon)


def read_page(path: Path, lexicon: Lexicon, *, advice: bool = False) -> dict[str, Cost]:
    """A later row replaces an earlier one."""
    weight, rows = total_weight(lexicon), read_rows(path, digest_of(lexicon, advice=advice))
    return {
        word: Cost((word,), float(total) / weight, float(lost) / weight, proved == "yes")
        for word, total, lost, proved in rows
    }


@cache
def _page(name: str, mode: str, advice: bool) -> dict[str, Cost]:
    start = new_game(Lexicon.named(name), mode, TURNS)
    rows = read_page(page_path(name, mode + ADVICE * advice), start.lexicon, advice=advice)
    price = price_of_a_loss(start)  # a build that was killed leaves its last rows out of order
    return dict(sorted(rows.items(), key=lambda row: row[1].mean + price * row[1].loss_chance))


def name_in_the_book(state: State) -> str | None:
    """The name of the list, if the book can have a page for this position."""
    is_opening = not state.clues and state.turns == TURNS and state.lexicon.length == 5
    return built_in_name(state.lexicon) if is_opening else None


def book_page(state: State, *, advice: bool = False) -> Mapping[str, Cost]:
    """The guesses that the book holds for this position, best first: all, some, or none.

    With `advice`, the costs are those of the adviser's play with familiar words.
    """
    return _page(name, state.mode, advice) if (name := name_in_the_book(state)) else {}


def read_best(path: Path, lexicon: Lexicon) -> list[str]:
    return [word for (word,) in read_rows(path, fingerprint(lexicon))]


@cache
def _best(name: str, mode: str) -> tuple[str, ...]:
    return tuple(read_best(page_path(name, mode + BEST), Lexicon.named(name)))


def proved_best(state: State) -> tuple[str, ...]:
    """Where a page is not proved in full: its leaders, if it is proved that none can pass them."""
    return _best(name, state.mode) if (name := name_in_the_book(state)) else ()
