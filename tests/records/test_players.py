"""Who played, and which puzzle: no game counts twice, and none goes to another person."""

import pandas as pd
import pytest

import wordle_nb as wn

pytestmark = pytest.mark.filterwarnings("error")

DAY, NEXT = "2024-11-04", "2024-11-05"  # of puzzles 1234 and 1235
GRID = "⬛⬛⬛⬛🟨\n🟨🟩🟨🟩🟩\n🟩🟩🟩🟩🟩"
THREE, FOUR = f"Wordle 1,234 3/6\n\n{GRID}", "Wordle 1,235 4/6"
EXPORTS = {
    "Telegram": lambda i, name, text: {"date": DAY, "from": name, "from_id": i, "text": text},
    "Discord": lambda i, name, text: {
        "timestamp": DAY, "content": text, "author": {"id": i, "name": "x", "nickname": name}
    },
    "Slack": lambda i, name, text: {
        "ts": "1730708100.1", "user": i, "text": text, "user_profile": {"real_name": name}
    },
    "tweets": lambda i, name, text: {"created_at": DAY, "name": name, "username": i, "text": text},
}  # fmt: skip


def whatsapp(*texts):
    return "".join(f"04/11/2024, 08:15 - {text}\n" for text in texts)


def summary(streak, *lines):
    return "\n".join([f"Your group is on a {streak} day streak! Yesterday's results:", *lines])


@pytest.mark.parametrize("app", EXPORTS)
def test_an_id_is_one_player_whatever_the_name(read, app):
    post = EXPORTS[app]
    namesakes = [post("U1", "Sam", THREE), post("U2", "Sam", THREE)]
    assert read(namesakes, "player") == [("Sam (U1)",), ("Sam (U2)",)]
    renamed = [post("U1", "Sam", THREE), post("U1", "Samuel", FOUR)]
    assert read(renamed, "player") == [("Samuel",), ("Samuel",)]


@pytest.mark.parametrize(
    "source",
    [
        f'AuthorID,Author,Date,Content\n1,ada_l,{DAY},"{THREE}"\n9,Wordle,{NEXT},"3/6: @Ada"',
        f"[{DAY} 08:15] ada_l\n{THREE}\n\n[{NEXT} 08:15] Wordle\n{summary(1, '3/6: @Ada')}",
        f"<!DOCTYPE html>\n<div>{THREE}</div>",
    ],
    ids=range(3),
)
def test_an_export_that_cannot_tell_its_players_is_refused(read, source):
    with pytest.raises(wn.WordleError, match="Export the chat as JSON"):
        read(source)


def test_twitters_list_of_users_gives_the_names(read):
    users = [{"id": "11", "name": "Ada", "username": "ada"}]
    export = {"data": [{"id": "1", "author_id": "11", "text": THREE}], "includes": {"users": users}}
    assert read(export) == [("Ada", 1234, 3)]


def test_a_csv_whose_summaries_name_its_senders_is_read(read):
    rows = f'1,ada,{DAY},"{THREE}"\n9,Wordle,{NEXT},"3/6: @ada\n5/6: @Bo"'
    assert read(f"AuthorID,Author,Date,Content\n{rows}") == [("ada", 1234, 3), ("Bo", 1234, 5)]


@pytest.mark.parametrize(
    "source",
    [
        whatsapp(f"Ada: {THREE}", "Bo: Nice", f"Ada: {THREE}"),
        whatsapp("Ada: Wordle 1,234 3/6", f"Ada: {THREE} <This message was edited>"),
        whatsapp(f"Ada: {THREE}", f"Bo: Loved “{THREE}”"),
        whatsapp(f"Ada: {THREE}", f'Bo: Laughed at "So lucky\n{THREE}"'),
        whatsapp(f"Ada: {THREE}", f"Bo: Reacted 😮 to “{THREE}”"),
        whatsapp(f"Ada: {THREE}", f"Bo: Liked “{THREE[:24]}…”"),
        f'user,text\nAda,"{THREE}"\nBo,"RT @ada: Phew\n{THREE}"',
        [
            {"user": "Ada", "ts": "1730708100.1", "text": THREE},
            {
                "user": "Ada",
                "subtype": "message_changed",
                "text": THREE,
                "original": {"text": FOUR},
            },
        ],
        [
            {"user": {"name": "Ada"}, "text": THREE},
            {"user": {"name": "Bo"}, "text": "Wow", "quoted_status": {"text": THREE}},
        ],
    ],
    ids=range(9),
)
def test_a_game_that_is_told_again_counts_once(read, source):
    assert read(source) == [("Ada", 1234, 3)]
    assert len(read(source, "patterns")[0][0]) == 3


def test_a_sender_without_a_name_does_not_get_the_groups(read):
    posts = [EXPORTS["Telegram"](*post) for post in [("U1", "Sam", THREE), ("U2", None, FOUR)]]
    export = {"chats": {"list": [{"name": "Club", "messages": posts}]}}
    assert read(export, "player") == [("Sam",), ("U2",)]


def test_strangers_may_have_the_same_grid(read):
    assert len(read(f'text\n"{THREE}"\n"{THREE}"')) == 2
    assert len(read(f"{THREE}\n\n{THREE}")) == 1


def test_the_plot_and_the_standings_count_the_same_games():
    games = pd.DataFrame({"player": "Ada", "puzzle": [1, 1, 2], "turns": [3, 5, 4], "solved": True})
    with pytest.warns(UserWarning, match="1 repeat"):
        assert wn.standings(games).loc["Ada", ["games", "mean"]].tolist() == [2, 3.5]
    assert "mean 3.50\n2 games" in [text.get_text() for text in wn.plots.turns(games).texts]


def test_one_number_with_two_answers_is_two_puzzles():
    answers = ["melon", "wound", "melon", None]
    games = pd.DataFrame({"player": [*"aabc"], "puzzle": 7, "turns": 3, "answer": answers})
    assert wn.standings(games.assign(solved=True))["games"].to_dict() == {"a": 2, "b": 1, "c": 1}


def test_summaries_are_numbered_by_their_streak(read):
    times = {4: "05T09:00", 5: "05T23:50", 6: "07T09:00", 7: "08T09:00", 1: "12T09:00"}
    posts = [
        {"timestamp": f"2024-11-{time}", "content": summary(streak, "3/6: @Ada")}
        for streak, time in times.items()
    ]
    assert read(posts, "puzzle") == [(1234,), (1235,), (1236,), (1237,), (1241,)]


def test_the_day_on_which_nobody_won(read):
    nobody = "Nobody got yesterday's Wordle... but today is a new day @Ada @Bo Reed 🌞"
    found = read(f"Wordle\nAPP\n — {NEXT} 09:00\n{nobody}")
    assert found == [("Ada", 1234, "X"), ("Bo Reed", 1234, "X")]


@pytest.mark.parametrize(
    "badge", ["\nOP\n", " OP", "\nAPP\n", "Role icon, Mods", " [WORD], ", "\n[WORD]\n,\nOP\n", ""]
)
def test_a_badge_is_no_player(read, badge):
    chat = f"bo.reed{badge} — 11/4/24, 8:15 AM\n{THREE}\nZoë 🌻{badge} — Today at 8:16 AM\n{FOUR}"
    assert read(chat, "player") == [("bo.reed",), ("Zoë 🌻",)]


def test_a_badge_beside_a_time_is_no_player(read):
    chat = f"Ada\nOP\n  8:15 AM\n{THREE}\nBo\nAPP  8:16 AM\n{FOUR}"
    assert read(chat, "player") == [("Ada",), ("Bo",)]


@pytest.mark.parametrize("row", ["{} >!{}!< (12)", ">!{} {}!<", "{} &gt;!{}!&lt;", "{} 12 "])
def test_words_in_reddits_spoiler_marks(read, row):
    words = ("stare", "lemon", "melon")
    rows = [
        row.format(tiles, word.upper()) for tiles, word in zip(GRID.split(), words, strict=True)
    ]
    [(guesses, patterns)] = read(
        whatsapp("\n".join(["A: Wordle 1 3/6", *rows])), "guesses patterns"
    )
    assert (guesses, len(patterns)) == (words if "!" in row else None, 3)


def test_a_digit_after_squares_is_no_tile(read):
    with pytest.warns(UserWarning, match="cut short"):
        assert read(f"{THREE[:-1]} 2", "turns patterns") == [(3, None)]


def test_facebooks_export_gets_its_letters_back(read):
    name, text = (each.encode().decode("latin-1") for each in ("Zoë", THREE))
    post = {"sender_name": name, "timestamp_ms": 1730708100000, "content": text}
    assert read({"participants": [{"name": name}], "messages": [post]}) == [("Zoë", 1234, 3)]
