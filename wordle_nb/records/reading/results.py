"""A game from what one row tells of it: its score, its words, its grid, its day and its player."""

from ...rules.errors import WordleError, brief
from ...rules.pattern import is_win
from ...rules.phrases import plural
from ...rules.scoring import score
from ...rules.variants import CLASSIC
from .cells import patterns_in, puzzle_in, score_in, truth_in, words_in
from .chat import tidy_name
from .dates import stamp_in
from .findings import BAD_ROW, IN_PART, NO_DATE, NO_PLAYER, TURNS, Findings, Played

Told = dict[str, str]  # what a row says, by role


def _guesses(told: Told) -> list[str]:
    words = words_in(cell := told.get("guess", ""))
    if cell and not words:
        raise WordleError(f"{brief(cell)} are not words of one length")
    opener = words_in(told.get("opener", ""))
    return opener + words if words and opener != words[:1] else words


def _checked_words(game: Played, words: list[str]) -> tuple[list[str], str | None]:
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


def add_words(game: Played, told: Told, findings: Findings) -> None:
    """The words, and the colours that they give."""
    game.answer = " ".join(answers := words_in(told.get("answer", ""))) or game.answer
    try:
        if "answer" in told and not answers:
            raise WordleError(f"{brief(told['answer'])} is no answer")
        words = _guesses(told)
        if len(answers) > 1:  # several boards
            game.guesses = tuple(words) or None
        elif len(words) > 1 or (words and game.turns <= 1 + bool(game.answer)):  # not a mere opener
            words, answer = _checked_words(game, words)
            game.guesses, game.answer = tuple(words), answer
            if answer and not game.patterns:
                game.patterns = tuple(score(word, answer) for word in words)
    except WordleError as cause:
        findings.problem(IN_PART, game.place, f"{cause}, so it has no guesses")


def _by_score(cell: str, solved: bool | None) -> tuple[int, bool]:
    turns = score_in(cell)
    if turns is None or (solved is None and turns > TURNS + 1):
        raise WordleError(f"{brief(cell)} is no score; write 1 to 6, or X")
    if turns == 0 or (turns == TURNS + 1 and not solved):  # many write 7 for a loss
        return TURNS, False
    return turns, solved is not False


def _by_words(words: list[str], answer: list[str], solved: bool | None) -> tuple[int, bool]:
    reached = words[-1:] == answer
    if len(words) > TURNS:
        raise WordleError(f"it has {len(words)} guesses")
    if solved is None and answer and not reached and len(words) < TURNS:
        raise WordleError("its guesses stop short of the answer; add it, or a score")
    solved = (reached or not answer) if solved is None else solved
    return len(words) + bool(solved and answer and not reached), solved


def _outcome(told: Told, rows: list[str]) -> tuple[int, bool]:
    """The turns, and whether they won: from the score, or else from the grid or the guesses."""
    solved = truth_in(told.get("solved", ""))
    if "turns" in told:
        return _by_score(told["turns"], solved)
    if rows and (is_win(rows[-1]) or len(rows) == TURNS):
        return len(rows), is_win(rows[-1])
    if words := _guesses(told):
        return _by_words(words, words_in(told.get("answer", "")), solved)
    if solved is False:
        return TURNS, False
    raise WordleError("it has no score")


def read_result(place: str, told: Told, findings: Findings, *, named: bool = False) -> None:
    """`named` says that the row should tell its player."""
    if (
        not (signs := told.keys() & {"turns", "guess", "patterns", "solved"})
        and "player" not in told
    ):
        return  # a day without a game
    try:
        game = Played(place, *_outcome(told, rows := patterns_in(told.get("patterns", ""))))
    except WordleError as cause:
        return findings.problem(BAD_ROW, place, str(cause))
    game.hard = bool(truth_in(told.get("hard", ""))) or told.get("turns", "").endswith("*")
    game.player, game.variant = tidy_name(told.get("player")), told.get("variant", CLASSIC)
    game.puzzle, game.stamp = puzzle_in(told.get("puzzle", "")), stamp_in(told.get("date", ""))
    game.patterns = tuple(rows) if len(rows) == game.turns else None
    if "patterns" in told and not game.patterns:
        findings.problem(IN_PART, place, "its grid does not fit its score")
    if signs == {"guess"} and "answer" not in told and game.turns in (1, TURNS):
        findings.problem(IN_PART, place, "its last guess was taken as a win; add a score")
    if game.puzzle is None and "puzzle" in told:
        findings.problem(IN_PART, place, f"{brief(told['puzzle'])} is no puzzle's number")
    elif game.puzzle is None and not game.stamp and "date" in told:
        findings.problem(NO_DATE, place, f"{brief(told['date'])} is not understood")
    if named and not game.player:
        findings.problem(NO_PLAYER, place, "its name is blank")
    add_words(game, told, findings)
    findings.stamps.update(filter(None, [game.stamp]))
    findings.games.append(game)
