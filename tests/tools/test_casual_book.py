import math
import random
from itertools import pairwise

import pytest

import wordle_nb as wn
from tools import casual_book
from wordle_nb.people import guesses
from wordle_nb.people.sampling import USUAL_ERROR, Sampler
from wordle_nb.position import state_of


@pytest.fixture(scope="module", params=casual_book.LISTS)
def page(request):
    return casual_book.Page(request.param)


def test_a_page_has_every_opener_within_its_error(page):
    lexicon = page.start.lexicon
    assert sorted(page.rows) == list(lexicon.guesses)
    assert all(cost.error <= page.asked(cost.words[0]) + 5e-6 for cost in page.ranking())
    assert max(map(page.asked, lexicon.familiar)) <= USUAL_ERROR
    assert max(map(page.asked, lexicon.guesses)) <= casual_book.LISTS[page.name]
    assert list(page.rows) == [cost.words[0] for cost in page.ranking()]


def test_rows_come_out_the_same_again(page):
    finer = [word for word in page.rows if page.asked(word) < USUAL_ERROR]
    sampler = Sampler(page.start)
    for word in [*random.Random(1).sample(sorted(page.rows), 6), max(finer, key=page.asked)]:
        [cost] = sampler.costs([(word,)], page.asked(word))
        assert casual_book.row_of(cost, page.asked(word)) == page.rows[word]


def test_the_leaders_are_settled_or_tied(page):
    assert not casual_book.unsettled(page)
    table = wn.evaluate(wn.Position(page.name, mode="hard"), player="casual")
    assert list(table.index) == list(page.rows)[:10]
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
    casual_book.Page("nyt-2022", tmp_path).sample({"slate": 0.02, "adieu": 0.02})
    page = casual_book.Page("nyt-2022", tmp_path)
    page.sample({"slate": 0.01, "adieu": 0.04, "crane": 0.02})
    page = casual_book.Page("nyt-2022", tmp_path)
    assert [(word, page.asked(word)) for word in page.rows] == [
        ("slate", 0.01),
        ("crane", 0.02),
        ("adieu", 0.02),
    ]
    monkeypatch.setattr(wn.Lexicon, "familiar", ("slate",))
    assert not casual_book.Page("nyt-2022", tmp_path).rows
