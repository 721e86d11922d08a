import math
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordle_nb as wn
from tests import plain

SHAKES = ["stare", "shave", "shame", "shape", "shade", "shake"]
ILL = wn.Lexicon(["drill", "frill", "grill", "krill"], ["fudgy"])


def test_a_known_game():
    table = wn.review(["RATES", "lingo", "relic"], "relic", lexicon="nyt-2022")
    assert list(table.index) == [1, 2, 3]
    assert list(table["pattern"]) == ["G--Y-", "YY---", "GGGGG"]
    assert (list(table["before"]), list(table["after"])) == ([2309, 12, 1], [12, 1, 1])
    assert table["actual_bits"].sum() == pytest.approx(math.log2(2309))
    assert table.loc[1, "expected_bits"] == wn.Position().entropy("rates")
    assert list(table.loc[3, ["best_guess", "skill", "luck"]]) == ["relic", 100, 50]


@given(plain.lexicons(), st.data())
def test_luck_averages_fifty_and_needs_no_engine(lexicon, data):
    guess = data.draw(st.sampled_from(lexicon.guesses))
    tables = [wn.review([guess], word, lexicon=lexicon, engine=False) for word in lexicon.answers]
    weights = [(lexicon.weights or {}).get(answer, 1) for answer in lexicon.answers]
    luck = [table.loc[1, "luck"] for table in tables]
    assert np.average(luck, weights=weights) == pytest.approx(50, abs=1e-4)
    assert not {"best_guess", "skill", "skill_cost"} & set(tables[0].columns)


@settings(max_examples=25)
@given(plain.lexicons(), st.sampled_from(["normal", "hard"]), st.booleans(), st.data())
def test_the_better_word_is_the_advisers_and_has_its_own_figures(lexicon, mode, familiar, data):
    position = wn.Position(lexicon, mode=mode, turns=3)
    answer, guesses, positions = data.draw(st.sampled_from(lexicon.answers)), [], []
    while position.turns_left and not position.solved:
        guesses.append(data.draw(st.sampled_from(position.legal_guesses)))
        positions.append(position)
        position = position.after(guesses[-1], wn.score(guesses[-1], answer))
    table = wn.review(guesses, answer, lexicon=lexicon, mode=mode, turns=3, familiar=familiar)
    for before, turn in zip(positions, table.itertuples(), strict=True):
        advised = wn.advise(before, familiar=familiar).index[0]
        costs = wn.evaluate(before, [turn.guess, advised])
        played, best = costs.loc[turn.guess], costs.loc[turn.best_guess]
        assert (turn.mean, turn.loss_chance) == (played["mean"], played["loss_chance"])
        assert turn.best_mean == best["mean"]
        assert turn.risk_cost == played["loss_chance"] - best["loss_chance"]
        if costs.index[0] == turn.guess:
            assert (turn.best_guess, turn.skill_cost) == (turn.guess, 0)
        assert 0 <= turn.skill <= 100
        predicted = wn.predict(before).loc[turn.guess]
        assert (turn.people, turn.fits) == (predicted["probability"], predicted["fits"])
        assert 1 <= len(re.findall(r"\.(?: |$)", turn.comment)) <= 2
    total = table.loc[1, "best_mean"] + table["skill_cost"].sum() + table["luck_cost"].sum()
    assert total == pytest.approx(len(guesses) if position.solved else 4)


def test_a_gamble_shows_as_risk_and_is_the_worst_turn():
    table = wn.review(SHAKES, "shake")
    assert list(table["best_guess"][:2]) == ["trace", "pluck"]
    assert table.loc[5, ["skill_cost", "risk_cost"]].tolist() == pytest.approx([0, 1 / 3])
    assert table.loc[6, "best_guess"] == "shake"  # as good as shale
    [game] = wn.review_games(pd.DataFrame({"turns": [6], "solved": True, "guesses": [SHAKES]})).iloc
    assert (game["worst_turn"], game["position"].candidates) == (5, ("shade", "shake", "shale"))
    costs = ["skill_cost", "luck_cost", "risk_cost"]
    assert game[costs].tolist() == pytest.approx(table[costs].sum().tolist())
    assert wn.review(SHAKES[:2], "shake", familiar=False).loc[2, "best_guess"] == "delph"


def test_a_finished_game_is_judged_on_its_own_list_and_rules():
    game = wn.Game("krill", lexicon=ILL, mode="hard", turns=3)
    game.guess("drill")
    with pytest.raises(wn.WordleError, match="not over"):
        wn.review(game)
    game.guess("krill")
    same = wn.review(["drill", "krill"], "krill", lexicon=ILL, mode="hard", turns=3)
    pd.testing.assert_frame_equal(wn.review(game), same)
    assert repr(wn.report(game)) == repr(wn.report(same))
    with pytest.raises(wn.WordleError, match="its own lexicon"):
        wn.review(game, lexicon="original")
    adversary = wn.Game.adversarial(lexicon=ILL, turns=1)
    adversary.guess("drill")
    with pytest.raises(wn.WordleError, match="no luck"):
        wn.review(adversary)


def test_it_says_nothing_of_people_where_no_real_games_tell():
    words = wn.Lexicon("blume katze tisch stuhl wolke sonne regen nacht".split())
    table = wn.review("blume, katze", "katze", lexicon=words)
    assert not table["comment"].str.contains("person|people|unusual").any()
    assert "No real games tell" in wn.report(table)._repr_html_()


def test_past_answers_are_lowered_as_in_advise():
    table = wn.review(["drill", "krill"], "krill", lexicon=ILL, past=["drill"])
    same = wn.review(["drill", "krill"], "krill", lexicon=ILL.without(["drill"]))
    pd.testing.assert_frame_equal(table, same)
    assert "has been the answer before" in table.loc[1, "comment"]
    repeat = wn.report(wn.review(["drill"], "drill", lexicon=ILL, past=["drill"]))
    assert "judged as a repeat" in repeat._repr_html_()


def test_an_answer_that_is_no_allowed_word_is_questioned():
    question = "'relci' is not in the word list. Did you mean 'relic'"
    with pytest.raises(wn.WordleError, match=question):
        wn.review(["crane", "relic"], "relci")
    with pytest.warns(UserWarning, match=question):  # typed twice, so it may be meant
        table = wn.review(["crane", "relci"], "relci", engine=False)
    assert "Did you mean 'relic'?" in repr(wn.report(table))


@pytest.mark.parametrize(
    ("guesses", "answer", "part"),
    [
        ("adieu daddy", "ivory", "DADDY could not be the answer, since it reused the grey D and A"),
        ("adieu", "relic", "ADIEU, the opener of about 1 person in 14, leaves 153 words on"),
        ("adieu fiber", "relic", "since it put E where it was ruled out;"),
        ("youth nylon", "coyly", "since it moved the green O"),
        ("paint house", "bland", "since it left out the green N and the yellow A;"),
        ("speed geese", "abide", "had one E too many"),
        ("crane crane", "wound", "CRANE had been played already"),
        ("crane crane", "wound", "Your guess told you nothing new."),
        ("brand apple lacks", "waltz", "LACKS fitted the clues but was an unlikely answer"),
        ("stare shave", "shake", "PLUCK would have left 1.9 words on average, against your 5.2."),
        (
            "stare shave",
            "shake",
            "unlucky, and left 5 words: SHADE, SHAKE, SHALE, SHAME and ",
        ),
        (
            "stare shave shame shape",
            "shake",
            "1 person in 3 would play here, was 25% likely",
        ),
        (
            "stare shave shame shape",
            "shake",
            "would have told all 4 words apart. Your guess missed",
        ),
        ("stare shave shame shape shade", "shake", "a gamble: your risk of losing became 33%"),
        ("stare shave shame shape shade shale", "shake", "nothing better. The answer was SHAKE."),
        ("stare shave shake", "shake", "You were lucky, and won."),
        ("rates lingo relic", "relic", "RELIC was the only likely word left."),
    ],
)
def test_what_the_last_turns_comment_says(guesses, answer, part):
    assert part in wn.review(guesses.split(), answer)["comment"].iloc[-1]


def test_equal_guesses_get_equal_skill_and_a_win_is_the_luckiest():
    lexicon = plain.words_left("shard sharp").lexicon
    hit, miss, waste = (
        wn.review([w], "sharp", lexicon=lexicon).loc[1] for w in ("sharp", "shard", "fuzzy")
    )
    assert (hit["skill"], miss["skill"], waste["skill"]) == (100, 100, 0)
    assert (hit["luck"], miss["luck"]) == (75, 25)


@pytest.mark.parametrize(
    ("lexicon", "answer"),
    [
        ("nyt-2022", "guano"),
        (wn.Lexicon(["salet", "corny"], weights={"salet": 5, "corny": 1}), "zzzzz"),
    ],
    ids=["allowed", "unknown"],
)
@pytest.mark.filterwarnings("ignore:The answer 'zzzzz'")
def test_an_unlisted_answer_keeps_the_figures_finite(lexicon, answer):
    table = wn.review(["salet", "corny", answer], answer, lexicon=lexicon)
    assert np.isfinite(table.select_dtypes("number")).all(axis=None)


@pytest.mark.parametrize(
    ("guesses", "answer", "message"),
    [
        ("relic", ["rates"], "guesses come first"),
        (["rates", "relic"], None, "and then the answer"),
        ("crnae relic", "relic", "Turn 1: 'crnae' is not .* Did you mean 'crane'"),
        (["relic", "rates"], "relic", "won at turn 1"),
        (["rates", "lingo"], "relic", "Turn 2.*hard mode"),
    ],
)
def test_refusals(guesses, answer, message):
    with pytest.raises(wn.WordleError, match=message):
        wn.review(guesses, answer, lexicon="nyt-2022", mode="hard")


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("turns", [3, 6])
def test_the_costs_of_a_won_game_add_up_to_its_turns(mode, turns):
    lexicon = wn.Lexicon(wn.Position().after("slate", "-Y---").candidates, ["slate"])
    guesses = ["slate", "drill", "frill", "grill", "krill"]
    table = wn.review(guesses, "krill", lexicon=lexicon, mode=mode, turns=turns)
    costs = table["skill_cost"].sum() + table["luck_cost"].sum()
    assert table.loc[1, "best_mean"] + costs == pytest.approx(5)
    position = wn.Position(lexicon, mode=mode, turns=turns)
    for _, row in table.iterrows():
        cost = wn.evaluate(position, row["guess"]).iloc[0]
        assert (row["mean"], row["loss_chance"]) == (cost["mean"], cost["loss_chance"])
        assert row["best_mean"] == wn.evaluate(position, row["best_guess"])["mean"].item()
        position = position.after(row["guess"], row["pattern"])
    assert table.loc[1, "skill"] == 0  # it cannot win, and tells nothing here


def test_in_hard_mode_a_guess_that_can_lose_has_less_skill_than_any_safe_one():
    now = wn.Position(mode="hard").after("crane", "---G-")
    costs = wn.evaluate(now, (*now.legal_guesses[::60], "slung", "skint"))
    options = {"lexicon": "nyt-2022", "mode": "hard"}
    tables = {word: wn.review(["crane", word], "young", **options) for word in costs.index}
    skill = {word: table.loc[2, "skill"] for word, table in tables.items()}
    risky = [skill[word] for word in costs.index[costs["loss_chance"] > 0]]
    assert max(risky) < 50 <= min(skill[word] for word in costs.index[costs["loss_chance"] == 0])
    assert (skill["skint"], tables["slung"].loc[2, "best_guess"]) == (100, wn.advise(now).index[0])


def test_an_unfinished_review_counts_the_likely_words_that_are_left():
    table = wn.review(["tarse"], "relic")
    left = wn.Position("weighted").after("tarse", table.loc[1, "pattern"])
    weights = left.lexicon.weights
    assert table.loc[1, "likely"] == sum(weights[word] >= 0.5 for word in left.candidates)
    outlook = wn.evaluate(left, wn.advise(left).index[0])["mean"].item()
    assert table.loc[1, "luck_cost"] == pytest.approx(1 + outlook - table.loc[1, "mean"])
    assert wn.review([], "relic").empty
