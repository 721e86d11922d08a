"""The link, the background searches, resuming and the wording that all widgets share."""

import threading

import pytest

import wordle_nb as wn
from tests.widgets.views import read
from wordle_nb.core.shipped import slurs
from wordle_nb.engine.adviser import Advice
from wordle_nb.engine.costs import Cost
from wordle_nb.engine.running import Stopped
from wordle_nb.files.data_folder import Storage
from wordle_nb.position import state_of
from wordle_nb.widgets.shared import background, resume, wording
from wordle_nb.widgets.shared.base import ActionWidget


class Echo(ActionWidget):
    """Shows the last word sent, and what `search` makes of it."""

    def __init__(self, search=str.upper):
        super().__init__(Storage(None), "")
        self.words, self.search, self.described = ["start"], search, 0
        self._publish()

    def _apply(self, action):
        if not action["word"]:
            raise wn.WordleError("No word.")
        self.words.append(action["word"])

    def _describe(self):
        self.described += 1
        word = self.words[-1]
        return {"word": word, "found": self._tasks.result(word, lambda: self.search(word))}


def settled(widget):
    widget.act({"type": "sync"})
    widget._tasks.wait()
    return widget.view


def test_actions_apply_once_and_in_order_however_they_arrive():
    widget, words = Echo(), {1: "one", 2: "", 3: "three"}
    for number in (2, 1, 1, 3, 2, 3, 1, 2, 3):
        widget.act({"sender": "a", "number": number, "word": words[number]})
    widget.act({"sender": "b", "number": 1, "word": "other"})
    assert widget.words == ["start", "one", "three", "other"]
    assert widget.view["receipts"]["a"] == {"done": 3, "refusals": {"2": "No word."}}


def test_a_search_waits_for_a_browser_and_its_result_is_kept():
    searched = []
    widget = Echo(lambda word: searched.append(word) or word.upper())
    assert (widget.view["thinking"], widget._tasks._thread) == (True, None)
    assert (settled(widget)["found"], widget.view["thinking"]) == ("START", False)
    described = widget.described
    widget.act({"type": "contrast"})
    assert (widget.view["contrast"], widget.described) == (True, described)
    widget.act({"word": "start"})
    assert (widget.view["found"], searched) == ("START", ["start"])


@pytest.mark.parametrize("heeds_the_stop", [True, False])
def test_a_newer_position_stops_the_older_search_and_never_gets_its_result(heeds_the_stop):
    began, shown = threading.Event(), []

    def search(word):
        if word == "start":
            stop = widget._tasks._running[word]
            began.set()
            assert stop.wait(60)
            if heeds_the_stop:
                raise Stopped
        return word.upper()

    widget = Echo(search)
    widget.observe(lambda change: shown.append(change["new"]["found"]), "view")
    widget.act({"type": "sync"})
    assert began.wait(60)
    widget.act({"word": "next"})
    settled(widget)
    assert shown == [None, "NEXT"]


def test_a_search_that_cannot_run_leaves_the_instant_view(monkeypatch, caplog):
    def refuse(_):
        raise wn.WordleError("No numba.")

    def no_threads(_):
        raise RuntimeError("can't start new thread")

    views = [settled(Echo(refuse))]
    assert not caplog.records
    views.append(settled(Echo(lambda _: 1 / 0)))
    assert "ZeroDivisionError" in caplog.text
    monkeypatch.setattr(background.threading.Thread, "start", no_threads)
    views.append(settled(Echo()))
    assert [(view["found"], view["thinking"]) for view in views] == [(None, False)] * 3


def test_a_cell_gets_back_its_own_widgets(monkeypatch):
    runs = iter(range(100))

    def run(cell, *calls):
        running = (cell, next(runs))
        monkeypatch.setattr(resume, "_running_cell", lambda: running)
        return [wn.play(**options) for options in calls]

    first, second = run("a", {}, {})
    assert first is not second
    assert run("a", {}, {"coach": True}) == [first, second]
    assert (first.view["coach"], bool(second.view["coach"])) == (None, True)
    assert not {first, second} & {*run("b", {}), *run("a", {"seed": 1}, {"mode": "hard"})}
    first.act({"type": "coach"})
    assert run("a", {})[0].view["coach"]
    old_id = first.model_id
    first.close()
    assert run("a", {}) == [first]
    shown = first._repr_mimebundle_()[0]["application/vnd.jupyter.widget-view+json"]
    assert shown["model_id"] == first.model_id != old_id


def test_chances_are_never_rounded_to_certainty():
    chances = [0, 0.0004, 0.012, 0.25, 0.998, 1]
    assert [*map(wording.percent, chances)] == ["0%", "<0.1%", "1.2%", "25%", ">99%", "100%"]
    risks = [wording.cost_cells(Cost(("crate",), 3, risk, False))[1] for risk in (3.7e-4, 1e-7)]
    assert risks == ["0.037%", "<0.001%"]


def test_a_slur_travels_with_its_mask():
    state = state_of(wn.Position("weighted"))
    slur = min(word for word in slurs() & set(state.lexicon.answers) if word[0] == "s")
    assert wording.shown("relic", state.lexicon) == "relic"
    assert wording.shown(slur, state.lexicon) == {"word": slur, "mask": "s••••"}
    assert wording.in_capitals(slur, state) == {"word": slur.upper(), "mask": "S••••"}


def test_passing_over_a_near_certain_word_is_explained():
    weights = {"bumpy": 8, "dumpy": 1, "jumpy": 1}
    state = state_of(wn.Position(wn.Lexicon(weights, ["jibed"], weights=weights), turns=2))

    def why(word, **options):
        return read(wording.reasons(state, Advice((word,), {}), familiar=False, **options))

    assert why("bumpy") == ""
    assert why("jibed") == (
        "BUMPY is 80% likely, but if it is wrong, up to 2 words remain for 1 turn. "
        "JIBED leaves at most 1."
    )
    assert "BUMPY" not in why("jibed", named=False)


def test_a_wait_for_the_compiler_is_told_apart(monkeypatch):
    monkeypatch.setattr(background, "is_compiling", lambda: True)
    may_end = threading.Event()
    widget = Echo(lambda word: may_end.wait() and word)
    widget.act({"type": "sync"})
    told = widget.view["compiling"]
    may_end.set()
    assert (told, settled(widget)["compiling"]) == (True, False)


def test_a_word_that_only_stands_in_for_a_slur_is_not_praised():
    position = wn.Position("weighted", mode="hard")
    for word in ("least", "gross", "swish"):
        position = position.after(word, wn.score(word, "sissy"))
    state, advice = state_of(position), Advice(("sinsi",), {})
    [told], [hinted] = (wording.reasons(state, advice, familiar=True, named=n) for n in (1, 0))
    told, hinted = read(told), read(hinted)
    assert told.startswith("S•••• is >99% likely, but it is offensive")
    assert ("Reveal" in told, "Reveal" in hinted, "S••••" in hinted) == (True, False, False)
