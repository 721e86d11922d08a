"""`check`: from an answer to a line of feedback."""

from ..rules.errors import WordleError, one_of
from . import bayes, codes, entropy, rules, strategy
from .answers import Exercise, NotTried, NotYet, is_blank

EXERCISES = {
    name: exercise
    for lesson in (rules, entropy, strategy, codes, bayes)
    for name, exercise in lesson.EXERCISES.items()
}


def _feedback(exercise: Exercise, answer: object) -> str:
    try:
        if is_blank(answer):
            raise NotTried
        return f"Right! {exercise.mark(answer)}"
    except NotTried:
        return f"Not tried yet. {exercise.task}"
    except (NotYet, WordleError) as hint:
        return f"Not yet. {hint}"


def check(exercise: str, answer: object, *, strict: bool = False) -> None:
    """Mark an answer to one of the notebooks' exercises, and print a hint if it is wrong.

    The line starts with "Right!", "Not yet." or "Not tried yet.". No hint gives the solution away.
    With `strict`, for a program that marks homework, a wrong or missing answer raises
    `AssertionError` with that line. An unknown `exercise` raises `WordleError`, which lists them.

    >>> check("halvings", 16)
    Not yet. That is how many times smaller the list became. Bits count the halvings.
    """
    line = _feedback(EXERCISES[one_of(exercise, EXERCISES, "exercise")], answer)
    if strict and not line.startswith("Right!"):
        raise AssertionError(line)
    print(line)
