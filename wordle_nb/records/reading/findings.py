"""What every form of record is read into: games, and the places that gave none."""

import datetime
from collections import defaultdict
from dataclasses import dataclass, field

from ...rules.phrases import plural, some_of
from ...rules.variants import CLASSIC
from .dates import FIRST_PUZZLE, Calendar, Stamp, day_of, readings

TURNS, TILES = 6, 5  # of the real game

# The kinds of problem: what is counted, and what became of it.
BAD_SHARE = "Wordle share", "could not be read"
BAD_ROW = "row", "could not be read"
BAD_LOG_ROW = "row", "of the log could not be read"
NOT_A_GAME = "result", "went uncounted"
NO_TABLE = "table", "gave no game"
IN_PART = "game", "could be read only in part"
NO_PLAYER = "game", "got no player"
NO_DATE = "game", "got no date"


@dataclass(slots=True)
class Played:
    place: str  # such as "line 12"
    turns: int
    solved: bool
    hard: bool = False
    player: str | None = None
    puzzle: int | None = None
    date: datetime.date | None = None
    stamp: Stamp | None = None  # for want of a date
    patterns: tuple[str, ...] | None = None
    guesses: tuple[str, ...] | None = None
    answer: str | None = None
    variant: str = CLASSIC
    days_late: int = 0  # from the game to its stamp
    retold: bool = False  # by an app or an analysis, so the player may have shared it too


@dataclass
class Findings:
    games: list[Played] = field(default_factory=list)
    quotes: list[Played] = field(default_factory=list)
    stamps: set[Stamp] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)  # of users, by their ids
    file: str = ""  # follows each place, where an archive has several files
    opening: str = ""  # the first line, to quote if there is no game
    notes: list[str] = field(default_factory=list)
    _problems: dict[tuple[str, str], list[str]] = field(default_factory=lambda: defaultdict(list))

    def problem(self, kind: tuple[str, str], place: str, cause: str) -> None:
        self._problems[kind].append(f"{place}{self.file} ({cause})")

    def _settle_dates(self) -> None:
        for game in self.games:
            game.date = game.date if game.puzzle is None else day_of(game.puzzle)
        probable = {(game.stamp, game.date) for game in self.games if game.stamp and game.date}
        calendar = Calendar(self.stamps, probable)
        for game in self.games:
            if game.date or not game.stamp:
                continue
            if (date := calendar.date_of(game.stamp)) is None:
                unclear = "its day cannot be told from its month; write dates as 2024-01-31"
                self.problem(
                    NO_DATE, game.place, unclear if readings(game.stamp) else "no such day"
                )
            elif game.days_late and date > FIRST_PUZZLE:
                game.puzzle = (date - FIRST_PUZZLE).days - game.days_late
                game.date = day_of(game.puzzle)
            else:
                game.date = date

    def _merge_retold(self) -> None:
        """A retold game adds its words to the player's own share, if there is one."""
        own = {(g.player, g.date, g.turns, g.solved): g for g in self.games if not g.retold}
        kept = []
        for game in self.games:
            twin = own.get((game.player, game.date, game.turns, game.solved))
            rows = {each.patterns for each in (game, twin) if each and each.patterns}
            if game.retold and twin and len(rows) < 2:
                twin.patterns = twin.patterns or game.patterns
                twin.guesses, twin.answer = twin.guesses or game.guesses, twin.answer or game.answer
            else:
                kept.append(game)
        self.games = kept

    def _check_nameless(self) -> None:
        """One puzzle with two results was played by two people."""
        results = defaultdict(set)
        for game in (nameless := [g for g in self.games if not g.player and g.puzzle is not None]):
            results[game.puzzle].add((game.turns, game.solved))
        named = {problem.partition(" (")[0] for problem in self._problems[NO_PLAYER]}
        for game in nameless:
            if len(results[game.puzzle]) > 1 and game.place not in named:
                self.problem(NO_PLAYER, game.place, "several played it; put 'Name: ' before each")

    def settle(self) -> list[str]:
        """Do what needs the whole source, and return what to warn of."""
        self.file = ""
        for game in self.games:
            game.player = self.names.get(game.player or "", game.player)
        self._settle_dates()
        self._merge_retold()
        self._check_nameless()
        known = {(game.puzzle, game.turns) for game in self.games}
        for quote in self.quotes:
            if (quote.puzzle, quote.turns) not in known:
                self.problem(NOT_A_GAME, quote.place, "it quotes a game that nobody here shared")
        return [*dict.fromkeys(self.notes)] + [
            f"{plural(len(places), noun)} {outcome}: {some_of(places, 5)}."
            for (noun, outcome), places in self._problems.items()
            if places
        ]
