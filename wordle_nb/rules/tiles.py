"""Rows of tiles, and how they look in HTML and in text."""

from collections.abc import Iterable
from html import escape

from .alphabet import ANY_LETTERS, Alphabet
from .palette import EMOJI, LIGHT, MEANING

Clue = tuple[str, str]  # a guess and its pattern
# Without these classes, MathJax would take the text between two dollar signs for a formula.
NO_FORMULAS = "tex2jax_ignore mathjax_ignore"


def emoji(pattern: str) -> str:
    return "".join(EMOJI[colour] for colour in pattern)


def spoken(letters: str, pattern: str) -> str:
    """A row as a screen reader should say it."""
    pairs = zip(letters, pattern, strict=True)
    return ", ".join(f"{letter} {MEANING[colour]}".strip() for letter, colour in pairs)


def row_html(face: str, pattern: str, size: int = 32) -> str:
    """Tiles of `size` pixels. Without a `face` they are blank."""
    letters = face or " " * len(pattern)
    tiles = "".join(
        f'<span data-colour="{MEANING[colour]}" style="display:inline-block;width:{size}px;'
        f"height:{size}px;line-height:{size}px;margin:{size // 16}px;vertical-align:top;"
        f"text-align:center;font-size:{round(0.6 * size)}px;font-weight:bold;"
        f'background-color:{LIGHT[colour].fill};color:{LIGHT[colour].ink}">{escape(letter)}</span>'
        for letter, colour in zip(letters, pattern, strict=True)
    )
    # Where styles are stripped, as on GitHub, the hidden emoji appear and carry the colours.
    return (
        f'<div role="img" aria-label="{escape(spoken(letters, pattern))}">'
        f'<span style="display:none">{emoji(pattern)} </span>{tiles}</div>'
    )


def board_html(
    clues: Iterable[Clue], lines: Iterable[str], alphabet: Alphabet = ANY_LETTERS
) -> str:
    """Rows of tiles above lines of plain text."""
    rows = "".join(row_html(alphabet.face(guess), pattern) for guess, pattern in clues)
    text = "".join(f'<div style="margin:4px 2px">{escape(line)}</div>' for line in lines)
    return f'<div class="{NO_FORMULAS}">{rows}{text}</div>'


def board_text(clues: Iterable[Clue], lines: Iterable[str]) -> str:
    return "\n".join([*(f"{guess} {pattern}" for guess, pattern in clues), *lines])
