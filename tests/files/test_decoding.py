from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_nb.files.text import Unreadable, decode, encoding_notes, encoding_of
from wordle_nb.records.log_format import LogBytes

STORED_LOG = Path(__file__).parents[1] / "records" / "files" / "log-1.csv"
LATIN = "crane señor Größe cœurs élève ÉCOLE ÅÄÖÖL þýðið maçãs passé çà 1,2".split()
OTHER = ["слово", "λόγος", "שלום", "一起", "żółty", "⬛🟨⬛⬛⬛", "🟩🟩", "\u200e8:15\u202fAM 😊"]
ENDS = st.sampled_from(["\n", "\r\n", ", "])


@given(st.lists(st.sampled_from(LATIN + OTHER), min_size=1), ENDS)
def test_unicode_is_never_misread(words, end):
    text = end.join(words)
    assert decode(text.encode()) == text
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        content = f"\ufeff{text}".encode(encoding)
        assert decode(content + "añadido".encode(encoding_of(content))) == text + "añadido"
        assert decode(f"plain {words[0]}".replace("一", "").encode(encoding)).startswith("plain ")
        assert encoding_notes(content, None) == []


@given(st.lists(st.sampled_from(LATIN), min_size=1), ENDS)
def test_windows_1252_is_read_and_named(words, end):
    content = (text := end.join(words)).encode("cp1252")
    assert decode(content) == text
    assert len(encoding_notes(content, None)) == (not text.isascii())
    assert encoding_notes(content, "cp1252") == []


def test_a_damaged_character_is_named_or_passed_over():
    content = "señor\ncrane\nslate\n".encode() + b"\xc3\n" + "árbol".encode()
    assert decode(content, errors="replace").split()[3:] == ["\ufffd", "árbol"]
    with pytest.raises(Unreadable, match="line 4"):
        decode(content)


@pytest.mark.parametrize("encoding", ["klingon", "hex", 8, ""])
def test_an_unknown_encoding(encoding):
    with pytest.raises(Unreadable, match="no encoding"):
        decode(b"crane", encoding)


@pytest.mark.parametrize(
    ("encoding", "damage"), [("utf_8", b"\xc3"), ("utf_8", b"\xe9"), ("cp1252", b"\x81\x9d")]
)
@pytest.mark.parametrize("tail", [b"", b"\xc3"])
def test_a_log_whose_first_accent_is_damaged_keeps_its_encoding(encoding, damage, tail):
    header, *rows = STORED_LOG.read_text(encoding="utf-8-sig").splitlines()
    sound = LogBytes(STORED_LOG.read_bytes()).games
    title = b"My games " + damage + b" so far\n"
    log = LogBytes(title + "\n".join([header, *rows, ""]).encode(encoding) + tail)
    assert log.games == sound
    spanish = [game for game in sound.values() if "señor" in game.guesses]
    log = LogBytes(title + f"{header},é\n".encode(encoding) + tail)
    assert "señor".encode(encoding) in log.addition(spanish)


def test_a_legacy_file_that_starts_like_utf_8():
    assert decode("É“ señor árbol\n".encode("cp1252") + b"\x81", errors="replace").startswith(
        "É“ señor"
    )


def test_another_legacy_encoding_gets_the_way_out():
    [note] = encoding_notes("žlutý\nmožná".encode("cp1250"), None)
    assert "encoding=" in note
