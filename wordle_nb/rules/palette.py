"""The colours that tiles, plots and widgets share."""

from typing import NamedTuple

CORRECT, PRESENT, MISSING = "G", "Y", "-"
MEANING = {CORRECT: "correct", PRESENT: "present", MISSING: "missing"}
EMOJI = {CORRECT: "🟩", PRESENT: "🟨", MISSING: "⬛"}

CORRECT_COLOR = "#6aaa64"
PRESENT_COLOR = "#c9b458"
MISSING_COLOR = "#787c7e"


class Paint(NamedTuple):
    fill: str
    ink: str


# White letters on the yellow or the blue would have a contrast of about 2:1.
DARK_INK, LIGHT_INK = "#121213", "#ffffff"
LIGHT = {
    CORRECT: Paint(CORRECT_COLOR, DARK_INK),
    PRESENT: Paint(PRESENT_COLOR, DARK_INK),
    MISSING: Paint(MISSING_COLOR, LIGHT_INK),
}
DARK = {
    CORRECT: Paint("#538d4e", DARK_INK),
    PRESENT: Paint("#b59f3b", DARK_INK),
    MISSING: Paint("#3a3a3c", LIGHT_INK),
}
HIGH_CONTRAST = {CORRECT: Paint("#f5793a", DARK_INK), PRESENT: Paint("#85c0f9", DARK_INK)}
