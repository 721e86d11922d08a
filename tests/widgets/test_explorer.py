import json
import random
import threading
import warnings

import pytest

import wordle_nb as wn
from tests import plain
from tests.widgets.views import read
from wordle_nb.core.shipped import slurs
from wordle_nb.engine.costs import Cost
from wordle_nb.people.sampling import CasualCost
from wordle_nb.widgets.explorer import players
from wordle_nb.widgets.explorer.verdict import ordinal
from wordle_nb.widgets.shared import background

AFTER_SALET = wn.Position().after("salet", "-G--Y")
FOUR_LEFT = AFTER_SALET.after("crimp", "Y----")  # short games are quicker to sample
TRAP = wn.Position(mode="hard").after("crane", "---G-")  # one step ahead, slung looks best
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
    shown = explorer.view["fields"][field]
    parts = (read(shown.get(part, "")) for part in ("headline", "standing", "details"))
    return " ".join(filter(None, parts))


def typed(explorer):
    return explorer.view["fields"]["word"]["text"]


def axis(points, name):
    return points["axes"]["xy".index(name)]


def note(explorer):
    return explorer.view["leaderboard"]["note"]


def leaders(explorer, part="word"):
    return [row[part] for row in explorer.view["leaderboard"]["rows"] if row["isOnPage"]]


def split(explorer):
    return explorer.splits["content"].get("word")


def unmasked(explorer):
    """All that is sent to the browser, but for the words that go with a mask."""
    sent = json.dumps([explorer.view, explorer.points, explorer.splits])
    return str(json.loads(sent, object_hook=lambda part: part.get("mask", part))).lower()


@pytest.fixture
def book(monkeypatch):
    """Gives PETS a book: for each mode, rows of word, mean, games lost and whether it is proved."""

    def write(casual=(), **pages):
        def book_page(state):
            rows = [] if state.clues else pages.get(state.mode, [])
            return {word: Cost((word,), mean, lost / 5, exact) for word, mean, lost, exact in rows}

        sampled = {word: CasualCost((word,), *figures) for word, *figures in casual}
        monkeypatch.setattr(players, "book_page", book_page)
        monkeypatch.setattr(players, "proved_best", lambda _state: ())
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
        "takes about 4.37 guesses and loses about 1 game in 25 if you play like most people; "
        "perfect play takes 3.61. With perfect play it is 7,396th of 14,855 words, "
        "and takes 0.201 more than “tarse”, the best. "
        "It gives 4.88 bits, and by those it is 3,446th of 14,855 words. "
        "Perfect play takes 3.615 guesses on average. Played well, it is safe in hard mode. "
    )
    assert "(sampled, standard error 0.00" in said(explorer)
    assert "loses 1 of 2,309 games" in verdict(explorer, "slate", "rival")
    assert not explorer.view["thinking"]
    assert max(axis(explorer.points["content"], "y")["values"]) == pytest.approx(
        9468 / 2309, abs=1e-4
    )
    explorer.act({"type": "mode", "mode": "hard"})
    assert "12,720th of 14,855 words" in verdict(explorer, "slate")
    assert "loses 1 of 2,309 games, and safer words come first" in said(explorer)
    assert note(explorer) == "Risk comes first, then guesses."


def test_equal_costs_share_a_place(book):
    means = {"hat": 2, "bat": 2, "cat": 2, "dog": 2.4, "pig": 2.4}
    hard = [("bat", 2, 0, True), ("cat", 2, 1, True), ("hat", 2, 2, False)]
    book(normal=[(word, mean, 0, True) for word, mean in means.items()], hard=hard)
    explorer = wn.explore(PETS)
    assert leaders(explorer) == ["bat", "cat", "hat", "dog", "pig"]
    assert leaders(explorer, "place") == ["1", "1", "1", "4", "4"]
    assert "4th of 5 words, and takes 0.400 more than “bat”, the best." in verdict(explorer, "pig")
    assert "level with “bat”, the best." in verdict(explorer, "cat")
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
    assert "No better word was found for perfect play." in said(explorer)
    assert (
        "about 2nd of the 2 leading words, and is riskier than “bat”, the best found."
        in verdict(explorer, "cat")
    )
    assert leaders(explorer, "place") == ["≈1", "≈2"]
    assert axis(explorer.points["content"], "y")["label"].startswith("Words left at worst")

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
    assert said(explorer).startswith(f"takes about {casual:.2f} guesses from here and ")
    assert f"takes {91 / games:.3f} guesses on average" in said(explorer)
    assert f"{16 / games:.3f} more than “{leaders(explorer)[0]}”" in said(explorer)
    assert "Hard mode would not allow it here." in said(explorer)

    act(explorer, "rival", text="fuzzy + salet")
    act(explorer, "zoom", on=True)
    search(explorer)
    pair = wn.evaluate(AFTER_SALET, [("fuzzy", "salet")])["mean"].iloc[0]
    assert f"takes {pair:.3f} guesses" in said(explorer, "rival")
    assert min(axis(explorer.points["content"], "y")["values"]) == pytest.approx(
        75 / games, abs=1e-4
    )


def test_the_last_word_needs_no_figures():
    explorer = wn.explore(wn.Position(PETS).after("dog", "--G"))
    assert verdict(explorer, "pig").startswith("is the only word left, so it wins.")
    assert verdict(explorer, "cat").startswith("gives 0.00 bits.")


def test_a_few_guesses_are_all_judged():
    explorer = wn.explore(wn.Position(mode="hard").after("light", "-GGGG"))
    search(explorer)
    assert "loses 3 of 8 games" in said(explorer)
    assert min(axis(explorer.points["content"], "y")["values"]) == 33 / 8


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
    assert group["guess"] in AFTER_SALET.lexicon.familiar
    assert read(group["remark"]).startswith("looking one step ahead.")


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
    field = explorer.view["fields"]["word"]
    assert (field["text"], field.get("name", ""), "headline" in field) == (text, name, bool(name))
    assert hint in field["hint"]
    assert (split(explorer) or {"name": ""})["name"] == name


def test_what_cannot_be_played_has_bits_but_no_way_in():
    explorer = wn.explore(wn.Position(mode="hard").after("salet", "-G--Y"))
    assert "Hard mode does not always allow taunt after tacit" in verdict(explorer, "tacit taunt")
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
    assert len(read(explorer.view["group"]["words"]).split()) == len(words)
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
    assert read(explorer.view["group"]["words"]) == groups["words"].iloc[-1][0]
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


def test_a_new_kernel_takes_over_the_position_and_the_words(run_cell):
    explorer = run_cell(wn.explore, AFTER_SALET)
    as_it_was_made = repr(explorer), explorer._preview()
    act(explorer, "list", name="original")
    act(explorer, "word", text="fuzzy")
    act(explorer, "group", pattern="-----")
    act(explorer, "step")
    act(explorer, "rival", text="cri")
    act(explorer, "familiar", on=True)
    act(explorer, "player", name="casual")
    act(explorer, "sort", column="worst_case", reverse=True)
    act(explorer, "zoom", on=True)
    heir = run_cell(wn.explore, AFTER_SALET)
    assert (repr(heir), heir._preview()) == as_it_was_made
    for _ in range(2):
        assert heir.view == explorer.view | {"editions": heir.view["editions"]}
        for widget in (explorer, heir):
            act(widget, "back")


def test_an_edited_list_keeps_the_state_that_fits_it_and_drops_the_rest(run_cell):
    explorer = run_cell(wn.explore, PETS)
    act(explorer, "word", text="dog")
    act(explorer, "group", pattern="---")
    act(explorer, "step")
    act(explorer, "player", name="casual")
    longer = run_cell(wn.explore, wn.Lexicon([*PETS.answers, "rat"])).view
    assert (longer["summary"][:7], longer["player"], longer["notes"]) == ("4 words", "casual", [])
    other = run_cell(wn.explore, wn.Lexicon(["bat", "cat", "hen"])).view
    assert (other["clues"], other["player"]) == ([], "perfect")
    assert "no longer fits the word list" in other["notes"][0]


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_it_opens_on_no_word_until_one_is_checked_for_traps(mode):
    position = wn.Position(mode=mode).after("crane", "---G-")
    explorer = wn.explore(position)
    assert (typed(explorer), explorer.view["awaitsWord"]) == ("", True)
    assert not any(leaders(explorer, "place"))  # they are in the order of bits
    assert f"Bits do not see the traps of {mode} mode." in note(explorer)
    search(explorer)
    assert (typed(explorer), explorer.view["awaitsWord"]) == (wn.advise(position).index[0], False)
    assert f"it is safe in {mode} mode" in said(explorer)


@pytest.mark.parametrize("text", ["sl", ""])
def test_the_checked_word_does_not_replace_what_was_typed_meanwhile(text):
    explorer = wn.explore(TRAP)
    act(explorer, "word", text=text)
    search(explorer)
    assert typed(explorer) == text


def test_no_way_into_hard_mode_brings_an_unchecked_word():
    stepping = wn.explore(wn.Position(mode="hard"))
    act(stepping, "word", text="crane")
    act(stepping, "group", pattern="---G-")
    assert stepping.view["group"]["awaitsGuess"]
    assert "guess" not in stepping.view["group"]
    act(stepping, "step")
    switching = wn.explore(wn.Position().after("crane", "---G-"))
    assert typed(switching)
    act(switching, "mode", mode="hard")
    for explorer in (stepping, switching):
        assert typed(explorer) == ""
        search(explorer)
        assert typed(explorer) == wn.advise(TRAP).index[0]


def test_the_map_travels_once_for_each_position():
    explorer, sent = wn.explore(), []
    explorer.observe(lambda change: sent.append(change.name), ["points", "splits"])
    for text in ("c", "cr", "crane", "crane "):
        act(explorer, "word", text=text)
    act(explorer, "sort", column="word", reverse=False)
    assert sent == ["splits", "splits"]


def test_slurs_are_masked_and_never_lead():
    explorer, guesses = wn.explore(), wn.Position().lexicon.guesses
    slur = next(word for word in sorted(slurs()) if word in wn.Position().candidates)
    assert not slurs() & set(map(read, explorer.points["content"]["words"]))
    act(explorer, "word", text="fuzzy")
    act(explorer, "group", pattern=str(wn.score("fuzzy", slur)))
    assert f"{slur[0]}••••" in read(explorer.view["group"]["words"]).split()
    act(explorer, "sort", column="word", reverse=False)
    act(explorer, "page", by=sum(word < slur for word in set(guesses) - slurs()) // 10)
    assert leaders(explorer)[0] < slur < leaders(explorer)[-1]
    assert slur not in leaders(explorer)


def test_a_slur_that_is_the_best_next_guess_is_masked_until_revealed():
    rows = "least ---G- missy -GGGG hissy -GGGG kissy -GGGG"
    explorer = wn.explore(plain.follow(wn.Position("weighted", mode="hard"), rows))
    act(explorer, "word", text="cissy")
    act(explorer, "group", pattern="-GGGG")
    search(explorer)
    assert explorer.view["group"]["guess"] == {"word": "sissy", "mask": "s••••"}
    assert "Reveal shows it." in read(explorer.view["group"]["remark"])
    assert "sissy" not in unmasked(explorer)
    act(explorer, "step")
    search(explorer)
    assert len(explorer.view["clues"]) == 5
    assert "sissy" not in unmasked(explorer)


def test_the_best_next_guess_is_the_usual_advice_and_a_rarer_word_may_follow():
    explorer, position = wn.explore(), wn.Position().after("adieu", "----Y")
    usual, freest = (wn.advise(position, familiar=on)["mean"] for on in (True, False))
    assert freest.iloc[0] < usual.iloc[0] - 0.01
    act(explorer, "word", text="adieu")
    act(explorer, "group", pattern="----Y")
    search(explorer)
    group = explorer.view["group"]
    assert (group["guess"], read(group["remark"])[:4]) == (usual.index[0], f"{usual.iloc[0]:.2f}")
    aside = f"With rare words too, {freest.index[0]} takes {freest.iloc[0]:.2f}."
    assert read(group["aside"]) == aside
    act(explorer, "familiar", on=True)
    assert explorer.view["group"] == group | {"aside": None}


def test_the_switch_governs_the_leaderboard_the_places_and_the_map():
    explorer = wn.explore()
    sentence = verdict(explorer, "slate").split(" With")[0]
    act(explorer, "player", name="casual")
    table = wn.evaluate(wn.Position(), top=10, player="casual")
    assert leaders(explorer) == list(table.index)
    assert said(explorer).startswith(f"{sentence} No better word was found for casual play.")
    assert "sampled" in note(explorer)
    assert min(axis(explorer.points["content"], "y")["values"]) == pytest.approx(
        table["mean"].iloc[0], abs=1e-4
    )
    act(explorer, "against", on=True)
    points = explorer.points["content"]
    spot = [one["values"][points["words"].index("slate")] for one in points["axes"]]
    mark = [explorer.view["map"]["marks"][0]["figures"][one["name"]] for one in points["axes"]]
    assert [*spot, *mark] == pytest.approx([3.421, 4.120, 3.421, 4.120], abs=1e-3)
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
    assert leaders(explorer, "place") == ["≈1", "≈2", "≈3", "≈4", "≈4"]
    assert "about 2nd of 5 words, and is within the sampling error of “bat”" in verdict(
        explorer, "cat"
    )
    assert "hardly ever loses" in said(explorer)
    assert "That is a tie with cat." in verdict(explorer, "bat", "rival")
    assert "3rd of 5 words, and takes about 0.10 more than “bat”" in verdict(
        explorer, "hat", "rival"
    )
    assert "tie" not in said(explorer, "rival")


def test_a_group_says_what_people_would_play():
    explorer = wn.explore()
    verdict(explorer, "slate")
    act(explorer, "group", pattern="G-G--")
    table = wn.predict(wn.Position().after("slate", "G-G--"))
    (word, chance), *_ = table["probability"].items()
    assert read(explorer.view["group"]["people"]).startswith(
        f"People would play {word} ({chance:.1%}), "
    )
    act(explorer, "group", pattern="GGGGG")
    assert explorer.view["group"]["people"] is None


def test_the_search_for_the_casual_leaders_shows_its_progress(monkeypatch):
    monkeypatch.setattr(background, "_SECONDS_BETWEEN_REPORTS", 0)
    explorer, told = wn.explore(PETS), []
    explorer.observe(lambda change: told.append(change.new["progress"]), "view")
    act(explorer, "player", name="casual")
    search(explorer)
    assert "Playing as people do: 2 of 5 guesses…" in told
    assert told[-1] == ""


def test_without_a_book_the_casual_leaders_are_sampled_and_set_against_perfect_play():
    explorer = wn.explore(FOUR_LEFT)
    act(explorer, "player", name="casual")
    assert note(explorer).startswith("In the order of bits")
    assert "Its guesses are being counted" in said(explorer)
    act(explorer, "against", on=True)
    search(explorer)
    table = wn.evaluate(FOUR_LEFT, top=30, player="casual")
    assert leaders(explorer) == list(table.index[:10])
    shown = explorer.points["content"]
    assert sorted(axis(shown, "y")["values"]) == pytest.approx(list(table["mean"]), abs=1e-4)
    perfect = wn.evaluate(FOUR_LEFT, shown["words"])["mean"][shown["words"]]
    assert axis(shown, "x")["values"] == pytest.approx(list(perfect), abs=1e-4)
    assert not explorer.view["map"]["canShowAll"]


@pytest.mark.parametrize(
    ("name", "mode", "familiar", "title"),
    [
        ("weighted", "normal", False, "“tarse”, the best."),
        ("weighted", "normal", True, "“slate”, the best familiar word found."),
        ("weighted", "hard", False, ", the best found."),
        ("nyt-2023", "hard", False, "“tarse”, the best."),
        ("nyt-2023", "hard", True, "“least”, the best familiar word."),
    ],
)
def test_todays_lists_place_every_familiar_word_and_know_their_proved_best(
    name, mode, familiar, title
):
    explorer = wn.explore(wn.Position(name, mode=mode))
    act(explorer, "familiar", on=familiar)
    assert title in verdict(explorer, "clasp")
    assert ("of 4,200 familiar words" if familiar else " ranked words") in said(explorer)


def test_the_proved_best_has_a_plain_place_and_the_others_approximate_ones():
    explorer = wn.explore("weighted")
    assert (leaders(explorer)[0], leaders(explorer, "place")[:3]) == ("tarse", ["1", "≈2", "≈3"])
    assert "it is proved to be the best of 14,855 words." in verdict(explorer, "tarse")
    hard = wn.explore(wn.Position("nyt-2023", mode="hard"))
    assert leaders(hard, "place")[:5] == ["1", "2", "3", "3", "5"]
    assert "it is 3rd of 14,855 words, and" in verdict(hard, "reast")  # level with least
    act(hard, "familiar", on=True)
    act(hard, "zoom", on=True)
    assert hard.points["content"]["title"] == "The best 100 familiar words found"


@pytest.mark.parametrize(("doubtful", "has_place"), [(100, True), (101, False)])
def test_no_place_is_given_that_a_proof_could_move_far(book, doubtful, has_place):
    familiar = wn.Lexicon.named("original").familiar
    risky = [(word, 3.5, 1, False) for word in familiar[:doubtful]]
    book(hard=[("salet", 3.4, 0, True), ("soare", 3.45, 0, False), ("roate", 3.6, 0, True), *risky])
    explorer = wn.explore(wn.Position("original", mode="hard"))
    assert leaders(explorer, "place")[:4] == ["≈1", "≈2", "≈3" if has_place else "", ""]
    assert "A place is left blank where a proof could move it far." in note(explorer)
    assert ("It has no place" in verdict(explorer, "roate")) != has_place
    assert "games, and safer words come first. It has no place" in verdict(explorer, familiar[0])


def test_a_place_with_weights_says_where_risk_decides_it():
    explorer = wn.explore(wn.Position("weighted", mode="hard"))
    assert "than “least”, the best found. Risk counts too: 0.0" in verdict(explorer, "slate")
    assert "Risk counts" not in verdict(explorer, "least")


def test_a_page_of_the_familiar_words_gives_places_among_its_words(book):
    familiar = wn.Lexicon.named("original").familiar
    means = {"salet": 3.5} | {word: 4 + number / 10_000 for number, word in enumerate(familiar)}
    book(normal=[(word, mean, 0, True) for word, mean in means.items()])
    explorer, count = wn.explore("original"), f"{len(means):,} ranked words"
    standing = f"is about 4th of the {count}, and takes 0.500 more than “salet”, the best found."
    assert standing in verdict(explorer, familiar[2])
    points = explorer.points["content"]
    assert points["title"] == f"The {count}"
    assert sorted(axis(points, "y")["values"]) == pytest.approx(list(means.values()))
    assert note(explorer).startswith("The familiar words and the leaders are ranked")
    act(explorer, "page", by=1)
    assert leaders(explorer) == list(familiar[9:19])
    act(explorer, "sort", column="mean", reverse=True)
    assert leaders(explorer) == list(familiar[::-1][:10])


def test_with_familiar_words_only_the_places_are_among_them():
    explorer = wn.explore()
    act(explorer, "familiar", on=True)
    count = f"{len(wn.Position().lexicon.familiar):,} familiar words"
    assert f"is 4th of {count}, and takes 0.001 more than “crate”, the best familiar word." in (
        verdict(explorer, "crane")
    )
    assert "it takes 0.007 fewer than “crate”" in verdict(explorer, "tarse")
    assert "It has no place among the familiar words, since it is rare." in said(explorer)
    assert leaders(explorer, "place")[:4] == ["1", "1", "1", "4"]
    assert explorer.points["content"]["title"] == f"All {count}"


@pytest.mark.parametrize("player", players.PLAYERS)
def test_no_row_moves_when_a_word_is_judged_later(player):
    def pages():
        act(explorer, "sort", column="mean", reverse=False)
        for _ in range(3):
            before = leaders(explorer)
            search(explorer)
            assert leaders(explorer) == before
            assert "–" not in leaders(explorer, "cells")[-1].values()
            yield before
            act(explorer, "page", by=1)

    explorer = wn.explore(FOUR_LEFT if player == "casual" else AFTER_SALET)
    act(explorer, "player", name=player)
    search(explorer)
    first = list(pages())
    assert note(explorer).startswith("Only the leaders are ranked, 30 in all.")
    act(explorer, "word", text="fuzzy")
    search(explorer)
    assert list(pages()) == first
    assert "It has no place, since only 30 words are ranked." in said(explorer)


def test_a_page_by_bits_gives_way_to_the_last_page_of_the_leaders():
    explorer = wn.explore(AFTER_SALET)
    act(explorer, "page", by=7)
    search(explorer)
    assert explorer.view["leaderboard"]["range"] == "21–30"


@pytest.mark.parametrize(
    ("weights", "proved", "is_sure"),
    [(None, True, True), (None, False, False), ([1, 2, 3, 4, 5], True, False)],
)
def test_only_a_proved_loss_is_called_one(book, weights, proved, is_sure):
    rows = [(word, 2, word == "cat", proved) for word in PETS.answers]
    book(normal=rows, hard=rows)
    pets = wn.Lexicon(
        PETS.answers, weights=weights and dict(zip(PETS.answers, weights, strict=True))
    )
    explorer = wn.explore(pets)
    assert ("not safe" in verdict(explorer, "cat")) == is_sure
    points = explorer.points["content"]
    assert ("1" in points["losing"], "1" in points["unproved"]) == (not weights, not proved)
    assert ("perfect play" in axis(points, "y")["label"]) == proved
    assert ("not proved" in said(explorer)) == ("≈" in note(explorer)) == (not proved)


@pytest.mark.parametrize(
    "words", [["사과나무", "대한민국", "우리나라"], ["一心一意", "三心二意"], ["cat"]]
)
def test_the_picture_raises_no_warning(words, caplog):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        whole = wn.explore(wn.Lexicon(words))._preview()
        without_a_word = wn.explore(wn.Position(wn.Lexicon(words), mode="hard"))._preview()
        assert len(whole) > len(without_a_word)
    assert not caplog.records


def test_an_untouched_field_has_the_best_opener_of_each_list_and_mode():
    explorer = wn.explore()
    assert typed(explorer) == "tarse"
    act(explorer, "mode", mode="hard")
    assert typed(explorer) == "salet"
    act(explorer, "group", pattern="-----")  # now the word is the user's
    act(explorer, "mode", mode="normal")
    act(explorer, "word", text="salet c")
    assert (split(explorer)["name"], explorer.view["group"]["pattern"]) == ("salet", "-----")
    act(explorer, "word", text="crane")
    assert explorer.view["group"] is None


@pytest.mark.parametrize("seed", range(3))
def test_careless_use_always_gives_a_view(seed, caplog):
    """The list has traps, and too few turns to get out of them."""
    pick = random.Random(seed).choice
    answers = "sissy missy hissy kissy crane slate".split()
    lexicon = wn.Lexicon(answers, ["fuzzy", "mushy"])
    explorer = wn.explore(wn.Position(lexicon, turns=3))
    for _ in range(80):
        patterns = split(explorer)["patterns"] if split(explorer) else [""]
        text = pick([*answers, "", "cr", "zzzzz", "fuzzy mushy"])
        choices = [
            {"type": pick(["word", "rival"]), "text": text},
            {"type": pick(["zoom", "against", "familiar"]), "on": pick([True, False])},
            {"type": "player", "name": pick(players.PLAYERS)},
            {"type": "sort", "column": pick(["word", "mean", "loss_chance"]), "reverse": True},
            {"type": "group", "pattern": pick(patterns)},
            {"type": pick(["step", "step", "back"])},
            {"type": "mode", "mode": pick(["normal", "hard", "strict"])},
        ]
        assert explorer.act(pick(choices))[:8] in ("", "Still on")
        explorer._tasks.wait()
        assert not explorer.view["thinking"]
        json.dumps([explorer.view, explorer.points, explorer.splits], allow_nan=False)
    assert not caplog.records  # a fault in the background is only logged
