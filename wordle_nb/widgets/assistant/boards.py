"""What the assistant shows of each board: its rows, and the words left."""

from collections.abc import Sequence, Set

from ...core.captions import OFF_LIST, summary
from ...core.state import State
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import Masks, percent
from .sheet import Board, Row


def _rows(rows: Sequence[Row], number: int, board: Board) -> list[View]:
    state, views = board.state, []
    for index, row in enumerate(rows):
        pattern, standing = row.patterns[number], "sound"
        if index >= len(state.clues):
            standing = "faulty" if board.fault and index == len(state.clues) else "ignored"
        if pattern or not state.solved:
            views.append(
                {
                    "key": row.key,
                    "number": index + 1,
                    "letters": list(state.alphabet.face(row.guess)),
                    "colours": [MEANING[colour] for colour in pattern or ""],
                    "standing": standing,
                }
            )
    return views


def _kinds(state: State, past: Set[str]) -> dict[str, list[str]]:
    """The words left, likeliest first. A past answer is neither likely nor obscure."""
    kinds: dict[str, list[str]] = {"Likely": [], "Past answers": [], "Obscure": []}
    likely = len(state.likely)
    for place, word in enumerate(state.likeliest()):
        kind = "Past answers" if word in past else "Likely" if place < likely else "Obscure"
        kinds[kind].append(word)
    return kinds


def _count(state: State, kinds: dict[str, list[str]]) -> str:
    likely, past, obscure = map(len, kinds.values())
    if state.solved or not (past or obscure):
        return summary(state)
    if likely:
        parts = [plural(likely, "likely word"), past and f"{past:,} past"]
    else:
        parts = [plural(past, "past answer") if past else "No likely word"]
    return ", ".join(part for part in (*parts, obscure and f"{obscure:,} obscure") if part)


def _word_groups(state: State, kinds: dict[str, list[str]], most: int, masks: Masks) -> list[View]:
    """Of each kind, the likeliest `most`."""
    chances = state.chances()

    def entry(word: str) -> View:
        shown = masks.hide(word)
        return {"word": shown, "chance": percent(chances[word]), "masked": shown != word}

    return [
        {"kind": kind, "words": list(map(entry, group[:most])), "more": len(group[most:])}
        for kind, group in kinds.items()
        if group
    ]


def board_view(
    rows: Sequence[Row], number: int, board: Board, most_words: int, masks: Masks, past: Set[str]
) -> View:
    """Board `number`, counted from 0, of a sheet with these `rows`."""
    state, kinds = board.state, _kinds(board.state, past)
    before = f"Before row {len(state.clues) + 1}: " if board.fault else ""
    return {
        "rows": _rows(rows, number, board),
        "fault": board.fault,
        "solved": state.solved,
        "summary": before + _count(state, kinds),
        "note": OFF_LIST if state.off_list else "",
        "groups": [] if state.solved else _word_groups(state, kinds, most_words, masks),
    }
