"""The kinds of array that the layers hand each other."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Letters = NDArray[np.uint32]  # a row of code points for each word
Codes = NDArray[np.unsignedinteger[Any]]  # patterns as numbers
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
