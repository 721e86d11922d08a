"""Word lists: `Lexicon`, the built-in lists and the reader of word files."""
