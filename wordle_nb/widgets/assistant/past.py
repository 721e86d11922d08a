"""The past answers that an assistant knows: those that its cell gave, and those pasted into it."""

from ...core.lexicon import Lexicon, lowered, past_answers
from ...core.past import USUAL_KEEP, Past
from ...files.words.reader import read_pasted
from ...rules.errors import WordleError, brief
from ...rules.phrases import plural, some_of
from ..shared.base import View

LONGEST_PASTE = 300_000  # characters; ten years of lines with dates take half of that
_TOO_LONG = (
    f"Nothing was added: that is over the limit of {LONGEST_PASTE:,} characters. "
    "Paste only the list, or save it as a file for assist(past=...)."
)


class PastAnswers:
    """They are a set, and always lower the list as it first was, so no word is lowered twice."""

    def __init__(self, lexicon: Lexicon, given: Past) -> None:
        self._lexicon, self.given = lexicon, given
        self.pasted: list[str] = []
        self._placed, self._report = Past(), ""

    @property
    def answers(self) -> frozenset[str]:
        return self.given.answers | self._placed.answers

    def lexicon(self) -> Lexicon:
        if not self.answers:
            return self._lexicon
        return lowered(self._lexicon, Past(self.answers), USUAL_KEEP)

    def paste(self, text: str) -> None:
        self._report = ""  # or it would stand under a refusal
        if len(text) > LONGEST_PASTE:
            raise WordleError(_TOO_LONG)
        found, known = read_pasted(text, self._lexicon.length), len(self.answers)
        self.set_pasted([*self.pasted, *found.words])
        added = plural(len(self.answers) - known, "new past answer")
        self._report = " ".join([f"Added {added}.", *found.notes])

    def set_pasted(self, words: list[str]) -> None:
        self.pasted = list(dict.fromkeys(words))
        self._placed, self._report = past_answers(self._lexicon, self.pasted), ""

    def view(self) -> View:
        unplaced = list(dict.fromkeys(self.given.unplaced + self._placed.unplaced))
        count = f"{len(self.answers):,} known" if self.answers else "none known"
        notes = [self._report, *self.given.file_notes]
        if unplaced:
            count += f", {len(unplaced):,} not placed"
            strays = some_of([brief(entry) for entry in unplaced], 20)
            notes.append(f"Not among this list's answers: {strays}.")
        return {
            "count": count,
            "notes": list(filter(None, notes)),
            "canForget": bool(self.pasted),
            "longest": LONGEST_PASTE,
            "tooLong": _TOO_LONG,
        }
