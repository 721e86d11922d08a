"""What programs may rely on. Lines can be added here, but never changed or removed."""

import inspect
import re
from pathlib import Path

import wordle_nb as wn

SURFACE = """
CORRECT_COLOR
ENGLISH_WORDS
MISSING_COLOR
PRESENT_COLOR
Game(answer=None, *, lexicon='nyt-2022', mode='normal', turns=6, seed=None)
Game.answer
Game.daily(date=None, *, lexicon='nyt-2022', mode='normal', turns=6)
Game.guess(word)
Game.keyboard
Game.position
Game.share()
Game.status
ImpossibleClue < WordleError
InvalidGuess < WordleError
Lexicon(answers, guesses=(), *, weights=None)
Lexicon.answers
Lexicon.from_file(answers, guesses=None, *, length=5, drop_names=False)
Lexicon.guesses
Lexicon.length
Lexicon.named(name, *, length=5)
Lexicon.weights
Pattern(text)
Pattern.emoji
Position(lexicon='nyt-2022', *, mode='normal', turns=6)
Position.after(guess, pattern)
Position.best_guess()
Position.bits
Position.candidates
Position.clues
Position.entropy(*guesses)
Position.legal_guesses
Position.lexicon
Position.mode
Position.off_list
Position.partition(*guesses)
Position.rank(by='entropy')
Position.solved
Position.turns_left
Strategy()
Strategy.cheat_sheet()
Strategy.failures
Strategy.mean
Strategy.next_guess(position)
Strategy.opener
Strategy.results()
Strategy.total
Unsolvable < WordleError
WordleError < ValueError
assist(position=None)
best_combinations(position, size=2, *, top=10)
explore(position=None)
is_english_word(s)
optimal_strategy(position, *, opener=None)
play(answer=None, *, lexicon='nyt-2022', mode='normal', turns=6, seed=None, coach=False)
review(guesses, answer, *, lexicon='weighted', mode='normal')
score(guess, answer)
simulate(position, player=Position.best_guess, *, opener=None)
plots.compare(position, openers, *, ax=None)
plots.distribution(position, *guesses, ax=None)
plots.letters(position, *, ax=None)
plots.openers(position, words=(), *, x='entropy', y='worst_case', ax=None)
plots.overlap(position, first, second, *, ax=None)
plots.progress(game, *, ax=None)
plots.tree(strategy, *, branches=6, ax=None)
plots.turns(strategies, *, ax=None)
"""
COLUMNS = {
    "partition": "pattern: count probability bits words",
    "rank": "word: entropy expected_left worst_case patterns quality win_chance",
    "best_combinations": "None: words entropy expected_left worst_case patterns quality exact",
    "results": "answer: turns solved guesses",
    "cheat_sheet": "pattern: guess count",
    "review": "turn: guess pattern before after expected_bits actual_bits best_guess skill luck",
}


def public_things():
    for name in wn.__all__:
        yield name, (thing := getattr(wn, name))
        if inspect.isclass(thing):
            members = sorted(member for member in vars(thing) if not member.startswith("_"))
            yield from ((f"{name}.{member}", getattr(thing, member)) for member in members)
    yield from ((f"plots.{name}", getattr(wn.plots, name)) for name in wn.plots.__all__)


def describe(name, thing):
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return f"{name} < {thing.__base__.__name__}"
    if not callable(thing):
        return name
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(thing).parameters.values()
        if parameter.name != "self"
    ]
    return name + re.sub(r"<function (\S+) at \w+>", r"\1", str(inspect.Signature(parameters)))


def test_names_and_signatures():
    assert [describe(*entry) for entry in public_things()] == SURFACE.strip().splitlines()


def test_table_columns():
    position = wn.Position(wn.Lexicon(["cat", "cot"]))
    tables = {
        "partition": position.partition("cat"),
        "rank": position.rank(),
        "best_combinations": wn.best_combinations(position),
        "results": wn.simulate(position).results(),
        "cheat_sheet": wn.simulate(position).cheat_sheet(),
        "review": wn.review(["cat"], "cat", lexicon=position.lexicon),
    }
    assert {name: f"{t.index.name}: {' '.join(t)}" for name, t in tables.items()} == COLUMNS


def test_every_name_has_a_docstring_and_an_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")
    examples = "\n".join(line for line in manual.splitlines() if line.startswith((">>>", "...")))
    for name, thing in public_things():
        assert len(inspect.getdoc(thing)) > 20, name
        assert re.search(rf"\.{name.split('.')[-1]}\b", examples), name
