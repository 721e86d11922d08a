"""The command line of `wordle-nb`."""

import argparse
import io
import os
import sys
from importlib.metadata import version
from pathlib import Path

from ..rules.errors import WordleError
from .lessons import DEFAULT_FOLDER

_LAB = f"""\
Copy the lessons and the manual into FOLDER, and open the first lesson in JupyterLab. Without
FOLDER, it is the folder of lessons that you are in, or else {DEFAULT_FOLDER} in the current folder.
A file that you have changed is never replaced. Other options, such as --no-browser or --port=8890,
go to JupyterLab."""
_HANDOUTS = """\
Write a folder to give to a class. It holds the lessons without their solutions, the cells that you
tagged "handout", your own numbered notebooks, the files that they link to, and the package as a
file to install. Your answers and games stay with you."""


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # Windows' shells leave ~ as it is


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordle-nb",
        description="Understand Wordle in Jupyter. To begin, run: wordle-nb lab",
        epilog="For the options of a command, run: wordle-nb COMMAND --help",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('wordle_nb')}")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    commands.add_parser(
        "lab",
        help="open the lessons in JupyterLab",
        usage="%(prog)s [-h] [FOLDER] [JupyterLab's options]",
        description=_LAB,
    )
    handouts = commands.add_parser(
        "handouts", help="write a folder to give to a class", description=_HANDOUTS
    )
    handouts.add_argument(
        "folder",
        nargs="?",
        type=_path,
        metavar="FOLDER",
        help="where to write (default: handouts, or with --nbgrader, course)",
    )
    handouts.add_argument(
        "--from",
        dest="lessons",
        type=_path,
        metavar="LESSONS",
        help="the folder that you work in (default: the one that wordle-nb lab made in or around "
        "the current folder; if there is none, the lessons go out as they were shipped)",
    )
    handouts.add_argument(
        "--nbgrader",
        action="store_true",
        help="write a course for nbgrader instead, with the solutions, for you alone",
    )
    return parser


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options, others = parser.parse_known_args(arguments)
    if others and options.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name or a cell may not fit its encoding
    try:
        # Jupyter's libraries are slow to import, and --help needs none of them.
        if options.command == "lab":
            from .lab import lab

            lab(others)
        elif options.command == "handouts":
            from .handouts import hand_out

            hand_out(options.folder, options.lessons, nbgrader=options.nbgrader)
        else:
            parser.print_help()
    except (WordleError, OSError) as error:
        sys.exit(f"wordle-nb: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # the usual status after Ctrl+C


if __name__ == "__main__":
    main()
