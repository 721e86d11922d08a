"""The past answers that an assistant knows: its list's, its cell's, and those pasted into it."""

from collections.abc import Iterable

from ...core.lexicon import Lexicon, alphabet_of, lowered, origin_of, past_answers
from ...core.past import Past
from ...files.data_folder import Storage
from ...files.words import read_pasted
from ...rules.errors import WordleError, brief
from ...rules.phrases import plural, some_of
from ..shared.base import View
from ..shared.wording import shown

LONGEST_PASTE = 300_000  # characters; ten years of lines with dates take half of that
_TOO_LONG = (
    f"Nothing was added: that is over the limit of {LONGEST_PASTE:,} characters. "
    "Paste only the list, or save it as a file for assist(past=...)."
)
_LATEST_SHOWN, _UNDO_STEPS = 8, 20


def _file_for(lexicon: Lexicon, boards: int) -> str:
    """Assistants for the same game share their pasted answers, in every cell and mode.

    The built-in lists are all taken to be for one game. A puzzle on several boards is another game,
    and so is one on a list of one's own.
    """
    game = "own-list" if origin_of(lexicon).built_in is None else "built-in"
    return f"past-answers/{game}-{lexicon.length}-letters{'-boards' if boards > 1 else ''}"


class KnownAnswers:
    """The pasted words are read anew before each change, since other kernels share their file."""

    def __init__(self, lexicon: Lexicon, boards: int, given: Past, storage: Storage) -> None:
        self._lexicon, self.given = lexicon, given
        self._storage, self._file = storage, _file_for(lexicon, boards)
        self._pasted: list[str] = []  # oldest first
        self._removals: list[list[str]] = []  # the words that each took out, for undoing it
        self._pasted_answers, self._report = Past(), ""
        self.refresh()

    @property
    def answers(self) -> frozenset[str]:
        return (
            origin_of(self._lexicon).past_answers
            | self.given.answers
            | self._pasted_answers.answers
        )

    def lexicon(self) -> Lexicon:
        return lowered(self._lexicon, Past(self.answers)) if self.answers else self._lexicon

    def refresh(self) -> None:
        saved = self._storage.load(self._file)
        try:
            pasted = [str(word) for word in saved.get("words", ())]
            removals = [[str(word) for word in words] for words in saved.get("removals", ())]
        except TypeError:
            self._storage.set_aside(self._file)
            pasted, removals = [], []
        if pasted != self._pasted:
            self._pasted_answers, self._report = past_answers(self._lexicon, pasted), ""
        self._pasted, self._removals = pasted, removals

    def _change(self, pasted: Iterable[str], removals: list[list[str]]) -> None:
        content = {"words": list(dict.fromkeys(pasted)), "removals": removals[-_UNDO_STEPS:]}
        self._storage.save(self._file, content)
        self.refresh()

    def _read(self, text: str) -> tuple[list[str], list[str]]:
        """The words of a paste, and what the reader says of it."""
        self._report = ""  # or it would stand under a refusal
        if len(text) > LONGEST_PASTE:
            raise WordleError(_TOO_LONG)
        found = read_pasted(text, self._lexicon.length)
        return list(map(alphabet_of(self._lexicon).normalise, found.words)), list(found.notes)

    def add(self, text: str) -> None:
        (words, notes), known = self._read(text), len(self.answers)
        self._change([*self._pasted, *words], self._removals)
        added = plural(len(self.answers) - known, "new past answer")
        self._report = " ".join([f"Added {added}.", *notes])

    def remove(self, text: str) -> None:
        words = set(self._read(text)[0])
        if words.isdisjoint(self._pasted):
            is_given = not words.isdisjoint(self.answers)
            hint = (
                "It comes from the cell, so change it there." if is_given else "Check its spelling."
            )
            raise WordleError(f"{brief(text.strip())} is not among the pasted words. {hint}")
        self._take_out(words)

    def clear(self) -> None:
        self._take_out(set(self._pasted))

    def _take_out(self, words: set[str]) -> None:
        if removed := [word for word in self._pasted if word in words]:
            left = [word for word in self._pasted if word not in words]
            self._change(left, [*self._removals, removed])
            self._report = f"Removed {plural(len(removed), 'word')}."

    def undo_removal(self) -> None:
        if self._removals:
            *earlier, removed = self._removals
            self._change([*self._pasted, *removed], earlier)
            self._report = f"Put {plural(len(removed), 'word')} back."

    def view(self) -> View:
        unmatched = list(dict.fromkeys(self.given.unmatched + self._pasted_answers.unmatched))
        count = f"{len(self.answers):,} known" if self.answers else "none known"
        notes = [self._report, *self.given.file_notes]
        if unmatched:
            count += f", {len(unmatched):,} not placed"
            strays = some_of([brief(entry) for entry in unmatched], 20)
            notes.append(f"Not among this list's answers: {strays}.")
        latest = self._pasted[::-1][:_LATEST_SHOWN]
        return {
            "count": count,
            "notes": list(filter(None, notes)),
            "latest": [shown(word, self._lexicon) for word in latest],
            "earlier": len(self._pasted) - len(latest),
            "canUndo": bool(self._removals),
            "longest": LONGEST_PASTE,
            "tooLong": _TOO_LONG,
        }
