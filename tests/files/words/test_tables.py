"""Headers, words and weights, in every form that is like a table."""

import pytest

import wordle_nb as wn

WORDS = ("false", "guess", "mango", "total")
COUNTS = {"guess": 40, "false": 7, "total": 25, "mango": 12}


def lines(row, head=""):
    """A line for each word, with its count `n`, a day of the month and a puzzle number."""
    cells = [
        {"w": word, "W": word.upper(), "n": count, "day": day, "puzzle": 926 + day}
        for day, (word, count) in enumerate(COUNTS.items(), 1)
    ]
    return head + "".join(row.format(**each) + "\n" for each in cells)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", lines('{w},"see #{day}, // or ""x = [\'about\']""",{n}', "word,note,count\n")),
        ("a.csv", lines('{w},"one\n# two\n// three",{n}', "word,note,count\n")),
        ("a.csv", lines("{w},colour #fff,{n}", "word,note,count\n")),
        ("a.csv", lines("{w},https://example.org/#a,{n}", "word,link,count\n")),
        ("a.csv", lines('{w},5" nail,{n}', "word,note,count\n")),
        ("a.csv", lines("{w},鹤，起重机,{n}", "word,note,count\n")),
        ("a.csv", lines("{w},{n} # checked", '# the 5" list\n')),
        ("a.csv", lines("{w},{n}")),
        ("a.csv", lines("{day},{w},{n}", "#,Word,Count\n")),
        ("a.csv", lines("{puzzle},{w},{n}")),
        ("a.csv", lines("2031-03-0{day},{w},{n}", "date,word,frequency\n")),
        ("a.csv", lines("{w},{n},{n}{day}", "word,n,score\n")),
        ("a.csv", lines("{w};{n}", "Class;\n;\nOther;Group\nFruit;Seen\n")),
        ("a.csv", lines("{w},{n}", "word,count\n") + "word,count\nTotal,84\n"),
        ("a.tsv", lines('{w}\t"one\ntwo"\t{n}', "word\tnote\tcount\n")),
        ("a.txt", lines("{w},{n}")),
        ("a.txt", lines("{w}: {n}")),
        ("a.txt", lines("{w}={n}")),
        ("a.txt", lines("{w} - {n}")),
        ("a.txt", lines("{w} ({n})")),
        ("a.txt", lines("     {n} {w}")),
        ("a.txt", lines("{day}. {w} {n}")),
        ("a.txt", lines("{w} NOUN {n}", "Words\n")),
        ("a.md", lines("| {w} | {n} |", "# Fruit\n\n| word | count |\n|---|--:|\n")),
        ("a.yml", lines("{w}: {n}  # seen", "---\n")),
        ("a.yml", lines("- {w}: {n}")),
        ("a.yml", lines("- word: {w}\n  count: {n}\n  tags: [about, other]")),
        ("a.yml", lines("  {w}:\n    count: {n}", "title: fruit\nwords:\n")),
        ("a.yaml", lines("  {w}: {n}", "title: fruit\nwords:\n")),
        ("a.yml", lines("- [{w}, {n}]")),
        ("a.toml", lines("{w} = {n}", "[words]\n")),
        ("a.jsonl", lines('["{w}", {n}]')),
        ("a.json", '{"fruit": ["guess", "false", "total", "mango"], "n": [40, 7, 25, 12]}'),
        ("a.jsonl", lines('{{"{w}": {n}}}')),
        ("a.json", lines('"{w}": ["verbs", {n}],', "{")[:-2] + "}"),
        ("a.yml", f"word: {list(COUNTS)}\ncount: {list(COUNTS.values())}\nlanguage: en"),
        ("a.json", lines('["{w}", {n}],', '[["word", "count"],')[:-2] + "]"),
        ("a.json", lines('"{w}": {{"count": {n}, "like": ["about"]}},', "{")[:-2] + "}"),
        ("a.json", lines('{{"word": "{w}", "count": {n}}},', '{"tags": ["en"], "all": [') + "]}"),
        ("a.json", lines('"{w}": {n},', '{"meta": {"count": 4}, "words": {')[:-2] + "}}"),
        ("a.js", lines("{w}: {n},", "export default {\n") + "}"),
        ("a.js", lines("['{w}', {n}],", "const counts = new Map([\n") + "]);"),
        ("a.ts", lines("{{ word: '{w}', count: {n}, ok: true }},", "let all: W[] = [") + "]"),
        ("a.py", lines("'{w}': {n},", "COUNTS: dict[str, int] = {\n") + "}"),
        ("a.py", lines("Word('{w}', {n}),", "WORDS = [\n") + "]"),
        ("a.go", lines('"{w}": {n},', "package words\nvar M = map[string]int{\n") + "}"),
        ("a.rs", lines('("{w}", {n}u32),', "const W: [(&str, u32); 4] = [\n") + "];"),
        ("a.cpp", lines('{{"{w}", {n}.0f}},', "std::map<std::string, float> m = {\n") + "};"),
        ("a.kt", lines('"{w}" to {n},', "val counts = mapOf(\n") + ")"),
        ("a.rb", lines('"{w}" => {n},', "COUNTS = {\n") + "}.freeze"),
        ("a.php", lines("'{w}' => {n},", "<?php\nreturn [\n") + "];"),
        ("a.lua", lines('["{w}"] = {n},', "return {\n") + "}"),
        ("a.java", lines('m.put("{w}", {n});', "class Words { static {\n") + "} }"),
        ("a.sql", lines("('{w}', {n}),", "INSERT INTO words (word, count) VALUES\n")[:-2] + ";"),
    ],
    ids=lambda value: value[:40],
)
def test_counts_become_weights(read, name, text):
    assert read(name, text).weights == COUNTS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", lines("{puzzle},{w}")),
        ("a.csv", lines("{w},{puzzle}", "Answer,Wordle\n")),
        ("a.csv", "guess,930\nfalse,929\ntotal,928\nmango,927\n"),
        ("a.csv", "false,929\nguess,927\nmango,930\ntotal,928\n"),
        ("a.csv", lines("{w},1900{n:06}")),
        ("a.csv", lines("{w},1900{n:06}000")),
        ("a.csv", lines("{w},2031{n:04}")),
        ("a.csv", lines("{w},19{n:02}", "word,year\n")),
        ("a.csv", "guess,2022\nfalse,2022\ntotal,2023\nmango,2023\n"),
        ("a.csv", lines("{w},{day}/3/2031,{n}")),
        ("a.csv", lines("{day}.03.2031;{w}")),
        ("a.csv", lines('"March {day}, 2031",{W},{n}')),
        ("a.csv", lines("{w},{n}", "word,tries\n")),
        ("a.csv", lines("{w},{n},{day}{n}", "Word,1 try,2 tries\n")),
        ("a.csv", lines("2031-03-0{day},{w},{n},{n}", "Date,Word,1,2\n")),
        ("a.csv", lines("{w},{puzzle}", "word,counter\n")),
        ("a.csv", lines("#{puzzle},{W}")),
        ("a.csv", "Monday,guess,1\nTuesday,false,2\nFriday,total,3\nSunday,mango,4\n"),
        ("a.csv", lines("{w},some text")),
        ("a.csv", lines("{w},some text", "fruit,meaning\n")),
        ("a.csv", lines("{w},some text", "Fruit,Sense\n")),
        ("a.csv", lines("{w}", "guess\n")),
        ("a.txt", lines("{w}")),
        ("a.txt", "Week 1: false, guess, total\nWeek 2: mango\n"),
        ("a.txt", "Spelling words\nGroup 1: false guess\nGroup 2: total mango\n"),
        ("a.txt", "Unit 1 (May 5) - cat, false, hot dog\nUnit 2 (May 9) - guess, total, mango\n"),
        ("a.csv", "Week 1,false\nWeek 2,guess,total,mango\n"),
        ("a.json", '{"answers": ["guess", "false"], "guesses": ["total", "mango"], "n": [7, 3]}'),
        ("a.csv", lines("{w}", "Guess\n")),
        ("a.csv", lines("{w}", "solution\n")),
        ("a.csv", "guess,false\ntotal,mango\n"),
        ("a.csv", "guess,false,total,mango"),
        ("a.txt", lines("March {day} 2031 Day {puzzle} {W}", "Every answer so far\n")),
        ("a.txt", lines("March {day}, 2031 - #{puzzle} - {W}")),
        ("a.txt", lines("#{puzzle} {day} March: {W}")),
        ("a.txt", lines("{W} #{puzzle} 03/0{day}/31")),
        ("a.txt", lines("Wordle {puzzle}: {W}")),
        ("a.txt", lines("{puzzle} - {W} - Robin")),
        ("a.txt", lines("Wordle {puzzle} (March {day}): {W}")),
        ("a.txt", lines("2031-03-0{day}: {w}")),
        ("a.txt", lines("2031-03-0{day} 08:{n:02} {w}")),
        ("a.txt", lines("{W} {n}/03", "").replace("/03", "/03/31")),
        ("a.txt", lines("Monday, March {day} (#{puzzle}): {W}")),
        ("a.txt", lines("{n} May {W}")),
        ("a.csv", lines("{n},{w}", ",word\n")),
        ("a.csv", lines("{n},{w}", ",fruit\n")),
        ("a.csv", lines("{w},{puzzle}", "word,dayCount\n")),
        ("a.txt", "false #1\nguess\nmango；total"),
        ("a.json", '{"guess": "trial", "false": "wrong", "total": "whole", "mango": "fruit"}'),
        ("a.json", '{"guess": {}, "false": {}, "total": {}, "mango": {}}'),
        ("a.json", '{"data": ["guess", "false", "total", "mango"], "index": 3}'),
        ("a.yml", lines("2031-03-0{day}: {w}")),
        ("a.yml", lines("- {w}", "title: fruit\nwords:\n")),
        ("a.yml", lines("{w}")),
        ("a.yml", lines("  {w}", "words: |\n")),
        ("a.yml", lines("{w}: some text")),
        ("a.yml", "first: &a [guess, false]\n---\nother: &b [total, mango]\nagain: *b\n"),
        ("a.json", lines('"{w}": {puzzle},', "{")[:-2] + "}"),
        ("a.json", lines('"{w}": true,', "{")[:-2] + "}"),
        ("a.json", lines('"{w}": ["some text"],', "{")[:-2] + "}"),
        ("a.json", lines('{{"id": {n}, "solution": "{w}", "editor": "Robin"}},', "[")[:-2] + "]"),
        ("a.json", lines('{{"answer": "{w}", "t": 1900{n:06}}},', "[")[:-2] + "]"),
        ("a.json", lines('"2031-03-0{day}": {{"word": "{w}", "n": {n}}},', "{")[:-2] + "}"),
        ("a.json", lines('["2031-03-0{day}", {puzzle}, "{w}"],', "[")[:-2] + "]"),
        ("a.json", lines('{{"word": "{w}", "clues": ["about"]}},', "[")[:-2] + "]"),
        ("a.json", '{"answers": ["guess", "false"], "guesses": ["total", "mango"]}'),
        ("a.json", '{"lang": "en", "answers": ["guess"], "allowed": ["false", "total", "mango"]}'),
        ("a.txt", "Guess cat false.\nTotal dog fig.\nMango ant bee."),
        ("a.json", '[["guess", "false"], ["total", "mango"]]'),
        ("a.json", '{"3": ["cat", "dog"], "5": ["guess", "false", "total", "mango"]}'),
        ("a.json", '{"about": ["guess"], "first": ["false"], "other": ["total", "mango"]}'),
        ("a.json", '[{"id": 1, "all": ["guess", "false"]}, {"id": 2, "all": ["total", "mango"]}]'),
        ("a.json", '{"fruit": {"all": ["guess", "false"]}, "other": {"all": ["total", "mango"]}}'),
        (
            "a.json",
            '{"word": ["guess", "false", "total", "mango"], "as": ["about", "a", "b", "c"]}',
        ),
    ],
    ids=lambda value: value[:40],
)
def test_counters_dates_and_headings_are_neither_words_nor_weights(read, name, text):
    lexicon = read(name, text)
    assert (lexicon.answers, lexicon.weights) == (WORDS, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("false,n/a\nmango,2\ntotal,3\n", "frequency of 'false' is 'n/a'"),
        ("word,count\nfalse,-1\nmango,2\n", "frequency of 'false' is '-1'"),
        ("word,count\nfalse,1,200\nmango,2\n", "'1 and 200'"),
        ("word;count\nfalse;1.200\nmango;7\n", "decimal mark or a thousands"),
    ],
)
def test_unclear_weights_are_left_out_unless_asked_for(read, text, cause):
    lexicon = read("a.csv", text)
    assert (lexicon.answers[:2], lexicon.weights) == (("false", "mango"), None)
    assert "no weights" in repr(lexicon)
    assert cause in repr(lexicon)
    with pytest.raises(wn.WordleError, match=cause):
        read("a.csv", text, weights=2)


@pytest.mark.parametrize("head", ["", "word,uses\n"])
def test_counts_that_look_like_years(read, head):
    weights = read("a.csv", lines("{w},19{n:02}", head)).weights
    assert weights == {word: 1900 + count for word, count in COUNTS.items()}


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
def test_a_spreadsheets_header_in_the_words_own_case(read, case):
    assert read("a.csv", case("guess\ntotal\nfalse\nmango")).answers == ("false", "mango", "total")
    assert len(read("a.csv", case("guess\nhouse\nmango\ntotal")).answers) == 4  # in its place
    assert read("a.csv", case("words\n")).answers == ("words",)


def test_columns_can_be_chosen_by_heading_or_number(read):
    text = "English,German,books,films\nfalse,unwahr,3,9\nmango,Mango,8,2\napple,Apfel,5,4\nx,y,1,1"
    assert "weights= can take them from column 'books', 'films'" in repr(
        read("a.csv", text, column=1)
    )
    assert read("a.csv", text, column="german", weights="Films").weights == {"apfel": 4, "mango": 2}
    assert read("a.csv", text, column=2, weights=3).weights == {"apfel": 5, "mango": 8}
    assert read("a.csv", lines("{w},{n}") + "Total,84", weights=False) == wn.Lexicon(WORDS)
    assert read("a.csv", lines("{w},{day}"), weights=2).weights["mango"] == 4
    assert read("a.csv", lines("{w}", "fruit\n"), column="fruit").answers == WORDS
    with pytest.raises(wn.WordleError, match=r"no column 'French'.*'English', 'German'"):
        read("a.csv", text, column="French")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"easy": ["mango", "total"], "hard": ["false", "guess"]}'),
        ("a.js", "const easy = ['mango', 'total'], hard = ['false', 'guess'];"),
        ("a.java", 'class W { String[] easy = {"mango", "total"}; String[] hard = {"false"}; }'),
    ],
)
def test_column_may_name_one_of_several_lists(read, name, text):
    assert read(name, text, column="easy").answers == ("mango", "total")


def test_further_guesses_need_not_have_the_column(read, tmp_path):
    (tmp_path / "b.txt").write_text("about other\n")
    lexicon = read("a.csv", "x,y\nfalse,mango\n", guesses=tmp_path / "b.txt", column="y")
    assert lexicon.guesses == ("about", "mango", "other")


@pytest.mark.parametrize(
    "options",
    [{"column": 0}, {"column": ""}, {"column": False}, {"weights": True}, {"weights": {"a": 1}}],
)
def test_a_bad_choice_of_column_is_refused(read, options):
    with pytest.raises(wn.WordleError, match="column's heading"):
        read("a.csv", "mango,1", **options)


def test_every_row_is_a_word_or_is_counted(read):
    text = "# by hand\nFruit,\nword,count\nfalse,1\n,2\nMango,3\nmango,4\ncat,5\n42,6\nTotal,21\n"
    assert repr(read("a.csv", text)).splitlines()[-1] == (
        "a.csv: 2 words; taken from column 'word'; weights from column 'count'. Left out 8 entries:"
        " 1 commented out ('# by hand'), 2 taken as a heading ('Fruit'), 1 summing up ('Total'), "
        "1 blank (''), 1 of another length ('cat'), 1 numeric ('42'), 1 repeated ('mango')."
    )
