import datetime as dt
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from wordle_nb.files import text as files

pytestmark = pytest.mark.filterwarnings("error")

LOG = Path(__file__).parent / "files" / "log-1.csv"
COLUMNS = "date player puzzle turns solved hard patterns guesses answer".split()
GRID = "⬛🟨⬛⬛⬛\n🟩⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
ROWS = ("-Y---", "G-Y--", "GGGGG")
SHARE = f"Wordle 1,234 3/6\n\n{GRID}"


def read(source, columns):
    """The games as plain tuples, with None for what is missing and dates as text."""
    table = wn.read_games(source)
    table["date"] = table["date"].dt.strftime("%Y-%m-%d")
    table = table[columns.split()].astype(object)
    return list(table.where(table.notna(), None).itertuples(index=False, name=None))


def test_one_share_and_none():
    assert read(SHARE, " ".join(COLUMNS)) == [
        ("2024-11-04", None, 1234, 3, True, False, ROWS, None, None)
    ]
    games = wn.read_games(SHARE)
    with pytest.warns(UserWarning, match="No game was found in the text"):
        empty = wn.read_games("Good morning\nall")
    assert list(games) == list(empty) == COLUMNS
    assert (len(empty), list(empty.dtypes)) == (0, list(games.dtypes))
    assert isinstance(games["patterns"][0][0], wn.Pattern)


@pytest.mark.parametrize(
    ("header", "puzzle", "hard"),
    [
        *((f"Wordle 1{gap}234 3/6", 1234, False) for gap in ["", *",. \xa0\u202f\u2009’"]),
        ("Wordle 0 3/6*", 0, True),
        ("Wordle 3/6", None, False),
        ("Wordle 1,000 🎉 3/6*", 1000, True),
        ("#wordle #216 3/6\\*", 216, True),
        ("*Wordle 216 3/6*", 216, False),
        ("Wordle 216 3/6 at last", 216, False),
        ("wordle_nb 3/6**", None, True),
    ],
)
def test_headers_with_a_grid_and_without(header, puzzle, hard):
    found = read(f"{header}\n\n{GRID}\n{header}", "puzzle turns solved hard patterns")
    assert found == [(puzzle, 3, True, hard, ROWS), (puzzle, 3, True, hard, None)]
    assert len(wn.read_games(header)) == 1


@pytest.mark.parametrize("mark", "Xx")
def test_a_loss(mark):
    text = f"Wordle 0 {mark}/6\n" + "⬛🟩🟩🟩🟩\n" * 6 + f"Wordle 1 {mark}/6"
    assert read(text, "date turns solved") == [("2021-06-19", 6, False), ("2021-06-20", 6, False)]


def short_codes(text):
    codes = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":green_square:"}
    return text.translate(str.maketrans(codes))


@pytest.mark.parametrize(
    "text",
    [
        *(
            SHARE.translate(str.maketrans("🟩🟨⬛", tiles))
            for tiles in ["🟧🟦⬜", "GY-", "gyb", "210", "GY.", "GY_", "GYX", "🟩🟨-"]
        ),
        short_codes(SHARE),
        SHARE.replace("⬛", "⬛\ufe0f"),
        SHARE.replace("\n", "\r\n"),
        SHARE.replace("\n", "\n\n"),
        SHARE.replace("\n\n", "\n"),
        SHARE.replace("\n", " "),
        "> " + SHARE.replace("\n", "\n> "),
        f"Phew, what a Wordle! {SHARE}",
        "Wordle 1234 3/6\n⬛🟨⬛⬛⬛ by luck\n🟩 ⬛ 🟨 ⬛ ⬛ (crane)\n🟩🟩🟩🟩🟩yay 🎉",
        "Wordle 1234 3/6\nb y b b b by luck\ng,b,y,b,b\nGGGGG, good",
        "Wordle 1234 3/6\n.Y…\nG.Y..\nGGGGG",
        f"{SHARE}\n\nWordleBot\nSkill 99/99\nLuck 45/99\nhttps://example.org/wordle/index.html",
        f"{SHARE}\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
    ],
)
def test_grids_as_people_paste_them(text):
    assert read(text, "puzzle patterns") == [(1234, ROWS)]


@pytest.mark.parametrize(
    "other",
    [
        "Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟪🟪🟪🟪",
        "Daily Quordle 99\n4️⃣7️⃣\n⬜🟨⬜⬜⬜ ⬜⬜🟩⬜⬜\n🟩🟩🟩🟩🟩 ⬜⬜🟩⬜⬜",
        "Wordle 216 was hard",
        "Wordle 5/6/2024 was my birthday",
        "10000 steps today",
        "-----",
    ],
)
def test_chatter_and_other_games_are_skipped(other):
    assert read(f"Wordle 7 4/6\n{other}\n\n{SHARE}", "puzzle patterns") == [(7, None), (1234, ROWS)]


@pytest.mark.parametrize(
    "other",
    [
        f"#Worldle #12 3/6\n{GRID}",
        f"SWordle 12 3/6\n{GRID}",
        f"Wordle (ES) #12 3/6\n{GRID}",
        f"Harry Potter Wordle 312 3/6\n{GRID}",
        "Did you do Wordle 216? I got Wordle 215 3/6",
        "Wordle 4/6 is my usual",
        "4/6 today",
        "🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩",
    ],
)
def test_a_score_or_a_grid_that_is_no_game_is_named(other):
    with pytest.warns(UserWarning, match="^1 result went uncounted: line 3 "):
        found = read(f"Wordle 7 4/6\nHello\n{other}\n\n{SHARE}", "puzzle patterns")
    assert found == [(7, None), (1234, ROWS)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 216 7/6", "7/6 is no score"),
        ("Wordle 216 0/6", "0/6 is no score"),
        ("Wordle 216 3/", "no score"),
        (f"Wordle 216\n{GRID}", "no score"),
        (f"Wordle 216 4/6\n{GRID}", "4/6 comes with 3 rows"),
        (f"Wordle 216 2/6\n{GRID}", "2/6 comes with 3 rows"),
        (f"Wordle 216 3/6\n{GRID[1:]}", "tiles"),
        ("Wordle 216 1/6\n🟩🟩🟩🟩⬛", "last row"),
        (f"wordle_nb X/6\n{GRID}", "last row"),
        ("wordle_nb ?/6\n⬛🟨⬛⬛⬛", "not finished"),
        ("wordle_nb 2030-02-31 3/6", "no date"),
    ],
)
def test_a_share_that_cannot_be_read_is_named(text, cause):
    with pytest.warns(UserWarning, match=rf"1 Wordle share could not be read: line 2 \(.*{cause}"):
        assert read(f"Hello\n{text}\n{SHARE}", "puzzle") == [(1234,)]


@pytest.mark.parametrize(
    "start",
    [
        "04/11/2024, 08:15 - {}: ",
        "11/4/24, 8:15\u202fAM - {}: ",
        "04.11.24, 08:15 - {}: ",
        "4/11/2024 à 08:15 - {}: ",
        "4/11/24, 8:15 a. m. - {}: ",
        "2024-11-04, 08.15 - {}: ",
        "\u200e[11/4/24, 10:12:03\u202fAM] {}: \u200e",
        "[04.11.24, 10:12:03] ~\u202f{}: ",
        "\x1b[32m04/11/2024, 08:15\x1b[0m - {}: ",
        "[08:15, 04/11/2024] {}: ",
        "{}, [04.11.2024 08:15]\n",
        "04.11.24 21.25.15: {}: ",
        "4. 11. 2024. 21:25:15 {}: ",
        "2024/11/4 上午8:15 - {}: ",
        "[11/4/2024 8:15 AM] {}\n",
        "[04-Nov-24 08:15 AM] {} (pinned)\n",
        "[Monday, November 4, 2024 8:15 AM] {}\n",
        "{} — 04/11/2024 08:15\n",
        "{} (2024-11-04 08:15): ",
    ],
)
def test_chat_exports(start):
    one, two = start.format("Player\xa01"), start.format("+00 123 Zoë-2 🌻")
    chat = f"{one}{SHARE}\n{two}Mine: \x07\nWordle 2/6\n{one}🟩🟩🟩🟩🟩\n{one}Wordle 1,200 X/6"
    with pytest.warns(UserWarning, match="^1 result went uncounted.*a grid without"):
        found = read(chat, "date player patterns")
    assert found == [
        ("2024-11-04", "Player 1", ROWS),
        ("2024-11-04", "+00 123 Zoë-2 🌻", None),
        ("2024-10-01", "Player 1", None),
    ]


def test_the_order_of_day_and_month_is_never_guessed():
    game = "01/02/2024, 08:15 - Player 1: Wordle 3/6\n"
    assert read(game + "13/02/2024, 08:15 - Player 2 left", "date") == [("2024-02-01",)]
    assert read(game + "02/13/2024, 08:15 - Player 2 left", "date") == [("2024-01-02",)]
    with pytest.warns(UserWarning, match="line 1 .its day cannot be told from its month"):
        assert read(game, "date player") == [(None, "Player 1")]


def test_a_name_before_a_pasted_share():
    text = f"Player 1: {SHARE}\nPlayer 2: Wordle 1,234 4/6\n{SHARE}"
    assert read(text, "player") == [("Player 1",), ("Player 2",), (None,)]


@given(st.data())
def test_our_own_shares_are_read_back(data):
    words = data.draw(st.sampled_from(["cat cot dog dig", "planets planted plotted blotted"]))
    options = {"lexicon": wn.Lexicon(words.split()), "turns": 4}
    kinds = {
        "hard": lambda: wn.Game(mode="hard", seed=1, **options),
        "classic": lambda: wn.Game(seed=1, **options),
        "daily": lambda: wn.Game.daily("2030-01-31", **options),
        "3 boards": lambda: wn.MultiGame(boards=3, seed=1, **options),
        "adversary": lambda: wn.Game.adversarial(**options),
    }
    kind = data.draw(st.sampled_from(list(kinds)))
    played, rows, is_single = kinds[kind](), [], kind != "3 boards"
    while played.status == "playing":
        legal = played.position.legal_guesses if is_single else options["lexicon"].guesses
        rows.append(played.guess(data.draw(st.sampled_from(legal))))
    (game,) = wn.read_games(played.share()).to_dict("records")
    assert (game["turns"], game["solved"]) == (len(rows), played.status == "won")
    assert game["hard"] == (kind == "hard")
    assert game.get("variant", "classic") == ("classic" if kind in ("hard", "daily") else kind)
    assert game["date"] == pd.Timestamp("2030-01-31") if kind == "daily" else pd.isna(game["date"])
    assert game["patterns"] == (tuple(rows) if is_single else None)


def test_the_log_as_a_file_and_as_text():
    found = read(LOG, "date turns solved hard patterns guesses answer variant")
    assert found[0] == (
        "2030-01-31", 2, True, True, ("----G", "GGGGG"), ("crane", "tepee"), "tepee", "classic"
    )  # fmt: skip
    assert found[3][1:5] == (1, False, False, ("YG---",))
    assert found[4][4:] == (None, ("rates", "glass", "relic"), "relic glass", "2 boards")
    assert (found[5][0], found[5][-1]) == ("2030-02-05", "adversary")
    with pytest.warns(UserWarning, match="1 row of the log could not be read: line 8"):
        assert len(wn.read_games(LOG.read_text(encoding="utf-8")[:-5])) == 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_with_a_torn_last_character_is_read_in_a_named_encoding(tmp_path, encoding):
    path = tmp_path / "Wordle 216 chat.txt"
    path.write_bytes(f"04/11/2024, 08:15 - Zoë: {SHARE}\n🎉".encode(encoding)[:-1])
    games = wn.read_games(str(path), encoding=encoding)
    assert (list(games["player"]), list(games["patterns"])) == (["Zoë"], [ROWS])


def test_refusals(tmp_path, monkeypatch):
    (archive := tmp_path / "chat.zip").write_bytes(b"PK\x03\x04")
    (export := tmp_path / "result.json").write_text('{"text": "Wordle 216 3/6')
    monkeypatch.setattr(files, "LARGEST_FILE", 1000)
    causes = {"famly chat.txt": "no such file", "Wordle 216.txt": "no such file", "a\0": "path"}
    causes |= {tmp_path: "Unpack.*JSON", archive: "Unpack", export: "JSON", 5: "path of a file"}
    for source, cause in (causes | {SHARE * 100: "limit"}).items():
        with pytest.raises(wn.WordleError, match=cause):
            wn.read_games(source)


def test_a_year_of_ten_players():
    days = [dt.date(2021, 6, 19) + dt.timedelta(n) for n in range(1000, 1365)]
    chat = "".join(
        f"{day:%d/%m/%Y}, 08:15 - Player {player}: Wordle {number:,} 3/6\n\n{GRID}\n"
        f"{day:%d/%m/%Y}, 08:16 - Player {player}: That was a hard one.\n"
        for number, day in enumerate(days, start=1000)
        for player in range(1, 11)
    )
    games = wn.read_games(chat)
    assert games["player"].value_counts().tolist() == [365] * 10
    assert list(games["date"][::10].dt.date) == days
