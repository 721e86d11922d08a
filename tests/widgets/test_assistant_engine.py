"""The assistant's advice once the engine has refined it, and where the engine cannot run."""

import threading
from collections import OrderedDict

import pytest

import wordle_nb as wn
from tests import plain
from tests.widgets.views import advised, read
from wordle_nb.engine import costing, search
from wordle_nb.engine.compiling import CannotSearch
from wordle_nb.widgets.shared import background

TRAP = wn.Position(mode="hard").after("crane", "---G-")


def settled(assistant, *actions):
    for action in ({"type": "sync"}, *actions):
        assistant.act(action)
    assistant._tasks.wait()
    return assistant.view


@pytest.fixture
def without_numba(monkeypatch):
    def refuse(*_, **__):
        raise CannotSearch("No numba.")

    monkeypatch.setattr(search, "wait_for_kernels", refuse)
    monkeypatch.setattr(costing, "_results", OrderedDict())


def first_figures(view):
    return view["advice"]["lines"][0]["figures"]


def test_in_normal_mode_advice_is_there_at_once_and_then_has_the_engines_figures():
    position = wn.Position().after("crane", "---G-")
    assistant = wn.assist(position)
    assert first_figures(assistant.view)[:2] == ["…", "…"]
    assert assistant.view["advice"]["isSearching"]
    view = settled(assistant)
    assert (advised(view), view["advice"]["isSearching"]) == (
        list(wn.advise(position).index),
        False,
    )


def test_among_traps_no_word_is_shown_until_it_is_checked():
    assistant = wn.assist(TRAP)
    assert (advised(assistant.view), assistant.view["advice"]["isSearching"]) == ([], True)
    assert advised(settled(assistant)) == list(wn.advise(TRAP).index)
    assert set(advised(assistant.view)) <= set(TRAP.lexicon.familiar)
    view = settled(assistant, {"type": "all words"})
    assert first_figures(view)[:2] == [f"{163 / 58:.2f}", "none"]
    assert advised(view) == list(wn.advise(TRAP, familiar=False).index)


@pytest.mark.parametrize("answer", ["watch", "wound"])
def test_the_first_word_shown_in_hard_mode_wins(answer):
    assistant, shown = wn.assist(wn.Position("weighted", mode="hard")), []
    assistant.observe(lambda change: shown.extend(advised(change.new)[:1]), "view")
    played = ["crane"]
    while played[-1] != answer:
        shown.clear()
        assistant.act({"type": "add", "word": played[-1], "colours": wn.score(played[-1], answer)})
        assistant._tasks.wait()
        played.append(shown[0])
    assert len(played) <= 6


def test_a_late_result_never_lands_on_a_newer_position(monkeypatch):
    started, released, search = threading.Event(), threading.Event(), background.advice

    def held_up(*args, **options):
        found = search(*args, **options)
        started.set()
        released.wait()
        return found

    monkeypatch.setattr(background, "advice", held_up)
    assistant, seen = wn.assist(TRAP), []
    assistant.act({"type": "sync"})
    assert started.wait(300)
    assistant.observe(lambda change: seen.extend(advised(change.new)[:1]), "view")
    assistant.act({"type": "add", "word": "sting", "colours": "GY-G-"})
    released.set()
    assert first_figures(settled(assistant))[0] == "1.00"
    assert set(seen) == {"shunt"}


def test_it_says_why_a_near_certain_word_is_passed_over():
    weights = {"batch": 7, "catch": 1, "hatch": 1, "match": 1}
    position = wn.Position(wn.Lexicon(weights, ["chimp"], weights=weights), turns=2)
    table = settled(wn.assist(position), {"type": "all words"})["advice"]
    assert table["lines"][0]["word"] == "chimp"
    assert "BATCH is 70% likely" in read(table["note"])
    assert "losing of 20%, against 10% with CHIMP" in read(table["note"])


def test_an_opener_that_is_not_in_the_book_is_searched_for_a_warning():
    words = wn.Lexicon(["batch", "catch", "hatch", "match"], ["chomb"])
    assistant = wn.assist(wn.Position(words, mode="hard", turns=3))
    warning = settled(assistant, {"type": "typed", "word": "Batch"})["warning"]["text"]
    assert "BATCH can lose" in warning
    assert "1 game in 4" in warning
    assert settled(assistant, {"type": "typed", "word": "chomb"})["warning"]["text"] == ""
    normal = {"type": "mode", "mode": "normal"}
    assert settled(assistant, {"type": "typed", "word": "batch"}, normal)["warning"]["text"] == ""


@pytest.mark.usefixtures("without_numba")
def test_without_numba_it_has_the_book_and_the_plain_search():
    assistant = wn.assist(wn.Position("original"))
    view = settled(assistant, {"type": "all words"})
    assert (advised(view)[0], first_figures(view)[:2]) == ("salet", [f"{7920 / 2315:.2f}", "none"])
    view = settled(assistant, {"type": "add", "word": "salet", "colours": "-Y--Y"})
    assert first_figures(view)[1] == "none"
    assert not view["thinking"]


def test_it_says_why_a_rare_word_comes_first():
    words = wn.Lexicon(["batch", "catch", "hatch", "match"], ["chomb"])
    assert read(settled(wn.assist(wn.Position(words, turns=2)))["advice"]["note"]) == (
        "CHOMB is a rare word, but the best familiar one, BATCH, has a risk of losing of 50%, "
        "against none with CHOMB."
    )


def test_a_masked_word_that_is_the_right_move_is_advised_masked():
    rows = "least ---G- missy -GGGG hissy -GGGG kissy -GGGG cissy -GGGG"
    view = settled(wn.assist(plain.follow(wn.Position("weighted", mode="hard"), rows)))
    assert view["advice"]["lines"][0]["word"] == {"word": "sissy", "mask": "s••••"}
    assert read(view["advice"]["note"]).startswith("S•••• is offensive, but passing over it")
    left = [entry["word"] for group in view["boards"][0]["groups"] for entry in group["words"]]
    assert "sissy" not in read([left, view["advice"]["note"]]).lower()


def test_the_hint_and_the_explorer_give_the_first_row():
    first = wn.advise(TRAP).index[0]
    board = wn.play("flunk", mode="hard", coach=True)
    hint = settled(board, {"type": "guess", "word": "crane"}, {"type": "hint"})["coach"]["hint"]
    actions = {"type": "word", "text": "crane"}, {"type": "group", "pattern": "---G-"}
    explorer = wn.explore(wn.Position(mode="hard"))
    group = settled(explorer, {"type": "familiar", "on": True}, *actions)["group"]
    assert (read(hint["text"]), group["guess"]) == (f"Try {first.upper()}.", first)


def test_a_row_stops_the_search_from_the_start(monkeypatch):
    started, search = threading.Event(), background.advice
    assistant, stopped = wn.assist(wn.Position(), past=["crane"]), []

    def endless_at_the_start(state, **options):
        if not state.clues:
            [stop] = assistant._tasks._running.values()
            started.set()
            stopped.append(stop.wait(60))
        return search(state, **options)

    monkeypatch.setattr(background, "advice", endless_at_the_start)
    assistant.act({"type": "sync"})
    assert started.wait(60)
    view = settled(assistant, {"type": "add", "word": "crank", "colours": "GGGG-"})
    assert (stopped, advised(view)[0], first_figures(view)[0]) == ([True], "crane", "1.00")
