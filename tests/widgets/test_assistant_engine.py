"""The assistant's advice once the engine has refined it, and where the engine cannot run."""

import threading
from collections import OrderedDict

import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.engine import costing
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

    monkeypatch.setattr(costing, "wait_for_kernels", refuse)
    monkeypatch.setattr(costing, "_results", OrderedDict())


def test_advice_is_there_at_once_and_then_has_the_engines_figures():
    assistant = wn.assist(TRAP)
    assert assistant.view["advice"]["lines"][0][1:3] == ["…", "…"]
    lines = settled(assistant)["advice"]["lines"]
    assert [line[0] for line in lines] == list(wn.advise(TRAP).index)
    assert {line[0] for line in lines} <= set(TRAP.lexicon.familiar)
    lines = settled(assistant, {"type": "all words"})["advice"]["lines"]
    assert lines[0][1:3] == [f"{163 / 58:.2f}", "none"]
    assert [line[0] for line in lines] == list(wn.advise(TRAP, familiar=False).index)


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
    assistant.observe(lambda change: seen.append(change.new["advice"]["lines"][0][0]), "view")
    assistant.act({"type": "add", "word": "sting", "colours": "GY-G-"})
    released.set()
    assert settled(assistant)["advice"]["lines"][0][1] == "1.00"
    assert set(seen) == {"shunt"}


def test_it_says_why_a_near_certain_word_is_passed_over():
    weights = {"batch": 7, "catch": 1, "hatch": 1, "match": 1}
    position = wn.Position(wn.Lexicon(weights, ["chimp"], weights=weights), turns=2)
    table = settled(wn.assist(position), {"type": "all words"})["advice"]
    assert table["lines"][0][0] == "chimp"
    assert "BATCH is 70% likely" in table["note"]
    assert "losing of 20%, against 10% with CHIMP" in table["note"]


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
    assert view["advice"]["lines"][0][:3] == ["salet", f"{7920 / 2315:.2f}", "none"]
    view = settled(assistant, {"type": "add", "word": "salet", "colours": "-Y--Y"})
    assert view["advice"]["lines"][0][2] == "none"
    assert not view["thinking"]


def test_it_says_why_a_rare_word_comes_first():
    words = wn.Lexicon(["batch", "catch", "hatch", "match"], ["chomb"])
    assert settled(wn.assist(wn.Position(words, turns=2)))["advice"]["note"] == (
        "CHOMB is a rare word, but the best familiar one, BATCH, has a risk of losing of 50%, "
        "against none with CHOMB."
    )


def test_a_masked_word_that_is_the_right_move_is_advised_masked():
    rows = "least ---G- missy -GGGG hissy -GGGG kissy -GGGG cissy -GGGG"
    view = settled(wn.assist(plain.follow(wn.Position("weighted", mode="hard"), rows)))
    assert (view["advice"]["lines"][0][0], view["masked"]) == ("s••••", {"s••••": "sissy"})
    assert view["advice"]["note"].startswith("S•••• is offensive, but passing over it")
    assert "sissy" not in str([view["advice"], view["boards"]]).lower()


def test_the_hint_and_the_explorer_give_the_first_row():
    first = wn.advise(TRAP).index[0]
    board = wn.play("flunk", mode="hard", coach=True)
    hint = settled(board, {"type": "guess", "word": "crane"}, {"type": "hint"})["coach"]["hint"]
    actions = {"type": "word", "text": "crane"}, {"type": "group", "pattern": "---G-"}
    explorer = wn.explore(wn.Position(mode="hard"))
    group = settled(explorer, {"type": "familiar", "on": True}, *actions)["group"]
    assert (hint["text"], group["guess"]) == (f"Try {first.upper()}.", first)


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
    assert (stopped, view["advice"]["lines"][0][:2]) == ([True], ["crane", "1.00"])


def test_a_first_look_is_marked_and_warns_of_traps_until_the_figures_are_in():
    assistant = wn.assist(TRAP)
    first, last = assistant.view["advice"], settled(assistant)["advice"]
    assert (first["isFirstLook"], "trap" in first["note"]) == (True, True)
    assert (last["isFirstLook"], "trap" in last["note"]) == (False, False)
