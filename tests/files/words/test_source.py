"""Of source code, only the strings in lists are words."""

import pytest

import wordle_nb as wn
from wordle_nb.files import code

LIST = '"false", "mango", "total"'
PROGRAMS = [
    ("a.go", 'package words\nimport ("bytes"; "errors")\nvar All = []string{§}'),
    ("a.go", "package words\nvar All = strings.Fields(`\nfalse\nmango\ntotal\ncat\n`)"),
    ("a.go", 'func f() {\n\tall := [...]string{§}\n\tfmt.Println("hello")\n\tpanic("error")\n}'),
    ("a.rs", "fn f<'a>() -> Vec<&'a str> { println!(\"hello\"); vec![§] }"),
    ("a.rs", 'let all = vec![String::from("false"), "mango".into(), r#"total"#.to_owned()];'),
    ("a.rs", 'static ALL: [[u8; 5]; 3] = [*b"FALSE", *b"MANGO", *b"TOTAL"];'),
    ("a.h", '#include "words.h"\n#ifndef WORDS\nstatic const char all[3][6] = {§, NULL};\n#endif'),
    ("a.h", "#define WORDS {§}"),
    ("a.c", 'const char *all =\n  "false mango "\n  "total";\nint main() { puts("hello"); }'),
    ("a.cpp", 'std::array<std::wstring, 3> all{{L"false", L"mango", L"total"}};'),
    ("a.cpp", 'auto all = R"(false\nmango\ntotal)";'),
    ("a.cs", "namespace Words { class Words { static List<string> All { get; } = new() {§}; } }"),
    ("a.java", '@Tag("other") class Words { String name = "fruit"; List<String> a = List.of(§); }'),
    ("a.java", 'class Words { static String all = "false,mango," +\n "total"; }'),
    ("a.java", 'void f() { all.add("false"); all.add("mango"); all.add("total"); }'),
    ("a.kt", 'package words\nobject Words {\n  val name = "fruit"\n  val all = setOf(§)\n}'),
    ("a.swift", 'struct Words {\n  static let all: [String] = [§]\n  let name = "fruit"\n}'),
    ("a.dart", "import 'words.dart';\nconst all = <String>[§];"),
    ("a.scala", "object Words { val all = Seq(§) }"),
    ("a.R", 'library("dplyr")\nall <- c(§) # "about"'),
    ("a.rb", "module Words\n  ALL = %w[false mango\n total cat].freeze\nend"),
    ("a.rb", "ALL = <<~WORDS.split\n  false\n  mango\n  total\nWORDS\n"),
    ("a.pl", "use strict;\nmy @all = qw(false mango total);"),
    ("a.pl", "# słowa (lista)\nfalse\nmango\ntotal\n"),
    ("a.php", "<?php\n// 'about'\n$all = array(§);"),
    ("a.lua", '-- "about"\nlocal all = {§}\nreturn all'),
    ("a.hs", 'module Words where\n-- "about"\nall :: [String]\nall = [§]'),
    ("a.ex", "defmodule Words do\n  def all, do: ~w(false mango total)\nend"),
    ("a.ml", 'let all = ["false"; "mango"; "total"]'),
    ("a.clj", '(ns words)\n(def all ["false" "mango" "total"])'),
    ("a.ps1", "$all = @(§)"),
    ("a.sh", 'ALL=("false" "mango" "total")'),
    ("a.sql", "INSERT INTO words (word) VALUES ('false'), ('mango'), ('total');"),
    ("a.toml", 'title = "fruit"\nwords = [§]'),
    ("a.py", '"""Words."""\nALL = (§)\nif mode in ("green", "black"):\n    print(row["color"])'),
    ("a.py", 'ALL = """\nfalse mango\ntotal\n""".split()'),
    ("a.py", 'ALL = "cat false mango total".split()'),
    ("a.py", "ALL = frozenset({'f\\x61lse', r'mango', u'total'})"),
    ("a.py", 'EASY = ["false"]\nHARD = ["mango", "total"]'),
    ("a.py", 'EASY = ["cat", "false"]\nHARD = ["mango", "planet", "total"]'),
    ("a.ts", "export const ALL = 'false|mango|total'.split('|') as const"),
    ("a.js", 'module.exports = "false\\nmango\\ntotal".split("\\n")'),
    ("a.js", 'const colours = ["green", "yellow"], theme = {color: "black"}, all = [§];'),
    ("a.js", 'let all = new Set([§]); on("click", () => { set("class", "green"); });'),
    ("a.js", "export default JSON.parse('[§]')"),
    ("a.jsx", 'import R from "react";\nconst all = [§];\nconst A = () => <p id="board">Guess</p>;'),
    ("a.txt", "var all=[§]"),
    ("a.txt", "# Robin's words\nall = [§]"),
    ("a.txt", "['false', 'mango',\n 'total']"),
    ("a.txt", "[“false”, “mango”, “total”]"),
    ("a.csv", "['false', 'mango', 'total']"),
    ("a.json", "// words\n{words: [§,], /* 'about' */}"),
    ("a.es", "# palabras (fruta)\nfalse\nmango\ntotal\n"),
]


@pytest.mark.parametrize(("name", "program"), PROGRAMS, ids=lambda value: value[:30])
def test_only_the_listed_strings_are_words(read, name, program):
    lexicon = read(name, program.replace("§", LIST))
    assert (lexicon.answers, lexicon.weights) == (("false", "mango", "total"), None)


def test_other_strings_are_counted(read):
    assert "1 outside the lists ('hello')" in repr(read("a.py", f"ALL = [{LIST}]\nprint('hello')"))


def test_a_negative_number_keeps_its_sign(read):
    assert "'-2.5'" in repr(read("a.py", "LOGS = {'false': -2.5, 'mango': -1.5}"))


def test_a_lexer_that_makes_no_headway_is_stopped(read, monkeypatch):
    monkeypatch.setattr(code, "_clock", iter(range(1000)).__next__)
    with pytest.raises(wn.WordleError, match="broken or cut short"):
        read("a.js", "x = [" + "/* " * 100)
