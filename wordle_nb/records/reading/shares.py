"""The games in a message: share texts, each a header and perhaps its grid, and daily summaries."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from ...rules.errors import brief
from ...rules.pattern import is_win
from ...rules.phrases import plural
from ...rules.scoring import score
from ...rules.variants import CLASSIC, VARIANT_FORM
from .chat import Message, tidy_name
from .dates import day_of, orders_near
from .findings import BAD_SHARE, IN_PART, NO_PLAYER, NOT_A_GAME, TILES, TURNS, Findings, Played
from .grids import SOLID_ROW, Row, row_at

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
_ANY_SCORE = re.compile(r"(?i)(?<![\w/.,])[1-6x]/6(?![\w/])")
_NAME_BEFORE = re.compile(r"(\w[\w.'’-]*(?: [\w.'’-]+){0,2}):\s+(?:> ?)*")
_OTHERS_LABEL = re.compile(r"(?i)^(?!(?:\w*day\S*|mine|me):).*[:>\]]\s$")
_QUOTE = re.compile(r'(?:^|: )>|^RT @|["“„«❝] ?§.*["”“»❞]')  # § stands for the header
_CLONE = re.compile(r"\b(?!(?:My|The|Times|NYT|Daily|\w+day)\b)[A-Z][^\W\d]+(?:['’]s)?[ -]$")
_REST_IS_QUOTED = (">>> ", "{Forwarded Message}", "[Forwarded from ")
_IN_A_SENTENCE = "may be only talk; without a grid, a score needs a line of its own"
_QUOTING = "> \t`"
_LONGEST_LINE = 2_000  # of which a row or a header is looked for


def _header_in(text: str) -> re.Match[str] | None:
    headers = list(_HEADER.finditer(text)) if "dle" in text.lower() else []
    # One that lost its score is still worth a warning, but not "Wordle (ES)" or "WordleBot".
    return next((h for part in ("score", "number") for h in headers if h[part]), None)


def has_share(text: str) -> bool:
    header = "dle" in text.lower() and _header_in(unicodedata.normalize("NFKC", text))
    return bool(header and header["score"])


def tells_of_games(text: str) -> bool:
    return has_share(text) or any(map(_SUMMARY_LINE.fullmatch, text.splitlines()))


@dataclass
class Share:
    """A header, and the rows that follow it."""

    place: str
    header: re.Match[str]
    marked: bool  # its line begins with the mark of a quote
    rows: list[Row] = field(default_factory=list)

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
        for row in SOLID_ROW.findall(self.after):  # where the line ends were lost in pasting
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
        if len(self.rows) >= most or self._ends_in_a_win or not (row := row_at(text)):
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

    def played(self) -> Played:
        rows = [] if self.is_cut() else self.rows
        game = Played(self.place, len(rows) or self.turns, self.solved, self.hard)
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
    for place, line in message.lines:
        text = unicodedata.normalize("NFKC", line[:_LONGEST_LINE]).lstrip(_QUOTING)
        if not text or (share and share.take(text)):
            continue
        if share:
            yield share
        forwarded |= line.startswith(_REST_IS_QUOTED)
        header = _header_in(text)
        if not (share := header and Share(place, header, forwarded or line.startswith(">"))):
            yield place, text
    if share:
        yield share


def _is_anothers(share: Share, message: Message, earlier: list[Played]) -> bool:
    """Whether a header that was not understood seems to stand between the sender and the share."""
    labelled = share.place != message.lines[0][0] and _OTHERS_LABEL.search(share.before)
    results = {(game.turns, game.solved) for game in earlier if game.puzzle == share.puzzle}
    twice = share.puzzle is not None and results - {(share.turns, share.solved)}
    return bool(labelled or twice)


def _read_share(share: Share, message: Message, earlier: list[Played], findings: Findings) -> bool:
    """False if it is only talk of a game. `earlier` are the games of this message."""
    share.close()
    name = None if message.sender else _NAME_BEFORE.fullmatch(share.before)
    if share.is_chatter(bool(name)):
        return False
    if share.is_clone(message):
        clone = brief(share.before[-30:] + share.header[0])
        findings.problem(NOT_A_GAME, share.place, f"{clone} seems to be another game")
    elif flaw := share.flaw():
        findings.problem(BAD_SHARE, share.place, flaw)
    elif (share.marked and message.in_chat) or _QUOTE.search(f"{share.before}§{share.after}"):
        findings.quotes.append(share.played())
    else:
        if message.sender and _is_anothers(share, message, earlier[-20:]):
            message.sender = None
        game = share.played()
        game.player, game.stamp = name[1] if name else message.sender, message.stamp
        earlier.append(game)
        if message.in_chat and not game.player:
            findings.problem(NO_PLAYER, share.place, "its sender could not be told")
        if share.is_cut():
            findings.problem(IN_PART, share.place, "its grid is cut short, so it has no patterns")
    return True


def _summary(place: str, found: re.Match[str], message: Message) -> Iterator[Played]:
    """A line such as "4/6: @Player 2 @Player 3", in which Discord's app tells of the day before."""
    solved = found[1].isdigit()
    for name in filter(None, map(tidy_name, re.split(r"<@!?|(?<=\d)>|(?<!\S)@", found[3]))):
        game = Played(place, int(found[1]) if solved else TURNS, solved, bool(found[2]))
        game.player, game.stamp = name.replace("\\", "").rstrip(","), message.stamp
        game.days_late, game.retold = 1, True
        yield game


def read_message(message: Message, findings: Findings) -> None:
    if message.stamp:
        findings.stamps.add(message.stamp)
    games: list[Played] = []
    explained = False  # whether a loose row here belongs to something already dealt with
    for piece in _pieces(message):
        if isinstance(piece, Share):
            if _read_share(piece, message, games, findings):
                explained = piece.variant != CLASSIC or piece.is_cut() or bool(piece.flaw())
                continue
            piece = piece.place, piece.header.string
        place, text = piece
        if found := _SUMMARY_LINE.fullmatch(text):
            games += _summary(place, found, message)
        elif (row := row_at(text)) and row.drawn:
            if len(row.pattern) == TILES and not explained:
                findings.problem(NOT_A_GAME, place, "a grid without a Wordle header")
            explained = True
        elif explained := bool(_ANY_SCORE.search(text)):
            cause = _IN_A_SENTENCE if has_share(text) else "is not a Wordle header"
            findings.problem(NOT_A_GAME, place, f"{brief(text)} {cause}")
    findings.games += games
