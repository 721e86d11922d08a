"""The costs of guesses: from the book where it has them, and otherwise from a search."""

import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import Any, TypeVar

from cachetools import LRUCache

from ..core.state import State
from .book import book_page
from .costs import Cost, Line, in_order
from .search import PROOF, Search

Found = TypeVar("Found")

_TOP_STEP = 10  # the quick search widens with `top` in such steps, so that a longer list extends it

_results: LRUCache[Hashable, Any] = LRUCache(maxsize=2_000)  # of quick searches
_lock = threading.Lock()


def _recall(key: Hashable) -> Any:
    with _lock:
        return _results.get(key)


def remembered(key: Hashable, search: Callable[[], Found]) -> Found:
    """What `search` gives. The process keeps the latest results, by their keys."""
    found: Found = _recall(key) or search()
    with _lock:
        _results[key] = found
    return found


def costs_of(state: State, lines: Sequence[Line], *, prove: bool = False) -> list[Cost]:
    """The cost of each of these legal guesses or sequences, in their order."""
    if prove:
        return Search(state, width=PROOF).costs_of(lines) if lines else []
    page, key = book_page(state), state.key
    stored = ((line, page.get(" ".join(line)) or _recall((key, line))) for line in lines)
    known = {line: cost for line, cost in stored if cost}
    if missing := [line for line in dict.fromkeys(lines) if line not in known]:
        found = {cost.words: cost for cost in Search(state).costs_of(missing)}
        known |= found
        with _lock:
            _results.update({(key, line): cost for line, cost in found.items()})
    return [known[line] for line in lines]


def best_costs(
    state: State, top: int, *, among: Iterable[str] | None = None, prove: bool = False
) -> list[Cost]:
    """The `top` best of the legal guesses, or of those `among` some listed words, best first."""
    numbers = state.legal if among is None else state.legal[state.words.mask(among)[state.legal]]
    if prove:
        return Search(state, width=PROOF).best_costs(top, numbers)
    page = book_page(state)
    # Every page has the best of all guesses first, but of a choice of words it may lack the best.
    if among is None and len(page) >= top:
        return list(islice(page.values(), top))
    stored = state.words.mask(page)[numbers]
    costs = [page[word] for word in state.words.spell(numbers[stored])]
    if len(others := numbers[~stored]):
        wanted = top if top == 1 else top + -top % _TOP_STEP
        key = (state.key, wanted, others.tobytes() if among is not None else None)
        costs += remembered(key, lambda: Search(state).best_costs(wanted, others))
    return in_order(state, costs)[:top]
