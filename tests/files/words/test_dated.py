import pytest

import wordle_nb as wn
from wordle_nb.files.words.reader import read_pasted

WORDS = wn.Lexicon(["april", "brick", "march", "plume", "today", "zebra"])
LINES = [
    "{word}",
    "{month} {day}, 2031 - #{number} - {word}",
    "Wordle #{number}, Sunday, {month} {day}: {word}",
    "Wordle {number} ({month} {day}): {word}",
    "{month} {day}\t{number}\t{word}",
    "{month:.3} {day:02} 2031 Day {number} {word}",
    "{day} {month} 2031: {word}",
    "{day}th {month} - {word}",
    "{word} {day} {month} 2031",
    "{word} - {month} {day}",
    "{word} #{number} 03/{day:02}/31",
    "2031-03-{day:02} {number} {word}",
    "{day}. {word}",
    "{month} {day}\n{number}\n{word}",
]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("words", ["brick", "march", "brick plume zebra", "plume march today"])
def test_a_month_is_told_from_an_answer(tmp_path, line, case, words):
    dates = zip(words.split(), ("March", "March", "April"), (29, 30, 5), strict=False)
    text = "\n".join(
        line.format(word=case(word), month=month, day=day, number=900 + day)
        for word, month, day in dates
    )
    assert read_pasted(text, 5).words == words.split()
    (path := tmp_path / "past.txt").write_text(text)
    assert WORDS.without(path) == WORDS.without(words.split())


def test_headings_are_no_answers_and_what_is_left_out_is_counted():
    found = read_pasted("April\nToday 12 BRICK\nApril 1 PLUM\nMarch 2031\nMarch 31 ZEBRA", 5)
    assert found.words == ["brick", "zebra"]
    assert "2 just a date or number ('April'), 1 of another length ('PLUM')" in found.notes[0]


@pytest.mark.parametrize("text", [" ", "March 2031", "<html>brick", "[" * 5000, "\ud800"])
def test_a_paste_without_answers_is_refused_in_its_own_terms(text):
    with pytest.raises(wn.WordleError, match=r"Nothing was added: [^=]*Paste the answers"):
        read_pasted(text, 5)
