"""The games played at one board, one after another. None of them is lost without a record."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from ...files.log import cells_of, read_record
from ...games.dealing import daily_match, new_match
from ...games.match import Match
from ...games.variants import Rules
from ...records.log import GameLog
from ...rules.errors import WordleError
from ..shared.base import View


class Session:
    """`answers` are those of the first game. Every other word is drawn by a seed or by a date."""

    match: Match

    def __init__(
        self, rules: Rules, answers: Sequence[str] | None, seed: int | str | None, log: GameLog
    ) -> None:
        self.rules, self.log = rules, log
        self._answers, self._seed = answers, seed
        self._dealt = 0  # a word of the day does not count, so it leaves a seed's sequence alone
        self.deal()

    @property
    def under_way(self) -> bool:
        """Whether leaving this game would be giving it up."""
        return bool(self.match.own_guesses) and not self.match.over

    @property
    def on_todays_game(self) -> bool:
        return self.match.day is not None and self.match.day == daily_match(self.rules).day

    def guess(self, word: str) -> None:
        self._move_to(self.match.after(word))

    def give_up(self) -> None:
        self._move_to(self.match.given_up())

    def choose_mode(self, mode: str) -> None:
        self.match = self.match.in_mode(mode)
        self.rules = self.match.rules

    def deal(self) -> None:
        self._dealt += 1
        seed = f"{self._seed}" if self._dealt == 1 else f"{self._seed}/{self._dealt}"
        self._begin(
            {"seed": secrets.token_hex() if self._seed is None else seed, "number": self._dealt}
        )

    def open_todays_game(self) -> None:
        """It is played once: after that, it is shown as it ended."""
        self._begin({"day": str(daily_match(self.rules).day)})
        self.match = self.log.todays(self.match)

    def _begin(self, origin: View) -> None:
        """`origin` says how the game is dealt, without naming a word."""
        self._origin = origin
        if "day" in origin:
            self.match = daily_match(self.rules, origin["day"])
        else:
            answers = self._answers if origin["number"] == 1 else None
            self.match = new_match(
                self.rules, answers, None if self.rules.adversary else origin["seed"]
            )

    def _move_to(self, match: Match) -> None:
        self.match = match
        if match.over and not match.rules.practice:
            with suppress(WordleError):  # the log keeps the game, and says why in its notes
                self.log.add(match)

    def memo(self) -> View:
        """Enough for `restore`, and nothing that gives the hidden word away."""
        match = self.match
        return {
            "unsaved": list(map(cells_of, self.log.unsaved)),
            "dealt": self._dealt,
            "mode": self.rules.mode,
            "game": {
                "origin": self._origin,
                "id": match.id,
                "mode": match.rules.mode,
                "guesses": match.own_guesses,
                "gaveUp": match.gave_up,
            },
        }

    def restore(self, memo: View) -> None:
        """Go on from where an earlier kernel was. Its last game has been counted if it is over."""
        self.log.catch_up(map(read_record, memo["unsaved"]))
        self.choose_mode(memo["mode"])
        self._dealt, game = memo["dealt"], memo["game"]
        self._begin(game["origin"])
        if self.match.day:
            self.match = self.log.todays(self.match)
        if not self.match.over:
            start = replace(self.match.in_mode(game["mode"]), id=game["id"])
            match = reduce(Match.after, game["guesses"], start)
            self.match = match.given_up() if game["gaveUp"] else match
