"""`Game`, and the review of a finished game."""
