"""The board."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from ...core.lexicon import Lexicon
from ...files.text import as_path
from ...games.dealing import new_match
from ...games.variants import practice_rules, read_rules
from ...position import Position
from ...rules.errors import WordleError

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


def _answers_as_list(answer: object) -> list[object] | None:
    if isinstance(answer, Position | Lexicon):  # `assist` and `explore` take these first
        name = "start" if isinstance(answer, Position) else "lexicon"
        raise WordleError(f"The first argument is the answer. Give this as play({name}=...).")
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        return list(answer)
    return None if answer is None else [answer]


def play(
    answer: str | Iterable[str] | None = None,
    *,
    lexicon: Lexicon | str | None = None,
    mode: str | None = None,
    turns: int | None = None,
    seed: int | str | None = None,
    coach: bool = False,
    log: str | os.PathLike[str] | Literal[False] | None = None,
    boards: int = 1,
    adversary: bool = False,
    start: Position | None = None,
) -> "DOMWidget":
    """A board to play on in a notebook cell: click it and type. It takes `Game`'s arguments.

    The game, your statistics and your settings are kept in your data folder, so running the cell
    again brings the same board back, tomorrow too. With a `seed`, the later games repeat as well.

    - `lexicon` and `mode` are by default `"nyt-2022"` and `"normal"`.
    - `coach=True` starts with the coach on, which shows the bits of each row and gives hints.
    - `log` is the CSV file for finished games, which give the statistics. By default it is your
      own log, which `read_games()` reads. With `False`, this board keeps no file at all.
    - `boards`, up to 8, plays each guess on that many boards. `answer` is then a list.
    - `adversary=True` plays against the host of `Game.adversarial`.
    - `turns` is by default 6, or `boards + 5`, or 20 against the adversary.
    - `start` is a `Position` to practise from. It brings its own list, mode and turns, the answer
      is drawn from its words left, and the games stay out of the statistics and the log.

    >>> play(boards=4, seed=7)
    A Wordle board (nyt-2022, normal mode, 4 boards). Run the cell in Jupyter to play.
    >>> play(start=Position(mode="hard").after("crane", "---G-"))
    A Wordle board (nyt-2022, hard mode, practice). Run the cell in Jupyter to play.
    """
    from ..shared.resume import resumed
    from .session import Session
    from .widget import Board

    given = {"lexicon": lexicon, "mode": mode, "turns": turns}
    choice: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    choice |= {"boards": boards, "adversary": adversary}
    rules = read_rules(**choice) if start is None else practice_rules(start, choice)
    first = new_match(rules, _answers_as_list(answer), seed)
    answers = None if answer is None else first.hidden
    if log is not None and log is not False:
        log = as_path(log, "games.csv").absolute()
    call = ("play", rules.variant, rules.mode, rules.turns, rules.given, answers, seed, str(log))
    board = resumed(call, rules.lexicon, lambda key: Board(Session(rules, answers, seed, log), key))
    board.reopen(coach=bool(coach))
    return board
