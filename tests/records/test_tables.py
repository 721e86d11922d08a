"""Tables of games: a column's role is never guessed, and no game is invented or lost."""

import ast
import datetime as dt
import io
import re
import tracemalloc
import warnings

import openpyxl
import pandas as pd
import pytest
from openpyxl.styles import PatternFill

import wordle_nb as wn

pytestmark = pytest.mark.filterwarnings("error")

DAY, NEXT, THIRD = "2024-11-04", "2024-11-05", "2024-11-06"  # puzzles 1234 to 1236
WORDS, ROWS = ("stare", "lemon", "melon"), ("----Y", "YGYGG", "GGGGG")
SQUARES = [wn.Pattern(row).emoji for row in ROWS]
SIX = "crane,found,mound,pound,sound,round"


def workbook(rows, merged=(), formatted=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    for cell in formatted:
        book.active[cell].fill = PatternFill("solid", fgColor="FFFF00")
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "source",
    [
        "day,Nerdle score,Wordle score\n1234,2,5\n1235,6,3",
        "day,my tries,tries (Wordle)\n1234,2,5\n1235,6,3",
        "day,Quordle guesses,guesses\n1234,7,5\n1235,6,3",
        "day,score,tries\n1234,5/6,5\n1235,3/6,3",
        "day,Average guesses,score\n1234,4,5\n1235,4,3",
        [
            {"day": 1234 + n, "nerdle": {"turns": 2}, "wordle": {"turns": t}}
            for n, t in enumerate((5, 3))
        ],
        {
            "nerdle": [{"day": 90, "score": 2}],
            "wordle": [{"day": 1234, "score": 5}, {"day": 1235, "score": 3}],
        },
        "day,game,score\n1234,Wordle,5\n1234,Nerdle,2\n1235,wordle,3",
    ],
    ids=range(8),
)
def test_another_games_scores_are_not_wordles(read, source):
    warnings.filterwarnings("ignore", "Left out: 1 row of other games")
    assert read(source) == [(None, 1234, 5), (None, 1235, 3)]


@pytest.mark.parametrize(
    ("source", "heading"),
    [
        (f"date,score,tries\n{DAY},4,3\n{NEXT},2,5", "score"),
        (f"date,Ann score,Bo score\n{DAY},4,3\n{NEXT},2,5", "Bo score"),
        (f"date,name,player,score\n{DAY},A,B,3\n{NEXT},A,C,4\n{THIRD},D,B,4", "player"),
        (f"date,answer,solution,score\n{DAY},melon,lemon,3", "solution"),
        (f"date,Mathler turns,Wordle turns\n{DAY},4,0\n{NEXT},2,-1\n{THIRD},3,4", "Wordle turns"),
        (f"date,Nerdle score\n{DAY},4\n{NEXT},2", "Nerdle score"),
        (f"Datum;Punkte\n{DAY};3\n{NEXT};4", "Punkte"),
        (f"Päivä,Tulos\n{DAY},3\n{NEXT},4", "Tulos"),
        (f"date,score\n{DAY},3\n{NEXT},40\n{THIRD},55\n{THIRD},2", "score"),
        (
            f"Date,Word,1,2,3,4,5,6,X\n{DAY},melon,1,6,25,35,22,9,2\n{NEXT},wound,1,3,20,30,30,12,4",
            "X",
        ),
        (f"date,word,in 1,in 2,in 3,in 4,in 5,failed\n{DAY},melon,1,6,25,35,22,2", "in 3"),
        (f"date,word,average guesses\n{DAY},melon,4\n{NEXT},wound,4.2", "word"),
        (f"date,word,note\n{DAY},melon,great\n{NEXT},wound,tough", "note"),
        (f"date,words\n{DAY},melon\n{NEXT},wound\n{THIRD},crane", "words"),
        (f"date,word,% in 2 tries,% in 3 tries\n{DAY},melon,3,23\n{NEXT},wound,5,25", "word"),
        (f"date,word,pct_1,pct_2,pct_X\n{DAY},melon,1,3,2\n{NEXT},wound,1,5,1", "pct_1"),
        (f"date,steps,mood,coffees\n{DAY},9000,3,2\n{NEXT},800,4,1", "mood"),
        ("guesses,count\n1,2\n2,20\n3,55\n4,70\n5,31\n6,9\nX,2", "count"),
        ("date,word,tries,share\n" + "".join(f"{DAY},melon,{n},9\n" for n in range(1, 7)), "share"),
        ("user,score\na,1\nb,1\nc,1\nd,2\ne,1", "score"),
        ({"guesses": {"1": 0, "2": 5}, "gamesPlayed": 5}, "value"),
        (pd.DataFrame({"height": [3]}), "height"),
        (f"date,sleep score\n{DAY},3\n{NEXT},4", "sleep score"),
        (f"date,mood,coffees\n{DAY},3,2\n{NEXT},4,1\n{THIRD},3,2", "mood"),
        (f"date,mood,energy\n{DAY},3,4\n{NEXT},4,5", "energy"),
        (f"Date,Sleep,Pain level,HRV\n{DAY},6,4,3\n{NEXT},7,5,2", "Sleep"),
        (f"Datum;Stimmung;Energie\n{DAY};3;4\n{NEXT};4;5", "Energie"),
        (f"date,word,vowels,syllables\n{DAY},audio,4,3\n{NEXT},adieu,4,2", "vowels"),
        ({DAY: {"mood": 3, "energy": 4}, NEXT: {"mood": 4, "energy": 5}}, "energy"),
        ({"mood": {DAY: 3, NEXT: 4}}, "value"),
        (f"Date,Min,Max\n{DAY},2,4\n{NEXT},3,5", "Max"),
        ("First guess,Second guess\ncrane,moist\ncrane,pilot\nadieu,story", "Second guess"),
        (f"date,score,score\n{DAY},3,4\n{NEXT},2,5", "score .2."),
        (f"date,score 1,score 2\n{DAY},3,4\n{NEXT},2,5", "score 2"),
        (f"date,score,Wordle score\n{DAY},3,\n{NEXT},2,", "score"),
        (f"date,guess 1,guess 2,guess 3\n{DAY},,stare,melon", "guess 3"),
        (f"date,guess 1,guess 3\n{DAY},stare,melon", "guess 3"),
        ("Guesses,Share\n6,3%\n5,20%\n4,35%\n3,30%", "Share"),
        (f"Date,Gym,Read\n{DAY},x,x\n{NEXT},,x", "Gym"),
        (f"date,Nerdle,Quordle\n{DAY},3,7\n{NEXT},5,6", "Nerdle"),
        (f"date,word,fail rate,avg tries\n{DAY},melon,2,4\n{NEXT},wound,3,4", "avg tries"),
        ("score,frequency\n2,5\n3,21\n4,30\n5,12\n6,4", "frequency"),
        ("words,count\ncrane,40\nglass,20\nmelon,15", "count"),
        (f"date,tries,Victory\n{DAY},6,no\n{NEXT},3,yes", "Victory"),
        (f"date,guess 1,guess 2,last guess\n{DAY},stare,lemon,melon", "last guess"),
        (f"date,guess 2,guess 3\n{DAY},lemon,melon", "guess 2"),
    ],
    ids=range(46),
)
def test_an_unclear_table_is_refused_with_its_headings_and_the_way_out(read, source, heading):
    with pytest.raises(wn.WordleError, match=rf"headings are .*'{heading}'.*columns=\{{'"):
        read(source)


@pytest.mark.parametrize(
    "source",
    [
        f"date,name,score,tries\n{DAY},A,4,3\n{NEXT},B,2,5",
        f"Datum;Spieler;Punkte\n{DAY};A;4\n{NEXT};B;2",
        [
            {"day": 1234, "name": "A", "aTurns": 4, "bTurns": 1},
            {"day": 1235, "name": "B", "aTurns": 2},
        ],
    ],
    ids=range(3),
)
def test_the_columns_that_a_refusal_shows_settle_it(read, source):
    with pytest.raises(wn.WordleError) as refusal:
        read(source)
    columns = ast.literal_eval(re.search(r"columns=(\{.*\})", str(refusal.value))[1])
    assert read(source, "date player turns", columns=columns) == [(DAY, "A", 4), (NEXT, "B", 2)]


@pytest.mark.parametrize(
    "source",
    [
        f"Date,Hope,Joy\n{DAY},3,4",
        f"Päivä,Hope,Joy\n{DAY},3,4",
        [{"date": DAY, "Hope": 3, "Joy": 4}],
        {DAY: {"Hope": 3, "Joy": 4}},
    ],
    ids=range(4),
)
def test_a_refusal_shows_how_to_read_a_column_for_each_player(read, source):
    with pytest.raises(wn.WordleError) as refusal:
        read(source)
    columns = ast.literal_eval(re.search(r"columns=(\{.*\})", str(refusal.value))[1])
    found = read(source, "date player turns", columns=columns)
    assert found == [(DAY, "Hope", 3), (DAY, "Joy", 4)]


@pytest.mark.parametrize(
    ("names", "cells"),
    [
        ("Alice,Hope", "3,4"),
        ("John,Mike", "3,4"),
        ("Ann Smith,Bo Reed", "3,4"),
        ("mum,dad", "3,4"),
        ("Hope,Joy", "3/6,4/6"),
        ("Player 1,Hope", "3,4"),
    ],
)
def test_names_or_cells_show_that_columns_are_players(read, names, cells):
    found = read(f"date,{names}\n{DAY},{cells}", "player turns")
    assert found == list(zip(names.split(","), (3, 4), strict=True))


def test_columns_in_any_language(read):
    text = f"Tulokset\nPäivä;Kuka;Sana;a;b;c;score\n{DAY};Aino;melon;stare;lemon;melon;6"
    columns = {"date": "päivä", "player": "Kuka", "answer": "Sana", "guesses": ["a", "b", "c"]}
    frame = pd.read_csv(io.StringIO(text), sep=";", header=1)
    for source in (text, frame, {"pelit": frame.to_dict("records")}):
        found = read(source, "date player turns guesses", columns=columns)
        assert found == [(DAY, "Aino", 3, WORDS)]
    assert read("点数\n3\nX", "turns", columns={"score": "点数"}) == [(3,), ("X",)]


def test_no_column_beside_the_named_ones_has_a_say_in_the_results(read):
    text = f"date,name,pts,won,game\n{DAY},A,3,no,Nerdle\n{NEXT},B,4,yes,Wordle"
    with pytest.warns(UserWarning, match="'won' was left out, since columns= does not name it"):
        found = read(text, "date player turns", columns={"score": "pts"})
    assert found == [(DAY, "A", 3), (NEXT, "B", 4)]


def test_a_named_heading_may_stand_over_several_guesses(read):
    text = f"Dzień;Próby;;;Hasło\n{DAY};stare;lemon;melon;melon"
    assert read(text, "guesses", columns={"guesses": "Próby", "answer": "Hasło"}) == [(WORDS,)]


@pytest.mark.parametrize(
    "header",
    [
        "Date played,Player's name,Score (1-6 or X)",
        "Timestamp,What is your name?,How many guesses did it take?",
        "createdAt,userName,guessCount",
        "game_date,who,Got it in",
    ],
)
def test_plain_headings_in_many_wordings(read, header):
    assert read(f"{header}\n{DAY},Ada,3", "date player turns") == [(DAY, "Ada", 3)]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"date,Ada,Bo\n{DAY},3,4\nWins,1,1", "line 3 .'Wins' is no day"),
        (f"date,Ada,Bo\n{DAY},3,4\n,3.5,4", "line 3 .'3.5' is no day"),
        (f"date,Ada,Bo,Cy\n{DAY},3,4,ill\n{NEXT},,,5\n{THIRD},,,away", "'Cy' was left out"),
        ("player,score,Mystery answer\nAda,3,melon\nBo,4,melon", "'Mystery answer' was left out"),
    ],
)
def test_what_is_passed_over_is_named(read, text, named):
    with pytest.warns(UserWarning, match=named):
        assert read(text, "player turns") == [("Ada", 3), ("Bo", 4)]


def test_max_may_have_the_highest_score(read):
    games = [("Ada", 3), ("Bo", 4), ("Max", 4), ("Min", 3)]
    assert read(pd.DataFrame(games, columns=["player", "score"]), "player turns") == games
    assert read(f"date,Bo,Max\n{DAY},4,4", "player turns") == games[1:3]
    assert read(f"date,player,score\n{DAY},Bo,4\n,Max,4", "player turns") == games[1:3]


def test_worst_is_an_answer_too(read):
    text = f"date,answer,score\n{DAY},brick,3\nNovember,,\n,worst,3"
    assert read(text, "answer") == [("brick",), ("worst",)]


def test_a_table_of_other_games_alone_gives_none(read):
    with pytest.warns(UserWarning, match="No game was found.*2 rows of other games"):
        assert read(f"date,game,score\n{DAY},Nerdle,3\n{NEXT},Quordle,5") == []


@pytest.mark.parametrize("beside", [{"left": [90, 2, 1]}, {"patterns": ROWS}])
def test_a_lone_game_may_have_a_second_list(read, beside):
    assert read({"guesses": WORDS} | beside, "guesses") == [(WORDS,)]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"score": "Points"}, "no column 'Points'.*'date', 'tries'"),
        ({"score": "date"}, "most of its rows are not understood"),
        ({"points": "tries"}, "Unknown role.*'score'"),
        ({"date": ["tries", "date"]}, "one heading"),
        (["tries"], "must map roles"),
    ],
)
def test_bad_columns_are_refused(read, columns, cause):
    with pytest.raises(wn.WordleError, match=cause):
        read(f"date,tries\n{DAY},3", columns=columns)


NAMES = ["Ann Best", "Best", "Min", "Max", "Nan", "None", "Skip", "Won", "Day", "Mean Jo", "NA"]


@pytest.mark.parametrize("name", NAMES)
def test_no_player_is_lost_for_what_their_name_spells(read, name):
    games = [("Ada", 3), (name, 4), ("Bo", 5), ("Ada", 4), (name, 2), ("Bo", 6)]
    days = [DAY] * 3 + [NEXT] * 3
    long = [{"date": d, "player": p, "score": s} for d, (p, s) in zip(days, games, strict=True)]
    wide = f"date,Ada,{name},Bo\n{DAY},3,4,5\n{NEXT},4,2,6"
    undated = pd.DataFrame(long).drop(columns="date")
    for source in (long, pd.DataFrame(long).to_csv(index=False), wide, undated[:3]):
        found = read(source, "player turns")
        assert found == games[: max(3, len(found))]
        assert len(found) == (3 if isinstance(source, pd.DataFrame) else 6)


@pytest.mark.parametrize(
    "text",
    [
        f"date,Ada,Bo,Min,Total,Week\n{DAY},3,4,3,7,1\nAverage,3,4,3,7,1",
        f"date,player,score\n{DAY},Ada,3\n{DAY},Bo,4\n,Best,3\n,Total,7\n,Average,3.5",
        "player,score\nAda,3\nBo,4\nTotal,7",
        f"date,player,score,note\n{DAY},Ada,3,best game\n{DAY},Bo,4,average",
    ],
)
def test_totals_are_told_by_their_values(read, text):
    assert read(text, "player turns") == [("Ada", 3), ("Bo", 4)]


@pytest.mark.parametrize(
    "source",
    [
        {"name": "Mine", "played": 1, "games": [{"number": 1234, "score": 3}], "spread": {"3": 1}},
        {"normal": [{"puzzle": 1234, "score": 3}], "hard": []},
        {"phone": [{"puzzle": 1234, "score": 3}], "laptop": [{"puzzle": 1234}]},
        {"2024": {"November": [{"puzzle": 1234, "score": 3}]}},
        "puzzle,score,note\n1234,(3/6),Close",
        "name,puzzle,score\nWordle 1234,1234,3",
    ],
    ids=range(6),
)
def test_a_player_comes_only_from_a_column_or_a_key_of_players(read, source):
    assert read(source) == [(None, 1234, 3)]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.json", [{"date": DAY, "guesses": SQUARES}]),
        ("a.json", [{"date": DAY, "guesses": list(map(list, WORDS))}]),
        ("a.csv", f"date,n,guess\n{DAY},1,stare\n{DAY},2,lemon\n{DAY},3,melon"),
        ("a.csv", f"date,guesses\n{DAY},{' '.join(SQUARES)}"),
        ("a.csv", f"date,guess 1,guess 2,guess 3,guess 4\n{DAY},{','.join(SQUARES)},"),
        ("a.csv", f"date,grid\n{DAY},{SQUARES[0]} 120 {SQUARES[1]}2 {SQUARES[2]}"),
        ("a.yml", f"usual: &a [stare, lemon, melon]\ngames:\n- date: {DAY}\n  guesses: *a"),
        ("a.yml", f"day: &a\n  date: {DAY}\ngames:\n- <<: *a\n  guesses: [stare, lemon, melon]"),
        ("a.md", f"---\ndate: {DAY}\nwords: [stare, lemon, melon]\n---\nA fine day, I think."),
        ("a.csv", f"Date,Guesses,,,,Answer\n{DAY},stare,lemon,melon,x,melon"),
        ("a.csv", f"Date,Guesses,,,,Answer\n,1,2,3,4,\n{DAY},stare,lemon,melon,X,melon"),
        ("a.csv", f"Date,Guess,Guess,Guess,Guess\n{DAY},stare,lemon,melon,xxxxx"),
        ("a.csv", f"date,guesses\n{DAY},BBBBY YGYGG GGGGG"),
        ("a.csv", "date,row,grid\n" + "".join(f"{DAY},{n + 1},{SQUARES[n]}\n" for n in range(3))),
        ("a.csv", f"date,turn,guess\n{DAY},3,melon\n{DAY},2,lemon\n{DAY},1,stare"),
        ("a.csv", f"date,guess,colours\n{DAY},stare,----Y\n,lemon,YGYGG\n,melon,GGGGG"),
        (
            "a.xlsx",
            workbook([["Date", "Guesses"], [None, 1, 2, 3], [DAY, *WORDS]], ["A1:A2", "B1:D1"]),
        ),
        ("a.csv", f"date,word 1,word 2,word 3,word\n{DAY},stare,lemon,melon,melon"),
        ("a.csv", f"Date,Attempts,,\n,1st,2nd,3rd\n{DAY},stare,lemon,melon"),
        ("a.csv", f"date,first guess,guesses\n{DAY},stare,stare lemon melon"),
        ("", pd.read_csv(io.StringIO(f"Date,Guesses,,\n{DAY},stare,lemon,melon"))),
        ("", pd.read_csv(io.StringIO(f"Date,Guess,Guess,Guess\n{DAY},stare,lemon,melon"))),
    ],
    ids=range(22),
)
def test_a_games_rows_in_every_layout(read, name, source):
    assert read(source, "date turns patterns", name) == [(DAY, 3, ROWS)]


def test_numbered_rows_of_words_are_guesses(read):
    rows = [(DAY, n, word) for n, word in enumerate(WORDS, 1)] + [
        (NEXT, 1, "crane"),
        (NEXT, 2, "wound"),
    ]
    table = pd.DataFrame(rows, columns=["date", "attempt", "word"])
    assert read(table, "turns answer") == [(3, "melon"), (2, "wound")]


def test_a_diary_gives_its_games_and_no_others(read):
    page = (
        f"---\ndate: {DAY}\nwords: [stare, lemon, melon]\n"
        "state: {solution: melon, hardMode: true}\n"
        "stats: {gamesPlayed: 9, guesses: {'1': 0, '2': 5, fail: 1}}\n---\n- Never again"
    )
    assert read(page, "date turns hard guesses", "a.md") == [(DAY, 3, True, WORDS)]
    with pytest.raises(wn.WordleError, match="most of its list is not understood"):
        read(f"{DAY}: went for a walk\n{NEXT}: rainy, stuck\n{THIRD}: a long day at work")


def test_aliases_are_expanded_only_within_a_limit(read):
    bomb = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    with pytest.raises(wn.WordleError, match="aliases"):
        read(bomb, name="a.yml")


HEADER = ["Date", "Player", "Score"]
BLANKS = [HEADER, [DAY, "Ada", 3], [None, "Bo", "X"], [NEXT, "Ada", 4], [None, "Bo", 2]]


@pytest.mark.parametrize(
    "source",
    [
        workbook(BLANKS, ["A2:A3", "A4:A5"]),
        "\n".join(",".join(str(cell or "") for cell in row) for row in BLANKS),
        *(
            f"Date,Player,Score\n{DAY},Ada,(3/6)\n{ditto},Bo,(X/6)\n{NEXT},Ada,4 of 6\n{ditto},Bo,2"
            for ditto in ('"', '""""', "〃", "''", "”", "ditto")
        ),
        f"Date,Scores,\n,Ada,Bo\n{DAY},3,X\n{NEXT},4,2",
        f"Date,Player,Tries,Won\n{DAY},Ada,3,x\n{DAY},Bo,6,\n{NEXT},Ada,4,x\n{NEXT},Bo,2,X",
        f"Date,Player,Tries,Won\n{DAY},Ada,3,\n{DAY},Bo,6,x\n{NEXT},Ada,4,\n{NEXT},Bo,2,",
        f"Date,Player,Tries,Won\n{DAY},Ada,3,✅\n{DAY},Bo,6,❌\n{NEXT},Ada,4,✅\n{NEXT},Bo,2,✅",
        f"Date,Player,Tries,Failed\n{DAY},Ada,3,\n{DAY},Bo,6,x\n{NEXT},Ada,4,\n{NEXT},Bo,2,",
        f"Date,Player,1,2,3,4,5,6,X\n{DAY},Ada,,,x\n{DAY},Bo,,,,,,,x\n{NEXT},Ada,,,,✓\n{NEXT},Bo,,x",
        f"Date,Word,Player,Guess\n{DAY},wound,Ada,crane\n{DAY},wound,Bo,crane\n"
        + "".join(f"{DAY},wound,Bo,{word}\n" for word in SIX.split(",")[1:])
        + f"{DAY},wound,Ada,found\n{DAY},wound,Ada,wound\n"
        + "".join(f"{NEXT},melon,Ada,{word}\n" for word in ("crane", *WORDS))
        + f"{NEXT},melon,Bo,lemon\n{NEXT},melon,Bo,melon",
    ],
    ids=range(15),
)
def test_ordinary_spreadsheets_read_as_clean_ones_do(read, source):
    clean = [(DAY, "Ada", 3), (DAY, "Bo", "X"), (NEXT, "Ada", 4), (NEXT, "Bo", 2)]
    assert read(source, "date player turns") == clean


def test_a_player_called_best_who_seldom_plays(read):
    text = "date,Ada,Bo,Ann Best\n" + "".join(f"2024-01-{day:02},3,4,\n" for day in range(1, 20))
    assert read(f"{text}2024-01-20,,,2", "player turns")[-1] == ("Ann Best", 2)


def test_an_x_ticks_hard_mode(read):
    assert read("score,hard\n3,x\n4,", "turns hard") == [(3, True), (4, False)]


def test_a_warning_names_the_sheets_own_row(read):
    rows = [[], [], ["Mine"], [], HEADER, [DAY, "A", 3], [], [NEXT, "A", "oops"], [THIRD, "A", 4]]
    with pytest.warns(UserWarning, match="row 8 of 'Sheet' .'oops' is no score"):
        read(workbook(rows))


def test_formatted_empty_cells_cost_nothing(read):
    rows = [["Date", "Score"], *([dt.date(2024, 1, 1) + dt.timedelta(n), 3] for n in range(100))]
    plain = workbook(rows)
    formatted = workbook(rows, formatted=["A1048576", *(f"XFD{n}" for n in range(1, 100))])
    games, peaks = read(plain, "date turns"), []
    for content in (plain, formatted):
        tracemalloc.start()
        assert read(content, "date turns") == games
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 2 * peaks[0]


def test_a_list_of_files_or_a_folder_gives_one_table(tmp_path):
    (tmp_path / "old").mkdir()
    (first := tmp_path / "a.csv").write_text("puzzle,player,score\n1234,Ada,3\n1235,Ada,4")
    (second := tmp_path / "old" / "b.txt").write_text("Ada: Wordle 1235 4/6\nBo: Wordle 1235 2/6")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "~$open.xlsx").write_bytes(b"\0\0")
    for source in ([first, str(second)], tmp_path, tmp_path.glob("*/../a.csv")):
        assert list(wn.read_games(source)["turns"])[:2] == [3, 4]
    assert list(wn.read_games(tmp_path)["player"]) == ["Ada", "Ada", "Bo"]
    (third := tmp_path / "c.csv").write_text(f"Datum;Punkte\n{DAY};3")
    with pytest.warns(UserWarning, match="unread: 'c.csv'.*columns="):
        assert len(wn.read_games(tmp_path)) == 3
    with pytest.raises(wn.WordleError, match=r"'c\.csv'.*columns="):
        wn.read_games([first, third])
    with pytest.raises(wn.WordleError, match="empty"):
        wn.read_games([])


def test_a_game_that_may_have_been_lost_counts_as_neither():
    with pytest.warns(UserWarning, match="may have won or lost"):
        games = wn.read_games(f"- 1234: {SIX}\n- 1235: stare lemon melon")
    assert games["solved"].tolist() == [pd.NA, True]
    with pytest.warns(UserWarning, match="1 game that may have been won or lost"):
        assert wn.standings(games)["mean"].tolist() == [3]
    with pytest.warns(UserWarning, match="1 game that may have been won or lost"):
        assert "mean 3.00\n1 game" in [text.get_text() for text in wn.plots.turns(games).texts]
    with pytest.warns(UserWarning, match="It may have been won or lost"):
        assert wn.review_games(games[:1]).empty


def test_keys_that_name_modes_are_no_players():
    games = wn.read_games('{"Normal": [{"score": 3}], "Hard": [{"score": 4}]}')
    assert (games["player"].isna().all(), list(games["hard"])) == (True, [False, True])
