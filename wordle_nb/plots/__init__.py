"""Figures. Each takes its data first, draws on `ax=` or on a new figure, and returns the Axes."""

from .games import progress
from .rankings import letters, openers
from .splits import compare, distribution, overlap
from .strategies import tree, turns

__all__ = [
    "compare",
    "distribution",
    "letters",
    "openers",
    "overlap",
    "progress",
    "tree",
    "turns",
]
