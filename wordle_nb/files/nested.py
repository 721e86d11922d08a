"""JSON and YAML, and the one way to flatten such nested values into tables.

A mapping is either a record, whose keys are headings, or it is keyed by data, such as dates, names
or words. The reader of words and the reader of games each say which keys they know as headings.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .tables import Cells, cell_of, mostly
from .text import Unreadable

VALUE = "value"  # the heading of a list's items, and of a mapping's values
ABOVE = "../"  # before the heading of a cell that a row inherits from a record around it
ANY_KEY = "\0"  # in a path, it stands for a key that is data
_MOST_FIELDS = 20  # a mapping with more keys, and no sign of being a record, is keyed by data
_MOST_EXPANSION = 20  # times the size of a YAML file; a few aliases can stand for billions


class Branch(NamedTuple):
    """Where the rows of one table stand, and what they were."""

    path: tuple[str, ...]  # with `ANY_KEY` for data, which is in the columns "key 1", "key 2", ...
    kind: Literal["records", "grid", "list", "mapping"]

    def name_in(self, row: Cells) -> str:
        """The key that a row stands under, such as "users"."""
        last = "".join(self.path[-1:])
        return row.get(f"key {self.path.count(ANY_KEY)}", "") if last == ANY_KEY else last


def parse_json(text: str) -> Any:
    """The value of valid JSON or JSON Lines, with numbers as text; otherwise None."""
    load = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False).decode
    with suppress(ValueError):
        return load(text)
    with suppress(ValueError):
        return [load(line) for line in text.split("\n") if line] if text[:1] in "[{" else None


def _expanded_size(value: Any, known: dict[int, int]) -> int:
    if not isinstance(value, list | dict):
        return 1 + len(value or "")
    if id(value) not in known:
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        known[id(value)] = 1 + sum(_expanded_size(part, known) for part in parts)
    return known[id(value)]


def parse_yaml(text: str) -> Any:
    """The lists and mappings of a YAML file. Scalars stay text, so that `false` is a word."""
    import yaml

    class Loader(yaml.BaseLoader):
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            own = super().construct_mapping(node, deep)
            merged = own.pop("<<", [])  # as in "<<: *defaults"
            for defaults in merged if isinstance(merged, list) else [merged]:
                own = defaults | own if isinstance(defaults, dict) else own
            return {key: None if item in ("null", "~") else item for key, item in own.items()}

    try:
        documents = [d for d in yaml.load_all(text.expandtabs(), Loader) if not isinstance(d, str)]
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        where = "".join(re.findall(r" line \d+", str(error))[-1:])
        raise Unreadable(f"it is not valid YAML. Mend{where or ' it'}.") from None
    if _expanded_size(documents, {}) > _MOST_EXPANSION * max(len(text), 50_000):
        raise Unreadable(f"its aliases make it over {_MOST_EXPANSION} times as large. Remove some.")
    return documents[0] if len(documents) == 1 else documents or None


def _is_scalar(value: Any) -> bool:
    return not (isinstance(value, list | dict) and value)


def _is_cell(value: Any) -> bool:
    return all(map(_is_scalar, value)) if isinstance(value, list) else _is_scalar(value)


def _text_of(value: Any) -> str:
    """Telegram gives a text that has any formatting as a list of pieces."""
    if isinstance(value, dict):
        text = _text_of(value.get("text"))
        is_quote = value.get("type") == "blockquote"
        return "".join(f"\n> {line}\n" for line in text.split("\n")) if is_quote else text
    return "".join(map(_text_of, value)) if isinstance(value, list) else str(value or "")


def _share_fields(siblings: Iterable[Any]) -> bool:
    """Whether these are records, to judge by keys that most of them have."""
    mappings = [item for item in siblings if isinstance(item, dict)]
    keys = Counter(k for item in mappings for k, v in item.items() if _is_scalar(v))
    return any(n > max(1, len(mappings) / 2) and not k[:1].isdigit() for k, n in keys.items())


@dataclass
class Flattener:
    """`add` puts a nested value's rows into `tables`."""

    is_heading: Callable[[str], object]
    is_record: Callable[[dict[str, Any]], object]
    are_columns: Callable[[dict[str, Any]], object]  # of a mapping whose lists have one length
    tables: dict[Branch, list[Cells]] = field(default_factory=lambda: defaultdict(list))

    def _heading_share(self, keys: Iterable[str]) -> float:
        flags = [bool(self.is_heading(key)) for key in keys]
        return sum(flags) / len(flags)

    def _by_rows(self, value: dict[str, Any]) -> Any:
        """The records of a table that is stored in one of the other forms that pandas writes."""
        index, columns, schema, data = map(value.get, ("index", "columns", "schema", "data"))
        if len(value) < 6 and type(data) is list and (type(index) is list or columns or schema):
            headings = list(map(cell_of, columns)) if type(columns) is list else [VALUE]
            rows: list[Any] = [row if isinstance(row, list | dict) else [row] for row in data]
            rows = [r if type(r) is dict else dict(zip(headings, r, strict=False)) for r in rows]
            for row, label in zip(rows, index if type(index) is list else [], strict=False):
                row["index"] = label
            return rows
        # Beside the columns there may be a remark, such as their language.
        value = {k: v for k, v in value.items() if not _is_scalar(v) or self.is_heading(k)}
        first, *others = columns = list(value.values()) or [None]
        if not others or _is_scalar(first) or any(type(c) is not type(first) for c in others):
            return None
        if isinstance(first, list):  # a list for each column
            flat = not any(isinstance(cell, dict) for column in columns for cell in column)
            even = len(first) > 1 and all(len(column) == len(first) for column in others)
            if flat and even and self.are_columns(value):
                return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]
        elif all(c.keys() == first.keys() and all(map(_is_cell, c.values())) for c in columns):
            counts_rows = "0" in first and not all(map(str.isdecimal, value))
            if counts_rows or self._heading_share(value) > self._heading_share(first):
                return [{h: c[key] for h, c in value.items()} | {"index": key} for key in first]
        return None

    def _shape(self, value: Any) -> set[str]:
        """The fields of the first record inside a value."""
        if isinstance(value, dict) and value and self.is_record(value):
            return set(value)
        if _is_scalar(value):
            return {VALUE}
        return self._shape(next(iter(value.values() if isinstance(value, dict) else value)))

    def _is_keyed(self, value: dict[str, Any]) -> bool:
        """Whether the keys are data. If not, the mapping is a record, or wraps unlike things."""
        if self.is_record(value):
            return False
        inner = [self._shape(item) for item in value.values() if not _is_scalar(item)]
        if not inner or len(value) > _MOST_FIELDS or mostly(key[:1].isdigit() for key in value):
            return True
        kinds = {type(item) for item in value.values() if item}
        alike = (2 * len(shape & inner[0]) > min(len(shape), len(inner[0])) for shape in inner)
        return len(kinds) == 1 and all(alike)

    def _add_record(self, record: dict[str, Any], path: tuple[str, ...], above: Cells) -> None:
        """A record inside it gives columns such as "author.name". The rest gives more tables."""
        cells, inner, fields = {}, [], list(record.items())
        for name, item in fields:
            if name == "text":
                cells[name] = _text_of(item)
            elif isinstance(item, dict) and self.is_record(item):
                fields += ((f"{name}.{key}", part) for key, part in item.items())
            else:
                cells[name] = "" if isinstance(item, dict) else cell_of(item)
                inner += [] if _is_scalar(item) else [(name, item)]
        self.tables[Branch(path, "records")].append(above | cells)
        if inner:
            below = above | {ABOVE + h: cell for h, cell in cells.items() if self.is_heading(h)}
            for name, item in inner:
                self.add(item, (*path, name), below)

    def _add_items(self, items: list[tuple[Any, Cells]], path: tuple[str, ...]) -> None:
        are_records = _share_fields(item for item, _ in items)
        for item, above in items:
            if are_records and isinstance(item, dict):
                self._add_record(item, path, above)
            elif not _is_scalar(item):
                self.add(item, path, above)

    def add(self, value: Any, path: tuple[str, ...], above: Cells) -> None:
        """`path` leads to the value, and its rows get the cells `above` besides their own."""
        if isinstance(value, dict) and value:
            if (records := self._by_rows(value)) is not None:
                for record in records:
                    self._add_record(record, path, above)
            elif not self._is_keyed(value):
                self._add_record(value, path, above)
            else:
                heading = f"key {path.count(ANY_KEY) + 1}"
                items = [(item, above | {heading: key}) for key, item in value.items()]
                for item, cells in items:
                    if _is_cell(item):
                        self.tables[Branch(path, "mapping")].append(cells | {VALUE: cell_of(item)})
                self._add_items(items, (*path, ANY_KEY))
        elif value and all(type(row) is list and any(map(_is_scalar, row)) for row in value):
            rows = ({str(n): cell_of(cell) for n, cell in enumerate(row)} for row in value)
            self.tables[Branch(path, "grid")] += rows
        else:
            for item in filter(_is_scalar, value):
                self.tables[Branch(path, "list")].append(above | {VALUE: cell_of(item)})
            self._add_items([(item, above) for item in value], path)
