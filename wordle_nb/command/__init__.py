"""The command `wordle-nb`, which opens the lessons and writes the handouts for a class."""
