"""No check accepts wrong work: a solution with one small change, or a number that is near."""

import ast
import copy
import itertools
import math
import random
import re
from collections import Counter
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest

import wordle_nb as wn
from tests.plain import is_accepted, score

# Any member of a family may be written by mistake for another.
OPERATORS = [
    [ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv],
    [ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE],
    [ast.In, ast.NotIn],
]
FUNCTIONS = [
    ["max", "min", "sum", "len"],
    ["log2", "log", "log10"],
    ["sorted", "list", "reversed", "set"],
    ["sum", "mean", "max", "prod"],
    ["remove", "append", "count"],
]


def solution_of(exercise):
    for path in (Path(__file__).parents[2] / "notebooks").glob("0*.ipynb"):
        for check, solution in itertools.pairwise(nbformat.read(path, as_version=4).cells):
            if check.source.startswith(f'wn.check("{exercise}"'):
                return ast.parse(re.search(r"(?s)```python\n(.*?)```", solution.source)[1]).body[0]


def relatives(member, families):
    return [other for family in families if member in family for other in family if other != member]


def changes_to(node, variables):
    """What might have been written in place of one node of a function's syntax tree."""
    match node:
        case ast.Name(id=name, ctx=ast.Load()):
            others = relatives(name, [variables, *FUNCTIONS])
            yield from (ast.Name(other, ast.Load()) for other in others)
        case ast.Attribute(value=value, attr=name):
            yield from (ast.Attribute(value, other) for other in relatives(name, FUNCTIONS))
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (-1, 0.01, 0.1, 1))
        case ast.Constant(value=str()):
            yield from map(ast.Constant, ["", "0", "1", "G", "Y", "-"])
        case ast.BinOp(left=left, op=operator, right=right):
            yield from (left, right, ast.BinOp(right, operator, left))
            yield from (ast.Call(ast.Name(name), [left, right], []) for name in ("min", "max"))
        case ast.Compare(left=left, ops=operators, comparators=[right]):
            yield from (ast.Constant(True), ast.Compare(right, operators, [left]))
        case ast.Call(func=function, args=arguments, keywords=keywords):
            yield from arguments
            yield ast.Call(function, arguments[::-1], keywords)
            yield ast.Call(function, arguments, [])
        case ast.Subscript(value=value, ctx=ast.Load()):
            yield value
        case ast.For() | ast.While():  # it ends after one round
            yield type(node)(**{**vars(node), "body": [*node.body, ast.Break()]})
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            yield ast.Pass()
    if isinstance(node, ast.For | ast.comprehension):  # it skips the first item, or the last
        for part in ("1:", ":-1"):
            fewer = ast.parse(f"list({ast.unparse(node.iter)})[{part}]", mode="eval").body
            yield type(node)(**{**vars(node), "iter": fewer})
    yield from (other() for other in relatives(type(node), OPERATORS))


def replaced(node, parent, field, place, new):
    """The function's source with one child of `parent` replaced."""
    old = getattr(parent, field)
    setattr(parent, field, new if place is None else [*old[:place], new, *old[place + 1 :]])
    source = ast.unparse(ast.fix_missing_locations(copy.copy(node)))
    setattr(parent, field, old)
    return source


def mutants(function):
    nodes = list(ast.walk(function))
    variables = [argument.arg for argument in function.args.args]
    variables += {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    found = set()
    for parent in nodes:
        for field, value in list(ast.iter_fields(parent)):
            for place, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
                for new in changes_to(child, variables):
                    found.add(replaced(function, parent, field, place, new))
    return sorted(found - {ast.unparse(function)})


def defined_by(source):
    # A loop that a change has made endless runs out of fuel, and stops with an error.
    source = re.sub(
        r"(?m)^    while (.*):$",
        r"    fuel = iter(range(1, 99))\n    while next(fuel) and (\1):",
        source,
    )
    exec(source, {"np": np, "log2": math.log2, "log": math.log, "log10": math.log10}, made := {})
    return made.popitem()[1]


# The judges below share no code with the checks, and try far more inputs.


def scores_rightly(scorer):
    words = ["".join(letters) for letters in itertools.product("abc", repeat=5)]
    pairs = random.Random(0).sample(list(itertools.product(words, words)), 2000)
    return all(wn.Pattern(scorer(*pair)) == score(*pair) for pair in pairs)


def gives_the_entropy(function):
    rng = random.Random(0)
    for _ in range(200):
        sizes = np.array(rng.choices(range(1, 50), k=rng.randint(1, 30)))
        shares = sizes / sizes.sum()
        if function(sizes.tolist()) != pytest.approx(-shares @ np.log2(shares)):
            return False
    return True


def builds_a_shortest_code(function):
    rng = random.Random(1)
    for _ in range(300):
        weights = sorted((rng.random() ** 3 for _ in range(rng.randint(2, 14))), reverse=True)
        odds = pd.Series(weights, [f"word{place}" for place in range(len(weights))]) / sum(weights)
        code, piles, shortest = function(odds), list(odds), 0
        while len(piles) > 1:
            first, second, *rest = sorted(piles)
            piles, shortest = [first + second, *rest], shortest + first + second
        mean = sum(chance * len(code[word]) for word, chance in odds.items())
        clash = any(a.startswith(b) for a, b in itertools.permutations(code.values(), 2))
        if clash or mean != pytest.approx(shortest):
            return False
    return True


def gives_the_divergence(function):
    rng = np.random.default_rng(0)
    for _ in range(100):
        weights = rng.random((2, 8)) ** 4 * (rng.random((2, 8)) > 0.1)
        truth, belief = (pd.Series(row / row.sum()) for row in weights)
        pairs = zip(truth, belief, strict=True)
        right = sum(p * math.log2(p / q) if q else math.inf for p, q in pairs if p)
        with np.errstate(all="ignore"):
            if function(truth, belief) != pytest.approx(right):
                return False
    return True


def averages_under_the_target(bot):
    def guesses_in_all(position):
        guess = bot(position)
        patterns = Counter(score(guess, answer) for answer in position.candidates)
        later = (position.after(guess, pattern) for pattern in patterns if pattern != "GGGGG")
        return len(position.candidates) + sum(map(guesses_in_all, later))

    return guesses_in_all(wn.Position()) / len(wn.Position().candidates) < 3.7


JUDGES = {
    "scorer": scores_rightly,
    "entropy": gives_the_entropy,
    "huffman": builds_a_shortest_code,
    "divergence": gives_the_divergence,
    "bot": averages_under_the_target,
}


@pytest.mark.parametrize("exercise", JUDGES)
def test_a_changed_solution_is_accepted_only_if_it_is_still_right(exercise):
    solution, is_right = solution_of(exercise), JUDGES[exercise]
    original = defined_by(ast.unparse(solution))
    assert is_accepted(exercise, original)
    assert is_right(original)
    sources = mutants(solution)
    accepted = [source for source in sources if is_accepted(exercise, defined_by(source))]
    assert len(accepted) < len(sources) / 4
    assert [source for source in accepted if not is_right(defined_by(source))] == []


# For each exercise: the last place that it asks for, and the answers that are right to that place.
NUMBERS = {
    "halvings": (0.01, [4]),
    "overlap": (0.01, [1.35, 1.36]),  # the second is the sum of three rounded entropies
    "capacity": (0.01, [5.26]),
    "posterior": (0.001, [0.222]),
    "patterns": (0.5, [77]),
    "price": (0.5, [463]),
    "bound": (0.5, [6784]),
    "two guesses": (0.5, [146]),
}


@pytest.mark.parametrize("exercise", NUMBERS)
def test_a_number_that_is_nearly_right_is_not_accepted(exercise):
    step, right = NUMBERS[exercise]
    nearby = [round(right[0] + step * steps, 3) for steps in range(-12, 13)]
    assert [number for number in nearby if is_accepted(exercise, number)] == right
    for factor in (-1, 0.001, 0.01, 0.1, 10, 100, 1000):
        wrong = round(right[0] * factor, 6)
        assert not is_accepted(exercise, wrong)
        # As text, "6.784" is how much of the world writes 6,784.
        assert is_accepted(exercise, str(wrong)) == (str(wrong) == "6.784")
