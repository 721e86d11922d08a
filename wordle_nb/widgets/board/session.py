"""The games played at one board, one after another. None of them is lost without a record."""

import datetime
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Literal

from ...engine.book import fingerprint
from ...files.data_folder import Storage, data_folder, own_log_path
from ...files.log import cells_of, read_record
from ...games.dealing import daily_match, new_match
from ...games.match import Match
from ...games.variants import Rules
from ...records.log import open_log
from ...rules.errors import WordleError
from ..shared.base import View
from ..shared.resume import key_for


def _progress(match: Match) -> View:
    """How far a game has come. It does not give the hidden word away."""
    return {
        "id": match.id,
        "mode": match.rules.mode,
        "guesses": match.own_guesses,
        "gave_up": match.gave_up,
    }


def _replayed(dealt: Match, progress: View) -> Match:
    start = replace(dealt.in_mode(progress["mode"]), id=progress["id"])
    match = reduce(Match.after, progress["guesses"], start)
    return match.given_up() if progress["gave_up"] else match


class Session:
    """`answers` are those of the first game. Every other word is drawn by a seed or by a date.

    `log` is as `play` takes it: a path, None for the user's own log, or False for no files.
    """

    match: Match

    def __init__(
        self,
        rules: Rules,
        answers: Sequence[str] | None,
        seed: int | str | None,
        log: Path | Literal[False] | None,
    ) -> None:
        self.rules, self._answers, self._seed = rules, answers, seed
        self.storage = Storage(None if log is False else data_folder())
        self._log_path, self.log_failure = log, ""
        try:
            self.log = open_log(own_log_path() if log is None else log or None)
        except WordleError as failure:
            if log is not None:
                raise
            # The user named no file, so there is no argument to correct. The saved state holds the
            # games until the log can take them. If the folder is at fault, the storage says so.
            self.log = open_log(None)
            self.log_failure = "" if self.storage.notes else f"{failure} It is {own_log_path()}."
        self._list_fingerprint = fingerprint(rules.lexicon)
        # The games dealt so far. A word of the day is not counted, so that playing it does not
        # change which word a seed gives next.
        self._dealt = 0
        self.deal()

    @property
    def under_way(self) -> bool:
        """Whether leaving this game would be giving it up."""
        return bool(self.match.own_guesses) and not self.match.over

    @property
    def on_todays_game(self) -> bool:
        return self.match.day == datetime.date.today()

    def guess(self, word: str) -> None:
        self.catch_up_with_the_day()
        self._move_to(self.match.after(word))

    def give_up(self) -> None:
        self.catch_up_with_the_day()
        self._move_to(self.match.given_up())

    def choose_mode(self, mode: str) -> None:
        self.match = self.match.in_mode(mode)
        self.rules = self.match.rules

    def deal(self) -> None:
        self._dealt += 1
        if self._seed is None:
            seed = secrets.token_hex()
        else:
            seed = f"{self._seed}" if self._dealt == 1 else f"{self._seed}/{self._dealt}"
        self._begin({"seed": seed, "number": self._dealt})

    def open_todays_game(self) -> None:
        self._begin({"day": str(datetime.date.today())})
        self.catch_up_with_the_day()

    def catch_up_with_the_day(self) -> None:
        """A day's game is played once, so take in what another board has played of it."""
        if self.match.day is None or self.match.over:
            return
        dealt = daily_match(self.rules, self.match.day)
        if (ended := self.log.daily_as_logged(dealt)).over:
            self.match = ended
        elif progress := self.storage.load(self._days_file):
            with suppress(WordleError, LookupError, TypeError):  # someone has edited the file
                if len(progress["guesses"]) > len(self.match.guesses):
                    self.match = _replayed(dealt, progress)

    @property
    def _days_file(self) -> str:
        """Where all boards with this log and these rules keep a half-played day's game."""
        game = key_for(
            str(self._log_path), self._list_fingerprint, self.rules.variant, self.rules.turns
        )
        return f"days/{self.match.day}-{game}"

    def _begin(self, how_dealt: View) -> None:
        """Deal from {"day": ...} or {"seed": ..., "number": ...}. Neither names the hidden word."""
        self._how_dealt = how_dealt
        if "day" in how_dealt:
            self.match = daily_match(self.rules, how_dealt["day"])
        else:
            answers = self._answers if how_dealt["number"] == 1 else None
            seed = None if self.rules.adversary else how_dealt["seed"]
            self.match = new_match(self.rules, answers, seed)

    def _move_to(self, match: Match) -> None:
        self.match = match
        if match.over and not match.rules.practice:
            with suppress(WordleError):  # the log keeps the game, and says why in its notes
                self.log.add(match)
        if match.day:
            is_in_the_log = match.over and not self.log.unsaved
            self.storage.save(self._days_file, {} if is_in_the_log else _progress(match))

    def saved_state(self) -> View:
        return {
            "date": str(datetime.date.today()),
            "words": self._list_fingerprint,
            "unsaved": list(map(cells_of, self.log.unsaved)),
            "dealt": self._dealt,
            "mode": self.rules.mode,
            "origin": self._how_dealt,
            "under_way": self.under_way,
            "game": _progress(self.match),
        }

    def restore(self, saved: View) -> None:
        """Go on from where an earlier kernel was. Its last game has been counted if it is over."""
        self.log.catch_up(map(read_record, saved["unsaved"]))
        self.choose_mode(saved["mode"])
        if saved["words"] != self._list_fingerprint:
            if saved["under_way"]:
                raise WordleError(
                    "The game that was under way here has been dropped, because its word list has "
                    "changed. It does not count as a loss."
                )
        # On a later day a board with no game under way starts afresh. So a teacher who tried out
        # `play(seed=7)` yesterday gets the same word on an empty board, and not the solved game.
        elif saved["under_way"] or saved["date"] == str(datetime.date.today()):
            self._dealt = saved["dealt"]
            self._begin(saved["origin"])
            self.catch_up_with_the_day()
            if not self.match.own_guesses and not self.match.over:
                self.match = _replayed(self.match, saved["game"])
