"""The engine in the board's hints and review."""

import threading

import pytest

import wordle_nb as wn
from tests.widgets.views import read
from wordle_nb.engine import compiling
from wordle_nb.engine.costs import Cost
from wordle_nb.position import state_of
from wordle_nb.widgets.board import coach
from wordle_nb.widgets.shared import wording

ILL = {"drill": 90, "frill": 4, "grill": 4, "krill": 2}


def played(board, words, *kinds):
    """The view after these guesses and actions, once the engine has had its say."""
    for action in [*({"type": "guess", "word": w} for w in words.split()), *kinds]:
        assert not board.act(action if isinstance(action, dict) else {"type": action})
    board._tasks.wait()
    return board.view


def test_a_hint_keeps_to_familiar_words_until_all_words_are_allowed():
    board = wn.play("flunk", lexicon="weighted", coach=True)
    familiar = played(board, "crane", "hint")["coach"]["hint"]
    assert read(familiar["text"])[4:-1].lower() in wn.Lexicon.named("weighted").familiar
    best = wn.evaluate(wn.Position("weighted").after("crane", "---G-"), top=1)
    hint = played(board, "", "allWords")["coach"]["hint"]
    assert read(hint["text"]) == f"Try {best.index[0].upper()}." != read(familiar["text"])
    assert hint["reasons"][0].startswith(f"{best['mean'].iloc[0]:.2f} guesses expected")


def test_a_hint_says_why_it_passes_over_a_word_without_naming_it():
    lexicon = wn.Lexicon(ILL, ["fudgy"], weights=ILL)
    hint = played(wn.play(lexicon=lexicon, turns=2, coach=True), "", "allWords", "hint")
    hint = hint["coach"]["hint"]
    assert [*map(read, [hint["text"], *hint["reasons"]])] == [
        "Try FUDGY.",
        "2.00 guesses expected from here, with no risk of losing.",
        "One word is 90% likely, but playing it now has a risk of losing of 6.0%, "
        "against none with FUDGY.",
    ]


@pytest.mark.parametrize(
    ("proved", "start", "end"),
    [(True, "can lose", "2,309."), (False, "looks risky", "2,309. That is not proved.")],
)
def test_the_coach_says_that_an_opener_can_lose_only_if_that_is_proved(
    proved, start, end, monkeypatch
):
    page = {
        word: Cost((word,), 3.5, lost / 2309, proved) for word, lost in (("salet", 0), ("soare", 1))
    }
    monkeypatch.setattr(coach, "book_page", lambda _: page)
    notes = [
        played(wn.play("relic", mode="hard", coach=True), word)["coach"]["notes"] for word in page
    ]
    assert notes[0] == ["5 turns left."]
    assert notes[1][1].startswith(f"As an opener in hard mode, SOARE {start}")
    assert notes[1][1].endswith(f"about 1 game in {end}")
    assert wording.opener_warning(state_of(wn.Position()), "soare", page) == ""


@pytest.mark.parametrize("turns", [5, 2])
def test_the_review_is_the_report_of_the_function(turns):
    lexicon = wn.Lexicon(ILL, ["fudgy"])
    guesses = ["drill", "frill", "krill"][:turns]
    review = played(wn.play("krill", lexicon=lexicon, turns=turns), " ".join(guesses))["review"]
    page = wn.report(wn.review(guesses, "krill", lexicon=lexicon, turns=turns))
    assert review == {"html": page._repr_html_(), "share": page.share()}


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_without_threads_there_is_still_a_hint_and_a_review(monkeypatch, mode):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(compiling, "_compilations", {})  # as in a Python that never had threads
    board = wn.play("relic", mode=mode, coach=True)
    reason = played(board, "rates", "hint")["coach"]["hint"]["reasons"][0]
    assert ("bits" if mode == "normal" else "guesses expected") in reason
    view = played(board, "relic")
    assert "Good play takes" in view["review"]["html"]
    assert not view["thinking"]


def test_a_practice_review_counts_from_the_given_rows():
    start = wn.Position(wn.Lexicon(ILL)).after("drill", "-GGGG")
    review = played(wn.play("krill", start=start), "frill krill")["review"]
    for part in ("Solved in 2 from here", "guesses from here.", "Good play takes 2.00 guesses"):
        assert part in review["html"]
    assert not review["share"]


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_among_traps_a_hint_names_no_word_until_the_engine_has_checked_it(mode):
    board = wn.play("wound", mode=mode, coach=True)
    board._tasks.wake = lambda: None
    assert bool(played(board, "crane", "hint")["coach"]["hint"]["text"]) == (mode == "normal")
    del board._tasks.wake
    best = wn.advise(wn.Position(mode=mode).after("crane", "---G-")).index[0]
    assert read(played(board, "", "hint")["coach"]["hint"]["text"]) == f"Try {best.upper()}."


def test_the_book_gives_the_first_hint_at_once():
    board = wn.play(lexicon="original", coach=True)
    board._tasks.wake = lambda: None
    assert read(played(board, "", "allWords", "hint")["coach"]["hint"]["text"]) == "Try SALET."
