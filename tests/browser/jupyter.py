"""A real Jupyter server on 127.0.0.1, and a notebook page to drive."""

import contextlib
import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

import nbformat
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
KERNEL_IS_IDLE = """() => {
    const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
    return context?.isReady && context.kernelDisplayStatus === "idle";
}"""
REPLACE_CELLS = """(cells) => {
    const notebook = window.jupyterapp.shell.currentWidget.model.sharedModel;
    const old = notebook.cells.length;
    notebook.insertCells(old, cells);
    notebook.deleteCellRange(0, old);
}"""
# A reloaded page is sent every widget that the kernel still has, those of earlier tests too.
CLOSE_WIDGETS = """async () => {
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    const code = "import ipywidgets; ipywidgets.Widget.close_all()";
    await kernel.requestExecute({ code, silent: true }).done;
}"""
BAD_LINE = """
window.losing = null;
window.WebSocket = class extends WebSocket {
    constructor(...details) {
        super(...details);
        this.addEventListener("message", (event) => {
            if (this.loses("replies")) event.stopImmediatePropagation();
        });
    }
    send(message) {
        if (!this.loses("actions")) super.send(message);
    }
    loses(kind) {
        return window.losing === kind && this.url.includes("/api/kernels/");
    }
};"""
NUMBERED = re.compile(r"\[\d+\]")
PATIENCE = 60_000  # ms; the machine may be busy
expect.set_options(timeout=PATIENCE)


def read(path):
    return path.read_text(encoding="utf-8", errors="replace")


def wait_until_listening(port, process):
    """Jupyter writes down its port a moment before it listens there."""
    while process.poll() is None:
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return
        time.sleep(0.05)


class Server:
    def __init__(self, folder, data_folder=None):
        self.folder, self.token = Path(folder), secrets.token_hex()
        self.url, self.data_folder = None, data_folder or self.folder / ".data"

    def write_settings(self, name, values):
        path = self.folder / ".settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")

    @contextlib.contextmanager
    def running(self):
        self.write_settings("apputils-extension/notification", {"fetchNews": "false"})
        runtime = self.folder / ".runtime"
        environment = os.environ | {
            "JUPYTER_RUNTIME_DIR": str(runtime),
            "JUPYTER_CONFIG_DIR": str(self.folder / ".config"),
            "JUPYTERLAB_SETTINGS_DIR": str(self.folder / ".settings"),
            "JUPYTERLAB_WORKSPACES_DIR": str(self.folder / ".workspaces"),
            "JUPYTER_TOKEN": self.token,
            "PYTHONPATH": os.pathsep.join(map(str, [ROOT, ROOT / "tests/stand_ins"])),
            "WORDLE_NB_HOME": str(self.data_folder),
        }
        environment.pop("TQDM_DISABLE", None)
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
        command += ["--ip=127.0.0.1", "--port=0", "--LabApp.extension_manager=readonly"]
        command += ["--LanguageServerManager.autodetect=False"]
        command += [
            f"--{app}.expose_app_in_browser=True" for app in ("LabApp", "JupyterNotebookApp")
        ]
        log = self.folder / ".log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=output, stderr=output
            )
        try:
            deadline = time.monotonic() + 120
            while not list(runtime.glob("jpserver-*.html")):
                assert process.poll() is None, read(log)
                assert time.monotonic() < deadline, read(log)
                time.sleep(0.1)
            port = json.loads(read(next(runtime.glob("jpserver-*.json"))))["port"]
            wait_until_listening(port, process)
            self.url = f"http://127.0.0.1:{port}"
            yield self
        finally:
            process.terminate()
            process.wait(30)


class Notebook:
    """A new notebook, empty or with `cells`, open in JupyterLab or in Notebook 7."""

    def __init__(self, server, page, app="lab", theme="Light", cells=()):
        self.server, self.page = server, page
        self.name = f"{uuid.uuid4().hex[:8]}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = list(cells) or [nbformat.v4.new_code_cell()]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, server.folder / self.name)
        server.write_settings("apputils-extension/themes", {"theme": f"JupyterLab {theme}"})
        path = f"lab/workspaces/{self.name[:8]}/tree" if app == "lab" else "notebooks"
        page.add_init_script(BAD_LINE)
        page.goto(f"{server.url}/{path}/{self.name}?token={server.token}")
        self.cells = page.locator(".jp-Notebook .jp-Cell")
        expect(self.cells.first).to_be_visible()
        page.wait_for_function(KERNEL_IS_IDLE)

    def run(self, index, wait=True):
        cell = self.cells.nth(index)
        cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        if wait:
            expect(cell.locator(".jp-InputPrompt")).to_have_text(NUMBERED)
        return cell

    def run_all(self):
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()

    def replace_cells(self, cells):
        """Each is a cell, or the source of a new one."""
        cells = [nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
        self.page.evaluate(REPLACE_CELLS, cells)
        expect(self.cells).to_have_count(len(cells))

    def close_widgets(self):
        self.page.evaluate(CLOSE_WIDGETS)

    @contextlib.contextmanager
    def losing(self, kind):
        """Meanwhile the line to the kernel loses the page's "actions", or the "replies"."""
        self.page.evaluate("kind => { window.losing = kind; }", kind)
        try:
            yield
        finally:
            self.page.evaluate("window.losing = null")

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(KERNEL_IS_IDLE)

    def restart_kernel(self):
        self.page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.page.wait_for_function(KERNEL_IS_IDLE)

    def saved(self):
        """Save with the keyboard, and return the file's text."""
        path = self.server.folder / self.name
        before = read(path)
        self.page.keyboard.press("Control+s")
        for _ in range(PATIENCE // 50):
            if (text := read(path)) != before and text.endswith("}\n"):
                return text
            self.page.wait_for_timeout(50)
        raise AssertionError("The notebook was not saved")
