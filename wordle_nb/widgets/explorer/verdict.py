"""What a typed word is worth: one sentence, its standing, and details. They claim what is known."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...core.state import State
from ...engine.costs import PRICE_OF_A_LOSS, Cost, is_sure_to_lose
from ...rules.phrases import plural
from ..shared.base import View
from ..shared.wording import cost_cells, percent
from .entry import Entry
from .players import CASUAL, PERFECT, AnyCost, are_tied, error_of, is_unproved, merit_key
from .ranking import Place, Ranking


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"


def _how_often(chance: float) -> str:
    if chance > 0.2:
        return f"{percent(chance)} of games"
    return f"about 1 game in {float(f'{1 / chance:.2g}'):,.0f}"


def _play(cost: AnyCost) -> str:
    return "the best play found" if is_unproved(cost) else "perfect play"


def _games_lost(state: State, cost: AnyCost) -> str:
    games = len(state.candidates)
    counted = f"{round(cost.loss_chance * games):,} of {games:,} games"
    return _how_often(cost.loss_chance) if state.weighted else counted


def _losses(state: State, cost: AnyCost) -> str:
    return f"{_play(cost)} loses {_games_lost(state, cost)}"


def safety(state: State, cost: AnyCost) -> str:
    """Whether a guess of this cost to the perfect player always wins in the mode of `state`."""
    if not cost.loss_chance:
        return f"Played well, it is safe in {state.mode} mode."
    if isinstance(cost, Cost) and is_sure_to_lose(state, cost):
        return f"It is not safe in {state.mode} mode: {_losses(state, cost)}."
    return f"In {state.mode} mode {_losses(state, cost)}{' (not proved)' * is_unproved(cost)}."


def _placed(place: Place) -> str:
    """Such as "7th of 14,855", or "would be 3rd among the 4,200 familiar words"."""
    at, tie = "about " * place.is_rough + ordinal(place.first), ""
    if place.last > place.first:
        at, tie = f"{at} to {ordinal(place.last)}", " (tied within the errors)"
    among = plural(place.among, "familiar word") if place.familiar else f"{place.among:,}"
    if place.first > place.among:
        return f"would come after all {among}"
    return f"would be {at} among the {among}{tie}" if place.is_guest else f"is {at} of {among}{tie}"


def _distance(state: State, cost: AnyCost, best: AnyCost) -> str:
    """How a cost compares with the best word's, up to that word's name."""
    gap = cost.mean - best.mean
    if merit_key(state, cost) == merit_key(state, best):
        return "is level with"
    if are_tied(cost, best):
        return "is tied with"
    if isinstance(cost, Cost) and cost.loss_chance > best.loss_chance and gap < 1e-9:
        return f"{'is' if cost.exact else 'looks'} riskier than"
    decimals = 2 if error_of(cost) and abs(gap) >= 0.02 else 3
    amount = f"{abs(gap):.{decimals}f}" if abs(gap) >= 0.001 else "under 0.001"
    return f"takes {amount} {'more' if gap > 0 else 'fewer'} than"


def _risk_in_the_place(state: State, cost: AnyCost, best: AnyCost) -> str:
    """A sentence, where the guesses alone do not explain the perfect player's place."""
    if not isinstance(cost, Cost) or not isinstance(best, Cost):
        return ""
    more_risk = cost.loss_chance - best.loss_chance
    if state.weighted:
        counts = 2 * PRICE_OF_A_LOSS * abs(more_risk) > max(abs(cost.mean - best.mean), 1e-4)
        return f" Risk counts too: {cost_cells(cost)[1]} against {cost_cells(best)[1]}." * counts
    doubt = "" if cost.exact else "; a proof might avoid that, and move it far up"
    return f" That play loses {_games_lost(state, cost)}{doubt}." * (more_risk > 0)


@dataclass(frozen=True)
class Verdict:
    entry: Entry
    costs: Mapping[str, AnyCost] = field(default_factory=dict)  # by player, as far as known
    excuse: str = ""  # why a cost is lacking
    in_hard_mode: str = ""  # for a position in normal mode

    def view(self, ranking: Ranking, beside: "Verdict") -> View:
        entry = self.entry
        return {
            "text": entry.text,
            "name": entry.name,
            "verdict": self.headline() if entry.words else "",
            "standing": self.standing(ranking),
            "details": self._details(ranking, beside) if entry.words else "",
            "hint": entry.hint,
        }

    def headline(self) -> str:
        """The sentence that follows the entry's name."""
        casual, perfect = self.costs.get(CASUAL), self.costs.get(PERFECT)
        state = self.entry.state
        guesses = "guesses from here" if state.clues else "guesses"
        if (
            self.entry.is_playable
            and state.words.spell(state.candidates[:2]) == self.entry.words[:1]
        ):
            return "is the only word left, so it wins."
        if casual is None:
            if perfect is None:
                return f"gives {self.entry.measures['entropy']:.2f} bits. {self.excuse}"
            return f"takes {perfect.mean:.2f} {guesses} with {_play(perfect)}."
        # No loss in a sample does not prove that there is none.
        risk = casual.loss_chance
        losing = f"lose {_how_often(risk)}" if risk else "lose hardly ever, if at all"
        usual = f"takes about {casual.mean:.2f} {guesses} if you play like most people"
        best = f"; {_play(perfect)} takes {perfect.mean:.2f}" if perfect else ""
        return f"{usual}, and you would {losing}{best}."

    def standing(self, ranking: Ranking) -> str:
        """Its place and its distance from the best, for the ranking's player."""
        cost, best, state = self.costs.get(ranking.player), ranking.best, self.entry.state
        if cost is None:
            return self.excuse if self.costs else ""  # with no cost at all, the headline has it
        if best is None:
            return ""
        name, proved = self.entry.name, ranking.proved_best
        is_sure = ranking.is_final or best.words[0] in proved
        title = f"the best{' familiar word' * ranking.familiar}{'' if is_sure else ' found'}"
        place, among_all = ranking.place(name, "mean", cost), len(ranking.guesses.words)
        if place and place.is_guest and name in proved and not ranking.familiar:
            if cost.words == best.words:
                return (
                    f"With perfect play it is proved to be the best of all {among_all:,} openers."
                )
            ahead = sum(merit_key(state, ranking.costs[w]) < merit_key(state, cost) for w in proved)
            place = Place(ahead + 1, ahead + 1, among_all, familiar=False, is_guest=False)
        parts = []
        if place:
            parts.append(_placed(place))
            losses_first = ranking.player == PERFECT and not state.weighted
            if losses_first and cost.loss_chance > best.loss_chance:
                safer = "words that look safer" if is_unproved(cost) else "safer words"
                parts[0] += f", as {safer} come first"
        if cost.words != best.words:
            parts.append(f"{_distance(state, cost, best)} {best.words[0]}, {title}")
        elif not place or place.is_guest:
            parts.append(f"is {title}")
        play = _play(cost) if ranking.player == PERFECT else "casual play"
        subject = "this rare word" if place and place.is_guest else "it"
        risk = _risk_in_the_place(state, cost, best) if place else ""
        return f"With {play} {subject} {', and '.join(parts)}.{risk}"

    def _details(self, ranking: Ranking, beside: "Verdict") -> str:
        entry, state = self.entry, self.entry.state
        place = ranking.place(entry.name, "entropy")
        placed = f", and by those it {_placed(place)}" if place else ""
        said = [f"It gives {entry.measures['entropy']:.2f} bits{placed}."]
        if cost := self.costs.get(PERFECT):
            takes = f"{_play(cost).capitalize()} takes {cost.mean:.3f} guesses on average"
            said.append(f"{takes}{' (not proved)' * is_unproved(cost)}.")
            if cost.loss_chance or state.mode != "normal":
                said.append(safety(state, cost))
        said.append(self.in_hard_mode)
        if cost := self.costs.get(CASUAL):
            said.append(
                "Casual play, which goes on with any familiar word that fits, takes "
                f"{cost.mean:.3f} (sampled, standard error {error_of(cost):.4f})."
            )
            theirs = beside.costs.get(CASUAL)
            if theirs and theirs.words != cost.words and are_tied(cost, theirs):
                said.append(f"That is a tie with {beside.entry.name}.")
        return " ".join(filter(None, said)) if self.costs or place else ""  # else, the headline
