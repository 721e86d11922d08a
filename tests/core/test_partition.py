import pytest

import wordle_nb as wn


@pytest.mark.parametrize(
    ("guesses", "names"),
    [
        (("soare", "clint"), ["soare", "clint"]),
        (("raise", "count"), ["raise", "count_2"]),
        (("words", "crane", "words"), ["words_1", "crane", "words_3"]),
        (("crane", "crane"), ["crane", "crane_2"]),
        (("count",), ["pattern"]),
        (("bits", "lane"), ["bits_1", "lane"]),
    ],
)
def test_no_level_is_named_like_a_column_or_another_level(guesses, names):
    lexicon = wn.Lexicon(wn.Lexicon.named("english", length=len(guesses[0])).answers[::50])
    table = wn.Position(lexicon).partition(*guesses).sort_values("count").reset_index()
    assert list(table.columns) == [*names, "count", "probability", "bits", "words"]
