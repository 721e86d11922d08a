import csv
import datetime as dt
import errno
import io
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter
from functools import reduce
from pathlib import Path
from unittest.mock import patch

import pandas as pd
import portalocker
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_nb as wn
from wordle_nb.files import text as files
from wordle_nb.files.log import cells_of
from wordle_nb.games.dealing import daily_match, new_match
from wordle_nb.games.match import Match
from wordle_nb.games.variants import read_rules
from wordle_nb.records import log
from wordle_nb.records.log import list_name, open_log, record_of

STORED = Path(__file__).parent / "files" / "log-1.csv"
CLASSIC = read_rules()
GREEK = read_rules(wn.Lexicon(["λογος", "σοφια"]))


def played(answers, guesses, rules=CLASSIC):
    return reduce(Match.after, guesses.split(), new_match(rules, answers.split() or None))


def win():
    return played("relic", "rates relic")


def stored_rows():
    return list(csv.reader(io.StringIO(STORED.read_text(encoding="utf-8-sig"))))


def saved(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.csv"


@pytest.fixture(params=["memory", "file"])
def any_log(request, path):
    return open_log(path if request.param == "file" else None)


def test_statistics_count_each_variant_apart(any_log):
    four, host = read_rules(boards=4), read_rules("original", adversary=True)
    assert any_log.statistics(CLASSIC) == (0, 0, 0, 0, {})
    for match in [
        win(),
        played("relic", "relic", read_rules(mode="hard")),
        played("relic", "rates " * 6),
        played("relic", "rates").given_up(),
        win(),
        played("relic glass march false", "relic glass march false", four),
        played("", "abhor sidle punty twixt", host),
        played("relic", "relic", read_rules(turns=9)),
        played("λογος", "λογος", GREEK),
    ]:
        any_log.add(match)
        any_log.add(match)
    assert any_log.statistics(CLASSIC) == (5, 3, 1, 2, {1: 1, 2: 2})
    assert any_log.statistics(four) == any_log.statistics(host) == (1, 1, 1, 1, {4: 1})
    assert any_log.statistics(GREEK).played == 1
    assert any_log.statistics(read_rules(wn.Lexicon(["λογος", "κοσμο"]))).played == 0
    with pytest.raises(wn.WordleError, match="not over"):
        any_log.add(played("relic", "rates"))


@pytest.mark.parametrize("boards", [1, 2])
def test_a_days_game_comes_back_and_counts_once(any_log, boards):
    fresh = daily_match(read_rules(boards=boards), "2030-01-31")
    assert any_log.daily_as_logged(fresh) is fresh
    any_log.add(fresh.after("crane").given_up())
    again = daily_match(read_rules(boards=boards, turns=12), "2030-01-31")
    back = any_log.daily_as_logged(again)
    assert (back.status, back.guesses, back.rules) == ("lost", ("crane",), fresh.rules)
    any_log.add(reduce(Match.after, again.answers, again))
    assert [game.result for game in any_log.records()] == ["gave up"]
    assert not any_log.daily_as_logged(daily_match(fresh.rules, "2030-02-01")).over


def test_the_stored_format_is_read_and_written_for_good(path):
    games = open_log(STORED).records()
    assert [(g.variant, g.word_list, g.mode, g.limit, g.result) for g in games] == [
        ("classic", "nyt-2022", "hard", 6, "won"),
        ("classic", "nyt-2022", "normal", 6, "won"),
        ("classic", "english 4", "strict", 2, "lost"),
        ("classic", "nyt-2022", "normal", 6, "gave up"),
        ("2 boards", "nyt-2022", "normal", 7, "won"),
        ("adversary", "original", "normal", 20, "won"),
        ("classic", list_name(wn.Lexicon(["árbol", "señor"])), "normal", 6, "won"),
    ]
    assert games[0].ended == dt.datetime(2030, 1, 31, 7, 15, tzinfo=dt.UTC)
    assert list_name(wn.Lexicon.named("english", length=4)) == "english 4"
    back = open_log(STORED).daily_as_logged(daily_match(CLASSIC, "2030-01-31"))
    assert (back.status, back.rules.mode, back.guesses) == ("won", "hard", ("crane", "tepee"))
    header, *rows = stored_rows()
    assert [list(cells_of(game).values()) for game in games] == rows
    open_log(path).add(win())
    assert path.read_bytes().startswith(saved([header], "utf-8-sig"))


def test_a_spreadsheet_can_take_no_cell_for_anything_but_text():
    header, *rows = stored_rows()
    for row in rows:
        for heading, cell in zip(header, row, strict=True):
            if heading not in ("date", "turns", "limit") and cell:
                assert cell[0].isalpha() or cell[0] == "[" or cell == "2 boards"
                assert cell not in ("true", "false", "march")


def local_dates(rows):
    return [rows[0], *([f"{r[0][8:]}.{r[0][5:7]}.{r[0][2:4]}", *r[1:]] for r in rows[1:])]


SAVED_FORMS = {
    "European Excel": lambda rows: saved(local_dates(rows), "cp1252", delimiter=";"),
    "Unicode text": lambda rows: saved(rows, "utf-16", delimiter="\t"),
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "old Mac": lambda rows: saved(rows, lineterminator="\r").rstrip(),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    "rows reversed": lambda rows: saved([rows[0], *rows[:0:-1]]),
    "sorted with the header": lambda rows: saved(sorted(rows)),
    "header in the middle": lambda rows: saved([*rows[1:4], *[[]] * 30, rows[0], *rows[4:]]),
    "notes added": lambda rows: saved([['a "good",\none', *row, "é"] for row in rows], "cp1252"),
    "title and gaps": lambda rows: saved([["My games"], [], *rows, [""] * 13, ["", "3.5"]]),
    "rows in one cell": lambda rows: saved([[",".join(row)] for row in rows]),
    "one cell and notes": lambda rows: saved([[",".join(r), "x"] for r in rows], delimiter=";"),
    "two logs joined": lambda rows: saved(rows[:4], "utf-8-sig") + saved(rows, "utf-8-sig"),
    "accents apart": lambda rows: unicodedata.normalize("NFD", saved(rows).decode()).encode(),
    "helper columns gone": lambda rows: saved([row[2:] for row in rows]),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_a_log_that_a_spreadsheet_saved_is_read_and_added_to(path, form):
    path.write_bytes(before := SAVED_FORMS[form](stored_rows()))
    kept = open_log(path)
    assert (kept.records(), kept.notes) == (open_log(STORED).records(), [])
    kept.add(played("λογος", "σοφια λογος", GREEK))
    assert path.read_bytes().startswith(before)
    (new,) = set((kept := open_log(path)).records()) - set(open_log(STORED).records())
    assert (new.guesses, kept.notes) == (("σοφια", "λογος"), [])


def test_letters_that_a_spreadsheet_lost_cost_no_statistics(path):
    daily = daily_match(GREEK, "2030-01-31")
    open_log(path).add(daily.after(daily.answers[0]))
    path.write_bytes(path.read_text(encoding="utf-8-sig").encode("cp1252", "replace"))
    assert open_log(path).statistics(GREEK) == (1, 1, 1, 1, {1: 1})
    assert open_log(path).daily_as_logged(daily) is daily


@pytest.mark.parametrize("form", [None, "Unicode text", "all quoted", "columns reversed"])
def test_a_kill_at_any_byte_loses_no_more_than_that_game(path, monkeypatch, form):
    monkeypatch.setattr(log.os, "fsync", lambda _: None)
    header, first, *_, last = stored_rows()
    save = SAVED_FORMS[form] if form else lambda rows: saved(rows, "utf-8-sig")
    whole, safe, match = save([header, first, last]), len(save([header, first])), win()
    for size in range(safe if form else 0, len(whole)):
        path.write_bytes(whole[:size])
        open_log(path).add(match)
        ids = {game.id for game in open_log(path).records()}
        assert match.id in ids
        assert first[-2] in ids or size < safe
        assert ids <= {match.id, first[-2], last[-2]}


def test_half_a_character_does_not_hide_that_a_log_is_utf_16(path):
    path.write_bytes(saved(stored_rows()[:3], "utf-16")[:-1])
    open_log(path).add(win())
    assert len(open_log(path).records()) == 3


def test_rows_that_cannot_be_counted_are_named_and_left_alone(path):
    rows = stored_rows()
    rows[1][6], rows[2][-1], rows[3][-3], rows[4] = "yes", "wordle_nb 2", "at noon", rows[4][:5]
    path.write_bytes(before := saved(rows))
    (kept := open_log(path)).add(win())
    assert len(kept.records()) == 4
    assert kept.notes == [
        "4 rows of 'games.csv' cannot be counted: line 2 (its result is 'yes'), "
        "line 3 (it was written by a newer wordle_nb), "
        "line 4 (its ended or its daily holds no proper date), line 5 (it is cut short)."
    ]
    assert path.read_bytes().startswith(before)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"crane\nslate\n", "not a game log"),
        (b"date,result\n2030-01-31,3\n", "not a game log"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\r", "not plain text"),
        (saved([row[:8] + row[9:] for row in stored_rows()]), "without the column 'guesses'"),
    ],
)
def test_a_file_that_is_no_log_is_never_written_to(path, content, cause):
    (kept := open_log(path)).add(win())
    good = path.read_bytes()
    assert kept.statistics(CLASSIC).played == 1
    path.write_bytes(content)
    with pytest.raises(wn.WordleError, match=cause):
        open_log(path)
    with pytest.raises(wn.WordleError, match=cause):
        kept.add(win())
    assert (path.read_bytes(), kept.statistics(CLASSIC).played) == (content, 2)
    assert cause in kept.notes[0]
    path.write_bytes(good)
    kept.add(win())
    assert (open_log(path).statistics(CLASSIC).played, kept.notes) == (3, [])


def test_a_row_that_could_not_be_read_back_is_not_written(path):
    never_closed = f'",{",".join(stored_rows()[0])}\n'.encode()
    path.write_bytes(never_closed)
    with pytest.raises(wn.WordleError, match="could not be read back"):
        open_log(path).add(win())
    assert path.read_bytes() == never_closed


def test_a_bad_path(tmp_path, path, monkeypatch):
    path.write_bytes(STORED.read_bytes())
    monkeypatch.setattr(files, "LARGEST_FILE", 100)
    causes = {tmp_path: "not a file", tmp_path / "no" / "a.csv": "no folder", True: "path of a"}
    for bad, cause in (causes | {path: "larger than", "": "path of a"}).items():
        with pytest.raises(wn.WordleError, match=cause):
            open_log(bad)


def test_the_log_stays_put_when_the_working_folder_changes(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    kept = open_log(path.name)
    monkeypatch.chdir(path.parent.parent)
    assert not path.exists()
    kept.add(win())
    assert [file.name for file in path.parent.iterdir()] == [path.name]


def test_two_kernels_at_once(path):
    program = """
import sys, wordle_nb as wn
from wordle_nb.games import dealing, variants
from wordle_nb.records import log
log.PATIENCE = 600  # the machine may be busy
rules, kept = variants.read_rules(wn.Lexicon(["crane"])), log.open_log(sys.argv[1])
print(flush=True), input()
for day in range(1, 21):
    kept.add(dealing.new_match(rules).after("crane"))
    kept.add(dealing.daily_match(rules, f"2030-01-{day:02}").after("crane"))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", program, path]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as two:
        for kernel in (one, two):
            kernel.stdout.readline()
        for kernel in (one, two):
            kernel.stdin.write(b"\n")
            kernel.stdin.flush()
    assert (one.returncode, two.returncode) == (0, 0)
    assert Counter(game.day is None for game in open_log(path).records()) == {True: 40, False: 20}
    assert len(path.read_bytes().splitlines()) == 61


def test_a_busy_file_takes_the_game_later(path, monkeypatch):
    monkeypatch.setattr(log, "PATIENCE", 0)
    kept, match = open_log(path), win()
    with portalocker.Lock(path, "ab"):
        with pytest.raises(wn.WordleError, match=r"another program.*result is kept"):
            kept.add(match)
        assert kept.statistics(CLASSIC).played == 1
    kept.add(match)
    assert len(open_log(path).records()) == 1


def test_a_game_that_waits_outlives_its_kernel(path):
    path.write_bytes(STORED.read_bytes())
    with portalocker.Lock(path, "ab"):
        open_log(path).catch_up([record_of(match := win())])
        (heir := open_log(path)).catch_up()
        assert "kept beside it" in heir.notes[0]
        assert match.id in {game.id for game in heir.records()}
        assert len(list(path.parent.iterdir())) == 2
    for kept in (open_log(path), heir):
        kept.catch_up()
        assert (kept.notes, list(path.parent.iterdir())) == ([], [path])
    assert path.read_text(encoding="utf-8").count(match.id) == 1


def test_a_waiting_file_of_release_1_2_joins_its_log(path):
    path.write_bytes(STORED.read_bytes())
    before = len(wn.read_games(path))
    waiting = path.with_name(f"{path.name}.waiting-09003d2f")
    waiting.write_bytes(STORED.with_name("waiting-1.csv").read_bytes())
    wn.play(log=path)
    games = wn.read_games(path)
    assert (len(games), waiting.exists()) == (before + 1, False)
    assert "bound found hound mound pound round" in set(games["guesses"].str.join(" "))


def test_a_full_disk_is_named_and_the_board_keeps_the_game(path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(log.os, "fsync", full)
    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(wn.WordleError, match=r"disk is full.*kept by this board") as refusal:
        open_log(path).add(win())
    assert "spreadsheet" not in str(refusal.value)


def test_a_log_sorted_with_its_header_gives_the_whole_history(path):
    header, *rows = stored_rows()
    many = [[*row[:-2], f"g{n}", row[-1]] for n in range(30) for row in rows[1:2]]
    path.write_bytes(saved(sorted([header, *many, [*many[0][:6], "yes", *many[0][7:]]])))
    with pytest.warns(UserWarning, match="its result is 'yes'"):
        assert len(wn.read_games(path)) == len(open_log(path).records()) == 30


@given(
    st.sampled_from(sorted(set(SAVED_FORMS) - {"sorted with the header"})),  # a cut would hit it
    st.lists(st.sampled_from([0, 1, b'"', b"\r\n", b"\xe9", b'"a\n', b"x,y\n", "cut"]), max_size=6),
)
def test_boards_that_share_a_log_agree_with_one_that_opens_it_anew(form, steps):
    with tempfile.TemporaryDirectory() as folder, patch.object(log.os, "fsync"):
        (path := Path(folder, "games.csv")).write_bytes(SAVED_FORMS[form](stored_rows()))
        logs = open_log(path), open_log(path)
        for step in steps:
            if isinstance(step, int):
                logs[step].add(played("relic", "rates " * 6 if step else "relic"))
            else:
                content = path.read_bytes()
                path.write_bytes(content[:-9] if step == "cut" else content + step)
            whole = open_log(path)
            for kept in logs:
                assert kept.records() == whole.records()
                assert kept.statistics(CLASSIC) == whole.statistics(CLASSIC)
                assert kept.notes == whole.notes


def test_a_drive_without_locks_still_takes_the_game(path, monkeypatch):
    def refuse(*_):
        raise portalocker.LockException("no locks available")

    monkeypatch.setattr(portalocker.Lock, "acquire", refuse)
    open_log(path).add(win())
    assert len(open_log(path).records()) == 1


@pytest.mark.parametrize(
    ("encoding", "damage"),
    [("utf-8", b"\xc3"), ("utf-8", b"\xe9"), ("utf-8-sig", b"\xc3"), ("cp1252", b"\x81\x9d")],
)
def test_a_torn_character_costs_only_its_own_row(path, encoding, damage):
    header, first, *rows = STORED.read_text(encoding="utf-8-sig").splitlines(keepends=True)
    rest = "".join(rows).encode(encoding.removesuffix("-sig"))
    path.write_bytes((header + first[:70]).encode(encoding) + damage + b"\n" + rest + b"\xc3")
    assert open_log(path).records() == open_log(STORED).records()[1:]
    open_log(path).add(played("señor", "señor", read_rules(wn.Lexicon(["señor"]))))
    assert "[señor]".encode(encoding.removesuffix("-sig")) in path.read_bytes().splitlines()[-1]


@pytest.mark.parametrize("suffix", [".xlsx", ".XLS", ".ods", ".json", ".tsv", ".db", ".csv.gz"])
def test_a_name_that_promises_another_format_is_refused(tmp_path, suffix):
    with pytest.raises(wn.WordleError, match=r"is a CSV file.*Use log='games.*csv'"):
        wn.play(log=tmp_path / f"games{suffix}")
    assert not list(tmp_path.glob("games*"))
    (old := tmp_path / f"old{suffix}").write_bytes(STORED.read_bytes())
    assert len(open_log(old).records()) == 7


def test_without_a_source_the_users_own_log_is_read(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLE_NB_HOME", str(home := tmp_path / "not yet"))
    with pytest.warns(UserWarning, match="no game yet"):
        assert wn.read_games().empty
    home.mkdir()
    with portalocker.Lock(path := home / "games.csv", "ab"):
        open_log(path).catch_up([record_of(win())])  # which has to wait beside the log
    assert list(wn.read_games()["answer"]) == ["relic"]
    open_log(path).add(played("glass", "glass"))
    assert sorted(wn.read_games()["answer"]) == ["glass", "relic"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_read_games_loses_only_the_row_with_a_torn_character(path, encoding):
    path.write_bytes(saved(stored_rows(), encoding) + "é".encode(encoding)[-2:-1])
    pd.testing.assert_frame_equal(wn.read_games(path), wn.read_games(STORED))
