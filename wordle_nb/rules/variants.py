"""The names of the game's variants, as shares and the log write them."""

MOST_BOARDS = 8
CLASSIC, ADVERSARY = "classic", "adversary"
VARIANT_FORM = rf"{CLASSIC}|{ADVERSARY}|[2-{MOST_BOARDS}] boards"
