"""Tree files, in which people publish strategies: a line for each game, Selby's form, and Olson's.

Titles, headings and totals before or after the games are passed over. That hides no fault, since a
game that is taken for one of them leaves its answer missing.
"""

import json
import json.scanner
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from ..rules.alphabet import Alphabet
from ..rules.errors import WordleError, brief
from ..rules.pattern import is_win, plain_form
from ..rules.scoring import colours_of
from .text import decode, plain_text, read_bytes, replace_file

LONGEST_TEXT = 8_000_000  # characters
MOST_LINES = 300_000
LONGEST_GAME = 100
MOST_GUESSES = 500_000  # in all games together

_COMMENT = re.compile(r"#|//")
_CELL = re.compile(r"""[^\s,;:|"'“”‘’()\[\]]+""")
_NUMBER = re.compile(r"[\d.]+")
_COLOURS_AND_TURN = re.compile(r"([bygx._-]{3,})([0-9]{1,4})", re.IGNORECASE)
_HEADINGS = frozenset("guess first third fifth sixth words games turns total count".split())
_FIRST_KEY = re.compile(r"""\{\s*["']?\w+["']?\s*:""")
_COMMENT_LINE = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)
_EXAMPLE = 'A branch looks like {"guess": "grate", "map": {"00222": "abate"}}.'


class Step(NamedTuple):
    """One guess of a game, unchecked."""

    word: str
    pattern: str | None  # in plain form, if the file gives the colours
    line: int


Steps = Sequence[Step]  # a game: its last word is the answer


class _Line(NamedTuple):
    """A line that is not empty or a comment."""

    line: int
    cells: list[str]  # without row numbers and counts
    has_numbers: bool


def _rows(text: str) -> Iterator[_Line]:
    for line, content in enumerate(text.split("\n"), start=1):
        cells = _CELL.findall(_COMMENT.split(content, maxsplit=1)[0])
        if kept := [cell for cell in cells if not _NUMBER.fullmatch(cell)]:
            yield _Line(line, kept, len(kept) < len(cells))


def _has_colours(row: _Line) -> bool:
    return any(map(_COLOURS_AND_TURN.fullmatch, row.cells))


def _plain_games(rows: Sequence[_Line], length: int, alphabet: Alphabet) -> list[bool]:
    """Which rows look like a game. "Total 7920" and "guess,guess" do not."""
    normalise = alphabet.normalise
    firsts = Counter(normalise(row.cells[0]) for row in rows)
    opener = max(firsts, key=lambda word: (len(word) == length, firsts[word]))

    def is_game(row: _Line) -> bool:
        words = [normalise(cell) for cell in row.cells]
        fit = [len(word) == length and word.isalpha() for word in words]
        if words[0] == opener:
            return 2 * sum(fit) > len(words)
        return all(fit) and not row.has_numbers and not _HEADINGS.issuperset(words)

    return [is_game(row) for row in rows]


def _selby_game(row: _Line, above: Steps) -> Steps:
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


def _text_games(text: str, length: int, alphabet: Alphabet) -> tuple[Iterable[Steps], list[int]]:
    rows = list(_rows(text))
    is_selbys = any(is_game := [_has_colours(row) for row in rows])
    if rows and not is_selbys:
        is_game = _plain_games(rows, length, alphabet)
    if not any(is_game):
        example = f", and line {rows[0].line} has {brief(rows[0].cells)}" if rows else ""
        raise WordleError(
            f"it holds no game of {length}-letter words{example}. Give a tree "
            "file, with lines such as 'salet,brond,aback', and the position it was made for."
        )
    first, end = is_game.index(True), len(rows) - is_game[::-1].index(True)

    def games() -> Iterator[Steps]:
        game: Steps = ()
        for row in rows[first:end]:
            plain = [Step(word, None, row.line) for word in row.cells]
            yield (game := _selby_game(row, game) if is_selbys else plain)

    return games(), [row.line for row in rows[:first] + rows[end:]]


class _String(NamedTuple):
    """A JSON string, with the line that it stands on."""

    text: str
    line: int


class _Object(NamedTuple):
    """A JSON object. A dict would hide a key that is given twice."""

    pairs: list[tuple[str, Any]]

    def values_of(self, key: str) -> list[Any]:
        return [value for name, value in self.pairs if name == key]


def _parse_json(text: str, start: int) -> Any:
    line_starts = [0, *(end.end() for end in re.finditer("\n", text))]
    decoder: Any = json.JSONDecoder(object_pairs_hook=_Object, parse_int=float)
    plain_string = decoder.parse_string

    def string_with_line(source: str, begin: int, strict: bool) -> tuple[_String, int]:
        value, end = plain_string(source, begin, strict)
        return _String(value.strip(), bisect_right(line_starts, begin)), end

    # Only the scanner that is written in Python calls a `parse_string` of one's own.
    decoder.parse_string = string_with_line
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    try:
        return decoder.raw_decode(text, start)[0]
    except json.JSONDecodeError as error:
        raise WordleError(
            f"line {error.lineno}, column {error.colno}: it is not valid JSON ({error.msg}). "
            "Mend it, or fetch the whole file again."
        ) from None
    except RecursionError:
        raise WordleError(f"its JSON is nested too deeply for a game. {_EXAMPLE}") from None


def _json_games(node: object, played: tuple[Step, ...], line: int) -> Iterator[Steps]:
    if isinstance(node, _String):
        yield (*played, Step(node.text, None, node.line))
        return
    members = node if isinstance(node, _Object) else _Object([])
    match members.values_of("guess"), members.values_of("map") or [_Object([])]:
        case [_String() as guess], [_Object() as branches]:
            pass
        case _:
            after = f"a branch of {brief(played[-1].word)}" if played else "the tree"
            raise WordleError(f'line {line}: {after} needs one "guess" and one "map". {_EXAMPLE}')
    if not branches.pairs:
        yield from _json_games(guess, played, line)
    for key, branch in branches.pairs:
        line = branch.line if isinstance(branch, _String) else guess.line
        try:
            step = Step(guess.text, pattern := plain_form(key), guess.line)
        except WordleError:
            raise WordleError(f"line {line}: {brief(key)} is no pattern. {_EXAMPLE}") from None
        found = isinstance(branch, _String) and branch.text.lower() == guess.text.lower()
        if found and is_win(pattern):
            yield (*played, step)
        else:
            yield from _json_games(branch, (*played, step), line)


def _check_text(text: str) -> str:
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES:
        raise WordleError(
            f"it is past the limit of {LONGEST_TEXT:,} characters or {MOST_LINES:,} lines for a "
            "tree. A line for each answer is the shortest form."
        )
    return text


def _check_game(line: int, guesses: int, total: int) -> None:
    if guesses > LONGEST_GAME or total > MOST_GUESSES:
        raise WordleError(
            f"line {line} is past the limit of {LONGEST_GAME} guesses for a game, or "
            f"{MOST_GUESSES:,} for a tree. Each game needs a line of its own."
        )


def read_tree(path: Path, length: int, alphabet: Alphabet) -> tuple[list[Steps], list[int]]:
    """The games, and the lines around them that were passed over.

    Olson's form is nested JSON, with a `guess` and a `map` from colours to what follows. Code
    around it, such as an export, is ignored.
    """
    text = _check_text(plain_text(decode(read_bytes(path))[0]))
    source: Iterable[Steps]
    if start := _FIRST_KEY.search(code := _COMMENT_LINE.sub("", text)):
        line = code.count("\n", 0, start.start()) + 1
        source, passed_over = _json_games(_parse_json(code, start.start()), (), line), list[int]()
    else:
        source, passed_over = _text_games(text, length, alphabet)
    games, total = [], 0
    for game in source:
        _check_game(game[-1].line, len(game), total := total + len(game))
        games.append(game)
    return games, passed_over


def _selby_text(games: Iterable[Sequence[str]]) -> str:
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


def write_tree(path: Path, games: Sequence[Sequence[str]]) -> None:
    """Selby's form for the suffix .tree, and otherwise a line for each game."""
    total = 0
    for line, game in enumerate(games, start=1):
        _check_game(line, len(game), total := total + len(game))
    # The plain form has no last line end, which Doddle would take for an empty game.
    is_selbys = path.suffix.lower() == ".tree"
    text = _selby_text(games) if is_selbys else "\n".join(map(",".join, games))
    replace_file(path, _check_text(text))
