"""Trying a student's function, so that a slip gives a line and not a traceback."""

import copy
import dis
import io
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import lru_cache
from itertools import islice
from types import CodeType

import pandas as pd

from .answers import NotTried, NotYet, describe

_MOST_ITEMS = 1000
# The error when `math` is given a Series. Its wording depends on the version of pandas.
_NEEDS_A_NUMBER = re.compile("real number, not Series|convert the series to")
_SERIES_HINT = " `math` takes one number at a time. `np.log2` takes a whole Series."
_EMPTY = "def blank(): return None"


@lru_cache(maxsize=2048)
def _bytecode(code: CodeType) -> list[tuple[str, object]]:
    """A function's instructions, which do not change with its name, comments or layout."""
    return [
        (step.opname, _bytecode(step.argval) if isinstance(step.argval, CodeType) else step.argrepr)
        for step in dis.get_instructions(code)
        if step.opname != "NOP" and step.opcode not in dis.hasjrel
    ]


def _is_as_handed_out(function: object, blank: str) -> bool:
    code = getattr(function, "__code__", None)
    return code is not None and _bytecode(code) == _bytecode(
        compile(blank, "", "exec").co_consts[0]
    )


def _as_source(argument: object) -> str:
    if isinstance(argument, pd.Series):
        return f"pd.Series({argument.to_dict()})"
    return repr(argument)


class Attempt:
    """A student's function. It is given copies, and what it prints is held back.

    `blank` is the code that the lesson starts from. Any change to it counts as a try.
    """

    def __init__(self, answer: object, blank: str = _EMPTY) -> None:
        if not callable(answer):
            raise NotYet(
                f"Give the function itself, by its name with no brackets, not {describe(answer)}."
            )
        if _is_as_handed_out(answer, blank):
            raise NotTried
        self._function: Callable[..., object] = answer
        name = str(getattr(answer, "__name__", ""))
        self.name = name if name.isidentifier() else "your_function"
        if str(getattr(answer, "__module__", "")).startswith("wordle_nb."):
            raise NotYet(f"{self.name} is the package's own function. Write one yourself.")

    def call_text(self, *arguments: object) -> str:
        """The call as the student could type it."""
        return f"{self.name}({', '.join(map(_as_source, arguments))})"

    def __call__(self, *arguments: object, shown_as: str = "") -> object:
        copies = [
            copy.copy(given) if isinstance(given, list | pd.Series) else given
            for given in arguments
        ]
        call = shown_as or self.call_text(*arguments)
        try:
            with redirect_stdout(io.StringIO()) as printed:
                result = self._function(*copies)
                if isinstance(result, Iterator):  # its code runs only now, and may never end
                    result = list(islice(result, _MOST_ITEMS))
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)[1:]
            line = f", in the line `{frames[0].line}`" if frames and frames[0].line else ""
            cause = " ".join(str(error).split()).rstrip(".")
            stop = f"{call} stopped with {type(error).__name__}: {cause}{line}."
            hint = _SERIES_HINT if _NEEDS_A_NUMBER.search(cause) else ""
            raise NotYet(stop + hint) from error
        if result is None and printed.getvalue():
            raise NotYet(f"{self.name} prints, but gives nothing back. End it with `return`.")
        if result is None:
            raise NotYet(f"{call} gives None. End it with `return` and your result.")
        return result

    def relies_on(self, helper: Callable[..., object], *arguments: object) -> bool:
        """Whether `helper` runs during this call, however indirectly."""
        called, profiler = set(), sys.getprofile()
        sys.setprofile(lambda frame, _event, _argument: called.add(frame.f_code))
        try:
            self(*arguments)
        finally:
            sys.setprofile(profiler)
        return helper.__code__ in called
