import random

import numpy as np
import pytest

import wordle_nb as wn
from tools import casual_book as tool
from wordle_nb.engine import book
from wordle_nb.engine.book import Page
from wordle_nb.people import answers
from wordle_nb.people.guesses import casual_page
from wordle_nb.people.sampling import LEADERS_ERROR, USUAL_ERROR, Sampler
from wordle_nb.position import state_of
from wordle_nb.rules.modes import MODES

FIRST_PAGES = [Page(names[0], mode, "casual") for names in tool.FAMILIES for mode in MODES]


@pytest.fixture(scope="module", params=FIRST_PAGES, ids=lambda page: page.title)
def family(request):
    return tool.Family(request.param)


def test_the_pages_have_the_familiar_openers_and_finer_leaders(family):
    assert not family.lacking(family.pages[0].lexicon.familiar, USUAL_ERROR)
    assert not family.lacking(family.leaders(), LEADERS_ERROR)
    assert [list(entries) for entries in family.entries] == family.rankings()
    assert all(entry.error <= entry.asked for page in family.entries for entry in page.values())


def test_a_row_is_computed_again(family, tmp_path):
    usual = [word for word, entry in family.entries[0].items() if entry.asked == USUAL_ERROR]
    word = random.Random(family.pages[0].title).choice(usual)
    tool.Family(family.pages[0], tmp_path).sample([word], USUAL_ERROR)
    for page, entries in zip(family.pages, family.entries, strict=True):
        assert page.read(tmp_path) == {word: entries[word]}


def test_games_that_lists_share_give_what_each_lists_own_give():
    for name in tool.FAMILIES[0]:
        start = state_of(wn.Position(name))
        [own] = Sampler(start, rounds=1).costs(("fuzzy",))
        assert casual_page(start)["fuzzy"].mean == pytest.approx(own.mean, abs=0.04)


def test_the_answers_are_stored_and_agree_with_fresh_games(family):
    page = family.pages[-1]
    assert set(answers.read_answers(page)) == set(page.lexicon.answers)
    stored = wn.difficulty(wn.Position(page.name, mode=page.mode), answers="zebra")
    # With a seventh turn the book does not apply, and the first five turns are the same.
    fresh = wn.difficulty(wn.Position(page.name, mode=page.mode, turns=7), answers="zebra")
    wins = ["in_2", "in_3", "in_4", "in_5"]
    assert stored[wins].to_numpy() == pytest.approx(fresh[wins].to_numpy(), abs=0.04)


def test_a_page_of_answers_is_read_as_it_was_written(tmp_path):
    page, shares = Page("original", "hard", "casual"), np.array([0, 0.1, 0.2, 0.3, 0.2, 0.1, 0.1])
    answers.write_answers(page, {"zebra": shares}, tmp_path)
    assert answers.read_answers(page, tmp_path)["zebra"] == pytest.approx(shares)


def test_pages_are_ignored_once_the_model_has_changed(monkeypatch):
    page = Page("original", "normal", "casual")
    monkeypatch.setattr(book, "_MODEL_FILES", book._MODEL_FILES[1:])
    assert (page.read(), answers.read_answers(page)) == ({}, {})


def test_the_book_is_only_for_the_start_of_its_lists():
    past = wn.Lexicon.named("weighted").without(["crane"])
    others = [wn.Position(turns=5), wn.Position(past), wn.Position().after("crane", "-----")]
    assert not any(casual_page(state_of(position)) for position in others)


def test_the_gap_between_two_openers_is_that_of_one_real_person():
    # Between players adieu takes a third of a guess more than slate, and about 0.6 of such a gap
    # remains for the same player.
    means = wn.evaluate(wn.Position(), ["slate", "adieu"], player="casual")["mean"]
    assert 0.15 < means["adieu"] - means["slate"] < 0.3
