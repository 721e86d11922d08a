"""The explorer: what the user has chosen, and the view that follows from it."""

from dataclasses import replace
from typing import NamedTuple

import traitlets

from ...core.captions import OFF_LIST, setting, summary
from ...core.lexicon import Lexicon, built_in_name, label, slurs_of
from ...core.shipped import LISTS
from ...core.state import State
from ...engine.adviser import Advice
from ...files.data_folder import Storage, data_folder
from ...position import Position, state_of
from ...rules.errors import WordleError, one_of
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ..shared.base import ActionWidget, View, row_view, script, stylesheet
from . import maps, verdict
from .analysis import Analysis
from .entry import Entry, read_words
from .group import Group
from .leaderboard import COLUMNS, Leaderboard
from .players import CASUAL, FEW_WORDS, PERFECT, PLAYERS, first_advice, other_player
from .ranking import Ranking

_FIELDS = ("word", "rival")
_SEARCHING = "Its guesses are being counted…"
_NO_ENGINE = "The engine cannot run here, so its guesses are not counted."
_DROPPED = "What you last did here no longer fits the word list, so the explorer starts afresh."


class Inputs(NamedTuple):
    """What the user has put in at one position."""

    word: str | None = None  # None leaves the field to the explorer's suggestion
    rival: str = ""
    pattern: str = ""  # of the open group


def _trail_to(state: State) -> list[tuple[int, Inputs]]:
    """What Back returns to: each earlier position by its number of clues, with its inputs."""
    return [(turn, Inputs(guess, "", str(row))) for turn, (guess, row) in enumerate(state.clues)]


def _list_name(lexicon: Lexicon) -> str:
    return (lexicon.length == 5 and built_in_name(lexicon)) or label(lexicon)


def _word_for_a_field(state: State, advice: Advice) -> str:
    """A field cannot mask a slur, so it stays empty."""
    return (
        advice.words[0] if advice.words and advice.words[0] not in slurs_of(state.lexicon) else ""
    )


def _next_edition(last: View, content: View) -> View:
    if content == last.get("content"):
        return last
    return {"edition": last.get("edition", 0) + 1, "content": content}


class Explorer(ActionWidget):
    _esm = script("explorer")
    _css = stylesheet("explorer/explorer")

    # These are large, so they stand apart from the view and travel only when they change.
    # Each has an edition, by which the browser can tell that it has missed one.
    points = traitlets.Dict().tag(sync=True)
    splits = traitlets.Dict().tag(sync=True)

    def __init__(self, state: State, storage_key: str) -> None:
        super().__init__(Storage(data_folder()), storage_key)
        self._first_state = state
        self._lists: dict[str, Lexicon | str] = {name: name for name in LISTS}
        self._lists[_list_name(state.lexicon)] = state.lexicon
        self._trail = _trail_to(state)
        self._leaderboard, self._player, self._familiar = Leaderboard(), PERFECT, False
        self._is_zoomed = self._is_against = False  # the map: leaders only, and both players
        self._mapped: tuple[Ranking, Ranking | None] | None = None  # what `points` was made from
        self._go_to(state, Inputs())
        self._begin()

    @property
    def _state(self) -> State:
        return self._analysis.state

    @property
    def _ranking(self) -> Ranking:
        return self._analysis.ranking(self._player, familiar=self._familiar)

    @property
    def _inputs(self) -> Inputs:
        word = None if self._is_word_unchecked else self._texts["word"]
        return Inputs(word, self._texts["rival"], self._group.pattern if self._group else "")

    def _go_to(self, state: State, inputs: Inputs) -> None:
        """Replace every figure at once. Only the first line can refuse, so none is left behind."""
        self._analysis = Analysis(state, self._tasks)
        self._leaderboard = replace(self._leaderboard, page=0)
        self._texts: dict[str, str] = {}
        self._hints: dict[str, str] = {}
        self._entries: dict[str, Entry] = {}  # for the fields that hold a finished word
        if inputs.word is None:
            self._suggest(first_advice(state))
        else:
            self._enter("word", inputs.word)
        self._enter("rival", inputs.rival)
        self._open(inputs.pattern)

    def _enter(self, field: str, text: str) -> None:
        self._texts[field] = text
        words, self._hints[field] = read_words(self._state, text)
        before = self._entries.pop(field, None)
        if before and before.words == words:
            self._entries[field] = before
        elif words:
            self._entries[field] = Entry(self._state, words)
        if field == "word":
            self._is_word_unchecked = False
            if self._entries.get(field) is not before:
                self._open("")

    def _suggest(self, advice: Advice) -> None:
        """Unless a search has checked it, the word does not follow the user into hard mode."""
        self._enter("word", _word_for_a_field(self._state, advice))
        self._is_word_unchecked = not advice.costs

    def _open(self, pattern: str) -> None:
        entry = self._entries.get("word")
        self._group = (
            Group(entry, pattern) if entry and pattern in entry.split["patterns"] else None
        )

    def _start(self, list_name: str, mode: str) -> State:
        lexicon = self._lists.get(list_name, list_name)
        return state_of(Position(lexicon, mode=mode, turns=self._state.turns))

    def _change_setting(self, list_name: str, mode: str) -> None:
        now, start = self._state, self._start(list_name, mode)
        try:
            state = start.play_all(now.clues)
        except WordleError as misfit:
            raise WordleError(
                f"Still on {setting(now)}, as the clues do not fit {setting(start)}: {misfit}"
            ) from None
        self._go_to(state, self._inputs if state.lexicon.length == now.lexicon.length else Inputs())

    def _step_in(self) -> None:
        # The second click of a double click finds no group open.
        if (group := self._group) and group.can_step_in:
            way_back = len(self._state.clues), self._inputs
            self._go_to(group.state, Inputs(""))
            self._suggest(self._tasks.advice(group.state, familiar=True)[0])
            self._trail.append(way_back)

    def _step_back(self) -> None:
        if self._trail:
            turn, inputs = self._trail[-1]
            self._go_to(self._state.history()[turn], inputs)
            self._trail.pop()

    def _apply(self, action: View) -> None:
        board = self._leaderboard
        match action:
            case {"type": "word" | "rival" as field, "text": str(text)}:
                self._enter(field, text)
            case {"type": "list", "name": str(name)}:
                self._change_setting(name, self._state.mode)
            case {"type": "mode", "mode": mode}:
                self._change_setting(_list_name(self._state.lexicon), mode)
            case {"type": "group", "pattern": str(pattern)}:
                self._open(pattern)
            case {"type": "step"}:
                self._step_in()
            case {"type": "back"}:
                self._step_back()
            case {"type": "zoom", "on": bool(on)}:
                self._is_zoomed = on
            case {"type": "against", "on": bool(on)}:
                self._is_against = on
            case {"type": "familiar", "on": bool(on)}:
                self._familiar, self._leaderboard = on, replace(board, page=0)
            case {"type": "player", "name": name}:
                self._player = one_of(name, PLAYERS, "player")
                self._leaderboard = replace(board, page=0)
            case {"type": "sort", "column": column, "reverse": bool(reverse)}:
                self._leaderboard = Leaderboard(one_of(column, COLUMNS, "column"), reverse)
            case {"type": "page", "by": int(pages)}:
                self._leaderboard = board.turned(pages, self._ranking)
            case {"type": "resend"}:
                self.send_state(["points", "splits"])
            case _:
                raise WordleError(f"The explorer does not know the action {action!r}.")

    def _saved_state(self) -> View:
        state = self._state
        is_cells_list = state.lexicon == self._first_state.lexicon
        return {
            # The name of a user's own list changes when it is edited.
            "list": None if is_cells_list else _list_name(state.lexicon),
            "mode": state.mode,
            "clues": [[guess, str(pattern)] for guess, pattern in state.clues],
            "inputs": self._inputs._asdict(),
            "familiar": self._familiar,
            "player": self._player,
            "column": self._leaderboard.column,
            "reverse": self._leaderboard.reverse,
        }

    def _restore(self, saved: View) -> None:
        """All is read before anything is changed, so a state that is dropped leaves no trace."""
        inputs, familiar = Inputs(**saved["inputs"]), bool(saved["familiar"])
        player = one_of(saved["player"], PLAYERS, "player")
        board = Leaderboard(one_of(saved["column"], COLUMNS, "column"), bool(saved["reverse"]))
        list_name = saved["list"] or _list_name(self._first_state.lexicon)
        try:
            state = self._start(list_name, saved["mode"]).play_all(saved["clues"])
        except WordleError:
            raise WordleError(_DROPPED) from None
        self._go_to(state, inputs)
        self._trail = _trail_to(state)
        self._familiar, self._player, self._leaderboard = familiar, player, board

    def _describe(self) -> View:
        """Searches run in the order in which they are asked for, so what matters most is first."""
        analysis, player = self._analysis, self._player
        awaits_word = False
        if self._is_word_unchecked and self._state.mode != "normal":
            advice, awaits_word = self._tasks.advice(self._state, familiar=True)
            self._suggest(advice)
        typed = {field: self._entries[field] for field in _FIELDS if field in self._entries}
        for entry in typed.values():
            if not entry.obstacle:
                analysis.ask_for_costs(CASUAL, [entry.words])  # it is the quicker of the two
                analysis.ask_for_costs(PERFECT, [entry.words])
        group = self._group.view(self._tasks, familiar=self._familiar) if self._group else None
        if player == CASUAL:  # its leaders take longest, so the page comes first
            self._ask_for_page()
        analysis.ask_for_leaders(player, familiar=self._familiar)
        fields = {field: self._describe_field(field) for field in _FIELDS}
        self._ask_for_page()
        map_view = self._describe_map() | {"marks": maps.marks(analysis, self._ranking, typed)}

        board = self._leaderboard.view(self._ranking, analysis.costs[player], [*typed.values()])
        splits = {field: entry.split for field, entry in typed.items()}
        self.splits = _next_edition(self.splits, splits)
        return self._describe_position() | {
            "editions": {"points": self.points["edition"], "splits": self.splits["edition"]},
            "awaitsWord": awaits_word,
            "fields": fields,
            "familiar": self._familiar,
            "player": player,
            "leaderboard": board,
            "map": map_view,
            "group": group,
        }

    def _ask_for_page(self) -> None:
        # When the leaders arrive, there are fewer pages than there were by bits.
        self._leaderboard = self._leaderboard.turned(0, self._ranking)
        words = self._leaderboard.words(self._ranking)
        self._analysis.ask_for_costs(self._player, [(word,) for word in words])

    def _describe_field(self, field: str) -> View:
        view: View = {"text": self._texts[field], "hint": self._hints[field]}
        if (entry := self._entries.get(field)) is None:
            return view
        costs, ranking = self._analysis.costs_of(entry.name), self._ranking
        if cost := costs.get(self._player):
            standing = verdict.standing(entry, cost, ranking)
        else:
            standing = entry.obstacle or (_SEARCHING if self._tasks.busy else _NO_ENGINE)
        others = [other.name for other in self._entries.values() if other.name != entry.name]
        return view | {
            "name": entry.name,
            "headline": verdict.headline(entry, costs),
            "standing": standing,
            "details": verdict.details(entry, self._analysis, ranking, beside=others),
        }

    def _describe_map(self) -> View:
        """The leaders are part of the view. All words are in `points`, made once for a ranking."""
        analysis, ranking, opponent = self._analysis, self._ranking, other_player(self._player)
        against, leaders = None, None
        if self._is_against:
            if len(ranking.table) <= FEW_WORDS:
                analysis.ask_for_leaders(opponent, familiar=self._familiar)
            against = analysis.ranking(opponent, familiar=self._familiar)
        can_show_all = against is None or (ranking.is_broad and against.is_broad)
        if can_show_all and self._mapped != (ranking, against):
            self._mapped = ranking, against
            self.points = _next_edition(self.points, maps.all_points(analysis, ranking, against))
        if self._is_zoomed or not can_show_all:
            if against and ranking.costs:
                analysis.ask_for_costs(opponent, [(word,) for word in maps.leading_words(ranking)])
            leaders = maps.leading_points(analysis, ranking, against=self._is_against)
        return {
            "leaders": leaders,
            "canShowAll": can_show_all,
            "against": self._is_against,
            "opponent": opponent,
        }

    def _describe_position(self) -> View:
        state = self._state
        return {
            "lists": list(self._lists),
            "list": _list_name(state.lexicon),
            "modes": list(MODES),
            "mode": state.mode,
            "length": state.lexicon.length,
            "meanings": MEANING,
            "clues": [row_view(*clue, alphabet=state.alphabet) for clue in state.clues],
            "summary": f"{summary(state)}, {plural(state.turns_left, 'turn')} to go.",
            "offList": OFF_LIST if state.off_list else "",
        }

    def _preview(self) -> bytes:
        from .preview import explorer_picture  # matplotlib is slow to import

        state = self._first_state
        return explorer_picture(state, _word_for_a_field(state, first_advice(state)))

    def __repr__(self) -> str:
        name = f"A Wordle explorer ({setting(self._first_state)})"
        return f"{name}. Run the cell in Jupyter to use it."
