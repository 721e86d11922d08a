import math
import random
from itertools import pairwise

import pytest

import wordle_nb as wn
from tools import book as tool
from wordle_nb.engine.book import Page
from wordle_nb.people import guesses
from wordle_nb.people.sampling import USUAL_ERROR, Sampler
from wordle_nb.position import state_of


@pytest.fixture(scope="module", params=tool.CASUAL_ERRORS, ids=lambda page: page.name)
def draft(request):
    return tool.Draft(request.param)


def test_a_page_has_every_opener_within_its_error(draft):
    lexicon, entries = draft.page.lexicon, draft.entries
    assert sorted(entries) == list(lexicon.guesses)
    assert all(entry.error <= entry.asked + 5e-6 for entry in entries.values())
    assert max(entries[word].asked for word in lexicon.familiar) <= USUAL_ERROR
    assert max(entry.asked for entry in entries.values()) <= tool.CASUAL_ERRORS[draft.page]
    assert list(entries) == draft.first(None)


def test_rows_come_out_the_same_again(draft):
    entries, sampler = list(draft.entries.values()), Sampler(draft.start)
    finer = [entry for entry in entries if entry.asked < USUAL_ERROR]
    for entry in [*random.Random(1).sample(entries, 6), max(finer, key=lambda it: it.asked)]:
        [cost] = sampler.costs([(entry.word,)], entry.asked)
        assert cost[1:] == pytest.approx((entry.mean, entry.loss_chance, entry.error), abs=6e-6)


def test_the_leaders_are_settled_or_tied(draft):
    assert not tool.to_sample_again(draft)
    table = wn.evaluate(wn.Position(draft.page.name, mode="hard"), player="casual")
    assert list(table.index) == list(draft.entries)[:10]
    rows = list(table.itertuples())
    for better, worse in pairwise(rows):
        apart = worse.mean - better.mean >= 3 * math.hypot(better.error, worse.error)
        assert apart or max(better.error, worse.error) < 0.0004


def test_slate_leads_the_familiar_words_and_crane_is_far_behind():
    start = wn.Position()
    ranking = list(wn.evaluate(start, start.lexicon.familiar, player="casual").index)
    assert ranking[0] == "slate"
    assert 45 < ranking.index("crane") < 70


def test_a_page_serves_only_the_start_of_its_list_with_six_turns():
    assert guesses.casual_page(state_of(wn.Position(mode="strict")))
    others = [wn.Position(turns=5), wn.Position("original"), wn.Position().after("crane", "-----")]
    assert not any(guesses.casual_page(state_of(position)) for position in others)


def test_a_build_goes_on_where_it_was_and_anew_for_other_familiar_words(tmp_path, monkeypatch):
    page = Page("nyt-2022", player="casual")
    for wanted in ({"slate": 0.02, "adieu": 0.02}, {"slate": 0.01, "adieu": 0.04, "crane": 0.02}):
        with tool.Draft(page, tmp_path) as draft:
            tool.Builder().sample(draft, wanted)
    assert [(entry.word, entry.asked) for entry in page.read(tmp_path).values()] == [
        ("slate", 0.01),
        ("crane", 0.02),
        ("adieu", 0.02),
    ]
    monkeypatch.setattr(wn.Lexicon, "familiar", ("slate",))
    assert not page.read(tmp_path)
