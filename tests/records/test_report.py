import pickle
import re

import pytest
from bs4 import BeautifulSoup

import wordle_nb as wn
from tests import plain

LOST = ["stare", "shave", "shame", "shape", "shade", "shale"]


def text_of(html):
    return BeautifulSoup(html, "html.parser").get_text()


def words_in(text):
    return set(re.findall("[a-z]+", text.lower()))


@pytest.fixture(scope="module")
def lost():
    return wn.review(LOST, "shake")


def test_it_shows_the_reviews_figures_and_sentences(lost):
    text = text_of(wn.report(lost)._repr_html_())
    assert text.startswith("Lost: the answer was SHAKE")
    assert all(comment in text for comment in lost["comment"])
    assert "14 likely words left" in text
    assert "2 words left costliest turnChoice added 33% risk, luck cost 0.50" in text
    figures = re.search(r"takes (\S+) .* choices cost (\S+), and luck cost (\S+)\. That", text)
    assert sum(map(float, figures.groups())) == pytest.approx(7)
    assert float(figures[2]) == round(lost["skill_cost"].sum(), 2)


def test_the_summary_is_that_of_difficulty_and_of_the_adviser():
    start = wn.Position("weighted")
    people = wn.difficulty(start, answers="shake").iloc[0]
    text = " ".join(repr(wn.report(wn.review(["stare", "shave", "shake"], "shake"))).split())
    beaten = 1 - people[["in_1", "in_2", "in_3"]].sum()
    assert f"about {people['mean']:.1f} guesses, and about {people['loss_chance']:.0%} lose" in text
    assert f"You beat about {beaten:.0%} of them, and tied with about {people['in_3']:.0%}" in text
    advised = []
    while not start.solved:
        advised.append(word := wn.advise(start).index[0])
        start = start.after(word, wn.score(word, "shake"))
    assert text.endswith(f"The adviser plays {', '.join(advised).upper()}.")


def test_the_shared_text_has_no_word_and_reads_back_as_the_game(lost):
    shared = wn.report(lost).share()
    assert "🟩🟩🟩⬛🟩 2 left, cost 0.00, risk 33%" in shared
    assert not words_in(shared) & {*LOST, *lost["best_guess"], "shake"}
    [game] = wn.read_games(shared).itertuples()
    assert (game.solved, list(game.patterns)) == (False, list(lost["pattern"]))


def test_a_saved_page_needs_nothing_else_and_folds_its_words_away(lost, tmp_path):
    wn.report(lost).save(tmp_path / "game.html")
    html = (tmp_path / "game.html").read_text(encoding="utf-8")
    assert not re.search(r"<script|<link|src=|href=|url\(", html)
    page = BeautifulSoup(html, "html.parser")
    folded = page.find("details").extract()
    assert not folded.has_attr("open")
    assert lost.loc[5, "comment"] in folded.get_text()
    assert not words_in(page.get_text() + str(page)) & {*LOST, *lost["best_guess"], "shake"}
    assert not "".join(tile.get_text() for tile in page.select("[data-colour]")).strip()


@pytest.mark.parametrize(("name", "cause"), [("games.csv", r"\.html"), ("no/a.html", "folder")])
def test_saving_under_a_bad_name_harms_nothing(lost, tmp_path, name, cause):
    (tmp_path / "games.csv").write_text("kept")
    with pytest.raises(wn.WordleError, match=cause):
        wn.report(lost).save(tmp_path / name)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_it_takes_a_whole_review_and_nothing_else(lost):
    for same in (lost.copy(), pickle.loads(pickle.dumps(lost))):
        assert repr(wn.report(same)) == repr(wn.report(lost))
    for other in (lost.head(2), lost[["guess", "pattern"]], LOST):
        with pytest.raises(wn.WordleError, match="whole table"):
            wn.report(other)


@pytest.mark.parametrize("engine", [True, False])
@pytest.mark.parametrize(
    ("guesses", "heading", "score"),
    [
        ("", "Stopped after 0 turns: the answer was RAT", "?/2"),
        ("bat", "Stopped after 1 turn: the answer was RAT", "?/2"),
        ("rat", "Solved in 1", "1/2"),
        ("bat cat rat", "Lost: the answer was RAT", "X/2"),
    ],
)
def test_short_and_overlong_games(guesses, heading, score, engine):
    words = wn.Lexicon(["bat", "cat", "rat"])
    page = wn.report(wn.review(guesses.split(), "rat", lexicon=words, turns=2, engine=engine))
    assert text_of(page._repr_html_()).startswith(heading)
    assert page.share().startswith(f"wordle_nb {score}")


def test_slurs_are_masked():
    slur = min(word for word in plain.SLURS if word in wn.Position().lexicon.guesses)
    page = wn.report(wn.review(["crane", slur], "relic", lexicon="nyt-2022"))
    shown = (repr(page) + text_of(page._repr_html_())).lower()
    assert slur not in shown
    assert f"{slur[0]}••••" in shown
