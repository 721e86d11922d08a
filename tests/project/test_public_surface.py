"""What programs may rely on. Names and keyword options can be added here, but never removed."""

import doctest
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
Game.adversarial(*, lexicon='nyt-2022', mode='normal', turns=20)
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
Lexicon.familiar
Lexicon.from_file(answers, guesses=None, *, length=5, drop_names=False, column=None, weights=None, \
encoding=None)
Lexicon.guesses
Lexicon.length
Lexicon.named(name, *, length=5)
Lexicon.weights
Lexicon.without(words, *, keep=0.06)
MultiGame(answers=None, *, boards=None, lexicon='nyt-2022', turns=None, seed=None)
MultiGame.answers
MultiGame.guess(word)
MultiGame.positions
MultiGame.share()
MultiGame.status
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
Position.table(guesses=None)
Position.turns_left
Strategy()
Strategy.cheat_sheet()
Strategy.failures
Strategy.load(path, position)
Strategy.mean
Strategy.mistakes(top=10)
Strategy.next_guess(position)
Strategy.opener
Strategy.results()
Strategy.save(path)
Strategy.total
Unsolvable < WordleError
WordleError < ValueError
advise(position, *, mode=None, past=None, top=5, familiar=True)
assist(position=None, *, mode=None, boards=1, past=None)
best_combinations(position, size=2, *, top=10, including=(), by='entropy')
best_shared_guess(positions)
check(exercise, answer, *, strict=False)
difficulty(position, openers=None, *, answers=None)
evaluate(position, guesses=None, *, top=None, prove=False, player='perfect')
explore(position=None)
is_english_word(s)
optimal_strategy(position, *, opener=None, allow_losses=False)
play(answer=None, *, lexicon=None, mode=None, turns=None, seed=None, coach=False, \
log=None, boards=1, adversary=False, start=None)
predict(position)
read_games(source=None, *, columns=None, encoding=None)
report(table)
review(guesses, answer=None, *, lexicon=None, mode=None, turns=None, engine=True, \
familiar=True, past=None)
review_games(games, *, lexicon='weighted')
score(guess, answer)
simulate(position, player=Position.best_guess, *, opener=None)
standings(games)
Report.save(path)
Report.share()
plots.cheat_sheet(strategy, *, ax=None)
plots.compare(position, openers, *, ax=None)
plots.distribution(position, *guesses, ax=None)
plots.leaders(table, *, ax=None)
plots.letters(position, *, ax=None)
plots.openers(position, words=(), *, x='entropy', y='worst_case', ax=None)
plots.overlap(position, first, second, *, ax=None)
plots.progress(game, *, ax=None)
plots.review(table, *, ax=None)
plots.season(table, *, ax=None)
plots.tree(strategy, *, branches=6, ax=None)
plots.turns(strategies, *, ax=None)
"""
COLUMNS = {
    "partition": "pattern: count probability bits words",
    "rank": "word: entropy expected_left worst_case patterns quality win_chance",
    "best_combinations": "None: words entropy expected_left worst_case patterns quality exact",
    "results": "answer: turns solved guesses",
    "cheat_sheet": "pattern: guess count",
    "mistakes": "None: position guess best_guess probability cost",
    "review": "turn: guess pattern before after expected_bits actual_bits best_guess skill luck "
    "likely mean loss_chance best_mean skill_cost luck_cost risk_cost fits people comment",
    "quick review": "turn: guess pattern before after expected_bits actual_bits luck "
    "likely fits people comment",
    "evaluate": "word: mean loss_chance exact",
    "read_games": "None: date player puzzle turns solved hard patterns guesses answer",
    "advise": "word: mean loss_chance entropy worst_case win_chance familiar",
    "casual evaluate": "word: mean loss_chance exact error",
    "difficulty": "answer: mean loss_chance in_1 in_2 in_3 in_4 in_5 in_6",
    "predict": "word: probability fits",
    "best_combinations by mean": "None: words entropy expected_left worst_case patterns quality "
    "exact mean",
    "review_games": "None: date player puzzle turns solved hard patterns guesses answer expected "
    "skill_cost luck_cost worst_turn position risk_cost",
    "standings": "player: games lost mean adjusted error",
}


def public_things():
    for name in wn.__all__:
        yield name, (thing := getattr(wn, name))
        if inspect.isclass(thing):
            members = sorted(member for member in vars(thing) if not member.startswith("_"))
            yield from ((f"{name}.{member}", getattr(thing, member)) for member in members)
    page = wn.report(wn.review([], "cat", lexicon=wn.Lexicon(["cat"]), engine=False))
    yield from ((f"Report.{name}", getattr(page, name)) for name in dir(page) if name[0] != "_")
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
    games = wn.read_games("Wordle 216 1/6").assign(player="Player 1", guesses=[("cat",)])
    tables = {
        "partition": position.partition("cat"),
        "rank": position.rank(),
        "best_combinations": wn.best_combinations(position),
        "results": wn.simulate(position).results(),
        "cheat_sheet": wn.simulate(position).cheat_sheet(),
        "mistakes": wn.simulate(position).mistakes(),
        "review": wn.review(["cat"], "cat", lexicon=position.lexicon),
        "quick review": wn.review(["cat"], "cat", lexicon=position.lexicon, engine=False),
        "evaluate": wn.evaluate(position),
        "read_games": wn.read_games("Wordle 216 3/6"),
        "advise": wn.advise(position),
        "casual evaluate": wn.evaluate(position, player="casual"),
        "difficulty": wn.difficulty(position),
        "predict": wn.predict(position),
        "best_combinations by mean": wn.best_combinations(position, by="mean"),
        "review_games": wn.review_games(games, lexicon=position.lexicon),
        "standings": wn.standings(games),
    }
    assert {name: f"{t.index.name}: {' '.join(t)}" for name, t in tables.items()} == COLUMNS


def uses(name, text):
    """Whether an example in `text` uses the name. Pytest runs them all, as doctests."""
    examples = doctest.DocTestParser().get_examples(text)
    return any(re.search(rf"\b{name.split('.')[-1]}\b", example.source) for example in examples)


def test_every_name_has_a_running_example_in_the_manual():
    pages = (Path(__file__).parents[2] / "docs").rglob("*.md")
    manual = "\n\n".join(page.read_text(encoding="utf-8") for page in pages)
    assert [name for name, _ in public_things() if not uses(name, manual)] == []


def test_every_function_class_and_method_has_a_running_example_in_its_docstring():
    things = [(name, inspect.getdoc(thing)) for name, thing in public_things() if callable(thing)]
    assert [name for name, text in things if not uses(name, text)] == []


def test_the_sites_api_page_has_every_function_and_class():
    page = (Path(__file__).parents[2] / "tools/site/api.rst").read_text(encoding="utf-8")
    listed = set(re.findall(r"auto\w+:: (\w+)", page))
    assert {name for name in wn.__all__ if callable(getattr(wn, name))} <= listed
