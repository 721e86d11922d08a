import copy
import pickle

import pytest

import wordle_nb as wn
from wordle_nb.rules import palette


@pytest.mark.parametrize(
    "text",
    [
        *["GY--G", "gy..g", "GY__G", "gybbg", "GYXxG", "21002", "2, 1, 0, 0, 2", " g y - - g\n"],
        *["🟩🟨⬜⬜🟩", "🟩🟨⬛\ufe0f⬛\ufe0f🟩", "🟧🟦⬛⬜🟧"],
        ":large_green_square::large_yellow_square::white_large_square::black_large_square::green_square:",
        ":orange_square: :blue_square: :black_large_square: :white_square: :large_orange_square:",
    ],
)
def test_every_notation(text):
    pattern = wn.Pattern(text)
    assert (str(pattern), repr(pattern), pattern.emoji) == ("GY--G", "GY--G", "🟩🟨⬛⬛🟩")
    assert {"GY--G": 1}[pattern] == 1


def test_an_ellipsis_is_three_greys():
    assert wn.Pattern("G…Y") == "G---Y"


@pytest.mark.parametrize(
    "text", ["GYR--", "🟩🟥⬛⬛⬛", ":red_square:GGGG", "", "G" * 11, None, 21002, ["G"]]
)
def test_a_refusal_shows_a_right_form(text):
    with pytest.raises(wn.WordleError, match="such as 'G--Y-'"):
        wn.Pattern(text)


def test_a_pattern_survives_copying():
    pattern = wn.score("sassy", "glass")
    for twin in (copy.deepcopy(pattern), pickle.loads(pickle.dumps(pattern))):
        assert twin._repr_html_() == pattern._repr_html_()


def test_tiles_show_one_letter_each_and_emoji_without_styles():
    html = wn.score("größe", "grüße")._repr_html_()
    assert all(
        part in html for part in (">ß<", ">Ö<", "🟩🟩⬛🟩🟩", wn.CORRECT_COLOR, wn.MISSING_COLOR)
    )


def test_letters_stand_out_on_every_tile():
    def luminance(colour):
        parts = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
        red, green, blue = (
            p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    for paint in (*palette.LIGHT.values(), *palette.DARK.values(), *palette.HIGH_CONTRAST.values()):
        darker, lighter = sorted(map(luminance, paint))
        assert lighter / darker > 4
