"""What guesses cost the casual player: from the book where it has them, and otherwise sampled.

It has one page for a list, since it plays alike in all modes.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from ..core.ranking import TIE_DECIMALS
from ..core.state import State
from ..engine.book import Entry, Page, page_for
from ..engine.costs import Line
from ..engine.progress import Progress
from ..engine.running import watched
from .sampling import USUAL_ERROR, CasualCost, Sampler

_ROUNDS = (8 * USUAL_ERROR, 4 * USUAL_ERROR, 2 * USUAL_ERROR)  # each takes four times the work
_DOUBT = 2.5  # a guess drops out when this many errors either way cannot bring it into the top


def as_casual_cost(entry: Entry) -> CasualCost:
    return CasualCost((entry.word,), entry.mean, entry.loss_chance, entry.error)


@cache
def _costs_on(page: Page) -> dict[str, CasualCost]:
    return {word: as_casual_cost(entry) for word, entry in page.read().items()}


def casual_page(state: State) -> Mapping[str, CasualCost]:
    """The guesses that the book holds for this position, best first. Mostly there are none."""
    return _costs_on(page) if (page := page_for(state, "casual")) else {}


def casual_order(state: State, costs: Iterable[CasualCost]) -> list[CasualCost]:
    """Lowest mean first. Ties go to fewer losses, the higher chance to win now, the alphabet."""
    chances = state.chances()

    def place(cost: CasualCost) -> tuple[float, float, float, Line]:
        mean, lost = round(cost.mean, TIE_DECIMALS), round(cost.loss_chance, TIE_DECIMALS)
        return mean, lost, -chances.get(cost.words[0], 0), cost.words

    return sorted(costs, key=place)


def _stored(state: State, lines: Iterable[Line]) -> dict[Line, CasualCost]:
    page = casual_page(state)
    return {line: page[line[0]] for line in lines if line[0] in page and not line[1:]}


def casual_costs(state: State, lines: Sequence[Line]) -> list[CasualCost]:
    """The cost of each of these guesses or sequences, in their order."""
    known = _stored(state, lines)
    if missing := [line for line in dict.fromkeys(lines) if line not in known]:
        progress = Progress("Playing casually", len(missing), "guesses")
        known |= {cost.words: cost for cost in watched(Sampler(state).costs(missing), progress)}
    return [known[line] for line in lines]


def best_casual_costs(state: State, lines: Sequence[Line], top: int) -> list[CasualCost]:
    """The `top` best of these lines, best first. All are sampled, the closer ones more finely."""
    stored = _stored(state, lines)
    running = [line for line in lines if line not in stored]
    for number, error in enumerate(_ROUNDS, 1):
        if len(running) <= top:
            break
        title = f"Playing casually, round {number} of {len(_ROUNDS) + 1}"
        sampled = Sampler(state, rough=number == 1).costs(running, error)
        costs = list(watched(sampled, Progress(title, len(running), "guesses")))
        # Few trees can agree by chance, so the error that was asked for stands in for their own.
        bar = sorted(cost.mean for cost in costs)[top - 1] + 2 * _DOUBT * error
        running = [cost.words for cost in costs if cost.mean <= bar]
    return casual_order(state, [*stored.values(), *casual_costs(state, running)])[:top]
