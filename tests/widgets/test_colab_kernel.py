"""The widgets on the kernel that Colab pins, driven by the messages that its page sends."""

import os
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

ROOT = Path(__file__).parents[2]
COLAB = Path(sys.prefix, "colab")  # `make test` installs the old versions there
VIEW = "application/vnd.jupyter.widget-view+json"
PATIENCE = 120  # seconds; the machine may be busy


@pytest.fixture(params=[["kernel"], ["kernel", "widgets"]], ids=["ipywidgets 8", "ipywidgets 7.7"])
def client(request):
    if not COLAB.is_dir():
        pytest.skip("Colab's kernel is not installed. `make test` installs it.")
    paths = [str(ROOT), *(str(COLAB / part) for part in request.param)]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    manager, client = start_new_kernel(startup_timeout=PATIENCE, env=environment)
    version = "7.7.1" if "widgets" in request.param else "8."
    run(client, "import ipykernel, ipywidgets, wordle_nb as wn")
    run(client, "assert ipykernel.__version__ == '6.17.1'")
    run(client, f"assert ipywidgets.__version__.startswith('{version}')")
    yield client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def exchange(client, kind, content, metadata=None):
    """Send a message, and return those that the kernel publishes until it is done with it."""
    request = client.session.msg(kind, content, metadata=metadata)
    client.shell_channel.send(request)
    published = []
    while True:
        message = client.get_iopub_msg(timeout=PATIENCE)
        assert message["msg_type"] != "error", message["content"]["traceback"]
        published.append(message["content"])
        is_ours = message["parent_header"].get("msg_id") == request["header"]["msg_id"]
        if is_ours and message["content"].get("execution_state") == "idle":
            return published


def run(client, code):
    content = {"code": code, "silent": False}
    return exchange(client, "execute_request", content, {"colab": {"cell_id": code}})


def shown_model(published):
    """The id of the widget that a cell displays, whose comm that run must have opened."""
    [model] = [part["data"][VIEW]["model_id"] for part in published if VIEW in part.get("data", {})]
    assert model in [part["comm_id"] for part in published if "target_name" in part]
    return model


def view_after(client, model, action):
    content = {"comm_id": model, "data": {"method": "custom", "content": action}}
    updates = [
        part for part in exchange(client, "comm_msg", content) if part.get("comm_id") == model
    ]
    return [update["data"]["state"] for update in updates if "view" in update["data"]["state"]][-1][
        "view"
    ]


def test_a_widget_answers_after_its_cell_is_run_again(client):
    models = []
    for played, word in enumerate(["rates", "lingo", "fuzzy"], start=1):
        models.append(shown_model(run(client, "wn.play('relic')")))
        assert view_after(client, models[-1], {"type": "guess", "word": word})["played"] == played
    assert len(set(models)) == 3
    for widget in ("assist", "explore"):
        for mode in ("hard", "strict"):
            model = shown_model(
                run(client, f"wn.{widget}(wn.Position(wn.Lexicon(['cat', 'dog'])))")
            )
            assert view_after(client, model, {"type": "mode", "mode": mode})["mode"] == mode
