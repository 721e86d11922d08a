"""The assistant: rows from a puzzle played elsewhere, and what follows from them."""

import textwrap
from collections.abc import Sequence

from ...core.captions import setting
from ...core.past import Past
from ...core.state import State
from ...core.table import DIGITS
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.pattern import SYMBOLS
from ...rules.phrases import plural
from ..shared.base import ActionWidget, View, script, stylesheet, tile_faces
from ..shared.previews import grids_picture
from ..shared.wording import Masks
from .boards import board_view
from .past import PastAnswers
from .sheet import Sheet
from .tables import advice_view, warning_about

_WORDS_SHOWN = 300  # of each kind, shared out among the boards
_PREVIEW_LINE = 48  # characters


class Assistant(ActionWidget):
    _esm = script("assistant")
    _css = stylesheet("assistant/assistant")

    def __init__(self, state: State, boards: int, past: Past) -> None:
        super().__init__()
        self._sheet = Sheet(state, boards)
        self._past = PastAnswers(state.lexicon, past)
        self._reweigh()
        self._familiar = True
        self._typed = ""  # a first guess that is not yet entered
        self._faces = tile_faces(state)
        self._publish()

    def give_past(self, past: Past) -> None:
        """Take the cell's past answers in place of those from its last run."""
        with self._acting:
            if past != self._past.given:
                self._past.given = past
                self._reweigh()
                self._publish()

    def _reweigh(self) -> None:
        self._sheet.reweigh(self._past.lexicon())

    def _apply(self, action: View) -> None:
        sheet = self._sheet
        match action:
            case {"type": "add", "word": str(word), "colours": str(colours)}:
                sheet.add(word, colours)
            case {"type": "respell", "key": int(key), "word": str(word)}:
                sheet.respell(key, word)
            case {"type": "paint", "spot": [int(key), int(board), int(place)], "colour": str(hue)}:
                sheet.paint(key, board, place, hue)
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
                self._past.paste(text)
                self._reweigh()
            case {"type": "forget past"}:
                self._past.set_pasted([])
                self._reweigh()

    def _describe(self) -> View:
        sheet, start = self._sheet, self._sheet.start
        boards = sheet.boards()
        states, masks = [board.state for board in boards], Masks(start.lexicon)
        past, most = self._past.answers, _WORDS_SHOWN // sheet.size
        advice = advice_view(states, self._tasks, familiar=self._familiar)
        advice["past"] = [line[0] for line in advice["lines"] if line[0] in past]
        return {
            "length": start.lexicon.length,
            "mode": start.mode,
            "modes": MODES if sheet.size == 1 else (),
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
                board_view(sheet.rows, number, board, most, masks, past)
                for number, board in enumerate(boards)
            ],
            "status": f"{self._turns(states)} ({setting(start)})",
            "advice": masks.hide(advice),
            "past": self._past.view(),
            "masked": masks.words,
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
            return "Finished"
        left = self._sheet.start.turns - len(self._sheet.rows)
        return f"{plural(left, 'turn')} left" if left > 0 else "No turns left"

    def _saved_state(self) -> View:
        return {
            "mode": self._sheet.start.mode,
            "familiar": self._familiar,
            "rows": self._sheet.memo(),
            "pasted": " ".join(self._past.pasted),
        }

    def _restore(self, memo: View) -> None:
        self._sheet.refill(memo["rows"])
        self._sheet.set_mode(memo["mode"])
        self._familiar = bool(memo["familiar"])
        self._past.set_pasted(memo.get("pasted", "").split())
        self._reweigh()

    def __repr__(self) -> str:
        size = self._sheet.size
        name = f"A Wordle assistant for {size} boards" if size > 1 else "A Wordle assistant"
        return f"{name} ({setting(self._sheet.start)}). Run the cell in Jupyter to use it."

    def _preview(self) -> bytes:
        sheet, view = self._sheet, self.view
        lines = [board["summary"] for board in view["boards"]] if sheet.size == 1 else []
        lines += textwrap.wrap(view["status"], _PREVIEW_LINE)
        if best := [line[0] for line in view["advice"]["lines"][:3]]:
            lines.append(f"Best next: {', '.join(best)}")
        grids = [board.state.clues for board in sheet.boards()]
        shape = (len(sheet.rows) + 1, sheet.start.lexicon.length)
        return grids_picture("the assistant", grids, shape, lines, alphabet=sheet.start.alphabet)
