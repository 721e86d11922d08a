"""`Lexicon`: the words that may be the answer, and the words that may be guessed."""

import os
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from ..files.words import read_word_files
from ..rules.alphabet import LONGEST, SHORTEST, Alphabet, fold
from ..rules.errors import WordleError, brief, one_of, whole_number
from ..rules.phrases import plural, some_of
from ..rules.tiles import board_html
from . import shipped
from .past import USUAL_KEEP, Past, lower_weights, read_past
from .weights import Weights, read_weights

DEFAULT = "nyt-2022"  # the list of our own game
REAL_PUZZLES = "weighted"  # the list for the real game, whose answer may be any allowed word


class Origin(NamedTuple):
    """What a list was made from. Its words alone cannot tell that."""

    built_in: str | None = None  # the name of a built-in list; None for a list of one's own
    past_answers: frozenset[str] = frozenset()  # those that `without` has lowered or removed
    notes: tuple[str, ...] = ()  # for the display, such as what was left out of a file


def _entries(words: object, what: str) -> list[object]:
    if isinstance(words, str | bytes | os.PathLike):
        raise WordleError(
            f"The {what} must be a list of words, such as ['crane', 'slate'], not {brief(words)}. "
            "For a built-in list use Lexicon.named, and for a file Lexicon.from_file."
        )
    if getattr(words, "ndim", 1) > 1:  # a DataFrame would yield its column names
        raise WordleError(f"The {what} must be one column of a table, such as table['word'].")
    if not isinstance(words, Iterable):
        raise WordleError(f"The {what} must be a list of words, not {brief(words)}.")
    return list(words)


def _list_name(value: object) -> str | None:
    name = value.strip().lower() if isinstance(value, str) else None
    return name if name in shipped.LISTS else None


def _distinct(words: Iterable[str]) -> dict[str, str]:
    """One spelling for each folded word, since no colours could tell two apart.

    Of two spellings, the one that ends in a final letter is kept: "λογος", and not "λογοσ". Final
    letters sort before the usual ones, so in the reversed order they come last, and overwrite them.
    """
    return {fold(word): word for word in sorted(words, key=lambda w: w[-1] + w, reverse=True)}


class Lexicon:
    """An immutable word list: the possible answers, the allowed guesses, and perhaps weights.

    `answers` and `guesses` are lists, sets, generators or Series of words that share one length,
    from 3 to 10, in any alphabet and case. Every answer is also a guess. `guesses` may also name
    a built-in list, such as `"english"`, to allow its guesses of that length. `weights` maps every
    answer to a relative likelihood; a zero is raised to a thousandth of the smallest other weight.

    >>> Lexicon(["Crane", "slate"], ["soare"]).guesses
    ('crane', 'slate', 'soare')
    >>> "planet" in Lexicon(["garden", "school"], "english").guesses
    True
    """

    __slots__ = (
        "__weakref__",
        "_alphabet",
        "_answers",
        "_familiar",
        "_guesses",
        "_hash",
        "_name",
        "_origin",
        "_slurs",
        "_spellings",
        "_weights",
    )

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str] | str = (),
        *,
        weights: Mapping[str, float] | None = None,
    ) -> None:
        answer_entries, name = _entries(answers, "answers"), _list_name(guesses)
        guess_entries = [] if name else _entries(guesses, "guesses")
        if not answer_entries:
            raise WordleError("A lexicon needs at least one answer, and the list is empty.")
        alphabet = Alphabet.of("".join(map(str, answer_entries + guess_entries)))
        answer_words = _distinct(alphabet.read_word(entry, "answer") for entry in answer_entries)
        if name:
            length = len(next(iter(answer_words.values())))
            guess_entries += Lexicon.named(name, length=length).guesses
        guess_words = _distinct(alphabet.read_word(entry, "guess") for entry in guess_entries)
        sorted_answers = sorted(answer_words.values())
        sorted_guesses = sorted((guess_words | answer_words).values())
        if len(by_length := {len(word): word for word in sorted_guesses}) > 1:
            examples = " and ".join(
                f"{word!r} has {n}" for n, word in sorted(by_length.items())[:2]
            )
            raise WordleError(
                f"All words must have the same length, but {examples} letters. Keep one length."
            )
        checked = None if weights is None else read_weights(weights, sorted_answers, alphabet)
        self._fill(sorted_answers, sorted_guesses, checked, Origin())

    def _fill(
        self,
        answers: Iterable[str],
        guesses: Iterable[str],
        weights: Mapping[str, float] | None,
        origin: Origin,
    ) -> "Lexicon":
        """Take words that are already normalised and sorted."""
        self._answers, self._guesses = tuple(answers), tuple(guesses)
        self._weights = None if weights is None else Weights(weights)
        self._name = shipped.name_of(self._answers, self._guesses, weights)
        self._origin = origin._replace(built_in=origin.built_in or self._name)
        self._slurs = shipped.slurs() if is_in_english(self) else frozenset()
        self._familiar: tuple[str, ...] | None = None
        self._alphabet = Alphabet(frozenset("".join(self._guesses)))
        self._spellings = {fold(word): word for word in self._guesses if not word.isascii()}
        self._hash = hash((self._answers, self._guesses))
        return self

    @classmethod
    def named(cls, name: str, *, length: int = 5) -> "Lexicon":
        """A built-in list. Its words never change.

        - `"original"`: the first game's 2,315 answers and 12,972 guesses.
        - `"nyt-2022"`: 2,309 answers and 14,855 guesses; the list of our own game.
        - `"nyt-2023"`: 3,158 likely answers and the same guesses.
        - `"weighted"`: all 14,855 guesses as answers, each with a weight; best for real puzzles.
        - `"english"`: common words of any `length` from 3 to 10, with a dictionary of guesses.

        >>> len(Lexicon.named("original").answers)
        2315
        """
        name = one_of(name, shipped.LISTS, "word list")
        length = whole_number(length, "length", SHORTEST, LONGEST)
        if length != 5 and name != "english":
            raise WordleError(
                f"{name!r} has five-letter words only. "
                f"Use Lexicon.named('english', length={length})."
            )
        return _built_in(name, length)

    @classmethod
    def from_file(
        cls,
        answers: str | os.PathLike[str],
        guesses: str | os.PathLike[str] | None = None,
        *,
        length: int = 5,
        drop_names: bool = False,
        column: str | int | None = None,
        weights: str | int | Literal[False] | None = None,
        encoding: str | None = None,
    ) -> "Lexicon":
        """Your own list: the path of a file of answers, and perhaps of one with further guesses.

        `guesses` may instead name a built-in list, such as `"english"`, if no file has that name.
        A file may be plain text, a table (CSV, TSV, JSON, YAML), source code or a hunspell `.dic`.
        Only words of `length` letters are kept, and `drop_names=True` drops Capitalised entries.
        A column of frequencies becomes the weights. `column` and `weights` choose the columns by
        hand, by heading or by number from 1; `weights=False` reads none. The lexicon's display
        says what was chosen and what was left out. `encoding` is for files that are not in UTF-8,
        UTF-16 or Windows-1252.

        >>> len(Lexicon.from_file("spanish.txt").answers)
        40
        """
        length = whole_number(length, "length", SHORTEST, LONGEST)
        name = _list_name(guesses) if not os.path.isfile(str(guesses)) else None
        paths = [answers] if guesses is None or name else [answers, guesses]
        files = read_word_files(
            paths, length, drop_names=drop_names, column=column, weights=weights, encoding=encoding
        )
        for file in files:
            if file.mostly_left_out:
                warnings.warn(f"Most of the file was left out. {file.notes[0]}", stacklevel=2)
        lexicon = cls(files[0].words, name or files[-1].words, weights=files[0].weights)
        notes = tuple(note for file in files for note in file.notes)
        lexicon._origin = lexicon._origin._replace(notes=notes)
        return lexicon

    def without(self, words: "PastAnswers", *, keep: float = USUAL_KEEP) -> "Lexicon":
        """This list with past answers made unlikely: they `keep` that share of their weight.

        The default suits the real game, which repeats an answer now and then. With `keep=0` the
        words can only be guessed. The list remembers its past answers, and lowers none twice.

        `words` is a collection, a `Lexicon`, the path of a word file, or a table from `read_games`.
        The display counts those that are no answers here.

        >>> Lexicon(["crane", "slate"]).without(["CRANE"]).weights
        {'crane': 0.06, 'slate': 1.0}
        """
        return lowered(self, past_answers(self, words), keep)

    @property
    def answers(self) -> tuple[str, ...]:
        """The words that may be the answer, sorted.

        >>> Lexicon(["slate", "crane"], ["soare"]).answers
        ('crane', 'slate')
        """
        return self._answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words that may be guessed, sorted. They include the answers.

        >>> Lexicon(["slate"], ["soare"]).guesses
        ('slate', 'soare')
        """
        return self._guesses

    @property
    def length(self) -> int:
        """The number of letters in every word.

        >>> Lexicon(["cat", "dog"]).length
        3
        """
        return len(self._answers[0])

    @property
    def weights(self) -> Mapping[str, float] | None:
        """Each answer's relative likelihood, or None if the list was given no weights.

        >>> Lexicon.named("weighted").weights["guano"]
        0.5
        """
        return self._weights

    @property
    def familiar(self) -> tuple[str, ...]:
        """The guesses that an ordinary player knows, sorted. For your own list, its answers.

        A list that `without` made from a built-in one keeps the familiar words of that list.

        >>> familiar = Lexicon.named("nyt-2022").familiar
        >>> "adieu" in familiar, "soare" in familiar
        (True, False)
        """
        if self._familiar is None:
            is_own = self._origin.built_in is None
            known = self._answers if is_own else shipped.familiar_among(self._guesses)
            self._familiar = tuple(word for word in known if word not in self._slurs)
        return self._familiar

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        # The familiar words count too, since the advice depends on them.
        parts = attrgetter("answers", "guesses", "weights", "familiar")
        return self is other or (self._hash == other._hash and parts(self) == parts(other))

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # A built-in list goes by its name. No hash is kept, since it differs between processes.
        if self._name and not self._origin.notes:
            return _built_in, (self._name, self.length)
        return _assembled, (self._answers, self._guesses, self._weights, self._origin)

    def _lines(self) -> list[str]:
        answers = plural(len(self._answers), "answer" if not self._weights else "weighted answer")
        guesses = plural(len(self._guesses), "guess", "guesses")
        name = f" {self._name!r}" if self._name else ""
        return [
            f"Lexicon{name}: {answers} and {guesses} of {self.length} letters",
            some_of([masked(word, self) for word in self._answers], 8),
            *self._origin.notes,
        ]

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _repr_html_(self) -> str:
        return board_html((), self._lines())


PastAnswers = Iterable[str] | Lexicon | str | os.PathLike[str]  # as a user may give them


def _assembled(
    answers: Iterable[str],
    guesses: Iterable[str],
    weights: Mapping[str, float] | None,
    origin: Origin,
) -> Lexicon:
    """A lexicon of words that need no checking, since they come from another."""
    return Lexicon.__new__(Lexicon)._fill(answers, guesses, weights, origin)


@cache
def _built_in(name: str, length: int) -> Lexicon:
    answers, guesses = shipped.answers_of(name, length), shipped.guesses_of(name, length)
    return _assembled(answers, guesses, shipped.weights_of(name), Origin(name))


def as_lexicon(lexicon: object) -> Lexicon:
    """The lexicon that a user means: itself, or the one of that name."""
    if isinstance(lexicon, Lexicon):
        return lexicon
    if name := _list_name(lexicon):
        return Lexicon.named(name)
    raise WordleError(
        f"Unknown word list {brief(lexicon)}. Choose one of {', '.join(map(repr, shipped.LISTS))}, "
        "or make your own with Lexicon(words) or Lexicon.from_file(path)."
    )


def built_in_name(lexicon: Lexicon) -> str | None:
    """The name of the built-in list that `lexicon` equals, however it was made."""
    return lexicon._name


def alphabet_of(lexicon: Lexicon) -> Alphabet:
    return lexicon._alphabet


def origin_of(lexicon: Lexicon) -> Origin:
    return lexicon._origin


def label(lexicon: Lexicon) -> str:
    """A short name for titles and messages, such as "weighted less 1,693 past answers"."""
    name = lexicon._name or lexicon._origin.built_in
    if name is None:
        return f"own list of {len(lexicon.answers):,}"
    if name == "english":
        name = f"english ({lexicon.length} letters)"
    if lexicon._name:
        return name
    if past := lexicon._origin.past_answers:
        return f"{name} less {plural(len(past), 'past answer')}"
    return f"{name} with added answers"


def word_for(
    lexicon: Lexicon, text: object, role: str, error: type[WordleError] = WordleError
) -> str:
    """A user's word, spelt as this lexicon spells it. It has the right length, listed or not."""
    word = lexicon._alphabet.read_word(text, role, length=lexicon.length, error=error)
    return lexicon._spellings.get(fold(word), word)


def with_answer(lexicon: Lexicon, word: str) -> Lexicon:
    """`lexicon`, widened if need be so that `word` is an answer, with the lowest weight."""
    if word in lexicon.answers:
        return lexicon
    answers = sorted({*lexicon.answers, word})
    weights = None
    if lexicon.weights is not None:
        lowest = min(lexicon.weights.values())
        weights = {answer: lexicon.weights.get(answer, lowest) for answer in answers}
    return _assembled(answers, sorted({*lexicon.guesses, word}), weights, lexicon._origin)


def past_answers(lexicon: Lexicon, words: object) -> Past:
    """What a user gives as past answers, sorted into those that `lexicon` has and the rest."""
    source = words.answers if isinstance(words, Lexicon) else words
    return read_past(source, [*lexicon.answers, *lexicon._origin.past_answers], lexicon._alphabet)


def lowered(lexicon: Lexicon, past: Past, keep: float = USUAL_KEEP) -> Lexicon:
    """`lexicon`, in which the past answers keep that share of their weight."""
    built_in, known, notes = lexicon._origin
    # A word is lowered only once, but it can still be removed.
    new = past.answers if keep == 0 else past.answers - known
    weights = lower_weights(lexicon.weights or dict.fromkeys(lexicon.answers, 1.0), new, keep)
    is_weighted = lexicon.weights is not None or set(weights.values()) != {1.0}
    origin = Origin(built_in, known | new, (*notes, *past.notes(new, keep)))
    return _assembled(weights.keys(), lexicon.guesses, weights if is_weighted else None, origin)


def is_in_english(lexicon: Lexicon) -> bool:
    """Whether the list is a built-in one, is made from one, or allows all the answers of one."""
    return bool(lexicon._origin.built_in) or shipped.is_english(lexicon._guesses)


def slurs_of(lexicon: Lexicon) -> frozenset[str]:
    """The words not to draw, advise or show. In another language they may be innocent."""
    return lexicon._slurs


def masked(word: str, lexicon: Lexicon) -> str:
    """`word` as a display shows it: a slur keeps only its first letter."""
    return word[0] + "•" * (len(word) - 1) if word in lexicon._slurs else word
