"""No count of 1 to 19 is shown, or follows from those that are."""

from itertools import permutations

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sequela.modeling.data.dataset import Dataset
from sequela.modeling.data.strata import Strata
from sequela.modeling.evaluation.held_out import HeldOut, Predictions
from sequela.modeling.evaluation.performance import performance
from sequela.modeling.evaluation.results import Figure
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.groups import Grouping
from sequela.privacy.labels import allowed_in_every_group
from sequela.privacy.outcomes import OutcomeTable
from sequela.reports.model.participants import table_one
from sequela.reports.model.words import share_in_words

CELL = st.sampled_from([0, 1, 7, 19, 20, 21, 60, 150])
# A group is its true positives, false positives, false negatives, true negatives, and unknown outcomes.
OUTCOMES, FLAGS = np.array([1, 0, 1, 0, np.nan]), np.array([True, True, False, False, False])


def groups(unknown):
    large = st.integers(40, 300)
    group = st.tuples(CELL, CELL, CELL, CELL, unknown) | st.tuples(large, large, large, large, unknown)
    return st.lists(group, min_size=1, max_size=4).filter(np.any).map(np.array)


def table_of(cells, persons=None):
    codes, cell = np.divmod(np.repeat(np.arange(np.size(cells)), np.ravel(cells)), 5)
    persons = np.arange(len(codes)) if persons is None else persons
    return OutcomeTable(Grouping(tuple("abcde"), codes, persons, Disclosure()), OUTCOMES[cell], FLAGS[cell])


def released(cells):
    """What is shown exactly, and what is shown rounded."""
    table = table_of(cells)
    sizes, known = np.sum(cells, axis=1), np.sum(cells[:, :4], axis=1)
    releases = [table.release(group) for group in table.grouping.present]
    exact = (
        [(pool, sizes[list(pool)].sum()) for pool in table.grouping.sized],
        [(pool, table.confusion(pool).cases, known[list(pool)].sum()) for pool in table.with_cases],
        [(pool, table.confusion(pool)) for pool in table.with_flags],
        [(one.rows.text == "<20", one.cases.text == "<20", one.may_rank) for one in releases],
    )
    return exact, releases


def held_out_of(y, flags=None, risks=None, **context):
    rows = pl.DataFrame({"age": context.get("age", np.arange(len(y)))})
    strata = Strata("age", (15,)) if "age" in context else None
    labels = pl.DataFrame({"y": y})
    dataset = Dataset(rows, labels, rows, np.arange(len(y)), pl.DataFrame(context), strata=strata)
    risks = np.full(len(y), 0.3) if risks is None else risks
    return HeldOut(dataset, {"model": Predictions.of(risks, flags)}, is_multi_label=False)


@settings(max_examples=60)
@given(groups(unknown=st.sampled_from([0, 0, 5, 30])))
def test_every_level_is_made_of_large_counts_and_merges_the_level_before(cells):
    table = table_of(cells)
    levels = [table.grouping.present, table.grouping.sized, table.with_cases, table.with_flags]
    kinds = [[range(5)], [(0, 2), (1, 3)], [(0,), (1,), (2,), (3,), (4,)]]
    for finer, level, counted in zip(levels, levels[1:], kinds, strict=False):
        assert not level or sum(level, ()) == sum(finer, ())
        for pool in level:
            assert all(set(part) <= set(pool) or not set(part) & set(pool) for part in finer)
            assert not any(0 < cells[np.ix_(pool, kind)].sum() < 20 for kind in counted)


def tables_with_another_value(cells, group, cell):
    """The tables in which one small cell has each other small value, and the margins are the same."""
    for value in range(1, 20):
        change = value - cells[group, cell]
        for other_group in set(range(len(cells))) - {group}:
            for other_cell in range(5):
                changed = cells.copy()
                changed[[group, other_group], cell] += [change, -change]
                if other_cell != cell:
                    changed[[group, other_group], other_cell] += [-change, change]
                if changed.min() >= 0:
                    yield value, changed


@settings(max_examples=25, deadline=None)
@given(groups(unknown=st.sampled_from([0, 0, 0, 9, 60])), st.randoms())
def test_rounded_counts_leave_a_small_count_as_open_as_hiding_them_would(cells, random):
    small = np.argwhere((cells > 0) & (cells < 20)).tolist()
    exact, releases = released(cells)
    is_rounded = any(one.classes and not one.is_confusion_exact for one in releases)
    if not small or not is_rounded:
        return
    if_hidden, if_rounded = set(), set()
    for value, changed in tables_with_another_value(cells, *random.choice(small)):
        if value not in if_rounded and (found := released(changed))[0] == exact:
            if_hidden.add(value)
            if found[1] == releases:
                if_rounded.add(value)
    assert len(if_rounded) >= min(len(if_hidden), 5)


def test_the_neighbours_counts_are_the_same_whatever_the_small_count_is():
    def neighbour(found, missed):
        children = np.array([found, 4, missed, 393 - found - missed, 0])
        return table_of([children, np.array([136, 128, 119, 2073, 0]) - children]).release((1,))

    releases = {neighbour(found, missed) for found, missed in permutations(range(1, 10), 2)}
    assert [(str(one.rows), str(one.cases)) for one in releases] == [("2,059", "~240")]


def test_a_small_counts_neighbour_gets_rounded_figures_near_its_own():
    table = table_of([[2, 4, 11, 380, 0], [134, 124, 108, 1693, 0]])
    risks = np.where(table.flags, 0.5, 0.06)
    held_out = held_out_of(table.outcomes.astype(int), table.flags, risks, age=table.grouping.codes * 30)
    shown, exact = (performance(held_out, Disclosure(least)).first.strata for least in (20, 1))
    assert all(figure.is_hidden for figure in shown["under 15"].figures.values())
    assert shown["15 and over"].confusion is None
    for name, figure in shown["15 and over"].figures.items():
        assert figure.value == pytest.approx(exact["15 and over"].figures[name].value, abs=0.04)
        assert figure.is_rounded == (name not in ("auroc", "calibration_slope")) == (figure.interval is None)


def test_a_sentence_says_which_shares_are_rounded():
    assert share_in_words(Figure(0.3372)) == "34%"
    assert share_in_words(Figure.rounded(0.3372)) == "about 34%"


def test_a_flat_models_rounded_figures_do_not_give_back_the_count_of_cases():
    def figures(cases):
        y = np.repeat([1, 0, 1, 0], [cases, 100 - cases, 70 - cases, 130 + cases])
        held_out = held_out_of(y, age=np.repeat([5, 30], [100, 200]))
        found = performance(held_out, Disclosure()).first.strata["15 and over"].figures
        return tuple(found[name].value for name in ("auprc", "brier", "calibration_intercept"))

    assert {figures(cases) for cases in (1, 8, 19)} == {(0.3, 0.21, 0.0)}


def test_many_rows_of_a_few_persons_are_a_small_count():
    table = table_of([[100, 0, 0, 300, 0]], persons=np.r_[np.arange(100) % 3, 10 + np.arange(300)])
    assert table.with_cases == []
    assert str(table.release((0,)).cases) == "<20 persons"


def test_sums_over_labels_are_hidden_where_strata_hide_different_labels():
    metrics = {"hamming_score", "jaccard"}
    assert allowed_in_every_group([metrics] * 2, [[0, 1], [0, 1]], metrics) == [metrics] * 2
    assert allowed_in_every_group([metrics] * 2, [[0, 1], [0]], metrics) == [{"jaccard"}] * 2


def test_table_one_merges_a_rare_group_and_does_not_name_it():
    race = ["white"] * 200 + ["black"] * 60 + ["a rare one"] * 3
    rows = table_one(held_out_of(np.arange(263) % 2, race=race), Disclosure()).rows
    assert ["Race: Black or smaller groups", "63 (24.0%)"] in rows
    assert "rare" not in str(rows)
