import copy
import pickle
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from benchmarks.boards import play_games
from tests import plain
from tests.plain import SLURS
from wordle_nb.games.dealing import daily_match, new_match
from wordle_nb.games.match import Match
from wordle_nb.games.tactics import shared_guesses, worst_case_guesses
from wordle_nb.games.variants import read_rules
from wordle_nb.position import state_of

WORDS = st.lists(st.text("abcd", min_size=3, max_size=3), min_size=3, max_size=14, unique=True)


def with_real_guesses(answers):
    return wn.Lexicon(answers, wn.Lexicon.named("nyt-2022").guesses)


def test_the_adversary_is_beaten_in_four():
    game = wn.Game.adversarial(lexicon="original")
    for word in ("abhor", "sidle", "punty"):
        game.guess(word)
        assert game.answer is None
    assert "adversary" in repr(game)
    assert (game.guess("twixt"), game.status, game.answer) == ("GGGGG", "won", "twixt")
    assert game.share().startswith("wordle_nb adversary 4/20\n\n⬛⬛⬛⬛⬛\n")


@given(WORDS, st.sampled_from(["normal", "hard", "strict"]), st.data())
def test_the_adversary_keeps_the_largest_group(words, mode, data):
    weights = {word: number + 1 for number, word in enumerate(words)}
    game = wn.Game.adversarial(lexicon=wn.Lexicon(words, weights=weights), mode=mode, turns=3)
    while game.status == "playing":
        position = game.position
        guess = data.draw(st.sampled_from(position.legal_guesses))
        groups = {key: g for (key,), g in plain.groups([guess], position.candidates).items()}
        digits = str.maketrans("-YG", "012")
        kept = min(
            groups, key=lambda p: (-len(groups[p]), p.count("G"), p.count("Y"), p.translate(digits))
        )
        assert (game.guess(guess), list(game.position.candidates)) == (kept, groups[kept])
    assert game.answer in game.position.candidates


def test_the_adversary_holds_to_the_mode():
    game = wn.Game.adversarial(lexicon=with_real_guesses(["catch", "hatch"]), mode="hard")
    game.guess("match")
    with pytest.raises(wn.InvalidGuess, match="hard mode"):
        game.guess("chimp")
    assert game.position.turns_left == 19


def test_advice_by_the_worst_case():
    match = new_match(read_rules("original", adversary=True))
    assert worst_case_guesses(match.states[0], 2) == [("arise", 168), ("raise", 168)]
    while not match.over:
        ((word, left),) = worst_case_guesses(match.states[0], 1)
        match = match.after(word)
        assert len(match.states[0].candidates) == left
    assert (match.status, len(match.guesses)) == ("won", 5)


def test_no_slur_is_kept_or_advised_while_another_word_fits():
    slur = min(SLURS & set(wn.Lexicon.named("nyt-2022").guesses))
    lexicon = with_real_guesses([slur, "fuzzy"])
    for guess in ("fuzzy", slur, "qajaq"):
        game = wn.Game.adversarial(lexicon=lexicon, turns=1)
        game.guess(guess)
        assert game.answer == "fuzzy"
    start = state_of(wn.Position(lexicon))
    for advised in (shared_guesses([start] * 2, 20_000), worst_case_guesses(start, 20_000)):
        assert not SLURS & {guess.word for guess in advised}
    assert (
        shared_guesses([start, start.play_against("qajaq", slur).play_against("fuzzy", slur)], 1)[
            0
        ].word
        == slur
    )


def test_a_game_on_several_boards():
    game = wn.MultiGame(["Relic", "glass", "guano"], turns=4)
    with pytest.raises(wn.InvalidGuess, match="word list"):
        game.guess("zzzzz")
    assert game.guess("glass") == ("-Y---", "GGGGG", "G-G--")
    assert game.guess("rates") == ("G--Y-", None, "-Y---")
    assert "relic" not in (repr(game) + game._repr_html_() + game.share()).lower()
    assert [len(position.clues) for position in game.positions] == [2, 1, 2]
    other, third = copy.copy(game), pickle.loads(pickle.dumps(game))
    for each, words in ((game, "guano relic"), (other, "guano guano"), (third, "relic guano")):
        for word in words.split():
            each.guess(word)
    assert (game.status, other.status, third.status) == ("won", "lost", "won")
    assert game.share().split("\n") == [
        "wordle_nb 3 boards 4/4",
        "",
        "⬛🟨⬛⬛⬛ 🟩🟩🟩🟩🟩",
        "🟩⬛⬛🟨⬛ ➖➖➖➖➖",
        "⬛⬛⬛⬛⬛ ➖➖➖➖➖",
        "🟩🟩🟩🟩🟩 ➖➖➖➖➖",
        "",
        "🟩⬛🟩⬛⬛",
        "⬛🟨⬛⬛⬛",
        "🟩🟩🟩🟩🟩",
    ]
    with pytest.raises(wn.WordleError, match="Lost: the answers were relic, glass, guano"):
        other.guess("relic")


def test_a_match_can_change_its_mode_and_be_given_up():
    match = new_match(read_rules(), ["relic"])
    hard = match.in_mode("hard").after("rates")
    assert (hard.id, hard.rules.mode, hard.states[0].mode) == (match.id, "hard", "hard")
    assert (hard.given_up().status, hard.after("relic").given_up().gave_up) == ("lost", False)
    with pytest.raises(wn.WordleError, match="before the first guess"):
        hard.in_mode("normal")
    two = reduce(
        Match.after, ["glass", "rates"], new_match(read_rules(boards=2), ["relic", "glass"])
    )
    assert [keys.get("r") for keys in two.keyboards] == ["G", None]


def test_the_words_for_a_seed_or_a_day_never_change():
    assert wn.MultiGame(seed=0).answers == ("think", "blank", "willy", "undue")
    assert wn.MultiGame(seed=0).answers[0] == wn.Game(seed=0).answer
    assert daily_match(read_rules(boards=2), "2030-01-31").answers == ("adept", "graze")
    few = wn.Lexicon("cat cot dog dig".split())
    assert wn.MultiGame(lexicon=few, seed=1).answers == ("dog", "cat", "dig", "cot")


@given(WORDS, st.integers())
def test_boards_get_different_words_however_uneven_the_weights(words, seed):
    lexicon = wn.Lexicon(words, weights=dict.fromkeys(words, 1) | {words[0]: 1e12})
    boards = min(8, len(words))
    assert len(set(wn.MultiGame(boards=boards, lexicon=lexicon, seed=seed).answers)) == boards


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: wn.MultiGame(boards=1), "from 2 to 8"),
        (lambda: wn.MultiGame(boards=9), "from 2 to 8"),
        (lambda: wn.MultiGame(["relic"]), "number of answers"),
        (lambda: wn.MultiGame("relic"), "list of answers"),
        (lambda: wn.MultiGame(["relic", "glass"], boards=3), "2 answers for 3 boards"),
        (lambda: wn.MultiGame(["relic", "glass"], boards=4), "2 answers for 4 boards"),
        (lambda: wn.MultiGame(["relic", "RELIC"]), "two boards"),
        (lambda: wn.MultiGame(["relic", "zzzzz"]), "not in the word list"),
        (lambda: wn.MultiGame(turns=3), "never be won"),
        (lambda: wn.MultiGame(lexicon=wn.Lexicon(["cat"])), "4 different answers"),
        (lambda: read_rules(boards=2, mode="hard"), "no hard mode on several boards"),
        (lambda: read_rules(boards=2, adversary=True), "one board"),
        (lambda: read_rules(adversary="no"), "True or False"),
        (lambda: new_match(read_rules(adversary=True), ["relic"]), "picks no word"),
        (lambda: new_match(read_rules(adversary=True), seed=7), "seed has no effect"),
        (lambda: daily_match(read_rules(adversary=True)), "no word of the day"),
        (lambda: wn.best_shared_guess(wn.Position()), "list of positions"),
        (lambda: wn.best_shared_guess(["crane"]), "Expected a Position"),
        (lambda: wn.best_shared_guess([wn.Position().after("crane", "GGGGG")]), "no unsolved"),
        (lambda: wn.best_shared_guess([wn.Position(), wn.Position("original")]), "one lexicon"),
        (lambda: wn.best_shared_guess([wn.Position(mode="hard")] * 2), "no hard mode"),
    ],
)
def test_what_is_not_offered_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(wn.WordleError, match=reason):
        attempt()


@given(WORDS, st.integers(), st.booleans())
def test_shared_figures_are_the_plain_ones(words, seed, weighted):
    weights = {word: number + 1 for number, word in enumerate(words)} if weighted else None
    match = new_match(read_rules(wn.Lexicon(words, weights=weights), boards=3), seed=seed)
    while not match.over:
        best, *_ = shared_guesses(match.states, 3)
        left = [() if s.solved else s.words.spell(s.candidates) for s in match.states]
        for answers, bits, chance in zip(left, best.bits, best.win_chances, strict=True):
            right = plain.metrics([best.word], answers, weights) if answers else {}
            assert bits == pytest.approx(right.get("entropy", 0), abs=1e-9)
            assert chance == pytest.approx(right.get("win_chance", 0))
        assert (best.word,) in left or all(len(answers) != 1 for answers in left)
        match = match.after(best.word)


def test_with_no_turn_to_spare_the_advice_can_solve_a_board():
    def advised(turns):
        position = plain.words_left("catch hatch match patch latch batch watch", turns=turns)
        return wn.best_shared_guess([position] * 2) in position.candidates

    assert (advised(2), advised(3)) == (True, False)


def test_a_near_certain_word_is_played_at_once():
    start = wn.Position("weighted", turns=9)
    boards = [start.after("crane", colours) for colours in ("-----", "-Y--Y", "GGGG-", "--G--")]
    assert (set(boards[2].candidates), wn.best_shared_guess(boards)) == (
        {"crank", "crans"},
        "crank",
    )


def test_familiar_advice_can_still_solve_an_obscure_board():
    weights = {"relic": 1, "relie": 0.1, "glass": 1, "class": 1}
    lexicon = wn.Lexicon(weights, wn.Lexicon.named("weighted").guesses, weights=weights)
    familiar = lexicon.familiar
    match = new_match(read_rules(lexicon, boards=2), ["relie", "glass"]).after("rates")
    assert {g.word for g in shared_guesses(match.states, 50, familiar=True)} <= {*familiar}
    match = reduce(Match.after, ["glass", "lingo", "relic"], match)
    assert shared_guesses(match.states, 1, familiar=True)[0].word == "relie"


def test_a_sample_of_the_benchmark():
    results = play_games(boards=4, games=20)
    assert not results[None]
    assert sum(results.elements()) / 20 < 7.2
