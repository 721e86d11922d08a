import json
from pathlib import Path

import pytest

import wordle_nb as wn
from wordle_nb.files import trees as files

HERE = Path(__file__).parent
LEXICON = wn.Lexicon("cat cow dog hog rat".split(), ["cod", "rot"])
PETS = wn.Position(LEXICON)
GAMES = [tuple(game.split()) for game in ("cat", "cat cow", "cat dog", "cat dog hog", "cat rat")]
CSV, TREE, JS = ((HERE / f"pets.{form}").read_text() for form in ("csv", "tree", "js"))


@pytest.fixture
def load(tmp_path):
    def load(text, position=PETS, encoding="utf-8"):
        (tmp_path / "file.txt").write_bytes(text.encode(encoding))
        return wn.Strategy.load(tmp_path / "file.txt", position)

    return load


def games_of(strategy):
    return list(strategy.results()["guesses"])


@pytest.mark.parametrize("text", [CSV, TREE, JS], ids=["csv", "tree", "js"])
@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (str, "utf-8"),
        (str, "utf-8-sig"),
        (str, "utf-16"),
        (lambda text: text.replace("\n", "\r\n"), "utf-8"),
        (lambda text: text.replace("\n", " \r\r"), "utf-8"),
        (lambda text: text.replace("cat", "CAT").replace("hog", "Hog"), "utf-8"),
        (lambda text: f"# From a café {{a: 1}}\n{text}\n// the end", "cp1252"),
        (lambda text: f"My best tree\n\n{text}\nSum 10\nAverage: 2.00 for cat\n", "utf-8"),
    ],
)
def test_every_form_as_people_save_it(load, text, change, encoding):
    assert games_of(load(change(text), encoding=encoding)) == GAMES


@pytest.mark.parametrize(
    "text",
    [
        CSV.upper().replace(",", ";"),
        CSV.replace(",", "\t"),
        CSV.replace(",", " "),
        CSV.replace(",", ", "),
        "Guess 1,Guess 2,Guess 3\n" + CSV.replace("\n", ",,\n") + ",\n,,\n",
        "sep=;\n" + "\n".join(";".join(f'"{word}"' for word in game) for game in GAMES[::-1]),
        ",0,1,2\n" + "\n".join(f"{n},{','.join(game)},{len(game)}" for n, game in enumerate(GAMES)),
        json.dumps(GAMES).replace("], ", "],\n"),
        CSV + "\ncat,cow",
        TREE.lower(),
        TREE.replace("    ", "\t"),
        "\n".join(map(str.strip, TREE.splitlines())),
        TREE.replace(" " * 13, "cat BBB1 dog ").replace("\n    ", "\ncat "),
        json.dumps(json.loads(JS[15:-2]), indent=2, sort_keys=True),
        JS.replace('"cow"', '" cow "').replace('"222": "cat"', '"222": "cat "'),
        JS.replace("export default", "const tree =").replace('"rat"', '{"guess": "rat"}'),
    ],
)
def test_other_layouts(load, text):
    assert games_of(load(text)) == GAMES


@pytest.mark.parametrize(
    "heading", ["guess,guess", "third,first", "first,second,third,fourth,fifth,sixth"]
)
def test_a_heading_of_five_letter_words(load, heading):
    position = wn.Position(wn.Lexicon(["crane", "slate"]))
    assert load(f"{heading}\ncrane\ncrane,slate\nTotal,3", position).total == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV.replace("cat,cow", "cat,cub,cow"), "line 2: 'cub' is not in the word list"),
        (CSV.replace("cat,cow", "cat,cows"), "line 2: .*3 letters"),
        (CSV.replace("cat,cow", "see below"), "line 2: .see. is not in"),
        (CSV.replace("cat,dog,hog", "cat,hog"), "line 4 .*'hog' .* line 3 plays 'dog'"),
        (CSV + "\ndog", "line 6 .*'dog' at the start .* line 1 plays 'cat'"),
        (CSV.replace("cat,cow", "cat,cow,cow"), "line 2 .*goes on after finding 'cow'"),
        (CSV + "\ncat,rot", "line 6 .*'rot' cannot be the answer"),
        (CSV.replace("cat,dog\n", ""), "no game for 1 answer .*: dog"),
        (CSV.replace("cat,rat", "cat,r4t"), "answer .*: rat.*Not taken for a game: line 5"),
        ("crane,slate", "no game of 3-letter words, and line 1 has"),
        ("# nothing", "no game"),
        ("", "empty"),
        (TREE.replace("GBB1", "GYB1"), "line 4 .*'cat' gets G-- against 'cow', .* says 'GY-'"),
        (TREE.replace("GBB1", "GBBB1"), "line 4 .*says 'G---'"),
        (TREE.replace("rat GGG2", "rat GGG3"), "line 3: 'GGG3' stands at turn 2"),
        (TREE.replace("rat GGG2", "GGG2"), "line 3: 'GGG2' has no word"),
        (TREE.replace("rat GGG2", "rat rat GGG2"), "line 3: 'rat' is followed by 'rat'"),
        (TREE.replace("rat GGG2", "rat"), "line 3: it does not end in a row of greens"),
        (TREE.replace(" hog GGG3", ""), "line 1: it does not end"),
        (TREE.split("\n", 1)[1], "line 1: it starts at turn 2"),
        (TREE.replace("    GGG1", ""), "no game for 1 answer .*: cat"),
        (JS.replace('"200"', '"210"'), "line 4 .*'cat' gets G--"),
        (JS.replace('"200"', '"2z0"'), "line 4: '2z0' is no pattern"),
        (JS.replace('"rat"', '"rut"'), "line 3: 'rut' is not in the word list"),
        (
            JS.replace('"rat"', '"rat", "022": {"guess": "rot", "map": {"202": "rat"}}'),
            "plays 'rat'",
        ),
        (JS.replace('"rat"', "null"), "a branch of 'cat' needs one \"guess\""),
        (JS.replace('"222": "cat"', '"222": "cow"'), "line 5 .*'cat' gets G--"),
        (JS[:-10], "line 5, column .*not valid JSON"),
        ('{"guess": ' + "9" * 5000 + "}", "the tree needs one"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_fault_is_refused_with_its_line(load, text, message):
    with pytest.raises(wn.WordleError, match=f"Cannot load 'file.txt': .*{message}"):
        load(text)


def test_the_mode_and_the_turns_are_the_positions(load):
    text = CSV.replace("cat,rat", "cat,dog,rat")
    assert load(text, wn.Position(LEXICON, turns=2)).failures == ("hog", "rat")
    with pytest.raises(wn.InvalidGuess, match=r"line 5 .*'dog' is not allowed in hard mode"):
        load(text, wn.Position(LEXICON, mode="hard"))


def test_a_tree_for_a_later_position_may_begin_with_its_rows(load):
    later = PETS.after("cat", "---")
    for text in ("dog\ndog,hog", "cat,dog\ncat,dog,hog", "\n".join(TREE.splitlines()[:2])):
        assert games_of(load(text, later)) == [("dog",), ("dog", "hog")]


def test_a_tree_for_another_list_is_told_which(load):
    text = "\n".join(f"salet,{answer}" for answer in wn.Lexicon.named("original").answers)
    with pytest.raises(wn.WordleError, match="those of the list 'original'"):
        load(text, wn.Position())


def test_limits(load, monkeypatch):
    with pytest.raises(wn.WordleError, match="line 1 is past the limit of 100 guesses"):
        load("cat," * 101)
    with pytest.raises(wn.WordleError, match="nested too deeply"):
        load('{"guess": "cat", "map": {"000": ' * 20_000)
    with pytest.raises(wn.WordleError, match="300,000 lines"):
        load("cat\n" * 300_002)
    monkeypatch.setattr(files, "MOST_GUESSES", 9)
    with pytest.raises(wn.WordleError, match="line 5 is past the limit"):
        load(CSV)
    monkeypatch.setattr(files, "LONGEST_TEXT", 9)
    with pytest.raises(wn.WordleError, match="limit of 9 characters"):
        load(CSV)


@pytest.mark.parametrize(
    ("path", "position", "message"),
    [
        (HERE / "missing.csv", PETS, "no such file"),
        (HERE, PETS, "folder"),
        (PETS, HERE / "pets.csv", "path of a file"),
        (HERE / "pets.csv", "original", "Expected a Position"),
        (HERE / "pets.csv", PETS.after("cat", "GGG"), "solved"),
    ],
)
def test_bad_arguments(path, position, message):
    with pytest.raises(wn.WordleError, match=message):
        wn.Strategy.load(path, position)
