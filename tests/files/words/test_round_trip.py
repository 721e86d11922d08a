"""Whatever csv, json, YAML and pandas write is read back, with work in step with its size."""

import csv
import io
import json
import random
import sys
import tracemalloc
from contextlib import suppress

import pandas as pd
import pytest
import yaml

import wordle_nb as wn

TRAPS = ["count", "false", "guess", "index", "total", "value", "words", "entry", "token", "march"]
NOTES = ["", "plain text", "a, b; c", 'say "x"', "# 1", "a // b", "x = ['about']", "one\n\n# two"]


def random_counts(seed):
    rng = random.Random(seed)
    letters = rng.choice(["abcdefghilmnoprstu", "aeinñorsáé", "абвгдеклмно"])
    words = {"".join(rng.choices(letters, k=5)) for _ in range(rng.choice([4, 12, 40]))}
    words = sorted(words.union(rng.sample(TRAPS, 3)))
    rng.shuffle(words)
    scale = rng.choice([1, 1, 1e-9, 0.125])
    return {word: rng.randrange(1, 10**6) * scale for word in words}


def by_csv(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


def weighted_files(counts):
    pairs = [list(pair) for pair in counts.items()]
    notes = random.Random(0).choices(NOTES, k=len(pairs))
    frame = pd.DataFrame({"word": list(counts), "note": notes, "count": list(counts.values())})
    for delimiter in ",;\t|":
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC):
            yield "csv", by_csv(pairs, delimiter=delimiter, quoting=quoting)
            yield "csv", frame.to_csv(sep=delimiter, quoting=quoting, index=delimiter in ",;")
    yield "csv", frame.to_csv(sep=";", decimal=",")
    yield "csv", pd.Series(counts).to_csv()
    yield "txt", frame[["word", "count"]].to_csv(sep=" ", index=False)
    for value in (
        counts,
        pairs,
        *map(frame.to_dict, ["dict", "list", "records", "split", "tight", "index"]),
    ):
        yield "json", json.dumps(value)
        yield "json", json.dumps(value, indent=1, ensure_ascii=False)
    for value in (counts, pairs, frame[["word", "count"]].to_dict("records")):
        yield "yml", yaml.safe_dump(value)
        yield "py", f"WORDS = {value!r}"
    for table in (frame, frame.set_index("word"), pd.Series(counts), pd.Series(counts, name="n")):
        for orient in ("columns", "index", "split", "table"):
            yield "json", table.to_json(orient=orient, double_precision=15)
    yield "json", frame.to_json(orient="values", double_precision=15)
    yield "json", frame.to_json(orient="split", index=False, double_precision=15)
    yield "jsonl", frame.to_json(orient="records", lines=True, double_precision=15)


def unweighted_files(words):
    days = pd.date_range("2031-03-01", periods=len(words))
    history = pd.DataFrame({"day": days, "game": range(500, 500 + len(words)), "answer": words})
    for table in (pd.Series(words), pd.DataFrame({"word": words}), history):
        yield "csv", table.to_csv()
        yield "csv", table.to_csv(index=False)
        for orient in ("columns", "index", "records", "split", "table", "values"):
            yield "json", table.to_json(orient=orient, date_format="iso")
    yield "csv", by_csv([words])
    yield "txt", history.to_string()


@pytest.mark.parametrize("seed", range(4))
def test_a_random_lexicon_survives_every_usual_form(read, seed):
    counts = random_counts(seed)
    for suffix, text in weighted_files(counts):
        assert read(f"a.{suffix}", text).weights == pytest.approx(counts), text[:300]
    for suffix, text in unweighted_files(list(counts)):
        assert read(f"a.{suffix}", text) == wn.Lexicon(counts), text[:300]


def nested_aliases(n):
    return "a0: &a0 [mango]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(n))


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.csv", lambda n: "word,count" + "," * n + "\n" + "mango,1\n" * n),
        ("a.csv", lambda n: "word,count\n" + "mango,1\n" * n + "total" + ",1" * n),
        ("a.json", lambda n: json.dumps([{f"key{i}": i} for i in range(n)])),
        ("a.json", lambda n: json.dumps({f"a{i}": {"x": 1, f"b{i}": 1} for i in range(n)})),
        ("a.yml", nested_aliases),
        ("a.js", lambda n: "words = [" + "'mango'," * n + "]"),
    ],
)
def test_calls_and_memory_grow_in_step_with_the_file(read, name, make):
    def cost(size):
        calls = 0

        def count(*_):
            nonlocal calls
            calls += 1

        tracemalloc.start()
        sys.setprofile(count)
        with suppress(wn.WordleError):
            read(name, make(size))
        sys.setprofile(None)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return calls, peak

    with suppress(wn.WordleError):
        read(name, make(2))  # imports the parser
    assert all(large < 4 * small for small, large in zip(cost(50), cost(150), strict=True))


@pytest.mark.parametrize("run", [" ", "\u0301\u0316", "\n", "=", "a", "1,"])
@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.java"])
def test_a_long_run_costs_nothing(read, name, run):
    words = 'all = ["mango"]' if name == "a.java" else "mango\n" * 20
    assert "mango" in read(name, f"{words}\nx = {run * 5000}").answers
