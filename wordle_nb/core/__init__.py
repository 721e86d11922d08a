"""Word lists and positions: `Lexicon`, the pattern table, the metrics, and one step ahead."""
