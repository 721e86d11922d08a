"""Past answers: reading them as users have them, and lowering their weights."""

import os
from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Real
from typing import NamedTuple

import pandas as pd

from ..files.words import read_word_files
from ..rules.alphabet import Alphabet, fold
from ..rules.errors import WordleError, brief
from ..rules.phrases import plural, some_of
from .weights import WIDEST_RANGE

# What a past answer keeps of its weight. In 2026 about one real puzzle in nine was a repeat.
USUAL_KEEP = 0.06


class Past(NamedTuple):
    answers: frozenset[str] = frozenset()
    unmatched: tuple[str, ...] = ()  # entries that are no answers of the list, as they were given
    file_notes: tuple[str, ...] = ()

    def notes(self, new: Set[str], keep: float) -> list[str]:
        """For the display of a list in which the `new` ones of these answers have been lowered."""
        if not keep:
            outcome = "can only be guessed"
        elif len(new) == 1:
            outcome = f"keeps {keep:g} of its weight"
        else:
            outcome = f"keep {keep:g} of their weight"
        notes = [*self.file_notes, f"{plural(len(new), 'past answer')} {outcome}."]
        if known := len(self.answers - new):
            notes.append(f"{known:,} had been lowered before, and not again.")
        if self.unmatched:
            strays = some_of([brief(entry) for entry in self.unmatched], 5)
            notes.append(f"{len(self.unmatched):,} not among this list's answers: {strays}.")
        return notes


def _entries(source: object, length: int) -> tuple[Iterable[object], Sequence[str]]:
    """The entries, and what the reader said of a file."""
    words = source.replace(",", " ").split() if isinstance(source, str) else []
    if words and all(map(str.isalpha, words)) and not os.path.exists(str(source)):
        raise WordleError(
            f"There is no file {brief(source)}. Give past answers as a list, such as "
            f"{brief(words)}, or as the path of a file."
        )
    if isinstance(source, str | os.PathLike):
        try:
            [file] = read_word_files(
                [source], length, drop_names=False, column=None, weights=False, past=True
            )
        except WordleError as error:
            if "column=" not in str(error):
                raise
            raise WordleError(
                f"{error} To do that here, give Lexicon.from_file(path, column=...) in place of "
                "the path, or read_games(path) if the file has your games."
            ) from None
        return file.words, file.notes
    if isinstance(source, pd.DataFrame):
        if "answer" not in source:
            raise WordleError(
                "The table has no column 'answer', as one from read_games has. "
                "Give the column with the past answers, such as table['word']."
            )
        if unknown := int(source["answer"].isna().sum()):
            return source["answer"].dropna(), [f"No answer is known of {plural(unknown, 'game')}."]
        return source["answer"], ()
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise WordleError(
            "Past answers must be a list of words, a Lexicon, the path of a word file or a table "
            f"from read_games, not {brief(source)}."
        )
    return source, ()


def read_past(source: object, answers: Sequence[str], alphabet: Alphabet) -> Past:
    entries, notes = _entries(source, len(answers[0]))
    spellings = {fold(answer): answer for answer in answers}
    found = {text: spellings.get(fold(alphabet.normalise(text))) for text in map(str, entries)}
    unmatched = tuple(text for text, answer in found.items() if answer is None)
    return Past(frozenset(filter(None, found.values())), unmatched, tuple(notes))


def lower_weights(weights: Mapping[str, float], past: Set[str], keep: object) -> dict[str, float]:
    """The weights of the answers that stay."""
    if isinstance(keep, bool) or not isinstance(keep, Real) or not 0 <= (share := float(keep)) <= 1:
        raise WordleError(
            f"keep must be a share from 0 to 1, such as {USUAL_KEEP}, not {brief(keep)}."
        )
    found = {
        word: max(weight * share, 1 / WIDEST_RANGE) if word in past else weight
        for word, weight in weights.items()
        if share or word not in past
    }
    if not found:
        raise WordleError(
            f"That would leave no answer. Let them keep some weight: keep={USUAL_KEEP}."
        )
    return found
