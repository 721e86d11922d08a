"""The open group: the words that give one pattern, and the best guess to go on with."""

from functools import cached_property, lru_cache
from itertools import groupby

from ...core.lexicon import is_in_english, origin_of, slurs_of
from ...core.state import State
from ...engine.adviser import Advice
from ...people.guesses import prediction
from ...rules.errors import WordleError
from ...rules.pattern import read_pattern
from ...rules.phrases import percent
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import Text, cost_cells, cost_phrase, joined, reasons, shown
from .entry import TypedWords
from .players import sort_key

_LIKELY_GUESSES = 3
_UNCHECKED = "No next guess is named, since the engine could not check one for traps."


def _better_rare_word(state: State, usual: Advice, with_rare: Advice) -> Text:
    """A sentence on the best of all words, where it does visibly better than the usual advice."""
    if not with_rare.costs:
        return ""
    ours, its = usual.costs[usual.words[0]], with_rare.costs[with_rare.words[0]]
    is_better = its.words != ours.words and sort_key(state, its) < sort_key(state, ours)
    if not is_better or cost_cells(its) == cost_cells(ours):
        return ""
    mean, risk = cost_cells(its)
    sentence = ["With rare words too, ", shown(its.words[0], state.lexicon), f" takes {mean}"]
    if risk != cost_cells(ours)[1]:
        sentence.append(f", with a risk of {risk}" if its.loss_chance else ", with no risk")
    return [*sentence, "."]


class Group:
    def __init__(self, entry: TypedWords, pattern: str) -> None:
        self.pattern, self._obstacle = pattern, ""  # why one cannot step into it
        state = entry.state
        for word, colours in zip(entry.words, pattern.split(), strict=True):
            if state.solved:
                break
            try:
                state.legal_guess(word)
            except WordleError as refusal:
                self._obstacle = self._obstacle or str(refusal)
            state = state.after(word, read_pattern(word, colours, state.alphabet))
        self.state: State = state
        self._is_over = state.solved or not state.turns_left
        self.can_step_in = not (self._is_over or self._obstacle)

    @cached_property
    def _words(self) -> Text:
        """There may be thousands, so each run of plain words is one text."""
        lexicon = self.state.lexicon
        parts: list[Text] = []
        for is_slur, run in groupby(self.state.likeliest(), key=slurs_of(lexicon).__contains__):
            words = list(run)
            parts += [shown(word, lexicon) for word in words] if is_slur else [" ".join(words)]
        return joined(parts)

    @cached_property
    def _what_people_play(self) -> Text:
        table, lexicon = prediction(self.state), self.state.lexicon
        likeliest: list[Text] = [
            [shown(str(word), lexicon), f" ({percent(chance)})"]
            for word, chance in table["probability"].head(_LIKELY_GUESSES).items()
            if chance >= 0.005 or word == table.index[0]
        ]
        others = table.loc[~table["fits"], "probability"].sum()
        rest = f"; {percent(others)} play a word that does not fit." if others >= 0.005 else "."
        # They may play a word of the language that fits the clues, but is not in the group.
        is_own_list = origin_of(lexicon).built_in is None and is_in_english(lexicon)
        who = "People who have not learnt this list" if is_own_list else "People"
        return [f"{who} would play ", joined(likeliest, ", "), rest]

    def view(self, tasks: BackgroundTasks, *, familiar: bool) -> View:
        return {
            "pattern": self.pattern,
            "words": self._words,
            "people": self._what_people_play if self.can_step_in else None,
            "canStep": self.can_step_in,
            "obstacle": self._obstacle,
            **self._next_guess(tasks, familiar=familiar),
        }

    def _next_guess(self, tasks: BackgroundTasks, *, familiar: bool) -> View:
        """The first row of `advise`. Unless `familiar`, a rarer word may follow it."""
        state = self.state
        if self._is_over:
            return {"remark": "Solved." if state.solved else "No turns are left."}
        advice, is_searching = tasks.advice(state, familiar=True)
        if not advice.words:
            return {"awaitsGuess": True} if is_searching else {"remark": _UNCHECKED}
        cost, aside = advice.costs.get(advice.words[0]), None
        if cost and not familiar:
            aside = _better_rare_word(state, advice, tasks.advice(state, familiar=False)[0])
        worth = cost_phrase(cost) if cost else "looking one step ahead"
        return {
            "guess": shown(advice.words[0], state.lexicon),
            "remark": joined([f"{worth}.", *reasons(state, advice, familiar=True)]),
            "aside": aside,
        }


@lru_cache(maxsize=4)
def group_of(entry: TypedWords | None, pattern: str) -> Group | None:
    """None, unless some candidate gives that pattern."""
    return Group(entry, pattern) if entry and pattern in entry.split["patterns"] else None
