"""The groups that an entry splits the candidates into, and one of them opened."""

from functools import cached_property

from ...core.partition import partition
from ...core.state import State
from ...engine.adviser import Advice
from ...engine.costs import badness
from ...rules.errors import WordleError
from ...rules.pattern import read_pattern
from ...rules.phrases import plural
from ..shared.background import BackgroundTasks
from ..shared.base import View
from ..shared.wording import cost_cells, cost_phrase, reasons
from .entry import Entry


class Split:
    """A group goes by its pattern; for several words, by their patterns with spaces between."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self._table = entry, partition(entry.state, entry.words)
        keys = self._table.index
        self.patterns = [" ".join(key) if isinstance(key, tuple) else str(key) for key in keys]

    @cached_property
    def view(self) -> View:
        entry, table = self.entry, self._table
        bits, words = entry.measures["entropy"], plural(len(entry.state.candidates), "word")
        equals = f"{2**bits:,.1f}" if bits < 4 else f"{2**bits:,.0f}"
        return {
            "name": entry.name,
            "title": f"{entry.name} splits {words} into {plural(len(table), 'group')}",
            "letters": [list(entry.state.alphabet.face(word)) for word in entry.words],
            "patterns": self.patterns,
            "counts": table["count"].tolist(),
            "chances": [float(f"{chance:.5g}") for chance in table["probability"]],
            "bits": table["bits"].round(3).tolist(),
            "level": 2**-bits,
            "levelLabel": f"{bits:.2f} bits, like {equals} equal groups",
        }


def _rarer_word(state: State, usual: Advice, freest: Advice) -> str:
    """The best of all words, where it does better than the usual advice."""
    ours, its = (advice.costs.get(advice.words[0]) for advice in (usual, freest))
    if not (ours and its) or ours.words == its.words or badness(state, its) >= badness(state, ours):
        return ""
    (mean, risk), (our_mean, our_risk) = cost_cells(its), cost_cells(ours)
    if (mean, risk) == (our_mean, our_risk):
        return ""
    risk = f", with {f'a risk of {risk}' if its.loss_chance else 'no risk'}" * (risk != our_risk)
    return f"With rare words too, {its.words[0]} takes {mean}{risk}."


class Group:
    def __init__(self, entry: Entry, pattern: str) -> None:
        self.pattern, self.obstacle = pattern, ""  # why one cannot step into it
        state = entry.state
        for word, colours in zip(entry.words, pattern.split(), strict=True):
            if state.solved:
                break
            try:
                state.legal_guess(word)
            except WordleError as refusal:
                self.obstacle = self.obstacle or str(refusal)
            state = state.after(word, read_pattern(word, colours, state.alphabet))
        self.state: State = state

    @property
    def is_open_to_play(self) -> bool:
        return not self.state.solved and self.state.turns_left > 0

    def view(self, tasks: BackgroundTasks, *, familiar: bool) -> View:
        """The guess is the first row of `advise`. Unless `familiar`, a rarer one may follow it."""
        state = self.state
        guess, remark, aside = "", "Solved." if state.solved else "No turns are left.", ""
        if self.is_open_to_play:
            advice, _ = tasks.advice(state, familiar=True)
            cost = advice.costs.get(guess := advice.words[0])
            worth = cost_phrase(cost) if cost else "looking one step ahead"
            remark = " ".join([f"{worth}.", *reasons(state, advice, familiar=True)])
            if cost and not familiar:
                aside = _rarer_word(state, advice, tasks.advice(state, familiar=False)[0])
        return {
            "pattern": self.pattern,
            "words": " ".join(state.likeliest()),
            "guess": guess,
            "remark": remark,
            "aside": aside,
            "canStep": self.is_open_to_play and not self.obstacle,
            "obstacle": self.obstacle,
        }
