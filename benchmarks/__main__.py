"""Prints a Markdown table of the benchmarks. Each run has a fresh process, so nothing is cached."""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

import wordle_nb as wn

from . import work
from .stopwatch import report
from .yardstick import measure_y

ROOT = Path(__file__).parent.parent
DODDLE = ("doddle==1.6.0", "numpy<2")


def run(*command: str | Path) -> Any:
    environment = {**os.environ, "TQDM_DISABLE": "1"}
    output = subprocess.check_output(command, cwd=ROOT, env=environment, text=True)
    return json.loads(output.splitlines()[-1])


def doddle_python() -> Path:
    folder = ROOT / ".venv" / "doddle"
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *DODDLE], check=True)
    return folder / "bin/python"


def of_y(share: float) -> str:
    return f"Y/{1 / share:,.{int(share > 0.1)}f}" if share < 0.6 else f"{share:.1f} Y"


def print_row(title: str, seconds: float, y: float, target: float | None, figures: Any) -> None:
    goal = "" if target is None else of_y(target) + ("" if seconds <= target * y else " MISSED")
    memory = f"{figures['peak']:,.0f} (+{figures['peak'] - figures['before']:,.0f})"
    cells = (title, f"{seconds:.2f}", of_y(seconds / y), goal, memory, str(figures["result"]))
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=...", description=__doc__)
    parser.add_argument("--all-openers", action="store_true", help="prove the best opener too")
    parser.add_argument("--doddle", action="store_true", help="install Doddle and time it too")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, as on a busy machine")
    parser.add_argument("--only", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.cpu:
        work.clock = time.process_time
    if options.only:
        report(work.BY_TITLE[options.only].prepare())
        return

    lexicon = wn.Lexicon.named("original")
    y = measure_y(lexicon.answers, lexicon.guesses)
    print(f"Y = {y:.0f} s\n")
    print(
        "| Work | Seconds | Ratio | Target | Peak MB (added) | Result |\n|---|--:|--:|--:|--:|---|"
    )
    taken = {}
    for piece in (*work.USUAL, work.ALL_OPENERS) if options.all_openers else work.USUAL:
        clock = "cpu" if piece.by_cpu or options.cpu else "wall"
        runs = [
            run(sys.executable, "-m", "benchmarks", "--only", piece.title, *sys.argv[1:])
            for _ in range(piece.repeats)
        ]
        best = min(runs, key=lambda figures: figures[clock])
        taken[piece] = best[clock]
        for name, target in piece.parts:
            seconds = median(best["result"]) if name == "median" else max(best["result"])
            figures = {**best, "result": f"{len(best['result'])} timed"}
            print_row(f"{piece.title}: {name}", seconds, y, target, figures)
        if not piece.parts:
            print_row(piece.title, best[clock], y, piece.target, best)
    if options.doddle:
        rival = run(doddle_python(), "-m", "benchmarks.rival")
        print_row("Doddle 1.6.0: table and ranking", rival["wall"], y, None, rival)
    print(
        f"\nTen times the cells take {taken[work.RANK_LARGE] / taken[work.RANK]:.1f} times as long."
    )


if __name__ == "__main__":
    main()
