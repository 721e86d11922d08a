import pytest


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("NEEDAFFIX n\nONLYINCOMPOUND c\nFORBIDDENWORD !", ["An", "c", "!B", "AB"]),
        (
            "FLAG long\nPSEUDOROOT ()\nONLYINCOMPOUND Cx\nFORBIDDENWORD Fw",
            ["A.()", "Cx", "Fw", "ACxB"],
        ),
        (
            "FLAG num\nNEEDAFFIX 8\nONLYINCOMPOUND 36\nFORBIDDENWORD 6",
            ["1,8", "36", "6,2", "18,360"],
        ),
        ("FLAG UTF-8\nNEEDAFFIX ¤\nONLYINCOMPOUND é\nFORBIDDENWORD ý", ["A¤", "é", "ý", "è¥"]),
        ("AF 4\nAF An # 1\nAF c\nAF n\nAF A\nNEEDAFFIX n\nONLYINCOMPOUND c", ["1", "2", "3", "4"]),
    ],
)
def test_stems_that_the_affix_file_bars_are_not_words(read, tmp_path, affixes, flags):
    (tmp_path / "a.aff").write_text(f"\ufeffSET UTF-8\r\n# NEEDAFFIX A\n{affixes}\n", "utf-8")
    text = "4 # stems\nanruf/{}\nhilfs/{}\nfalsh/{}\nkäfig/{} po:noun\nwolke\n".format(*flags)
    lexicon = read("a.dic", text)
    assert lexicon.answers == ("käfig", "wolke")
    assert "3 barred by the .aff file ('anruf')" in repr(lexicon)


def test_an_affix_that_adds_nothing_makes_the_stem_a_word(read, tmp_path):
    affixes = "NEEDAFFIX n\nSFX S Y 2\nSFX S 0 s .\nSFX S 0 0 .\nSFX V er er/L er\nSFX J 0 0/n .\n"
    (tmp_path / "a.aff").write_text(affixes)
    assert read("a.dic", "3\narbre/Sn\naimer/Vn\nchant/Jn\n").answers == ("aimer", "arbre")


@pytest.mark.parametrize("name", ["a.dic", "a.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_flags_say_nothing_about_the_encoding(read, name, encoding):
    content = "2\nseñor/".encode(encoding) + b"\x01\x81\xd0\xd1\xd2\xd3\nmango/\xc3\xa9\n"
    assert read(name, content).answers == ("mango", "señor")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
@pytest.mark.parametrize("count", ["", "2\r\n"])
def test_a_word_processors_dictionary(read, encoding, count):
    content = f"{count}señor\r\nmango/S\r\n".encode(encoding)
    assert read("a.dic", content).answers == ("mango", "señor")
