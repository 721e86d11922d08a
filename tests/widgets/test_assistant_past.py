import json

import pytest

import wordle_nb as wn
from wordle_nb.widgets.assistant.past import LONGEST_PASTE
from wordle_nb.widgets.shared import resume
from wordle_nb.widgets.shared.background import BackgroundTasks

WORDS = wn.Lexicon(["batch", "catch", "hatch", "march", "match"], ["chomb"])
START = wn.Position(WORDS)


@pytest.fixture(autouse=True)
def _no_searches(monkeypatch):
    monkeypatch.setattr(BackgroundTasks, "wake", lambda _tasks: None)


def paste(assistant, text):
    return assistant.act({"type": "add past", "text": text})


def left(assistant, board=0):
    groups = assistant.view["boards"][board]["groups"]
    return {group["kind"]: [entry["word"] for entry in group["words"]] for group in groups}


def test_given_and_pasted_answers_are_lowered_once_and_counted():
    assistant = wn.assist(START, past=["batch", "zzzzz"])
    for _ in range(2):
        assert paste(assistant, "March 3 #12 BATCH\nMarch 4 #13 CATCH\nMarch 5 #14 CHOMB") == ""
    assert assistant._sheet.start.lexicon == WORDS.without(["batch", "catch"], keep=0.06)
    assert left(assistant) == {
        "Likely": ["hatch", "march", "match"],
        "Past answers": ["batch", "catch"],
    }
    assert assistant.view["boards"][0]["summary"] == "3 likely words, 2 past"
    assert assistant.view["past"]["count"] == "2 known, 2 not placed"
    assert assistant.view["past"]["notes"] == [
        "Added 0 new past answers. Last paste: 3 words.",
        "Not among this list's answers: 'zzzzz', 'chomb'.",
    ]
    assistant.act({"type": "forget past"})
    assert left(assistant)["Past answers"] == ["batch"]


def test_a_repeat_is_found_and_marked_on_every_board():
    assistant = wn.assist(START, boards=2)
    assistant.act({"type": "add", "word": "batch -G-GG -GGGG", "colours": ""})
    paste(assistant, "March, hatch")
    assert [left(assistant, board)["Past answers"] for board in (0, 1)] == [["march"], ["hatch"]]
    assert assistant.view["boards"][0]["summary"] == "1 past answer"
    assert assistant.view["advice"]["lines"][0][0] == assistant.view["advice"]["past"][0] == "march"


def test_a_memo_keeps_what_was_pasted_but_not_what_the_cell_gave():
    first, heir = wn.assist(START, past=["batch"]), wn.assist(START, past=["catch"])
    paste(first, "hatch zzzzz")
    heir.act({"type": "restore", "memo": json.loads(json.dumps(first.view["memo"]))})
    assert left(heir)["Past answers"] == ["catch", "hatch"]
    assert heir.view["past"]["count"] == "2 known, 1 not placed"


def test_a_changed_file_keeps_the_rows_the_mode_and_what_was_pasted(tmp_path, monkeypatch):
    def run(text):
        monkeypatch.setattr(resume, "_running_cell", lambda: (str(tmp_path), text))
        (path := tmp_path / "past.txt").write_text(text)
        return wn.assist(START, past=path)

    assistant = run("catch")
    assistant.act({"type": "add", "word": "batch -GGGG", "colours": ""})
    assistant.act({"type": "mode", "mode": "hard"})
    paste(assistant, "match")
    assistant = run("hatch")
    assert left(assistant) == {"Likely": ["catch"], "Past answers": ["hatch", "match"]}
    assert assistant.view["mode"] == "hard"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("catch " * LONGEST_PASTE, "over the limit"), ("cat", "no word of 5")],
    ids=["huge", "no word"],
)
def test_a_refused_paste_changes_nothing(text, cause):
    assistant = wn.assist(START)
    assert cause in paste(assistant, text)
    assert assistant.view["past"]["count"] == "none known"
    paste(assistant, "batch")
    paste(assistant, text)
    assert (assistant.view["past"]["count"], assistant.view["past"]["notes"]) == ("1 known", [])
