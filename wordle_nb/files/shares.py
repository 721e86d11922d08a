"""The games in a message: share texts, each a header and perhaps its grid, and daily summaries."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..rules.errors import brief
from ..rules.pattern import SYMBOLS, Pattern, is_pattern, is_win
from ..rules.phrases import plural
from ..rules.scoring import score
from ..rules.variants import CLASSIC, VARIANT_FORM
from .chats import Message, tidy_name
from .dates import day_of, orders_near
from .game_results import (
    BAD_SHARE,
    IN_PART,
    NO_PLAYER,
    NOT_A_GAME,
    TILES,
    TURNS,
    ParseResult,
    PlayedGame,
)

_SQUARE = rf"[{''.join(s for s in SYMBOLS if not s.isascii())}]|:[a-z_]{{1,20}}_square:"
_TYPED = rf"[{re.escape(''.join(s for s in SYMBOLS if s.isascii()))}]"
_GAP = r"[\s,\ufe0e\ufe0f\u200b]{0,4}"
_DRAWN_ROW = re.compile(rf"(?:(?:{_SQUARE}){_GAP}){{3,99}}", re.IGNORECASE)
drawn_rows = re.compile(rf"(?:(?:{_SQUARE})\ufe0f?){{3,99}}", re.IGNORECASE).findall
# Letters can also begin a comment, so a typed row ends after the tiles that it needs. After a
# square, a digit is never a tile: it counts the words left, or it is where the text was cut.
_TYPED_ROW = re.compile(
    rf"(?:(?:(?:{_SQUARE})(?!{_GAP}\d)|{_TYPED}){_GAP}){{{TILES - 1}}}"
    rf"(?:{_SQUARE}|{_TYPED})(?![\w.-])"
)
_WORD = rf"[\s|*_`(:–—-]{{0,8}}([A-Za-z]{{{TILES}}})(?![^\W_])"  # perhaps in bold, or as a spoiler
_WORD_AFTER, _WORD_BEFORE = re.compile(_WORD), re.compile(rf"{_WORD}[\s|*_`):–—-]{{0,8}}")
_REDDIT_SPOILER = re.compile(r"(?:\\?>|&gt;)!|!(?:\\?<|&lt;)")
_SIGNS = r"(?:[^\w/]|:[a-z_]{1,20}:){1,12}?"  # spaces, and perhaps an emoji
_NUMBER = r"(?:\d{1,2}[,. '’]\d{3}|\d{1,6})(?!\d|\s?/)"
_HEADER = re.compile(
    rf"""(?P<bold>\*{{0,3}})(?<![^\W_])
    (?: wordle_nb (?:\s(?P<variant>(?-x:{VARIANT_FORM})))? (?:\s(?P<day>\d{{4}}-\d\d-\d\d))?
      | (?P<wordle>wordle|scoredle) (?:[\s:#]{{0,4}}(?P<number>{_NUMBER}))? )
    (?: {_SIGNS} (?P<score>\d{{1,3}}|[x?]) \s?/\s? (?P<limit>\d{{1,3}}) (?![\d/])
        (?P<stars>(?:\\?\*){{0,5}}) )?""",
    re.IGNORECASE | re.VERBOSE,
)
_SCORE_LINE = re.compile(r"(?i)(?:(?:guesses|tries|attempts|score): ?|(?=./))([\dx])(?:/6)?(\*?)")
_SUMMARY_LINE = re.compile(r"(?i)(?:\W|:\w+:){0,6}([1-6x])/6(\*?)\**:\** *(<?@.+)")
_STREAK = re.compile(r"(?i)(\d[\d,]*) day streak")
_NOBODY_WON = re.compile(r"(?im)^\W{0,9}(?:nobody|no one) got yesterday.s wordle")
_MENTION = re.compile(r"<@!?|(?<=\d)>|(?<!\S)@")
_ANY_SCORE = re.compile(r"(?i)(?<![\w/.,])[1-6x]/6(?![\w/])")
_NAME_BEFORE = re.compile(r"(\w[\w.'’-]*(?: [\w.'’-]+){0,2}):\s+(?:> ?)*")
_OTHERS_LABEL = re.compile(r"(?i)^(?!(?:\w*day\S*|mine|me):).*[:>\]]\s$")
_QUOTE = re.compile(r'(?:^|: )>|["“„«❝] ?§.*["”“»❞]')  # § stands for the header
_CLONE = re.compile(r"\b(?!(?:My|The|Times|NYT|Daily|\w+day)\b)[A-Z][^\W\d]+(?:['’]s)?[ -]$")
# A phone without reactions gets one as a text, such as: Loved “Wordle 957 3/6 ...”
_opens_quote = re.compile(r'[^"“„«]{1,60}["“„«][^"”“»]*').fullmatch
_REST_IS_QUOTED = (">>> ", "RT @", "{Forwarded Message}", "[Forwarded from ")
_IN_A_SENTENCE = "may be only talk; without a grid, a score needs a line of its own"
_QUOTING = "> \t`"
_LONGEST_LINE = 2_000  # of which a row or a header is looked for


class GridRow(NamedTuple):
    pattern: str  # empty if the tiles make no `Pattern`
    drawn: bool  # in squares, which chatter is never taken for
    word: str  # that stands beside it


@lru_cache(maxsize=4096)  # the same few rows come again and again
def _row_at(text: str) -> GridRow | None:
    """The row of a grid that `text` begins with."""
    word = _WORD_BEFORE.match(text)
    if not (word and (drawn := _DRAWN_ROW.match(text, word.end()))):
        word, drawn = None, _DRAWN_ROW.match(text)
    found = [row[0] for row in (drawn, None if word else _TYPED_ROW.match(text)) if row]
    if not (tiles := max(found, key=len, default="")):
        return None
    word = word or _WORD_AFTER.match(text, len(tiles))
    return GridRow(
        Pattern(tiles) if is_pattern(tiles) else "", bool(drawn), word[1] if word else ""
    )


def _header_in(text: str) -> re.Match[str] | None:
    headers = list(_HEADER.finditer(text)) if "dle" in text.lower() else []
    # One that lost its score is still worth a warning, but not "Wordle (ES)" or "WordleBot".
    return next((h for part in ("score", "number") for h in headers if h[part]), None)


def share_score(text: str) -> str:
    """The score of the share in a text, such as "3" or "X". It is empty if there is no share."""
    header = "dle" in text.lower() and _header_in(unicodedata.normalize("NFKC", text))
    return header["score"] or "" if header else ""


def has_share(text: str) -> bool:
    return bool(share_score(text))


def tells_of_games(text: str) -> bool:
    is_summary = "@" in text and any(map(_SUMMARY_LINE.fullmatch, text.splitlines()))
    return is_summary or has_share(text) or bool(_NOBODY_WON.search(text))


@dataclass
class Share:
    """A header, and the rows that follow it."""

    place: str
    header: re.Match[str]
    marked: bool  # its line begins with the mark of a quote
    rows: list[GridRow] = field(default_factory=list)

    def __post_init__(self) -> None:
        header = self.header
        self.before, self.after = header.string[: header.start()], header.string[header.end() :]
        self.game = (header["wordle"] or "").lower()  # empty for this package's own
        self.puzzle = int(re.sub(r"\D", "", header["number"])) if header["number"] else None
        self.variant = (header["variant"] or CLASSIC).lower()
        self.score, self.limit = header["score"] or "", int(header["limit"] or TURNS)
        self.hard = (header["stars"] or "").count("*") > len(header["bold"])
        self.date = None
        with suppress(ValueError):
            self.date = datetime.date.fromisoformat(header["day"] or "")
        for row in drawn_rows(self.after):  # where the line ends were lost in pasting
            self.take(row)

    @property
    def solved(self) -> bool:
        return self.score.isdigit()

    @property
    def turns(self) -> int:
        return int(self.score) if self.solved else self.limit

    @property
    def _ends_in_a_win(self) -> bool:
        return bool(self.rows and self.rows[-1].pattern) and is_win(self.rows[-1].pattern)

    def take(self, text: str) -> bool:
        """Take the next line. False if it is not part of this share."""
        if not self.rows and not self.score and (found := _SCORE_LINE.fullmatch(text)):
            self.score, self.hard = found[1], bool(found[2])  # a replayed puzzle
            return True
        if not self.rows and self.game == "scoredle" and re.fullmatch(r"[\d,. ]+", text):
            return True  # the number of words at the start
        most = 0 if self.variant[0].isdigit() else self.limit  # several boards' grids are not read
        if len(self.rows) >= most or self._ends_in_a_win or not (row := _row_at(text)):
            return False
        self.rows.append(row)
        return True

    def close(self) -> None:
        if len(self.rows) == 1 and not self.rows[0].drawn and not self._ends_in_a_win:
            self.rows.clear()  # such as "10000 steps", or a rule of dashes

    def is_chatter(self, named: bool) -> bool:
        """Without a grid, a header must have a score and stand at the start of its line."""
        in_a_sentence = (not named and any(map(str.isalnum, self.before))) or (
            self.game and self.puzzle is None and any(map(str.isalnum, self.after))
        )
        broken_score = self.puzzle is not None and "/" in self.after[:6]
        return not self.rows and (bool(in_a_sentence) or not (self.score or broken_score))

    def is_clone(self, message: Message) -> bool:
        """Such as "Harry Potter Wordle 312", unless its number is that of the message's day."""
        timely = self.puzzle is not None and orders_near(message.stamp, day_of(self.puzzle))
        return self.game == "wordle" and not timely and bool(_CLONE.search(self.before[-40:]))

    def is_quote(self, message: Message) -> bool:
        marked = self.marked and (message.in_chat or message.in_table)
        return marked or message.quotes or bool(_QUOTE.search(f"{self.before}§{self.after}"))

    def is_cut(self) -> bool:
        """Whether the grid is sound as far as it goes, but stops early."""
        whole = [row.pattern for row in self.rows if len(row.pattern) == TILES]
        sound = all(len(row.pattern) == TILES for row in self.rows[:-1])
        if not (self.game and self.rows and sound and len(self.rows[-1].pattern) <= TILES):
            return False
        return len(whole) < self.turns and not any(map(is_win, whole))

    def flaw(self) -> str | None:
        """Why this cannot be read as a finished game."""
        told, rows = f"{self.score}/{self.limit}", [row.pattern for row in self.rows]
        if not self.score:
            return "its header has no score"
        if self.score == "?":
            return "the game was not finished"
        if (self.game and self.limit != TURNS) or not 1 <= self.turns <= self.limit:
            return f"{told} is no score"
        if self.header["day"] and self.date is None:
            return f"{self.header['day']} is no date"
        if not rows or self.is_cut():
            return None
        if any(not row or len(row) != (TILES if self.game else len(rows[0])) for row in rows):
            return "a row has too few or too many tiles"
        may_be_given_up = not self.solved and not self.game
        if len(rows) != self.turns and not may_be_given_up:
            return f"{told} comes with {plural(len(rows), 'row')}"
        if self._ends_in_a_win != self.solved:
            return f"the last row does not fit {told}"
        return None

    def played(self) -> PlayedGame:
        rows = [] if self.is_cut() else self.rows
        game = PlayedGame(self.place, len(rows) or self.turns, self.solved, self.hard)
        game.puzzle, game.date, game.variant = self.puzzle, self.date, self.variant
        game.patterns = tuple(row.pattern for row in rows) or None
        game.retold = self.game == "scoredle"
        if (words := tuple(row.word.lower() for row in rows)) and all(words):
            # A remark may have five letters too, but would not give these colours.
            fitting = tuple(score(word, words[-1]) for word in words) == game.patterns
            meant = game.retold or not self.solved or all(row.word.isupper() for row in rows)
            if meant or (fitting and len(words) > 1):
                game.guesses, game.answer = words, words[-1] if self.solved else None
        return game


def _pieces(message: Message) -> Iterator[Share | tuple[str, str]]:
    """Each share, and each line that belongs to none."""
    share, forwarded = None, False
    ends_quoted = any(re.search(r'\W["”“»]\W{0,3}$', line[-9:]) for _, line in message.lines[-3:])
    for place, line in message.lines:
        line = _REDDIT_SPOILER.sub("", line)
        text = unicodedata.normalize("NFKC", line[:_LONGEST_LINE]).lstrip(_QUOTING)
        if not text or (share and share.take(text)):
            continue
        if share:
            yield share
        forwarded |= line.startswith(_REST_IS_QUOTED) or bool(ends_quoted and _opens_quote(line))
        header = _header_in(text)
        if not (share := header and Share(place, header, forwarded or line.startswith(">"))):
            yield place, text
    if share:
        yield share


def _is_anothers(share: Share, message: Message, earlier: list[PlayedGame]) -> bool:
    """Whether a header that was not understood seems to stand between the sender and the share."""
    labelled = share.place != message.lines[0][0] and _OTHERS_LABEL.search(share.before)
    results = {(game.turns, game.solved) for game in earlier if game.puzzle == share.puzzle}
    twice = share.puzzle is not None and results - {(share.turns, share.solved)}
    return bool(labelled or twice)


def _read_share(
    share: Share, message: Message, earlier: list[PlayedGame], result: ParseResult
) -> bool:
    """False if it is only talk of a game. `earlier` are the games of this message."""
    share.close()
    name = None if message.sender or message.sender_id else _NAME_BEFORE.fullmatch(share.before)
    if share.is_chatter(bool(name)):
        return False
    if share.is_clone(message):
        clone = brief(share.before[-30:] + share.header[0])
        result.problem(NOT_A_GAME, share.place, f"{clone} seems to be another game")
    elif flaw := share.flaw():
        result.problem(BAD_SHARE, share.place, flaw)
    elif share.is_quote(message):
        result.quotes.append(quote := share.played())
        quote.place = result.place(quote.place)
    else:
        if message.sender and _is_anothers(share, message, earlier[-20:]):
            message.sender = message.sender_id = None
        game = share.played()
        game.player, game.stamp = name[1] if name else message.sender, message.stamp
        game.player_id = None if name else message.sender_id
        # Strangers in a table of posts may have the same grid by chance.
        if game.player or game.player_id or not (message.in_chat or message.in_table):
            game.identity = game.patterns
        earlier.append(game)
        if message.in_chat and not (game.player or game.player_id):
            result.problem(NO_PLAYER, share.place, "its sender could not be told")
        if share.is_cut():
            result.problem(IN_PART, share.place, "its grid is cut short, so it has no patterns")
    return True


def _summary(place: str, score: str, mentions: str, message: Message) -> Iterator[PlayedGame]:
    """The games of the day before, as Discord's app tells them: "4/6: @Player 2 @Player 3"."""
    streak = _STREAK.search(" ".join(line for _, line in message.lines[:3]))
    for name in filter(None, map(tidy_name, _MENTION.split(mentions)[1:])):
        solved = score[0].isdigit()
        game = PlayedGame(place, int(score[0]) if solved else TURNS, solved, score.endswith("*"))
        game.player, game.stamp = name.replace("\\", "").rstrip(","), message.stamp
        game.retold = game.summarised = True
        game.streak = int(streak[1].replace(",", "")) if streak else 0
        yield game


def read_message(message: Message, result: ParseResult) -> None:
    result.note_stamp(message.stamp)
    if message.by_account and message.sender:
        result.accounts.add(message.sender)
    games: list[PlayedGame] = []
    explained = False  # whether a loose row here belongs to something already dealt with
    for piece in _pieces(message):
        if isinstance(piece, Share):
            if _read_share(piece, message, games, result):
                explained = piece.variant != CLASSIC or piece.is_cut() or bool(piece.flaw())
                continue
            piece = piece.place, piece.header.string
        place, text = piece
        if found := _SUMMARY_LINE.fullmatch(text):
            games += _summary(place, found[1] + found[2], found[3], message)
        elif _NOBODY_WON.match(text):
            mentions = re.sub(r" (?:[^\w>@]+|:\w+:)$", "", text)  # it ends with an emoji
            games += _summary(place, "X", mentions, message)
            if "@" not in text:
                result.problem(NOT_A_GAME, place, "nobody won that day, and no player is named")
        elif (row := _row_at(text)) and row.drawn:
            if len(row.pattern) == TILES and not explained:
                result.problem(NOT_A_GAME, place, "a grid without a Wordle header")
            explained = True
        elif explained := bool(_ANY_SCORE.search(text)):
            cause = _IN_A_SENTENCE if has_share(text) else "is not a Wordle header"
            result.problem(NOT_A_GAME, place, f"{brief(text)} {cause}")
    for game in games:
        result.add(game)
