"""From word files to words: parse each, keep what is playable, and say what was left out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..rules.alphabet import LENGTHS, LONGEST, SHORTEST, Alphabet, fold, marks_refusal, needs_marks
from ..rules.errors import WordleError, brief, whole_number
from ..rules.phrases import plural
from .code import language_of, parse_source
from .hunspell import read_hunspell, starts_like_hunspell
from .nested import parse_json, parse_yaml
from .past_answers import read_past_answers
from .tables import is_number
from .text import Unreadable, as_path, decode, plain_text, read_bytes
from .word_columns import weights_of
from .word_entries import Entries
from .word_lines import is_headed_table, read_lines
from .word_nested import read_nested

_LONGEST_ENTRY = 100  # longer ones are cut: normalising a run of accents takes quadratic time


class WordFile(NamedTuple):
    words: list[str]
    weights: dict[str, float] | None
    notes: list[str]
    mostly_left_out: bool


def _parse(path: Path, entries: Entries) -> Entries:
    """Tell the file's form, and leave it to that form's parser."""
    content, suffix = read_bytes(path), path.suffix.lower()
    if suffix == ".dic" or starts_like_hunspell(content):
        return read_hunspell(path, content, entries)
    text, entries.notes = decode(content, entries.encoding)
    return _parse_text(plain_text(text), suffix, entries)


def _parse_text(text: str, suffix: str, entries: Entries) -> Entries:
    value = parse_yaml(text) if suffix in (".yml", ".yaml") else parse_json(text)
    if isinstance(value, list | dict):
        read_nested([("", value)], entries)
    elif language := language_of(text, suffix):
        read_nested(parse_source(text, language, entries), entries)
    elif entries.past and suffix not in (".csv", ".tsv") and not is_headed_table(text):
        read_past_answers(text, entries)
    else:
        read_lines(text, suffix in (".csv", ".tsv"), entries)
    return entries


def _why_no_words(lengths: set[int], numeric: bool) -> str:
    if playable := ", ".join(str(n) for n in sorted(lengths) if SHORTEST <= n <= LONGEST):
        return f"Set length= to one that it has: {playable}."
    if lengths:
        return f"Its words are too short or too long: a game needs {LENGTHS} characters."
    advice = "Give a list of words, made of letters only."
    return f"It holds numbers. {advice}" if numeric else advice


def _is_mostly_left_out(kept: int, entries: Entries) -> bool:
    """Whether the file seems misread. A dictionary has many lengths, and that is no such sign."""
    left_out = entries.left_out
    lengths = Counter(map(len, left_out["of another length"]))
    understood = kept + lengths.total() + len(left_out["capitalised"])
    strange = [*left_out["not just letters"], *left_out["numeric"]]
    lost = sum(max(1, sum(map(entries.fits, text.split()))) for text in strange)
    lost += sum(map(entries.fits, left_out["outside the lists"]))
    return lost > understood or 2 * max(lengths.values(), default=0) > understood


def _sift(name: str, entries: Entries, alphabet: Alphabet, drop_names: bool) -> WordFile:
    # In a file that is all in capitals, nothing marks a name.
    drop_names = drop_names and not all(text == text.upper() for text, _ in entries.found)
    kept, lengths, left_out = [], set(), entries.left_out
    for text, frequency in entries.found:
        if not (word := alphabet.normalise(text[:_LONGEST_ENTRY])).isalpha():
            why = "numeric" if is_number(word) else "not just letters" if word else "blank"
            left_out["with combining marks" if needs_marks(word) else why].append(text)
        elif len(word) != entries.length:
            left_out["of another length"].append(text)
            lengths.add(len(word))
        elif drop_names and text.strip()[0].isupper():
            left_out["capitalised"].append(text)
        else:
            kept.append((word, frequency))
    # A stray accent is left out; a script that runs on marks would leave a misleading remnant.
    if 10 * len(marked := left_out["with combining marks"]) > len(entries.found):
        raise Unreadable(marks_refusal(marked[0]))
    words = Counter(word for word, _ in kept)
    distinct = {fold(word): word for word in words}  # a final form makes no other word
    left_out["repeated"] += (words - Counter(distinct.values())).elements()
    total = plural(sum(map(len, left_out.values())), "entry", "entries")
    reasons = [f"{len(each):,} {why} ({brief(each[0])})" for why, each in left_out.items() if each]
    summary = f" Left out {total}: {', '.join(reasons)}." if reasons else ""
    if not words and entries.past and (left_out["in other text"] or left_out["taken as a heading"]):
        raise Unreadable("it reads as sentences, and not as a list. Keep only the answers.")
    if not words:
        advice = _why_no_words(lengths, bool(left_out["numeric"]))
        raise Unreadable(f"it has no word of {entries.length} letters.{summary} {advice}")
    weights = weights_of(kept, entries)
    notes = "; ".join([plural(len(distinct), "word"), *dict.fromkeys(entries.notes)])
    return WordFile(
        list(words),
        weights,
        [f"{name}: {notes}.{summary}"],
        _is_mostly_left_out(len(kept), entries),
    )


def read_word_files(
    paths: Sequence[Any],
    length: int,
    *,
    drop_names: bool,
    column: Any,
    weights: Any,
    encoding: str | None = None,
    past: bool = False,
) -> list[WordFile]:
    """The words of each file. They are read together, since they must agree on the letter I."""
    for what, choice in ("column", column), ("weights", None if weights is False else weights):
        if choice is not None and not (isinstance(choice, str) and choice.strip()):
            whole_number(choice, f"{what}, if not a column's heading,", 1, 1000)
    path, *others = (as_path(path, "words.txt", "Or use Lexicon(words).") for path in paths)
    try:
        parsed = [(path, _parse(path, Entries(length, column, weights, encoding, past)))]
        for path in others:
            try:
                parsed.append((path, _parse(path, Entries(length, column, False, encoding))))
            except Unreadable:  # further guesses need not have the answers' column
                parsed.append((path, _parse(path, Entries(length, None, False, encoding))))
        texts = (text[:_LONGEST_ENTRY] for _, entries in parsed for text, _ in entries.found)
        alphabet, files = Alphabet.of(" ".join(texts)), []
        for path, entries in parsed:
            files.append(_sift(path.name, entries, alphabet, drop_names))
    except (Unreadable, RecursionError) as error:
        cause = error if isinstance(error, Unreadable) else "it is nested too deep. Flatten it."
        raise WordleError(f"Cannot read {path.name or str(path)!r}: {cause}") from None
    return files


def read_pasted(text: str, length: int) -> WordFile:
    """Past answers that were pasted, read as a file of them would be."""
    entries = Entries(length, weights=False, past=True)
    try:
        _parse_text(plain_text(text), "", entries)
        alphabet = Alphabet.of(" ".join(entry[:_LONGEST_ENTRY] for entry, _ in entries.found))
        return _sift("Last paste", entries, alphabet, drop_names=False)
    except (Unreadable, RecursionError) as error:
        # The way out that follows the cause is for files and arguments.
        cause = str(error).split(". ")[0] if isinstance(error, Unreadable) else "it is no list"
        raise WordleError(
            f"Nothing was added: {cause.rstrip('.')}. "
            "Paste the answers alone, or each in a line with its date or number."
        ) from None
