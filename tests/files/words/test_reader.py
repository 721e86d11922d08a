import pytest

import wordle_nb as wn
from wordle_nb.files.text import LARGEST_FILE

WORDS = ("false", "mango", "total")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(read, encoding, end):
    text = end.join(["SEÑOR ", "", "Größe", "cœurs"])
    assert read("a.txt", text.encode(encoding)).answers == ("cœurs", "größe", "señor")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "# these words\nfalse #first\n\nmango // fruit\ntotal\nTotal\ncat\nit's\n"),
        ("a.txt", "false mango total"),
        ("a.txt", "[false, mango, total]"),
        ("a.txt", "; these words\n* other words\nfalse\nmango\ntotal\n"),
        ("a.txt", "False, Mango, Total."),
        ("a.txt", '"false", "mango",\n"total"'),
        ("a.txt", "Class words\nfalse\nmango\ntotal\n"),
        ("a.txt", "Unit 3\nfalse\nmango\ntotal\n"),
        ("a.txt", "Words\nfalse\nmango\ntotal\n"),
        ("a.txt", "cat\nblack sheep\nfalse\nmango\nMango's\ntotal\n"),
        ("a.txt", "1. false\n2. mango\n3. total\n"),
        ("a.txt", "words:\n  - false\n  - mango\n  - total\n"),
        ("a.txt", "false - wrong\nmango - sweet fruit\ntotal - whole\n"),
        (
            "a.txt",
            "Word book, 2019\n\nFALSE\tthe wrong word\nMANGO\tsweet fruit\nTOTAL\tthe whole\n",
        ),
        ("a.csv", "words\nFALSE\nmango\ntotal\n"),
        ("a.csv", "false,mango,total\n"),
        ("a.csv", ",word\n0,false\n1,mango\n2,total\n"),
        ("a.csv", "rank,word\n5,false\n17,mango\n40,total\n"),
        ("a.csv", "meaning,word\nwrong,false\nfruit,mango\nwhole,total\n"),
        ("a.dic", "4\n\tnotes about these\nfalse/XY\nmango\tpo:noun\ntotal/S st:whole\ncat\n"),
        ("a.json", '["false", "m\\u0061ngo", null, "total",]'),
        (
            "a.json",
            '{"title": "class", "first": ["false"], "other": {"inner": ["mango", "total"]}}',
        ),
        ("a.json", '{"false": 1, "mango": 1, "total": 1}'),
        ("a.json", '{"false": "wrong", "mango": "fruit", "total": "whole"}'),
        ("a.json", '{"2030-01-01": "false", "2030-01-02": "mango", "2030-01-03": "total"}'),
        ("a.json", '[{"word": "false", "clue": "wrong"}, {"word": "mango"}, {"word": "total"}]'),
        ("a.jsonl", '{"word": "false"}\n{"word": "mango"}\n{"word": "total"}\n'),
        (
            "a.js",
            "import x from 'other';\n/* 'these' */ export const WORDS: string[] = ["
            "\n'false', // 'maybe'\n`mango`, \"total\"];",
        ),
        ("a.py", "WORDS = ['false', 'mango', 'total']  # 'these'\n"),
    ],
)
def test_forms_without_frequencies(read, name, text):
    lexicon = read(name, text)
    assert (lexicon.answers, lexicon.weights) == (WORDS, None)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "words,count\nfalse,2000\nmango,500\ntotal,1500\n"),
        ("a.csv", 'Title\n\nCount,Word\n"2,000",false\n500,mango\n"1,500",total\n"4,000",Total\n'),
        ("a.csv", "Fruit words;\n;\nWort;Häufigkeit\nfalse;0,5\nmango;0,125\ntotal;0,375\n"),
        (
            "a.csv",
            "sep=|\nrank|word|zipf|share\n1|false|5.1|50%\n2|total|4.9|37.5%\n3|mango|4.2|12.5%\n",
        ),
        ("a.csv", "Frase,Valor\nfalse,3\nFalse,1\nmango,1\ntotal,3\n"),
        ("a.tsv", '1\t"\t9\n2\tfalse\t4\n3\ttotal\t3\n4\tmango\t1\n'),
        ("a.txt", "the 9000\nfalse 4e3\ntotal 3e3\nmango 1e3\n"),
        ("a.json", '{"false": 4, "mango": 1, "total": 3}'),
        ("a.json", '[["false", 4], ["mango", 1], ["total", 3]]'),
        (
            "a.json",
            '[{"count": 4, "word": "false"}, {"count": 1, "word": "mango"}, '
            '{"count": 3, "word": "total"}]',
        ),
    ],
)
def test_forms_with_frequencies(read, name, text):
    weights = read(name, text).weights
    assert {
        word: 8 * weight / sum(weights.values()) for word, weight in weights.items()
    } == pytest.approx({"false": 4, "mango": 1, "total": 3})


def test_a_zero_or_blank_frequency_keeps_its_word(read):
    lexicon = read("a.csv", "false,\nmango,0\ntotal,5\ngrape,8\n")
    assert lexicon.weights["false"] == lexicon.weights["mango"] == 0.005
    assert "1 blank frequency" in repr(lexicon)


def test_the_word_words_is_kept_inside_a_list(read):
    assert read("a.csv", "which\nwords\nguess\n").answers == ("guess", "which", "words")
    assert len(read("a.csv", "which,there\nwords,guess\n").answers) == 4
    assert len(read("a.txt", "words, count, other").answers) == 3


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n", "empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary"),
        ("a.xlsx", b"PK\x03\x04....", "workbook"),
        ("a.txt", "{\\rtf1 mango}", "rich-text"),
        ("a.txt", "<!DOCTYPE html><p>mango</p>", "web page"),
        ("a.txt", "cat\nplanet\n", "no word of 5 letters.*3, 6"),
        ("a.txt", "किताब\nकमल\n", "combining marks"),
        ("a.csv", "words,count\n", "no word"),
        ("a.csv", "count\n4\n5\n", "no word"),
        ("a.csv", "false,faux\nmango,mangue\n", "could be in column"),
        ("a.csv", 'word,count\n"false,1\nmango,2\n', "never closed"),
        ("a.json", '["false", "mango"', "cut short"),
        ("a.js", "const words = load();", "no word"),
        ("a.js", "x = [" + '"\\' * 100_000, "cut short"),
        ("a.json", "[" * 100_000, "nested too deep"),
        ("a.js", "x = " + "(" * 5000, "nested too deep"),
        ("a.yml", "- " * 2000 + "mango", "nested too deep"),
        ("a.yml", "- mango\n- [total\nfalse: 1: 2", "YAML.*line 3"),
        ("a.txt", "12345\n67890\n", "holds numbers"),
        ("a.json", "[12345, 67890]", "holds numbers"),
        ("a.txt", "사과\n나무\n", "too short or too long.*3 to 10"),
        ("a.txt", "black sheep\nmango-tree\nit's\nx-ray\n", "letters only"),
        ("a.json", '{"words": ["cat"]}', "one that it has: 3"),
        ("a.json", '{"cat": 4, "planet": 2}', "one that it has: 3, 6"),
        ("a.py", 'print("hello")\nexit("error", 2)\n', "no word"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_file_and_the_cause(read, name, content, cause):
    with pytest.raises(wn.WordleError, match=f"{name}.*{cause}"):
        read(name, content)


def test_paths_that_cannot_be_read(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(LARGEST_FILE + 1)
    causes = {"huge.txt": "limit", "missing.txt": "no such file", "": "folder", "a\0b": "opened"}
    for name, cause in causes.items():
        with pytest.raises(wn.WordleError, match=cause):
            wn.Lexicon.from_file(tmp_path / name)
    with pytest.raises(wn.WordleError, match=r"Lexicon\(words\)"):
        wn.Lexicon.from_file(["crane"])


def test_names_are_kept_unless_dropped(read):
    assert read("a.txt", "Paris\nMango\nmango\n").answers == ("mango", "paris")
    assert read("a.txt", "Paris\nMango\nmango\n", drop_names=True).answers == ("mango",)
    assert read("a.txt", "PARIS\nMANGO\n", drop_names=True).answers == ("mango", "paris")


def test_a_second_file_adds_guesses_and_hunspell_names_its_encoding(read, tmp_path):
    (tmp_path / "b.aff").write_text("SET KOI8-R\n")
    (tmp_path / "b.dic").write_bytes("1\nкнига/A\n".encode("koi8-r"))
    assert read("a.txt", "слово", guesses=tmp_path / "b.dic").guesses == ("книга", "слово")


def test_the_display_says_what_was_left_out_as_text(read):
    lexicon = read("a&b.txt", "mango\ncat\n<img/src=x>\n")
    assert "Left out 2 entries: 1 of another length ('cat'), 1 not just letters" in repr(lexicon)
    assert "&lt;img" in lexicon._repr_html_()
    assert "a&amp;b.txt" in lexicon._repr_html_()


def test_an_encoding_is_assumed_aloud_or_named(read):
    assert "read as Windows-1252" in repr(read("a.txt", "señor".encode("cp1252")))
    lexicon = read("a.txt", "żółty\nksiąg".encode("cp1250"), encoding="cp1250")
    assert lexicon.answers == ("ksiąg", "żółty")
    assert "read as" not in repr(lexicon)
    assert read("a.dic", "1\nкнига/A".encode("cp1251"), encoding="cp1251").answers == ("книга",)


def test_a_built_in_name_stands_for_its_guesses(read, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lexicon = read("a.txt", "garden\nzzzzzz", guesses="english", length=6)
    assert lexicon == wn.Lexicon(["garden", "zzzzzz"], "English")
    assert set(lexicon.guesses) == {*wn.Lexicon.named("english", length=6).guesses, "zzzzzz"}
    assert len(wn.Lexicon(["crane"], "original").guesses) == 12972
    with pytest.raises(wn.WordleError, match=r"five-letter words only.*'english'"):
        wn.Lexicon(["garden"], "nyt-2022")
    (tmp_path / "english").write_text("slate")
    assert read("a.txt", "crane", guesses="english").guesses == ("crane", "slate")


def test_the_note_counts_two_forms_of_a_letter_as_one_word(tmp_path):
    (path := tmp_path / "greek.txt").write_text("λογος\nλογοσ\nτοπος\n", encoding="utf-8")
    lexicon = wn.Lexicon.from_file(path)
    assert lexicon.answers == ("λογος", "τοπος")
    assert "2 words. Left out 1 entry: 1 repeated" in repr(lexicon)


@pytest.mark.parametrize("lines", [2, 3, 4, 9])
def test_a_capital_at_the_start_of_every_line_marks_no_title(read, lines):
    words = wn.Lexicon.named("original").answers[: 3 * lines]
    text = "\n".join(" ".join(words[n : n + 3]).capitalize() for n in range(0, len(words), 3))
    assert read("a.txt", text).answers == read("a.txt", f"Class words\n{text}").answers == words
    assert read("a.csv", text.replace(" ", ",")).answers == words


def test_capitalised_lines_of_uneven_length_have_no_title(read):
    assert (
        len(read("a.txt", "Apple bread crane\nDance eagle\nGrape house igloo flame").answers) == 9
    )


@pytest.mark.parametrize(
    "text", ["mango\nblack/sheep\nit's\nmango-tree", "garden\nschool\nplanet\nmango"]
)
def test_a_file_that_is_mostly_left_out_is_never_passed_silently(read, text):
    with pytest.warns(UserWarning, match="Most of the file was left out.*Left out 3 entries"):
        assert read("a.txt", text).answers == ("mango",)


@pytest.mark.filterwarnings("error")
def test_a_dictionary_of_all_lengths_needs_no_warning(read):
    assert read("a.txt", "cat\nbird\nmango\ngarden\nplanets").answers == ("mango",)
