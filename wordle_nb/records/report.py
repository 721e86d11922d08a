"""`report`: a review as a page to read, to share or to save.

The styles are inline and take the page's own text colour, so that the report looks right in any
theme, and in a notebook that is not trusted yet, from which Jupyter strips style sheets.
"""

import os
import textwrap
from collections.abc import Iterable
from html import escape
from typing import Any

import numpy as np
import pandas as pd

from ..files.text import as_path, replace_file
from ..games.game import Game
from ..games.match import MODE_MARKS
from ..people.answers import mean_of
from ..rules.errors import WordleError, brief
from ..rules.pattern import is_win
from ..rules.phrases import cost_or_saved, cost_summary, percent, plural
from ..rules.tiles import NO_FORMULAS, emoji, row_html
from .judging import GAMBLE, costliest, given_away
from .review import COSTS, FACTS, Facts, ShownRow, review

_WORTH_A_LOOK = 0.1  # guesses; a turn that gave away less is not marked as the costliest
SHOWN_RISK = 0.001
_TILE, _SMALL_TILE = 28, 18  # pixels
_MUTED = "font-size:12px;opacity:0.8"
_BESIDE = "display:inline-block;vertical-align:top"
_RULED = "border-top:1px solid rgba(128,128,128,0.35);margin-top:10px;padding-top:10px"
_UNBROKEN = "white-space:nowrap"
_MARK = f"background-color:#f6c9ae;color:#121213;font-size:12px;padding:1px 6px;{_UNBROKEN}"
_KEY = (
    "Costs are in guesses. A choice costs what its word takes on average, less what the word of "
    "this program's adviser takes. Luck is what the colours then add or save."
)
_SOURCES = (
    "These figures come from a quick search, not a proof. Those about people are estimates, from a "
    "model that is fitted to real games."
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ max-width: 560px; margin: 24px auto; padding: 0 14px; font-family: system-ui, sans-serif; }}
summary {{ margin: 16px 0; padding: 10px; border: 1px solid; border-radius: 6px; cursor: pointer; }}
</style>
{without_words}
<details><summary>Show the words and the review (this gives the answer away)</summary>
{with_words}
</details>
</html>
"""


def _div(style: str, *parts: str) -> str:
    return f'<div style="{style}">{"".join(parts)}</div>'


def _paragraphs(style: str, texts: Iterable[str]) -> str:
    return "".join(_div(f"margin-top:6px;{style}", escape(text)) for text in texts if text)


def _grid(heading: str, rows: Iterable[ShownRow]) -> str:
    tiles = (row_html(row["face"], row["pattern"], _SMALL_TILE) for row in rows)
    return _div(f"{_BESIDE};margin:10px 24px 0 0", _div(_MUTED, heading), *tiles)


def _hindsight(better: ShownRow, played: ShownRow) -> str:
    """The better word as it would have been coloured."""
    outcome = f"would have left {better['left']} this time" if better["count"] else "would have won"
    if better["count"] > played["count"]:
        outcome += ", but is better on average"
    tiles = row_html(better["face"], better["pattern"], _SMALL_TILE)
    remark = _div(f"{_BESIDE};{_MUTED};margin-top:2px", outcome)
    return _div("margin-top:4px", _div(f"{_BESIDE};margin-right:6px", tiles), remark)


def _sheet(heading: str, *parts: str) -> str:
    body = _div("font-size:18px;font-weight:bold", escape(heading)) + "".join(parts)
    look = "max-width:560px;font-size:14px;line-height:1.45"
    return f'<div class="{NO_FORMULAS}" style="{look}">{body}</div>'


def _of_people(share: float) -> str:
    """An estimate, which is never rounded to nobody or to everybody."""
    if share < 0.01:
        return "under 1%"
    return "over 99%" if share > 0.99 else f"about {share:.0%}"


def _is_won(facts: Facts) -> bool:
    rows = facts["rows"]
    return 0 < len(rows) <= facts["turns"] and is_win(rows[-1]["pattern"])


def result_of(facts: Facts, *, named: bool = True) -> str:
    """How the game ended, as a heading."""
    rows, since = facts["rows"], " from here" if facts["is_practice"] else ""
    if _is_won(facts):
        return f"Solved in {len(rows)}{since}"
    result = "Lost" if len(rows) >= facts["turns"] else f"Stopped after {plural(len(rows), 'turn')}"
    return f"{result}: the answer was {facts['answer']}" if named else result


class Report:
    """A game with its review. It draws itself in a notebook. `report` makes one."""

    def __init__(self, table: pd.DataFrame, facts: Facts) -> None:
        self._facts, self._turns = facts, table.to_dict("records")
        self._has_costs = set(COSTS) <= set(table.columns) and not table.empty
        self._taken = min(len(table), facts["turns"])
        self._is_won = _is_won(facts)
        self._is_over = self._is_won or self._taken == facts["turns"]

    def _column(self, name: str) -> list[float]:
        return [turn[name] for turn in self._turns[: self._taken]]

    def _people(self, answer: str) -> str:
        if not (shares := self._facts["people"]):
            return ""
        mean = float(mean_of(np.array(shares)))
        losing = f", and {_of_people(shares[-1])} lose" if shares[-1] >= 0.01 else ""
        since = " from here" if self._facts["is_practice"] else ""
        how_they_fare = f"On {answer}, people take about {mean:.1f} guesses{since}{losing}."
        if not self._is_won:
            return how_they_fare
        beaten, tied = sum(shares[self._taken :]), shares[self._taken - 1]
        tie = f", and tied with {_of_people(tied)}" if tied >= 0.01 else ""
        return f"{how_they_fare} You beat {_of_people(beaten)} of them{tie}."

    def _how_the_costs_add_up(self) -> str:
        if not (self._has_costs and self._is_over):
            return ""
        expected, choices = self._column("best_mean")[0], sum(self._column("skill_cost"))
        total = self._taken if self._is_won else self._taken + 1
        summary = cost_summary(expected, choices, total - expected - choices)
        if self._is_won:
            return f"{summary} That makes your {total}."
        return f"{summary} That makes {total}, since a loss counts as one guess more."

    def _gamble(self) -> str:
        risks = self._column("risk_cost") if self._has_costs else []
        if (risk := max(risks, default=0)) < GAMBLE:
            return ""
        harm = "gave up a sure win" if risk > 0.99 else f"added {risk:.0%} to your risk of losing"
        return f"Guess {risks.index(risk) + 1} {harm}."

    def _summary(self, *, named: bool = True) -> list[str]:
        people = self._people(self._facts["answer"] if named else "this answer")
        return [people, f"{self._how_the_costs_add_up()} {self._gamble()}".strip()]

    def _costliest(self) -> int | None:
        if not self._has_costs or self._taken == 1:
            return None
        skill_costs, risk_costs = self._column("skill_cost"), self._column("risk_cost")
        place = costliest(skill_costs, risk_costs)
        return place if given_away(skill_costs[place], risk_costs[place]) >= _WORTH_A_LOOK else None

    def _costs(self, turn: dict[Any, Any]) -> list[str]:
        if not self._has_costs:
            return [f"Gave {turn['actual_bits']:.1f} bits", f"expected {turn['expected_bits']:.1f}"]
        cost, risk = round(turn["skill_cost"], 2), turn["risk_cost"]
        if turn["best_guess"] == turn["guess"]:
            parts = ["Good choice"]
        elif risk < SHOWN_RISK:
            parts = [f"Choice {cost_or_saved(cost) if cost > 0 else 'cost almost nothing'}"]
        elif cost:
            added = f"{'but' if cost < 0 else 'and'} added {percent(risk)} risk"
            parts = [f"Choice {cost_or_saved(cost)}", added]
        else:
            parts = [f"Choice added {percent(risk)} risk"]
        # To find the only likely word saves a trifle, which is not worth telling.
        if abs(turn["luck_cost"]) >= (0.1 if is_win(turn["pattern"]) else 0.005):
            parts.append(f"luck {cost_or_saved(turn['luck_cost'])}")
        return parts

    def _turn_html(self, place: int, *, named: bool) -> str:
        turn, row = self._turns[place], self._facts["rows"][place]
        left = f"{row['left']} left" if row["count"] else "Solved"
        mark = f' <span style="{_MARK}">costliest turn</span>' if place == self._costliest() else ""
        costs = (f'<span style="{_UNBROKEN}">{escape(it)}</span>' for it in self._costs(turn))
        figures = f"<b>{left}</b>{mark}", _div(_MUTED, ", ".join(costs))
        tiles = row_html(row["face"] if named else "", row["pattern"], _TILE)
        head = _div(
            "overflow:hidden",
            _div("float:left;margin:2px 10px 0 0", tiles),
            _div("overflow:hidden;min-width:130px", *figures),
        )
        if not named:
            return _div(_RULED, head)
        better = self._facts["better_rows"][place]
        hindsight = _hindsight(better, row) if better else ""
        return _div(_RULED, head, _paragraphs("", [turn["comment"]]), hindsight)

    def _turns_html(self, *, named: bool) -> str:
        return "".join(self._turn_html(place, named=named) for place in range(len(self._turns)))

    def _with_words(self, heading: str, summary: list[str]) -> str:
        facts, grids = self._facts, ""
        if facts["advisers_rows"]:
            grids = _grid("You", facts["rows"]) + _grid("The adviser", facts["advisers_rows"])
        notes = [f"{_KEY} {_SOURCES}" if self._has_costs else "", " ".join(facts["notes"])]
        return _sheet(
            heading,
            _paragraphs("font-weight:bold", [facts["doubt"]]),
            _paragraphs("", summary),
            grids,
            self._turns_html(named=True),
            _div(_RULED, _paragraphs(_MUTED, notes)),
        )

    def _without_words(self, heading: str) -> str:
        return _sheet(
            heading,
            _paragraphs("", self._summary(named=False)),
            self._turns_html(named=False),
            _div(_RULED, _paragraphs(_MUTED, [_KEY] if self._has_costs else [])),
        )

    def _repr_html_(self) -> str:
        return self._with_words(result_of(self._facts), self._summary())

    def __repr__(self) -> str:
        facts = self._facts
        blocks = [[result_of(facts), facts["doubt"], *self._summary()]]
        for turn, row in zip(self._turns, facts["rows"], strict=True):
            head = f"{row['face']} {row['pattern']}  {', '.join(self._costs(turn))}"
            blocks.append([head, turn["comment"]])
        if words := [row["face"] for row in facts["advisers_rows"]]:
            blocks.append([f"The adviser plays {', '.join(words)}."])
        return "\n\n".join(
            "\n".join(textwrap.fill(line, 88) for line in block if line) for block in blocks
        )

    def share(self) -> str:
        """The grid as text, with the words left and each choice's cost. It gives no letter away.

        >>> print(report(review(["stare", "shave", "shake"], "shake")).share())
        wordle_nb 3/6
        <BLANKLINE>
        🟩⬛🟩⬛🟩 14 left, cost 0.02
        🟩🟩🟩⬛🟩 5 left, cost 0.40
        🟩🟩🟩🟩🟩 cost 0.40
        <BLANKLINE>
        Each row has the words left, and the guesses that its choice cost.
        Good play takes 3.50 guesses on average; choices cost 0.83, and luck saved 1.33. That ...
        """
        facts = self._facts
        score = self._taken if self._is_won else "X" if self._is_over else "?"
        lines = [f"wordle_nb {score}/{facts['turns']}{MODE_MARKS[facts['mode']]}", ""]
        for turn, row in zip(self._turns[: self._taken], facts["rows"], strict=False):
            parts = [f"{row['count']:,} left"] if row["count"] else []
            if self._has_costs:
                parts.append(cost_or_saved(turn["skill_cost"]))
                if turn["risk_cost"] >= SHOWN_RISK:
                    parts.append(f"risk {percent(turn['risk_cost'])}")
            lines.append(f"{emoji(row['pattern'])} {', '.join(parts)}".strip())
        key = "Each row has the words left, and the guesses that its choice cost."
        return "\n".join(
            [*lines, "", key if self._has_costs else "", self._how_the_costs_add_up()]
        ).strip()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file that needs nothing else. The words are folded away until asked for.

        The name must end in `.html`. An existing file is replaced.

        >>> report(review(["stare", "shake"], "shake")).save("game.html")
        """
        target = as_path(path, "game.html")
        if target.suffix.lower() not in (".html", ".htm"):
            raise WordleError(
                f"A report is a web page, so its name must end in .html, and {brief(target.name)} "
                "does not. For a picture, use plots.review(table).figure.savefig(...)."
            )
        facts = self._facts
        rules = "" if facts["mode"] == "normal" else f" in {facts['mode']} mode"
        title = f"A game of Wordle{rules}: {result_of(facts, named=False).lower()}"
        page = _PAGE.format(
            title=title,
            without_words=self._without_words(title),
            with_words=self._with_words(f"The answer was {facts['answer']}", []),
        )
        try:
            replace_file(target, page)
        except OSError as error:
            raise WordleError(
                f"The report cannot be saved as {str(target)!r}: {error.strerror or error}. "
                "Choose another name or folder."
            ) from None


def report(table: pd.DataFrame | Game) -> Report:
    """The table of `review` as a page: a summary, the adviser's game, and each turn explained.

    Leave it as the last line of a cell. Its `share()` gives text to send to a friend, and
    `save("game.html")` writes it as a web page. In place of the table, it takes a finished `Game`.

    >>> report(review(["stare", "shave", "shake"], "shake"))
    Solved in 3
    On SHAKE, people take about 5.0 guesses, and about 19% lose. You beat about ...
    """
    table = review(table) if isinstance(table, Game) else table
    facts = table.attrs.get(FACTS) if isinstance(table, pd.DataFrame) else None
    needed = {"guess", "pattern", "expected_bits", "actual_bits", "comment"}
    if not (
        facts
        and needed <= set(table.columns)
        and list(table["pattern"]) == [row["pattern"] for row in facts["rows"]]
    ):
        raise WordleError(
            "A report needs the whole table of one game, as review returned it: "
            "report(review(['rates', 'relic'], 'relic'))."
        )
    return Report(table, facts)
