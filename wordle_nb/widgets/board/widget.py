"""The board: it turns the browser's actions into moves, and a game of any variant into a view."""

from ...core.captions import setting
from ...games.match import Match, share_text
from ...rules.variants import CLASSIC
from ..shared.base import ActionWidget, View, script, stylesheet
from ..shared.previews import grids_picture
from .coach import coach_view, hint_view
from .review import review_view
from .session import Session
from .views import (
    board_views,
    check_spelling,
    fixed_view,
    grid_height,
    missed_answers,
    remark,
    statistics_view,
    title,
)

_PREVIEW_ROWS, _PREVIEW_BOARDS = 9, 4


class Board(ActionWidget):
    _esm = script("board")
    _css = stylesheet("board/board")

    def __init__(self, session: Session, storage_key: str) -> None:
        super().__init__(session.storage, storage_key)
        self._session, self._first_match = session, session.match
        self._fixed = fixed_view(session.match)
        self._coach = self._coach_argument = self._all_words = False
        # Each of these holds the `Match` for which it was set. Every move makes a new `Match`, so
        # they lapse by themselves when the game moves on.
        self._hint_asked_in: Match | None = None
        # While the player is asked whether to give up: the game wanted next, "new" or "daily".
        self._leave_question: tuple[Match, str] | None = None
        # After giving up: the sentence that names the last game's answer.
        self._give_up_notice: tuple[Match, str] | None = None
        self._begin()

    @property
    def _match(self) -> Match:
        return self._session.match

    def reopen(self, *, coach: bool) -> None:
        """The cell has run. Its `coach` overrules the button only if it has been edited."""
        with self._acting:
            if coach != self._coach_argument:
                self._coach = self._coach_argument = coach
            self._leave_question = None
            self._session.log.catch_up()
            self._session.catch_up_with_the_day()
            self._publish()

    def _if_current(self, about: tuple[Match, str] | None) -> str:
        return about[1] if about and about[0] is self._match else ""

    def _leave_for(self, kind: str) -> None:
        session = self._session
        if kind == "daily" and session.on_todays_game:
            return
        if session.under_way:
            self._leave_question = (session.match, kind)
        elif kind == "daily":
            session.open_todays_game()
        else:
            session.deal()

    def _apply(self, action: View) -> None:
        # Any action ends the question whether to give up, and only "giveUp" answers it with yes.
        next_game, self._leave_question = self._if_current(self._leave_question), None
        match action:
            case {"type": "guess", "word": str(word)}:
                check_spelling(self._match.states[0], word)
                self._session.guess(word)
            case {"type": "new" | "daily" as kind}:
                self._leave_for(kind)
            case {"type": "giveUp"} if next_game:
                self._session.give_up()
                answers = missed_answers(self._match)
                self._leave_for(next_game)
                self._give_up_notice = (self._match, f"You gave up the last game. {answers}")
            case {"type": "mode", "mode": mode}:
                self._session.choose_mode(mode)
            case {"type": "coach"}:
                self._coach = not self._coach
            case {"type": "allWords"}:
                self._all_words = not self._all_words
            case {"type": "hint"}:
                self._hint_asked_in = self._match

    def _saved_state(self) -> View:
        return self._session.saved_state() | {
            "coach": self._coach,
            "coach_argument": self._coach_argument,
            "all_words": self._all_words,
        }

    def _restore(self, saved: View) -> None:
        self._coach, self._coach_argument = bool(saved["coach"]), bool(saved["coach_argument"])
        self._all_words = bool(saved["all_words"])
        self._session.restore(saved)

    def _coach_view(self) -> View:
        match = self._match
        view: View = {"allWords": self._all_words, "hint": None}
        if match.over:
            return view
        if self._hint_asked_in is match:
            view["hint"] = hint_view(match, self._tasks, familiar=not self._all_words)
        return view | coach_view(match)

    def _describe(self) -> View:
        match = self._match
        return {
            **self._fixed,
            "game": match.id,
            "title": title(match),
            "mode": match.rules.mode,
            "daily": self._session.on_todays_game,
            "height": grid_height(match),
            "played": len(match.guesses),
            "boards": board_views(match, coached=self._coach),
            "noted": self._coach and match.rules.boards == 1,
            "over": match.over,
            "asking": bool(self._if_current(self._leave_question)),
            "remark": self._if_current(self._give_up_notice) or remark(match),
            "share": share_text(match) if match.over and not match.rules.practice else "",
            "coach": self._coach_view() if self._coach else None,
            "review": review_view(match, self._tasks),
            "statistics": statistics_view(self._session),
        }

    def _setting(self) -> str:
        rules = self._first_match.rules
        variant = "practice" if rules.practice else rules.variant
        return setting(self._first_match.states[0]) + ("" if variant == CLASSIC else f", {variant}")

    def __repr__(self) -> str:
        return f"A Wordle board ({self._setting()}). Run the cell in Jupyter to play."

    def _preview(self) -> bytes:
        match = self._first_match
        grids = [state.clues for state in match.states[:_PREVIEW_BOARDS]]
        shape = (min(grid_height(match), _PREVIEW_ROWS), match.rules.lexicon.length)
        lines = [
            self._setting(),
            "",
            "A game that you have begun",
            "goes on where you left it.",
        ]
        return grids_picture("the board", grids, shape, lines, alphabet=match.states[0].alphabet)
