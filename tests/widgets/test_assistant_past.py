import pytest

import wordle_nb as wn
from tests.widgets.views import act
from wordle_nb.widgets.assistant.past import LONGEST_PASTE

pytestmark = pytest.mark.usefixtures("_no_searches")

WORDS = wn.Lexicon(["batch", "catch", "hatch", "march", "match"], ["chomb"])
START = wn.Position(WORDS)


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
    assistant.act({"type": "clear past"})
    assert left(assistant)["Past answers"] == ["batch"]


def test_a_repeat_is_found_and_marked_on_every_board():
    assistant = wn.assist(START, boards=2)
    assistant.act({"type": "add", "word": "batch -G-GG -GGGG", "colours": ""})
    paste(assistant, "March, hatch")
    assert [left(assistant, board)["Past answers"] for board in (0, 1)] == [["march"], ["hatch"]]
    assert assistant.view["boards"][0]["summary"] == "1 past answer"
    best = assistant.view["advice"]["lines"][0]
    assert (best["word"], best["isPast"]) == ("march", True)


def test_what_was_pasted_is_kept_but_not_what_the_cell_gave():
    paste(wn.assist(START, past=["batch"]), "hatch zzzzz")
    heir = wn.assist(wn.Position(WORDS, mode="hard"), past=["catch"])
    assert left(heir)["Past answers"] == ["catch", "hatch"]
    assert heir.view["past"]["count"] == "2 known, 1 not placed"


def test_assistants_for_the_real_game_share_what_was_pasted():
    first, second = wn.assist("crane -Y--Y"), wn.assist(wn.Position(mode="hard"))
    paste(first, "hatch")
    paste(second, "relic")
    assert act(first, "all words")["past"]["latest"] == ["relic", "hatch"]
    for another_game in (wn.assist(START), wn.assist(boards=4)):
        assert another_game.view["past"]["count"] == "none known"


def test_it_knows_the_past_answers_of_its_list():
    today = WORDS.without(["batch"], keep=0.5)
    assistant = wn.assist(wn.Position(today), past=["batch"])
    paste(assistant, "batch")
    assert assistant._sheet.start.lexicon == today
    assert left(wn.assist(wn.Position(today)))["Past answers"] == ["batch"]


def test_one_word_can_be_removed_and_any_removal_undone_in_a_new_kernel():
    assistant = wn.assist(START, past=["march"])
    paste(assistant, "BATCH\nCATCH\nHATCH")
    assert act(assistant, "remove past", text="Catch")["past"]["latest"] == ["hatch", "batch"]
    for word, advice in (("march", "comes from the cell"), ("catch", "spelling")):
        assert advice in assistant.act({"type": "remove past", "text": word})
    for _ in range(2):
        assert act(assistant, "clear past")["past"]["count"] == "1 known"
    heir = wn.assist(START)
    assert act(heir, "undo past")["past"]["latest"] == ["hatch", "batch"]
    assert not act(heir, "undo past")["past"]["canUndo"]
    assert left(heir)["Past answers"] == ["batch", "catch", "hatch"]


def test_a_changed_file_keeps_the_rows_the_mode_and_what_was_pasted(tmp_path, run_cell):
    def run(text):
        (path := tmp_path / "past.txt").write_text(text)
        return run_cell(wn.assist, START, past=path, new_kernel=False)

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
