"""What the widgets keep in the data folder, and what a new kernel makes of it."""

import json
import shutil
from pathlib import Path

import pytest

import wordle_nb as wn
from tests.widgets.views import act, answers, figures, guess

pytestmark = pytest.mark.usefixtures("_no_searches")

# Each past answer makes a new list, on which ranking every opener would take a second.
ROW = "crane -Y--Y"
WORDS = ["batch", "catch", "hatch", "march", "match"]


def rows(view):
    return [row["word"] for row in view["boards"][0]["rows"]]


def make_it_tomorrow(data_folder):
    for path in (data_folder / "cells").glob("*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"date": "2020-01-01"}))


def test_the_days_word_is_won_once_by_default(run_cell):
    board = run_cell(wn.play)
    act(board, "daily")
    guess(board, f"qajaq {answers(board)[0]}")
    board = run_cell(wn.play, cell="another", mode="hard")
    assert figures(board.view) == [1, 1, 1, 1]
    act(board, "daily")
    assert guess(board, answers(board)[0])["remark"] == "You won in 2 turns!"
    assert wn.read_games()["turns"].tolist() == [2]


@pytest.mark.parametrize("log", [None, "games.csv"])
def test_boards_in_any_cell_or_kernel_share_a_half_played_days_game(log, tmp_path, data_folder):
    first, second = (wn.play(log=log and tmp_path / log) for _ in range(2))
    for board in (first, second):
        act(board, "daily")
    guess(first, "qajaq")
    assert rows(guess(second, "xylyl")) == ["qajaq", "xylyl"]
    assert rows(act(wn.play(log=log and tmp_path / log), "daily")) == ["qajaq", "xylyl"]
    assert guess(first, answers(first)[0])["remark"] == "You won in 3 turns!"
    assert figures(guess(second, answers(second)[0])) == [1, 1, 1, 1]
    assert second.view["played"] == 3
    assert not list((data_folder / "days").iterdir())


@pytest.mark.parametrize(
    "options", [{}, {"answer": "relic"}, {"seed": 7}, {"boards": 2}, {"adversary": True}]
)
def test_a_new_kernel_takes_over_the_statistics_and_a_game_under_way(
    run_cell, data_folder, options
):
    board = run_cell(wn.play, **options)
    for kind in ("new", "daily", "new"):
        guess(board, "qajaq")
        act(board, "stay" if kind == "daily" and "adversary" in options else kind)
        act(board, "giveUp")
    act(board, "mode", mode="hard")
    guess(board, "xylyl")
    [saved] = (data_folder / "cells").iterdir()
    assert json.loads(saved.read_text())["game"]["guesses"] == ["xylyl"]
    assert "relic" not in saved.read_text()
    heir = run_cell(wn.play, **options)
    assert (heir.view, answers(heir)) == (board.view, answers(board))
    make_it_tomorrow(data_folder)
    assert run_cell(wn.play, **options).view == board.view


def test_a_new_name_for_the_notebook_changes_nothing(run_cell, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "Untitled.ipynb")
    guess(run_cell(wn.play), "qajaq")
    monkeypatch.setenv("JPY_SESSION_NAME", "Wordle.ipynb")
    assert rows(run_cell(wn.play).view) == ["qajaq"]
    assert rows(run_cell(wn.play, cell="another").view) == []


def test_a_new_kernel_keeps_what_the_buttons_had_set(run_cell):
    board = run_cell(wn.play)
    for kind in ("coach", "allWords", "contrast"):
        act(board, kind)
    act(board, "mode", mode="hard")
    view = run_cell(wn.play).view
    assert (view["mode"], view["contrast"], view["coach"]["allWords"]) == ("hard", True, True)
    assert wn.assist().view["contrast"]
    guess(run_cell(wn.play, cell="another"), "qajaq")
    assert run_cell(wn.play, cell="another", coach=True).view["coach"]
    assert not act(run_cell(wn.play, cell="another", coach=True), "coach")["coach"]
    assert not run_cell(wn.play, cell="another", coach=True).view["coach"]


@pytest.mark.parametrize("kind", ["new", "daily"])
def test_a_finished_game_is_shown_until_the_day_ends(run_cell, data_folder, kind):
    board = run_cell(wn.play, seed=7)
    guess(board, answers(board)[0])
    act(board, kind)
    heir = run_cell(wn.play, seed=7)
    assert answers(heir) == answers(board) != (wn.Game(seed=7).answer,)
    ended = guess(heir, f"qajaq {answers(heir)[0]}")
    heir = run_cell(wn.play, seed=7)
    for part in ("boards", "remark", "review", "share", "statistics"):
        assert heir.view[part] == ended[part]
    assert figures(act(heir, "new")) == [2, 2, 2, 2]
    assert answers(heir) == (wn.Game(seed="7/3" if kind == "new" else "7/2").answer,)
    make_it_tomorrow(data_folder)
    assert answers(run_cell(wn.play, seed=7)) == (wn.Game(seed=7).answer,)


@pytest.mark.parametrize("new_kernel", [True, False])
@pytest.mark.parametrize(
    "edited",
    [
        wn.Lexicon([*WORDS[:-1], "watch"]),
        wn.Lexicon(WORDS, weights=dict(zip(WORDS, range(1, 6), strict=True))),
    ],
)
def test_a_game_is_dropped_when_its_word_list_has_changed(run_cell, edited, new_kernel):
    board = run_cell(wn.play, "march", lexicon=wn.Lexicon(WORDS))
    guess(board, "batch")
    board = run_cell(wn.play, "march", lexicon=edited, new_kernel=new_kernel)
    assert (rows(board.view), figures(board.view)) == ([], [0, 0, 0, 0])
    assert "its word list has changed" in board.view["notes"][0]
    assert guess(board, "catch")["notes"] == []


def test_a_result_that_no_file_could_take_is_saved_by_the_next_kernel(run_cell, tmp_path):
    (folder := tmp_path / "drive").mkdir()
    board = run_cell(wn.play, "relic", log=folder / "games.csv")
    folder.rmdir()
    assert "Cannot save" in guess(board, "relic")["statistics"]["notes"][0]
    folder.mkdir()
    assert run_cell(wn.play, "relic", log=folder / "games.csv").view["statistics"]["notes"] == []
    assert wn.read_games(folder / "games.csv")["answer"].tolist() == ["relic"]


def test_a_ruined_own_log_stops_no_game_and_loses_none(run_cell, data_folder):
    data_folder.mkdir()
    (log := data_folder / "games.csv").write_text("shopping,list\neggs,6\n")
    view = guess(run_cell(wn.play, "relic"), "relic")
    assert str(log) in view["statistics"]["notes"][0]
    assert log.read_text() == "shopping,list\neggs,6\n"
    log.unlink()
    run_cell(wn.play, "relic")
    assert wn.read_games()["answer"].tolist() == ["relic"]


def test_with_log_false_there_is_no_file(run_cell, data_folder):
    board = run_cell(wn.play, log=False)
    for kind in ("contrast", "daily"):
        act(board, kind)
    view = guess(board, f"qajaq {answers(board)[0]}")
    assert (figures(view), view["notes"], data_folder.exists()) == ([1, 1, 1, 1], [], False)


def test_where_the_folder_cannot_be_written_the_widgets_say_so_and_work(run_cell, data_folder):
    data_folder.write_text("a file in its place")
    board, assistant = run_cell(wn.play, "relic"), run_cell(wn.assist, ROW)
    for widget in (board, assistant, run_cell(wn.explore)):
        [note] = widget.view["notes"]
        assert note.startswith("Nothing is kept")
        assert "WORDLE_NB_HOME" in note
    assert figures(guess(board, "relic")) == [1, 1, 1, 1]
    act(assistant, "add past", text="relic")
    assert act(assistant, "add past", text="crane")["past"]["count"] == "2 known"
    data_folder.unlink()
    assert act(assistant, "all words")["notes"] == []
    assert wn.assist(ROW).view["past"]["count"] == "2 known"


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"format": 1, "words": 3, "rows": 3}'])
def test_a_damaged_file_is_set_aside(run_cell, data_folder, damage):
    guess(run_cell(wn.play), "qajaq")
    act(run_cell(wn.assist, ROW), "add past", text="relic")
    files = list(data_folder.rglob("*.json"))
    for path in files:
        path.write_bytes(damage)
    for widget in (run_cell(wn.play), run_cell(wn.assist, ROW)):
        assert "damaged" in widget.view["notes"][0]
    assert [path.read_bytes() for path in data_folder.rglob("*.damaged-*")] == [damage] * len(files)


def test_the_file_of_a_newer_release_is_left_alone(data_folder):
    act(wn.assist(ROW), "add past", text="relic")
    [path] = data_folder.rglob("*.json")
    path.write_text(newer := '{"format": 2, "entries": ["relic"]}')
    view = act(wn.assist(ROW), "add past", text="crane")
    assert ("newer wordle_nb" in view["notes"][0], path.read_text()) == (True, newer)


def test_a_data_folder_of_format_1_opens(run_cell, data_folder):
    shutil.copytree(Path(__file__).parent / "data-folder-1", data_folder)
    board = run_cell(wn.play, seed=7)
    assert (rows(board.view), board.view["mode"], board.view["contrast"]) == (
        ["qajaq"],
        "hard",
        True,
    )
    assert (figures(board.view), answers(board)) == ([1, 1, 1, 1], (wn.Game(seed="7/2").answer,))
    view = run_cell(wn.assist).view
    assert [row["word"] for row in view["rows"]] == ["crane"]
    assert (view["past"]["latest"], view["past"]["canUndo"]) == (["relic"], True)


def test_what_a_notebook_stores_of_a_widget_shows_nothing_of_the_folder(run_cell):
    def stored(widget):
        data = widget._repr_mimebundle_()[0]
        return data["text/plain"], data["image/png"]

    board, assistant = run_cell(wn.play, seed=7), run_cell(wn.assist)
    before = stored(board), stored(assistant)
    act(board, "mode", mode="hard")
    guess(board, f"qajaq {answers(board)[0]}")
    act(assistant, "add past", text="relic")
    act(assistant, "add", word="crane", colours="-Y--Y")
    assert (stored(run_cell(wn.play, seed=7)), stored(run_cell(wn.assist))) == before


def test_an_assistant_says_that_its_rows_are_from_an_earlier_day(run_cell, data_folder):
    act(run_cell(wn.assist), "add", word="crane", colours="-Y--Y")
    assert run_cell(wn.assist).view["notes"] == []
    make_it_tomorrow(data_folder)
    view = run_cell(wn.assist).view
    assert view["notes"] == ["These rows are from 2020-01-01. For a new puzzle, press Clear."]
    assert len(view["rows"]) == 1
