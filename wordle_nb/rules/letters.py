"""What counts as a word, and how its letters are spelt in the package and on a tile."""

import unicodedata

from .errors import WordleError, brief

SHORTEST = 3
LONGEST = 10  # 3**10 patterns still fit in two bytes
LENGTHS = f"{SHORTEST} to {LONGEST}"
DOTLESS_I = "ı"


def normalise(text: str, *, turkish: bool = False) -> str:
    """`text` trimmed, in NFC and lower case. In Turkish, the lower case of I is ı."""
    text = unicodedata.normalize("NFC", text.strip())
    if turkish:
        text = text.replace("I", DOTLESS_I)
    # Python lowers İ to an i with a second, combining dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def is_turkish(text: str) -> bool:
    """Whether the words in `text` tell ı from i: they have ı, or are in capitals with İ."""
    return DOTLESS_I in text or ("i" not in text and "İ" in unicodedata.normalize("NFC", text))


def needs_marks(word: str) -> bool:
    """Whether a letter of a normalised word takes more than one character."""
    return not word.isascii() and any(unicodedata.category(c).startswith("M") for c in word)


def marks_refusal(word: str) -> str:
    return (
        f"{brief(word)} is written with combining marks, so its letters do not take one tile "
        "each. Use a script or a spelling in which each letter is one character."
    )


def read_word(
    text: object,
    role: str = "word",
    *,
    length: int | None = None,
    turkish: bool = False,
    error: type[WordleError] = WordleError,
) -> str:
    """A user's word in its normal form, or `error` saying why it is no word."""
    if not isinstance(text, str):
        raise error(f"The {role} must be a word in quotes, such as 'crane', not {brief(text)}.")
    word = normalise(text, turkish=turkish)
    if not word.isalpha():
        if needs_marks(word):
            raise error(marks_refusal(word))
        raise error(f"The {role} must be letters only, such as 'crane', not {brief(text)}.")
    if length is not None and len(word) != length:
        raise error(f"The {role} must have {length} letters, and {brief(word)} has {len(word)}.")
    if not SHORTEST <= len(word) <= LONGEST:
        raise error(f"Words must have {LENGTHS} letters, and {brief(word)} has {len(word)}.")
    return word


def face(word: str, *, turkish: bool = False) -> str:
    """`word` as tiles show it: in capitals, except where a capital would be another letter (ß)."""

    def capital(letter: str) -> str:
        upper = "İ" if turkish and letter == "i" else letter.upper()
        return upper if len(upper) == 1 and normalise(upper, turkish=turkish) == letter else letter

    return "".join(map(capital, word))
