"""`wordle-nb lab`: copies the lessons into a folder, and opens JupyterLab there."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from ..rules.errors import WordleError
from .handouts import handouts_around
from .lessons import copy_lessons, is_clone, numbered_notebooks, usual_folder

# Its kernel comes before the user's own `python3`, and runs the same Python as the server. Its
# settings show the manual's pages formatted, and keep JupyterLab from fetching news.
_JUPYTER_FOLDER = Path(__file__).parent / "jupyter"


def lab(arguments: list[str]) -> None:
    """Run until the user stops JupyterLab. `arguments` are a folder and JupyterLab's options."""
    folder, options = _folder_and_options(arguments)
    notebooks = numbered_notebooks(_fill(folder))
    page = (
        f"/lab/tree/{quote(notebooks[0].relative_to(folder).as_posix())}" if notebooks else "/lab"
    )
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        paths = [str(_JUPYTER_FOLDER), os.environ.get(variable)]
        os.environ[variable] = os.pathsep.join(filter(None, paths))
    print("Starting JupyterLab. To stop it, save your work and press Ctrl+C here.\n", flush=True)
    # A kernel that needs a search sooner compiles it too, and reports whatever goes wrong.
    compiler = subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.prepare"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        LabApp.launch_instance([*_default_options(folder, page, options), *options])
    finally:
        compiler.kill()
        compiler.wait()


def _folder_and_options(arguments: list[str]) -> tuple[Path, list[str]]:
    """A word is the folder, unless it is the value of an option, as in `--port 8890`."""
    folders: list[str] = []
    options: list[str] = []
    is_value = False
    for word in arguments:
        is_option = word.startswith("-")
        (options if is_option or is_value else folders).append(word)
        is_flag = word.lstrip("-") in LabApp.flags
        is_value = is_option and "=" not in word and not is_flag
    if len(folders) > 1:
        raise WordleError(f"Name one folder, not {len(folders)}. A name with spaces needs quotes.")
    folder = Path(os.path.expanduser(folders[0])).resolve() if folders else usual_folder()
    return folder, options


def _fill(folder: Path) -> Path:
    """Copy the lessons where they belong, tell the user, and return the folder of notebooks."""
    try:
        handouts = handouts_around(folder)
        if handouts == folder:
            print(f"{folder} holds handouts, so nothing is copied into it.")
            return folder
        if handouts:
            raise WordleError(
                f"{handouts} is for students, and the lessons have solutions. Name a folder "
                "outside it, or name that folder itself to look at the handouts."
            )
        if is_clone(folder):
            return folder / "notebooks"
        copy = copy_lessons(folder)
    except OSError as error:
        raise WordleError(
            f"Cannot copy the lessons to {folder}: {error.strerror or error}. "
            "Name a folder that you can write to: wordle-nb lab FOLDER"
        ) from None
    print(f"Your lessons are in {folder}.")
    for heading, names in [
        ("Updated, since you had not changed them:", copy.updated),
        ("Left as you have them, though this release has other versions:", copy.kept),
        ("Not copied again, since you removed them:", copy.removed),
    ]:
        if names:
            print(heading, *names, sep="\n  ")
    if copy.kept or copy.removed:
        print("For a fresh copy of everything, name a new folder: wordle-nb lab FOLDER")
    return folder / "notebooks"


def _default_options(folder: Path, page: str, options: list[str]) -> list[str]:
    """Those that the user's `options` do not set, since Jupyter refuses one that comes twice."""
    defaults = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,  # as in a container
        "ServerApp.answer_yes": True,  # one Ctrl+C is enough
        "LabApp.default_url": page,
        "LabApp.extension_manager": "readonly",  # the usual one needs pip and the network
    }
    given = {_setting(option) for option in options}
    return [f"--{name}={value}" for name, value in defaults.items() if _setting(name) not in given]


def _setting(option: str) -> str:
    """`allow_root` for both `--allow-root` and `--ServerApp.allow_root=True`."""
    return option.lstrip("-").partition("=")[0].rpartition(".")[2].replace("-", "_")
