"""Computes what the casual player's pages lack: the openers' costs, and the answers' difficulty."""

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from wordle_nb.core.lexicon import Lexicon
from wordle_nb.core.state import new_game
from wordle_nb.engine.book import FOLDER, SAMPLED, TURNS, Entry, Page
from wordle_nb.engine.progress import Progress
from wordle_nb.engine.running import watched
from wordle_nb.people.answers import read_answers, write_answers
from wordle_nb.people.guesses import as_casual_cost, casual_order
from wordle_nb.people.model import person_for
from wordle_nb.people.sampling import (
    LEADERS_ERROR,
    USUAL_ERROR,
    CasualCost,
    Sampler,
    prior_of,
    sample_answers,
)
from wordle_nb.people.shortlist import most_promising
from wordle_nb.people.vocabulary import opener_shares
from wordle_nb.rules.modes import MODES

# Lists with the same guesses share their games. The last of each has all the answers of the rest.
FAMILIES = (("nyt-2022", "nyt-2023", "weighted"), ("original",))
PAGES = [Page(name, mode, "casual") for names in FAMILIES for name in names for mode in MODES]
PROMISING = 400  # so many openers, familiar or not, are chosen by the quick estimate
LEADERS = 20  # of all words, and of the familiar ones, get the smaller error
_GAMES_IF_LIKELY, _GAMES_OTHERWISE = 2000, 400  # against each answer


def as_entry(cost: CasualCost, asked: float, lexicon: Lexicon) -> Entry:
    """A page holds totals over the answers. One decimal of those is far below the error."""
    weight = math.fsum(lexicon.weights.values()) if lexicon.weights else len(lexicon.answers)
    mean, lost = (round(figure * weight, 1) / weight for figure in (cost.mean, cost.loss_chance))
    return Entry(cost.words[0], mean, lost, SAMPLED, round(cost.error, 4), asked)


class Family:
    """The pages, for one mode, of the lists that have the same guesses as this page's."""

    def __init__(self, page: Page, folder: Path = FOLDER) -> None:
        [names] = [names for names in FAMILIES if page.name in names]
        self.pages, self._folder = [page._replace(name=name) for name in names], folder
        self.starts = [new_game(page.lexicon, page.mode, TURNS) for page in self.pages]
        self.entries = [page.read(folder) for page in self.pages]

    def lacking(self, words: Iterable[str], error: float) -> list[str]:
        return [
            word
            for word in sorted(set(words))
            if any(word not in page or page[word].asked > error for page in self.entries)
        ]

    def sample(self, words: list[str], error: float) -> None:
        sampler = Sampler(self.starts[0], len(words), [*map(prior_of, self.starts)])
        progress = Progress(f"Sampling {self.pages[0].title}", len(words), "openers")
        try:
            for word in watched(words, progress):
                self.put(sampler.costs((word,), error), error)
        finally:
            self.save()

    def put(self, costs: list[CasualCost], asked: float) -> None:
        for page, entries, cost in zip(self.pages, self.entries, costs, strict=True):
            entries[cost.words[0]] = as_entry(cost, asked, page.lexicon)

    def rankings(self) -> list[list[str]]:
        return [
            [cost.words[0] for cost in casual_order(start, map(as_casual_cost, entries.values()))]
            for start, entries in zip(self.starts, self.entries, strict=True)
        ]

    def save(self) -> None:
        for page, entries, ranking in zip(self.pages, self.entries, self.rankings(), strict=True):
            page.write(map(entries.__getitem__, ranking), self._folder)

    def openers(self) -> set[str]:
        """The familiar words, the commonest openers, and the most promising of all words."""
        lexicon = self.pages[0].lexicon
        words = {*lexicon.familiar, *opener_shares().keys() & lexicon.guesses}
        for start in self.starts:
            words.update(most_promising(start, lexicon.guesses, PROMISING))
        return words

    def leaders(self) -> set[str]:
        familiar, words = set(self.pages[0].lexicon.familiar), set[str]()
        for ranking in self.rankings():
            familiar_ones = [word for word in ranking if word in familiar]
            words.update(ranking[:LEADERS], familiar_ones[:LEADERS])
        return words

    def sample_answers(self) -> None:
        page, start = self.pages[-1], self.starts[-1]
        likely = {*Lexicon.named("original").answers, *Lexicon.named("nyt-2023").answers}
        person, shares = person_for(start.lexicon, start.mode), read_answers(page, self._folder)
        missing = set(start.lexicon.answers) - set(shares)
        for words, games in (
            (sorted(missing & likely), _GAMES_IF_LIKELY),
            (sorted(missing - likely), _GAMES_OTHERWISE),
        ):
            if words:
                numbers = np.array([start.words.numbers[word] for word in words])
                sampled = sample_answers(person, start, numbers, [()], games)
                shares |= zip(words, sampled, strict=True)
                write_answers(page, shares, self._folder)


def build(page: Page, folder: Path = FOLDER) -> None:
    family = Family(page, folder)
    if words := family.lacking(family.openers(), USUAL_ERROR):
        family.sample(words, USUAL_ERROR)
    while words := family.lacking(family.leaders(), LEADERS_ERROR):
        family.sample(words, LEADERS_ERROR)
    family.sample_answers()
    print(f"{page.title}: {len(family.entries[0]):,} openers", flush=True)
