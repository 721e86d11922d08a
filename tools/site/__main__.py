"""Builds the site in `dist/site`: the README, the lessons, the manual and the API.

The pages are first gathered in one folder that is laid out like the repository, so that the links
between them hold on the site as they do in a clone.
"""

import doctest
import json
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from matplotlib import pyplot
from sphinx.cmd.build import build_main

from wordle_nb.command.handout_files import LIVE_WIDGET
from wordle_nb.command.lessons import ORIGINALS

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).parent
SITE = ROOT / "dist/site"
_PICTURE_NOTE = "<em>This is a picture. The widget works once you run the notebook.</em>"
_JUPYTER_ANCHOR = re.compile(r"(?<=\.ipynb#)[^)]+")
_EXAMPLE = re.compile(r"```pycon\n(.*?)```\n", re.DOTALL)


def _sphinx_anchor(anchor: re.Match[str]) -> str:
    """Jupyter names a heading's place "Why-not?", and Sphinx "why-not"."""
    return re.sub(r"[^\w-]", "", anchor[0]).lower()


def lesson_to_read(text: str) -> str:
    """A notebook with its widgets' pictures in place of the widgets, and no idle checks."""
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if "check" in cell["metadata"].get("tags", ()):
            cell["outputs"] = []  # they only say that the exercise has not been tried
        cell["source"] = _JUPYTER_ANCHOR.sub(_sphinx_anchor, "".join(cell["source"]))
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            data.pop(LIVE_WIDGET, None)
            if "wn-run-note" in "".join(data.get("text/html", "")):
                data["text/html"] = _PICTURE_NOTE
    return json.dumps(notebook)


def draw_the_gallery(page: Path, data_files: Path) -> None:
    """Run the page's examples, and put each one's figure under it."""
    pyplot.switch_backend("agg")
    names: dict[str, object] = {}

    def with_its_figure(block: re.Match[str]) -> str:
        with chdir(data_files):
            for example in doctest.DocTestParser().get_examples(block[1]):
                exec(example.source, names)
        if not pyplot.get_fignums():
            return block[0]
        name = re.findall(r"plots\.(\w+)", block[1])[-1]
        pyplot.savefig(page.with_name(f"{name}.png"), dpi=110)
        pyplot.close("all")
        return f"{block[0]}\n![The figure of plots.{name}]({name}.png)\n"

    page.write_text(_EXAMPLE.sub(with_its_figure, page.read_text("utf-8")), "utf-8")


def gather(source: Path) -> None:
    shutil.copytree(ROOT / "docs", source / "docs")
    shutil.copytree(ROOT / "data/licenses", source / "data/licenses")
    for name in ("CHANGELOG.md", "CITATION.cff", "LICENSE", "data/README.md"):
        shutil.copy(ROOT / name, source / name)
    shutil.copy(HERE / "api.rst", source / "docs/reference/api.rst")
    home = [path.read_text("utf-8") for path in (ROOT / "README.md", HERE / "contents.md")]
    (source / "index.md").write_text("\n".join(home), "utf-8")
    # The originals, since someone may have worked in the clone's notebooks.
    shutil.copytree(ORIGINALS, source / "notebooks")
    for path in sorted((source / "notebooks").glob("*.ipynb.json")):
        path.with_suffix("").write_text(lesson_to_read(path.read_text("utf-8")), "utf-8")
    draw_the_gallery(source / "docs/reference/plots.md", source / "notebooks")
    for page in source.rglob("*.md"):  # the blank line that ends an example is only for doctest
        page.write_text(page.read_text("utf-8").replace("\n\n```\n", "\n```\n"), "utf-8")


def broken_links(site: Path) -> Iterator[str]:
    """Every link or picture that leads to no file of the site, or to no place in that file."""
    pages = {
        path: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in site.rglob("*.html")
    }
    places = {path: {tag["id"] for tag in page.select("[id]")} for path, page in pages.items()}
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            address = urlsplit(link := str(tag.get("href") or tag.get("src") or ""))
            if address.scheme:
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            place = unquote(address.fragment)
            if not target.exists() or (place and place not in places.get(target, ())):
                yield f"{path.relative_to(site)}: the link to {link} leads nowhere."


def main() -> None:
    shutil.rmtree(SITE, ignore_errors=True)
    with tempfile.TemporaryDirectory() as scratch:
        gather(source := Path(scratch, "source"))
        options = ["--quiet", "--fail-on-warning", "--conf-dir", str(HERE)]
        options += ["--doctree-dir", f"{scratch}/doctrees"]
        if build_main([*options, str(source), f"{scratch}/site"]):
            sys.exit("The site has the faults above.")
        shutil.copytree(f"{scratch}/site", SITE)
    if faults := list(broken_links(SITE)):
        sys.exit("\n".join(faults))
    print(f"The site is in {SITE.relative_to(ROOT)}. Open its index.html.")


if __name__ == "__main__":
    main()
