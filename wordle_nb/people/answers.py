"""How people fare against each answer: from the book where it has them, and otherwise sampled.

A person does not know which list supplies the answers. So one page serves all the built-in lists
that have the same guesses, with or without past answers.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..core.arrays import Floats
from ..core.state import State
from ..engine.book import FOLDER, TURNS, Page
from ..engine.costs import Line
from ..files.text import replace_file
from .model import person_for
from .sampling import sample_answers
from .vocabulary import list_behind

LISTS = ("original", "weighted")  # between them they have the guesses of every classic list
_HEADER = ",".join(["answer", *(f"in_{turn}" for turn in range(1, TURNS + 1)), "lost"])
_PARTS = 10_000  # a page gives each share in so many parts
# Games against each answer. They bring the standard error of its mean under 0.05, 0.03 and 0.015.
_GAMES_FOR_MANY, _GAMES_AT_THE_START, _GAMES_AFTER_A_CLUE = 400, 1100, 5000
_MANY_ANSWERS, _FEW_ANSWERS = 750, 100


def page_path(page: Page, folder: Path = FOLDER) -> Path:
    return folder / f"{page.name}-{page.mode}-answers.csv"


def read_answers(page: Page, folder: Path = FOLDER) -> dict[str, Floats]:
    """Each answer's shares. There are none if the file is missing, or is for another model."""
    path = page_path(page, folder)
    lines = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    if lines[:2] != [page.first_line(), _HEADER]:
        return {}
    parts = np.loadtxt(lines[2:], delimiter=",", usecols=range(1, TURNS + 2), ndmin=2)
    words = (line.partition(",")[0] for line in lines[2:])
    return dict(zip(words, parts / parts.sum(1, keepdims=True), strict=True))


def write_answers(page: Page, shares: Mapping[str, Floats], folder: Path = FOLDER) -> None:
    rows = (
        ",".join([word, *(f"{share * _PARTS:.0f}" for share in shares[word])])
        for word in sorted(shares)
    )
    folder.mkdir(parents=True, exist_ok=True)
    replace_file(page_path(page, folder), "\n".join([page.first_line(), _HEADER, *rows, ""]))


@cache
def _shares_on(page: Page) -> dict[str, Floats]:
    return read_answers(page)


def _stored(state: State) -> Mapping[str, Floats]:
    name = list_behind(state.lexicon)
    if name not in LISTS or state.clues or state.turns != TURNS:
        return {}
    return _shares_on(Page(name, state.mode, "casual"))


def answer_shares(state: State, answers: Sequence[str], lines: Sequence[Line] = ((),)) -> Floats:
    """By answer: the share of its games that end on each turn from here, and then the share lost.

    They are averaged over the lines. An empty line leaves the first guess to the person.
    """
    known = dict(_stored(state)) if list(lines) == [()] else {}
    if missing := [answer for answer in answers if answer not in known]:
        games = _GAMES_FOR_MANY if len(missing) > _MANY_ANSWERS else _GAMES_AT_THE_START
        if state.clues and len(missing) <= _FEW_ANSWERS:
            games = _GAMES_AFTER_A_CLUE
        numbers = np.array([state.words.numbers[answer] for answer in missing])
        shares = sample_answers(person_for(state.lexicon, state.mode), state, numbers, lines, games)
        known |= zip(missing, shares, strict=True)
    return np.reshape([known[answer] for answer in answers], (len(answers), state.turns_left + 1))


def mean_of(shares: Floats) -> Floats:
    """The mean number of guesses, in which a lost game counts as the turns left plus one."""
    return shares @ np.arange(1.0, shares.shape[-1] + 1)
