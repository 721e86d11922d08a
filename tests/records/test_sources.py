"""Games as people keep them: in each app's export, in tables and in lists."""

import datetime as dt
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import wordle_nb as wn
from wordle_nb.files import text as files

pytestmark = pytest.mark.filterwarnings("error")

LOG = Path(__file__).parent / "files" / "log-1.csv"
DAY, NEXT = "2024-11-04", "2024-11-05"  # of puzzles 1234 and 1235
WORDS, ROWS = ("stare", "lemon", "melon"), ("----Y", "YGYGG", "GGGGG")
THREE = "Wordle 1,234 3/6\n\n⬛⬛⬛⬛🟨\n🟨🟩🟨🟩🟩\n🟩🟩🟩🟩🟩"
TWO = "Wordle 1,234 2/6\n\n🟨🟩🟨🟩🟩\n🟩🟩🟩🟩🟩"
BOTH = [("Player 1", 1234, 3), ("Player 2", 1234, 2)]


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text if isinstance(text, str) else json.dumps(text))
    return content.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def whatsapp(*texts):
    return "".join(f"04/11/2024, 08:15 - Player {n}: {t}\n" for n, t in enumerate(texts, start=1))


def telegram(sender, text, **more):
    entities = [{"type": "plain", "text": text}] if isinstance(text, str) else text
    cells = {"date": f"{DAY}T08:15:00", "from": sender, "text": text, "text_entities": entities}
    return {"id": 1, "type": "message", **cells, **more}


TELEGRAM = [
    {"type": "service", "date": f"{DAY}T08:00:00", "actor": "Player 1", "text": ""},
    telegram("Player 1", THREE),
    telegram("Player 3", THREE, forwarded_from="Player 1"),
    telegram(
        "Player 2",
        [{"type": "blockquote", "text": THREE}, {"type": "hashtag", "text": "#Wordle"}, TWO[6:]],
    ),
]
CODES = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}
SLACK = [
    {"user": "U01", "ts": "1730708100.0002", "text": THREE.translate(str.maketrans(CODES))},
    {"user": "U02", "ts": "1730708200.0002", "text": f"&gt; Wordle 1,234 3/6\n{TWO}"},
]
PROFILES = [
    {"user": f"U0{n}", "ts": "1730708300.1", "text": "hi", "user_profile": {"real_name": name}}
    for n, name in [(1, "Player 1"), (2, "Player 2")]
]
USERS = [{"id": f"U0{n}", "name": "p", "profile": {"real_name": f"Player {n}"}} for n in (1, 2)]
CHATS = {
    "Telegram": {"name": "Group", "id": 5, "messages": TELEGRAM},
    "all of Telegram": {"about": "", "chats": {"list": [{"name": "Group", "messages": TELEGRAM}]}},
    "a day of Slack": SLACK + PROFILES,
    "Slack's zip": zipped({"users.json": USERS, "logs.json": [], f"games/{DAY}.json": SLACK}),
    "WhatsApp's zip": zipped({"_chat.txt": whatsapp(THREE, TWO), "photo.jpg": "\0"}),
    "Discord's JSON": {
        "guild": {"id": "1", "name": "Group"},
        "messages": [
            {
                "timestamp": f"{DAY}T08:15",
                "content": text,
                "author": {"name": "p", "nickname": name},
            }
            for name, text in [("Player 1", THREE), ("Player 2", TWO)]
        ],
    },
    "Discord's CSV": "AuthorID,Author,Date,Content,Attachments,Reactions\n"
    f'"1","Player 1","{DAY}T08:15:00","{THREE}","",""\n"2","Player 2","{DAY}","{TWO}","",""',
    "Discord's text": f"[{DAY} 08:15] Player 1\n{THREE}\n\n[{DAY} 08:16] Player 2\n{TWO}\n\n"
    f"[{DAY} 08:17] Player 3\n\n{{Forwarded Message}}\n{TWO}",
    "copied from Discord": f"Player 1 — Today at 8:15 AM\n{THREE}\nPlayer 2 — 08:16\n{TWO}",
    "copied from Slack": f"Player 1  8:15 AM\n{THREE}\nPlayer 2\n  8:16 AM\n{TWO}",
    "the name below the time": f"Nov 04, 2024  8:15:00 AM\nPlayer 1\n{THREE}\n\n"
    f"Nov 04, 2024  8:16:00 AM (Read by you)\nPlayer 2\n{TWO}",
    "tweets": f'created_at,username,text,score\n{DAY},Player 1,"{THREE}",1\n'
    f'{DAY},Player 2,"{TWO}",5\n{DAY},Player 3,"RT @player2: {TWO}",4\n',
    "a form": f'Timestamp,Your name,Paste it\n{DAY},Player 1,"{THREE}"\n{DAY},Player 2,"{TWO}"',
    "a quote": whatsapp(THREE, f"> Wordle 1,234 3/6\nhow?\n{TWO}"),
    "quotation marks": whatsapp(THREE, f"“Wordle 1,234 3/6”? Ha.\n{TWO}"),
    "other times": whatsapp(f"I did the 11/4/2024 Mini in 0:45!\n{THREE}", f"Hi\nToday: {TWO}"),
    "words before it": whatsapp(f"Phew {THREE}", f"Got it! {TWO}"),
    "a replay": whatsapp(THREE, "Wordle: #1234 2024-11-04\nGuesses: 2\n\n🟨🟩🟨🟩🟩\n🟩🟩🟩🟩🟩"),
}


@pytest.mark.parametrize("form", CHATS)
def test_each_game_of_a_chat_is_read_once_with_its_player(read, form):
    assert read(CHATS[form]) == BOTH
    assert read(CHATS[form], "patterns") == [(ROWS,), (ROWS[1:],)]


@pytest.mark.parametrize(
    "header",
    [
        "[08:16] <Player 2> ",
        "4 novembre 2024 à 08h16 - Player 2:\n",
        "Player 2 4 listopada 2024 08:16\n",
        "04/11/2024 08:16 | Player 2 | ",
        "Player 2: ",
        "Player 2 wrote:\n",
        "08:16\n",
    ],
)
def test_a_strange_header_never_passes_a_game_to_the_last_sender(read, header):
    with pytest.warns(UserWarning, match=r"^1 game got no player: line [23] "):
        assert read(whatsapp("Hello") + header + TWO) == [(None, 1234, 2)]


def test_one_puzzle_with_two_results_was_played_by_two_people(read):
    with pytest.warns(UserWarning, match="^1 game got no player: line 7 "):
        assert read(whatsapp(f"{THREE}\nPlayer 2\n{TWO}")) == [BOTH[0], (None, 1234, 2)]
    assert len(read(f"{THREE}\n{TWO}")) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"> {TWO}", "quotes a game"), (f"Star Wordle 12 {TWO[13:]}", "'Star Wordle 12 2/6' seems")],
)
def test_a_quote_or_a_clone_is_not_the_senders_game(read, text, cause):
    with pytest.warns(UserWarning, match=f"^1 result went uncounted: line 6 .*{cause}"):
        assert read(whatsapp(THREE, text)) == BOTH[:1]


@pytest.mark.parametrize("lost", [1, 4, 6, 8])
def test_a_cut_grid_keeps_its_score(read, lost):
    with pytest.warns(UserWarning, match="^1 game could be read only in part: line 1 .*cut short"):
        assert read(whatsapp(THREE[:-lost], TWO), "turns patterns") == [(3, None), (2, ROWS[1:])]


@pytest.mark.parametrize("row", ["{} {} (1,212)", "{} ||{}|| (3)", "{1} {0}", "{} - **{}**"])
@pytest.mark.parametrize("header", ["Scoredle 1,234 3/6\n\n12,102", "Wordle 1,234 3/6"])
def test_words_beside_a_grid(read, header, row):
    rows = [row.format(wn.Pattern(p).emoji, w.upper()) for p, w in zip(ROWS, WORDS, strict=True)]
    text = "\n".join([header, *rows])
    assert read(text, "puzzle guesses answer patterns") == [(1234, WORDS, "melon", ROWS)]
    if header.startswith("Scoredle"):
        assert read(whatsapp(f"{THREE}\n\n{text}"), "player guesses") == [("Player 1", WORDS)]


def test_a_score_in_a_sentence_is_named_with_the_way_out(read):
    with pytest.warns(UserWarning, match="'Gran got Wordle 1,234 6/6' may be only talk.*its own"):
        assert read(whatsapp(THREE, "Gran got Wordle 1,234 6/6"), "turns") == [(3,)]


def test_remarks_of_five_letters_are_not_guesses(read):
    assert read("Wordle 1 2/6\n🟨🟩🟨🟩🟩 close\n🟩🟩🟩🟩🟩 great", "guesses") == [(None,)]
    assert read("Wordle 1 2/6\n🟨🟩🟨🟩🟩 lemon\n🟩🟩🟩🟩🟩 melon", "guesses") == [(WORDS[1:],)]


def test_discords_summary_tells_of_the_day_before(read):
    summary = (
        "**A 2 day streak!** Here are yesterday's results:\n👑 3/6: @Player 1\nX/6: <@12> @p\\_3"
    )
    assert read(summary) == [("Player 1", None, 3), ("12", None, "X"), ("p_3", None, "X")]
    messages = [
        {"timestamp": DAY, "content": THREE, "author": {"name": "Player 1"}},
        {"timestamp": NEXT, "content": summary, "mentions": [{"id": "12", "name": "Player 2"}]},
    ]
    assert read(messages) == [BOTH[0], ("Player 2", 1234, "X"), ("p_3", 1234, "X")]


RECORDS = [
    {"date": DAY, "player": "Player 1", "score": 3},
    {"date": DAY, "player": "Player 2", "score": "X"},
    {"date": NEXT, "player": "Player 1", "score": 4},
]
FRAME = pd.DataFrame(RECORDS)
SCORES = {
    "CSV": FRAME.to_csv(),
    "by puzzle": 'Wordle #,Name,Result\n"1,234",Player 1,3/6\n1234,Player 2,X/6\n1235,Player 1,4/6',
    "European Excel": "Scores;;\n;;\nDay;Who;Tries\n1234;Player 1;3,0\n1234;Player 2;7\n"
    "1235;player 1;4\n1236;;\nAverage;;4,7\n",
    "a count of rows": f"#\tDate\tUser\tGuesses\tWon\n1\t{DAY}\tPlayer 1\t3\tTRUE\n"
    f"2\t{DAY}\tPlayer 2\t6\tFALSE\n3\t{NEXT}\tPlayer 1\t4\tTRUE",
    "a column each": "Scores\nDate,No.,Player 1,Player 2,Average\n4/11/24,1234,3,X,5\n"
    "5/11/24,1235,4,,4\nTotal,2469,7,7,7",
    "no header": "1234,Player 1,3\n1234,Player 2,X\n1235,Player 1,4",
    "Markdown": "# Ours\n\n| Date | Player | Score |\n|:--|---|--:|\n| Nov 4, 2024 | Player 1 | "
    "**3/6** |\n| 4 Nov 2024 | Player 2 | X |\n| 5th November 2024 | Player 1 | 4 |\n\nThe end.",
    "a list": "- 1234: Player 1 3/6\n- 1234: Player 2 X/6\n- 1235: Player 1 4/6 (phew)",
    "a list by day": f"## {DAY}\n- Player 1: 3/6\n- Player 2: X/6\n## {NEXT}\n- Player 1: 4/6",
    "a list of local dates": "- 4/11/2024 Player 1 (3)\n- 4/11/2024 Player 2 (X)\n"
    "- 5/11/2024 #1235 Player 1 (4)",
    "JSON": {"name": "Our games", "total_guesses": 13, "results": RECORDS},
    "JSON Lines": "\n".join(map(json.dumps, RECORDS)),
    "JSON by day": {DAY: {"Player 1": 3, "Player 2": "X"}, NEXT: {"Player 1": 4}},
    "YAML": "games:\n"
    + "".join(
        "  - date: {date}\n    player: {player}\n    score: {score}\n".format(**r) for r in RECORDS
    ),
    **{f"pandas' {o}": FRAME.to_json(orient=o) for o in ("columns", "split", "index", "table")},
    "a DataFrame": FRAME,
    "dates as its index": FRAME.assign(date=pd.to_datetime(FRAME["date"])).set_index("date"),
    "a workbook, whose 3/6 is a date": workbook(
        Games=[
            ["Our games"],
            [],
            [None, "Date", "Player", "Score"],
            [None, dt.date(2024, 11, 4), "Player 1", dt.date(2024, 3, 6)],
            [None, dt.date(2024, 11, 4), "Player 2", "X/6"],
            [None, 45601, "Player 1", dt.date(2024, 6, 4)],
        ]
    ),
}


@pytest.mark.parametrize("form", SCORES)
def test_scores_in_every_form(read, form):
    assert read(SCORES[form], "date player turns") == [tuple(record.values()) for record in RECORDS]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", f"date,guess1,guess2,guess3,guess4\n{DAY},stare,lemon,melon,"),
        ("a.csv", f"Third,Second,Opener,Date\nMELON,LEMON,STARE,{DAY}"),
        ("a.csv", f"Date,Answer,1,2,3,Score\n{DAY},melon,stare,lemon,-,3"),
        ("a.csv", 'puzzle,word,guesses\n1234,melon,"Stare, Lemon, Melon"'),
        ("a.csv", f"date,attempt,guess\n{DAY},1,stare\n{DAY},2,lemon\n{DAY},3,melon"),
        ("a.csv", f'share,guesses\n"{THREE}",stare lemon melon'),
        ("a.csv", "1234,stare,lemon,melon,,"),
        ("a.md", "# Games\nThese words count.\n\n- 1234: STARE LEMON MELON"),
        ("a.md", f"1. {DAY} (3/6): **stare** → lemon → melon"),
        ("a.md", "* Wordle 1,234 3/6: Stare, Lemon, Melon"),
        ("a.yml", "1234: [stare, lemon, melon]"),
        ("a.json", {DAY: {"solution": "melon", "guesses": WORDS}}),
        ("a.json", [{"puzzleNumber": 1234, "guesses": [{"word": word} for word in WORDS]}]),
    ],
)
def test_guesses_in_every_form(read, name, text):
    assert read(text, "date turns guesses answer patterns", name) == [
        (DAY, 3, WORDS, "melon", ROWS)
    ]


@pytest.mark.parametrize("heading", ["Got it?", "Did I win", "Correct", "W/L", "Won or lost"])
def test_a_loss_is_told_under_any_usual_heading(read, heading):
    sheet = f"Wordle No.,Attempts,{heading},Got it in two?\n900,3,Y,N\n901,6,N,N"
    assert read(sheet, "turns") == [(3,), ("X",)]


@pytest.mark.parametrize(
    "layout",
    [
        "{day},{answer},{guesses}",
        "{day},{guesses},{answer}",
        'When,What I typed,Correct word\n{day},"{guesses}",{answer}',
    ],
)
def test_an_answer_beside_the_guesses_is_not_one_more_guess(read, layout):
    lost = ("crane", "found", "mound", "pound", "sound", "round")
    games = [(DAY, WORDS, "melon"), (NEXT, lost, "wound"), ("2024-11-06", WORDS[1:], "melon")]
    lines = [layout.format(day=day, guesses=",".join(g), answer=word) for day, g, word in games]
    found = read("\n".join(lines), "date guesses answer turns")
    assert found == [(*game, turns) for game, turns in zip(games, [3, "X", 2], strict=True)]


def test_a_winning_word_that_stands_twice_is_named(read):
    with pytest.warns(UserWarning, match="line 2 .its guesses do not fit"):
        assert read(f"date,guesses\n{DAY},melon lemon melon", "guesses") == [(None,)]


def test_a_column_for_each_player_is_read_though_the_dates_have_no_year(read):
    sheet = "Date,Mum,Dad,Me\n13 Jan,3,4,X\n14 Jan,4,-,5\n15 Jan,-,DNF,-"
    with pytest.warns(UserWarning, match="'Date' was left out.*with their year"):
        found = read(sheet, "player turns")
    assert found == [("Mum", 3), ("Dad", 4), ("Me", "X"), ("Mum", 4), ("Me", 5), ("Dad", "X")]


def test_six_guesses_need_the_answer_to_tell_a_loss(read):
    six = "stare lemon felon heron baron bacon"
    assert read(f"guesses,answer\n{six},melon", "turns answer") == [("X", "melon")]
    with pytest.warns(UserWarning, match="line 2 .its last guess may have won or lost"):
        assert read(f"guesses\n{six}", "solved answer") == [(None, None)]


@pytest.mark.parametrize(
    ("row", "warning", "games"),
    [
        (f"{NEXT},A,nine,,", "row could not be read: line 3 .'nine' is no score", 1),
        (f"{NEXT},A,,stare lemon,melon", "row could not be read: line 3 .*stop short", 1),
        (f"{NEXT},A,5,stare lemon,", "only in part: line 3 .its score does not fit 2 guesses", 2),
        (f"{NEXT},A,,,melon", "row could not be read: line 3 .it has no score", 1),
        (f"{NEXT},A,3,,mel0n", "only in part: line 3 .'mel0n' is no answer", 2),
        (f"{NEXT},,3,,", "no player: line 3", 2),
        ("soon,A,3,,", "no date: line 3 .'soon'", 2),
        ("1/2/2024,A,3,,", "no date: line 3 .its day cannot be told", 2),
    ],
)
def test_a_row_that_falls_short_is_named(read, row, warning, games):
    text = f"date,player,score,guesses,answer\n{DAY},A,2,lemon melon,melon\n{row}\n{DAY},B,4,,melon"
    with pytest.warns(UserWarning, match=warning):
        assert len(read(text)) == games + 1


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("date,score\n\n", "No game"),
        ("Hello\nthere", "No game.*'games.txt'.*headed 'score'"),
        ("Date,Score\nNov 4,3", "column 'Date' was left out"),
        ("- 1234: 3/6\n- 1235: forgot", "line 2 .'- 1235: forgot'"),
        (workbook(A=[["Score"], [3]], B=[["Mean", 3]]), "unread: the sheet 'B'"),
        (zipped({"a.txt": THREE, "b.json": '{"text": '}), "unread: 'b.json'"),
    ],
)
def test_what_gives_no_game_is_never_silent(read, source, warning):
    with pytest.warns(UserWarning, match=warning):
        read(source)


def test_a_table_of_games_is_read_back(read):
    games = wn.read_games(LOG)
    for source in (games, games.to_csv(), pd.read_csv(LOG)):
        pd.testing.assert_frame_equal(wn.read_games(source), games)


def test_encodings(read):
    text = "player,score\nŁucja Żak,3"
    assert read(text.encode("cp1250"), "player", encoding="cp1250") == [("Łucja Żak",)]
    with pytest.warns(UserWarning, match="read as Windows-1252.*encoding="):
        assert read("player,score\nZoë,3".encode("cp1252"), "player") == [("Zoë",)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"chat.txt": " " * 100_001}), "unpacked, it is larger than the limit"),
        (zipped({"word/document.xml": "<a/>"}), "without a chat or a table"),
        (zipped({"xl/workbook.xml": "<"}), "workbook is damaged"),
        (f'name,text\nA,"{THREE}"\nB,"{TWO}\nC,hello', "quote in line 7 is never closed"),
        ('{"a": ' * 5000, "nested too deep"),
    ],
    ids=range(5),
)
def test_refusals(read, monkeypatch, content, cause):
    monkeypatch.setattr(files, "LARGEST_FILE", 100_000)
    with pytest.raises(wn.WordleError, match=f"games.txt.*{cause}"):
        read(content)
