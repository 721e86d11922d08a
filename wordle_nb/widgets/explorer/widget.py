"""The explorer: what the user has chosen, and the view that follows from it."""

from dataclasses import replace
from typing import NamedTuple

import traitlets

from ...core.captions import OFF_LIST, setting, summary
from ...core.lexicon import Lexicon, built_in_name, label
from ...core.shipped import LISTS
from ...core.state import State
from ...files.data_folder import Storage, data_folder
from ...position import Position, state_of
from ...rules.errors import WordleError, one_of
from ...rules.modes import MODES
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ..shared.base import ActionWidget, View, row_view, script, stylesheet
from . import maps, searches
from .entry import Entry, read_entry
from .groups import Group, Split
from .leaderboard import COLUMNS, PAGE, Leaderboard
from .players import CASUAL, PERFECT, PLAYERS, other
from .ranking import Ranking, Standings
from .verdict import Verdict

_FIELDS = ("word", "rival")


class Stop(NamedTuple):
    """An earlier position, by its number of clues, and what was shown there."""

    depth: int
    texts: tuple[str, ...]
    pattern: str


def _trail_to(state: State) -> list[Stop]:
    return [Stop(depth, (guess, ""), str(row)) for depth, (guess, row) in enumerate(state.clues)]


def _list_name(lexicon: Lexicon) -> str:
    return (lexicon.length == 5 and built_in_name(lexicon)) or label(lexicon)


def _next_edition(last: View, content: View) -> View:
    if content == last.get("content"):
        return last
    return {"edition": last.get("edition", 0) + 1, "content": content}


class Explorer(ActionWidget):
    _esm = script("explorer")
    _css = stylesheet("explorer/explorer", "explorer/charts")

    # These are large, so they stand apart from the view and travel only when they change.
    # Each has an edition, by which the browser can tell that it has missed one.
    points = traitlets.Dict().tag(sync=True)
    splits = traitlets.Dict().tag(sync=True)

    def __init__(self, state: State, storage_key: str) -> None:
        super().__init__(Storage(data_folder()), storage_key)
        self._lists: dict[str, Lexicon | str] = {name: name for name in LISTS}
        self._lists[_list_name(state.lexicon)] = state.lexicon
        self._trail = _trail_to(state)
        self._leaderboard, self._player, self._familiar = Leaderboard(), PERFECT, False
        self._is_zoomed = self._is_against = False  # the map: leaders only, and both players
        self._mapped: tuple[Ranking, Ranking | None] | None = None  # what `points` was made from
        self._go_to(state)
        self._begin()

    @property
    def _state(self) -> State:
        return self._standings.state

    @property
    def _ranking(self) -> Ranking:
        return self._standings.ranking(self._player, familiar=self._familiar)

    @property
    def _texts(self) -> tuple[str, ...]:
        return tuple(entry.text for entry in self._entries.values())

    def _go_to(self, state: State, texts: tuple[str, ...] = (), pattern: str = "") -> None:
        """Replace every figure at once. Only the first line can refuse, so none is left behind."""
        self._standings = Standings(state)
        self._leaderboard = replace(self._leaderboard, page=0)
        self._entries: dict[str, Entry] = {}
        self._splits: dict[str, Split | None] = {}
        texts = texts or (self._standings.first_word(self._player, familiar=self._familiar), "")
        for field, text in zip(_FIELDS, texts, strict=True):
            self._enter(field, text)
        self._open(pattern)

    def _enter(self, field: str, text: str) -> None:
        before, entry = self._entries.get(field), read_entry(self._state, text)
        self._entries[field] = entry
        if before is None or before.words != entry.words:
            self._splits[field] = Split(entry) if entry.words else None
            if field == "word":
                self._open("")

    def _open(self, pattern: str) -> None:
        split = self._splits["word"]
        self._group = Group(split.entry, pattern) if split and pattern in split.patterns else None

    @property
    def _pattern(self) -> str:
        return self._group.pattern if self._group else ""

    def _change_setting(self, lexicon: Lexicon | str, mode: str) -> None:
        now = self._state
        start = state_of(Position(lexicon, mode=mode, turns=now.turns))
        try:
            state = start.play_all(now.clues)
        except WordleError as misfit:
            raise WordleError(
                f"Still on {setting(now)}, as the clues do not fit {setting(start)}: {misfit}"
            ) from None
        keeps_words = state.lexicon.length == now.lexicon.length
        self._go_to(state, self._texts if keeps_words else (), self._pattern)

    def _step_in(self) -> None:
        # The second click of a double click finds no group open.
        if (group := self._group) and (shown := self.view["group"]) and shown["canStep"]:
            stop = Stop(len(self._state.clues), self._texts, group.pattern)
            is_masked = shown["guess"] in self.view["masked"]  # a field would spell it out
            self._go_to(group.state, ("" if is_masked else shown["guess"], ""))
            self._trail.append(stop)

    def _step_back(self) -> None:
        if self._trail:
            depth, texts, pattern = self._trail[-1]
            self._go_to(self._state.history()[depth], texts, pattern)
            self._trail.pop()

    def _apply(self, action: View) -> None:
        board = self._leaderboard
        match action:
            case {"type": "word" | "rival" as field, "text": str(text)}:
                self._enter(field, text)
            case {"type": "list", "name": str(name)}:
                self._change_setting(self._lists.get(name, name), self._state.mode)
            case {"type": "mode", "mode": mode}:
                self._change_setting(self._state.lexicon, mode)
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
                column = one_of(column, COLUMNS, "column")
                self._leaderboard = replace(board, column=column, reverse=reverse, page=0)
            case {"type": "page", "by": int(pages)}:
                last = (board.listing(self._ranking)[1] - 1) // PAGE
                self._leaderboard = replace(board, page=max(0, min(board.page + pages, last)))
            case {"type": "resend"}:
                self.send_state(["points", "splits"])
            case _:
                raise WordleError(f"The explorer does not know the action {action!r}.")

    def _saved_state(self) -> View:
        state = self._state
        return {
            "list": _list_name(state.lexicon),
            "mode": state.mode,
            "clues": [[guess, str(pattern)] for guess, pattern in state.clues],
            "texts": list(self._texts),
            "pattern": self._pattern,
            "familiar": self._familiar,
            "player": self._player,
            "sorted": [self._leaderboard.column, self._leaderboard.reverse],
        }

    def _restore(self, memo: View) -> None:
        lexicon = self._lists[memo["list"]]
        start = state_of(Position(lexicon, mode=memo["mode"], turns=self._state.turns))
        state = start.play_all(memo["clues"])
        self._go_to(state, tuple(memo["texts"]), memo["pattern"])
        self._trail = _trail_to(state)
        self._familiar = bool(memo["familiar"])
        # A tab may hold the memo of a release that kept neither.
        self._player = one_of(memo.get("player", PERFECT), PLAYERS, "player")
        column, reverse = memo.get("sorted", ("mean", False))
        self._leaderboard = Leaderboard(one_of(column, COLUMNS, "column"), bool(reverse))

    def _describe(self) -> View:
        tasks, standings, group = self._tasks, self._standings, self._group
        board, player, familiar = self._leaderboard, self._player, self._familiar

        def judge() -> list[Verdict]:
            return [searches.judge(tasks, standings, entry) for entry in self._entries.values()]

        # Searches run in the order in which they are asked for.
        judge()
        opened = group and group.view(tasks, familiar=familiar)
        if player == CASUAL:  # its leaders take longest, so the page comes first
            searches.fill_in(tasks, standings, player, board.listing(self._ranking)[0])
        searches.find_leaders(tasks, standings, player, familiar=familiar)
        ranking = self._ranking
        # The leaders' search may have found a better figure for a typed word.
        verdicts = [searches.with_hard_mode(tasks, verdict) for verdict in judge()]
        searches.fill_in(tasks, standings, player, board.listing(ranking)[0])
        map_view = self._describe_map(ranking, verdicts)

        splits = {field: split and split.view for field, split in self._splits.items()}
        self.splits = _next_edition(self.splits, splits)
        return self._describe_position() | {
            "editions": {"points": self.points["edition"], "splits": self.splits["edition"]},
            "fields": [one.view(ranking, beside) for one, beside in (verdicts, verdicts[::-1])],
            "familiar": familiar,
            "player": player,
            "leaderboard": board.view(standings, ranking, verdicts),
            "map": map_view,
            "group": opened,
        }

    def _describe_map(self, ranking: Ranking, verdicts: list[Verdict]) -> View:
        """The leaders are part of the view. All words are in `points`, made once for a ranking."""
        tasks, standings, opponent = self._tasks, self._standings, other(self._player)
        opposite = None
        if self._is_against:
            if ranking.is_complete and ranking.size <= searches.FEW:
                searches.find_leaders(tasks, standings, opponent, familiar=self._familiar)
            opposite = standings.ranking(opponent, familiar=self._familiar)
        plan, zoom = maps.whole_plan(ranking, opposite), None
        if plan and self._mapped != (ranking, opposite):
            self._mapped = ranking, opposite
            self.points = _next_edition(self.points, maps.points(standings, plan))
        has_whole = plan is not None
        if self._is_zoomed or plan is None:
            plan = maps.leaders_plan(ranking, against=self._is_against)
            if opponent in plan.axes:
                searches.fill_in(tasks, standings, opponent, ranking.guesses.spell(plan.numbers))
            zoom = maps.points(standings, plan)
        best = ranking.best.words[0] if ranking.best else ""
        return {
            "zoom": zoom,
            "hasWhole": has_whole,
            "against": self._is_against,
            "opponent": opponent,
            "marks": maps.marks(standings, plan, verdicts, best),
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
            "summary": f"{summary(state)}, {plural(state.turns_left, 'turn')} to go",
            "note": OFF_LIST if state.off_list else "",
        }

    def _preview(self) -> bytes:
        from .preview import explorer_picture  # matplotlib is slow to import

        return explorer_picture(self._standings, self._ranking, self._entries["word"])

    def __repr__(self) -> str:
        return f"A Wordle explorer ({setting(self._state)}). Run the cell in Jupyter to use it."
