"""Computes the rows that the opening book lacks. Stop it at any time: it goes on where it was."""

import argparse
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import wordle_nb as wn
from wordle_nb.core.shipped import LISTS
from wordle_nb.core.state import new_game
from wordle_nb.engine.book import BEST, FOLDER, PLAYED, PROVED, TURNS, Entry, Page
from wordle_nb.engine.costs import Cost, badness, in_order
from wordle_nb.engine.progress import Progress
from wordle_nb.engine.running import Stopped, in_background, run_jobs, thread_count
from wordle_nb.engine.search import PROOF, Search
from wordle_nb.rules.modes import MODES

from . import casual_book
from .refuter import Refuter


class Plan(NamedTuple):
    """What a page of the perfect player holds."""

    openers: str = "leading"  # or those and the "familiar" ones, or "all"
    proved: int | None = None  # how many of the best rows; None for all
    quickest: int = 0  # and how many by guesses alone, since a proof may avoid the losses found
    best: int = 0  # how many of the best rows are proved to beat every other opener


PLANS = {Page(name, mode): Plan() for name in LISTS for mode in MODES} | {
    Page("original", "normal"): Plan(best=10),
    Page("original", "hard"): Plan(best=10),
    Page("nyt-2022", "normal"): Plan("all"),
    Page("nyt-2022", "hard"): Plan("all"),
    Page("nyt-2023", "normal"): Plan("all"),
    # Obscure answers set so many traps on these that a proof takes seconds a row, or far longer.
    Page("nyt-2023", "hard"): Plan("familiar", 30, quickest=190, best=30),
    Page("weighted", "normal"): Plan("familiar", 12, best=1),
    Page("weighted", "hard"): Plan("familiar", 0),
    Page("weighted", "strict"): Plan("leading", 0),
}
LEADING = 60, 30  # how many words, and how many familiar ones, lead by each of three rankings
ADVISED = 12  # the best familiar openers are played out by the adviser

_SECONDS_BETWEEN_SAVES = 20
_BATCH = 16  # openers with the same letters have groups in common, so one thread takes several


class Draft:
    """A page that is being built. It is saved now and then, and at the end of a `with` block."""

    def __init__(self, page: Page, folder: Path = FOLDER) -> None:
        self.page, self.folder, self.entries = page, folder, page.read(folder)
        self.start = new_game(page.lexicon, page.mode, TURNS)
        self._saved_at, self._lock = time.monotonic(), threading.RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.save()

    def save(self) -> None:
        with self._lock:
            self.page.write(self.ranking(), self.folder)
            self._saved_at = time.monotonic()

    def put(self, entry: Entry) -> None:
        with self._lock:
            self.entries[entry.word] = entry
            if time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES:
                self.save()

    def add(self, cost: Cost, *, proved: bool) -> None:
        """Keep a cost, unless the page has a proof or a better strategy already."""
        [word], start = cost.words, self.start
        old = self.entries[word].as_cost() if word in self.entries else None
        if not old or (not old.exact and (proved or badness(start, cost) < badness(start, old))):
            self.put(Entry(word, cost.mean, cost.loss_chance, PROVED if proved else PLAYED))

    def ranking(self) -> list[Entry]:
        with self._lock:
            entries = dict(self.entries)
        costs = in_order(self.start, map(Entry.as_cost, entries.values()))
        return [entries[cost.words[0]] for cost in costs]

    def first(self, count: int | None) -> list[str]:
        return [entry.word for entry in self.ranking()[:count]]

    def unproved(self, words: Iterable[str]) -> list[str]:
        return [w for w in words if w not in self.entries or self.entries[w].basis == PLAYED]


def leading(page: Page) -> list[str]:
    """The most promising openers, of all words and of the familiar ones."""
    position = wn.Position(page.lexicon, mode=page.mode)
    rankings = [list(position.rank(metric).index) for metric in ("patterns", "entropy")]
    # Bits miss many of the best openers, and those of a like list's long page do well.
    like = "nyt-2023" if page.lexicon.weights else "nyt-2022"
    long_page = Page(like, "normal" if page.mode == "normal" else "hard").read()
    allowed, familiar = set(page.lexicon.guesses), set(page.lexicon.familiar)
    rankings.append([word for word in long_page if word in allowed])
    count, familiar_count = LEADING
    words = [word for ranking in rankings for word in ranking[:count]]
    for ranking in rankings:
        words += [word for word in ranking if word in familiar][:familiar_count]
    return list(dict.fromkeys(words))


class Builder(NamedTuple):
    threads: int = 1
    memory: int = 2**28  # bytes, for all transposition tables together

    def _search(self, draft: Draft, *, prove: bool) -> Search:
        return Search(
            draft.start,
            width=PROOF if prove else None,
            common=draft.start.words.is_familiar if draft.page.player == "advice" else None,
            table_bytes=self.memory // self.threads // 4,  # a thread has at most four tables
        )

    def _for_each(self, words: Sequence[str], work: Callable[[str], None], title: str) -> None:
        words = sorted(words, key=sorted)
        size = min(_BATCH, 1 + len(words) // (_BATCH * self.threads))
        batches = [words[first : first + size] for first in range(0, len(words), size)]

        def work_through(batch: Sequence[str]) -> None:
            for word in batch:
                work(word)

        progress = Progress(title, len(words), "openers")
        run_jobs(work_through, batches, progress, threads=self.threads, size=len)

    def compute(self, draft: Draft, words: Sequence[str], *, prove: bool) -> None:
        """Search or prove these openers."""
        if not words:
            return
        search = self._search(draft, prove=prove)

        def work(word: str) -> None:
            draft.add(search.as_cost((word,), search.result_of((word,))), proved=prove)

        self._for_each(words, work, f"{'Proving' if prove else 'Searching'} {draft.page.title}")

    def prove_in_time(self, draft: Draft, words: Sequence[str], seconds: float) -> None:
        """Prove these openers in their order, and pass over each that takes too long."""
        for word in words:
            timer = threading.Timer(seconds, (out_of_time := threading.Event()).set)
            timer.daemon = True
            timer.start()
            with suppress(Stopped), in_background(out_of_time):
                self.compute(draft, [word], prove=True)
            timer.cancel()
            print(word, "is not proved" if draft.unproved([word]) else "is proved", flush=True)

    def _refute(self, draft: Draft, last: Cost) -> None:
        """Prove of every unproved opener that it costs more than `last`, or else what it costs."""
        start, search = draft.start, self._search(draft, prove=True)
        words = set(draft.unproved(start.words.words)) - {*last.words}
        if not (last.loss_chance or start.weighted):
            # No mode can be won sooner than the normal one.
            normal = Page(draft.page.name).read().values()
            words -= {it.word for it in normal if it.basis != PLAYED and it.mean > last.mean}
        limit = 1 + round(search.weight(start) * (last.mean + search.price * last.loss_chance))
        refuter = Refuter(search)

        def work(word: str) -> None:
            if refuter.is_below(word, limit):
                draft.add(search.as_cost((word,), search.result_of((word,))), proved=True)

        self._for_each(sorted(words), work, f"Refuting {draft.page.title}")

    def prove_best(self, draft: Draft, count: int, *, is_quick: bool = False) -> None:
        """Prove which `count` openers are the best of all. It starts anew if it is stopped.

        Where single proofs are quick, the search's own proof does it. Elsewhere the leaders are
        proved, and every other opener is refuted.
        """
        if sum(entry.basis == BEST for entry in draft.entries.values()) >= count:
            return
        if is_quick:
            for cost in self._search(draft, prove=True).best_costs(count, draft.start.legal):
                draft.add(cost, proved=True)
        else:
            self.compute(draft, draft.unproved(draft.first(count)), prove=True)
            self._refute(draft, draft.ranking()[:count][-1].as_cost())
        for entry in draft.ranking()[:count]:
            draft.put(entry._replace(basis=BEST))

    def build(self, draft: Draft, plan: Plan) -> None:
        """Build a page of the perfect player, and the adviser's beside it."""
        lexicon, proves_all = draft.page.lexicon, plan.proved is None
        more = {"leading": (), "familiar": lexicon.familiar, "all": lexicon.guesses}[plan.openers]
        for words in (leading(draft.page), more):
            self.compute(draft, [w for w in words if w not in draft.entries], prove=proves_all)
            self.compute(draft, draft.unproved(draft.first(plan.proved)), prove=True)

        def quickest() -> list[str]:
            by_mean = sorted(draft.ranking(), key=lambda entry: entry.mean)
            return [entry.word for entry in by_mean[: plan.quickest]]

        # Safer play can be slower, so a proof may let another row in.
        while words := draft.unproved(quickest()):
            self.compute(draft, words, prove=True)
        self.prove_best(draft, plan.best, is_quick=proves_all)

        familiar = set(lexicon.familiar)
        advised = [word for word in draft.first(None) if word in familiar][:ADVISED]
        with Draft(draft.page._replace(player="advice"), draft.folder) as advice:
            self.compute(advice, [w for w in advised if w not in advice.entries], prove=False)


def _read_arguments(arguments: Sequence[str] | None) -> tuple[list[Page], argparse.Namespace]:
    pages = {page.title: page for page in (*PLANS, *casual_book.PAGES)}
    parser = argparse.ArgumentParser(prog="make book ARGS=...", description=__doc__)
    parser.add_argument("pages", nargs="*", help=f"of {', '.join(pages)}; by default all")
    parser.add_argument("--prove", nargs="+", metavar="WORD", help="only prove these, in order")
    parser.add_argument("--seconds", type=float, default=60, help="for each word of --prove")
    parser.add_argument("--threads", type=int, default=thread_count())
    parser.add_argument(
        "--gigabytes", type=float, default=1.5, help="for solved positions; more is quicker"
    )
    parser.add_argument("--folder", type=Path, default=FOLDER, help="an empty one starts anew")
    options = parser.parse_args(arguments)
    if unknown := [title for title in options.pages if title not in pages]:
        parser.error(f"there is no page {unknown[0]!r}; choose from {', '.join(pages)}")
    if not all(value > 0 for value in (options.threads, options.gigabytes, options.seconds)):
        parser.error("--threads, --gigabytes and --seconds must be above 0")
    chosen = [pages[title] for title in options.pages or pages]
    for page in chosen if options.prove else ():
        if page.player == "casual":
            parser.error(f"{page.title} is sampled, not proved; name the pages before --prove")
        if unlisted := set(options.prove) - set(page.lexicon.guesses):
            parser.error(f"{min(unlisted)!r} is not a word of {page.name}")
    return chosen, options


def main(arguments: Sequence[str] | None = None) -> None:
    pages, options = _read_arguments(arguments)
    builder = Builder(options.threads, int(options.gigabytes * 2**30))
    for page in pages:
        if page.player == "casual":
            casual_book.build(page, options.folder)
            continue
        with Draft(page, options.folder) as draft:
            if options.prove:
                builder.prove_in_time(draft, draft.unproved(options.prove), options.seconds)
            else:
                builder.build(draft, PLANS[page])
        proved = sum(entry.as_cost().exact for entry in draft.entries.values())
        print(f"{page.title}: {len(draft.entries):,} openers, {proved:,} proved", flush=True)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("Stopped. Every finished row is kept; run it again to go on.")
