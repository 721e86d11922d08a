"""Every file that the package reads, from a path to bytes to text; and replacing a file whole."""

import math
import os
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..rules.errors import WordleError, brief

LARGEST_FILE = 64_000_000  # bytes
LEGACY = "cp1252"
SAVE_AS_TEXT = "Save it as plain text or CSV, in UTF-8."

_WIDE = ["utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be"]
is_wide = re.compile(rb"\xff\xfe|\xfe\xff|(?:[^\0]{0,99}\0){2}").match
_is_legible = re.compile("\ufeff|(?!\ufffe).{0,99}[\1-\x7f]").match
# Just past the first stretch that is not ASCII, in fours so that no character is cut.
_SAMPLE = re.compile(rb"(?s)(?:[\0-\x7f]{4})*+(?:....)*?[\0-\x7f]{4}|.*")
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x1f\x8b": "a workbook, a Word document or an archive",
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


def read_all(file: BinaryIO) -> bytes:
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


def encoding_of(content: bytes) -> str:
    """The name of a codec that adds no byte-order mark, so that text can be appended in it.

    A damaged character changes nothing: UTF-8 wins unless most of what is not ASCII is invalid.
    """
    if not is_wide(content):  # the library would rule out an encoding for one bad byte
        valid = content.decode("utf_8", "ignore")
        sound = len(valid) - len(valid.encode("ascii", "ignore"))
        damaged = len(content.decode("utf_8", "replace")) - len(valid)
        return "utf_8" if sound >= damaged or valid.startswith("\ufeff") else LEGACY
    from charset_normalizer import from_bytes

    # Left to choose, the library favours prose, and reads short lists and grids as Chinese.
    # So it only says which encodings fit, and the first in which ASCII is legible wins.
    sample = next(_SAMPLE.finditer(content))[0]
    fitting = from_bytes(sample, cp_isolation=_WIDE, threshold=math.inf, language_threshold=2)
    names = [match.encoding for match in fitting if _is_legible(str(match))]
    return min(names or [match.encoding for match in fitting] or _WIDE, key=_WIDE.index)


def decode(content: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """The text, without byte-order marks. With `errors="replace"`, damage does not stop it."""
    for start, kind in _NOT_TEXT.items():
        if re.match(start, content):
            raise Unreadable(f"it is {kind}, not plain text. {SAVE_AS_TEXT}")
    encoding = encoding_of(content) if encoding is None else encoding
    try:
        if "\0" in content[:400].decode(encoding, "replace")[:100]:
            raise Unreadable(f"it is a binary file, not plain text. {SAVE_AS_TEXT}")
        return content.decode(encoding, errors).replace("\ufeff", "")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"line {line} is not valid {encoding} text. {SAVE_AS_TEXT}") from None
    except (LookupError, TypeError):
        raise Unreadable(f"{brief(encoding)} is no encoding. Name one such as 'cp1250'.") from None


def encoding_notes(content: bytes, encoding: str | None) -> list[str]:
    """What to tell a user who named no encoding, if a legacy one was assumed."""
    assumed = encoding is None and encoding_of(content) == LEGACY
    return ["read as Windows-1252 (if letters are wrong, name the encoding=)"] * assumed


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
