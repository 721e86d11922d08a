"""The lists and tables of words in JSON, YAML or source code."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from .code import words_in
from .nested import ABOVE, ANY_KEY, VALUE, Branch, Flattener
from .tables import Cells, cell_of, is_number, mostly
from .word_columns import Texts, names_frequencies, names_words, read_table
from .word_entries import Entries

# The header if it is known, the rows, and whether they come from a mapping.
FoundTable = tuple[Texts | None, list[Texts], bool]


def _is_heading(key: str) -> bool:
    """Of one column. "Answers" may head a list of its own, and "guess" may be a word in one."""
    names_one = names_words(key) and not re.search(r"(?i)(?:s|list|entry)$", key)
    return bool(names_one or names_frequencies(key))


def _are_columns(lists: dict[str, Any]) -> bool:
    """Two lists of words may have one length by chance."""
    texts = [each for each in lists.values() if not re.match(r"[-\d]", cell_of(each[0]))]
    return len(texts) == 1 or any(map(_is_heading, lists))


def _records(rows: list[Cells], key: str, inner: set[str]) -> FoundTable | None:
    """None if they only wrap lists. `key` heads the keys above them, and `inner` their lists."""
    counts = Counter(heading for row in rows for heading in row)
    own = [h for h, n in counts.items() if n > len(rows) / 10 and not h.startswith((ABOVE, "key "))]
    flat = [h for h in own if h not in inner]
    key = "index" if "index" in own else key
    named = any(names_words(h) and mostly(row.get(h, "").isalpha() for row in rows) for h in flat)
    if not named and key and mostly(row.get(key, "").isalpha() for row in rows):
        flat = [heading for heading in flat if heading != key]
        cells: list[Texts] = [[row.get(h, "") for h in (key, *flat)] for row in rows]
        return ["word", *flat], cells, True
    if not flat:
        return None
    flat += [key] if key and key not in flat else []
    return flat, [[row.get(heading, "") for heading in flat] for row in rows], False


def _tables(branches: dict[Branch, list[Cells]], entries: Entries) -> Iterator[FoundTable]:
    explained: list[tuple[str, ...]] = []  # tables of words, whose rows hold no other words
    inner = defaultdict(set)  # for each path, the next steps
    for path, _ in branches:
        for depth, step in enumerate(path):
            inner[path[:depth]].add(step)
    for branch in sorted(branches, key=lambda branch: len(branch.path)):
        (path, kind), rows = branch, branches[branch]
        if any(path[: len(table)] == table and path != table for table in explained):
            continue
        key = f"key {path.count(ANY_KEY)}" if path[-1] == ANY_KEY else ""
        if kind == "list":
            for row in rows:
                yield [branch.name_in(row)], [[row[VALUE]]], False
        elif kind == "mapping":
            own_key = f"key {path.count(ANY_KEY) + 1}"
            rows = [row for row in rows if not branch.name_in(row).startswith("meta")]
            pairs: list[Texts] = [[row[own_key], *row[VALUE].split("\n")] for row in rows]
            items = branches.get(Branch((*path, ANY_KEY), "list"), ())
            if mostly(entries.fits(word) and any(map(is_number, rest)) for word, *rest in pairs):
                explained.append(path)  # as in "crane": ["noun", 5]
            elif mostly(item[VALUE].isalpha() for item in items):
                continue  # its keys only name lists of words
            by_word = mostly(row[own_key].isalpha() for row in rows)
            yield ["word", "value"] if by_word else ["index", "word"], pairs, True
        elif kind == "grid":
            grid: list[Texts] = [list(row.values()) for row in rows]
            columns = zip(*grid, strict=False)
            all_words = all(mostly(map(str.isalpha, cells), 0.4) for cells in columns)
            if len(set(map(len, grid))) > 1 or (all_words and "word" not in grid[0]):
                yield [path[-1]], [[cell] for row in grid for cell in row], False
            else:
                yield None, grid, False
        elif table := _records(rows, key, inner[path]):
            headings, cells, by_key = table
            words = [place for place, h in enumerate(headings or ()) if names_words(h)][:1]
            fitting = sum(entries.fits(row[place]) for place in words for row in cells)
            if not inner[path] or fitting > (2 if by_key else 0):
                explained.append(path)
                yield table
            else:
                texts = (cell for row in cells for cell in row if cell)
                entries.left_out["outside the lists"] += texts


def read_nested(values: Iterable[tuple[str, Any]], entries: Entries) -> None:
    """Read the lists and tables, or else the mappings. `column` may also name one of the lists."""

    def is_record(mapping: dict[str, Any]) -> bool:
        has_word = any(names_words(k) and entries.fits(str(v)) for k, v in mapping.items())
        return has_word and len(mapping) < 20 and not mostly(map(entries.fits, mapping))

    flattener = Flattener(_is_heading, is_record, _are_columns)
    for name, value in values:
        if isinstance(value, dict):  # as in {"words": "crane slate moist"}
            value = {
                k: words_in(v) if type(v) is str and names_words(k) else v for k, v in value.items()
            }
        flattener.add(value, (name,), {})
    tables: dict[tuple[Texts | None, bool], list[Texts]] = defaultdict(list)
    sizes = {True: 0.0, False: 0.0}  # mappings, lists: their words, or failing that their rows
    for header, rows, is_mapping in _tables(flattener.tables, entries):
        tables[header and tuple(header), is_mapping] += rows
        sizes[is_mapping] += sum(any(map(entries.fits, row)) + 0.01 for row in rows)
    asked = {key for key in tables if entries.asks_for(key[0] or ())}
    for key, rows in tables.items():
        if rows and (key in asked if asked else key[1] == (sizes[True] > 2 * sizes[False])):
            read_table(key[0], rows, entries)
        else:
            entries.left_out["outside the lists"] += (row[0] for row in rows)
