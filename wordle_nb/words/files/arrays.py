"""Words in JSON, or in the arrays of JavaScript or Python source.

A small tokeniser serves them all, because no JSON library reads the code around an array.
"""

import json
import re
from collections.abc import Iterator

from .entries import Entries, Unreadable
from .frequencies import is_number
from .tables import is_word_heading, read_table

DEEPEST_NESTING = 32

Value = str | list["Value"] | dict[str, "Value"]

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]*|\#[^\n]*|/\*.*?(?:\*/|\Z))
    |(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|“[^“”\n]*+”|‘[^‘’\n]*+’)
    |(?P<unclosed>["'“‘][^\n]*)
    |(?P<bare>[\w.+-]+)
    |(?P<mark>[][{}:,])""",
    re.VERBOSE | re.DOTALL,
)
_ARRAY_START = re.compile(
    r"""^[ \t]*+[\[{]\s*+(?:[\[{"'`“‘]|//|/\*|[\]}]\s*\Z)"""
    r"""|=\s*(?:[\w. ]+\(\s*)?[\[{]\s*(?:[\[{"'`/]|\w+\s*:)"""
    r"""|export\s+default\s*[\[{]|\A\s*\{""",
    re.MULTILINE,
)


def holds_arrays(text: str, suffix: str) -> bool:
    if suffix in (".js", ".mjs", ".ts", ".py"):  # read as lines, its keywords would become words
        return True
    start = re.sub(r"(?m)^[ \t]*#.*", "", text[:20_000])
    return bool(_ARRAY_START.search(start))


def _unquoted(token: str) -> str:
    inner = token[1:-1]
    if "\\" not in inner:
        return inner
    try:
        return str(json.loads(f'"{inner}"'))
    except ValueError:
        return inner


def _parse(text: str) -> list[Value]:
    """The outermost arrays and objects. Numbers stay text; other bare names are dropped."""
    outermost: list[Value] = []
    open_values: list[list[Value] | dict[str, Value]] = []
    key: str | None = None
    last = ""

    def add(value: Value) -> None:
        nonlocal key
        parent = open_values[-1] if open_values else outermost
        if isinstance(parent, list):
            if open_values or not isinstance(value, str):
                parent.append(value)
        elif key is not None or not isinstance(value, str):
            parent[f"#{len(parent)}" if key is None else key] = value
        key = None

    for token in _TOKEN.finditer(text):
        kind, found = token.lastgroup, token[0]
        if kind == "text":
            add(last := _unquoted(found))
        elif kind == "bare":
            last = found
            if is_number(found) or found in ("null", "NaN", "Infinity"):
                add("" if found == "null" else found)
        elif found in (":", ","):
            key = last if found == ":" else None
        elif found in ("[", "{"):
            if len(open_values) == DEEPEST_NESTING:
                raise Unreadable(
                    f"it is nested deeper than the limit of {DEEPEST_NESTING} levels. "
                    "Save the words as one flat array."
                )
            child: list[Value] | dict[str, Value] = [] if found == "[" else {}
            add(child)
            open_values.append(child)
        elif kind == "mark" and open_values:
            open_values.pop()
    if open_values:
        raise Unreadable("an array is never closed, so it may be cut short. Save it again, whole.")
    return outermost


def _has_array(value: Value) -> bool:
    if isinstance(value, dict):
        return any(map(_has_array, value.values()))
    return isinstance(value, list)


def _as_rows(items: list[Value]) -> list[list[str]] | None:
    """An array of records, or of [word, count] pairs, as the rows of a table."""
    records = [item for item in items if isinstance(item, dict)]
    if records and len(records) == len(items):
        keys = list(dict.fromkeys(key for record in records for key in record))
        keys = [k for k in keys if all(isinstance(r.get(k, ""), str) for r in records)]
        if any(map(is_word_heading, keys)) or not any(map(_has_array, records)):
            return [keys, *([str(record.get(key, "")) for key in keys] for record in records)]
    rows = [
        [cell for cell in item if isinstance(cell, str)] for item in items if isinstance(item, list)
    ]
    if rows and len(rows) == len(items) and any(map(is_number, rows[-1])):
        return rows
    return None


def _collect_arrays(value: Value) -> Iterator[Entries]:
    """The entries of every array inside `value`. Keys and other values are not words."""
    if isinstance(value, dict):
        for child in value.values():
            yield from _collect_arrays(child)
    elif isinstance(value, list):
        if rows := _as_rows(value):
            yield read_table(rows, ",", headed=isinstance(value[0], dict))
            return
        yield Entries([item for item in value if isinstance(item, str) and item])
        for child in value:
            yield from _collect_arrays(child)


def _collect_mapping(mapping: dict[str, Value]) -> Iterator[Entries]:
    """An object without arrays: words to counts or meanings, or dates or numbers to words."""
    texts = {key: value for key, value in mapping.items() if isinstance(value, str)}
    inner = [value for value in mapping.values() if isinstance(value, dict)]
    if (
        inner
        and len(inner) == len(mapping)
        and len({tuple(child) for child in inner}) == 1 < len(inner)
    ):
        yield Entries(list(mapping))  # each word has a record of its own
    elif inner:
        for child in inner:
            yield from _collect_mapping(child)
    elif not any(key.isalpha() for key in texts):
        yield Entries(list(texts.values()))
    elif 2 * sum(map(is_number, texts.values())) > len(texts):
        yield Entries(list(texts), list(texts.values()), ",")
    else:
        yield Entries(list(texts))


def read_arrays(text: str) -> Entries:
    values = _parse(text)
    if len(values) > 1 and all(
        isinstance(v, dict) and any(map(is_word_heading, v)) for v in values
    ):
        values = [values]  # JSON Lines: a record on each line
    if any(map(_has_array, values)):
        parts = [part for value in values for part in _collect_arrays(value)]
    else:
        parts = [
            part for value in values if isinstance(value, dict) for part in _collect_mapping(value)
        ]
    found = [part for part in parts if part.texts]
    texts = [text for part in found for text in part.texts]
    notes = list(dict.fromkeys(note for part in found for note in part.notes))
    if found and all(part.frequencies is not None for part in found):
        return Entries(texts, [f for part in found for f in part.frequencies or ()], ",", notes)
    return Entries(texts, notes=notes)
