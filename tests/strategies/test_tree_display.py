import re

from bs4 import BeautifulSoup

import wordle_nb as wn
from tests import plain
from wordle_nb.strategies import tree_display

NOW = wn.Position(turns=4).after("salet", "-G--Y")


def lines_of(strategy):
    """Each line's text, by the texts of the lines that must be opened to see it."""
    html = re.sub(r"(<li>.*?)(?=<li>|</ul>)", r"\1</li>", strategy._repr_html_())
    for line in BeautifulSoup(html, "html.parser").select("summary, li"):
        above = [fold.summary for fold in reversed(line.find_parents("details"))]
        yield [each.text for each in above if each is not line] + [line.text]


def test_every_game_can_be_followed_to_its_end():
    strategy, won = wn.simulate(NOW, lambda p: p.candidates[0], opener="fuzzy"), {}
    for first, *later in lines_of(strategy):
        guesses = [first.split()[0], *(line.split()[1] for line in later)]
        if not (answer := guesses[-1]).endswith("*"):
            won[answer] = guesses = tuple(guess.rstrip("*") for guess in guesses)
            assert [line[:5] for line in later] == [wn.score(g, answer) for g in guesses[:-1]]
            assert len(guesses) <= 3 or "lost" in later[-1]
    assert won == dict(strategy.results()["guesses"])
    assert first == f"fuzzy* ({len(NOW.candidates)} words, {len(strategy.failures)} lost)"


def test_slurs_are_masked_and_names_stay_text(tmp_path):
    now = wn.Position("weighted").after("missy", "-GGGG")
    slur = min(plain.SLURS.intersection(now.candidates))
    wn.simulate(now, opener=slur).save(path := tmp_path / "a&b.csv")
    html = wn.Strategy.load(path, now)._repr_html_()
    assert "a&amp;b.csv" in html
    assert not plain.SLURS.intersection(re.findall(r"\w+", html))


def test_a_huge_tree_keeps_its_likeliest_positions_and_says_so(monkeypatch):
    monkeypatch.setattr(tree_display, "MOST_POSITIONS", 3)
    weights = {"bat": 1, "cat": 1, "cow": 1, "dog": 9, "hog": 9}
    strategy = wn.simulate(wn.Position(wn.Lexicon(list(weights), weights=weights)), opener="bat")
    lines = [line[-1] for line in lines_of(strategy)]
    assert lines == ["bat (5 words)", "--- dog (3 words)", "-GG hog", "1 not drawn", "1 not drawn"]
    assert "The likeliest 3 of 5 positions" in strategy._repr_html_()


def test_the_markup_is_terse():
    strategy = wn.simulate(wn.Position().after("salet", "-----"))
    assert len(strategy._repr_html_()) < 70 * len(strategy.results())
