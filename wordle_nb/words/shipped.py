"""The word files that ship with the package, each read on first use."""

import codecs
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"

# Each name's answers and guesses.
LISTS = {
    "original": ("answers-original.txt", "guesses-original.txt"),
    "nyt-2022": ("answers-nyt-2022.txt", "guesses-nyt.txt"),
    "nyt-2023": ("answers-nyt-2023.txt", "guesses-nyt.txt"),
    "weighted": ("guesses-nyt.txt", "guesses-nyt.txt"),
    "english": ("answers-english.txt", "english.txt"),
}


def _text(name: str) -> str:
    return (_DATA / name).read_text(encoding="ascii")


@cache
def words_in(name: str) -> tuple[str, ...]:
    return tuple(_text(name).split())


def answer_weights() -> dict[str, float]:
    """The weights of the "weighted" list."""
    return {
        word: float(weight) for word, weight in map(str.split, _text("weights.txt").splitlines())
    }


@cache
def slurs() -> frozenset[str]:
    return frozenset(codecs.decode(_text("slurs.rot13.txt"), "rot13").split())
