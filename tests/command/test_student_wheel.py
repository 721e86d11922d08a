import csv
import hashlib
import io
import subprocess
import sys
import zipfile
from base64 import urlsafe_b64decode

from wordle_nb.command.student_wheel import student_wheel


def test_the_wheel_installs_and_works_and_has_no_lesson(tmp_path):
    name, content = student_wheel()
    with zipfile.ZipFile(io.BytesIO(content)) as wheel:
        files = {member: wheel.read(member) for member in wheel.namelist()}
    assert not [member for member in files if "ipynb" in member or "/docs/" in member]
    assert not any(b"<summary>Solution" in data for data in files.values())
    about = name.replace("-py3-none-any.whl", ".dist-info")
    assert f"{about}/licenses/LICENSE" in files
    assert b"Requires-Dist: anywidget" in files[f"{about}/METADATA"]
    assert b"Requires-Dist: jupyterlab" not in files[f"{about}/METADATA"]
    *rows, _ = csv.reader(files.pop(f"{about}/RECORD").decode().splitlines())
    assert {
        member: (urlsafe_b64decode(f"{digest.removeprefix('sha256=')}="), int(size))
        for member, digest, size in rows
    } == {member: (hashlib.sha256(data).digest(), len(data)) for member, data in files.items()}

    (tmp_path / name).write_bytes(content)
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*pip, "--quiet", "--target", "site", name], cwd=tmp_path, check=True)
    program = "import wordle_nb as wn; print(wn.__file__, len(wn.Position().candidates))"
    said = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path / "site", text=True
    )
    assert said == f"{tmp_path / 'site/wordle_nb/__init__.py'} 2309\n"
