"""The user's data folder, where the widgets keep the log, games in progress and settings."""

import json
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from .text import replace_file

FORMAT = 1  # each JSON file says its format, so that a later release can migrate it


def data_folder() -> Path:
    folder = os.environ.get("WORDLE_NB_HOME") or platformdirs.user_data_dir("wordle_nb", False)
    return Path(os.path.expanduser(folder)).absolute()


def own_log_path() -> Path:
    return data_folder() / "games.csv"


class Storage:
    """One widget's access to the JSON files in a `folder`, or with None to no files at all.

    A fault of the disk must not end a game. So what cannot be saved is held in memory, and `notes`
    tell the user.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._unsaved: dict[str, dict[str, Any]] = {}
        self._write_failure = ""
        self._unreadable: dict[str, str] = {}  # by name: why that file must be left alone
        self._damage: list[str] = []
        if folder is not None:
            try:  # the user should know before playing, and not after
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
            except OSError as error:
                self._note_failure(error)

    @property
    def notes(self) -> list[str]:
        return [*filter(None, [self._write_failure]), *self._unreadable.values(), *self._damage]

    def _note_failure(self, error: OSError) -> None:
        self._write_failure = (
            f"Nothing is kept once the kernel stops, because the folder {str(self._folder)!r} "
            f"cannot be written ({error.strerror or error}). Set the environment variable "
            "WORDLE_NB_HOME to a folder that can."
        )

    def load(self, name: str) -> dict[str, Any]:
        """What was last saved under `name`, by any kernel. It is empty if nothing was."""
        if name in self._unsaved or self._folder is None:
            return self._unsaved.get(name, {})
        path = self._folder / f"{name}.json"
        self._unreadable.pop(name, None)
        try:
            content: dict[str, Any] = json.loads(path.read_bytes())
            if content.pop("format") <= FORMAT:
                return content
            cause = "was saved by a newer wordle_nb. Upgrade the package"
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            cause = f"cannot be read ({error.strerror or error}). Check its permissions"
        except (ValueError, TypeError, KeyError, AttributeError):
            self.set_aside(name)
            return {}
        self._unreadable[name] = f"Changes here are not kept, because {str(path)!r} {cause}."
        return {}

    def set_aside(self, name: str) -> None:
        """Rename a file whose content makes no sense, so that the next save does not destroy it."""
        if self._folder is not None:
            path = self._folder / f"{name}.json"
            aside = path.with_suffix(f".damaged-{secrets.token_hex(4)}")
            with suppress(OSError):
                path.rename(aside)
                self._damage.append(f"A saved file was damaged. It is now {str(aside)!r}.")

    def save(self, name: str, content: dict[str, Any]) -> None:
        """Empty content removes the file."""
        self._unsaved[name] = content
        if self._folder is None:
            return
        try:
            for waiting in self._unsaved.keys() - self._unreadable.keys():
                _write(self._folder / f"{waiting}.json", self._unsaved[waiting])
                del self._unsaved[waiting]
                self._write_failure = ""
        except OSError as error:
            self._note_failure(error)


def _write(path: Path, content: dict[str, Any]) -> None:
    if content:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, json.dumps({"format": FORMAT, **content}))
    else:
        path.unlink(missing_ok=True)
