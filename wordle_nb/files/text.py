"""Every file that the package reads, from a path to bytes to text; and replacing a file whole."""

import os
import re
import secrets
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import IO

from ..rules.errors import WordleError, brief

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
LARGEST_FILE = 64_000_000  # bytes
SAVE_AS_TEXT = "Save it as plain text or CSV, in UTF-8."

_BINARY = f"it is a binary file, not plain text. {SAVE_AS_TEXT}"
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u00ad\ufeff\x1a]|\x1b\\[[0-9;]*m")
is_markup = re.compile(r"(?i)\s*<(?:!doctype|html|\?xml)").match
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b": "a workbook, a Word document or an archive",
    rb"\x89PNG|\xff\xd8\xff": "a binary file with a picture",
    rb"%PDF|\{\\rtf": "a PDF or a rich-text document",
}


class Unreadable(WordleError):
    """A clause that says why a file cannot be read. The caller puts the file's name in front."""


def as_path(path: object, example: str, advice: str = "") -> Path:
    if not isinstance(path, str | os.PathLike) or path == "":
        raise WordleError(
            f"Give the path of a file, such as {example!r}, not {brief(path)}. {advice}".strip()
        )
    return Path(os.path.expanduser(os.fsdecode(path)))


def check_size(size: int, state: str = "") -> None:
    if size > LARGEST_FILE:
        raise Unreadable(
            f"{state}it is larger than the limit of {LARGEST_FILE // 10**6} MB. Split it."
        )


def read_all(file: IO[bytes]) -> bytes:
    """The rest of an open file."""
    check_size(os.fstat(file.fileno()).st_size)
    content = file.read(LARGEST_FILE + 1)
    check_size(len(content))  # a pipe or a device has no size to go by
    return content


def read_bytes(path: Path) -> bytes:
    if os.path.isdir(path):
        raise Unreadable("it is a folder, not a file. Give the path of a file inside it.")
    try:
        with path.open("rb") as file:
            return read_all(file)
    except Unreadable:
        raise
    except FileNotFoundError:
        raise Unreadable(f"there is no such file as {str(path.absolute())!r}. Check it.") from None
    except (OSError, ValueError) as error:
        raise Unreadable(f"it cannot be opened ({error}). Check the path.") from None


def check_is_text(content: bytes) -> None:
    for start, kind in _NOT_TEXT.items():
        if re.match(start, content):
            raise Unreadable(f"it is {kind}, not plain text. {SAVE_AS_TEXT}")


def guess_text(content: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    from bs4 import UnicodeDammit

    found = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"])
    return found.unicode_markup or "", found.original_encoding or "utf-8"


def decode(
    content: bytes, encoding: str | None = None, errors: str = "strict"
) -> tuple[str, list[str]]:
    """A file's text, and a note for the user if its encoding had to be assumed."""
    check_is_text(content)
    if not content:
        return "", []
    try:
        if encoding is None:
            text, found = guess_text(content)
        else:
            text, found = content.decode(encoding, errors), ""
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} is not valid {encoding} text. {SAVE_AS_TEXT}") from None
    except (LookupError, TypeError):
        raise Unreadable(f"{brief(encoding)} is no encoding. Name one such as 'cp1250'.") from None
    if "\0" in text[:100]:
        raise Unreadable(f"{_BINARY} If it is UTF-16, name it: encoding='utf-16-le'.")
    note = f"read as {found.capitalize()} (if letters are wrong, name the encoding=)"
    is_assumed = found and not found.lower().startswith("utf")
    return text.replace("\ufeff", ""), [note] if is_assumed else []


def plain_text(text: str) -> str:
    """A list of words or a tree, without what editors and terminals leave in it."""
    if _CONTROL.search(text):
        raise Unreadable(_BINARY)
    if is_markup(text):
        raise Unreadable(f"it is a web page or XML, not plain text. {SAVE_AS_TEXT}")
    text = re.sub("[．０-９Ａ-Ｚａ-ｚ]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    lines = _INVISIBLE.sub("", text).replace("\xa0", " ").splitlines()
    if not any(map(str.strip, lines)):
        raise Unreadable("it is empty. Check that it was saved.")
    return "\n".join(line for line in lines if not line.startswith("```"))


def replace_file(path: Path, text: str) -> None:
    """Write beside the file and then rename, so that a failure leaves the old one whole."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError("it is not a file that may be written")
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
