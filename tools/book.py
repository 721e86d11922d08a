"""Computes the rows that the opening book lacks. Stop it at any time: it goes on where it was."""

import argparse
import sys
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import wordle_nb as wn
from wordle_nb.core.shipped import LISTS
from wordle_nb.core.state import State
from wordle_nb.engine.book import (
    ADVICE,
    BEST,
    FOLDER,
    HEADER,
    book_page,
    digest_of,
    page_path,
    read_best,
    read_page,
    total_weight,
    write_rows,
)
from wordle_nb.engine.costing import kernels_for
from wordle_nb.engine.costs import Cost, in_order
from wordle_nb.engine.judge import Judge
from wordle_nb.engine.problem import problem_for
from wordle_nb.engine.progress import Progress
from wordle_nb.engine.prover import Prover
from wordle_nb.engine.running import Signals, run_jobs, thread_count
from wordle_nb.engine.searches import judge_for
from wordle_nb.position import position_of, state_of
from wordle_nb.rules.modes import MODES

from . import casual_book
from .refuter import Refuter


class Plan(NamedTuple):
    """What a page holds, beyond the leading openers."""

    openers: str = "leading"  # or "familiar", or "all"
    proved: int | None = None  # how many of the best rows; None for all
    quickest: int = 0  # and how many by guesses alone, since a proof may avoid the losses found
    settled: int = 0  # how many of the best rows are proved to beat every other opener


PAGES = {f"{name}-{mode}": (name, mode) for name in LISTS for mode in MODES}
PLANS = dict.fromkeys(PAGES, Plan()) | {
    "nyt-2022-normal": Plan("all"),
    "nyt-2022-hard": Plan("all"),
    "nyt-2023-normal": Plan("all"),
    # Obscure answers set so many traps on these that a proof takes seconds a row, or far longer.
    "nyt-2023-hard": Plan("familiar", 30, quickest=190, settled=30),
    "weighted-normal": Plan("familiar", 12, settled=1),
    "weighted-hard": Plan("familiar", 0),
    "weighted-strict": Plan("leading", 0),
}
CASUAL_PAGES = {f"{name}-casual": name for name in casual_book.LISTS}
# How many words, and how many familiar ones, lead by each of three rankings.
LEADING = 60, 30
ADVISED = 12  # familiar openers are played out by the adviser
_RUN = 16  # similar openers have groups in common, so one thread takes a run of them


class Page:
    """A page's file. Each row is added as soon as it is known, so a kill loses none."""

    def __init__(self, title: str, folder: Path, *, advice: bool = False) -> None:
        name, mode = PAGES[title]
        self.title, self._path = (
            title + ADVICE * advice,
            page_path(name, mode + ADVICE * advice, folder),
        )
        self.start: State = state_of(wn.Position(name, mode=mode))
        self.common = self.start.words.is_familiar if advice else None
        self.rows = read_page(self._path, self.start.lexicon, advice=advice)
        self._digest = digest_of(self.start.lexicon, advice=advice)
        self._best_path = page_path(name, mode + BEST, folder)
        self._weight, self._lock = total_weight(self.start.lexicon), threading.Lock()
        self.tidy()

    def _line(self, cost: Cost) -> str:
        total, lost = (f"{share * self._weight:.10g}" for share in (cost.mean, cost.loss_chance))
        return f"{cost.words[0]},{total},{lost},{'yes' if cost.exact else 'no'}"

    def add(self, cost: Cost) -> None:
        with self._lock, self._path.open("a", encoding="ascii", newline="") as file:
            self.rows[cost.words[0]] = cost
            file.write(f"{self._line(cost)}\n")

    def ranking(self) -> list[Cost]:
        with self._lock:
            return in_order(self.start, self.rows.values())

    def tidy(self) -> None:
        """Write the rows anew, best first."""
        write_rows(self._path, self._digest, HEADER, map(self._line, self.ranking()))

    def first(self, count: int | None) -> list[str]:
        return [cost.words[0] for cost in self.ranking()[:count]]

    def unproved_of_quickest(self, count: int) -> list[str]:
        quickest = sorted(self.ranking(), key=lambda cost: cost.mean)[:count]
        return [cost.words[0] for cost in quickest if not cost.exact]

    def is_settled(self, count: int) -> bool:
        return read_best(self._best_path, self.start.lexicon)[:count] == self.first(count)

    def note_as_settled(self, count: int) -> None:
        write_rows(self._best_path, self._digest, "word", self.first(count))


def leading(page: Page) -> list[str]:
    """The most promising openers, of all words and of the familiar ones."""
    position = position_of(page.start)
    rankings = [list(position.rank(metric).index) for metric in ("patterns", "entropy")]
    # Bits miss many of the best openers, and those of a like list's long page do well.
    like = "nyt-2023" if page.start.weighted else "nyt-2022"
    mode = "normal" if position.mode == "normal" else "hard"
    full = book_page(state_of(wn.Position(like, mode=mode)))
    rankings.append([word for word in full if word in page.start.words.numbers])
    familiar = set(position.lexicon.familiar)
    count, familiar_count = LEADING
    words = [word for ranking in rankings for word in ranking[:count]]
    for ranking in rankings:
        words += [word for word in ranking if word in familiar][:familiar_count]
    return list(dict.fromkeys(words))


class Builder(NamedTuple):
    threads: int
    room: int  # bytes

    def _each(
        self,
        page: Page,
        words: Sequence[str],
        kind: type[Judge],
        work: Callable[[Judge, str], None],
    ) -> None:
        if not words:
            return
        kernels_for(page.start, "search")
        problem = problem_for(page.start)
        words = sorted(words, key=problem.column)
        length = min(_RUN, 1 + len(words) // (_RUN * self.threads))
        runs = [words[first : first + length] for first in range(0, len(words), length)]

        def work_on(judge: Judge, run: Sequence[str]) -> int:
            for word in run:
                work(judge, word)
            return len(run)

        def new_worker(signals: Signals) -> Callable[[Sequence[str]], int]:
            judge = kind(problem, signals, common=page.common, room=self.room // self.threads)
            return partial(work_on, judge)

        title = f"{'Proving' if issubclass(kind, Prover) else 'Searching'} {page.title}"
        try:
            run_jobs(runs, new_worker, Progress(title, len(words), "openers"), self.threads)
        finally:
            page.tidy()

    def fill(self, page: Page, words: Sequence[str], *, prove: bool) -> None:
        def work(judge: Judge, word: str) -> None:
            page.add(judge.as_cost((word,), judge.result_of((word,)))._replace(exact=prove))

        done = {word for word, cost in page.rows.items() if cost.exact or not prove}
        missing = [word for word in words if word not in done]
        self._each(page, missing, judge_for(prove=prove, common=page.common), work)

    def _refute(self, page: Page, last: Cost) -> None:
        """Prove of every other opener that it costs more than `last`, or else what it costs."""
        spared = {*last.words, *(word for word, cost in page.rows.items() if cost.exact)}
        if not (last.loss_chance or page.start.weighted):
            # No mode can be won sooner than the normal one.
            normal = book_page(state_of(wn.Position(page.start.lexicon)))
            spared |= {
                word for word, cost in normal.items() if cost.exact and cost.mean > last.mean
            }

        def work(judge: Judge, word: str) -> None:
            weight = judge.solver.weight(page.start)
            limit = 1 + round(weight * (last.mean + judge.solver.price * last.loss_chance))
            if isinstance(judge, Refuter) and judge.is_below(word, limit):
                page.add(judge.as_cost((word,), judge.result_of((word,))))

        self._each(page, [w for w in page.start.words.words if w not in spared], Refuter, work)

    def settle(self, page: Page, count: int) -> None:
        """Prove that the first `count` rows are the best of all. It starts anew if it is stopped.

        They must be proved, unless there is just one: the others then have to beat the play found.
        """
        while not page.is_settled(count):
            last = page.ranking()[:count][-1]
            self._refute(page, last)
            if last.exact or page.ranking()[0] == last:
                page.note_as_settled(count)
            else:  # with better play it may still beat the opener that has passed it
                self.fill(page, last.words, prove=True)

    def build(self, title: str, folder: Path, proved: int | None) -> None:
        page, plan = Page(title, folder), PLANS[title]
        lexicon, proved = page.start.lexicon, plan.proved if proved is None else proved
        more = {"leading": (), "familiar": lexicon.familiar, "all": lexicon.guesses}[plan.openers]
        for words in (leading(page), more):
            self.fill(page, words, prove=proved is None)
            self.fill(page, page.first(proved), prove=True)
        # Safer play can be slower, so a proof may let another row in.
        while words := page.unproved_of_quickest(plan.quickest):
            self.fill(page, words, prove=True)
        if plan.settled:
            self.settle(page, min(plan.settled, proved or 1))
        familiar = set(lexicon.familiar)
        best = [word for word in page.first(None) if word in familiar]
        self.fill(Page(title, folder, advice=True), best[:ADVISED], prove=False)
        count = sum(cost.exact for cost in page.rows.values())
        print(f"{title}: {len(page.rows):,} openers, {count:,} proved", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    titles = [*PAGES, *CASUAL_PAGES]
    parser = argparse.ArgumentParser(prog="make book ARGS=...", description=__doc__)
    parser.add_argument("pages", nargs="*", help=f"of {', '.join(titles)}; by default all")
    parser.add_argument("--prove", type=int, metavar="N", help="how many of the best rows to prove")
    parser.add_argument("--threads", type=int, default=thread_count())
    parser.add_argument(
        "--gigabytes", type=float, default=1.5, help="for solved positions; more is quicker"
    )
    parser.add_argument("--folder", type=Path, default=FOLDER, help="an empty one starts anew")
    options = parser.parse_args(arguments)
    if unknown := [title for title in options.pages if title not in titles]:
        parser.error(f"there is no page {unknown[0]!r}; choose from {', '.join(titles)}")
    if options.threads < 1 or not options.gigabytes > 0 or (options.prove or 0) < 0:
        parser.error("--threads and --gigabytes must be above 0, and --prove not below")
    builder = Builder(options.threads, int(options.gigabytes * 2**30))
    for title in options.pages or titles:
        if title in CASUAL_PAGES:
            casual_book.build(CASUAL_PAGES[title], options.folder)
        else:
            builder.build(title, options.folder, options.prove)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Every finished row is kept; run it again to go on.")
