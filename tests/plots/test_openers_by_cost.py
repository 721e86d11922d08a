import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.path import Path

import wordle_nb as wn
from wordle_nb import plots
from wordle_nb.engine.costs import Cost
from wordle_nb.plots import rankings

PETS = wn.Position(wn.Lexicon("bat cat dog hat pig".split()), mode="hard")
PAGE = {
    "bat": Cost(("bat",), 2.2, 0.0, True),
    "cat": Cost(("cat",), 2.0, 0.2, True),
    "dog": Cost(("dog",), 2.6, 0.0, False),
    "hat": Cost(("hat",), 2.4, 0.0, True),
    "pig": Cost(("pig",), 2.8, 0.0, True),
}


def shown_labels(ax):
    return [text for text in ax.texts if text.get_visible() and text.arrow_patch]


def test_those_that_can_lose_are_crossed_and_are_not_best(monkeypatch):
    monkeypatch.setattr(rankings, "book_page", lambda _: PAGE)
    ax = plots.openers(PETS, x="mean", y="patterns")
    assert sorted(ax.collections[0].get_offsets()[:, 0]) == [2.0, 2.2, 2.4, 2.6, 2.8]
    assert ax.collections[2].get_offsets().tolist() == [[2.0, 3]]
    assert shown_labels(ax)[0].get_text() == "bat"
    assert ax.get_legend().get_texts()[0].get_text() == "1 cannot always win"
    assert ax.get_legend().get_title().get_text().startswith("1 not proved")


def test_a_loss_is_called_certain_only_if_it_is_proved_and_no_choice(monkeypatch):
    weighted = wn.Position(wn.Lexicon(list(PAGE), weights=dict.fromkeys(PAGE, 1) | {"cat": 9}))
    unproved = PAGE | {"cat": Cost(("cat",), 2.0, 0.2, False)}
    for position, page in [(weighted, PAGE), (PETS, unproved)]:
        monkeypatch.setattr(rankings, "book_page", lambda _, page=page: page)
        legend = plots.openers(position, y="mean").get_legend()
        assert legend.get_texts()[0].get_text() == "1 with losses in the best play found"


@pytest.mark.parametrize("metric", ["mean", "casual"])
def test_a_refusal_names_a_position_that_can_be_plotted(metric):
    with pytest.raises(wn.WordleError, match=rf"plot '{metric}' for Position\(\)"):
        plots.openers(wn.Position().after("crane", "-----"), y=metric)
    assert plots.openers(wn.Position(), y=metric).get_title("left").startswith("All ")


def test_mean_is_refused_where_the_book_lacks_openers(monkeypatch):
    with pytest.raises(wn.WordleError, match=r"has none of the 14,855 after crane"):
        plots.openers(wn.Position().after("crane", "-----"), y="mean")
    monkeypatch.setattr(rankings, "book_page", lambda _: {"bat": PAGE["bat"]})
    with pytest.raises(wn.WordleError, match="has only 1 of the 5"):
        plots.openers(PETS, y="mean")


def test_names_and_title_follow_a_zoom():
    words = ["tarse", "soare", "raise", "slate", "salet", "trace", "crate", "adieu"]
    ax, ranking = plots.openers(wn.Position(), words, y="patterns"), wn.Position().rank()
    ax.set(xlim=(5.7, 6), ylim=(110.5, 160))
    inside = ((ranking["entropy"] >= 5.7) & (ranking["patterns"] > 110)).sum()
    assert ax.get_title("left") == f"{inside} of 14,855 legal guesses"
    ax.figure.draw_without_rendering()
    labels = shown_labels(ax)
    assert [label.get_text() for label in labels] == words[:-1]
    boxes = [label.get_bbox_patch().get_window_extent() for label in labels]
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * len(boxes)
    dots = ax.transData.transform([label.xy for label in labels])
    assert np.hypot(*(dots - [box.p0 for box in boxes]).T).max() < ax.bbox.width / 4

    ax.set_title("Mine", loc="left")
    ax.set(xlim=(4, 6), ylim=(0, 160))
    assert (ax.get_title("left"), len(shown_labels(ax))) == ("Mine", len(words))


def test_casual_play_goes_on_either_axis(monkeypatch):
    monkeypatch.setattr(rankings, "book_page", lambda _: PAGE)
    casual = wn.evaluate(PETS, player="casual")["mean"]
    ax = plots.openers(PETS, "dog", x="mean", y="casual")
    assert ax.collections[1].get_offsets().tolist() == [[2.6, casual["dog"]]]
    assert ax.get_xlabel() == "Guesses with perfect play, lower is better"
    assert ax.get_ylabel() == "Guesses with casual play, lower is better"
    ax = plots.openers(PETS, x="casual")
    assert sorted(ax.collections[0].get_offsets()[:, 0]) == casual.tolist()
    assert shown_labels(ax)[0].get_text() == casual.index[0]
    with pytest.raises(wn.WordleError, match="all 14,855 guesses after crane"):
        plots.openers(wn.Position().after("crane", "-----"), y="casual")


def test_casual_play_at_the_start_shows_the_books_openers_and_the_named_ones():
    ax = plots.openers(wn.Position(), ["qajaq"], y="casual")
    assert ax.get_title("left").endswith("ranked openers")
    assert len(wn.Position().lexicon.familiar) < len(ax.collections[0].get_offsets()) < 14_855
    [[_, mean]] = ax.collections[1].get_offsets()
    assert mean == wn.evaluate(wn.Position(), "qajaq", player="casual")["mean"].item()


@pytest.mark.parametrize("y", ["mean", "worst_case", "patterns"])
@pytest.mark.parametrize("size", [(7.5, 4.4), (4.2, 3.6)])
def test_no_label_or_line_strikes_through_a_label_and_no_label_covers_a_named_dot(y, size):
    words = ["tarse", "slate", "crane", "stare", "raise", "soare", "house", "adieu"]
    ax = Figure(size, layout="constrained").add_subplot()
    plots.openers(wn.Position(), words, y=y, ax=ax).figure.draw_without_rendering()
    labels = shown_labels(ax)
    boxes = [label.get_bbox_patch().get_window_extent() for label in labels]
    dots = ax.transData.transform([label.xy for label in labels])
    radius = 3.5 * ax.figure.dpi / 72
    for box, own in zip(boxes, dots, strict=True):
        assert box.count_overlaps(boxes) == 1
        assert not box.padded(radius).count_contains(dots)
        line = Path([own, box.get_points().mean(axis=0)])
        assert [other for other in boxes if line.intersects_bbox(other, filled=False)] == [box]
