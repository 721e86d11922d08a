import json
import threading
import warnings

import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.core.shipped import slurs
from wordle_nb.engine.adviser import advice_at_once
from wordle_nb.engine.costs import Cost
from wordle_nb.people.sampling import CasualCost
from wordle_nb.widgets.explorer import players
from wordle_nb.widgets.explorer import preview as still
from wordle_nb.widgets.explorer.verdict import ordinal

AFTER_SALET = wn.Position().after("salet", "-G--Y")
PETS = wn.Lexicon("bat cat dog hat pig".split())


def act(explorer, kind, **details):
    """An action and its refusal. No search runs, unless a test has called `search`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(explorer._tasks, "wake", lambda: None)
        return explorer.act({"type": kind, **details})


def search(explorer):
    explorer.act({"type": "sync"})
    explorer._tasks.wait()


def verdict(explorer, text, field="word"):
    act(explorer, field, text=text)
    return said(explorer, field)


def said(explorer, field="word"):
    """The sentence, the standing and the details."""
    shown = explorer.view["fields"][field == "rival"]
    return " ".join(filter(None, (shown[part] for part in ("verdict", "standing", "details"))))


def note(explorer):
    return explorer.view["leaderboard"]["note"]


def leaders(explorer, part="word"):
    return [row[part] for row in explorer.view["leaderboard"]["rows"]]


def split(explorer):
    return explorer.splits["content"]["word"]


@pytest.fixture
def book(monkeypatch):
    """Gives PETS a book: for each mode, rows of word, mean, games lost and whether it is proved."""

    def write(casual=(), **pages):
        def book_page(state):
            rows = [] if state.clues else pages.get(state.mode, [])
            return {word: Cost((word,), mean, lost / 5, exact) for word, mean, lost, exact in rows}

        sampled = {word: CasualCost((word,), *figures) for word, *figures in casual}
        monkeypatch.setattr(players, "book_page", book_page)
        monkeypatch.setattr(players, "casual_page", lambda _state: sampled)

    return write


def test_it_takes_a_position_a_lexicon_or_a_name():
    for given in (wn.Position("original"), wn.Lexicon.named("original"), "original"):
        assert wn.explore(given).view["list"] == "original"
    solved = wn.Position().after("crane", "GGGGG")
    for wrong, cause in (("crane", "word list"), (5, "Position"), (solved, "solved")):
        with pytest.raises(wn.WordleError, match=cause):
            wn.explore(wrong)


def test_ordinals():
    right = "1st 2nd 3rd 4th 11th 12th 13th 21st 112th 3,473rd"
    assert " ".join(map(ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112, 3473))) == right


def test_the_book_judges_an_opener_at_once():
    explorer = wn.explore()
    assert verdict(explorer, "adieu").startswith(
        "takes about 4.26 guesses if you play like most people, and you would lose about 1 game "
        "in 31; perfect play takes 3.61. "
        "With perfect play it is 7,396th of 14,855, and takes 0.201 more than tarse, the best. "
        "It gives 4.88 bits, and by those it is 3,446th of 14,855. "
        "Perfect play takes 3.615 guesses on average. Played well, it is safe in hard mode. "
    )
    assert "(sampled, standard error 0.00" in said(explorer)
    assert "loses 1 of 2,309 games" in verdict(explorer, "slate", "rival")
    assert not explorer.view["thinking"]
    assert max(explorer.points["content"]["y"]) == pytest.approx(9468 / 2309, abs=1e-4)
    explorer.act({"type": "mode", "mode": "hard"})
    assert "12,720th of 14,855, as safer words come first" in verdict(explorer, "slate")
    assert note(explorer) == "The order goes by risk first, then by guesses."


def test_equal_costs_share_a_place(book):
    means = {"hat": 2, "bat": 2, "cat": 2, "dog": 2.4, "pig": 2.4}
    hard = [("bat", 2, 0, True), ("cat", 2, 1, True), ("hat", 2, 2, False)]
    book(normal=[(word, mean, 0, True) for word, mean in means.items()], hard=hard)
    explorer = wn.explore(PETS)
    assert leaders(explorer) == ["bat", "cat", "hat", "dog", "pig"]
    assert leaders(explorer, "place") == ["1", "1", "1", "4", "4"]
    assert "4th of 5, and takes 0.400 more than bat, the best." in verdict(explorer, "pig")
    assert "level with bat, the best." in verdict(explorer, "cat")
    assert verdict(explorer, "bat").endswith("Played well, it is safe in hard mode.")
    assert verdict(explorer, "cat").endswith(
        "not safe in hard mode: perfect play loses 1 of 5 games."
    )
    assert verdict(explorer, "hat").endswith(
        "In hard mode the best play found loses 2 of 5 games (not proved)."
    )


def test_a_place_is_claimed_only_as_far_as_it_is_known(book):
    hard = [("bat", 2.2, 0, True), ("cat", 2, 1, True), ("hat", 2.4, 0, False)]
    book(normal=hard[:2], hard=[*hard, ("dog", 3, 0, True), ("pig", 3, 0, True)])
    explorer = wn.explore(PETS)
    assert verdict(explorer, "bat").startswith("takes 2.20 guesses with perfect play. ")
    assert "it is the best found." in said(explorer)
    assert "it is riskier than bat, the best found." in verdict(explorer, "cat")
    assert leaders(explorer, "place") == [""] * 5
    assert explorer.points["content"]["axes"]["y"]["label"].startswith("Words left at worst")

    act(explorer, "mode", mode="hard")
    assert "With the best play found it is about 2nd of 5" in verdict(explorer, "hat")
    assert "The best play found takes 2.400 guesses on average (not proved)." in said(explorer)
    assert leaders(explorer, "place") == ["≈1", "≈2", "≈3", "≈3", "≈5"]
    points = explorer.points["content"]
    assert points["words"][points["losing"].index("1")] == "cat"


def test_without_a_book_bits_come_at_once_and_guesses_follow():
    explorer = wn.explore(AFTER_SALET)
    bits = f"gives {AFTER_SALET.entropy('fuzzy'):.2f} bits"
    assert verdict(explorer, "fuzzy").startswith(bits)
    assert leaders(explorer) == list(AFTER_SALET.rank().index[:10])
    search(explorer)
    games = len(AFTER_SALET.candidates)
    casual = wn.evaluate(AFTER_SALET, ["fuzzy"], player="casual")["mean"].iloc[0]
    assert said(explorer).startswith(f"takes about {casual:.2f} guesses from here if you play")
    assert f"takes {91 / games:.3f} guesses on average" in said(explorer)
    assert f"{16 / games:.3f} more than {leaders(explorer)[0]}" in said(explorer)
    assert "Hard mode would not allow it here." in said(explorer)

    act(explorer, "rival", text="fuzzy + salet")
    act(explorer, "zoom", on=True)
    search(explorer)
    pair = wn.evaluate(AFTER_SALET, [("fuzzy", "salet")])["mean"].iloc[0]
    assert f"takes {pair:.3f} guesses" in said(explorer, "rival")
    assert min(explorer.view["map"]["zoom"]["y"]) == pytest.approx(75 / games, abs=1e-4)


def test_the_last_word_needs_no_figures():
    explorer = wn.explore(wn.Position(PETS).after("dog", "--G"))
    assert verdict(explorer, "pig").startswith("is the only word left, so it wins.")
    assert verdict(explorer, "cat").startswith("gives 0.00 bits.")


def test_a_few_guesses_are_all_judged():
    explorer = wn.explore(wn.Position(mode="hard").after("light", "-GGGG"))
    search(explorer)
    assert "loses 3 of 8 games" in said(explorer)
    assert min(explorer.points["content"]["y"]) == 33 / 8


def test_without_threads_it_still_advises(monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    explorer = wn.explore(AFTER_SALET)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    search(explorer)
    assert "cannot run here" in verdict(explorer, "fuzzy")
    assert not explorer.view["thinking"]
    act(explorer, "group", pattern="-----")
    group = explorer.view["group"]
    assert group["guess"] == advice_at_once(explorer._group.state, familiar=True).words[0]
    assert group["remark"].startswith("looking one step ahead.")


@pytest.mark.parametrize(
    "metric", ["entropy", "expected_left", "worst_case", "patterns", "win_chance"]
)
def test_the_leaderboard_follows_the_ranking(metric):
    explorer, ranking = wn.explore(AFTER_SALET), AFTER_SALET.rank(metric)[metric].round(9)
    places = ranking.rank(method="min", ascending=metric in ("expected_left", "worst_case"))
    act(explorer, "sort", column=metric, reverse=False)
    act(explorer, "page", by=1)
    assert leaders(explorer) == list(ranking.index[10:20])
    assert leaders(explorer, "place") == [f"{place:,.0f}" for place in places[10:20]]
    act(explorer, "familiar", on=True)
    familiar = ranking[ranking.index.isin(AFTER_SALET.lexicon.familiar)]
    assert leaders(explorer) == list(familiar.index[:10])
    act(explorer, "sort", column=metric, reverse=True)
    assert ranking[leaders(explorer)[0]] == familiar.iloc[-1]


def test_paging_stops_at_the_ends():
    explorer = wn.explore(PETS)
    for pages in (-1, 1):
        act(explorer, "page", by=pages)
        assert explorer.view["leaderboard"]["range"] == "1–5"


@pytest.mark.parametrize(
    ("text", "name", "hint"),
    [
        (" CRANE, ", "crane", ""),
        ("adie", "", "needs 1 more letter"),
        ("parse+cl", "parse", "needs 3 more letters"),
        ("cranes", "", "must have 5 letters"),
        ("<b>", "", "letters only"),
        ("crane " * 5, "", "at most 4 words"),
        ("", "", ""),
    ],
)
def test_the_figures_are_those_of_the_finished_words(text, name, hint):
    explorer = wn.explore(AFTER_SALET)
    assert act(explorer, "word", text=text) == ""
    field = explorer.view["fields"][0]
    assert (field["text"], field["name"], bool(field["verdict"])) == (text, name, bool(name))
    assert hint in field["hint"]
    assert (split(explorer) or {"name": ""})["name"] == name


def test_what_cannot_be_played_has_bits_but_no_way_in():
    explorer = wn.explore(wn.Position(mode="hard").after("salet", "-G--Y"))
    assert "fails after salet -G--Y, tacit" in verdict(explorer, "tacit taunt")
    for word, cause in (("zzzzz", "not in the word list"), ("fuzzy", "not allowed in hard mode")):
        assert cause in verdict(explorer, word)
        act(explorer, "group", pattern="-----")
        assert cause in explorer.view["group"]["obstacle"]
        act(explorer, "step")
        assert len(explorer.view["clues"]) == 1


def test_a_change_of_list_changes_every_figure():
    explorer = wn.explore("original")
    act(explorer, "word", text="adieu")
    act(explorer, "group", pattern="Y----")
    act(explorer, "list", name="nyt-2023")
    words = wn.Position("nyt-2023").after("adieu", "Y----").candidates
    assert split(explorer)["counts"][split(explorer)["patterns"].index("Y----")] == len(words)
    assert len(explorer.view["group"]["words"].split()) == len(words)
    act(explorer, "word", text="adie")
    act(explorer, "list", name="original")
    assert (split(explorer), explorer.view["group"]) == (None, None)
    assert len(explorer.points["content"]["words"]) == 12972


def test_a_refused_list_or_mode_changes_nothing():
    own = wn.explore(wn.Position(wn.Lexicon(["año", "oso", "ojo"])).after("año", "--G"))
    loose = wn.explore(plain.follow(wn.Position(), "rates G--Y- lingo YY---"))
    for explorer, kind, choice in ((own, "list", "name"), (loose, "mode", "mode")):
        before = explorer._description
        assert "Still on" in act(
            explorer, kind, **{choice: "hard" if kind == "mode" else "english"}
        )
        assert explorer._description == before


def test_a_list_of_another_length_brings_its_own_word():
    explorer = wn.explore(PETS)
    act(explorer, "list", name="original")
    assert len(split(explorer)["name"]) == 5
    act(explorer, "list", name="own list of 5")
    assert split(explorer)["name"] in PETS.answers


def test_every_pattern_and_every_word_of_a_sequence_is_there():
    words = ("parse", "clint", "dough")
    explorer, groups = wn.explore(), wn.Position().partition(*words)
    act(explorer, "word", text=" ".join(words))
    assert split(explorer)["patterns"] == [" ".join(key) for key in groups.index]
    assert split(explorer)["counts"] == list(groups["count"])
    act(explorer, "group", pattern=split(explorer)["patterns"][-1])
    assert explorer.view["group"]["words"] == groups["words"].iloc[-1][0]
    act(explorer, "group", pattern="GGGGG ----- -----")
    assert (explorer.view["group"]["remark"], explorer.view["group"]["canStep"]) == (
        "Solved.",
        False,
    )


def test_stepping_in_and_back():
    explorer = wn.explore(AFTER_SALET)
    act(explorer, "word", text="fuzzy crimp")
    act(explorer, "group", pattern=split(explorer)["patterns"][0])
    before = explorer.view
    act(explorer, "step")
    act(explorer, "step")  # a double click
    assert [row["word"] for row in explorer.view["clues"]] == ["salet", "fuzzy", "crimp"]
    assert split(explorer)["name"] == before["group"]["guess"]
    act(explorer, "back")
    assert explorer.view == before | {"editions": explorer.view["editions"]}
    act(explorer, "back")
    act(explorer, "back")
    assert (split(explorer)["name"], explorer.view["group"]["pattern"]) == ("salet", "-G--Y")


def test_a_new_kernel_takes_over_the_position_and_the_words():
    explorer, heir = wn.explore(AFTER_SALET), wn.explore(AFTER_SALET)
    act(explorer, "list", name="original")
    act(explorer, "word", text="fuzzy")
    act(explorer, "group", pattern="-----")
    act(explorer, "step")
    act(explorer, "rival", text="cri")
    act(explorer, "familiar", on=True)
    act(explorer, "player", name="casual")
    act(explorer, "sort", column="worst_case", reverse=True)
    assert act(heir, "restore", memo=json.loads(json.dumps(explorer.view["memo"]))) == ""
    for _ in range(2):
        assert heir.view == explorer.view | {"editions": heir.view["editions"]}
        for widget in (explorer, heir):
            act(widget, "back")


def test_a_memo_without_the_player_and_the_order_still_opens():
    explorer, heir = wn.explore(PETS), wn.explore(PETS)
    act(explorer, "word", text="pig")
    memo = {k: v for k, v in explorer.view["memo"].items() if k not in ("player", "sorted")}
    assert act(heir, "restore", memo=memo) == ""
    assert (split(heir)["name"], heir.view["player"]) == ("pig", "perfect")


def test_the_map_travels_once_for_each_position():
    explorer, sent = wn.explore(), []
    explorer.observe(lambda change: sent.append(change.name), ["points", "splits"])
    for text in ("c", "cr", "crane", "crane "):
        act(explorer, "word", text=text)
    act(explorer, "sort", column="word", reverse=False)
    act(explorer, "zoom", on=True)
    assert sent == ["splits", "splits"]


def test_slurs_are_masked_and_never_lead():
    explorer = wn.explore()
    slur = next(word for word in sorted(slurs()) if word in wn.Position().candidates)
    assert not slurs() & set(explorer.points["content"]["words"])
    act(explorer, "word", text="fuzzy")
    act(explorer, "group", pattern=str(wn.score("fuzzy", slur)))
    assert f"{slur[0]}••••" in explorer.view["group"]["words"].split()
    ranking = explorer._ranking
    assert not slurs() & set(ranking.guesses.spell(ranking.order("word")))


def test_a_slur_that_is_the_best_next_guess_is_masked_until_revealed():
    rows = "least ---G- missy -GGGG hissy -GGGG kissy -GGGG"
    explorer = wn.explore(plain.follow(wn.Position("weighted", mode="hard"), rows))
    act(explorer, "word", text="cissy")
    act(explorer, "group", pattern="-GGGG")
    search(explorer)
    view = dict(explorer.view)
    assert view.pop("masked")[view["group"]["guess"]] == "sissy"
    assert "Reveal shows it." in view["group"]["remark"]
    assert "sissy" not in str(view).lower()
    act(explorer, "step")
    search(explorer)
    assert len(explorer.view["clues"]) == 5
    assert "sissy" not in str([explorer.view, explorer.points, explorer.splits]).lower()


def test_the_best_next_guess_is_the_usual_advice_and_a_rarer_word_may_follow():
    explorer, position = wn.explore(), wn.Position().after("adieu", "----Y")
    usual, freest = (wn.advise(position, familiar=on)["mean"] for on in (True, False))
    assert freest.iloc[0] < usual.iloc[0] - 0.01
    act(explorer, "word", text="adieu")
    act(explorer, "group", pattern="----Y")
    search(explorer)
    group = explorer.view["group"]
    assert (group["guess"], group["remark"][:4]) == (usual.index[0], f"{usual.iloc[0]:.2f}")
    assert group["aside"] == f"With rare words too, {freest.index[0]} takes {freest.iloc[0]:.2f}."
    act(explorer, "familiar", on=True)
    assert explorer.view["group"] == group | {"aside": ""}


def test_the_switch_governs_the_leaderboard_the_places_and_the_map():
    explorer = wn.explore()
    sentence = verdict(explorer, "slate").split(" With")[0]
    act(explorer, "player", name="casual")
    table = wn.evaluate(wn.Position(), top=10, player="casual")
    assert leaders(explorer) == list(table.index)
    assert said(explorer).startswith(f"{sentence} With casual play it is 1st of 14,855.")
    assert "sampled" in note(explorer)
    assert min(explorer.points["content"]["y"]) == pytest.approx(table["mean"].iloc[0], abs=1e-4)
    act(explorer, "against", on=True)
    points = explorer.points["content"]
    spot = [points[axis][points["words"].index("slate")] for axis in "xy"]
    assert spot == explorer.view["map"]["marks"][0]["at"] == pytest.approx([3.421, 3.963], abs=1e-3)
    assert not explorer.view["thinking"]
    assert "Unknown player" in act(explorer, "player", name="lazy")


def test_sampled_words_within_the_errors_are_tied(book):
    figures = {
        "bat": (2, 0.01),
        "cat": (2.04, 0.01),
        "hat": (2.1, 0.01),
        "dog": (3, 0),
        "pig": (3, 0),
    }
    book(casual=[(word, mean, 0, error) for word, (mean, error) in figures.items()])
    explorer = wn.explore(PETS)
    act(explorer, "player", name="casual")
    assert leaders(explorer, "place") == ["1–2", "1–2", "3", "4", "4"]
    assert "1st to 2nd of 5 (tied within the errors), and is tied with bat" in verdict(
        explorer, "cat"
    )
    assert "lose hardly ever, if at all" in said(explorer)
    assert "That is a tie with cat." in verdict(explorer, "bat", "rival")
    assert "3rd of 5, and takes 0.10 more than bat" in verdict(explorer, "hat", "rival")
    assert "tie" not in said(explorer, "rival")


def test_without_a_book_the_casual_leaders_are_sampled_and_set_against_perfect_play():
    explorer = wn.explore(AFTER_SALET)
    act(explorer, "player", name="casual")
    assert note(explorer).startswith("In the order of bits")
    act(explorer, "against", on=True)
    search(explorer)
    table = wn.evaluate(AFTER_SALET, top=30, player="casual")
    assert leaders(explorer) == list(table.index[:10])
    shown = explorer.view["map"]["zoom"]
    assert sorted(shown["y"]) == pytest.approx(list(table["mean"]), abs=1e-4)
    perfect = wn.evaluate(AFTER_SALET, shown["words"])["mean"][shown["words"]]
    assert shown["x"] == pytest.approx(list(perfect), abs=1e-4)
    assert not explorer.view["map"]["hasWhole"]


@pytest.mark.parametrize(
    ("name", "mode", "familiar", "title"),
    [
        ("weighted", "normal", False, "tarse, the best."),
        ("weighted", "normal", True, "slate, the best familiar word found."),
        ("weighted", "hard", False, ", the best found."),
        ("nyt-2023", "hard", False, "tarse, the best."),
        ("nyt-2023", "hard", True, "least, the best familiar word."),
    ],
)
def test_todays_lists_place_every_familiar_word_and_know_their_proved_best(
    name, mode, familiar, title
):
    explorer = wn.explore(wn.Position(name, mode=mode))
    act(explorer, "familiar", on=familiar)
    assert "of 4,200 familiar words" in verdict(explorer, "house")
    assert title in said(explorer)


def test_the_proved_best_have_plain_places_and_the_others_rough_ones():
    explorer = wn.explore(wn.Position("nyt-2023", mode="hard"))
    assert "With perfect play it is proved to be the best of all 14,855 openers." in verdict(
        explorer, "tarse"
    )
    assert "it is 3rd of 14,855, and" in verdict(explorer, "reast")  # level with least
    assert "it is 1st of 4,200 familiar words" in verdict(explorer, "least")
    assert leaders(explorer, "place")[:4] == ["rare", "rare", "1", "rare"]
    assert "of 3,158 games; a proof might avoid that, and move it far up." in verdict(
        explorer, "adieu"
    )
    act(explorer, "familiar", on=True)
    act(explorer, "zoom", on=True)
    assert explorer.view["map"]["zoom"]["title"] == "The best 100 familiar words found"


def test_a_place_with_weights_says_where_risk_decides_it_and_among_which_words():
    explorer = wn.explore(wn.Position("weighted", mode="hard"))
    assert "than least, the best found. Risk counts too: 0.0" in verdict(explorer, "slate")
    assert "Risk counts" not in verdict(explorer, "least")
    explorer._standings.learn("perfect", [Cost(("qajaq",), 4.5, 0.01, False)])
    assert "would come after all 4,200 familiar words" in verdict(explorer, "qajaq")
    act(explorer, "sort", column="entropy", reverse=False)
    assert "places are among all 14,855 words" in note(explorer)


def test_a_page_of_the_familiar_words_gives_places_among_them(book):
    familiar = wn.Lexicon.named("original").familiar
    means = {word: 4 + number / 10_000 for number, word in enumerate(familiar)} | {"salet": 3.5}
    book(normal=[(word, mean, 0, True) for word, mean in means.items()])
    explorer, count = wn.explore("original"), f"{len(familiar):,} familiar words"
    assert f"is 3rd of {count}, and takes 0.500 more than salet, the best found." in verdict(
        explorer, familiar[2]
    )
    assert explorer.points["content"]["title"] == f"All {count}"
    assert sorted(explorer.points["content"]["y"]) == pytest.approx([means[w] for w in familiar])
    assert leaders(explorer, "place")[:3] == ["rare", "1", "2"]
    assert note(explorer).startswith(
        f"Only the familiar words and 1 rare one are ranked. Places are among the {count}."
    )

    explorer._standings.learn("perfect", [Cost(("soare",), 4.00105, 0, False)])
    assert f"this rare word would be about 12th among the {count}" in verdict(explorer, "soare")
    assert explorer.view["map"]["marks"][0]["at"][1] == pytest.approx(4.001, abs=1e-4)
    act(explorer, "page", by=1)
    assert leaders(explorer) == list(familiar[9:19])
    act(explorer, "sort", column="mean", reverse=True)
    assert leaders(explorer) == list(familiar[::-1][:10])


def test_with_familiar_words_only_the_places_are_among_them():
    explorer = wn.explore()
    act(explorer, "familiar", on=True)
    count = f"{len(wn.Position().lexicon.familiar):,} familiar words"
    assert f"is 4th of {count}, and takes 0.001 more than crate, the best familiar word." in (
        verdict(explorer, "crane")
    )
    assert f"would be 1st among the {count}, and takes 0.007 fewer" in verdict(explorer, "tarse")
    assert leaders(explorer, "place")[:4] == ["1", "1", "1", "4"]
    assert explorer.points["content"]["title"] == f"All {count}"


@pytest.mark.parametrize("player", players.PLAYERS)
def test_no_row_moves_when_a_word_is_judged_later(player):
    def pages():
        act(explorer, "sort", column="mean", reverse=False)
        for _ in range(5):
            before = leaders(explorer)
            search(explorer)
            assert leaders(explorer) == before
            assert "–" not in leaders(explorer, "cells")[-1]
            yield before
            act(explorer, "page", by=1)

    explorer = wn.explore(AFTER_SALET)
    act(explorer, "player", name=player)
    search(explorer)
    first = list(pages())
    assert note(explorer).startswith("Only 30 words are ranked by guesses; the rest follow")
    act(explorer, "word", text="fuzzy")
    search(explorer)
    assert list(pages()) == first

    act(explorer, "sort", column="mean", reverse=True)
    assert note(explorer).startswith("Fewest bits first.")
    assert max(map(AFTER_SALET.entropy, leaders(explorer))) < AFTER_SALET.entropy("fuzzy")


@pytest.mark.parametrize(
    ("weights", "proved", "is_sure"),
    [(None, True, True), (None, False, False), ([1, 2, 3, 4, 5], True, False)],
)
def test_only_a_proved_loss_is_called_one(book, monkeypatch, weights, proved, is_sure):
    rows = [(word, 2, word == "cat", proved) for word in PETS.answers]
    book(normal=rows, hard=rows)
    pets = wn.Lexicon(
        PETS.answers, weights=weights and dict(zip(PETS.answers, weights, strict=True))
    )
    explorer, heights = wn.explore(pets), []
    assert ("not safe" in verdict(explorer, "cat")) == is_sure
    points = explorer.points["content"]
    assert ("1" in points["losing"], "1" in points["unproved"]) == (not weights, not proved)
    assert ("perfect play" in points["axes"]["y"]["label"]) == proved
    assert ("not proved" in said(explorer)) == ("≈" in note(explorer)) == (not proved)
    monkeypatch.setattr(still, "openers", lambda *_, y, ax: heights.append(y))
    explorer._preview()
    assert heights == ["mean" if is_sure else "worst_case"]  # by the mean, it crosses each loss


@pytest.mark.parametrize(
    "words", [["사과나무", "대한민국", "우리나라"], ["一心一意", "三心二意"], ["cat"]]
)
def test_the_picture_raises_no_warning(words, caplog):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        explorer = wn.explore(wn.Lexicon(words))
        whole = explorer._preview()
        act(explorer, "word", text="")
        assert len(whole) > len(explorer._preview())
    assert not caplog.records
