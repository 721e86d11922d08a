import pandas as pd
import pytest

import wordle_nb as wn

pytestmark = pytest.mark.filterwarnings("error")

WORDS = wn.Lexicon(
    "bound found hound mound pound round sound wound relic moist".split(),
    ["crane", "bumph", "guano"],
)
ADDED = ["expected", "skill_cost", "luck_cost", "worst_turn", "position", "risk_cost"]
LOST = "bound found hound mound pound round"


def game(words, answer=None, **others):
    guesses = tuple(words.split())
    solved = answer in (None, guesses[-1])
    return {"turns": len(guesses), "solved": solved, "guesses": guesses, "answer": answer, **others}


def reviewed(*games):
    return wn.review_games(pd.DataFrame(games), lexicon=WORDS)


@pytest.mark.parametrize("lexicon", [WORDS, "nyt-2022"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_row_sums_up_the_review_of_its_game(lexicon, mode):
    played = game("crane found mound wound", "wound", hard=mode == "hard")
    row = wn.review_games(pd.DataFrame([played]), lexicon=lexicon).iloc[0]
    turns = wn.review(played["guesses"], "wound", lexicon=lexicon, mode=mode)
    assert row[ADDED[:3]].tolist() == pytest.approx(
        [turns.loc[1, "best_mean"], turns["skill_cost"].sum(), turns["luck_cost"].sum()]
    )
    assert row[ADDED[:3]].sum() == pytest.approx(4)
    assert row["worst_turn"] == (turns["skill_cost"] + 100 * turns["risk_cost"]).round(9).idxmax()
    position = wn.Position(lexicon, mode=mode)
    for guess in played["guesses"][: row["worst_turn"] - 1]:
        position = position.after(guess, wn.score(guess, "wound"))
    assert row["position"] == position


def test_rows_keep_their_order_labels_and_columns():
    wordless = {"turns": 3, "solved": True}
    rows = [game("relic moist"), wordless, game("crane relic"), game("relic moist")]
    games = pd.DataFrame(rows, index=[9, 8, 8, 1])
    table = wn.review_games(games, lexicon=WORDS)
    assert list(table) == [*games, *ADDED]
    assert table[list(games)].equals(games.iloc[[0, 2, 3]])
    assert table.iloc[0].equals(table.iloc[2])
    assert wn.review_games(table, lexicon=WORDS).equals(table)


def test_a_won_game_needs_its_last_word_only_once():
    table = reviewed(
        game("crane moist", "moist"),
        game("CRANE Moist"),
        game("crane", "moist", turns=2, solved=True),
        game("crane moist", guesses="crane, moist"),
    )
    assert (len(table), len(table[ADDED].drop_duplicates())) == (4, 1)


def test_a_lost_game_adds_up_to_seven_and_its_colours_will_do_for_the_answer():
    colours = tuple(wn.score(guess, "wound") for guess in LOST.split())
    table = reviewed(game(LOST, "wound"), game(LOST, solved=False, patterns=colours))
    assert table[ADDED[:3]].sum(axis=1).tolist() == pytest.approx([7, 7])
    assert len(table[ADDED].drop_duplicates()) == 1


def test_a_game_with_more_than_six_turns():
    assert reviewed(game(f"{LOST} wound"))[ADDED[:3]].iloc[0].sum() == pytest.approx(7)


def test_answers_that_the_list_lacks_share_one_wider_list():
    with pytest.warns(UserWarning, match="'zesty' is not in the word list"):
        table = reviewed(*map(game, ["crane guano", "crane moist", "crane zesty", "moist relic"]))
    assert table[ADDED[:3]].sum(axis=1).tolist() == pytest.approx([2] * 4)
    lists = [position.lexicon for position in table["position"]]
    assert lists[1::2] == [WORDS, WORDS]
    assert lists[0] is lists[2]
    assert set(lists[0].answers) - set(WORDS.answers) == {"guano", "zesty"}


@pytest.mark.parametrize(
    ("flawed", "cause"),
    [
        (game("crame moist"), "'crame' is not in the word list. If it is a typo"),
        (game("crane moist", "mosit"), "Did you mean 'moist'"),
        (game("cranes moist"), "must have 5 letters"),
        (game("found relic wound", hard=True), "not allowed in hard mode"),
        (game("crane", turns=4), "1 word for 4 turns"),
        (game("crane moist", "relic", solved=True), "does not end on its answer"),
        (game("moist crane moist"), "turn 1"),
        (game("crane moist", "moist", solved=False), "turn 2"),
        (game(LOST, solved=False), "neither its answer nor its colours"),
        (game("crane moist", patterns=("G----", "GGGGG")), "'crane' gets -----, not G----"),
        (game("relic moist", variant="2 boards"), "'2 boards'"),
    ],
)
def test_a_game_that_cannot_be_reviewed_is_named_and_stops_no_other(flawed, cause):
    with pytest.warns(UserWarning, match=rf"Row 0 \('Player 1', puzzle 7\): .*{cause}"):
        table = reviewed(flawed | {"player": "Player 1", "puzzle": 7}, game("crane relic"))
    assert list(table.index) == [1]


def test_nothing_to_review_is_never_silent():
    with pytest.raises(wn.WordleError, match="colours alone"):
        wn.review_games(wn.read_games("Wordle 216 3/6"))
    with pytest.warns(UserWarning, match="(?s)12 games could not.*And 2 more"):
        table = reviewed(*[game("crame moist")] * 12)
    assert (len(table), list(table)[-6:]) == (0, ADDED)


def test_a_log_is_reviewed_as_it_is_read():
    games = wn.read_games("tests/records/files/log-1.csv")
    with pytest.warns(UserWarning, match="could not be reviewed"):
        table = wn.review_games(games, lexicon="nyt-2022")
    won = table[table["solved"]]
    assert len(won)
    assert won[ADDED[:3]].sum(axis=1).tolist() == pytest.approx(list(won["turns"]))
