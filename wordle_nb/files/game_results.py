"""What every record of games is read into, and the steps that need all of its games at once."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby

from ..rules.errors import brief
from ..rules.phrases import plural, some_of
from ..rules.variants import CLASSIC
from .dates import FIRST_PUZZLE, Calendar, Stamp, day_of, readings
from .text import Unreadable

TURNS, TILES = 6, 5  # of the real game

# The kinds of problem: what is counted, and what became of it.
BAD_SHARE = "Wordle share", "could not be read"
BAD_ROW = "row", "could not be read"
BAD_LOG_ROW = "row", "of the log could not be read"
NOT_A_GAME = "result", "went uncounted"
IN_PART = "game", "could be read only in part"
NO_PLAYER = "game", "got no player"
NO_DATE = "game", "got no date"
REFUSED = "part", "of the source went unread"


@dataclass(slots=True, eq=False)
class PlayedGame:
    place: str  # such as "line 12"
    turns: int
    solved: bool | None
    hard: bool = False
    player: str | None = None
    puzzle: int | None = None
    date: datetime.date | None = None
    patterns: tuple[str, ...] | None = None
    guesses: tuple[str, ...] | None = None
    answer: str | None = None
    variant: str = CLASSIC
    file: str = ""
    player_id: str | None = None
    stamp: Stamp | None = None  # the date as it was written
    identity: object = None  # what a copy of this game has too: a log's id, or a share's grid
    retold: bool = False  # by an app or an analysis, so the player may have shared it too
    summarised: bool = False  # by Discord's app, on the next day
    streak: int = 0  # the group's, according to that summary

    def repeats(self, earlier: "PlayedGame") -> bool:
        """Whether this tells again of an earlier game with the same player, day and score."""
        parts = ((getattr(self, p), getattr(earlier, p)) for p in ("patterns", "guesses", "answer"))
        if any(mine and theirs and mine != theirs for mine, theirs in parts):
            return False
        same_puzzle = self.player and self.puzzle is not None and self.puzzle == earlier.puzzle
        is_copy = self.identity is not None and self.identity == earlier.identity
        return bool(same_puzzle or is_copy or (self.retold and not earlier.retold))


def _streaks(games: list[PlayedGame]) -> list[list[PlayedGame]]:
    """The games of Discord's summaries, in a list for each streak of the group."""
    streaks: list[list[PlayedGame]] = []
    for game in (game for game in games if game.streak and game.puzzle is not None):
        last = streaks[-1][-1] if streaks else game
        longer, later = game.streak - last.streak, (game.puzzle or 0) - (last.puzzle or 0)
        if not streaks or not (longer == later == 0 or (longer > 0 and abs(longer - later) <= 2)):
            streaks.append([])
        streaks[-1].append(game)
    return streaks


@dataclass
class ParseResult:
    games: list[PlayedGame] = field(default_factory=list)
    quotes: list[PlayedGame] = field(default_factory=list)
    problems: list[tuple[tuple[str, str], str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    file: str = ""  # the one that is being read, if there are several
    stamps: dict[str, set[Stamp]] = field(default_factory=lambda: defaultdict(set))  # by file
    names: dict[str, str] = field(default_factory=dict)  # each id's latest name
    ids: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by any name
    accounts: set[str] = field(default_factory=set)  # senders whose nicknames are not told

    def place(self, place: str) -> str:
        return f"{place} of {self.file!r}" if self.file else place

    def add(self, game: PlayedGame) -> None:
        game.file, game.place = self.file, self.place(game.place)
        self.games.append(game)

    def problem(self, kind: tuple[str, str], place: str, cause: str) -> None:
        self.problems.append((kind, self.place(place), cause))

    def note_stamp(self, stamp: Stamp | None) -> None:
        """Every date in a file helps to tell whether it puts the day or the month first."""
        if stamp:
            self.stamps[self.file].add(stamp)

    def note_person(self, person_id: str, names: list[str]) -> None:
        """`names` has the best one first."""
        for name in reversed(names):
            self.names[person_id] = name
            self.ids[name].add(person_id)

    def _settle_dates(self, file: str, games: list[PlayedGame]) -> None:
        for game in games:
            game.date = game.date if game.puzzle is None else day_of(game.puzzle)
        probable = {(game.stamp, game.date) for game in games if game.stamp and game.date}
        calendar = Calendar(self.stamps[file], probable)
        for game in games:
            if game.date or not game.stamp:
                continue
            game.date = calendar.date_of(game.stamp)
            if game.date is None:
                unclear = "its day cannot be told from its month; write dates as 2024-01-31"
                cause = unclear if readings(game.stamp) else "no such day"
                self.problem(NO_DATE, game.place, cause)
            elif game.summarised and game.date > FIRST_PUZZLE:
                game.puzzle = (game.date - FIRST_PUZZLE).days - 1
                game.date = day_of(game.puzzle)

    def _name(self, game: PlayedGame) -> str | None:
        """A summary may mention a player by their id."""
        return self.names.get(game.player_id or game.player or "", game.player)

    def _number_by_streak(self) -> None:
        """A summary may come a day early or late, but the streak rises by one for each puzzle.

        Each summary's date votes for the puzzle after which its streak began. A player's own
        share of a game in the summary counts for more.
        """
        shared = {(self._name(g), g.puzzle, g.turns) for g in self.games if not g.retold}
        for games in _streaks(self.games):
            summaries = dict.fromkeys((game.puzzle or 0, game.streak) for game in games)
            votes = Counter(puzzle - streak for puzzle, streak in summaries)
            for began in votes:
                votes[began] += 2 * len(
                    shared & {(self._name(g), began + g.streak, g.turns) for g in games}
                )
            [(began, _)] = votes.most_common(1)
            for game in games:
                game.puzzle, game.date = began + game.streak, day_of(began + game.streak)

    def _check_accounts(self) -> None:
        """Discord's summaries give nicknames, while its CSV and text exports give accounts."""
        called = {self._name(game) or "" for game in self.games if game.summarised}
        senders = {game.player or "" for game in self.games if not game.retold}
        nicknames, accounts = called - senders - self.accounts, (senders & self.accounts) - called
        if nicknames and accounts:
            raise Unreadable(
                f"the Wordle app's summaries name {brief(min(nicknames))}, who may or may not be "
                f"a sender such as {brief(min(accounts))}. Export the chat as JSON, which tells "
                "both names."
            )

    def _name_players(self) -> None:
        """An id is one player, under its latest name. Two ids with one name are two players."""
        own = {(game.player_id, game.puzzle, game.turns) for game in self.games}
        for game in self.games:
            if game.player and not game.player_id:
                ids = {game.player} if game.player in self.names else self.ids[game.player]
                ids = {i for i in ids if (i, game.puzzle, game.turns) in own} or ids
                if len(ids) > 1:
                    self.problem(NO_PLAYER, game.place, f"several are called {brief(game.player)}")
                    game.player = None
                elif ids:
                    (game.player_id,) = ids
        names = {
            g.player_id: self.names.get(g.player_id, g.player_id) for g in self.games if g.player_id
        }
        bearers = Counter(names.values())
        for game in self.games:
            if game.player_id:
                name = names[game.player_id]
                game.player = name if bearers[name] == 1 else f"{name} ({game.player_id})"

    def _drop_repeats(self) -> None:
        """A repost, or a game that is retold, only adds what it knows to the first one."""
        alike: dict[object, list[PlayedGame]] = defaultdict(list)
        repeats = set()
        for game in sorted(self.games, key=lambda game: game.retold):
            earlier = alike[game.player, game.date, game.turns, game.solved, game.variant]
            if first := next(filter(game.repeats, earlier[-50:]), None):
                first.patterns = first.patterns or game.patterns
                first.guesses = first.guesses or game.guesses
                first.answer = first.answer or game.answer
                repeats.add(game)
            else:
                earlier.append(game)
        self.games = [game for game in self.games if game not in repeats]

    def finish(self) -> list[str]:
        """Do what needs the whole source, and return what to warn of."""
        self.file = ""
        for file, games in groupby(self.games, lambda game: game.file):
            self._settle_dates(file, list(games))
        self._number_by_streak()
        self._check_accounts()
        self._name_players()
        self._drop_repeats()
        known = {(game.puzzle, game.turns) for game in self.games}
        for quote in self.quotes:
            if (quote.puzzle, quote.turns) not in known:
                self.problem(NOT_A_GAME, quote.place, "it quotes a game that nobody here shared")
        by_kind = defaultdict(list)
        for kind, place, cause in self.problems:
            by_kind[kind].append(f"{place} ({cause})")
        return [*dict.fromkeys(self.notes)] + [
            f"{plural(len(places), noun)} {outcome}: {some_of(places, 5)}."
            for (noun, outcome), places in by_kind.items()
        ]
