"""Computes the rows that the casual player's pages lack. It goes on where it was stopped."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import wordle_nb as wn
from wordle_nb.engine.book import FOLDER, read_rows, write_rows
from wordle_nb.engine.progress import Progress
from wordle_nb.engine.running import watched
from wordle_nb.people.guesses import (
    HEADER,
    casual_fingerprint,
    casual_order,
    casual_path,
    read_cost,
)
from wordle_nb.people.sampling import USUAL_ERROR, CasualCost, Sampler
from wordle_nb.position import state_of

# Each list, with the error for most of its openers. Familiar and good ones have the usual error.
LISTS = {"nyt-2022": USUAL_ERROR, "weighted": 4 * USUAL_ERROR}
GOOD = 1000
LEADERS = 20  # of all words, and of the familiar ones
APART = 3  # two rows are in a settled order when this many errors lie between them
FINEST = USUAL_ERROR / 8  # rows that are still not apart at this error are tied


def row_of(cost: CasualCost, asked: float) -> list[str]:
    return [cost.words[0], *(f"{figure:.5f}" for figure in cost[1:]), f"{asked:g}"]


class Page:
    def __init__(self, name: str, folder: Path = FOLDER) -> None:
        self.name, self._path = name, casual_path(name, folder)
        self.start = state_of(wn.Position(name))
        self._digest = casual_fingerprint(self.start.lexicon)
        self.rows = {row[0]: row for row in read_rows(self._path, self._digest)}

    def asked(self, word: str) -> float:
        return float(self.rows[word][-1]) if word in self.rows else math.inf

    def ranking(self) -> list[CasualCost]:
        return casual_order(self.start, map(read_cost, self.rows.values()))

    def sample(self, wanted: Mapping[str, float]) -> None:
        """Bring each word's row within its error."""
        for error in sorted(set(wanted.values())):
            lines = [(word,) for word, own in wanted.items() if own == error < self.asked(word)]
            if not lines:
                continue
            progress = Progress(f"Sampling {self.name} within {error:g}", len(lines), "openers")
            try:
                for cost in watched(Sampler(self.start).costs(lines, error), progress):
                    self.rows[cost.words[0]] = row_of(cost, error)
            finally:
                self._save()

    def _save(self) -> None:
        rows = (",".join(self.rows[cost.words[0]]) for cost in self.ranking())
        write_rows(self._path, self._digest, HEADER, rows)


def _close_pairs(ranking: Sequence[CasualCost]) -> Iterable[tuple[CasualCost, CasualCost]]:
    """The pairs whose order is in doubt, of which one at least is a leader."""
    for place, better in enumerate(ranking[:LEADERS], 1):
        for worse in ranking[place:]:
            if worse.mean - better.mean < APART * math.hypot(better.error, worse.error):
                yield better, worse


def unsettled(page: Page) -> dict[str, float]:
    """The words to sample again, with their errors: good ones, then leaders and their rivals."""
    ranking, familiar = page.ranking(), set(page.start.lexicon.familiar)
    good = (cost.words[0] for cost in ranking[:GOOD])
    if wanted := {word: USUAL_ERROR for word in good if page.asked(word) > USUAL_ERROR}:
        return wanted
    for among in (ranking, [cost for cost in ranking if cost.words[0] in familiar]):
        for pair in _close_pairs(among):
            vaguer = max((cost.words[0] for cost in pair), key=page.asked)
            if page.asked(vaguer) > FINEST:
                wanted[vaguer] = page.asked(vaguer) / 2
    return wanted


def build(name: str, folder: Path = FOLDER) -> None:
    page = Page(name, folder)
    lexicon = page.start.lexicon
    wanted = dict.fromkeys(lexicon.guesses, LISTS[name])
    page.sample(wanted | dict.fromkeys(lexicon.familiar, USUAL_ERROR))
    while wanted := unsettled(page):
        page.sample(wanted)
    print(f"{name}-casual: {len(page.rows):,} openers", flush=True)
