"""Users' text in a figure: in any script, whichever fonts the computer has."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from matplotlib import font_manager, rcParams

from ..core.lexicon import DEFAULT, Lexicon, masked

_LONGEST_NAME = 24
SPELT_OUT = "Names that no installed font can draw are spelt in Latin letters."


class Lettering(NamedTuple):
    texts: list[str]
    family: list[str]  # the user's fonts, then those that the texts need
    spelt_out: bool  # whether some text had to be put into Latin letters


@lru_cache(maxsize=64)
def _drawn_by(path: str, characters: frozenset[str]) -> frozenset[str]:
    """Those of the characters that the font file at `path` can draw."""
    try:
        font = font_manager.get_font(path)
    except (OSError, RuntimeError):  # matplotlib's list of fonts outlives the files
        return frozenset()
    return frozenset(c for c in characters if font.get_char_index(ord(c)))


def _fonts_for(text: str) -> tuple[list[str], frozenset[str]]:
    """The families to draw `text` with, and the characters that none of them has."""
    family = list(rcParams["font.family"])
    missing = frozenset(c for c in text if not c.isascii())
    missing -= _drawn_by(font_manager.findfont(font_manager.FontProperties()), missing)
    fonts = font_manager.fontManager.ttflist if missing else []
    for font in sorted(fonts, key=lambda font: ("Sans" not in font.name, font.name)):
        # Last Resort has a box for every character, and the others are matplotlib's for formulas.
        is_for_text = not font.name.startswith(("Last Resort", "cm", "STIXNon", "STIXSize"))
        is_plain = (font.style, font.weight) == ("normal", 400)
        if missing and is_for_text and is_plain and (found := _drawn_by(font.fname, missing)):
            family.append(font.name)
            missing -= found
    return family, missing


def lettering(texts: Iterable[str]) -> Lettering:
    """The texts and the fonts to draw them with. One that no font can draw is transliterated."""
    texts = [unicodedata.normalize("NFC", text) for text in texts]
    family, missing = _fonts_for("".join(texts))
    if missing:
        from anyascii import anyascii

        texts = [text if missing.isdisjoint(text) else anyascii(text) or "?" for text in texts]
    return Lettering(texts, family, bool(missing))


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else f"{name[: longest - 1]}…"


def _plain_name(name: str) -> str:
    """Without emoji, which matplotlib cannot draw in colour, and without invisible characters."""
    name = " ".join(name.split())
    kept = (c for c in name if unicodedata.category(c) not in ("So", "Sk", "Cf", "Cc"))
    return " ".join("".join(kept).replace("\ufe0f", "").split()) or name


def names_of(players: Iterable[object]) -> Lettering:
    """People's names, short enough to leave room for a chart. No two people get the same."""
    given = list(map(str, players))
    people = sorted(set(given))
    plain = list(map(_plain_name, people))
    # An emoji stays where it is all that tells two people apart.
    pairs = zip(people, plain, strict=True)
    drawn = lettering(name if plain.count(name) == 1 else whole for whole, name in pairs)
    seen: Counter[str] = Counter()
    shown = {}
    for player, name in zip(people, drawn.texts, strict=True):
        name = shortened(name, _LONGEST_NAME)
        seen[name] += 1
        shown[player] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return drawn._replace(texts=[shown[player] for player in given])


def masked_words(words: str) -> str:
    """The words, with all but the first letter of any slur masked.

    A table does not say which word list it came from, so the default list's slurs are always used.
    """
    return " ".join(masked(word, Lexicon.named(DEFAULT)) for word in words.split())
