"""`GameLog`: finished games and their statistics, in memory."""

import datetime
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ..games.match import Match
from ..games.variants import Rules
from ..rules.errors import WordleError
from .log_format import each_game_once
from .record import GAVE_UP, WON, Record, list_name, record_of


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int  # wins since the last loss
    best_streak: int
    spread: Counter[int]  # how many games were won in each number of turns


class Tally:
    """It takes in one game at a time, without going over the others again."""

    def __init__(self) -> None:
        self._ends: list[datetime.datetime] = []  # oldest first
        self._wins = bytearray()  # 1 or 0 for each of them
        self._spread: Counter[int] = Counter()

    def add(self, game: Record) -> None:
        place = bisect_right(self._ends, game.ended)
        self._ends.insert(place, game.ended)
        self._wins.insert(place, game.result == WON)
        if game.result == WON:
            self._spread[len(game.guesses)] += 1

    def statistics(self) -> Statistics:
        streaks = list(map(len, self._wins.split(b"\0")))
        spread = self._spread.copy()
        return Statistics(len(self._wins), spread.total(), streaks[-1], max(streaks), spread)


class GameLog:
    """The games of one board, kept in memory."""

    def __init__(self) -> None:
        self.unsaved: tuple[Record, ...] = ()  # the games that are not in the log's file
        self._recount(())

    @property
    def notes(self) -> list[str]:
        """What the player should know about the log, as of the last time that it was used."""
        return []

    def _refresh(self) -> None:
        """Take in what others have added."""

    def _count(self, games: Iterable[Record]) -> None:
        for game in games:
            if game.identity not in self._games:
                self._games[game.identity] = game
                self._tallies[game.variant, game.word_list, game.limit].add(game)

    def _recount(self, saved: Iterable[Record]) -> None:
        self._games: dict[object, Record] = {}
        self._tallies: dict[tuple[str, str, int], Tally] = defaultdict(Tally)
        self._count([*saved, *self.unsaved])

    def records(self) -> tuple[Record, ...]:
        """Each game once, oldest first."""
        self._refresh()
        return each_game_once(self._games.values())

    def add(self, match: Match) -> None:
        """Keep a game that is over. A game, or a day's game, that is added twice counts once."""
        if not match.over:
            raise WordleError("This game is not over. Finish it, or give it up.")
        self._keep([record_of(match)])

    def catch_up(self, games: Iterable[Record] = ()) -> None:
        """Take over the `unsaved` games of an earlier kernel, and save what can be saved."""
        self._keep(games)

    def _keep(self, games: Iterable[Record]) -> None:
        self.unsaved = each_game_once([*self.unsaved, *games])
        self._count(self.unsaved)

    def statistics(self, rules: Rules) -> Statistics:
        """Of the games with this variant, word list and turn limit, in any mode."""
        self._refresh()
        return self._tallies[rules.variant, list_name(rules.lexicon), rules.turns].statistics()

    def todays(self, match: Match) -> Match:
        """A day's game as it ended, if the log has it; otherwise `match`, which has not begun."""
        self._refresh()
        if game := self._games.get(record_of(match).identity):
            with suppress(WordleError):  # its words were damaged; it still counts only once
                start = replace(match, rules=replace(match.rules, turns=game.limit))
                ended = reduce(Match.after, game.guesses, start.in_mode(game.mode))
                return ended.given_up() if game.result == GAVE_UP else ended
        return match
