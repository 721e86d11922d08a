import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.request import Request, urlopen

import nbformat
import psutil
import pytest

from tests.browser.jupyter import wait_until_listening
from wordle_nb.command import lab, lessons
from wordle_nb.command.__main__ import main

RULES, ENTROPY, PLAY = (
    Path("notebooks", name) for name in ("01_rules.ipynb", "02_entropy.ipynb", "03_play.ipynb")
)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs `wordle-nb lab` in an empty folder, as far as the start of JupyterLab."""

    def run(*arguments):
        main(["lab", *map(str, arguments)])
        return SimpleNamespace(said=capsys.readouterr().out, options=launched.pop())

    launched = []
    idle = SimpleNamespace(kill=lambda: None, wait=lambda: None)
    monkeypatch.setattr(lab.subprocess, "Popen", lambda *arguments, **options: idle)
    monkeypatch.setattr(lab.LabApp, "launch_instance", launched.append)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.chdir(tmp_path)
    return run


def test_the_folder_has_the_lessons_with_their_results_and_all_links_hold(run, tmp_path):
    options = run().options
    folder = tmp_path / "wordle-lessons"
    assert f"--ServerApp.root_dir={folder}" in options
    assert "--LabApp.default_url=/lab/tree/notebooks/01_rules.ipynb" in options
    assert (folder / ENTROPY).read_bytes() == (
        lessons.ORIGINALS / f"{ENTROPY.name}.json"
    ).read_bytes()
    texts = {path: path.read_text(encoding="utf-8") for path in folder.rglob("*.md")}
    for path in folder.rglob("*.ipynb"):
        cells = nbformat.read(path, as_version=4).cells
        texts[path] = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    links = [
        (path.parent / name).resolve()
        for path, text in texts.items()
        for name in re.findall(r"\]\((?!\w+:)([^)#]+\.\w+)", text)
    ]
    assert {link.suffix for link in links} >= {".ipynb", ".md", ".txt", ".csv"}
    assert [link for link in links if not (link.is_file() and link.is_relative_to(folder))] == []


def test_a_second_run_changes_nothing_wherever_in_the_folder_it_is_typed(
    run, tmp_path, monkeypatch
):
    first = run("mine")
    (tmp_path / "mine" / RULES).write_text("my answers")
    before = contents(tmp_path)
    monkeypatch.chdir("mine/notebooks")
    assert run() == first
    assert contents(tmp_path) == before


def test_an_upgrade_updates_only_what_the_user_left_untouched(run, tmp_path, monkeypatch):
    folder, originals = tmp_path / "mine", shutil.copytree(lessons.ORIGINALS, tmp_path / "new")
    run(folder)
    (folder / RULES).write_text("my answers")
    (folder / PLAY).unlink()
    for name in (RULES.name, ENTROPY.name, PLAY.name, "08_new.ipynb"):
        (originals / f"{name}.json").write_text("upgraded")
    monkeypatch.setattr(lessons, "ORIGINALS", originals)
    said = run(folder).said
    assert f"had not changed them:\n  {ENTROPY}\nLeft as you have them" in said
    assert (
        f"other versions:\n  {RULES}\nNot copied again, since you removed them:\n  {PLAY}" in said
    )
    run(folder)
    found = contents(folder)
    assert (found[RULES], found.get(PLAY)) == (b"my answers", None)
    assert found[ENTROPY] == found[Path("notebooks/08_new.ipynb")] == b"upgraded"
    shutil.rmtree(folder / "notebooks")
    run(folder)
    assert (folder / PLAY).read_text() == "upgraded"


@pytest.mark.parametrize("record", [None, "[{", "7"])
def test_other_files_in_the_folder_stay_whatever_their_names(run, tmp_path, record):
    mine = {RULES: b"mine", ENTROPY / "inside.txt": b"mine", Path("thesis.tex"): b"mine"}
    for name, content in mine.items():
        name.parent.mkdir(parents=True, exist_ok=True)
        name.write_bytes(content)
    if record:
        lessons.COPIED.write_text(record)
    for _ in range(2):
        assert f"other versions:\n  {RULES}\n  {ENTROPY}\n" in run(".").said
    assert mine.items() < contents(tmp_path).items()
    assert PLAY.is_file()


@pytest.mark.parametrize("obstacle", ["mine", "mine/docs"])
def test_a_folder_that_cannot_be_written_gets_one_message_and_no_file(run, tmp_path, obstacle):
    Path(obstacle).parent.mkdir(exist_ok=True)
    Path(obstacle).write_text("a file")
    with pytest.raises(
        SystemExit, match=r"^wordle-nb: Cannot copy the lessons to .*mine: .*FOLDER$"
    ):
        run("mine")
    assert contents(tmp_path) == {Path(obstacle): b"a file"}


def test_nothing_is_copied_into_a_clone_or_into_a_class_s_folder(run, tmp_path):
    for name in (
        "clone/data/lessons/a",
        f"clone/{PLAY}",
        "class/wordle_nb-9.whl",
        "class/02_a.ipynb",
    ):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    before = contents(tmp_path)
    assert "--LabApp.default_url=/lab/tree/notebooks/03_play.ipynb" in run("clone").options
    assert "--LabApp.default_url=/lab/tree/02_a.ipynb" in run("class").options
    with pytest.raises(SystemExit, match="is for students"):
        run("class/mine")
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("line", "folder", "address"),
    [
        ("--port 8890", "wordle-lessons", "--ServerApp.ip=127.0.0.1"),
        ("--no-browser mine --port=8890", "mine", "--ServerApp.ip=127.0.0.1"),
        ("--ip localhost mine", "mine", "--ip"),
        ("mine --ServerApp.ip=localhost", "mine", "--ServerApp.ip=localhost"),
    ],
)
def test_other_arguments_go_to_jupyterlab(run, tmp_path, line, folder, address):
    options, theirs = run(*line.split()).options, line.replace("mine", "").split()
    assert [path.name for path in tmp_path.iterdir()] == [folder]
    assert options[-len(theirs) :] == theirs
    assert [option for option in options if re.search(r"\bip(=|$)", option)] == [address]


def test_a_name_with_a_space_and_no_quotes_is_refused(run):
    with pytest.raises(SystemExit, match="needs quotes"):
        run("my", "lessons")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_jupyterlab_runs_our_python_and_ctrl_c_ends_everything(tmp_path):
    (theirs := tmp_path / "jupyter/kernels/python3").mkdir(parents=True)
    (theirs / "kernel.json").write_text(json.dumps({"argv": ["other"], "display_name": "Other"}))
    environment = os.environ | {
        "PATH": "",
        "JUPYTER_PATH": str(tmp_path / "jupyter"),
        "JUPYTER_CONFIG_DIR": str(tmp_path / "config"),
        "JUPYTER_DATA_DIR": str(tmp_path / "data"),
        "JUPYTER_RUNTIME_DIR": str(tmp_path),
    }
    command = [sys.executable, "-m", "wordle_nb.command", "lab", "--no-browser", "--port", "0"]
    keyboard, terminal = os.openpty()
    with (tmp_path / "log").open("w") as log:
        process = subprocess.Popen(
            command, cwd=tmp_path, env=environment, stdin=terminal, stdout=log, stderr=log
        )
    try:
        while not any(tmp_path.glob("jpserver-*.html")):
            assert process.poll() is None, (tmp_path / "log").read_text()
            time.sleep(0.1)
        server = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
        assert server["hostname"] == "127.0.0.1"
        wait_until_listening(server["port"], process)
        address = f"http://127.0.0.1:{server['port']}/api/kernels?token={server['token']}"
        urlopen(Request(address, b'{"name": "python3"}'), timeout=120).close()
        children = psutil.Process(process.pid).children()
        # The compiler may have ended already, and then has no command line.
        programs = [child.as_dict(["cmdline"], [])["cmdline"][:3] for child in children]
        assert [sys.executable, "-m", "ipykernel_launcher"] in programs
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 0
    finally:
        process.terminate()
        os.close(keyboard)
        os.close(terminal)
    assert not any(child.is_running() for child in children)
