"""What a person knows of a list's words before any clue: how common they are, and how they look."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from ..core import shipped
from ..core.arrays import Floats, Indices, Mask
from ..core.encoded import encode
from ..core.lexicon import Lexicon, is_in_english, origin_of
from ..files.text import DATA

WordSets = NDArray[np.uint64]  # the last axis is a set of words, with one bit for each word

GREY, YELLOW, GREEN = range(3)
_LEAST_COUNT, _TYPICAL_COUNT, _HIGH_COUNT = 50, 1500, 20_000  # in the subtitles
_LOG_WEIGHT_RANGE = (-3, 5)  # about as far as English answers lie from their typical count
_COMMON_SIZE, _KNOWN_SIZE = 35, 50  # SCOWL files words from size 10, everyday, to 95, obscure
_VOWELS = frozenset("aeiou")
_OBSCURE = (0, 95, "-")  # the count, size and form of a word that no source has


@cache
def _usage(length: int) -> dict[str, tuple[int, int, str]]:
    """Each English word's count in subtitles, its SCOWL size, and its form."""
    lines = (DATA / "frequencies.txt").read_text(encoding="ascii").splitlines()
    rows = (line.split() for line in lines if line.index(" ") == length)
    return {word: (int(count), int(size), form) for word, count, size, form in rows}


@cache
def opener_shares() -> Mapping[str, float]:
    """The share of real games that start with each of the commonest openers."""
    lines = (DATA / "people" / "openers.csv").read_text(encoding="ascii").split()
    return {word: float(share) for word, share in (line.split(",") for line in lines[1:])}


def as_sets(masks: Mask) -> WordSets:
    padding = [(0, 0) for _ in masks.shape[:-1]] + [(0, -masks.shape[-1] % 64)]
    packed = np.packbits(np.pad(masks, padding), axis=-1, bitorder="little")
    return np.ascontiguousarray(packed).view(np.uint64)


def members(sets: WordSets) -> tuple[Indices, Indices]:
    """For every member of these sets, in order: the number of its set, and its word."""
    chunks = np.flatnonzero(sets != 0)
    bits = np.unpackbits(sets.take(chunks).view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    owners, places = np.divmod(chunks, sets.shape[1])
    chunk_of = found >> 6
    return owners.take(chunk_of), (places << 6).take(chunk_of) + (found & 63)


def _commonness(lexicon: Lexicon) -> dict[str, Any]:
    """How well each guess is known. For a language other than English, only the list can tell."""
    words = encode(lexicon)
    is_answer, is_english = words.mask(lexicon.answers), is_in_english(lexicon)
    usage = _usage(lexicon.length) if is_english else {}
    rows = [usage.get(word, _OBSCURE) for word in words.words]
    counts, sizes, forms = map(np.array, zip(*rows, strict=True))
    if not is_english:
        counts = np.where(is_answer, float(_TYPICAL_COUNT), 0)
        if words.weights is not None:
            logs = np.log(words.weights[is_answer])
            counts[is_answer] *= np.exp(np.clip(logs - np.median(logs), *_LOG_WEIGHT_RANGE))
    classic = likely = (sizes <= _COMMON_SIZE) & (forms == "-")
    if is_english and lexicon.length == 5:
        classic = words.mask(shipped.answers_of("original", 5))
        likely = classic | words.mask(shipped.answers_of("nyt-2023", 5))
    if origin_of(lexicon).built_in is None:
        classic, likely = classic | is_answer, likely | is_answer
    return {
        "frequency": np.log(np.clip(counts, _LEAST_COUNT, _HIGH_COUNT) / _TYPICAL_COUNT),
        "never in subtitles": counts == 0,
        "rare word": (sizes > _KNOWN_SIZE) & ~classic,
        "not a classic answer": ~classic,
        "not a likely answer": ~likely,
        "plural": forms == "s",
        "past tense": forms == "ed",
    }


def _typicality(parts: Indices, model_words: Mask) -> Floats:
    """For each part of each word, such as a letter: the log of how often the model words have it.

    A part that is as common as the average part of a model word gets 0.
    """
    kinds = np.unique(parts, return_inverse=True)[1].reshape(parts.shape)
    counts = np.bincount(kinds[:, model_words].ravel(), minlength=kinds.max() + 1)
    logs = np.log(counts + 2)[kinds]
    return np.asarray(logs - logs[:, model_words].mean())


class Vocabulary:
    """A list's guesses as a person sees them. Arrays over words have the words on the last axis.

    `traits` has the model's terms that depend on the word alone.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        alphabet, letters = np.unique(encode(lexicon).letters.T, return_inverse=True)
        self.letters: Indices = letters.reshape(lexicon.length, -1)
        self.length, self.size = self.letters.shape
        self.alphabet_size = len(alphabet)
        letters, places = self.letters, np.arange(self.length)[:, None]
        is_repeat = np.array([(letters[:place] == row).any(0) for place, row in enumerate(letters)])
        # A tile's number says whether its letter is a repeat, its place, and its letter.
        self.tiles: Indices = (is_repeat * self.length + places) * len(alphabet) + letters
        shares = opener_shares() if is_in_english(lexicon) else {}
        self.opener_shares: Floats = np.array([shares.get(word, 0.0) for word in lexicon.guesses])

        commonness = _commonness(lexicon)
        self.is_known: Mask = ~commonness["rare word"]
        likely = ~commonness["not a likely answer"]
        common_letters = _typicality(letters, likely)
        self.letter_commonness = np.zeros(len(alphabet))
        self.letter_commonness[letters] = common_letters
        placed_pairs = (places[:-1] * len(alphabet) + letters[:-1]) * len(alphabet) + letters[1:]
        is_vowel = np.array([anyascii(chr(point)) in _VOWELS for point in alphabet])[letters]
        vowels, is_double = (is_vowel & ~is_repeat).sum(0), letters[:-1] == letters[1:]
        traits = commonness | {
            "popular opener": self.opener_shares > 0,
            "repeated letter": is_repeat.sum(0),
            "common letters": np.where(is_repeat, 0, common_letters).sum(0),
            "usual letter pairs": _typicality(placed_pairs, likely).sum(0),
            "vowels": vowels - vowels[likely].mean(),
            "two vowels together": (is_vowel[:-1] & is_vowel[1:] & ~is_double).sum(0),
            "starts with a vowel": is_vowel[0],
            "starts with two consonants": ~is_vowel[0] & ~is_vowel[1],
            "ends in y": [word.endswith("y") for word in lexicon.guesses],
            "ends in er": [word.endswith("er") for word in lexicon.guesses],
        }
        self.traits = {name: np.asarray(values, dtype=float) for name, values in traits.items()}
        self.everything = as_sets(np.ones(self.size, dtype=bool))
        self.tile_sets = self._tile_sets()

    @cached_property
    def halves(self) -> list[tuple[Indices, Indices]]:
        """For the front and the back of the words: the distinct runs of tiles, and each word's."""
        found = []
        for tiles in np.split(self.tiles, [self.length // 2]):
            firsts = which = np.zeros(self.size, dtype=np.intp)
            for row in tiles:
                names = which.astype(np.int64) * (row.max() + 1) + row
                _, firsts, which = np.unique(names, return_index=True, return_inverse=True)
            found.append((tiles[:, firsts], which))
        return found

    def _tile_sets(self) -> WordSets:
        """The words that agree with one coloured tile.

        The axes are the tile's place, its letter, its colour, and how many copies of that letter
        its row shows. Then come two sets: the words that fit, and those that hard mode allows.
        """
        is_at = self.letters[:, None] == np.arange(self.alphabet_size)[:, None]
        copies = is_at.sum(0, dtype=np.int8)
        shown = np.arange(copies.max() + 1)[:, None]
        enough, exactly = as_sets(copies[:, None] >= shown), as_sets(copies[:, None] == shown)
        here = as_sets(is_at)[:, :, None]
        sets = np.empty((*is_at.shape[:2], 3, len(shown), 2, here.shape[-1]), dtype=np.uint64)
        for colour, fitting, allowed in (
            (GREY, exactly & ~here, enough),
            (YELLOW, enough & ~here, enough),
            (GREEN, enough & here, enough & here),
        ):
            sets[:, :, colour, :, 0], sets[:, :, colour, :, 1] = fitting, allowed
        return sets


def list_behind(lexicon: Lexicon) -> str | None:
    """The name of a built-in list that is the same to a person: one that has the same guesses."""
    name = origin_of(lexicon).built_in
    if name is None or lexicon.guesses != shipped.guesses_of(name, lexicon.length):
        return None
    return "weighted" if name.startswith("nyt") else name


_vocabulary_of = lru_cache(maxsize=4)(Vocabulary)


def vocabulary_of(lexicon: Lexicon) -> Vocabulary:
    name = list_behind(lexicon)
    return _vocabulary_of(Lexicon.named(name, length=lexicon.length) if name else lexicon)
