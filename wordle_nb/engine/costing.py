"""The costs of guesses: from the book where it has them, and otherwise from a search."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.arrays import Mask
from ..core.encoded import check_size
from ..core.state import State
from .book import book_page
from .compiling import CannotSearch, wait_for_kernels
from .costs import Cost, Line, in_order
from .plain import PlainSearch

if TYPE_CHECKING:
    from .searches import Searches

Found = TypeVar("Found")

_RESULTS_KEPT = 2_000
_TOP_STEP = 10  # the quick search widens with `top` in such steps, so that a longer list extends it

_results: OrderedDict[Hashable, Any] = OrderedDict()  # the least recently used comes first
_lock = threading.Lock()


def kernels_for(state: State, name: str) -> None:
    """Wait for the kernels. A position with many long words needs them for wider numbers."""
    check_size(len(state.candidates), len(state.legal))
    is_wide = state.bins > 256 and (name != "search" or len(state.candidates) > 256)
    wait_for_kernels(f"{name}, wide" if is_wide else name)


def proofs_of(state: State, *, may_lose: bool = True) -> "Searches":
    kernels_for(state, "search")
    from .searches import Searches  # numba is slow to import, and may be missing

    return Searches(state, prove=True, may_lose=may_lose)


def quick_search_of(state: State, common: Mask | None = None) -> "Searches | PlainSearch":
    """The compiled search, or the plain one where that cannot run."""
    try:
        kernels_for(state, "search")
    except CannotSearch:
        return PlainSearch(state, common=common)
    from .searches import Searches

    return Searches(state, prove=False, common=common)


def _keep(key: Hashable, found: object) -> None:
    with _lock:
        _results[key] = found
        _results.move_to_end(key)
        if len(_results) > _RESULTS_KEPT:
            _results.popitem(last=False)


def remembered(key: Hashable, search: Callable[[], Found]) -> Found:
    """A quick search's result, which the process keeps."""
    found: Found = _results.get(key) or search()
    _keep(key, found)
    return found


def costs_of(state: State, lines: Sequence[Line], *, prove: bool = False) -> list[Cost]:
    """The cost of each of these legal guesses or sequences, in their order."""
    if prove:
        return proofs_of(state).costs_of(lines) if lines else []
    page, key = book_page(state), state.key
    stored = ((line, page.get(" ".join(line)) or _results.get((key, line))) for line in lines)
    known = {line: cost for line, cost in stored if cost}
    if missing := [line for line in dict.fromkeys(lines) if line not in known]:
        for cost in quick_search_of(state).costs_of(missing):
            known[cost.words] = cost
            _keep((key, cost.words), cost)
    return [known[line] for line in lines]


def best_costs(
    state: State, top: int, *, among: Iterable[str] | None = None, prove: bool = False
) -> list[Cost]:
    """The `top` best of the legal guesses, or of those `among` some listed words, best first."""
    numbers = state.legal if among is None else state.legal[state.words.mask(among)[state.legal]]
    if prove:
        return in_order(state, proofs_of(state).best_costs(top, numbers))
    page = book_page(state)
    # Every page has the best of all guesses first, but of a choice of words it may lack the best.
    if among is None and len(page) >= top:
        return list(islice(page.values(), top))
    stored = state.words.mask(page)[numbers]
    costs = [page[word] for word in state.words.spell(numbers[stored])]
    if len(others := numbers[~stored]):
        wanted = top if top == 1 else top + -top % _TOP_STEP
        key = (state.key, wanted, others.tobytes() if among is not None else None)
        costs += remembered(key, lambda: quick_search_of(state).best_costs(wanted, others))
    return in_order(state, costs)[:top]
