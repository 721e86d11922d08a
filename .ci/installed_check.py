"""Run against an installed copy, outside the checkout: every part of the package must work."""

import subprocess
import sys
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

import pandas as pd

import wordle_nb as wn

assert "site-packages" in Path(wn.__file__).parts, wn.__file__
kernel = "command/jupyter/kernels/python3/kernel.json"
for shipped in ("py.typed", "data/licenses/scowl.txt", "data/weights.txt", kernel):
    assert (files("wordle_nb") / shipped).is_file(), shipped

# The lists, the book and the searches.
start = wn.Position("original")
assert start.rank().index[0] == "soare"
assert start.table(["rates"]).loc["relic", "rates"] == 165
assert wn.is_english_word("entropy")
assert "planet" in wn.Lexicon(["garden"], "english").guesses
assert wn.evaluate(wn.Position("nyt-2023"), "adieu")["exact"].all()
assert wn.evaluate(wn.Position(), "slate", player="casual")["error"].item() <= 0.003
assert wn.predict(wn.Position()).index[0] == "adieu"
assert wn.optimal_strategy(start, opener="salet").total == 7920
later = start.after("crane", "---G-")
assert wn.best_combinations(later, top=1, by="mean")["mean"].item() < 4
assert len(wn.difficulty(later)) == len(later.candidates)

# Files, which need the libraries for encodings and workbooks.
with tempfile.TemporaryDirectory() as folder:
    (past := Path(folder, "past.txt")).write_text("STUNG\nPOINT\n", encoding="utf-16")
    today = wn.Lexicon.named("weighted").without(past, keep=0.06)
    diary = {"player": ["가나", "Player 2"], "puzzle": 216, "guesses": "crane stung sting"}
    pd.DataFrame(diary).to_excel(workbook := Path(folder, "games.xlsx"), index=False)
    games = wn.read_games(workbook)
assert wn.advise(wn.Position(today, mode="hard").after("crane", "---G-")).index[0] == "sting"
season = wn.review_games(games, lexicon="original")
assert season["turns"].tolist() == [3, 3]
for ax in (
    wn.plots.season(season),
    wn.plots.leaders(wn.standings(games)),
    wn.plots.review(wn.review(["crane", "sting"], "sting", lexicon="original")),
):
    assert ax.get_title("left")

wn.check("halvings", 4, strict=True)
for widget in (wn.play(start=later), wn.assist(later, past=["stung"]), wn.explore(start)):
    state = widget.get_state()
    assert "export default" in state["_esm"]
    assert ".wn-tile" in state["_css"]
    assert "image/png" in widget._repr_mimebundle_()[0]

# The command. JupyterLab's --version ends it as soon as the lessons are copied.
with tempfile.TemporaryDirectory() as folder:
    for arguments in (["--version"], ["lab", "--version"], ["handouts"]):
        command = [Path(sys.executable).with_name("wordle-nb"), *arguments]
        subprocess.run(command, cwd=folder, check=True)
    for made in ("wordle-lessons/notebooks", "handouts"):
        assert "image/png" in Path(folder, made, "02_entropy.ipynb").read_text(encoding="utf-8")
        assert Path(folder, made, "diary.csv").is_file()
    assert any(Path(folder, "handouts/manual").rglob("*.md"))
    with zipfile.ZipFile(next(Path(folder, "handouts").glob("*.whl"))) as wheel:
        assert "wordle_nb/data/weights.txt" in wheel.namelist()
        assert not any(b"<summary>Solution" in wheel.read(name) for name in wheel.namelist())
print("The installed package works.")
