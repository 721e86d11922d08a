"""What the assistant shows of each board: its rows, and the words left."""

from collections.abc import Sequence, Set

from ...core.captions import OFF_LIST, summary
from ...core.state import State
from ...rules.palette import MEANING
from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import percent, shown
from .sheet import BoardSoFar, EnteredRow


def _rows(rows: Sequence[EnteredRow], number: int, board: BoardSoFar) -> list[View]:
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


def count_of_words(state: State, past: Set[str]) -> str:
    """Such as "12 likely words, 3 past, 97 obscure"."""
    likely, repeats, obscure = map(len, _kinds(state, past).values())
    if state.solved or not (repeats or obscure):
        return summary(state)
    if not likely:
        parts = [plural(repeats, "past answer") if repeats else "No likely word"]
    elif repeats:
        parts = [plural(likely, "likely word"), f"{repeats:,} past"]
    else:
        parts = [plural(likely, "likely word")]
    return ", ".join([*parts, f"{obscure:,} obscure"] if obscure else parts)


def _word_groups(state: State, kinds: dict[str, list[str]], most: int) -> list[View]:
    """Of each kind, the likeliest `most`."""
    chances = state.chances()

    def entry(word: str) -> View:
        return {"word": shown(word, state.lexicon), "chance": percent(chances[word])}

    return [
        {"kind": kind, "words": list(map(entry, group[:most])), "more": len(group[most:])}
        for kind, group in kinds.items()
        if group
    ]


def board_view(
    rows: Sequence[EnteredRow], number: int, board: BoardSoFar, most_words: int, past: Set[str]
) -> View:
    """Board `number`, counted from 0, of a sheet with these `rows`."""
    state, kinds = board.state, _kinds(board.state, past)
    before = f"Before row {len(state.clues) + 1}: " if board.fault else ""
    return {
        "rows": _rows(rows, number, board),
        "fault": board.fault,
        "solved": state.solved,
        "summary": before + count_of_words(state, past),
        "note": OFF_LIST if state.off_list else "",
        "groups": [] if state.solved else _word_groups(state, kinds, most_words),
    }
