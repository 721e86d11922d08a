"""The assistant: rows from a puzzle played elsewhere, and what follows from them."""

import datetime
import textwrap
from collections.abc import Sequence

from ...core.captions import setting
from ...core.lexicon import lowered, origin_of
from ...core.past import Past
from ...core.state import State
from ...core.table import DIGITS
from ...files.data_folder import Storage, data_folder
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.pattern import SYMBOLS
from ...rules.phrases import plural
from ..shared.base import ActionWidget, View, script, stylesheet, tile_faces
from ..shared.previews import grids_picture
from .past import KnownAnswers
from .sheet import Sheet
from .views import (
    advice_view,
    board_view,
    count_of_words,
    warning_about,
    words_at_once,
    words_by_kind,
)

_WORDS_SHOWN = 300  # of each kind, shared out among the boards
_PREVIEW_LINE = 48  # characters


class Assistant(ActionWidget):
    _esm = script("assistant")
    _css = stylesheet("assistant/assistant")

    def __init__(self, state: State, boards: int, past: Past, storage_key: str) -> None:
        super().__init__(Storage(data_folder()), storage_key)
        self._first_state, self._sheet = state, Sheet(state, boards)
        self._past = KnownAnswers(state.lexicon, boards, past, self._storage)
        self._lowered: frozenset[str] = frozenset()  # the past answers of the sheet's list
        self._familiar = True
        self._typed = ""  # a first guess that is not yet entered
        self._faces = tile_faces(state)
        self._begin()

    def reopen(self, past: Past) -> None:
        """The cell has run. Its past answers take the place of those from its last run."""
        with self._acting:
            self._past.given = past
            self._past.refresh()
            self._publish()

    def _apply(self, action: View) -> None:
        sheet, past = self._sheet, self._past
        past.refresh()
        match action:
            case {"type": "add", "word": str(word), "colours": str(colours)}:
                sheet.add(word, colours)
            case {"type": "respell", "key": int(key), "word": str(word)}:
                sheet.respell(key, word)
            case {
                "type": "paint",
                "spot": [int(key), int(board), int(place)],
                "colour": str(colour),
            }:
                sheet.paint(key, board, place, colour)
            case {"type": "remove", "key": int(key)}:
                sheet.remove(key)
            case {"type": "clear"}:
                sheet.clear()
            case {"type": "undo"}:
                sheet.undo()
            case {"type": "all words"}:
                self._familiar = not self._familiar
            case {"type": "mode", "mode": mode}:
                sheet.set_mode(mode)
            case {"type": "typed", "word": str(word)}:
                self._typed = word
            case {"type": "add past", "text": str(text)}:
                past.add(text)
            case {"type": "remove past", "text": str(text)}:
                past.remove(text)
            case {"type": "clear past"}:
                past.clear()
            case {"type": "undo past"}:
                past.undo_removal()

    def _follow_the_past_answers(self) -> None:
        if self._past.answers != self._lowered:
            self._lowered = self._past.answers
            self._sheet.reweigh(self._past.lexicon())

    def _describe(self) -> View:
        self._follow_the_past_answers()
        sheet, start = self._sheet, self._sheet.start
        boards = sheet.boards()
        states = [board.state for board in boards]
        past, most = self._past.answers, _WORDS_SHOWN // sheet.board_count
        return {
            "length": start.lexicon.length,
            "mode": start.mode,
            "modes": MODES if sheet.board_count == 1 else (),
            "faces": self._faces,
            "symbols": {symbol: MEANING[colour] for symbol, colour in SYMBOLS.items()},
            "cycle": [[MEANING[colour], colour] for colour in DIGITS],
            "canUndo": sheet.can_undo,
            "allWords": not self._familiar,
            "rows": [
                {"key": row.key, "word": row.guess, "isListed": row.guess in start.words.numbers}
                for row in sheet.rows
            ],
            "boards": [
                board_view(sheet.rows, number, board, most, past)
                for number, board in enumerate(boards)
            ],
            "status": f"{self._turns(states)} ({setting(start)})",
            "advice": advice_view(states, self._tasks, past, familiar=self._familiar),
            "past": self._past.view(),
            "warning": {"typed": self._typed, "text": self._warning(states[0])},
        }

    def _warning(self, state: State) -> str:
        """About the first guess, from when it is typed until a second row is entered."""
        rows = self._sheet.rows
        if len(rows) > 1 or state.solved:
            return ""
        opener = rows[0].guess if rows else state.alphabet.normalise(self._typed)
        return warning_about(self._sheet.start, opener, self._tasks)

    def _turns(self, states: Sequence[State]) -> str:
        if all(state.solved for state in states):
            return "Lost" if any(state.is_late for state in states) else "Finished"
        left = self._sheet.start.turns - len(self._sheet.rows)
        return f"{plural(left, 'turn')} left" if left > 0 else "No turns left"

    def _saved_state(self) -> View:
        return {
            "date": str(datetime.date.today()),
            "mode": self._sheet.start.mode,
            "familiar": self._familiar,
            "rows": self._sheet.saved_rows(),
        }

    def _restore(self, saved: View) -> None:
        first_rows = self._sheet.saved_rows()
        self._sheet.restore_rows(saved["rows"])
        self._sheet.set_mode(saved["mode"])
        self._familiar = bool(saved["familiar"])
        has_own_rows = self._sheet.saved_rows() not in ([], first_rows)
        if has_own_rows and saved["date"] != str(datetime.date.today()):
            self._note = f"These rows are from {saved['date']}. For a new puzzle, press Clear."

    def _as_the_cell_gives_it(self) -> State:
        first, given = self._first_state, self._past.given
        return first.on(lowered(first.lexicon, given)) if given.answers else first

    def __repr__(self) -> str:
        size = self._sheet.board_count
        name = f"A Wordle assistant for {size} boards" if size > 1 else "A Wordle assistant"
        return (
            f"{name} ({setting(self._as_the_cell_gives_it())}). Run the cell in Jupyter to use it."
        )

    def _preview(self) -> bytes:
        state = self._as_the_cell_gives_it()
        lines = textwrap.wrap(setting(state), _PREVIEW_LINE)
        if self._sheet.board_count == 1:
            kinds = words_by_kind(state, origin_of(state.lexicon).past_answers)
            lines.insert(0, count_of_words(state, kinds))
            if best := words_at_once(state):
                lines.append(f"Best next: {', '.join(best)}")
        grids = [state.clues] * self._sheet.board_count
        shape = (len(state.clues) + 1, state.lexicon.length)
        return grids_picture("the assistant", grids, shape, lines, alphabet=state.alphabet)
