"""Measuring how each guess splits the answers.

Every metric is a sum, a count or a maximum over a guess's groups, so all that is needed is each
group's size and, with weights, its probability. A block of guesses is counted at once: every group
of every guess gets a slot of its own, and one `bincount` over the block's cells fills them all.

With many answers, a group's slot is its pattern's code plus an offset for the guess. With fewer
answers than patterns most such slots would stay empty, so a group takes the slot of one of its
members instead, and the work follows the number of answers.

Without weights, the entropy of n answers in groups of sizes k is ln n - sum(k ln k) / n, in nats.
The terms k ln k come from a table, so no logarithm is taken for a group.
"""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .arrays import Codes, Floats, Indices

Measures = dict[str, NDArray[Any]]

SPLIT_METRICS = ("entropy", "expected_left", "worst_case", "patterns", "quality")
# The chance to have won by the next turn: after each pattern, its likeliest word is played.
WIN_BY_NEXT = "win_by_next"

# A block of guesses is small enough for its arrays to stay in the processor's cache.
_DENSE_CELLS = 2**19
_SPARSE_CELLS = 2**15
_BLOCK_BINS = 2**20


def x_log_x(values: NDArray[Any]) -> Floats:
    """x ln x, with 0 for 0."""
    result: Floats = values * np.log(np.maximum(values, np.finfo(float).tiny))
    return result


def entropy_of(probabilities: Floats) -> float:
    return max(0.0, float(-x_log_x(probabilities).sum() / np.log(2)))


def joint_labels(columns: Codes) -> Indices:
    """Number the groups of answers (rows) that agree on the codes of all guesses (columns)."""
    labels = np.zeros(len(columns), dtype=np.intp)
    for codes in columns.T:
        labels = np.unique(labels * (int(codes.max()) + 1) + codes, return_inverse=True)[1]
    return labels


def _slots(table: Codes, bins: int) -> Iterator[tuple[Indices, tuple[int, int], int]]:
    """Give every group of every guess a slot of its own, a block of guesses at a time.

    Yields each cell's slot, the shape of the slots, and the axis along which a guess's slots lie.
    """
    answers, guesses = table.shape
    sparse = answers < bins
    wanted = max(16, _SPARSE_CELLS // answers) if sparse else min(128, _DENSE_CELLS // answers)
    width = max(1, min(guesses, wanted, _BLOCK_BINS // bins))
    offsets = (np.arange(width) * bins).astype(np.min_scalar_type(width * bins))
    buffer = np.empty(answers * width, dtype=np.intp)  # reused, since fresh memory is slow
    # A sparse group takes the slot of the member that is written last, so this is never cleared.
    scratch = np.empty(width * bins if sparse else 0, dtype=np.int32)
    for left in range(0, guesses, width):
        block = table[:, left : left + width]
        count = block.shape[1]
        slots = buffer[: block.size]
        slots.reshape(block.shape)[:] = block + offsets[:count]
        if not sparse:
            yield slots, (count, bins), 1
            continue
        if left == 0 or count < width:
            # numpy sums quickest when the longer side is the one that is contiguous.
            shape, axis = ((count, answers), 1) if answers > count else ((answers, count), 0)
            members = np.arange(block.size, dtype=np.int32).reshape(shape).swapaxes(0, axis).ravel()
        scratch[slots] = members
        slots[:] = scratch.take(slots)
        yield slots, shape, axis


def measure(
    table: Codes, bins: int, probabilities: Floats | None, names: Collection[str] = SPLIT_METRICS
) -> Measures:
    """The named metrics for each column of `table`, whose codes lie below `bins`.

    `probabilities` has one for each row, or is None if the answers are equally likely.
    """
    total = len(table)
    n_log_n = x_log_x(np.arange(total + 1))
    needs_sizes = probabilities is None or not {"entropy", WIN_BY_NEXT}.issuperset(names)
    cell_weights = np.empty(0)
    parts: dict[str, list[NDArray[Any]]] = {name: [] for name in names}

    # `sizes` has each group's number of answers, and `mass` its probability; both are 0 in a slot
    # that no group uses. Reducing either along `axis` gives one figure for each guess of the block.
    for slots, shape, axis in _slots(table, bins):
        count = shape[0] * shape[1]
        if needs_sizes:
            sizes = np.bincount(slots, minlength=count).reshape(shape)
        if probabilities is not None:
            if cell_weights.size != slots.size:
                cell_weights = np.repeat(probabilities, slots.size // total)
            mass = np.bincount(slots, cell_weights, minlength=count).reshape(shape)
        if "quality" in names or (probabilities is None and "entropy" in names):
            quality = n_log_n.take(sizes).sum(axis) / total

        for name, found in parts.items():
            if name == "quality":
                found.append(quality)
            elif name == "worst_case":
                found.append(sizes.max(axis))
            elif name == "patterns":
                found.append(np.count_nonzero(sizes, axis=axis))
            elif name == "entropy":
                nats = (
                    np.log(total) - quality if probabilities is None else -x_log_x(mass).sum(axis)
                )
                # Rounding must not give a guess that tells nothing 1e-16 bits, or -0.0.
                found.append(np.where(nats > 1e-13, nats / np.log(2), 0.0))
            elif name == "expected_left" and probabilities is None:
                # The sum of the squared sizes along `axis`, without making an array of squares.
                found.append(np.einsum("ij,ij->" + "ji"[axis], sizes, sizes) / total)
            elif name == "expected_left":
                found.append((mass * sizes).sum(axis))
            elif name == WIN_BY_NEXT and probabilities is None:
                found.append(np.count_nonzero(sizes, axis=axis) / total)
            elif name == WIN_BY_NEXT:
                likeliest = np.zeros(count)
                np.maximum.at(likeliest, slots, cell_weights)
                found.append(likeliest.reshape(shape).sum(axis))
            else:
                raise NotImplementedError(f"The metric {name!r} needs a branch in `measure`.")
    return {name: np.concatenate(found) for name, found in parts.items()}
