"""From whatever a user gives, paths, text or a DataFrame, to played games and warnings."""

import io
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path, PurePosixPath

import pandas as pd

from ..rules.errors import WordleError, brief, one_of
from ..rules.scoring import score
from .chats import Lines, lines_of, messages_in
from .data_folder import own_log_path
from .game_columns import ROLES, Choice, find_roles, hold_games
from .game_fields import RESULTS
from .game_headers import delimited_table, find_table, table_under
from .game_headings import suggests
from .game_lists import read_list
from .game_nested import nested_tables
from .game_results import BAD_LOG_ROW, REFUSED, ParseResult, PlayedGame
from .game_tables import read_table
from .log import FORMAT, WON, Record, decode_log, find_layout, read_log, waiting_games
from .nested import parse_json, parse_yaml
from .shares import has_share, read_message, tells_of_games
from .tables import (
    Row,
    delimited_rows,
    find_delimiter,
    frame_rows,
    markdown_tables,
    workbook_sheets,
)
from .text import Unreadable, as_path, check_size, decode, is_markup, read_bytes

_starts_like_json = re.compile(
    r"\s*+(?://.*\n\s*+|window\.[\w.]+ = )?"  # a comment, or the start of Twitter's .js
    r'(?=\[?\s*+\{\s*+"|\[\s*+(?:\[?\s*+"|\]\s*+\Z))'
).match
_starts_like_yaml = re.compile(r"\s*+(?:---\n)?(?:\w+:\n *)?- [a-z]+: .*\n +[a-z]+:").match
_FRONT_MATTER = re.compile(r"(?s)--- *\n(\w+:.*?)\n--- *(?:\n|\Z)")
_SUFFIXES = tuple(".txt .json .jsonl .csv .tsv .md .yml .yaml .xlsx .html .zip".split())
_ZIP = b"PK\x03\x04"
_LONGEST_PATH = 4096
_NO_GAME_YET = (
    "Your own log has no game yet. Finish one on play(), or give read_games a chat or a table."
)
_WHAT_IS_READ = (
    "A chat needs shares such as 'Wordle 957 3/6', and a table needs a column headed 'score' or "
    "'guesses'."
)


def _from_log(record: Record) -> PlayedGame:
    game = PlayedGame("the log", len(record.guesses), record.result == WON, record.mode != "normal")
    game.date, game.variant = record.day or record.ended.date(), record.variant
    game.identity = record.identity
    if record.legible:
        game.guesses, game.answer = record.guesses, " ".join(record.answers)
    with suppress(ValueError):  # several boards, or damaged words
        (answer,) = record.answers
        game.patterns = tuple(score(guess, answer) for guess in record.guesses)
    return game


def _nested_value(text: str, suffix: str) -> object:
    """None unless the text is JSON or YAML."""
    if start := _starts_like_json(text):
        text = text[start.end() :]
        try:
            return parse_json(text) or json.loads(text)  # which knows where it is broken
        except json.JSONDecodeError as error:
            cause = f"its JSON is broken or cut short in line {error.lineno:,}"
            raise Unreadable(f"{cause}. Mend it, or export it again.") from None
    is_yaml = suffix in (".yml", ".yaml") or _starts_like_yaml(text)
    return parse_yaml(text.replace("\xa0", " ")) if is_yaml else None


def _is_wanted(name: str) -> bool:
    """Whether a file in a folder or an archive may hold games. Others are media, or hidden."""
    hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in PurePosixPath(name).parts)
    return name.lower().endswith(_SUFFIXES) and not hidden


def _unpack(content: bytes) -> dict[str, bytes] | None:
    """An archive's chats and tables, or None if it is a workbook."""
    import zipfile

    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        if "xl/workbook.xml" in sizes:
            check_size(sum(sizes[n] for n in sizes if n.endswith((".xml", ".rels"))), "unpacked, ")
            return None
        names = [n for n in sizes if _is_wanted(n) and not n.endswith((".zip", ".xlsx"))]
        check_size(sum(sizes[name] for name in names), "unpacked, ")
        members = {name: archive.read(name) for name in names}
        return {name: file for name, file in members.items() if not file.startswith(_ZIP)}
    except Unreadable:
        raise
    except Exception as error:  # each layer of a zip has errors of its own
        raise Unreadable(f"the archive cannot be opened ({error}). Unpack it first.") from None


class _Reader:
    """It tells the form of each part of a source, and hands it to the reader of that form."""

    def __init__(self, encoding: str | None, chosen: Choice) -> None:
        self._encoding, self._chosen = encoding, chosen
        self.result = ParseResult()

    @contextmanager
    def _part(self, name: str) -> Iterator[None]:
        """One of several files, sheets or tables. If it is refused, the others still count."""
        try:
            yield
        except Unreadable as cause:
            self.result.problems.append((REFUSED, name, str(cause)))

    def _lines(self, lines: Lines) -> None:
        """A chat; or else pasted shares, and a list of results."""
        messages = list(messages_in(lines))
        if not any(message.sender for message in messages):
            messages = list(messages_in(read_list(lines, self.result)))
        for message in messages:
            read_message(message, self.result)

    def rows(self, rows: list[Row]) -> None:
        """A sheet, a Markdown table or a DataFrame. Without a header, it may be a list."""
        before = len(self.result.games)
        if (table := find_table(rows, self._chosen)) is None:
            texts = [(place, "\t".join(filter(None, cells))) for place, cells in rows]
            self._lines([(place, line) for place, text in texts for line in lines_of(text)])
        if rows and len(self.result.games) == before:
            table = table or table_under(rows[0].cells, rows[1:], self._chosen)
            read_table(table, self._chosen, self.result)

    def _nested(self, value: object, *, optional: bool) -> None:
        """`optional` is for what may well hold other things, as Slack's list of users does."""
        for table in nested_tables(value, self._chosen, self.result):
            is_headed = any(suggests(heading) & RESULTS for heading in table.headings)
            if not optional or self._chosen or is_headed or hold_games(find_roles(table, {})):
                read_table(table, self._chosen, self.result)

    def _page(self, text: str) -> None:
        """Plain text or Markdown. A page of a diary may have its game in its front matter."""
        before = len(self.result.games)
        if front := _FRONT_MATTER.match(text):
            text = "\n" * front[0].count("\n") + text[front.end() :]
            matter = None
            with suppress(Unreadable):  # the page below it may still be sound
                matter = None if tells_of_games(text) else parse_yaml(front[1])
            self._nested(matter or [], optional=True)
        if len(self.result.games) > before:
            return
        tables = list(markdown_tables(lines := lines_of(text)))
        if not tables and (table := delimited_table(text, self._chosen)):
            read_table(table, self._chosen, self.result)
            return
        for taken, rows in tables:
            with self._part(self.result.place(f"the table in {rows[0].place}")):
                self.rows(rows)
            lines[taken.start : taken.stop] = [""] * len(taken)
        pairs = enumerate(pairwise(["", *lines]), start=1)  # one blank line is as good as many
        self._lines([(f"line {n:,}", line) for n, (last, line) in pairs if last or line])

    def text(self, text: str, suffix: str = "") -> None:
        text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
        text = re.sub(r"\A\s*```\w*|```\s*\Z", "", text)  # a code fence
        if is_markup(text) or suffix in (".html", ".htm"):
            raise Unreadable("it is a web page. Export the chat as JSON, or save the table as CSV.")
        if (value := _nested_value(text, suffix)) is not None:
            self._nested(value, optional=bool(self.result.file))
        elif layout := find_layout(text):
            records, problems = read_log(text, layout)
            for record in records.values():
                self.result.add(_from_log(record))
            for place, cause in problems:
                self.result.problem(BAD_LOG_ROW, place, cause)
        else:
            before = len(self.result.games), len(self.result.problems)
            self._page(text)
            after = len(self.result.games), len(self.result.problems)
            if suffix in (".csv", ".tsv") and before == after:  # a table without a usual header
                self.rows(delimited_rows(text, find_delimiter(text, bool) or ",")[0])

    def _file(self, content: bytes, suffix: str) -> None:
        if not content.startswith(_ZIP):
            may_be_log = self._encoding is None and FORMAT.encode() in content.replace(b"\0", b"")
            if not (may_be_log and find_layout(text := decode_log(content)[0])):
                text, notes = decode(content, self._encoding, "replace")
                file = repr(self.result.file) if self.result.file else "The file"
                self.result.notes += (f"{file} was {note}." for note in notes)
            self.text(text, suffix.lower())
        elif (members := _unpack(content)) is not None:
            self._files(list(members), members.__getitem__)
        else:
            for title, rows in workbook_sheets(content):
                with self._part(self.result.place(f"the sheet {title!r}")):
                    self.rows(rows)

    def _files(self, names: list[str], read: Callable[[str], bytes]) -> None:
        """Those of a folder or an archive. WhatsApp's zip has one text, and Slack's one a day."""
        if not names:
            raise Unreadable("it is a folder or an archive without a chat or a table. Check it.")
        around = self.result.file
        for name in sorted(names):
            self.result.file = f"{around}/{name}".lstrip("/")
            with self._part(repr(name)):
                self._file(read(name), PurePosixPath(name).suffix)

    def path(self, path: Path) -> None:
        if os.path.isdir(path):
            names = (f.relative_to(path).as_posix() for f in path.rglob("*") if f.is_file())
            return self._files(list(filter(_is_wanted, names)), lambda n: read_bytes(path / n))
        if not (waiting := waiting_games(path)) or os.path.exists(path):
            self._file(read_bytes(path), path.suffix)
        for record in waiting.values():
            self.result.add(_from_log(record))

    def finish(self) -> list[str]:
        """What to warn of. If parts were refused and no other gave a game, the whole is refused."""
        refusals = [f"in {at}, {why}" for kind, at, why in self.result.problems if kind == REFUSED]
        if refusals and not self.result.games:
            raise Unreadable(" And ".join(refusals[:3]))
        return self.result.finish()


def _is_pasted(text: str) -> bool:
    """A single line is a path, unless it holds a game and names no file."""
    if len(text.strip().splitlines()) != 1 or len(text) > _LONGEST_PATH:
        return True
    return not os.path.exists(text) and (has_share(text) or bool(_starts_like_json(text)))


def _checked_columns(columns: object) -> Choice:
    if not isinstance(columns, Mapping):
        raise WordleError(
            f"columns must map roles to headings, as in {{'score': 'Tries'}}, not {brief(columns)}."
        )
    chosen = {}
    for role, headings in columns.items():
        role = one_of(role, ROLES, "role in columns=")
        several = isinstance(headings, Sequence | pd.Index) and not isinstance(headings, str)
        chosen[role] = [
            " ".join(str(name).split()) for name in (headings if several else [headings])
        ]
        if len(chosen[role]) != 1 and not (role in ("guesses", "score") and chosen[role]):
            raise WordleError(
                f"Give one heading for {role!r}. Only 'guesses' and 'score' may have several."
            )
    return chosen


def _paths(source: object) -> list[Path]:
    given = list(source) if isinstance(source, list | tuple | set | Iterator) else [source]
    if not given:
        raise WordleError("The list of files is empty. Check the folder or the pattern.")
    return [as_path(path, "chat.txt", "Or give pasted text, or a DataFrame.") for path in given]


def read_source(
    source: object, encoding: str | None, columns: object
) -> tuple[list[PlayedGame], list[str]]:
    """The games, and what to warn of."""
    reader = _Reader(encoding, {} if columns is None else _checked_columns(columns))
    if source is None:
        source = own_log_path()
        if not (os.path.exists(source) and os.path.getsize(source)) and not waiting_games(source):
            return [], [_NO_GAME_YET]
    try:
        if isinstance(source, pd.DataFrame):
            name = "the DataFrame"
            reader.rows(frame_rows(source))
        elif isinstance(source, str) and _is_pasted(source):
            name = "the text"
            check_size(len(source))
            reader.text(source)
        else:
            for path in (paths := _paths(source)):
                name = brief(path.name or str(path))
                reader.result.file = str(path) if len(paths) > 1 else ""
                reader.path(path)
            name = "these files" if len(paths) > 1 else name
        notes = reader.finish()
    except (Unreadable, RecursionError) as error:
        cause = error if isinstance(error, Unreadable) else "it is nested too deep. Flatten it."
        raise WordleError(f"Cannot read {name}: {cause}") from None
    if not reader.result.games:
        notes = [" ".join([f"No game was found in {name}.", *notes, _WHAT_IS_READ])]
    return reader.result.games, notes
