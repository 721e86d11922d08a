"""Driving a widget as the browser does, and reading its view."""


def act(widget, kind, **details):
    widget.act({"type": kind, **details})
    return widget.view


def guess(board, words):
    return [act(board, "guess", word=word) for word in words.split()][-1]


def answers(board):
    return board._session.match.answers


def figures(view):
    return [view["statistics"][name] for name in ("played", "won", "streak", "bestStreak")]


def read(text):
    """A text as it is drawn, with its slurs masked."""
    if isinstance(text, list | tuple):
        return "".join(map(read, text))
    return text["mask"] if isinstance(text, dict) else text


def advised(view):
    """The words of an assistant's table."""
    return [read(line["word"]) for line in view["advice"]["lines"]]


def review_html(board):
    """The board's review, once the engine has had its say, also where searches are held back."""
    with board._acting:
        board._tasks._awake = True
        board._publish()
    board._tasks.wait()
    return board.view["review"]["html"]
