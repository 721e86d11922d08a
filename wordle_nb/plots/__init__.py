"""Figures. Each takes its data first, draws on `ax=` or on a new figure, and returns the Axes."""

from .games import progress, review
from .leaderboard import leaders
from .rankings import letters, openers
from .seasons import season
from .splits import compare, distribution, overlap
from .strategies import cheat_sheet, tree
from .turn_counts import turns

__all__ = [
    "cheat_sheet",
    "compare",
    "distribution",
    "leaders",
    "letters",
    "openers",
    "overlap",
    "progress",
    "review",
    "season",
    "tree",
    "turns",
]
