"""The two forms with a line for each game: the guesses alone, and Selby's with their colours.

Titles, headings and totals before or after the games are passed over. That hides no fault, since a
game that is taken for one of them leaves its answer missing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from ...core.state import State
from ...rules.errors import WordleError, brief
from ...rules.pattern import is_win, plain_form
from ...rules.scoring import colours_of
from .replay import Step, Steps

_COMMENT = re.compile(r"#|//")
_CELL = re.compile(r"""[^\s,;:|"'“”‘’()\[\]]+""")
_NUMBER = re.compile(r"[\d.]+")
_COLOURS_AND_TURN = re.compile(r"([bygx._-]{3,})([0-9]{1,4})", re.IGNORECASE)
_HEADINGS = frozenset("guess first third fifth sixth words games turns total count".split())


class Row(NamedTuple):
    """A line that is not empty or a comment."""

    line: int
    cells: list[str]  # without row numbers and counts
    has_numbers: bool


def _rows(text: str) -> Iterator[Row]:
    for line, content in enumerate(text.split("\n"), start=1):
        cells = _CELL.findall(_COMMENT.split(content, maxsplit=1)[0])
        if kept := [cell for cell in cells if not _NUMBER.fullmatch(cell)]:
            yield Row(line, kept, len(kept) < len(cells))


def _has_colours(row: Row) -> bool:
    return any(map(_COLOURS_AND_TURN.fullmatch, row.cells))


def _plain_games(rows: Sequence[Row], start: State) -> list[bool]:
    """Which rows look like a game. "Total 7920" and "guess,guess" do not."""
    normalise = start.alphabet.normalise
    firsts = Counter(normalise(row.cells[0]) for row in rows)
    opener = max(firsts, key=lambda word: (len(word) == start.lexicon.length, firsts[word]))

    def is_game(row: Row) -> bool:
        words = [normalise(cell) for cell in row.cells]
        fit = [len(word) == start.lexicon.length and word.isalpha() for word in words]
        if words[0] == opener:
            return 2 * sum(fit) > len(words)
        return all(fit) and not row.has_numbers and not _HEADINGS.issuperset(words)

    return [is_game(row) for row in rows]


def _selby_game(row: Row, above: Steps) -> Steps:
    """Turn numbers, not columns, say how much a line shares with the one above."""

    def fault(cause: str) -> WordleError:
        return WordleError(
            f"line {row.line}: {cause}. A game looks like 'salet BYBBB1 brond YBBBB2 aback GGGGG3'."
        )

    game: list[Step] = []
    word = None
    for cell in row.cells:
        if not (colours := _COLOURS_AND_TURN.fullmatch(cell)):
            if word is not None:
                raise fault(f"{brief(word)} is followed by {brief(cell)}, not by colours and turn")
            word = cell
            continue
        turn = int(colours[2])
        if not game:
            if not 1 <= turn <= len(above) + (word is not None):
                raise fault(f"it starts at turn {turn}, which no line above leads to")
            game = [step._replace(line=row.line) for step in above[: turn - 1]]
            word = word or above[turn - 1].word
        if word is None:
            raise fault(f"{brief(cell)} has no word before it")
        if turn != len(game) + 1:
            raise fault(f"{brief(cell)} stands at turn {len(game) + 1}")
        game.append(Step(word, plain_form(colours[1]), row.line))
        word = None
    if word is not None or not is_win(game[-1].pattern or ""):
        raise fault("it does not end in a row of greens")
    return game


class TextTree:
    """The games in a text, and the rows around them that were passed over."""

    def __init__(self, text: str, start: State) -> None:
        rows = list(_rows(text))
        is_game = [_has_colours(row) for row in rows]
        self._is_selbys = any(is_game)
        if rows and not self._is_selbys:
            is_game = _plain_games(rows, start)
        if not any(is_game):
            example = f", and line {rows[0].line} has {brief(rows[0].cells)}" if rows else ""
            raise WordleError(
                f"it holds no game of {start.lexicon.length}-letter words{example}. Give a tree "
                "file, with lines such as 'salet,brond,aback', and the position it was made for."
            )
        first, end = is_game.index(True), len(rows) - is_game[::-1].index(True)
        self._rows, self.passed_over = rows[first:end], rows[:first] + rows[end:]

    def __iter__(self) -> Iterator[Steps]:
        game: Steps = ()
        for row in self._rows:
            if self._is_selbys:
                yield (game := _selby_game(row, game))
            else:
                yield [Step(word, None, row.line) for word in row.cells]


def plain_text(games: Iterable[Sequence[str]]) -> str:
    return "\n".join(map(",".join, games))  # Doddle takes a last line end for an empty game


def selby_text(games: Iterable[Sequence[str]]) -> str:
    def cells(game: Sequence[str]) -> Iterator[str]:
        for turn, word in enumerate(game, start=1):
            yield word
            yield f"{colours_of(word, game[-1]).replace('-', 'B')}{turn}"

    lines = []
    above: list[str] = []
    for row in sorted([*cells(game)] for game in games):
        shared = sum(accumulate((a == b for a, b in zip(row, above, strict=False)), min))
        blanks = [" " * len(cell) for cell in row[:shared]]
        lines.append(" ".join(blanks + row[shared:]) + "\n")
        above = row
    return "".join(lines)
