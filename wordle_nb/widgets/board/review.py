"""The review that the board shows when a game ends: the page of `report`."""

from functools import lru_cache
from itertools import pairwise

from ...games.match import Match
from ...games.tactics import worst_case_guesses
from ...records.report import report
from ...records.review import review_table
from ...rules.errors import WordleError
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import shown


@lru_cache(maxsize=8)
def _by_worst_case(match: Match) -> View:
    """The adversary hides no word, so its games get a table of their own."""
    lexicon, states = match.rules.lexicon, match.states[0].history()
    counts = [f"{len(state.candidates):,}" for state in states]
    try:
        best = [worst_case_guesses(state, 1)[0] for state in states[:-1]]
    except WordleError as too_large:
        return {"legend": [str(too_large)]}
    turns = zip(match.guesses, pairwise(counts), best, strict=True)
    return {
        "headings": ["Guess", "Words", "Best", "Leaves"],
        "rows": [
            [shown(guess, lexicon), " → ".join(words), shown(better, lexicon), f"{left:,}"]
            for guess, words, (better, left) in turns
        ],
        "legend": [
            "Best: the guess with the smallest worst case. Leaves: the words left after it.",
            "Against the adversary there is no luck.",
        ],
    }


@lru_cache(maxsize=8)
def _report(match: Match, *, engine: bool) -> View:
    table = review_table(
        match.rules.first_turn(), match.own_guesses, match.answers[0], engine=engine
    )
    page = report(table)
    return {"html": page._repr_html_(), "share": "" if match.rules.practice else page.share()}


def review_view(match: Match, tasks: BackgroundTasks) -> View | None:
    """None for a game that has none: one that is not over, or on several boards."""
    if not match.over or match.rules.boards > 1:
        return None
    if match.rules.adversary:
        return _by_worst_case(match)
    key = ("review", match.states[0].key, match.answers)
    if found := tasks.result(key, lambda: _report(match, engine=True)):
        return found
    if tasks.is_wanted(key):
        return {}
    # There are no threads, or the list is too large for a search.
    return _report(match, engine=tasks.must_search_at_once(match.rules.first_turn()))
