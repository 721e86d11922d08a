"""Fits the model of a person to real games, and scores it: `python -m tools.people --help`."""
