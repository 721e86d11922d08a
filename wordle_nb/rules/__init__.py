"""The rules of the game: letters, patterns, modes, errors, colours and tiles."""
