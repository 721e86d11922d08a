import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain
from tools import book as tool
from tools.refuter import Refuter
from wordle_nb.engine.book import BEST, Page, book_page, proved_best
from wordle_nb.engine.costs import Cost
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.position import state_of


def refuter_of(position):
    return Refuter(Search(state_of(position), width=PROOF))


def in_whole_weights(refuter, mean, loss_chance):
    search = refuter._search
    return round(search.weight(search.start) * (mean + search.price * loss_chance))


@given(plain.families(), plain.modes, st.integers(2, 5))
def test_a_guess_is_below_a_limit_only_if_its_cost_is(lexicon, mode, turns):
    position = wn.Position(lexicon, mode=mode, turns=turns)
    refuter = refuter_of(position)
    for word, (lost, mean) in plain.costs(position).items():
        cost = in_whole_weights(refuter, mean, lost)
        assert [refuter.is_below(word, cost + more) for more in (0, 1)] == [False, True]


@pytest.mark.parametrize(("word", "total"), [("crane", 8131), ("adieu", 8564)])
def test_so_it_is_with_published_totals(word, total):
    refuter = refuter_of(wn.Position(mode="hard"))
    assert [refuter.is_below(word, total + more) for more in (0, 1)] == [False, True]
    assert not refuter.is_below("soare", 9000)  # it loses a game


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_so_it_is_among_the_light_words_of_a_real_position(mode):
    position = wn.Position("weighted", mode=mode).after("crane", "---G-")
    refuter = refuter_of(position)
    for word, row in wn.evaluate(position, top=5, prove=True).iterrows():
        cost = in_whole_weights(refuter, row["mean"], row["loss_chance"])
        assert [refuter.is_below(word, cost + more) for more in (0, 1)] == [False, True]


def test_the_closest_rivals_of_the_best_weighted_opener_are_refuted_again():
    position = wn.Position("weighted")
    best, *rivals = list(book_page(state_of(position)).values())[:4]
    assert proved_best(state_of(position)) == best.words == ("tarse",)
    refuter = refuter_of(position)
    limit = 1 + in_whole_weights(refuter, best.mean, best.loss_chance)
    assert not any(refuter.is_below(rival.words[0], limit) for rival in rivals)


@pytest.mark.parametrize("page", [page for page, plan in tool.PLANS.items() if plan.best])
def test_the_proved_best_are_the_first_rows_of_their_page(page):
    state = state_of(wn.Position(page.name, mode=page.mode))
    assert proved_best(state) == tuple(book_page(state))[: tool.PLANS[page].best]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_salet_is_the_proved_best_on_the_original_lists(mode):
    assert proved_best(state_of(wn.Position("original", mode=mode)))[0] == "salet"


@pytest.mark.parametrize("is_quick", [False, True])
@pytest.mark.parametrize(("place", "proved"), [(-1, True), (-1, False), (0, False)])
def test_the_best_of_all_is_found_from_any_row(place, proved, is_quick, tmp_path, monkeypatch):
    """A page's row may be a poor opener, or the best one with poor play."""
    weights = {"batch": 4, "catch": 3, "hatch": 3, "latch": 3, "match": 3, "patch": 1}
    lexicon = wn.Lexicon(weights, ["chomp", "climb", "fuzzy"], weights=weights)
    means = wn.evaluate(wn.Position(lexicon), lexicon.guesses, prove=True)["mean"]
    monkeypatch.setattr(Page, "lexicon", lexicon)
    with tool.Draft(page := Page("weighted"), tmp_path) as draft:
        draft.add(Cost((means.index[place],), means.max(), 0, proved), proved=proved)
        tool.Builder().prove_best(draft, 1, is_quick=is_quick)
    best = [entry.word for entry in page.read(tmp_path).values() if entry.basis == BEST]
    assert best == [means.index[0]]
    monkeypatch.setattr(tool, "Search", None)
    tool.Builder().prove_best(tool.Draft(page, tmp_path), 1)  # it is not done twice
