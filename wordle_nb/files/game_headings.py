"""What the heading of a column says about games.

A heading names a role only if it has one of that role's words, and no word that is foreign to it.
So "Number of guesses" is a score, while "Nerdle guesses" and "Average guesses" are nothing.
"""

import re
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import NamedTuple

from ..rules.variants import VARIANT_FORM
from .dates import stamp_in
from .game_fields import are_guesses, is_score, patterns_in, puzzle_in, score_in, truth_in, words_in
from .nested import ABOVE
from .text import DATA


class Rule(NamedTuple):
    role: str
    fits: Callable[[str], object]
    names: str  # the heading needs one of these words; the best comes first
    extras: str = ""  # and it may have these besides


def _is_truth(cell: str) -> bool:
    return truth_in(cell) is not None or cell.lower().endswith(("progress", "playing"))


def _is_outcome(cell: str) -> bool:
    """Under "result", a 1 or an X is a score."""
    return cell not in ("1", "x", "X") and _is_truth(cell)


def _is_puzzle(cell: str) -> bool:
    return puzzle_in(cell) is not None


def _is_name(cell: str) -> bool:
    return len(cell) <= 100 and not re.search(r"(?i)wordle\W*\d|\d{4}-\d\d-|^(?:true|false)$", cell)


_ANYWHERE = "wordle nyt game daily today s my your the of what is was did i you it"
_WRAPPERS = "state meta data details info play"  # as in the JSON field "state.solution"
_NUMBER = "# n no nr num number id"
_WHOSE = "family team group discord slack twitter tweet profile played"
WHO = "player user sender author from person who member guesser solver participant student"
_TRY = "guess try attempt turn versuch intento essai"
_TRIES = "guesses tries attempts turns versuche intentos essais"
_SCORE = f"score scores result results rows in {_TRY} {_TRIES}"
_COUNTED = f"{_NUMBER} count total final used taken take needed made required how many to on"
_WON = (
    "won win w solved solve success successful got get guessed found correct complete completed "
    "pass passed"
)
FOREIGN_DATES = "datum fecha data dia tag jour"
_TIME = "date datetime time timestamp ts when created added played sent posted submitted recorded"
_ORDINALS = ["first one", "second two", "third three", "fourth four", "fifth five", "sixth six"]
# A column takes the first rule that fits it, and a role goes to the column with the earliest rule.
# Besides the roles of `columns=` there are helpers: an "id" or an "account" tells namesakes apart,
# a "number" may be the puzzle's, a "counter" numbers guesses, and "game" may name other games.
RULES = [
    Rule("text", bool, "text content contents message body tweet msg", "full raw"),
    Rule("forwarded", bool, "forwarded", "from"),
    Rule("subtype", bool, "subtype"),
    Rule("solved", _is_truth, _WON, "a has or l lost loss lose fail result word"),
    Rule("solved", _is_outcome, "result outcome status", "final"),
    Rule("lost", _is_truth, "lost loss lose fail failed"),
    Rule("hard", _is_truth, "hard hardmode mode"),
    Rule("variant", re.compile(VARIANT_FORM).fullmatch, "variant"),
    Rule("date", stamp_in, f"date day {FOREIGN_DATES}", "puzzle played play print"),
    Rule("date", stamp_in, _TIME, "at on ms utc local unix unixtime tweet message start last"),
    Rule("date", stamp_in, "completed completion finished solved logged", f"{_TIME} at on"),
    Rule("date", stamp_in, "index"),
    Rule("counter", is_score, _TRY, f"{_NUMBER} index"),
    Rule("score", is_score, _SCORE, f"{_COUNTED} {_WON}"),
    Rule("score", is_score, "wordle solved outcome"),
    Rule("score", lambda cell: score_in(cell) is not None, "turns"),  # our own can be longer
    Rule("puzzle", _is_puzzle, "wordle puzzle", f"{_NUMBER} day"),
    Rule("number", _is_puzzle, "game day round contest", f"{_NUMBER} offset"),
    Rule("number", bool, f"{_NUMBER} index"),
    Rule("id", bool, "id userid", f"{WHO} discord slack"),
    Rule("id", re.compile(r"[UW](?=\w*\d)[A-Z0-9]+").fullmatch, "user"),  # Slack's
    Rule("game", bool, "game puzzle type", "name"),
    Rule("account", _is_name, "username handle screen", f"{WHO} {_WHOSE} name"),
    Rule("player", _is_name, f"nickname real display name by {WHO}", f"{_WHOSE} full first"),
    Rule("player", _is_name, "displayname nom nombre spieler jugador joueur", WHO),
    Rule("grid", patterns_in, "grid pattern patterns squares colours colors feedback", "emoji"),
    Rule("grid", patterns_in, "rows result results board emoji emojis", "grid"),
    Rule("opener", words_in, "opener opening starter starting start", "word guess"),
    Rule("guesses", are_guesses, f"words guess {_TRIES} board", "all list word used tried guessed"),
    Rule("answer", words_in, "answer answers solution target secret correct", "word day puzzle"),
    Rule("answer", words_in, "word wordle lösung wort mot palabra", "day puzzle winning"),
]
DECIDE_GAMES = set("score guesses grid text solved lost opener counter variant".split())
_PEOPLE = (  # familiar words that people go by
    "me mum mom dad gran grandma grandpa wife husband bill bob carol frank grace harry holly jack "
    "jenny jimmy john lee lily mark matt mike nick pat peter ray rob robin rose ruby sally sue"
)
_REMARK = re.compile(r"\([^()]*[\d/=X][^()]*\)|(?:/|out of) ?6")  # such as "(1-6)" or "(Y/N)"


def words_of(heading: str) -> list[str]:
    """As in "guessCount", "guess_count" or "Guess count?"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", _REMARK.sub("", heading[:100]))
    return re.findall(r"[^\W\d_]+|\d+|[#%]", spaced.lower().replace("№", "#"))


@lru_cache(maxsize=4096)
def rules_for(heading: str) -> list[Rule]:
    words = set(words_of(heading))
    # A record around the games may hold their totals, which are no results.
    barred = DECIDE_GAMES if heading.startswith(ABOVE) else ()
    return [
        rule
        for rule in RULES
        if rule.role not in barred
        and words.intersection(rule.names.split())
        and words.issubset(f"{rule.names} {rule.extras} {_ANYWHERE} {_WRAPPERS}".split())
    ]


@lru_cache(maxsize=4096)
def turn_of(heading: str) -> int | None:
    """The number in a heading such as "Guess 2", "2nd word" or "Second"."""
    known = f"{_TRY} {_TRIES} {_ANYWHERE} {_NUMBER} word words row line g st nd rd th".split()
    match [word for word in words_of(heading) if word not in known]:
        case [digits] if digits.isdecimal() and len(digits) < 3:
            return int(digits)
        case [word]:
            return next((n for n, names in enumerate(_ORDINALS, 1) if word in names.split()), None)
    return None


def suggests(heading: str) -> set[str]:
    """The roles that a heading suggests, whatever its cells hold."""
    is_numbered = not heading.isdecimal() and turn_of(heading) is not None
    return {"guesses"} if is_numbered else {rule.role for rule in rules_for(heading)}


@cache
def _familiar_words() -> set[str]:
    return set((DATA / "familiar.txt").read_text(encoding="ascii").split())


def _names_a_person(heading: str) -> bool:
    """As "Ada Smith", "Mum" and "Player 1" do. An ordinary word, such as "Mood", does not."""
    words = words_of(heading)
    if words and words[0] in f"player person {_PEOPLE}".split():
        return True
    words = words[:1] if heading.istitle() else words  # many a surname is a word
    # The list of familiar words has none of over ten letters.
    return bool(words) and all(
        word.isalpha() and len(word) <= 10 and word not in _familiar_words() for word in words
    )


def name_people(headings: Collection[str]) -> bool:
    """One capitalised name vouches for the others. In small letters it may be a term, as "hrv"."""
    names = list(filter(_names_a_person, headings))
    return any(map(str.istitle, names)) or 2 * len(names) >= max(len(headings), 1)
