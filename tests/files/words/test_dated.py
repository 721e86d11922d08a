import pytest

import wordle_nb as wn
from wordle_nb.files.words import read_pasted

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


PAGE = """\
Skip to main content
Home
Games
Music
News
About
LOGIN
Every Wordle answer so far
By Sarah Stone, updated March 3, 2031
Share
Other games
Never waste a guess again. These words were used, which means that they might never return.
On March 2, 2031, a tough day, about three in eight people lost their streak.
Start with CRANE or SLATE, think, guess, and check below.
Our best openers: ADIEU, AUDIO

Past answers
{}

Where next?
Learn about these games
Terms
Press
Legal
© 2031 Daily Games, Paris
"""
LISTED = "aback brick fjord march plume today yacht zebra".split()
LISTS = {
    "a word to a line": "\n".join,
    "bars": " | ".join,
    "commas": ", ".join,
    "spaces": " ".join,
    "bullets": lambda words: "\n".join(f"• {word}" for word in words),
    "under letters": lambda words: "\n".join(f"{word[0].upper()}\n{word}" for word in words),
    "under headings": lambda words: "\n".join(f"Words with {w[0].upper()}\n\n{w}" for w in words),
    "dated": lambda words: "\n".join(f"May {n} (#90{n}): {w}" for n, w in enumerate(words, 1)),
    "a table": lambda words: (
        "Date\tNumber\tAnswer\tNotes\n"
        + "\n".join(f"2031-05-0{n}\t90{n}\t{w}\tquite a hard one" for n, w in enumerate(words, 1))
    ),
}


@pytest.mark.parametrize("form", LISTS)
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_of_a_whole_page_only_the_list_counts(tmp_path, form, case):
    listed = [word for word in LISTED if case is not str.title or word not in ("march", "today")]
    page = PAGE.format(LISTS[form](list(map(case, listed))))
    assert read_pasted(page, 5).words == listed
    (path := tmp_path / "page.txt").write_text(page, encoding="utf-8")
    assert "not among" not in repr(wn.Lexicon([*listed, "other"]).without(path))


@pytest.mark.parametrize(
    "text",
    [
        "I think these words might never come again.",
        "Hello, world, this is not a list of words",
        "On March 3, 2031 the Times added three other words.",
        "Start with CRANE or SLATE",
        "Hints: look at the vowels first",
        "three green trees and more",
        "Sorry, wrong again.",
        "Yesterday's answer was CIGAR, which was quite tough.",
        PAGE.format(""),
    ],
    ids=range(9),
)
def test_prose_adds_no_words(text):
    with pytest.raises(wn.WordleError, match="Nothing was added: it reads as sentences"):
        read_pasted(text.replace("Our best openers: ADIEU, AUDIO", ""), 5)


@pytest.mark.parametrize(
    "text",
    [
        "Brick plume zebra",
        "brick, plume and zebra.",
        "brick plume zebr zebra",
        "My answers\nBrick\nplume\nZEBRA",
        "Past answers: brick, plume, zebra",
        "Week 1: brick, plume\nWeek 2: zebra",
        "Class words\nbrick plume\nzebra",
        "brick - baked clay\nplume (noun)\nzebra: a horse, quite striped",
        "Monday brick\nTuesday plume\nFriday zebra",
        "Monday: brick\nTuesday: plume\nThe answer on March 5 was zebra",
        "901 BRICK a block of baked clay\n902 PLUME a large feather\n903 ZEBRA a kind of horse",
        "date,answer,opener\n2031-03-01,brick,crane\n2031-03-02,plume,slate\n2031-03-03,zebra,crane",
    ],
)
def test_typed_words_count(text):
    assert read_pasted(text, 5).words == ["brick", "plume", "zebra"]


@pytest.mark.parametrize("form", ["a word to a line", "bars", "dated"])
def test_a_menu_that_touches_the_list_adds_no_words(form):
    listed = LISTS[form](list(map(str.upper, LISTED)))
    page = f"Skip to main content\nHOME\nGAMES\nABOUT\n{listed}\nTERMS\nWrite to us today"
    assert read_pasted(page, 5).words == LISTED


@pytest.mark.parametrize("case", [str.upper, str.title])
@pytest.mark.parametrize("foot", ["terms\nprivacy", "terms\nWrite to us today"])
def test_a_menu_that_touches_an_unsorted_list_is_refused(case, foot):
    page = "\n".join(
        ["home", "games", "about", *"plume brick zebra aback yacht fjord".split(), foot]
    )
    with pytest.raises(wn.WordleError, match=r"(?i)cannot be told from a menu.*'home'"):
        read_pasted(case(page), 5)


@pytest.mark.parametrize("heading", ["count", "hints used"])
def test_a_zero_beside_a_date_is_a_past_answer(heading):
    rows = "brick,2031-03-01,0\nplume,2031-03-02,0\nzebra,2031-03-03,2"
    assert read_pasted(f"word,date,{heading}\n{rows}", 5).words == ["brick", "plume", "zebra"]


def test_accents_that_are_written_apart():
    assert read_pasted("e\u0301cole\nfore\u0302t", 5).words == ["école", "forêt"]


def test_a_table_of_all_words_gives_only_those_that_were_used(tmp_path):
    rows = "brick,1,2031-03-01\nplume,0,\nzebra,2,2031-03-02\nmarch,0,"
    (path := tmp_path / "all.csv").write_text(f"word,times used,last\n{rows}")
    assert WORDS.without(path) == WORDS.without(["brick", "zebra"])
    path.write_text(f"word,n,date\n{rows}")
    with pytest.raises(wn.WordleError, match=r"'date' is empty.*only the words that were answers"):
        WORDS.without(path)
