import copy
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tests.project.student import has_tag, output_of
from tools import shipped
from wordle_nb import WordleError
from wordle_nb.command import handouts, lessons
from wordle_nb.command.__main__ import main

WHEEL = "wordle_nb-9-py3-none-any.whl"
RULES, LESSON = "01_rules.ipynb", "02_entropy.ipynb"
PICTURE = new_output("display_data", {"image/png": "SECRET==", "text/plain": "SECRET"})


@pytest.fixture(autouse=True)
def _quick_wheel(monkeypatch):
    """Packing the real one takes a second. It has tests of its own."""
    monkeypatch.setattr(handouts, "student_wheel", lambda: (WHEEL, b"wheel"))


@pytest.fixture
def whole(tmp_path):
    """The folder that `wordle-nb lab` makes."""
    lessons.copy_lessons(tmp_path / "whole")
    return tmp_path / "whole"


@pytest.fixture
def root(tmp_path, monkeypatch):
    """The same from a package with only two lessons, which is quicker."""
    (originals := tmp_path / "originals").mkdir()
    for name in (f"{RULES}.json", f"{LESSON}.json"):
        shutil.copy(lessons.ORIGINALS / name, originals)
    monkeypatch.setattr(lessons, "ORIGINALS", originals)
    lessons.copy_lessons(tmp_path / "mine")
    return tmp_path / "mine"


def cells_of(path):
    return nbformat.read(path, as_version=4).cells


def edit(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook.cells)
    nbformat.write(notebook, path)


def code(source, *tags, **metadata):
    return new_code_cell(source, metadata={"tags": list(tags), **metadata}, outputs=[PICTURE])


def prose(source, *tags):
    return new_markdown_cell(source, metadata={"tags": list(tags)})


def prose_of(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    return "\n".join(cell.source for cell in cells_of(path) if cell.cell_type == "markdown")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def given_out(root, name):
    """The sources of a notebook's cells in new handouts, and what was left behind."""
    report = handouts.write_handouts(root, root / "handouts")
    assert not any(b"SECRET" in content for content in contents(root / "handouts").values())
    nbformat.validate(notebook := nbformat.read(root / "handouts" / name, as_version=4))
    return [cell.source for cell in notebook.cells[1:]], "\n".join(report.left_behind)


def test_the_shipped_lessons_are_those_in_the_notebooks_folder():
    recorded = contents(lessons.ORIGINALS)
    current = shipped.originals_of(shipped.ROOT / "notebooks")
    stale = sorted(name for name in recorded | current if recorded.get(name) != current.get(name))
    assert not stale, "If every class should get the notebooks as they now are, run `make ship`."


def test_a_maintainer_s_change_goes_out_once_it_is_shipped(root):
    edit(root / "notebooks" / LESSON, lambda cells: cells.append(prose("A new ending.")))
    assert given_out(root, LESSON)[0][-1] != "A new ending."
    shipped.ship(root / "notebooks", lessons.ORIGINALS)
    assert given_out(root, LESSON)[0][-1] == "A new ending."


def test_a_lesson_with_an_answer_filled_in_is_not_shipped(root):
    before = contents(lessons.ORIGINALS)
    edit(root / "notebooks" / LESSON, try_the_exercises)
    with pytest.raises(WordleError, match="Take your answer out"):
        shipped.ship(root / "notebooks", lessons.ORIGINALS)
    assert contents(lessons.ORIGINALS) == before


def test_the_folder_stands_alone(whole):
    root = whole
    folder = root / "handouts"
    assert handouts.write_handouts(root, folder)[1:] == ([], [], None)
    originals = {path.name for path in (root / "notebooks").iterdir()}
    assert {RULES, "07_bayes.ipynb", "spanish.txt"} <= originals
    assert {path.name for path in folder.glob("[!.]*")} == originals | {"manual", WHEEL}
    assert any(folder.rglob("*.md"))
    assert not any(folder.rglob("teaching.md"))
    links = 0
    for path in [*folder.glob("*.ipynb"), *folder.rglob("*.md")]:
        for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]+)#?(.*?)\)", prose_of(path)):
            target = (path.parent / name).resolve()
            assert target.is_file(), (path, name)
            assert target.is_relative_to(folder)
            if anchor and target.suffix == ".ipynb":
                assert f"# {anchor.replace('-', ' ')}\n" in prose_of(target)
            links += 1
    assert links > 10
    for path in folder.glob("*.ipynb"):
        nbformat.validate(notebook := nbformat.read(path, as_version=4))
        assert f"%pip install --quiet ./{WHEEL}" in notebook.cells[0].source
        text = path.read_text(encoding="utf-8")
        assert not re.search("<summary>Solution|widget-view", text)
        original = (root / "notebooks" / path.name).read_text(encoding="utf-8")
        assert text.count('"image/png": "') == original.count('"image/png": "')


def try_the_exercises(cells):
    """Answer in each exercise's cell, in its check, in pasted copies of both, and in new cells."""
    for cell in list(cells):
        if has_tag(cell, "exercise"):
            cell.source, cell.outputs = "my_bits = 'SECRET'", [PICTURE]
        elif has_tag(cell, "check"):
            cell.source, cell.outputs = "wn.check('halvings', 'SECRET')", [PICTURE]
        else:
            continue
        pasted = new_code_cell(cell.source, metadata=copy.deepcopy(cell.metadata))
        cells[cells.index(cell) + 1 : 0] = [pasted, code("SECRET"), prose("It is SECRET.")]


@pytest.mark.parametrize("write", [handouts.write_handouts, handouts.write_course])
def test_a_lesson_goes_out_as_it_was_shipped(root, write):
    def work_in_it(cells):
        try_the_exercises(cells)
        cells[0].source += " SECRET"
        cells[1].metadata.note = "SECRET"
        del cells[3]
        for cell in cells:
            if has_tag(cell, "solution"):
                cell.metadata.tags = []

    write(root, root / "before")
    edit(root / "notebooks" / LESSON, work_in_it)
    left_behind = "\n".join(write(root, root / "after").left_behind)
    assert contents(root / "after") == contents(root / "before")
    assert f"{LESSON}, cell 1 (changed): # What makes a guess good?" in left_behind
    assert f"{LESSON}, your deletion of “## 1. What does a guess do?" in left_behind
    assert left_behind.count("(changed): wn.check('halvings', 'SECRET')") == 4
    assert left_behind.count("(added): It is SECRET.") == 8


def test_data_files_and_the_manual_go_out_as_they_were_shipped(whole):
    for path in [whole / "notebooks/diary.csv", *whole.rglob("*.md")]:
        path.write_text("SECRET")
    assert given_out(whole, LESSON)[1] == "diary.csv, your changes to it"


def test_the_teacher_s_results_give_way_to_the_shipped_ones(root):
    def play_and_save(cells):
        for cell in cells:
            if cell.cell_type == "code":
                cell.outputs = [PICTURE]

    handouts.write_handouts(root, root / "before")
    edit(root / "notebooks" / RULES, play_and_save)
    given_out(root, RULES)
    assert cells_of(root / "handouts" / RULES) == cells_of(root / "before" / RULES)


def test_tagged_cells_go_out_in_their_places_and_without_results(root):
    def adapt(cells):
        cells[0].source, cells[0].metadata.tags = "# Our title", ["handout"]
        cells[3].metadata.tags = ["solution"]
        cells[2:2] = [code("wn.play(seed='class')", "handout"), code("SECRET")]
        cells.insert(0, prose("Read [this](ours%20too.txt).", "handout"))
        cells += [
            code("answer = 'SECRET'", "exercise", blank=["answer", " = None"]),
            code("assert answer\n### BEGIN HIDDEN TESTS\nSECRET\n### END HIDDEN TESTS", "check"),
            code("wn.check('halvings', 'SECRET')", "check"),
            prose("```python\nanswer = 'SECRET'\n```", "solution"),
        ]

    plain, _ = given_out(root, LESSON)
    (root / "notebooks/ours too.txt").write_text("ours")
    edit(root / "notebooks" / LESSON, adapt)
    sources, left_behind = given_out(root, LESSON)
    assert sources == [
        *("Read [this](ours%20too.txt).", "# Our title", plain[1], "wn.play(seed='class')"),
        *(plain[2], *plain[4:], "answer = None", "assert answer\n"),
    ]
    assert len(left_behind.splitlines()) == 2
    assert (root / "handouts/ours too.txt").exists()
    handouts.write_course(root, root / "course")
    answer, test = cells_of(root / "course/source/02_entropy" / LESSON)[-2:]
    assert answer.source.endswith("### BEGIN SOLUTION\nanswer = 'SECRET'\n### END SOLUTION")
    assert test.metadata.nbgrader.points == 1


def test_an_editor_that_changes_the_cells_ids_does_no_harm(root):
    def renumber(cells):
        for number, cell in enumerate(cells):
            cell.id = f"other-{number}"
        cells.insert(5, prose("Ours", "handout"))

    plain, _ = given_out(root, RULES)
    edit(root / "notebooks" / RULES, renumber)
    assert given_out(root, RULES) == ([*plain[:5], "Ours", *plain[5:]], "")


def test_a_copy_of_a_lesson_may_be_shorter_and_carries_no_answers(root):
    def shorten(cells):
        try_the_exercises(cells)
        cells.pop()

    edit(shutil.copy(root / "notebooks" / LESSON, root / "notebooks/02_solved.ipynb"), shorten)
    assert given_out(root, "02_solved.ipynb")[0] == given_out(root, LESSON)[0][:-1]


@pytest.mark.parametrize("minor_version", [4, 5])
def test_a_teacher_s_own_notebook_goes_out_without_answers_or_results(root, minor_version):
    cells = [
        prose("# Ours"),
        code("%matplotlib inline\nwn.play(seed='class')"),
        code("start = 1\nmy_bits = 'SECRET'", "exercise", blank="start = 1\nmy_bits = None"),
        code("my_bits = 'SECRET'"),
        code("wn.check('halvings', my_bits)", "check"),
        code("%time x = 1\nwn.check('halvings', 'SECRET')"),
        code("wn.check('halvings', 16)", "handout"),
        prose("SECRET", "Solution "),
        code("start = 2"),
    ]
    notebook = new_notebook(cells=cells, metadata={"widgets": {"state": "SECRET"}})
    if minor_version == 4:
        notebook.nbformat_minor = 4
        for cell in notebook.cells:
            del cell["id"]
    nbformat.write(notebook, root / "notebooks/08_ours.ipynb")
    sources, left_behind = given_out(root, "08_ours.ipynb")
    kept = [cells[place].source for place in (0, 1, 4, 6, 8)]
    assert sources == [*kept[:2], "start = 1\nmy_bits = None", *kept[2:]]
    assert re.findall(r"cell (\d) \(looks like an answer", left_behind) == ["4", "6"]
    assert "08_ours" in handouts.write_course(root, root / "course").notebooks
    assert b"SECRET" not in contents(root / "course")["source/08_ours/08_ours.ipynb"]


def test_a_notebook_in_which_the_teacher_worked_the_exercises_stays_behind(root):
    working = [code("step = 'SECRET'"), code("mine = step"), code("wn.check('overlap', mine)")]
    for_students = [code("mine = None  # your answer"), code("wn.check('overlap', mine)")]
    for name, cells in (("02_mine", working), ("08_ours", for_students)):
        nbformat.write(new_notebook(cells=cells), root / f"notebooks/{name}.ipynb")
    report = handouts.write_handouts(root, root / "out")
    assert report.left_behind == ["02_mine.ipynb, since it has answers to exercises"]
    assert "08_ours" in report.notebooks
    assert not any(b"SECRET" in content for content in contents(root / "out").values())


def test_a_file_is_given_out_only_if_a_cell_that_goes_out_links_to_it(root):
    notebooks, folder = root / "notebooks", root / "handouts"
    strays = {"games.csv", "marks.xlsx", "Untitled.ipynb", "02_entropy-Copy1.ipynb"}
    for name in [*strays, "ours.txt"]:
        shutil.copyfile(notebooks / LESSON, notebooks / name)
    ours = new_notebook(cells=[prose("Here are [our words](ours.txt).")])
    nbformat.write(ours, notebooks / "08_ours.ipynb")
    edit(notebooks / LESSON, lambda cells: cells.append(prose("[The marks](marks.xlsx)")))
    left_behind = handouts.write_handouts(root, folder).left_behind
    assert strays <= {line.partition(",")[0] for line in left_behind}
    assert {"08_ours.ipynb", "ours.txt"} <= contents(folder).keys()
    assert not strays & contents(folder).keys()


def test_a_lesson_that_was_taken_out_of_the_folder_stays_out(whole):
    (whole / "notebooks/04_strategy.ipynb").unlink()
    lessons.copy_lessons(whole)
    sources, _ = given_out(whole, LESSON)
    assert "The strategy notebook asks whether that is enough" in sources[-1]
    assert not (whole / "handouts/04_strategy.ipynb").exists()


def add_exercise_without_blank(root, monkeypatch):
    edit(root / "notebooks" / LESSON, lambda cells: cells.append(code("a = 42", "exercise")))


def damage_a_notebook(root, monkeypatch):
    (root / "notebooks/08_ours.ipynb").write_text("[{")


def fail_at_the_last_rename(root, monkeypatch):
    def replace(source, target, really=Path.replace):
        if source.parent.name == "new" and source.name == ".written.json":
            raise PermissionError("The file is open in another program")
        return really(source, target)

    monkeypatch.setattr(Path, "replace", replace)


@pytest.mark.parametrize("write", [handouts.write_handouts, handouts.write_course])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (add_exercise_without_blank, '02_entropy.ipynb has no "blank"'),
        (damage_a_notebook, "08_ours.ipynb is not a notebook"),
        (fail_at_the_last_rename, "open in another program"),
    ],
)
def test_a_failed_rerun_leaves_the_old_files_whole(root, monkeypatch, write, spoil, message):
    write(root, root / "class")
    before = contents(root / "class")
    edit(root / "notebooks" / RULES, lambda cells: cells.append(prose("New", "handout")))
    spoil(root, monkeypatch)
    with pytest.raises((WordleError, OSError), match=message):
        write(root, root / "class")
    assert contents(root / "class") == before


def test_a_rerun_takes_back_what_should_not_go_out_and_loses_no_work(root):
    folder = root / "handouts"
    nbformat.write(new_notebook(cells=[prose("Draft")]), root / "notebooks/08_ours.ipynb")
    handouts.write_handouts(root, folder)
    (root / "notebooks/08_ours.ipynb").unlink()
    worked_in = [
        LESSON,
        ".ipynb_checkpoints/02_entropy-checkpoint.ipynb",
        "manual/docs/mine.md",
    ]
    for name in [*worked_in, "requirements.txt"]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("mine")
    report = handouts.write_handouts(root, folder)
    assert contents(report.backup) == dict.fromkeys(worked_in, b"mine")
    assert report.strays == [Path("requirements.txt")]
    handouts.write_handouts(root, root / "fresh")
    assert contents(folder) == contents(root / "fresh") | {"requirements.txt": b"mine"}
    assert handouts.write_handouts(root, folder).backup is None


@pytest.mark.parametrize(
    "name", ["notebooks", "notebooks/class", ".", "docs/..", "..", "data/lessons"]
)
def test_the_originals_are_never_written_over(root, name):
    with pytest.raises(WordleError, match="holds the originals"):
        handouts.write_handouts(root, root / name)


def test_a_course_has_an_assignment_for_each_lesson_with_exercises(whole):
    root = whole
    names = handouts.write_course(root, root / "course").notebooks
    assert names == ["01_rules", "02_entropy", "04_strategy", "05_codes", "07_bayes"]
    for name in names:
        (path,) = (root / "course/source" / name).iterdir()
        nbformat.validate(notebook := nbformat.read(path, as_version=4))
        assert not re.search(r"\.ipynb|<summary>Solution", prose_of(path))
        roles = [cell.metadata.nbgrader for cell in notebook.cells if "nbgrader" in cell.metadata]
        assert len({role.grade_id for role in roles}) == len(roles) >= 8
        assert [role.solution for role in roles] == [True, False] * (len(roles) // 2)
        assert all(role.locked and role.points == 1 for role in roles if role.grade)


def test_an_assignment_s_tests_pass_with_its_solutions_and_raise_without(root):
    handouts.write_course(root, root / "course")
    cells = cells_of(root / "course/source/02_entropy" / LESSON)
    names = {}
    exec("import wordle_nb as wn; from math import log2; start = wn.Position()", names)
    marked = [cell for cell in cells if "nbgrader" in cell.metadata]
    for exercise, check in zip(marked[::2], marked[1::2], strict=True):
        assert output_of(f"{exercise.source}\n{check.source}", names).startswith("Right!")
        released = re.sub("(?s)\n### BEGIN SOLUTION.*### END SOLUTION", "", exercise.source)
        assert released == exercise.metadata.blank
        with pytest.raises(AssertionError, match="Not tried yet"):
            output_of(f"{released}\n{check.source}", names)


@pytest.mark.parametrize(
    ("settings", "timeouts"),
    [
        ("c.Execute.timeout = 90", ["90"]),
        ("mine = 1\n# c.ExecutePreprocessor.timeout = 30", ["30", "300"]),
    ],
)
def test_a_teacher_s_own_settings_stay_and_allow_for_the_compiler(root, settings, timeouts):
    (config := root / "course/nbgrader_config.py").parent.mkdir()
    config.write_text(settings)
    for _ in range(2):
        handouts.write_course(root, config.parent)
    assert config.read_text().startswith(settings)
    assert re.findall(r"timeout = (\d+)", config.read_text()) == timeouts


def test_solutions_and_handouts_never_share_a_folder(root):
    handouts.write_course(root, root / "class/course")
    for name in ["class", "class/course"]:
        with pytest.raises(WordleError, match="with solutions"):
            handouts.write_handouts(root, root / name)
    handouts.write_handouts(root, root / "handouts")
    for name in ["handouts", "handouts/course"]:
        with pytest.raises(WordleError, match="is for students"):
            handouts.write_course(root, root / name)


def test_the_command_finds_the_teacher_s_folder_or_does_without(root, monkeypatch, capsys):
    def has_our_cell(*arguments):
        main(["handouts", str(out), *arguments])
        return cells_of(out / RULES)[-1].source == "Ours"

    out = root.parent / "out"
    edit(root / "notebooks" / RULES, lambda cells: cells.append(prose("Ours", "handout")))
    monkeypatch.chdir(lessons.ORIGINALS)
    assert not has_our_cell()
    assert "as they were shipped" in capsys.readouterr().out
    assert has_our_cell("--from", "../mine/notebooks")
    monkeypatch.chdir(root.parent)
    assert has_our_cell()
    lessons.copy_lessons(root.with_name("other"))
    with pytest.raises(SystemExit, match="Several folders here hold lessons: mine, other"):
        has_our_cell()
    assert has_our_cell("--from", "mine")
    root = root.rename(root.with_name("wordle-lessons"))
    assert has_our_cell()
    monkeypatch.chdir(root / "notebooks")
    assert has_our_cell()
    assert f"Used your notebooks in {root}" in capsys.readouterr().out


def test_in_a_clone_the_teacher_s_answers_stay_behind_too(tmp_path, monkeypatch):
    (tmp_path / "data/lessons").mkdir(parents=True)
    (tmp_path / "notebooks").mkdir()
    edit(shutil.copy(shipped.ROOT / "notebooks" / RULES, tmp_path / "notebooks"), try_the_exercises)
    monkeypatch.chdir(tmp_path)
    main(["handouts"])
    main(["handouts", "--nbgrader"])
    files = contents(tmp_path / "handouts") | contents(tmp_path / "course")
    assert [name for name in files if name.endswith(".ipynb")] == [
        RULES,
        f"source/01_rules/{RULES}",
    ]
    assert not any(b"SECRET" in content for content in files.values())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["../mine"], "holds the originals"),
        (["../mine/notebooks/class"], "holds the originals"),
        ([".."], "holds the originals"),
        (["out", "--from", "nowhere"], "There are no lessons in"),
        (["../mine/.wordle-nb-lessons.json/out"], "Cannot write the handouts"),
    ],
)
def test_the_command_refuses_with_one_message(root, monkeypatch, arguments, message):
    monkeypatch.chdir(lessons.ORIGINALS)  # from where the teacher's folder is not found
    before = contents(root.parent)
    with pytest.raises(SystemExit, match=f"^wordle-nb: .*{message}"):
        main(["handouts", *arguments])
    assert contents(root.parent) == before
