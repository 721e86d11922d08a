"""Word combinations, strategies and the proved optimum. The only layer that uses numba."""
