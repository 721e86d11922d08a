"""What a cell may say, and the game that one row's cells tell of."""

import re

from ..rules.alphabet import LONGEST, SHORTEST
from ..rules.errors import WordleError, brief
from ..rules.pattern import Pattern, is_pattern, is_win
from ..rules.phrases import plural
from ..rules.scoring import score
from ..rules.variants import CLASSIC
from .dates import MONTHS, stamp_in
from .game_results import BAD_ROW, IN_PART, NO_DATE, TILES, TURNS, ParseResult, PlayedGame
from .shares import drawn_rows
from .tables import is_number

Fields = dict[str, str]  # what a row says, by role, and its "place"
RESULTS = frozenset({"score", "guesses", "grid", "solved"})

_LOST = r"x|f|fail(?:ed|ure)?|los[tse]|miss(?:ed)?|dnf|gave up|unsolved|[❌✗✘]"
_WON = r"w[io]n|w|solved|success|pass|[✓✔✅☑*]\W?"
_YES = rf"true|yes|y|1(?:\.0)?|hard|strict|ja|oui|s[ií]|wahr|vrai|{_WON}"
_NO = rf"false|no|n|0(?:\.0)?|l|normal|easy|regular|nein|non|falsch|faux|{_LOST}"
_TRUTH = re.compile(rf"(?i)({_YES})|{_NO}")
_SCORE = re.compile(
    rf"(?i)[(\[']?(?:([1-9]\d?)(?:[.,]0+)?|{_LOST})"
    r"(?: ?/ ?6| (?:out )?of 6| guess(?:es)?| tr(?:y|ies))? ?\*?[)\]]?\*?"
)
# A spreadsheet takes 3/6 for the 6th of March or the 3rd of June.
_SCORE_AS_DATE = re.compile(r"(?i)\d{4}-0(\d)-0(\d)(?: 00:00:00)?|0?(\d)[- .]+([a-z]{3})")
_PUZZLE = re.compile(r"(?i)(?:wordle)?[ #]*(\d{1,2}[,.\s'’]\d{3}|\d{1,4})(?:[.,]00?)?")
is_tick = re.compile(r"[xX×✓✔✅☑✗✘❌*]\W?").fullmatch


def score_in(cell: str) -> int | None:
    """The turns of a win, or 0 for a loss."""
    if found := _SCORE.fullmatch(cell):
        return int(found[1] or 0)
    if date := _SCORE_AS_DATE.fullmatch(cell):
        month = MONTHS.index(name) + 1 if (name := (date[4] or "").lower()) in MONTHS else 0
        low, high = sorted([int(date[1] or month), int(date[2] or date[3])])
        return low if low and high == TURNS else None
    return None


def is_score(cell: str) -> bool:
    return score_in(cell) in range(TURNS + 2)


def look_like_wordle(results: list[str]) -> bool:
    """Bare numbers may count anything, and ticks may mark anything. A 3/6, or 3 and X, cannot."""
    return not all(map(is_number, results)) and not all(map(is_tick, results))


def puzzle_in(cell: str) -> int | None:
    found = _PUZZLE.fullmatch(cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def truth_in(cell: str) -> bool | None:
    found = _TRUTH.fullmatch(cell)
    return bool(found[1]) if found else None


def words_in(cell: str) -> list[str]:
    """The words of a cell that holds nothing else, all of one length. An x is an unused turn."""
    words = [word for word in re.findall(r"[^\W_]+", cell.lower()) if word.strip("x")]
    alike = len(set(map(len, words))) == 1 and SHORTEST <= len(words[0]) <= LONGEST
    return words if alike and all(map(str.isalpha, words)) else []


def patterns_in(cell: str) -> list[str]:
    """The rows of a grid, in squares or typed."""
    rows = drawn_rows(cell) or re.findall(r"[^\s,;|/()\[\]'\"]+", cell)
    is_grid = all(map(is_pattern, rows)) and len({len(Pattern(row)) for row in rows}) == 1
    return list(map(Pattern, rows)) if is_grid else []


def is_grid(cell: str) -> bool:
    return {len(row) for row in patterns_in(cell)} == {TILES}


def are_guesses(cell: str) -> bool:
    """Some keep the rows of colours under that heading."""
    return bool(words_in(cell)) or is_grid(cell)


def _guesses(fields: Fields) -> list[str]:
    words = words_in(cell := fields.get("guesses", ""))
    if cell and not words:
        raise WordleError(f"{brief(cell)} are not words of one length")
    opener = words_in(fields.get("opener", ""))
    return opener + words if words and opener != words[:1] else words


def _checked_words(game: PlayedGame, words: list[str]) -> tuple[list[str], str | None]:
    """The guesses and the answer, if they agree with the score."""
    answer = game.answer
    if game.solved and answer and answer not in words and len(words) == game.turns - 1:
        words = [*words, answer]  # the winning guess was not written twice
    if len(words) != game.turns:
        raise WordleError(f"its score does not fit {plural(len(words), 'guess', 'guesses')}")
    if answer is None and not game.solved:
        return words, None
    answer = answer or words[-1]
    if answer in words[:-1] or (words[-1] == answer) != game.solved or len(answer) != len(words[0]):
        raise WordleError(f"its guesses do not fit its score and {answer!r}")
    return words, answer


def add_words(game: PlayedGame, fields: Fields, result: ParseResult) -> None:
    """Give a game its words, and the colours that follow from them."""
    game.answer = " ".join(answers := words_in(fields.get("answer", ""))) or game.answer
    try:
        if "answer" in fields and not answers:
            raise WordleError(f"{brief(fields['answer'])} is no answer")
        words = _guesses(fields)
        if len(answers) > 1:  # several boards
            game.guesses = tuple(words) or None
        elif len(words) > 1 or (words and game.turns <= (2 if game.answer else 1)):  # not an opener
            words, answer = _checked_words(game, words)
            game.guesses, game.answer = tuple(words), answer
            if answer and not game.patterns:
                game.patterns = tuple(score(word, answer) for word in words)
    except WordleError as cause:
        result.problem(IN_PART, fields["place"], f"{cause}, so it has no guesses")


def _by_score(cell: str, solved: bool | None) -> tuple[int, bool]:
    turns = score_in(cell)
    if turns is None or (solved is None and turns > TURNS + 1):
        raise WordleError(f"{brief(cell)} is no score; write 1 to 6, or X")
    if turns == 0 or (turns == TURNS + 1 and not solved):  # many write 7 for a loss
        return TURNS, False
    return turns, solved is not False


def _by_words(words: list[str], answer: list[str], solved: bool | None) -> tuple[int, bool | None]:
    reached = words[-1:] == answer
    if len(words) > TURNS:
        raise WordleError(f"it has {len(words)} guesses")
    if solved is not None:
        winning_word_left_out = solved and answer and not reached
        return len(words) + 1 if winning_word_left_out else len(words), solved
    if answer and not reached and len(words) < TURNS:
        raise WordleError("its guesses stop short of the answer; add it, or a score")
    if answer:
        return len(words), reached
    if len(words) == 1:
        raise WordleError("one word is no game; add a score or the answer")
    return len(words), True if len(words) < TURNS else None


def _outcome(fields: Fields, rows: list[str]) -> tuple[int, bool | None]:
    """The turns, and whether they won: from the score, or else from the grid or the guesses."""
    solved = truth_in(fields.get("solved", ""))
    if solved is None and "solved" in fields:
        raise WordleError(f"{brief(fields['solved'])} does not say whether it was won")
    if "score" in fields:
        return _by_score(fields["score"], solved)
    if rows and (is_win(rows[-1]) or len(rows) == TURNS):
        return len(rows), is_win(rows[-1])
    if words := _guesses(fields):
        return _by_words(words, words_in(fields.get("answer", "")), solved)
    if solved is False:
        return TURNS, False
    raise WordleError("it has no score")


def read_fields(fields: Fields, result: ParseResult) -> PlayedGame | None:
    """Add the game that a row tells of. Whatever is not understood is named in a warning."""
    place = fields["place"]
    try:
        game = PlayedGame(place, *_outcome(fields, rows := patterns_in(fields.get("grid", ""))))
    except WordleError as cause:
        result.problem(BAD_ROW, place, str(cause))
        return None
    hard = truth_in(fields.get("hard", "no"))
    game.hard = bool(hard) or "*" in fields.get("score", "")
    game.player, game.player_id = fields.get("player"), fields.get("id")
    game.puzzle, game.stamp = puzzle_in(fields.get("puzzle", "")), stamp_in(fields.get("date", ""))
    game.variant = fields.get("variant", CLASSIC)
    if rows and len(rows) == game.turns and is_win(rows[-1]) == game.solved:
        game.patterns = tuple(rows)
    elif "grid" in fields:
        result.problem(IN_PART, place, "its grid does not fit its score")
    if game.solved is None:
        result.problem(IN_PART, place, "its last guess may have won or lost; add the answer")
    if hard is None:
        result.problem(IN_PART, place, f"{brief(fields['hard'])} does not say whether it was hard")
    if game.puzzle is None and "puzzle" in fields:
        result.problem(IN_PART, place, f"{brief(fields['puzzle'])} is no puzzle's number")
    elif game.puzzle is None and not game.stamp and "date" in fields:
        result.problem(NO_DATE, place, f"{brief(fields['date'])} is not understood")
    add_words(game, fields, result)
    result.note_stamp(game.stamp)
    result.add(game)
    return game
