"""Turning pattern codes into the search's two tables of labels."""

import numpy as np
from numpy.typing import NDArray

from .compiled import njit_noalloc
from .layout import Numbers, Table
from .simd import LANES

_SAMPLE = 600  # answers; enough to tell a guess's large groups from its small ones


@njit_noalloc
def fill_table(table: Table, codes: NDArray[np.uint16], first: int, scratch: Numbers) -> None:
    """Label the guesses from `first` on, whose codes are the rows of `codes`.

    `scratch` has three rows of zeros, with a cell for each code, and is left that way.
    """
    sizes, label_of, seen = scratch[0], scratch[1], scratch[2]
    guesses, answers = codes.shape
    for guess in range(guesses):
        row, out = codes[guess], table.by_guess[first + guess]
        distinct = largest = count = 0
        for answer in range(0, answers, 1 + answers // _SAMPLE):
            code = row[np.uintp(answer)]
            seen[distinct] = code
            distinct += sizes[code] == 0
            sizes[code] += 1
            largest = max(largest, sizes[code])
        while count < distinct:  # a rough order will do
            largest = largest * 2 // 3
            for index in range(count, distinct):
                code = seen[index]
                if sizes[code] > largest:
                    seen[index], seen[count] = seen[count], code
                    count = label_of[code] = count + 1
        for answer in range(answers):
            code = row[answer]
            if label_of[code] == 0:
                seen[count] = code
                count = label_of[code] = count + 1
            out[answer] = label_of[code] - 1
        for index in range(count):
            sizes[seen[index]] = label_of[seen[index]] = 0
        block = (first + guess) // LANES
        table.labels[block] = max(table.labels[block], count)
