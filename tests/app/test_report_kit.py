from datetime import date

import matplotlib
import numpy as np
import pytest
from matplotlib import pyplot

from sequela.core import formats
from sequela.privacy.disclosure import HIDDEN
from sequela.reports.kit.beeswarm import beeswarm
from sequela.reports.kit.charts import chart
from sequela.reports.kit.hidden_cells import with_spans
from sequela.reports.kit.waterfall import waterfall, waterfall_steps
from sequela.reports.scoring.courses import Line, Panel, draw_courses
from support.reports import Page, assert_self_contained


def words_in(image):
    return " ".join(Page(f'<img src="{image.source}">').words)


def test_a_name_stays_text_in_a_figure():
    name = r"$\frac{a$ <script> & 咳"
    with matplotlib.rc_context({"text.usetex": True}), chart("Bars") as bars:
        bars.ax.barh([name + "\x01"], [1], label=name)
        bars.ax.set_title(name)
        bars.ax.legend()
    assert words_in(bars.image).count(name) == 3
    assert matplotlib.rcParams["text.parse_math"]


def test_neighbouring_hidden_cells_become_one_and_no_column_shifts():
    row = [HIDDEN, 5, HIDDEN, HIDDEN, HIDDEN, "x", "x"]
    assert list(with_spans(row)) == [(HIDDEN, 1), (5, 1), (HIDDEN, 3), ("x", 1), ("x", 1)]


def test_a_log_axis_has_plain_numbers():
    with chart("Growth") as growth:
        growth.ax.semilogy([1, 10, 100])
    assert "100" in words_in(growth.image) and "mathdefault" not in words_in(growth.image)


def test_a_waterfall_names_each_step_once_and_leaves_the_users_figures_alone():
    pyplot.switch_backend("svg")
    own = pyplot.figure()
    names, values = ["cost $a$", "crp", "unused", "sex"], [3, None, 1, "a=b"]
    words = words_in(waterfall("Row", -2.0, np.array([0.5, -0.25, 0.0, 1.0]), names, values))
    assert [words.count(step) for step in ("cost $a$ = 3", "crp = blank", "unused", "sex = a=b")] == [
        1,
        1,
        0,
        1,
    ]
    assert "from the base, -2.00, to this row's, -0.75" in words
    assert (pyplot.get_fignums(), pyplot.gcf(), pyplot.get_backend()) == ([own.number], own, "svg")
    pyplot.close(own)
    assert "-2.00, to this row's, -2.00" in words_in(waterfall("Row", -2.0, np.zeros(4), names, values))


def test_a_waterfalls_smallest_steps_are_added_up():
    labels, steps = waterfall_steps(np.array([0.5, -2.0, 0.25, 0.0, 1.0]), list("abcde"), range(5), top=2)
    assert labels == ["2 other predictors", "e = 4", "b = 1"]
    assert steps.tolist() == [0.75, 1.0, -2.0]


def test_a_beeswarm_is_the_same_each_time_and_leaves_the_global_generator_alone():
    contributions = np.random.default_rng(0).normal(size=(50, 3))
    values = np.column_stack([contributions[:, :2], np.full(50, np.nan)])
    images = []
    for seed in (1, 2):
        np.random.seed(seed)
        with chart("Dots") as dots:
            beeswarm(dots.ax, contributions, values, ["a", "b", "text"])
        images.append(dots.image)
        assert np.random.random() == np.random.RandomState(seed).random()
    assert images[0] == images[1]


def test_a_course_breaks_where_a_share_is_hidden(monkeypatch):
    figures = []
    monkeypatch.setattr("sequela.reports.kit.charts._inline", lambda figure, _: figures.append(figure))
    days = [date(2024, 1, day) for day in range(1, 5)]
    line = Line("Site A", dict(zip(days, (0.1, 0.2, None, 0.4), strict=True)), marked=days[3:])
    draw_courses("", [Panel("Flags", [line], True), Panel("Empty", [], False)], days, {"Site A": "red"})
    course, empty = figures[0].axes
    np.testing.assert_array_equal(course.lines[0].get_ydata(), [0.1, 0.2, np.nan, 0.4])
    assert course.lines[1].get_markevery() == [3]
    assert course.get_ylim()[0] <= 0 and empty.get_xlim() == course.get_xlim()


def test_numbers():
    assert [formats.number(n, 2) for n in (1234.5, -0.001, None, float("nan"))] == [
        "1,234.50",
        "0.00",
        formats.MISSING,
        formats.MISSING,
    ]
    shares = [formats.percent(share) for share in (0, 0.0001, 0.256, 0.9999, 1)]
    assert shares == ["0%", "<0.1%", "25.6%", ">99.9%", "100%"]
    assert (formats.interval(0.8, 0.7, 0.9, 1), formats.interval(0.8, None, None, 1)) == (
        "0.8 (0.7 to 0.9)",
        "0.8",
    )


@pytest.mark.parametrize(
    "markup", ['<img src="plot.png">', "<script></script>", "<style>p { background: url(a.png) }</style>"]
)
def test_a_page_that_loads_something_is_caught(tmp_path, markup):
    (tmp_path / "page.html").write_text(markup)
    with pytest.raises(AssertionError):
        assert_self_contained(tmp_path / "page.html")
