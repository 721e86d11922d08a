"""`Pattern`, and the notations that people type one in."""

import re
import unicodedata
from collections import deque
from contextlib import suppress
from typing import Self

from . import tiles
from .alphabet import LENGTHS, LONGEST, SHORTEST, Alphabet
from .errors import WordleError, brief
from .palette import CORRECT, MISSING, PRESENT

SYMBOLS = {
    **dict.fromkeys("Gg2🟩🟧", CORRECT),
    **dict.fromkeys("Yy1🟨🟦", PRESENT),
    **dict.fromkeys("-._BbXx0⬛⬜◼◻", MISSING),
}
_SHORT_CODE = re.compile(r":(?:large_)?([a-z]+)_(?:large_|medium_)?square:", re.IGNORECASE)
_SQUARES = {"green": "G", "orange": "G", "yellow": "Y", "blue": "Y", "black": "-", "white": "-"}
_BETWEEN_TILES = re.compile(r"[\s,\ufe0e\ufe0f\u200b]")


def _example(length: int) -> str:
    return ("G--Y" + "-" * length)[:length] if length > 3 else "G-Y"


def plain_form(text: object, length: int = 5) -> str:
    """Colours in any notation as G, Y and -. `length` only sizes the example in an error."""
    advice = f"Write G for green, Y for yellow and - for grey, such as {_example(length)!r}."
    if not isinstance(text, str):
        raise WordleError(f"A pattern must be text in quotes, not {brief(text)}. {advice}")
    symbols = unicodedata.normalize("NFKC", text)  # phones turn three dots into an ellipsis
    symbols = _SHORT_CODE.sub(lambda code: _SQUARES.get(code[1].lower(), code[0]), symbols)
    symbols = _BETWEEN_TILES.sub("", symbols)
    for symbol in symbols:
        if symbol not in SYMBOLS:
            raise WordleError(f"{brief(text)} is not a pattern: {symbol!r} is no colour. {advice}")
    return "".join(SYMBOLS[symbol] for symbol in symbols)


class Pattern(str):
    """The colours of one row, read from feedback as people type or paste it.

    Green is `G`, `2`, 🟩 or 🟧. Yellow is `Y`, `1`, 🟨 or 🟦. Grey is `-`, `.`, `_`, `B`, `X`, `0`,
    ⬛ or ⬜. Case, spaces and commas do not matter, and short codes such as `:green_square:` work.
    A pattern prints as, equals and hashes as its plain form, and draws itself as tiles.

    >>> Pattern("y y b g b") == Pattern("🟨🟨⬜🟩⬜") == "YY-G-"
    True
    """

    _face = ""  # the letters to draw on the tiles, where they are known

    def __new__(cls, text: str) -> Self:
        plain = plain_form(text)
        if not SHORTEST <= len(plain) <= LONGEST:
            raise WordleError(
                f"A pattern has {LENGTHS} tiles, such as {_example(5)!r}, "
                f"and {brief(text)} has {len(plain)}."
            )
        return super().__new__(cls, plain)

    @property
    def emoji(self) -> str:
        """The row as coloured squares.

        >>> Pattern("YY-G-").emoji
        '🟨🟨⬛🟩⬛'
        """
        return tiles.emoji(self)

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return tiles.row_html(self._face, self)


def pattern_for(face: str, plain: str) -> Pattern:
    """A pattern that is known to be in plain form, drawn with a guess's `face`."""
    pattern = str.__new__(Pattern, plain)
    pattern._face = face
    return pattern


def read_pattern(guess: str, text: object, alphabet: Alphabet) -> Pattern:
    """A user's feedback for `guess`."""
    plain = plain_form(text, len(guess))
    if len(plain) != len(guess):
        raise WordleError(
            f"{guess!r} needs a pattern of {len(guess)} tiles, such as "
            f"{_example(len(guess))!r}, and {brief(text)} has {len(plain)}."
        )
    return pattern_for(alphabet.face(guess), plain)


def read_rows(text: str, length: int, boards: int = 1) -> list[tiles.Clue]:
    """The guesses and patterns in a text such as "crane -Y--Y, moist --YY-".

    Commas and spaces may also stand between tiles, so a row ends when it has all its colours.
    For several `boards`, a row may have up to that many patterns, and they come back joined.
    """
    text = text.replace("—", "--")  # phones turn two hyphens into a dash
    pieces = deque(re.findall(r"[^\s,;]+", text))
    rows: list[tiles.Clue] = []
    while pieces:
        piece = pieces.popleft()
        # Squares may follow their word without a space, and a colon may end it.
        found = re.fullmatch(r"([^\W\d_]+)(?::$|=)?(.*)", piece)
        guess, colours = found.groups() if found else (piece, "")
        with suppress(WordleError):  # at something that is no colour, such as the next word
            colours = plain_form(colours)
            while pieces and len(colours) < length * boards:
                colours += plain_form(pieces[0])
                pieces.popleft()
        if len(guess) != length or len(colours) / length not in range(1, boards + 1) or not found:
            raise WordleError(
                f"Row {len(rows) + 1} ({brief(piece)}) must be a word of {length} letters and then "
                f"its {length} colours: G for green, Y for yellow and - for grey. "
                "Write the rows like this: 'crane -Y--Y, moist --YY-'."
            )
        rows.append((guess, colours))
    return rows


def is_pattern(text: object) -> bool:
    try:
        return isinstance(text, str) and bool(Pattern(text))
    except WordleError:
        return False


def is_win(pattern: str) -> bool:
    return pattern.count(CORRECT) == len(pattern)
