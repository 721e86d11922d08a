import random

import pytest

import wordle_nb as wn
from tests import plain
from tools import book as tool
from wordle_nb.engine import costing, search, solver
from wordle_nb.engine.book import PLAYED, PROVED, Entry, Page, book_page
from wordle_nb.engine.search import Search
from wordle_nb.position import state_of


def whole_table(mode):
    start = wn.Position(mode=mode)
    table = wn.evaluate(start, start.legal_guesses)
    table[["total", "lost"]] = (table[["mean", "loss_chance"]] * 2309).round().astype(int)
    return table


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(search, "wait_for_kernels", None)


@pytest.mark.usefixtures("no_search")
def test_the_normal_page_has_alex_selbys_totals_and_places():
    table = whole_table("normal")
    assert (len(table), table["exact"].all(), table["lost"].max()) == (14855, True, 0)
    published = {
        "tarse": (7883, 1),
        "stare": (7948, 32),
        "house": (8207, 3473),
        "adieu": (8346, 7396),
        "qajaq": (9468, 14855),
    }
    for word, (total, place) in published.items():
        assert table.loc[word, "total"] == total
        assert (table["total"] < total).sum() < place <= (table["total"] <= total).sum()
    assert table.loc[["audio", "pizza", "fuzzy"], "total"].tolist() == [8378, 8943, 9140]


@pytest.mark.usefixtures("no_search")
def test_the_hard_page_has_alex_selbys_totals():
    table, normal = whole_table("hard"), whole_table("normal")
    assert (table.index[0], len(table)) == ("salet", 14855)
    assert table["exact"].all()
    words = ["salet", "tarse", "crane", "adieu", "audio"]
    assert table.loc[words, "total"].tolist() == [8097, 8123, 8131, 8564, 8594]
    assert (table["lost"] > 0).sum() == 2136
    assert (table["total"] - normal["total"]).min() > 0


@pytest.mark.parametrize("page", tool.PLANS, ids=lambda page: page.title)
def test_a_sample_of_each_page_is_computed_again(page, monkeypatch):
    start, rng = wn.Position(page.name, mode=page.mode), random.Random(page.title)
    state = state_of(start)
    rows, advised = book_page(state), book_page(state, advice=True)
    assert min(len(rows), len(advised)) >= tool.ADVISED
    monkeypatch.setattr(costing, "book_page", lambda _: {})
    words = sorted(rows)
    if page.name == "weighted":  # a proof there takes minutes
        words = [word for word in rows if not rows[word].exact][:20]
    elif page.title == "nyt-2023-hard":  # and so may a poor opener here
        words = list(rows)[:100]
    elif page.title == "nyt-2023-strict":
        words = list(rows)[:10]
    for word in rng.sample(words, 2 if page.name == "nyt-2022" else 1):
        _, mean, loss_chance, is_proved = rows[word]
        found = wn.evaluate(start, word, prove=is_proved).loc[word, ["mean", "loss_chance"]]
        if is_proved:
            assert found.tolist() == pytest.approx([mean, loss_chance], rel=1e-9)
        else:  # the row is the best strategy that any search has found
            assert found["mean"] == pytest.approx(mean, abs=0.02)
            assert found["loss_chance"] == pytest.approx(loss_chance, abs=0.002)
    first = next(iter(advised.values()))
    [found] = Search(state, common=state.words.is_familiar).costs_of([first.words])
    assert found[1:3] == pytest.approx(first[1:3], rel=1e-4, abs=1e-5)


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_weighted_pages_have_every_familiar_opener(mode):
    start = wn.Position("weighted", mode=mode)
    assert set(start.lexicon.familiar) <= book_page(state_of(start)).keys()


def test_the_proved_weighted_openers_are_just_ahead_of_the_quick_search(monkeypatch):
    start = wn.Position("weighted")
    proved = wn.evaluate(start, top=2)
    assert (list(proved.index), proved["exact"].all()) == (["tarse", "salet"], True)
    monkeypatch.setattr(costing, "book_page", lambda _: {})
    gaps = wn.evaluate(start, list(proved.index))[["mean", "loss_chance"]] - proved.iloc[:, :2]
    assert (gaps["mean"] + 100 * gaps["loss_chance"]).between(1e-6, 0.003).all()


def test_the_best_weighted_opener_in_hard_mode_loses_no_likely_word():
    start = wn.Position("weighted", mode="hard")
    strategy, best = wn.simulate(start, "engine"), wn.evaluate(start, top=1).iloc[0]
    assert plain.played(strategy, start) == pytest.approx((best["mean"], best["loss_chance"]))
    assert max(start.lexicon.weights[word] for word in strategy.failures) < 0.5
    assert strategy.results()["turns"][list(wn.Position().candidates)].mean() < 3.54


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("page", tool.PLANS, ids=lambda page: page.title)
def test_advice_on_an_empty_board_needs_no_search(page):
    name, mode, _ = page
    named = wn.Lexicon.named(name)
    copy = wn.Lexicon(named.answers, named.guesses, weights=named.weights)
    start = wn.Position(copy, mode=mode)
    assert len(wn.evaluate(start)) == 10
    assert len(wn.advise(start)) == len(wn.advise(start, familiar=False)) == 5
    if mode != "normal":
        assert wn.evaluate(start, start.best_guess())["loss_chance"].item() < 0.001


def test_the_book_covers_no_other_position_and_no_proof(monkeypatch):
    six = wn.Lexicon.named("english", length=6)
    for position in (wn.Position(turns=5), wn.Position().after("qajaq", "-----"), wn.Position(six)):
        assert not book_page(state_of(position))
    monkeypatch.setattr(costing, "book_page", None)
    assert wn.evaluate(wn.Position(), "tarse", prove=True)["mean"].item() == 7883 / 2309


def test_a_build_goes_on_where_it_was(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tool, "LEADING", (2, 2))
    monkeypatch.setattr(tool, "ADVISED", 1)
    monkeypatch.setitem(tool.PLANS, page := Page("original"), tool.Plan())
    page.write([Entry("trace", 3, 0, PROVED), Entry("soare", 4, 0, PLAYED)], tmp_path)
    tool.main(["original-normal", "--folder", str(tmp_path), "--gigabytes", "0.1"])
    rows = (tmp_path / "original-normal.csv").read_text().splitlines()[2:]
    assert rows[0] == "trace,6945,0,proved"  # a finished row is not computed again
    assert {"soare,7997,0,proved", "crate,7926,0,proved"} <= set(rows)
    assert capsys.readouterr().out == f"original-normal: {len(rows)} openers, {len(rows)} proved\n"
    assert len(page._replace(player="advice").read(tmp_path)) == 1


def test_a_proof_that_takes_too_long_is_passed_over(tmp_path, capsys):
    folder = ["--folder", str(tmp_path), "--gigabytes", "0.1"]
    tool.main(["nyt-2023-hard", "--prove", "qajaq", "--seconds", "0.1", *folder])
    tool.main(["original-hard", "--prove", "crane", *folder])
    assert not Page("nyt-2023", "hard").read(tmp_path)
    assert Page("original", "hard").read(tmp_path)["crane"].mean == 8155 / 2315
    assert "qajaq is not proved" in capsys.readouterr().out


def test_a_build_in_hard_mode_keeps_to_its_memory(tmp_path, monkeypatch):
    sizes, new_memory = [], solver._new_transposition_table

    def noted(problem, size):
        sizes.append(size)
        return new_memory(problem, size)

    draft = tool.Draft(Page("nyt-2022", "hard"), tmp_path)
    wn.evaluate(plain.words_left("bumpy dumpy jumpy"), prove=True)  # which loads the kernels
    monkeypatch.setattr(solver, "_new_transposition_table", noted)
    tool.Builder(threads=1, memory=10**8).compute(draft, ["adore"], prove=True)
    assert len(sizes) == 3  # for the proof, the quick search and the wider one
    assert sum(sizes) <= 10**8


def test_a_page_is_not_read_for_other_words_or_weights(monkeypatch):
    page = Page("weighted")
    assert page.read()
    for other in (page.lexicon.without(["crane"], keep=keep) for keep in (0, 0.5)):
        with monkeypatch.context() as patch:
            patch.setattr(Page, "lexicon", other)
            assert not page.read()


@pytest.mark.usefixtures("no_search")
def test_the_normal_page_of_the_likely_answers_has_alex_selbys_best():
    start = wn.Position("nyt-2023")
    table = wn.evaluate(start, start.legal_guesses)
    assert (len(table), table["exact"].all(), table["loss_chance"].max()) == (14855, True, 0)
    best = (table["mean"].head(3) * 3158).round()
    assert best.to_dict() == {"tarse": 11219, "salet": 11235, "caret": 11252}


@pytest.mark.usefixtures("no_search")
def test_the_hard_page_of_the_likely_answers_has_alex_selbys_totals():
    words = "tarse plast least reast slart teals tiare seral".split()
    table = wn.evaluate(wn.Position("nyt-2023", mode="hard"), words).loc[words]
    totals = (table["mean"] * 3158).round().tolist()
    assert totals == [11627, 11653, 11654, 11654, 11660, 11710, 11783, 11842]
    assert (table["exact"].all(), table["loss_chance"].max()) == (True, 0)
    best = wn.evaluate(wn.Position("nyt-2023", mode="hard"), top=30)
    assert (set(best.index[:5]), best["exact"].all()) == (set(words[:5]), True)


def test_openers_that_only_a_wide_search_or_a_proof_can_always_win():
    totals = {"price": 11843, "pearl": 11843, "beast": 11874, "hotel": 11923}  # Alex Selby's
    table = wn.evaluate(wn.Position("nyt-2023", mode="hard"), [*totals, "piano"])
    assert (table["mean"] * 3158).round()[list(totals)].to_dict() == totals
    assert table["loss_chance"].max() == 0
