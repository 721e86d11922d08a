import _thread
import errno
import re
import runpy
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import wordle_nb as wn
from tests import plain
from wordle_nb.engine import compiling, costing, problem, progress, running
from wordle_nb.engine.progress import Progress
from wordle_nb.position import state_of

SMALL_SEARCHES = """
import wordle_nb as wn
position = wn.Position("original", mode="hard").after("salet", "-Y---")
print(wn.optimal_strategy(position).total)
print(len(wn.best_combinations(wn.Position().after("salet", "-G--Y"))))
"""


@pytest.fixture
def _interruptible():
    """A shell starts a background job with Ctrl+C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_interruptible")
@pytest.mark.parametrize(
    "search",
    [
        lambda start: wn.optimal_strategy(start, opener="qajaq"),
        lambda start: wn.best_combinations(start, 4),
        lambda start: wn.evaluate(start, prove=True),
        lambda start: wn.evaluate(start, start.candidates),
    ],
    ids=["optimum", "combinations", "proof", "quick"],
)
def test_an_interrupt_ends_the_search_and_its_threads(search, monkeypatch):
    before = set(threading.enumerate())
    monkeypatch.setattr(
        Progress, "show", lambda _, done, remark="": done and _thread.interrupt_main()
    )
    with pytest.raises(KeyboardInterrupt):
        search(wn.Position("original"))
    monkeypatch.undo()
    for thread in set(threading.enumerate()) - before:
        thread.join(60)
        assert not thread.is_alive()
    assert wn.optimal_strategy(plain.words_left("bumpy dumpy jumpy")).total == 6


def test_a_workers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        running.run_jobs(lambda job: 1 // (job - 7), range(100), Progress("", 100, ""))


def test_a_second_process_with_a_warm_cache(capsys):
    exec(SMALL_SEARCHES, {})
    second = subprocess.run(
        [sys.executable, "-c", SMALL_SEARCHES], capture_output=True, text=True, check=True
    )
    assert second.stdout == capsys.readouterr().out != ""


def test_compiling_without_a_writable_folder():
    from wordle_nb.engine.kernels.compiled import njit_cached

    names = {}
    exec("def double(x): return 2 * x", names)  # it has no file, so numba finds nowhere to cache it
    assert njit_cached(names["double"])(21) == 42


def test_a_background_search_ends_when_it_is_told_to():
    stop = threading.Event()
    stop.set()
    with running.in_background(stop), pytest.raises(running.Stopped):
        wn.evaluate(wn.Position("original"), prove=True)


@pytest.fixture
def _bars(monkeypatch):
    monkeypatch.delenv("TQDM_DISABLE")
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_FRAMES", 0.01)


@pytest.mark.usefixtures("_bars")
def test_the_bar_is_wiped(capsys):
    with Progress("Proving", 2000, "answers") as bar:
        bar.show(1000)
    shown = capsys.readouterr().err
    assert shown.count("1,000/2,000 answers") == 1
    assert not shown.split("\r")[-2].strip()


@pytest.mark.usefixtures("_bars", "_interruptible")
def test_one_long_quick_search_is_seen_to_move(monkeypatch):
    counts = set()

    def write(_, text):
        counts.update(re.findall(r"([\d,]+) positions", text))
        if len(counts) == 3 and text:
            counts.add("enough")
            _thread.interrupt_main()

    monkeypatch.setattr(progress._StatusLine, "write", write)
    with pytest.raises(KeyboardInterrupt):
        wn.Position(wn.Lexicon.named("english", length=3), mode="hard").best_guess()


@pytest.mark.usefixtures("_bars")
def test_a_slow_bot_has_a_bar_during_its_first_move(monkeypatch):
    shown = threading.Event()
    monkeypatch.setattr(
        progress._StatusLine, "write", lambda _, text: "0/1 games" in text and shown.set()
    )
    assert (
        wn.simulate(wn.Position(wn.Lexicon(["cat"])), lambda _: shown.wait(60) and "cat").total == 1
    )


@pytest.fixture
def held_up(monkeypatch):
    """The kernels seem to be compiling until the event is set."""
    from wordle_nb.engine.kernels.compiled import njit_cached

    has_begun, release, runs = threading.Event(), threading.Event(), []

    def compile_slowly(_):
        names = {}
        exec("def double(x): return 2 * x", names)
        runs.append(njit_cached(names["double"])(1))
        has_begun.set()
        release.wait(300)

    compiling.wait_for_kernels(state_of(wn.Position()))
    assert not compiling.is_compiling()
    monkeypatch.setattr(compiling, "_compilations", {})
    monkeypatch.setattr(compiling, "_run_tiny_search", compile_slowly)
    monkeypatch.setattr(costing, "_results", {})
    compiling.start_compiling()
    has_begun.wait(300)
    assert compiling.is_compiling()
    yield release
    release.set()
    assert len(runs) == 1


@pytest.mark.usefixtures("_bars", "_interruptible")
def test_calls_that_are_stopped_during_a_compile_leave_nothing_behind(held_up, monkeypatch):
    now, shown = wn.Position("weighted").after("crane", "-----"), []
    with monkeypatch.context() as patch:
        patch.setattr(problem, "Problem", None)
        patch.setattr(
            progress._StatusLine,
            "write",
            lambda _, text: text and (shown.append(text), _thread.interrupt_main()),
        )
        for _ in range(5):
            with pytest.raises(KeyboardInterrupt):
                wn.evaluate(now)
    assert all(text.startswith("Compiling the search") for text in shown)
    held_up.set()
    assert len(wn.evaluate(now, top=1)) == 1


STOPPED_WHILE_IMPORTING = """
import _thread, signal, sys, time
import wordle_nb as wn
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(self, name, *_):
        if name == "numba.core.typing":
            _thread.interrupt_main()
sys.meta_path.insert(0, Interrupter())
now = wn.Position().after("salet", "-G--Y")
try:
    wn.evaluate(now)
except KeyboardInterrupt:
    print("stopped", wn.optimal_strategy(now).total)
"""


def test_a_stop_while_numba_loads_spoils_no_later_search():
    shown = subprocess.check_output([sys.executable, "-c", STOPPED_WHILE_IMPORTING], text=True)
    assert shown == "stopped 75\n"


@pytest.mark.parametrize("fault", ["empty index", "empty code", "changed code", "full disk"])
def test_a_fault_of_the_cache_costs_only_a_compile(fault, tmp_path, monkeypatch):
    from numba.core.caching import IndexDataCacheFile

    from wordle_nb.engine.kernels.compiled import njit_cached

    def double():
        return njit_cached(runpy.run_path(str(source))["double"])

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (source := tmp_path / "double.py").write_text("def double(x): return 2 * x")
    if fault == "full disk":
        monkeypatch.setattr(IndexDataCacheFile, "save", refuse)
    else:
        (first := double())(1)
        [file] = Path(first.stats.cache_path).glob("*.nbi" if "index" in fault else "*.nbc")
        stored = file.read_bytes()
        # In the middle is the machine code, where zeros still unpickle.
        zeros = stored[:1000] + bytes(4096) + stored[5096:]
        file.write_bytes(zeros if fault == "changed code" else b"")
    assert (anew := double())(21) == 42
    assert not anew.stats.cache_hits
    (again := double())(21)
    assert bool(again.stats.cache_hits) == (fault != "full disk")


WITHOUT = """
import sys, threading
def refuse(_):
    raise RuntimeError("can't start new thread")
{hide}
import wordle_nb as wn
from wordle_nb.engine.compiling import start_compiling
start_compiling()
now = wn.Position(mode="hard").after("crane", "---G-")
print(now.best_guess(), wn.evaluate(wn.Position("original")).index[0])
print(len(wn.review(["salet", "relic"], "relic", mode="hard", lexicon="original", engine=True)))
print(round(58 * wn.evaluate(now)["mean"].iloc[0]), wn.simulate(now, "engine").total)
print(wn.advise(now)["loss_chance"].iloc[0])
searches = lambda now: wn.evaluate(now, prove=True), wn.optimal_strategy
for search in (*searches, lambda now: wn.best_combinations(now, 1)):
    try:
        search(now)
    except wn.WordleError as error:
        print(str(error).split(",")[0])
"""


@pytest.mark.parametrize(
    ("hide", "need"),
    [("sys.modules['numba'] = None", "numba"), ("threading.Thread.start = refuse", "threads")],
)
def test_only_proofs_are_refused_without_the_kernels(hide, need):
    shown = subprocess.check_output([sys.executable, "-c", WITHOUT.format(hide=hide)], text=True)
    lines = shown.splitlines()
    assert lines[0] in ("point salet", "skint salet", "sting salet")  # they tie
    assert lines[1:] == ["2", "163 163", "0.0", *[f"This search needs {need}"] * 3]


def test_a_search_makes_do_with_the_threads_that_the_system_allows(monkeypatch):
    start, allowed, done = threading.Thread.start, [True], []

    def start_if_allowed(thread):
        if not allowed:
            raise RuntimeError("can't start new thread")
        allowed.pop()
        start(thread)

    def run():
        running.run_jobs(done.append, range(9), Progress("x"), threads=3)

    monkeypatch.setattr(threading.Thread, "start", start_if_allowed)
    run()
    assert done == list(range(9))
    with pytest.raises(wn.WordleError, match="Shut down the kernels"):
        run()
