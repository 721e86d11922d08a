"""How well the advice and the quick search play: `python -m benchmarks.strength`."""

from collections.abc import Callable

import wordle_nb as wn

PLAYS = (
    ("nyt-2022", "normal", "best_guess", None),
    ("nyt-2022", "normal", "engine", "tarse"),
    ("nyt-2022", "hard", "best_guess", None),
    ("nyt-2022", "hard", "engine", "salet"),
    ("weighted", "normal", "best_guess", None),
    ("weighted", "normal", "engine", "tarse"),
    ("weighted", "hard", "engine", None),
    ("weighted", "hard", "engine", "tarse"),
    ("weighted", "hard", "engine", "crane"),
    ("weighted", "normal", "advise", None),
    ("weighted", "hard", "advise", None),
    ("weighted", "hard", "advise", "tarse"),
    ("weighted", "hard", "advise", "crane"),
)
PLAYERS: dict[str, Callable[[wn.Position], str] | str] = {
    "engine": "engine",
    "best_guess": wn.Position.best_guess,
    "advise": lambda position: wn.advise(position, top=1).index[0],
}


def main() -> None:
    classic = list(wn.Lexicon.named("nyt-2022").answers)
    weights = wn.Lexicon.named("weighted").weights or {}
    likely = [word for word, weight in weights.items() if weight == 0.5]
    print(f"| List | Mode | Player | Opener | Total | Mean | Lost | Lost of {len(likely)} |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    for name, mode, player, opener in PLAYS:
        choose = PLAYERS[player]
        strategy = wn.simulate(wn.Position(name, mode=mode), choose, opener=opener)
        turns, lost = strategy.results()["turns"][classic], set(strategy.failures)
        cells = (
            *(f"`{name}`", mode, player, opener or f"{strategy.opener} (its own)"),
            *(f"{turns.sum():,}", f"{turns.mean():.3f}", len(lost.intersection(classic))),
            len(lost.intersection(likely)) if name == "weighted" else "",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
