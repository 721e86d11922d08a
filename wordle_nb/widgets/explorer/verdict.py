"""What a typed word is worth, in words: a headline, its standing, and the details under those."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...core.lexicon import origin_of
from ...core.lookahead import PRICE_OF_A_LOSS
from ...core.state import State
from ...engine.costs import Cost, is_sure_to_lose
from ...rules.modes import broken_demand
from ...rules.phrases import percent, plural
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import Text, cost_cells, joined, shown
from .analysis import Analysis, ask_for_costs
from .entry import TypedWords
from .players import (
    CASUAL,
    PERFECT,
    AnyCost,
    are_tied,
    book_costs,
    error_of,
    is_unproved,
    sort_key,
)
from .ranking import Ranking

_LEAST_GAP_FOR_PEOPLE = 0.02  # real games could not confirm a smaller one
_SEARCHING = "Its guesses are being counted…"
_NO_ENGINE = "The engine cannot run here, so its guesses are not counted."


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number:,}{endings.get(number % 10, 'th')}"


def _how_often(chance: float) -> str:
    if chance > 0.2:
        return f"{percent(chance)} of games"
    return f"about 1 game in {float(f'{1 / chance:.2g}'):,.0f}"


def _games_lost(state: State, cost: AnyCost) -> str:
    if state.weighted:
        return _how_often(cost.loss_chance)
    games = len(state.candidates)
    return f"{round(cost.loss_chance * games):,} of {plural(games, 'game')}"


def _play(cost: AnyCost) -> str:
    if not isinstance(cost, Cost):
        return "casual play"
    return "perfect play" if cost.exact else "the best play found"


def headline(entry: TypedWords, costs: Mapping[str, AnyCost]) -> str:
    """The sentence that follows the entry's name. `costs` are by player, as far as known."""
    state, casual, perfect = entry.state, costs.get(CASUAL), costs.get(PERFECT)
    if not entry.obstacle and state.words.spell(state.candidates[:2]) == entry.words[:1]:
        return "is the only word left, so it wins."
    guesses = "guesses from here" if state.clues else "guesses"
    if casual:
        # No loss in a sample does not prove that there is none.
        risk = casual.loss_chance
        loses = f"loses {_how_often(risk)}" if risk else "hardly ever loses"
        usual = f"takes about {casual.mean:.2f} {guesses} and {loses} if you play like most people"
        return f"{usual}; {_play(perfect)} takes {perfect.mean:.2f}." if perfect else f"{usual}."
    if perfect:
        return f"takes {perfect.mean:.2f} {guesses} with {_play(perfect)}."
    return f"gives {entry.measures['entropy']:.2f} bits."


def _all_words(ranking: Ranking) -> str:
    return plural(len(ranking.table), ranking.noun)


def _place(ranking: Ranking, name: str) -> str:
    """Such as "7th of 14,855 words", or "about 3rd of the 30 leading words"."""
    if (place := ranking.place(name, "mean")) is None:
        return ""
    if ranking.is_place_proved(name, "mean"):
        return f"{ordinal(place)} of {_all_words(ranking)}"
    ranked = plural(len(ranking.costs), "ranked word" if ranking.is_broad else "leading word")
    among = _all_words(ranking) if ranking.is_complete else f"the {ranked}"
    return f"about {ordinal(place)} of {among}"


def _distance(state: State, cost: AnyCost, best: AnyCost) -> str:
    """How a cost compares with the best word's, up to that word's name."""
    gap = cost.mean - best.mean
    if sort_key(state, cost) == sort_key(state, best):
        return "is level with"
    if are_tied(cost, best):
        return "is within the sampling error of"
    if isinstance(cost, Cost) and cost.loss_chance > best.loss_chance and gap < 1e-9:
        return "is riskier than" if cost.exact else "looks riskier than"
    amount = f"{abs(gap):.3f}" if abs(gap) >= 0.001 else "under 0.001"
    if not isinstance(cost, Cost):
        if abs(gap) < _LEAST_GAP_FOR_PEOPLE:
            return "is about level with"
        amount = f"about {abs(gap):.2f}"
    return f"takes {amount} {'more' if gap > 0 else 'fewer'} than"


def _risk_remark(state: State, cost: AnyCost, best: AnyCost) -> str:
    """A sentence, where the guesses alone do not explain the perfect player's order."""
    if not (isinstance(cost, Cost) and isinstance(best, Cost)):
        return ""
    more_risk = cost.loss_chance - best.loss_chance
    if state.weighted:
        # It is worth a word if it counts at least half as much as the guesses do.
        if 2 * PRICE_OF_A_LOSS * abs(more_risk) > max(abs(cost.mean - best.mean), 1e-4):
            return f"Risk counts too: {cost_cells(cost)[1]} against {cost_cells(best)[1]}."
    elif more_risk > 0:
        return f"That play loses {_games_lost(state, cost)}, and safer words come first."
    return ""


def _why_no_place(ranking: Ranking, entry: TypedWords) -> str:
    if len(entry.words) > 1 or ranking.place(entry.name, "mean"):
        return ""
    if entry.name in ranking.costs and is_unproved(ranking.costs[entry.name]):
        return "It has no place, since a proof could move it far."
    if entry.name in ranking.costs:
        return "It has no place, since many words that are not yet proved could pass it."
    if not ranking.row(entry.name):
        return "It has no place among the familiar words, since it is rare."
    if not ranking.costs:
        return f"It has no place until the leaders for {ranking.player} play are known."
    return f"It has no place, since only {len(ranking.costs):,} words are ranked."


def _standing(entry: TypedWords, cost: AnyCost, ranking: Ranking) -> Text:
    """Its place and its distance from the best word, for the ranking's player."""
    state, leader = entry.state, ranking.best
    if leader is None:
        return _why_no_place(ranking, entry)
    best, is_proved = ranking.costs[leader], ranking.is_place_proved(leader, "mean")
    sentence: Text
    if entry.name == leader and is_proved:
        sentence = f"With perfect play it is proved to be the best of {_all_words(ranking)}."
    elif entry.name == leader:
        sentence = f"No better {ranking.noun} was found for {ranking.player} play."
    else:
        place = _place(ranking, entry.name)
        kind = " familiar word" if ranking.familiar else " single word" if entry.words[1:] else ""
        sentence = [
            f"With {_play(cost)} it is {place}, and " if place else f"With {_play(cost)} it ",
            f"{_distance(state, cost, best)} “",  # without quotes, "more than least" misleads
            shown(leader, state.lexicon),
            f"”, the best{kind}",
            "." if is_proved else " found.",
        ]
    why_no_place = "" if entry.name == leader else _why_no_place(ranking, entry)
    return joined(list(filter(None, [sentence, _risk_remark(state, cost, best), why_no_place])))


def _safety(state: State, cost: AnyCost) -> str:
    """Whether a guess of this cost to the perfect player always wins in the mode of `state`."""
    if not cost.loss_chance:
        return f"Played well, it is safe in {state.mode} mode."
    losses = f"{_play(cost)} loses {_games_lost(state, cost)}"
    if isinstance(cost, Cost) and is_sure_to_lose(state, cost):
        return f"It is not safe in {state.mode} mode: {losses}."
    return f"In {state.mode} mode {losses}{' (not proved)' if is_unproved(cost) else ''}."


def _in_hard_mode(entry: TypedWords, tasks: BackgroundTasks) -> str:
    """How a word that is judged in normal mode would fare in hard mode, once that is known."""
    state = entry.state
    if state.mode != "normal" or len(entry.words) > 1 or entry.obstacle:
        return ""
    if broken_demand("hard", state.clues, entry.name, state.alphabet):
        return "Hard mode would not allow it here."
    hard = replace(state, mode="hard")
    stored = book_costs(PERFECT, hard).get(entry.name)
    costs = [stored] if stored else ask_for_costs(tasks, PERFECT, hard, [entry.words])
    return _safety(hard, costs[0]) if costs else ""


def _about_the_model(entry: TypedWords) -> str:
    """What real games say of the casual figure. They cover only single openers of the real game."""
    state = entry.state
    if origin_of(state.lexicon).built_in is None:
        return "That person has not learnt this list."
    if state.clues or len(entry.words) > 1 or state.lexicon.length != 5:
        return ""
    return "A real person who changes openers gains about three quarters of the gap that it shows."


def _details(
    entry: TypedWords, analysis: Analysis, ranking: Ranking, typed: Iterable[TypedWords]
) -> str:
    costs = analysis.costs_of(entry.name)
    bits = f"It gives {entry.measures['entropy']:.2f} bits"
    if place := ranking.place(entry.name, "entropy"):
        bits += f", and by those it is {ordinal(place)} of {_all_words(ranking)}"
    elif not costs:
        return ""  # the headline has said all
    sentences = [f"{bits}."]
    if cost := costs.get(PERFECT):
        doubt = " (not proved)" if is_unproved(cost) else ""
        play = _play(cost).capitalize()
        sentences.append(f"{play} takes {cost.mean:.3f} guesses on average{doubt}.")
        if cost.loss_chance or entry.state.mode != "normal":
            sentences.append(_safety(entry.state, cost))
    sentences.append(_in_hard_mode(entry, analysis.tasks))
    if cost := costs.get(CASUAL):
        sentences.append(
            f"Casual play takes {cost.mean:.3f} (sampled, standard error {error_of(cost):.4f}). "
            f"That is a model of a typical person. {_about_the_model(entry)}".strip()
        )
        for other in typed:
            theirs = analysis.costs[CASUAL].get(other.name)
            if other.name != entry.name and theirs and are_tied(cost, theirs):
                sentences.append(f"That is a tie with {other.name}.")
    return " ".join(filter(None, sentences))


def verdict_view(
    entry: TypedWords, analysis: Analysis, ranking: Ranking, typed: Iterable[TypedWords]
) -> View:
    """`typed` has the entries of both fields."""
    costs = analysis.costs_of(entry.name)
    cost = costs.get(ranking.player)
    why_no_cost = entry.obstacle or (_SEARCHING if analysis.tasks.busy else _NO_ENGINE)
    return {
        "name": entry.name,
        "headline": headline(entry, costs),
        "standing": _standing(entry, cost, ranking) if cost else why_no_cost,
        "details": _details(entry, analysis, ranking, typed),
    }
