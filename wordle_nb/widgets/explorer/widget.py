"""The explorer: it turns the browser's actions into choices, and those into a view."""

from dataclasses import asdict, replace

import traitlets

from ...core.captions import OFF_LIST, setting, summary
from ...core.lexicon import Lexicon, built_in_name, label
from ...core.shipped import LISTS
from ...core.state import State
from ...files.data_folder import Storage, data_folder
from ...position import Position, state_of
from ...rules.errors import WordleError
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ..shared.base import ActionWidget, View, row_view, script, stylesheet
from .analysis import Analysis
from .choices import Choices, Inputs
from .entry import read_field
from .group import group_of
from .leaderboard import LeaderboardPage
from .maps import GuessMap
from .players import CASUAL, PERFECT, first_advice, word_to_suggest
from .verdict import verdict_view

_DROPPED = "What you last did here no longer fits the word list, so the explorer starts afresh."


def _trail_to(state: State) -> list[tuple[int, Inputs]]:
    """What Back returns to: each earlier position by its number of clues, with its inputs."""
    return [(turn, Inputs(guess, "", str(row))) for turn, (guess, row) in enumerate(state.clues)]


def _list_name(lexicon: Lexicon) -> str:
    return (lexicon.length == 5 and built_in_name(lexicon)) or label(lexicon)


def _next_edition(last: View, content: View) -> View:
    if content is last.get("content") or content == last.get("content"):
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
        self._first_state, self._trail = state, _trail_to(state)
        self._lists: dict[str, Lexicon | str] = {name: name for name in LISTS}
        self._lists[_list_name(state.lexicon)] = state.lexicon
        self._choices, self._map = Choices(), GuessMap()
        self._go_to(state, Inputs())
        self._begin()

    @property
    def _state(self) -> State:
        return self._analysis.state

    def _go_to(self, state: State, inputs: Inputs) -> None:
        self._analysis = Analysis(state, self._tasks)  # it refuses a list that is too large
        self._inputs, self._choices = inputs, replace(self._choices, page=0)

    def _start(self, list_name: str, mode: str) -> State:
        lexicon = self._lists.get(list_name, list_name)
        return state_of(Position(lexicon, mode=mode, turns=self._state.turns))

    def _word(self) -> tuple[str, bool]:
        """The first field's text, and whether a search is still to fill it."""
        if self._inputs.word is not None:
            return self._inputs.word, False
        advice, is_searching = first_advice(self._state), False
        if not advice.words:
            advice, is_searching = self._tasks.advice(self._state, familiar=True)
        return word_to_suggest(self._state, advice), is_searching

    def _type_word(self, text: str) -> None:
        """The open group stays, unless the finished words have changed."""
        is_same = read_field(self._state, text)[0] is read_field(self._state, self._word()[0])[0]
        self._inputs = Inputs(text, self._inputs.rival, self._inputs.pattern if is_same else "")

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
        group = group_of(read_field(self._state, self._word()[0])[0], self._inputs.pattern)
        if group and group.can_step_in:  # the second click of a double click finds none open
            way_back = len(self._state.clues), self._inputs
            advice, _ = self._tasks.advice(group.state, familiar=True)
            checked_word = word_to_suggest(group.state, advice) if advice.costs else None
            self._go_to(group.state, Inputs(checked_word))
            self._trail.append(way_back)

    def _step_back(self) -> None:
        if self._trail:
            turn, inputs = self._trail[-1]
            self._go_to(self._state.history()[turn], inputs)
            self._trail.pop()

    def _apply(self, action: View) -> None:
        inputs, choices = self._inputs, self._choices
        match action:
            case {"type": "word", "text": str(text)}:
                self._type_word(text)
            case {"type": "rival", "text": str(text)}:
                self._inputs = replace(inputs, rival=text)
            case {"type": "group", "pattern": str(pattern)}:
                self._inputs = replace(inputs, word=self._word()[0], pattern=pattern)
            case {"type": "list", "name": str(name)}:
                self._change_setting(name, self._state.mode)
            case {"type": "mode", "mode": mode}:
                self._change_setting(_list_name(self._state.lexicon), mode)
            case {"type": "step"}:
                self._step_in()
            case {"type": "back"}:
                self._step_back()
            case {"type": "zoom", "on": bool(on)}:
                self._choices = replace(choices, zoom=on)
            case {"type": "against", "on": bool(on)}:
                self._choices = replace(choices, against=on)
            case {"type": "familiar", "on": bool(on)}:
                self._choices = replace(choices, familiar=on, page=0)
            case {"type": "player", "name": str(name)}:
                self._choices = replace(choices, player=name, page=0)
            case {"type": "sort", "column": str(column), "reverse": bool(reverse)}:
                self._choices = replace(choices, column=column, reverse=reverse, page=0)
            case {"type": "page", "by": int(pages)}:
                self._choices = replace(
                    choices, page=LeaderboardPage(self._analysis, choices).number + pages
                )
            case {"type": "resend"}:
                self.send_state(["points", "splits"])
            case _:
                raise WordleError(f"The explorer does not know the action {action!r}.")

    def _saved_state(self) -> View:
        state = self._state
        is_the_cells_list = state.lexicon == self._first_state.lexicon
        return {
            # The cell's list is not saved by name, since editing a list changes its name.
            "list": None if is_the_cells_list else _list_name(state.lexicon),
            "mode": state.mode,
            "clues": [[guess, str(pattern)] for guess, pattern in state.clues],
            "inputs": asdict(self._inputs),
            "choices": asdict(self._choices),
        }

    def _restore(self, saved: View) -> None:
        """All is read before anything is changed, so a state that is dropped leaves no trace."""
        inputs, choices = Inputs(**saved["inputs"]), Choices(**saved["choices"])
        list_name = saved["list"] or _list_name(self._first_state.lexicon)
        try:
            state = self._start(list_name, saved["mode"]).play_all(saved["clues"])
        except WordleError:
            raise WordleError(_DROPPED) from None
        self._choices, self._trail = choices, _trail_to(state)
        self._go_to(state, inputs)

    def _describe(self) -> View:
        """Searches run in the order in which they are asked for, so what matters most is first."""
        state, analysis, choices = self._state, self._analysis, self._choices
        word, awaits_word = self._word()
        fields, typed = {}, {}
        for field, text in (("word", word), ("rival", self._inputs.rival)):
            entry, hint = read_field(state, text)
            fields[field] = {"text": text, "hint": hint}
            if entry:
                typed[field] = entry
            if entry and not entry.obstacle:
                analysis.ask_for_costs(CASUAL, [entry.words])  # it is the quicker of the two
                analysis.ask_for_costs(PERFECT, [entry.words])
        group = group_of(typed.get("word"), self._inputs.pattern)
        group_view = group.view(self._tasks, familiar=choices.familiar) if group else None
        if choices.player == CASUAL:  # its leaders take longest, so the page comes first
            LeaderboardPage(analysis, choices).ask_for_costs()
        analysis.ask_for_leaders(choices.player, familiar=choices.familiar)
        page = LeaderboardPage(analysis, choices)
        for field, entry in typed.items():
            fields[field] |= verdict_view(entry, analysis, page.ranking, typed.values())
        page.ask_for_costs()
        map_view = self._map.view(analysis, choices, typed)

        self.points = _next_edition(self.points, self._map.points)
        self.splits = _next_edition(self.splits, {name: it.split for name, it in typed.items()})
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
            "player": choices.player,
            "familiar": choices.familiar,
            "fields": fields,
            "progress": self._tasks.progress,
            "awaitsWord": awaits_word,
            "leaderboard": page.view(typed.values()),
            "map": map_view,
            "group": group_view,
            "editions": {"points": self.points["edition"], "splits": self.splits["edition"]},
        }

    def _preview(self) -> bytes:
        from .preview import explorer_picture  # matplotlib is slow to import

        return explorer_picture(self._first_state)

    def __repr__(self) -> str:
        name = f"A Wordle explorer ({setting(self._first_state)})"
        return f"{name}. Run the cell in Jupyter to use it."
