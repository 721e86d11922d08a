"""The games of playing.py, compiled. With the same luck they are the same games, four times sooner.

It goes depth first. The games on one board draw their guesses and are sorted by the row that they
get, and each run of equal rows is then a board one level down. The terms are those of model.py, in
the same order, and a test holds the two together.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from ..engine.kernels.compiled import njit_cached, njit_inner, variable

Array = NDArray[Any]

# numba would not notice a change to a constant from another file, so these are repeated.
GREY, YELLOW, GREEN = range(3)
FIT, SLIP, TEST = range(3)
# Where each term stands among a kind's numbers: those of a tile, and those of a board.
GREEN_IN_PLACE, GREEN_ELSEWHERE, RULED_OUT, YELLOW_AT_FRONT, YELLOW_AT_END = range(5)
GREY_LETTER, GREEN_LETTER, YELLOW_LETTER, SPLITS, COMMON_NEW, COMMON_IF_OPEN = range(5, 11)
REPEAT_IF_OPEN = 11
CONSTANT, EASE, WORDS_LEFT, SLIPS, GREENS, YELLOWS, GREENS_IF_OPEN = range(7)
# What is noted of each letter. The last is the number of known words that fit and have it.
IS_TRIED, IS_PRESENT, IS_GREEN, WORDS_WITH = range(4)
_GAME_BITS, _CODE_BITS = 24, 16  # a game is sorted by one integer: its guess, its code, and itself
_ONE, _ALL = np.uint64(1), np.uint64(2**64 - 1)


class Model(NamedTuple):
    """A `Person` and its `Vocabulary`, as arrays."""

    letters: Array  # by word and place
    tiles: Array  # likewise
    tile_sets: Array
    everything: Array
    is_known: Array
    letter_commonness: Array
    front_runs: Array  # the vocabulary's halves
    fronts: Array
    back_runs: Array
    backs: Array
    running_openers: Array
    openers: Array
    word_weights: Array  # by kind and word
    tile_numbers: Array  # by kind and term
    board_numbers: Array  # likewise
    last_turn_tests: float
    kinds_allowed: int


class Board(NamedTuple):
    """The rows on the way down, and room to work on the deepest board."""

    guesses: Array  # by row
    colours: Array  # by row and place
    sets: Array  # after each number of rows
    kind_sets: Array  # by kind
    running: Array  # by kind: the total weight up to each 64 words
    scores: Array  # by kind and tile
    tried: Array  # by place and letter
    green_at: Array  # by place: the letter, or -1
    letter_facts: Array  # by fact and letter
    front_weights: Array
    back_weights: Array
    weights: Array  # by kind and word
    chances: Array  # by kind


def new_board(model: Model, guesses: Array, colours: Array, sets: Array, turns: int) -> Board:
    """Room for a game that starts with these rows and sets."""
    (_, length), alphabet = model.letters.shape, len(model.letter_commonness)
    chunks = sets.shape[1]
    return Board(
        np.pad(guesses, (0, turns)),
        np.pad(colours, ((0, turns), (0, 0))),
        np.tile(sets, (len(guesses) + turns + 1, 1, 1)),
        np.zeros((3, chunks), dtype=np.uint64),
        np.zeros((3, chunks)),
        np.zeros((3, 2 * length * alphabet)),
        np.zeros((length, alphabet), dtype=bool),
        np.zeros(length, dtype=np.int64),
        np.zeros((4, alphabet), dtype=np.int64),
        np.zeros(len(model.front_runs)),
        np.zeros(len(model.back_runs)),
        np.zeros((3, 64 * chunks)),
        np.zeros(3),
    )


@njit_inner
def _count_bits(bits: np.uint64) -> int:
    """The compiler turns this loop into one instruction."""
    count = 0
    while bits:
        bits &= bits - _ONE
        count += 1
    return count


@njit_inner
def _code(model: Model, guess: int, answer: int) -> int:
    shown, hidden, code, power = model.letters[guess], model.letters[answer], 0, 1
    for place in range(len(shown)):
        spare = 0
        for other in range(len(shown)):
            missed = shown[other] != hidden[other]
            spare += missed & (hidden[other] == shown[place])
            spare -= missed & (other < place) & (shown[other] == shown[place])
        code += power * (GREEN if shown[place] == hidden[place] else int(spare > 0))
        power *= 3
    return code


@njit_inner
def _add_row(model: Model, board: Board, row: int, guess: int, code: int) -> None:
    letters, colours = model.letters[guess], board.colours[row]
    board.guesses[row] = guess
    for place in range(len(letters)):
        code, colours[place] = divmod(code, 3)
    for place in range(len(letters)):
        shown = 0
        for other in range(len(letters)):
            shown += (letters[other] == letters[place]) & (colours[other] != GREY)
        for which in range(2):
            tile = model.tile_sets[place, letters[place], colours[place], shown, which]
            after = board.sets[row + 1, which]
            if place:
                for chunk in range(len(tile)):
                    after[chunk] &= tile[chunk]
            else:
                before = board.sets[row, which]
                for chunk in range(len(tile)):
                    after[chunk] = before[chunk] & tile[chunk]


@njit_inner
def _look(model: Model, board: Board, rows: int) -> int:
    """Note what the rows show, and the words of each kind. Returns how many known words fit."""
    facts, (length, alphabet) = board.letter_facts, board.tried.shape
    facts[:], board.tried[:], board.green_at[:] = 0, False, -1
    fitting, allowed = board.sets[rows, 0], board.sets[rows, 1]
    fits, slips, tests = board.kind_sets[FIT], board.kind_sets[SLIP], board.kind_sets[TEST]
    for chunk in range(len(fitting)):
        fits[chunk], slips[chunk] = fitting[chunk], allowed[chunk] & ~fitting[chunk]
        tests[chunk] = model.everything[chunk] & ~allowed[chunk]
    for row in range(rows):
        guess = board.guesses[row]
        slips[guess >> 6] &= ~(_ONE << np.uint64(guess & 63))
        tests[guess >> 6] &= ~(_ONE << np.uint64(guess & 63))
        for place in range(length):
            letter, colour = model.letters[guess, place], board.colours[row, place]
            board.tried[place, letter], facts[IS_TRIED, letter] = True, 1
            facts[IS_PRESENT, letter] |= colour != GREY
            if colour == GREEN:
                board.green_at[place], facts[IS_GREEN, letter] = letter, 1
    known = 0
    for chunk in range(len(fits)):
        bits = fits[chunk]
        while bits:
            word, bits = 64 * chunk + variable(trailing_zeros(bits)), bits & (bits - _ONE)
            if model.is_known[word]:
                known += 1
                for place in range(length):
                    is_first_copy = model.tiles[word, place] < length * alphabet
                    facts[WORDS_WITH, model.letters[word, place]] += is_first_copy
    return known


@njit_inner
def _score_tiles(model: Model, board: Board, kind: int, known: int) -> None:
    numbers, scores, facts = model.tile_numbers[kind], board.scores[kind], board.letter_facts
    (length, alphabet), openness = board.tried.shape, math.log1p(known) - 3
    for letter in range(alphabet):
        tried, present = facts[IS_TRIED, letter], facts[IS_PRESENT, letter]
        green, share = facts[IS_GREEN, letter], facts[WORDS_WITH, letter] / max(1, known)
        yellow, commonness = present - green, model.letter_commonness[letter]
        first_copy = (
            numbers[GREY_LETTER] * (tried - present)
            + numbers[GREEN_LETTER] * green
            + numbers[YELLOW_LETTER] * yellow
            + numbers[SPLITS] * 4 * share * (1 - share)
            + numbers[COMMON_NEW] * (1 - tried) * commonness
            + numbers[COMMON_IF_OPEN] * openness * commonness
        )
        for place in range(length):
            score = 0.0
            if present:
                is_green = board.green_at[place] == letter
                score = (
                    numbers[GREEN_IN_PLACE] * is_green
                    + numbers[GREEN_ELSEWHERE] * green * (board.green_at[place] < 0)
                    + numbers[RULED_OUT] * (board.tried[place, letter] and not is_green)
                    + numbers[YELLOW_AT_FRONT] * yellow * (place == 0)
                    + numbers[YELLOW_AT_END] * yellow * (place == length - 1)
                )
            scores[place * alphabet + letter] = score + first_copy
            scores[(length + place) * alphabet + letter] = (
                score + numbers[REPEAT_IF_OPEN] * openness
            )


@njit_inner
def _weigh(model: Model, board: Board, kind: int) -> None:
    total, words, scores = 0.0, board.kind_sets[kind], board.scores[kind]
    for chunk in range(len(words)):
        bits = words[chunk]
        while bits:
            word, bits = 64 * chunk + variable(trailing_zeros(bits)), bits & (bits - _ONE)
            score = 0.0
            for place in range(model.tiles.shape[1]):
                score += scores[model.tiles[word, place]]
            board.weights[kind, word] = model.word_weights[kind, word] * math.exp(score)
            total += board.weights[kind, word]
        board.running[kind, chunk] = total


@njit_inner
def _multiply_out(runs: Array, factors: Array, products: Array) -> None:
    for run in range(len(runs)):
        product = 1.0
        for place in range(runs.shape[1]):
            product *= factors[runs[run, place]]
        products[run] = product


@njit_inner
def _weigh_tests(model: Model, board: Board) -> None:
    """The same as `_weigh`, but quicker where nearly every word is a choice."""
    factors, weights, own = board.scores[TEST], board.weights[TEST], model.word_weights[TEST]
    for tile in range(len(factors)):
        factors[tile] = math.exp(factors[tile])
    _multiply_out(model.front_runs, factors, board.front_weights)
    _multiply_out(model.back_runs, factors, board.back_weights)
    for word in range(len(own)):
        front, back = board.front_weights[model.fronts[word]], board.back_weights[model.backs[word]]
        weights[word] = own[word] * front * back
    total = 0.0
    for chunk in range(board.kind_sets.shape[1]):
        bits, some = board.kind_sets[TEST, chunk] ^ _ALL, weights[64 * chunk : 64 * chunk + 64]
        while bits:
            some[trailing_zeros(bits)], bits = 0, bits & (bits - _ONE)
        a = b = c = d = 0.0  # four sums at once keep the processor busy
        for i in range(16):
            a, b, c, d = a + some[i], b + some[i + 16], c + some[i + 32], d + some[i + 48]
        total += a + b + c + d
        board.running[TEST, chunk] = total


@njit_inner
def _find(running: Array, point: float) -> int:
    low, high = 0, len(running) - 1
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if running[middle] <= point else (low, middle)
    return low


@njit_inner
def _draw(board: Board, kind: int, luck: float) -> int:
    running = board.running[kind]
    point = luck * running[-1]
    chunk = _find(running, point)
    total, bits, word = running[chunk - 1] if chunk else 0.0, board.kind_sets[kind, chunk], 0
    while bits and total <= point:
        word, bits = 64 * chunk + variable(trailing_zeros(bits)), bits & (bits - _ONE)
        total += board.weights[kind, word]
    return word


@njit_inner
def _weigh_kinds(model: Model, board: Board, known: int, is_last_turn: bool) -> None:
    length, alphabet = board.tried.shape
    greens = yellows = slips = 0
    for place in range(length):
        greens += board.green_at[place] >= 0
    for letter in range(alphabet):
        yellows += board.letter_facts[IS_PRESENT, letter] - board.letter_facts[IS_GREEN, letter]
    any_test = np.uint64(0)
    for chunk in range(board.kind_sets.shape[1]):
        slips += _count_bits(board.kind_sets[SLIP, chunk])
        any_test |= board.kind_sets[TEST, chunk]
    ease, openness = math.log(board.running[FIT, -1]), math.log1p(known) - 3
    odds = board.chances
    odds[FIT], odds[SLIP], odds[TEST] = 1, 0, 0
    for kind in range(SLIP, model.kinds_allowed):
        numbers = model.board_numbers[kind]
        score = (
            numbers[CONSTANT]
            + numbers[EASE] * ease
            + numbers[WORDS_LEFT] * openness
            + numbers[SLIPS] * math.log1p(slips)
            + (numbers[GREENS] + numbers[GREENS_IF_OPEN] * openness) * greens * 5 / length
            + numbers[YELLOWS] * yellows * 5 / length
        )
        odds[kind] = math.exp(score) if (slips > 0 if kind == SLIP else any_test != 0) else 0.0
    if is_last_turn:
        odds[TEST] *= model.last_turn_tests
    total = odds[FIT] + odds[SLIP] + odds[TEST]
    for kind in range(3):
        odds[kind] /= total


@njit_inner
def _take_turn(
    model: Model,
    board: Board,
    rows: int,
    is_last_turn: bool,
    games: Array,
    answers: Array,
    now: tuple[Array, Array, Array, Array],
) -> None:
    """Play one turn of the games on one board. Each entry of `games` takes on its new row."""
    given, luck, played, chances = now
    known, weighed = 0, 0  # a bit for each kind whose words have been weighed
    for index in range(len(games)):
        game = games[index] & (1 << _GAME_BITS) - 1
        guess, answer = given[game], answers[game]
        chance = 1.0 if guess == answer else 0.0
        if guess < 0 and not rows:
            guess, chance = _find(model.running_openers, luck[game, 1]), model.openers[answer]
        elif guess < 0:
            if not weighed:
                known, weighed = _look(model, board, rows), 1
                _score_tiles(model, board, variable(FIT), known)
                _weigh(model, board, variable(FIT))
                _weigh_kinds(model, board, known, is_last_turn)
            odds = board.chances
            chance = odds[FIT] * board.weights[FIT, answer] / board.running[FIT, -1]
            kind = int(luck[game, 0] >= odds[FIT]) + int(luck[game, 0] >= odds[FIT] + odds[SLIP])
            kind = FIT if is_last_turn else kind
            if not weighed >> kind & 1:
                weighed |= 1 << kind
                _score_tiles(model, board, kind, known)
                if kind == TEST:
                    _weigh_tests(model, board)
                else:
                    _weigh(model, board, kind)
            guess = _draw(board, kind, luck[game, 1])
        played[game], chances[game] = True, chance
        games[index] = (guess << _CODE_BITS | _code(model, guess, answer)) << _GAME_BITS | game


@njit_cached
def play(
    model: Model,
    board: Board,
    first_row: int,
    answers: Array,
    given: Array,
    luck: Array,
    played: Array,
    chances: Array,
) -> None:
    """Fill `played` and `chances`, as `play` in playing.py does."""
    turns, won = len(given), 3 ** model.letters.shape[1] - 1
    games = np.arange(len(answers))
    ends = np.full(turns, len(games))  # for each level, where the games of its board end
    start = turn = 0
    while True:
        some, is_last = games[start : ends[turn]], turn + 1 == turns
        now = given[turn], luck[turn], played[turn], chances[turn]
        _take_turn(model, board, first_row + turn, is_last, some, answers, now)
        if is_last:
            start = ends[turn]
        elif len(some) > 1:
            some.sort()
        # The next board is the next run of equal rows that has not won, here or further up.
        while start < len(games):
            while start == ends[turn]:
                turn -= 1
            row, end = games[start] >> _GAME_BITS, start + 1
            while end < ends[turn] and games[end] >> _GAME_BITS == row:
                end += 1
            guess, code = row >> _CODE_BITS, row & (1 << _CODE_BITS) - 1
            if code != won:
                _add_row(model, board, first_row + turn, guess, code)
                turn += 1
                ends[turn] = end
                break
            start = end
        else:
            return
