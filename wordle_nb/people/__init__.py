"""The casual player, who guesses any familiar word that fits the clues. It needs only numpy."""
