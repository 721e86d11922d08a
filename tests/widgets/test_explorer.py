import gc
import threading

import pytest
from matplotlib import pyplot

import wordle_nb as wn


@pytest.fixture
def explorer():
    return wn.explore(wn.Position("original"))


def test_a_word_its_rival_and_a_pattern(explorer):
    explorer.word.value, explorer.rival.value = "CRANE", "soare + clint"
    rank = wn.Position("original").rank().index.get_loc("crane") + 1
    assert all(part in explorer.figures.value for part in ("5.743", f">{rank} of 12,972", "9.633"))
    explorer.patterns.index = 0
    assert wn.Position("original").after("crane", "-----").best_guess() in explorer.group.value


def test_a_half_typed_or_unknown_word_gets_a_quiet_message(explorer):
    picture = explorer.picture.value
    explorer.word.value = "cra"
    assert "Type a word" in explorer.status.value
    explorer.word.value = "<img>"
    assert "&lt;img&gt;" in explorer.status.value
    assert explorer.picture.value == picture
    explorer.word.value = "zzzzz"
    assert "not ranked" in explorer.status.value


def test_it_shows_that_it_is_busy_while_a_list_is_ranked(explorer):
    said = []
    explorer.status.observe(lambda change: said.append(change.new), "value")
    explorer.lexicon.value = "nyt-2022"
    assert "Ranking" in said[0]
    assert "Ranking" not in said[-1]
    explorer.metric.value = "patterns"
    assert explorer.leaders.options[0][1] == wn.Position().rank("patterns").index[0]


def test_an_own_list_with_clues_that_fit_no_other():
    explorer = wn.explore(wn.Position(wn.Lexicon(["año", "oso", "ojo"])).after("año", "--G"))
    explorer.lexicon.value = "original"
    assert "Still on own list" in explorer.status.value


def test_redraws_leave_nothing_behind(explorer):
    def objects_after_redraws():
        for word in ("crane", "fuzzy", "adieu") * 3:
            explorer.word.value = word
        gc.collect()
        return len(gc.get_objects())

    first = objects_after_redraws()
    assert objects_after_redraws() - first < 200
    assert pyplot.get_fignums() == []


def test_a_pick_counts_even_while_another_thread_is_redrawing(explorer):
    picker = threading.Thread(target=setattr, args=(explorer.leaders, "value", "roate"))

    def pick_meanwhile(_):
        if picker.ident is None:
            picker.start()
            picker.join(0.3)  # it waits for this redraw to end

    explorer.picture.observe(pick_meanwhile, "value")
    explorer.word.value = "crane"
    picker.join()
    assert explorer.word.value == "roate"
