from types import SimpleNamespace

import wordle_nb as wn
from wordle_nb.widgets.shared import resume
from wordle_nb.widgets.shared.previews import with_preview


def test_a_still_keeps_the_metadata_that_colab_needs():
    view, metadata = {"view": {"model_id": "1"}}, {"view": {"colab": {"manager": "custom"}}}
    data, kept = with_preview((view, metadata), "A board", b"picture")
    assert (data["view"], data["text/plain"], kept) == (view["view"], "A board", metadata)
    assert with_preview(view, "A board", b"picture") == (data, {})


def test_a_cell_that_colab_names_gets_its_widget_back(monkeypatch):
    def run(cell, message):
        request = {"metadata": {"colab": {"cell_id": cell}}, "header": {"msg_id": message}}
        shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: request))
        monkeypatch.setattr(resume, "get_ipython", lambda: shell)
        return wn.play()

    assert run("colab a", "1") is run("colab a", "2") is not run("colab b", "3")
