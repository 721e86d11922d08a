"""Hunspell dictionaries. They are taken apart as bytes, since flags are in no encoding."""

import re
from collections import defaultdict
from pathlib import Path

from .text import decode, plain_text, read_bytes
from .word_entries import Entries

starts_like_hunspell = re.compile(rb"\W{0,3}\d+[ \r]*\n(?:.*\n){0,200}?[^\s\d/]++/").match
_SETTING = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?([A-Z]+)[ \t]+(?:microsoft-)?(\S{1,2000})")
_EMPTY_AFFIX = re.compile(rb"(?m)^[SP]FX[ \t]++(\S++)[ \t]++(\S++)[ \t]++\2(?:/(\S+))?\s")


def read_hunspell(path: Path, content: bytes, entries: Entries) -> Entries:
    beside = path.with_suffix(".AFF" if path.suffix.isupper() else ".aff")
    pairs = _SETTING.findall(affixes := read_bytes(beside) if beside.is_file() else b"")
    setting = defaultdict(bytes, reversed(pairs))
    aliases = {b"%d" % n: flags for n, flags in enumerate(v for k, v in pairs if k == b"AF")}
    flag = {b"num": rb"\d+", b"long": b".."}.get(setting[b"FLAG"], rb"[\xc0-\xff][\x80-\xbf]*|.")

    def bars(flags: bytes, empty_affixes: set[bytes]) -> bool:
        has = set(re.findall(flag, aliases.get(flags, flags)))
        needy = has & {setting[b"NEEDAFFIX"], setting[b"PSEUDOROOT"]} and not has & empty_affixes
        return bool(needy or has & {setting[b"ONLYINCOMPOUND"], setting[b"FORBIDDENWORD"]})

    # French marks most nouns as needing an affix, and then gives them one that adds nothing.
    empty = {name for name, _, more in _EMPTY_AFFIX.findall(affixes) if not bars(more, set())}
    stems, encoding = [], entries.encoding or setting[b"SET"].decode("ascii", "ignore") or None
    if b"\0" in content[:100]:  # a word processor's UTF-16, which cannot be split as bytes
        content, encoding = decode(content, entries.encoding)[0].encode(), "utf-8"
    content, counted = re.subn(rb"\A(?:\xef\xbb\xbf)?\s*\d+(?!\S)[^\r\n]*", b"", content)
    for line in filter(bytes.strip, content.splitlines()):
        stem, _, flags = re.split(rb"\t| \w\w:|(?<!\S)#", line.strip())[0].partition(b"/")
        if (remark := not stem or (counted and line[:1].isspace())) or bars(flags, empty):
            why = "commented out" if remark else "barred by the .aff file"
            entries.left_out[why].append((stem or line).decode(errors="replace"))
        else:
            stems.append(stem.strip())
    if content := b"\n".join(stems):
        text, entries.notes = decode(content, encoding)
        entries.add(plain_text(text).splitlines())
    return entries
