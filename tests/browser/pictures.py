"""Records the README's film and the manual's pictures in a real JupyterLab: `make pictures`."""

import io
import tempfile
from contextlib import suppress

import nbformat
from PIL import Image
from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect, sync_playwright

from tests.browser.assistant import Assistant
from tests.browser.board import start
from tests.browser.conftest import chromium_path, new_page
from tests.browser.jupyter import ROOT, Notebook, Server

IMAGES = ROOT / "docs/images"
WINDOW = {"width": 1000, "height": 2400}
FRAME = (836, 642)  # pixels
CELLS = [
    "import wordle_nb as wn",
    "wn.explore()",
    'wn.play("relic", coach=True)',
    "wn.assist()",
    'wn.report(wn.review(["stare", "shave", "shame", "shape", "shade", "shake"], "shake"))',
]


class Film:
    """Screenshots of one cell at a time, each with the milliseconds for which it is shown."""

    def __init__(self, page):
        self.page, self.cell, self.frames, self.times = page, None, [], []

    def shoot(self, milliseconds):
        box = self.cell.locator(".jp-InputArea-editor").bounding_box()
        clip = {"x": box["x"] - 4, "y": box["y"] - 4, "width": FRAME[0], "height": FRAME[1]}
        frame = Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB")
        cell = self.cell.bounding_box()
        end = round(cell["y"] + cell["height"] - clip["y"])
        frame.paste("white", (0, min(end, FRAME[1]), *FRAME))  # the next cell is not in this scene
        self.frames.append(frame)
        self.times.append(milliseconds)

    def type(self, text):
        for key in text:
            self.page.keyboard.type(key)
            self.shoot(110)

    def hold(self, milliseconds):
        """Wait for the engine and the animations, and then stay on the result."""
        with suppress(Timeout):
            self.page.wait_for_selector(".wn-thinking", timeout=1_000)
        expect(self.page.locator(".wn-thinking")).to_have_count(0)
        self.page.wait_for_timeout(1_200)
        self.shoot(milliseconds)

    def save(self, path):
        # One palette for all frames lets each store only what has changed.
        strip = Image.new("RGB", (FRAME[0], FRAME[1] * len(self.frames)))
        for place, frame in enumerate(self.frames):
            strip.paste(frame, (0, place * FRAME[1]))
        palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
        first, *others = (
            f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames
        )
        first.save(path, save_all=True, append_images=others, duration=self.times, loop=0)


def record(notebook, film):
    page = notebook.page
    notebook.run(0)

    film.cell = notebook.run(1)
    explorer = film.cell.locator(".wn-explorer")
    explorer.get_by_label("Word", exact=True).fill("adieu")
    film.hold(2_400)
    explorer.get_by_label("Versus").click()
    film.type("crane")
    film.hold(2_400)
    page.evaluate("document.activeElement.blur()")
    explorer.screenshot(path=IMAGES / "explorer.png")

    board, film.cell = start(notebook, 2), notebook.cells.nth(2)
    film.hold(500)
    for word in ("adieu", "fiber", "relic"):
        film.type(word)
        page.keyboard.press("Enter")
        film.hold(4_500 if word == "relic" else 900)
    board.screenshot(path=IMAGES / "board.png")

    assistant, film.cell = Assistant(notebook, 3), notebook.cells.nth(3)
    film.hold(500)
    film.type("crane -Y--Y")
    assistant.keys.press("Enter")
    film.hold(3_000)

    notebook.run(4).locator(".tex2jax_ignore").screenshot(path=IMAGES / "report.png")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder).running() as server,
        sync_playwright() as playwright,
        new_page(playwright.chromium.launch(executable_path=chromium_path())) as (page, errors),
    ):
        page.set_viewport_size(WINDOW)
        notebook = Notebook(server, page, cells=map(nbformat.v4.new_code_cell, CELLS))
        page.evaluate("window.jupyterapp.shell.collapseLeft()")
        page.add_style_tag(content=".jp-cell-toolbar { display: none !important; }")
        record(notebook, film := Film(page))
        assert not errors
    film.save(IMAGES / "widgets.gif")


if __name__ == "__main__":
    main()
