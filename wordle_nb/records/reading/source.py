"""From whatever a user gives, a path, text or a DataFrame, to games and warnings.

A source's form is told by a strict parse, and it is handed to the reader of that form.
"""

import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import PurePosixPath

import pandas as pd

from ...files.log import WON, Record, find_layout, read_log
from ...files.text import Unreadable, as_path, check_size, decode, read_bytes
from ...files.words.nested import parse_json, parse_yaml
from ...rules.errors import WordleError, brief
from ...rules.scoring import score
from .chat import Lines, lines_of, messages_in
from .findings import BAD_LOG_ROW, NO_TABLE, Findings, Played
from .headings import Row
from .lists import read_list
from .nested import names_in, records_in
from .rows import read_rows
from .shares import has_share, read_message
from .tables import Grid, csv_rows, frame_grid, headed_rows, markdown_tables, sheets_in

_starts_like_json = re.compile(
    r'\s*+(?:window\.[\w.]+ = )?(?=\[?\s*+\{\s*+"|\[\s*+(?:\[?\s*+"|\]\s*+\Z))'  # or Twitter's .js
).match
_starts_like_yaml = re.compile(r"\s*+(?:---\n)?(?:\w+:\n *)?- [a-z]+: .*\n +[a-z]+:").match
_RECORDS = (".txt", ".json", ".jsonl", ".csv", ".tsv", ".md", ".yml", ".yaml")  # in an archive
_LONGEST_PATH = 4096
_WHAT_IS_READ = (
    "A chat needs shares such as 'Wordle 957 3/6', and a table needs a column headed 'score' or "
    "'guesses'."
)


def _from_log(record: Record) -> Played:
    game = Played("the log", len(record.guesses), record.result == WON, record.mode != "normal")
    game.date, game.variant = record.day or record.ended.date(), record.variant
    if record.legible:
        game.guesses, game.answer = record.guesses, " ".join(record.answers)
    with suppress(ValueError):  # several boards, or damaged words
        (answer,) = record.answers
        game.patterns = tuple(score(guess, answer) for guess in record.guesses)
    return game


def _read_lines(lines: Lines, findings: Findings) -> None:
    """A chat; or else pasted shares, and a list of results."""
    messages = list(messages_in(lines))
    if not any(message.sender for message in messages):
        messages = list(messages_in(read_list(lines, findings)))
    for message in messages:
        read_message(message, findings)


def _read_grid(name: str, grid: Grid, findings: Findings) -> None:
    before = len(findings.games)
    if not read_rows(headed_rows(grid), findings):
        texts = [(place, "\t".join(filter(None, cells))) for place, cells in grid]
        _read_lines([(place, line) for place, text in texts for line in lines_of(text)], findings)
    if grid and len(findings.games) == before:
        findings.problem(NO_TABLE, name, f"it begins with {brief(', '.join(grid[0][1]))}")


def _nested_value(text: str, suffix: str) -> object:
    """None unless the text is JSON or YAML."""
    if start := _starts_like_json(text):
        text = text[start.end() :].replace("\r", "")
        try:
            return parse_json(text) or json.loads(text)  # which knows where it is broken
        except json.JSONDecodeError as error:
            cause = f"its JSON is broken or cut short in line {error.lineno:,}"
            raise Unreadable(f"{cause}. Mend it, or export it again.") from None
    is_yaml = suffix in (".yml", ".yaml") or _starts_like_yaml(text)
    return parse_yaml(text.replace("\xa0", " ")) if is_yaml else None


def _read_text(text: str, suffix: str, findings: Findings) -> None:
    text = re.sub(r"\A\s*```\w*|```\s*\Z", "", text.removeprefix("\ufeff"))  # a code fence
    findings.opening = findings.opening or "".join(text.lstrip()[:200].splitlines()[:1])
    if (value := _nested_value(text, suffix)) is not None:
        findings.names.update(names_in(value))
        records = enumerate(records_in(value, {}), start=1)
        read_rows([Row(f"entry {number:,}", cells) for number, cells in records], findings)
    elif layout := find_layout(text):
        logged, problems = read_log(text, layout)
        findings.games += map(_from_log, logged.values())
        for place, cause in problems:
            findings.problem(BAD_LOG_ROW, place, cause)
    elif (tables := list(markdown_tables(lines := lines_of(text)))) or not read_rows(
        csv_rows(text), findings
    ):
        for taken, grid in tables:
            _read_grid(grid[0][0], grid, findings)
            lines[taken.start : taken.stop] = [""] * len(taken)
        pairs = enumerate(pairwise(["", *lines]), start=1)  # one blank line is as good as many
        _read_lines([(f"line {n:,}", line) for n, (last, line) in pairs if last or line], findings)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each layer of a zip has errors of its own
        raise Unreadable(f"the archive cannot be opened ({error}). Unpack it first.") from None


def _read_archive(content: bytes, encoding: str | None, findings: Findings) -> None:
    """A workbook, or a chat: WhatsApp's zip has one text, and Slack's a file for each day."""
    import zipfile

    with _unpacking():
        archive = zipfile.ZipFile(io.BytesIO(content))
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    is_workbook = "xl/workbook.xml" in sizes
    suffixes = (".xml", ".rels") if is_workbook else _RECORDS
    names = sorted(n for n in sizes if n.lower().endswith(suffixes) and "__MACOSX" not in n)
    check_size(sum(sizes[name] for name in names), "unpacked, ")
    with _unpacking():
        files = {} if is_workbook else {name: archive.read(name) for name in names}
    if is_workbook:
        for title, grid in sheets_in(content):
            _read_grid(f"sheet {title!r}", grid, findings)
    elif not files:
        raise Unreadable("it is an archive without a chat or a table. Save it as .xlsx or CSV.")
    for name, member in files.items():
        findings.file = f" of {name!r}" * (len(files) > 1)
        try:
            _read_encoded(member, PurePosixPath(name).suffix, encoding, findings)
        except WordleError as cause:
            if len(files) == 1:
                raise
            findings.notes.append(f"{name!r} was left out: {cause}")


def _read_encoded(content: bytes, suffix: str, encoding: str | None, findings: Findings) -> None:
    text, notes = decode(content, encoding, "replace")
    _read_text(text, suffix.lower(), findings)
    findings.notes += (f"The file was {note}." for note in notes)


def _read_file(content: bytes, suffix: str, encoding: str | None, findings: Findings) -> None:
    if content.startswith(b"PK\x03\x04"):
        _read_archive(content, encoding, findings)
    else:
        _read_encoded(content, suffix, encoding, findings)


def _is_pasted(text: str) -> bool:
    """A single line is a path, unless it holds a game and names no file."""
    if len(text.strip().splitlines()) != 1 or len(text) > _LONGEST_PATH:
        return True
    return not os.path.exists(text) and (has_share(text) or bool(_starts_like_json(text)))


def read_source(source: object, encoding: str | None) -> tuple[list[Played], list[str]]:
    findings, name, path = Findings(), "the text", None
    if not isinstance(source, pd.DataFrame) and not (
        isinstance(source, str) and _is_pasted(source)
    ):
        path = as_path(source, "chat.txt", "Or give pasted text, or a DataFrame.")
    try:
        if path is not None:
            name = brief(path.name or str(path))
            _read_file(read_bytes(path), path.suffix, encoding, findings)
        elif isinstance(source, pd.DataFrame):
            _read_grid(name := "the DataFrame", frame_grid(source), findings)
        else:
            check_size(len(text := str(source)))
            _read_text(text, "", findings)
    except (WordleError, RecursionError) as error:
        cause = error if isinstance(error, WordleError) else "it is nested too deep. Flatten it."
        raise WordleError(f"Cannot read {name}: {cause}") from None
    notes = findings.settle()
    if not findings.games:
        opening = f", whose first line is {brief(findings.opening)}" * bool(findings.opening)
        notes = [" ".join([f"No game was found in {name}{opening}.", *notes, _WHAT_IS_READ])]
    return findings.games, notes
