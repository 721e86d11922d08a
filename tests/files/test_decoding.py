import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_nb.files.text import Unreadable, decode

LATIN = "crane señor Größe cœurs élève ÉCOLE ÅÄÖÖL þýðið maçãs passé çà 1,2".split()
OTHER = ["слово", "λόγος", "שלום", "żółty", "⬛🟨⬛⬛⬛", "🟩🟩", "\u200e8:15\u202fAM 😊"]
ENDS = st.sampled_from(["\n", "\r\n", ", "])


@given(st.lists(st.sampled_from(LATIN + OTHER), min_size=1), ENDS)
def test_unicode_is_never_misread(words, end):
    text = end.join(words)
    assert decode(text.encode()) == (text, [])
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        assert decode(f"\ufeff{text}".encode(encoding)) == (text, [])


@given(st.lists(st.sampled_from(LATIN), min_size=1), ENDS)
def test_windows_1252_is_read_and_named(words, end):
    content = (text := end.join(words)).encode("cp1252")
    found, notes = decode(content)
    assert (found, len(notes)) == (text, 0 if text.isascii() else 1)
    assert decode(content, "cp1252") == (text, [])


def test_a_damaged_character_is_named_or_passed_over():
    content = "señor\ncrane\nslate\n".encode() + b"\xc3\n" + "árbol".encode()
    assert decode(content, "utf-8", "replace")[0].split()[3:] == ["\ufffd", "árbol"]
    with pytest.raises(Unreadable, match="line 4"):
        decode(content, "utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", 8, ""])
def test_an_unknown_encoding(encoding):
    with pytest.raises(Unreadable, match="no encoding"):
        decode(b"crane", encoding)


def test_utf_16_without_its_mark_gets_the_way_out():
    with pytest.raises(Unreadable, match="encoding='utf-16-le'"):
        decode("crane".encode("utf-16-le"))
