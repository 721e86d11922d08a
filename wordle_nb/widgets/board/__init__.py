"""The board."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ...core.lexicon import DEFAULT, Lexicon
from ...files.text import as_path
from ...games.dealing import new_match
from ...games.variants import practice_rules, read_rules
from ...position import Position
from ...records.log import open_log
from ...rules.errors import WordleError

if TYPE_CHECKING:
    from ipywidgets import DOMWidget


class _Unsaid(str):
    """A default, told apart from the same value given, which may contradict `start`."""


_USUAL_LIST, _USUAL_MODE = _Unsaid(DEFAULT), _Unsaid("normal")


def _listed(answer: object) -> list[object] | None:
    if isinstance(answer, Position | Lexicon):  # `assist` and `explore` take these first
        name = "start" if isinstance(answer, Position) else "lexicon"
        raise WordleError(f"The first argument is the answer. Give this as play({name}=...).")
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        return list(answer)
    return None if answer is None else [answer]


def play(
    answer: str | Iterable[str] | None = None,
    *,
    lexicon: Lexicon | str = _USUAL_LIST,
    mode: str = _USUAL_MODE,
    turns: int | None = None,
    seed: int | str | None = None,
    coach: bool = False,
    log: str | os.PathLike[str] | None = None,
    boards: int = 1,
    adversary: bool = False,
    start: Position | None = None,
) -> "DOMWidget":
    """A board to play on in a notebook cell: click it and type. It takes `Game`'s arguments.

    Running the cell again brings the same board back. With a `seed`, the later games repeat too.

    - `coach=True` starts with the coach on, which shows the bits of each row and gives hints.
    - `log` is a CSV file that keeps finished games, and with them the statistics.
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

    given = {"lexicon": lexicon, "mode": mode, "boards": boards, "adversary": adversary}
    choice: dict[str, Any] = {n: v for n, v in given.items() if not isinstance(v, _Unsaid)}
    if turns is not None:
        choice["turns"] = turns
    rules = read_rules(**choice) if start is None else practice_rules(start, choice)
    first = new_match(rules, _listed(answer), seed)
    chosen = None if answer is None else first.hidden
    path = None if log is None else as_path(log, "games.csv").absolute()
    call = ("play", rules, chosen, seed, path)
    board = resumed(call, lambda: Board(Session(rules, chosen, seed, open_log(path))))
    board.reopen(coach=bool(coach))
    return board
