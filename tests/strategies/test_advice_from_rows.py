import pytest

import wordle_nb as wn

PUZZLE = wn.Position("weighted").after("crane", "Y-Y--").after("moist", "--YY-")


@pytest.mark.parametrize(
    "rows",
    [
        "crane Y-Y--, moist --YY-",
        "\n CRANE ybybb\r\nMOIST bbyyb\n",
        "crane Y-Y— moist —YY-",
        "crane: 1,0,1,0,0; moist: 0 0 1 1 0",
        "crane🟨⬛️🟨⬛⬛,moist ⬜ ⬜ 🟨 🟨 ⬜",
        "crane=y.y.., moist :black_large_square::white_large_square:YY-",
    ],
)
def test_rows_are_judged_on_the_weighted_list(rows):
    table = wn.advise(rows)
    assert table.equals(wn.advise(PUZZLE))
    assert table["win_chance"].round(2).head(2).to_dict() == {"basic": 0.66, "aspic": 0.33}


def test_the_start_the_mode_and_past_answers():
    assert wn.advise("").equals(wn.advise(wn.Position("weighted")))
    assert wn.advise("crane ---G-", mode="hard").index[0] == "sting"
    for puzzle in ("crane Y-Y--, moist --YY-", PUZZLE):
        assert list(wn.advise(puzzle, past=["basic"]).index[:2]) == ["aspic", "basic"]


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ("crane", {}, r"Row 1 \('crane'\) must be a word of 5 letters and then its 5 colours"),
        ("crane Y-Y-, moist --YY-", {}, "Row 1"),
        ("crane Y-Y--, moist --YY--", {}, "Row 2"),
        ("Y-Y-- crane", {}, "Row 1"),
        ("crane Y-R--", {}, "Row 1"),
        ("crane-Y-R-", {}, "no colour"),
        ("weighted", {}, "Write the rows like this"),
        ("crnae Y-Y--", {}, "not in the word list"),
        ("crane GGGGG", {}, "solved"),
        ("crane Y-Y--, moist --YY-", {"mode": "hard"}, "not allowed in hard mode"),
        ("", {"mode": "easy"}, "Unknown mode"),
        (PUZZLE, {"mode": "hard"}, "brings its own mode"),
        (["crane", "Y-Y--"], {}, "as text"),
    ],
)
def test_refusals(rows, options, cause):
    with pytest.raises(wn.WordleError, match=cause):
        wn.advise(rows, **options)
