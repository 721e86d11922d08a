"""The text of a file of words, without what editors and terminals leave in it."""

import re

from ..text import SAVE_AS_TEXT, Unreadable, decode

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u00ad\x1a]|\x1b\\[[0-9;]*m")


def plain_text(content: bytes, encoding: str | None = None) -> str:
    if _CONTROL.search(text := decode(content, encoding)):
        raise Unreadable(f"it is a binary file, not plain text. {SAVE_AS_TEXT}")
    if re.match(r"(?i)\s*<(?:!doctype|html|\?xml)", text):
        raise Unreadable(f"it is a web page or XML, not plain text. {SAVE_AS_TEXT}")
    text = re.sub("[．０-９Ａ-Ｚａ-ｚ]", lambda wide: chr(ord(wide[0]) - 0xFEE0), text)
    lines = _INVISIBLE.sub("", text).replace("\xa0", " ").splitlines()
    if not any(map(str.strip, lines)):
        raise Unreadable("it is empty. Check that it was saved.")
    return "\n".join(line for line in lines if not line.startswith("```"))
