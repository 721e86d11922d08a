"""JSON and YAML, and the lists and tables of words inside such nested values."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ..text import Unreadable
from .entries import Entries, mostly
from .tables import Row, names_frequencies, names_words, read_table

Table = tuple[Row | None, list[Row], bool]  # header if known, rows, and whether it is a mapping


def parse_json(text: str) -> Any:
    """The value of valid JSON or JSON Lines, with numbers as text; otherwise None."""
    load = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False).decode
    with suppress(ValueError):
        return load(text)
    with suppress(ValueError):
        return [load(line) for line in text.split("\n") if line] if text[:1] in "[{" else None


def parse_yaml(text: str) -> Any:
    import yaml

    class Loader(yaml.BaseLoader):  # its scalars stay text, so that `false` is a word
        def construct_object(self, node: Any, deep: bool = False) -> Any:
            if node in self.constructed_objects:  # an alias, which could multiply the size
                return node.value[:100] if node.id == "scalar" else ""
            return super().construct_object(node, deep)

    try:
        return [x for x in yaml.load_all(text.expandtabs(), Loader) if type(x) is not str] or None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        where = "".join(re.findall(r" line \d+", str(error))[-1:])
        raise Unreadable(f"it is not valid YAML. Mend{where or ' it'}.") from None


def words_in(text: str, *, sure: bool = False) -> str | list[str]:
    """The words of a string that is a list, or else the string."""
    words = list(filter(None, re.split(r'[\s,;|]+|^\["|", ?"|"\]$', text)))
    alike = len(set(map(len, words))) == 1 and text in (text.lower(), text.upper())
    return words if len(words) > 2 and (sure or alike or " " not in text.strip()) else text


def _cells(values: Any) -> list[str]:
    values = values if isinstance(values, list) else [values]
    return [value.strip() if isinstance(value, str) else "" for value in values]


def _keyed(value: Any) -> dict[str, Any]:
    """A mapping or a list as a mapping. pandas' "table" and "split" forms become their rows."""
    if isinstance(value, list):
        return {str(place): item for place, item in enumerate(value)}
    index, columns, schema, data = map(value.get, ("index", "columns", "schema", "data"))
    if len(value) < 6 and type(data) is list and (type(index) is list or columns or schema):
        header, labels = ["index", *_cells(columns or "value")], iter(_cells(index))
        rows = [[next(labels, "0"), *_cells(row)] for row in data]
        return _keyed(data if all(isinstance(row, dict) for row in data) else [header, *rows])
    return {k: words_in(v) if type(v) is str and names_words(k) else v for k, v in value.items()}


def _as_table(inner: dict[str, Any], entries: Entries) -> Table | None:
    """Lists or mappings that share their keys, as the rows or the columns of one table."""
    index, records = list(inner), list(map(_keyed, inner.values()))
    counts = Counter(key for record in records for key in record)
    keys = [key for key, n in counts.items() if n > max(1, len(records) / 10)]
    numbered = all(map(str.isdecimal, counts))
    if not keys or (numbered and len(set(map(len, records))) > 1):
        return None
    columns = [[record.get(key, "") for record in records] for key in keys]
    labels = {key for key in index + keys if entries.fits(key) or not key.isalpha()}
    labels -= {key for key in labels if names_words(key) or names_frequencies(key)}
    if len(labels.intersection(index)) < len(labels.intersection(keys)):  # they are the columns
        index, keys, columns = keys, index, list(map(list, zip(*columns, strict=True)))
    flat = [not any(isinstance(cell, list | dict) for cell in cells) for cells in columns]
    named = [is_flat for key, is_flat in zip(keys, flat, strict=True) if names_words(key)]
    indexed = not named and mostly(map(str.isalpha, index))
    columns = list(map(_cells, columns))
    wordy = all(mostly(map(str.isalpha, cells), 0.4) for cells in columns)
    # Lists of answers, of guesses and of numbers may have one length by chance.
    lists = [key for key, cells in zip(keys, columns, strict=True) if all(map(entries.fits, cells))]
    one_each = any(key.isdecimal() or (names_words(key) and key[-1] not in "sS") for key in lists)
    wordy |= len(lists) > 1 and not one_each
    wraps = not (all(flat) or any(named) or (indexed and sum(map(entries.fits, index)) > 2))
    if wraps or (numbered and wordy and "word" not in keys):
        return None  # they only wrap lists of words, or are such lists
    if not indexed and all(map(str.isdecimal, keys)):
        return None, list(zip(*columns, strict=True)), False
    return [*keys, "word" if indexed else "index"], list(zip(*columns, index, strict=True)), indexed


def _tables(value: Any, name: str, entries: Entries) -> Iterator[Table]:
    items = _keyed(value)
    inner = {key: item for key, item in items.items() if isinstance(item, list | dict) and item}
    if 2 * len(inner) > len(items) and (table := _as_table(inner, entries)):
        yield table
        return
    for key, item in inner.items():
        yield from _tables(item, name if key.isdecimal() else key, entries)
    cells = dict(zip(items, _cells(list(items.values())), strict=True))
    named = [cell for key, cell in cells.items() if names_words(key)]
    flat = 10 * len(inner) < len(items) or [*map(type, inner.values())].count(list) > 2
    if isinstance(value, list):
        yield [name], [[cell] for key, cell in cells.items() if key not in inner], False
    elif len(cells) < 20 and any(map(entries.fits, named)) and not mostly(map(entries.fits, cells)):
        yield list(cells), [list(cells.values())], False  # a single record
    elif named.count("") < len(cells) and flat and not name.startswith("meta"):
        header = ["word", "value"] if mostly(map(str.isalpha, cells)) else ["index", "word"]
        yield header, list(cells.items()), True
    else:
        entries.left_out["outside the lists"] += filter(None, cells.values())


def read_nested(values: Iterable[tuple[str, Any]], entries: Entries) -> None:
    """Read the lists and tables, or else the mappings. `column` may also name one of the lists."""
    tables: dict[tuple[Row | None, bool], list[Row]] = defaultdict(list)
    sizes = {True: 0.0, False: 0.0}  # mappings, lists: their words, or failing that their rows
    for header, rows, is_mapping in (t for name, v in values for t in _tables(v, name, entries)):
        tables[header and tuple(header), is_mapping] += rows
        sizes[is_mapping] += sum(any(map(entries.fits, row)) + 0.01 for row in rows)
    asked = {key for key in tables if entries.asks_for(key[0] or ())}
    for key, rows in tables.items():
        if rows and (key in asked if asked else key[1] == (sizes[True] > 2 * sizes[False])):
            read_table(key[0], rows, entries)
        else:
            entries.left_out["outside the lists"] += (row[0] for row in rows)
