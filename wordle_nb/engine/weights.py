"""Weights as whole numbers, so that the search's sums and ties are exact."""

import math
from fractions import Fraction

import numpy as np

from ..core.arrays import Floats, Indices

LARGEST_SUM = 2_000_000_000


def whole_weights(probabilities: Floats) -> Indices:
    """Whole numbers in the same proportions, or else as near to them as `LARGEST_SUM` allows."""
    distinct, which = np.unique(probabilities, return_inverse=True)
    scale, room = 1, LARGEST_SUM * float(distinct[0])
    for ratio in (distinct / distinct[0]).tolist():
        near = Fraction(ratio).limit_denominator(10**5)
        scale = math.lcm(scale, near.denominator)
        if scale > room or abs(near - ratio) > 1e-12 * ratio:
            return np.maximum(1, np.rint(probabilities * LARGEST_SUM)).astype(np.intp)
    whole: Indices = np.rint(distinct / distinct[0] * scale).astype(np.intp)
    return whole[which]
