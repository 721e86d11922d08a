"""Packs the installed package into a wheel for students, with no build tool and no network.

It holds the library alone. The lessons have solutions, so they stay out, and with them the command
and its need for JupyterLab: an install must not replace the Jupyter that a student is working in.
"""

import hashlib
import io
import re
import zipfile
from base64 import urlsafe_b64encode
from importlib import metadata
from pathlib import Path

from ..files.text import DATA
from .lessons import MANUAL, ORIGINALS

_COMMAND = Path(__file__).parent
_FOR_THE_COMMAND = re.compile(r"(?m)^Requires-Dist: (ipython|jupyterlab|nbformat)\b.*\n")
_FORMAT = b"Wheel-Version: 1.0\nGenerator: wordle-nb\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def student_wheel() -> tuple[str, bytes]:
    """The wheel's name and its content, which is the same on every run."""
    installed = metadata.distribution("wordle_nb")
    stem = f"wordle_nb-{installed.version}"
    about = f"{stem}.dist-info"
    files = _library(_COMMAND.parent, "wordle_nb") | _library(DATA, "wordle_nb/data")
    for file in installed.files or ():
        if file.is_relative_to(f"{about}/licenses"):
            files[file.as_posix()] = file.read_binary()
    description = installed.read_text("METADATA") or ""
    files[f"{about}/METADATA"] = _FOR_THE_COMMAND.sub("", description).encode()
    files[f"{about}/WHEEL"] = _FORMAT
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # which has a fixed date
            entry.external_attr = 0o100644 << 16  # a file that all may read
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", packed.getvalue()


def _library(folder: Path, name_in_wheel: str) -> dict[str, bytes]:
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_cache = any(part == "__pycache__" or part.startswith(".") for part in parts)
        stays_out = any(map(path.is_relative_to, (_COMMAND, ORIGINALS, MANUAL)))
        if path.is_file() and not (is_cache or stays_out):
            files["/".join([name_in_wheel, *parts])] = path.read_bytes()
    return files


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
