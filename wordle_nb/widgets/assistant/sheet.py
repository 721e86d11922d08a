"""The rows that a user has copied from a puzzle, on one board or several, and where they lead."""

import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from ...core.lexicon import Lexicon, word_for
from ...core.state import State
from ...games.variants import check_shared_mode
from ...rules.errors import InvalidGuess, WordleError, brief, one_of
from ...rules.modes import MODES, broken_demand
from ...rules.palette import MISSING
from ...rules.pattern import plain_form, read_rows
from ...rules.phrases import plural

_UNDO_STEPS = 200
_LONGEST_TYPO = 30
_MOST_ROWS_AT_ONCE = 100


@dataclass(frozen=True)
class EnteredRow:
    key: int  # stays with the row, so that a late action cannot hit the one that took its place
    guess: str  # it may be misspelt
    patterns: tuple[str | None, ...]  # None for a board that was solved when the row was added
    colour_error: str = ""  # why the colours that were typed could not be used


class BoardSoFar(NamedTuple):
    """Where the rows lead on one board."""

    state: State  # after as many rows as make sense
    fault: str = ""  # what is wrong with the next one


def _clash_with_the_mode(state: State, guess: str) -> BoardSoFar | None:
    """The real game accepted `guess`, so the fault lies with the colours that forbid it."""
    for row, clue in enumerate(state.clues, 1):
        if demand := broken_demand(state.mode, [clue], guess, state.alphabet):
            return BoardSoFar(
                state.history()[row - 1],
                f"Row {row}'s colours rule out {guess!r} in {state.mode} mode: {demand}. If the "
                f"game accepted that word, correct the colours of row {row}, or the mode.",
            )
    return None


class Sheet:
    """Rows that can be corrected in any order. One that makes no sense is kept, as a fault.

    A misspelt word is kept too. If it were refused, the rows that a quick typist has entered since
    would move up, and the corrected word would come after them.
    """

    def __init__(self, state: State, boards: int) -> None:
        self.start, self.board_count = state.history()[0], boards
        self._keys = count()
        self.rows = tuple(
            EnteredRow(next(self._keys), guess, (colours,)) for guess, colours in state.clues
        )
        self._undo_stack: deque[tuple[EnteredRow, ...]] = deque(maxlen=_UNDO_STEPS)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    def boards(self) -> list[BoardSoFar]:
        return [self._follow(self.rows, board) for board in range(self.board_count)]

    def add(self, text: str, colours: str) -> None:
        """One new row or several, as one step. A lone word without any colours is all grey."""
        if not self._unsolved(rows := self.rows):
            raise WordleError("This puzzle is finished. Press Clear to start another.")
        for guess, tiles in self._read_rows(text, colours):
            if not (unsolved := self._unsolved(rows)):
                raise WordleError(f"The puzzle is finished before {brief(guess)}. Leave that out.")
            row = EnteredRow(next(self._keys), guess, (None,) * self.board_count)
            rows = (*rows, self._coloured(row, tiles, unsolved))
        self._change(rows)

    def respell(self, key: int, text: str) -> None:
        """Another word for a row, which keeps its colours unless new ones follow the word."""
        guess, colours = self._read_word(text)
        row = replace(self._row(key), guess=guess)
        if colours:
            boards = [board for board, pattern in enumerate(row.patterns) if pattern]
            row = self._coloured(row, colours, boards or self._unsolved(self.rows))
        self._put(row)

    def paint(self, key: int, board: int, place: int, colour: str) -> None:
        row = self._row(key)
        patterns = list(row.patterns)
        old = patterns[board] or MISSING * self.start.lexicon.length
        patterns[board] = plain_form(old[:place] + colour + old[place + 1 :])
        self._put(EnteredRow(key, row.guess, tuple(patterns)))

    def remove(self, key: int) -> None:
        self._change(tuple(row for row in self.rows if row.key != key))

    def clear(self) -> None:
        self._change(())

    def undo(self) -> None:
        if self._undo_stack:
            self.rows = self._undo_stack.pop()

    def saved_rows(self) -> list[dict[str, Any]]:
        return [
            {"guess": row.guess, "patterns": row.patterns, "unread": row.colour_error}
            for row in self.rows
        ]

    def restore_rows(self, saved: Iterable[Mapping[str, Any]]) -> None:
        """Put rows from `saved_rows` in place of these."""

        def restored(row: Mapping[str, Any]) -> EnteredRow:
            found = (row["patterns"][board] for board in range(self.board_count))
            patterns = tuple(pattern and plain_form(pattern) for pattern in found)
            return EnteredRow(next(self._keys), str(row["guess"]), patterns, str(row["unread"]))

        self.rows = tuple(map(restored, saved))

    def set_mode(self, name: object) -> None:
        mode = one_of(name, MODES, "mode")
        if self.board_count > 1:
            check_shared_mode(mode)
        self.start = replace(self.start, mode=mode)

    def reweigh(self, lexicon: Lexicon) -> None:
        """Go on with the same words, at other weights."""
        self.start = self.start.on(lexicon)

    def _unsolved(self, rows: Sequence[EnteredRow]) -> list[int]:
        return [n for n in range(self.board_count) if not self._follow(rows, n).state.solved]

    def _follow(self, rows: Sequence[EnteredRow], board: int) -> BoardSoFar:
        state = self.start
        for number, row in enumerate(rows, 1):
            if state.solved:
                break
            try:
                self.start.legal_guess(row.guess)
            except InvalidGuess as typo:
                cause = str(typo).removesuffix(" Try another word.")
                return BoardSoFar(
                    state, f"Row {number}: {cause} Correct the row's word, or remove it."
                )
            if row.patterns[board] is None:
                fault = (
                    f"Row {number}: {row.colour_error}"
                    if row.colour_error
                    else f"Row {number} has no colours yet."
                )
                return BoardSoFar(state, f"{fault} Click its tiles.")
            if clash := _clash_with_the_mode(state, row.guess):
                return clash
            try:
                state = state.play(row.guess, row.patterns[board])
            except WordleError as impossible:
                return BoardSoFar(state, str(impossible))
        return BoardSoFar(state)

    def _read_rows(self, text: str, colours: str) -> list[tuple[str, str]]:
        """Each guess with its colours. A single row that makes no sense is kept, as a fault."""
        whole = text if len(text.replace(",", " ").split()) > 1 else f"{text} {colours}"
        try:
            rows = read_rows(whole, self.start.lexicon.length, self.board_count)
        except WordleError:
            words = map(self.start.alphabet.normalise, re.findall(r"[\w:]+", whole))
            if sum(word.rstrip(":") in self.start.words.numbers for word in words) > 1:
                raise
            rows = []
        if len(rows) > _MOST_ROWS_AT_ONCE:
            raise WordleError(f"That is {len(rows):,} rows. Paste only those of one puzzle.")
        if rows:
            return [(self._read_word(word)[0], tiles) for word, tiles in rows]
        guess, typed_after = self._read_word(text)
        return [(guess, typed_after or colours.strip())]

    def _read_word(self, text: str) -> tuple[str, str]:
        """The guess as the list spells it, or else as it was typed, and what was typed after it."""
        word, *after = text.replace(",", " ").split() or [""]
        try:
            word = word_for(self.start.lexicon, word, "guess", InvalidGuess)
        except InvalidGuess:
            if not 0 < len(word) <= _LONGEST_TYPO:
                raise
        return word, " ".join(after)

    def _coloured(self, row: EnteredRow, text: str, boards: list[int]) -> EnteredRow:
        """`row` with a pattern for each of `boards`, or with none and the reason."""
        try:
            found, colour_error = self._read_colours(row.guess, text, boards), ""
        except WordleError as error:
            found, colour_error = {}, str(error)
        return EnteredRow(
            row.key, row.guess, tuple(map(found.get, range(self.board_count))), colour_error
        )

    def _read_colours(self, guess: str, text: str, boards: list[int]) -> dict[int, str]:
        """The colours are written one board after another, with or without the solved ones."""
        length = self.start.lexicon.length
        tiles = plain_form(text, length) if text else MISSING * length * len(boards)
        patterns = [tiles[start : start + length] for start in range(0, len(tiles), length)]
        if len(tiles) == length * len(boards):
            return dict(zip(boards, patterns, strict=True))
        if len(tiles) == length * self.board_count:
            return {board: patterns[board] for board in boards}
        need = f"{length} colours for each of the {len(boards)} unsolved boards"
        raise WordleError(
            f"{guess!r} needs {need if len(boards) > 1 else f'a pattern of {length} tiles'}, "
            f"and {brief(text)} has {plural(len(tiles), 'colour')}."
        )

    def _row(self, key: int) -> EnteredRow:
        for row in self.rows:
            if row.key == key:
                return row
        raise WordleError("That row has been removed. Press Undo to bring it back.")

    def _put(self, new: EnteredRow) -> None:
        self._change(tuple(new if row.key == new.key else row for row in self.rows))

    def _change(self, rows: tuple[EnteredRow, ...]) -> None:
        if rows != self.rows:
            self._undo_stack.append(self.rows)
            self.rows = rows
