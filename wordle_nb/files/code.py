"""The data in source code: Pygments finds the literals, and their brackets give the nesting."""

import re
import time
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from .text import Unreadable
from .word_entries import Entries

Items = list[tuple[str, Any]]  # values, each with its key or its name, or else with ""
_LANGUAGES = (  # each is a lexer's name, with its other suffixes
    "js.mjs.cjs.jsx.ts.tsx.mts.vue.svelte py.gd cpp.c.h.cc.cxx.hpp.ino.m cs java go kotlin.kt.kts "
    "rs rb r perl.pl.pm php lua swift dart scala groovy hs elm nim ex.exs erlang.erl ocaml.ml zig "
    "fsharp.fs clj.cljs jl vbnet.vb sql scm.rkt.lisp.el sh ps1"
)
_ARRAY = re.compile(
    r"""(?m)(?:^[ \t]*+[\[{]|(?:^[^\n\x22#,\t]{0,80}(?:=|<-)|export default)\s*+(?:new )?[\w.]*+"""
    r"""[\[{(])\s*+(?:[\[{("'`“‘]|//|/\*|# |\w+:|[\]}]\s*\Z)"""
)
_JOINT = r"""(?:(?<=[ ,])|(?<=\\n))(["'])(?: ?\+)?\n(?:\+ ?)?\2(?=\w)"""  # in one long string
_QUOTED = re.compile(r"""(?s)(?:%[wW]|qw|~w).(.*).|[\w@$#]*+("{3}|'{3}|["'`])(.*)\2#*|(.*)""")
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[nrt\n\\])")
_KEY_MARKS, _CLOSERS = (":", "=", "<-", "->", "to"), (")", "]", "}")
_CONSTANTS = ("true", "false", "null", "none", "nil")
_CUT_SHORT = "its code is broken or cut short. Save it again whole, or just its words."
_clock = getattr(time, "thread_time", time.process_time)


def words_in(text: str, *, sure: bool = False) -> str | list[str]:
    """The words of a string that is a list, or else the string."""
    words = list(filter(None, re.split(r'[\s,;|]+|^\["|", ?"|"\]$', text)))
    alike = len(set(map(len, words))) == 1 and text in (text.lower(), text.upper())
    return words if len(words) > 2 and (sure or alike or " " not in text.strip()) else text


def language_of(text: str, suffix: str) -> str | None:
    """The lexer for this file, if it is code: by its suffix, or by an array in it."""
    for names in (language.split(".") for language in _LANGUAGES.split()):
        if suffix[1:] in names and re.search(r"(?m)^(?:#define)?[^#\n=(\[{]*+[=(\[{]", text):
            return names[0]
    is_code = (_ARRAY.match if suffix in (".csv", ".tsv") else _ARRAY.search)(text[:20_000])
    return ("py" if re.search(r"(?<!\S)# ", text) else "js") if is_code else None


def _lexed(text: str, language: str) -> Iterator[tuple[str, str]]:
    from pygments.lexers import get_lexer_by_name

    text = text if re.search("[\"']", text) else re.sub("[“”‘’]", '"', text)
    # Lexers backtrack over long runs, and scan to the end for each comment that is never closed.
    text = re.sub(r"\s\s+", lambda run: "\n" if "\n" in run[0] else " ", text)
    text = re.sub(rf"(\w{{100}})\w+|(?m:^#define )|{_JOINT}", r"\1", text)
    lexer, deadline = get_lexer_by_name(language, startinline=True), _clock() + 1
    for kind, found in lexer.get_tokens(text):
        if _clock() > (deadline := deadline + 3e-4 + 1e-5 * len(found)):
            raise Unreadable(_CUT_SHORT)
        if not {"Affix", "Delimiter"} & set(kind):
            yield "".join({"String", "Number", "Comment", "Symbol"} & set(kind)), found


def _tokens(text: str, language: str) -> Iterator[tuple[str, Any]]:
    """Each mark or name as (mark, ""), and each literal as ("", its value)."""
    for kind, run in groupby(_lexed(text, language), key=lambda token: token[0]):
        found = "".join(piece for _, piece in run)
        if kind == "String" and (match := _QUOTED.fullmatch(found.strip())):
            found = match[1] or match[3] or match[4] or ""
            found = _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), found)
            yield "", words_in(found, sure=bool(match[1]))
        elif kind == "Number":
            yield "", re.sub(r"_|[^\d.]+$", "", found)
        elif kind != "Comment":
            yield from ((mark, "") for mark in re.findall(r"\w+|::|<-|->|[=!<>]=|[^ ]", found))


def _bracket(opener: str, tokens: Iterator[tuple[str, Any]], program: Items) -> Any:
    """The data up to the closing bracket. What a block of statements holds goes to `program`."""
    items, key, mark, last, commas, names = Items(), "", "", opener or ";", 0, 0
    for mark, value in tokens:
        if mark in ("(", "[", "{"):
            is_index = mark == "[" and (not last or last.isidentifier() or (opener and not key))
            mark, value = "", _bracket("(" if is_index else mark, tokens, program)
        if mark in _CLOSERS and opener:
            break
        if mark in _KEY_MARKS and not key:
            literal = not last and items and isinstance(items[-1][1], str)
            key, names = items.pop()[1] if literal else last, names - last.isidentifier()
        elif mark in (",", ";") or (mark == "\n" and last not in _KEY_MARKS):
            key, commas = "", commas + (mark == ",")
        elif (not mark and value is not None) or (key and mark.lower() in _CONSTANTS):
            items.append((key, f"-{value}" if last == "-" and isinstance(value, str) else value))
            key = ""
        elif mark.lower() == "split" and items and isinstance(items[-1][1], str):
            items[-1] = items[-1][0], words_in(items[-1][1], sure=True)
        else:
            names += mark.isidentifier()
        last = mark
    if opener and mark not in _CLOSERS:
        raise Unreadable(_CUT_SHORT)
    values, keyed = [value for _, value in items], {key: value for key, value in items if key}
    if not opener or (opener == "{" and names and commas < max(1, len(items) - 1)):
        return program.extend(items)
    data = keyed if 2 * len(keyed) > len(values) else values or ("" if opener == "{" else None)
    return values[0] if opener == "(" and len(values) == 1 else data  # as in String::from("crane")


def parse_source(text: str, language: str, entries: Entries) -> Items:
    """A program's data, without its messages, its arguments and its short lists of other things."""
    _bracket("", _tokens(text, language), program := Items())
    texts = [re.findall(r"'([^\W\d]+)'", repr(value)) for _, value in program]
    fitting = [sum(map(entries.fits, each)) for each in texts]
    if (most := max(fitting, default=0)) == 1 and fitting.count(1) > max(2, len(program) / 2):
        return [("", [value for _, value in program])]  # a statement for each word
    data, one_length = [], most and most == len(texts[fitting.index(most)])
    for (name, value), each, count in zip(program, texts, fitting, strict=True):
        belongs = count in (most, len(each)) or count > 12 or not one_length
        if not isinstance(value, str) and belongs and (name or len(each) > 2 or count == most > 1):
            data.append((name, value))
        else:
            entries.left_out["outside the lists"] += each or [str(value)]
    return data
