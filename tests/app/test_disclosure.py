"""A count of 1 to 19 is never shown, and cannot be worked out from what is."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from sequela import InputError
from sequela.privacy.disclosure import Disclosure, site_aliases

RULES = Disclosure()
COUNTS = st.one_of(st.integers(0, 19), st.integers(15, 45), st.integers(0, 3000))


def texts(cells):
    return [str(cell) for cell in cells]


def bounds(cell):
    """What a reader knows of a count from its cell. A blurred count is taken to be a large one."""
    if cell.exact:
        return cell.value, cell.value
    return (1, 19) if cell.text == "<20" else (0, None) if cell.value is None else (20, None)


def possible(place, cells, sums):
    """The least and greatest value of a cell, given (places of parts, place of their total) for each sum."""
    equations = np.zeros((len(sums), len(cells)))
    for row, (parts, total) in zip(equations, sums, strict=True):
        row[list(parts)], row[total] = 1, -1
    goal, known = np.eye(len(cells))[place], [bounds(cell) for cell in cells]
    low, high = (linprog(s * goal, A_eq=equations, b_eq=[0] * len(sums), bounds=known).fun for s in (1, -1))
    return round(low), round(-high)


def test_single_counts():
    assert texts(map(RULES.count, [0, 1, 19, 20, 12345])) == ["0", "<20", "<20", "20", "12,345"]
    assert str(RULES.count(500, persons=3)) == "<20 persons"
    assert texts(map(RULES.about, [0, 19, 20, 29, 30, 123456])) == [
        "0",
        "<20",
        "~20",
        "~20",
        "~40",
        "~123,000",
    ]


def test_min_cell_moves_the_limit():
    assert texts(Disclosure(5).parts([4, 5, 100])) == ["<5", "~5", "100"]
    for off in (0, 1):
        assert texts(Disclosure(off).parts([1, 0, 100])) == ["1", "0", "100"]
    with pytest.raises(InputError, match="--min-cell"):
        Disclosure(-1)


@given(st.lists(st.integers(1, 60), min_size=1, max_size=50))
def test_the_rows_of_a_few_persons_never_reach_the_limit_for_rows(rows_per_person):
    rules = Disclosure().for_rows(rows_per_person)
    assert rules.is_small(sum(sorted(rows_per_person)[-19:]))
    assert rules.min_cell % 20 == 0


def test_the_limit_for_rows_stays_where_persons_have_one_each_or_everything_is_shown():
    assert Disclosure().for_rows([1] * 100) == Disclosure().for_rows([]) == Disclosure()
    assert Disclosure(1).for_rows([500, 3]) == Disclosure(1)


def test_parts_with_no_small_count_are_exact():
    assert texts(RULES.parts([0, 20, 500])) == ["0", "20", "500"]


def test_a_table_looks_the_same_whatever_its_small_count_is():
    assert {tuple(texts(RULES.parts([n, 500 - n, 77]))) for n in range(1, 20)} == {("<20", "~500", "77")}
    assert {str(RULES.part(500 - n, 500)) for n in range(1, 20)} == {"~500"}
    assert {str(RULES.share(n, 500)) for n in range(1, 20)} == {"<4.0%"}
    assert {str(RULES.share(500 - n, 500)) for n in range(1, 20)} == {">96.0%"}
    assert {str(RULES.rough_share(RULES.count(n), 495)) for n in range(1, 20)} == {"<4.0%"}


@pytest.mark.parametrize("counts", [[1, 20], [10, 11], [19, 19], [1] * 19, [1] * 20])
def test_a_total_that_would_give_small_counts_away_hides_them_all(counts):
    assert set(texts(RULES.parts(counts))) == {"hidden"}


@settings(max_examples=80)
@given(st.lists(COUNTS, min_size=1, max_size=6))
def test_no_small_part_follows_from_the_others_and_the_total(counts):
    cells = [*RULES.parts(counts), RULES.count(sum(counts))]
    for place, count in enumerate(counts):
        assert cells[place].value == count or not cells[place].exact
        if RULES.is_small(count):
            low, high = possible(place, cells, [(range(len(counts)), len(counts))])
            assert cells[place].value is None
            assert low <= count <= high and high - low >= 4


@settings(max_examples=50)
@given(
    st.integers(1, 3).flatmap(
        lambda n: st.lists(st.lists(COUNTS, min_size=n, max_size=n), min_size=1, max_size=4)
    )
)
def test_no_small_cell_follows_from_a_grid_and_its_margins(counts):
    grid, inner = RULES.grid(counts), np.array(counts)
    cells = [cell for row, total in zip(grid.cells, grid.row_totals, strict=True) for cell in (*row, total)]
    cells += [*grid.column_totals, grid.total]
    true = np.block([[inner, inner.sum(1, keepdims=True)], [inner.sum(0), inner.sum()]])
    places = np.arange(true.size).reshape(true.shape)
    sums = [(line[:-1], line[-1]) for line in (*places, *places.T)]
    for place, count in enumerate(true.flat):
        assert cells[place].value == count or not cells[place].exact
        if RULES.is_small(count):
            low, high = possible(place, cells, sums)
            assert low < high


def test_a_grid_hides_no_more_than_it_must():
    grid = RULES.grid([[3, 100], [50, 60], [70, 80]])
    assert [texts(row) for row in grid.cells] == [["<20", "hidden"], ["hidden", "hidden"], ["70", "80"]]
    assert texts([*grid.row_totals, *grid.column_totals]) == ["103", "110", "150", "123", "240"]


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), max_size=12))
def test_merged_bins_cover_everything_and_hold_no_small_count(pairs):
    kinds = [[pair[kind] for pair in pairs] for kind in (0, 1)]
    bins = RULES.bins(*kinds)
    assert all(RULES.allows(sum(kind[part])) for kind in kinds for part in bins)
    covered = [place for part in bins for place in range(len(pairs))[part]]
    can_be_shown = any(map(sum, kinds)) and RULES.allows(*map(sum, kinds))
    assert covered == (list(range(len(pairs))) if can_be_shown else [])


def test_sites_get_aliases():
    assert site_aliases({"x": 5, None: 7, "y": 9}) == {"y": "Site A", None: "Site B", "x": "Site C"}
    assert list(site_aliases(range(28)).values())[25:] == ["Site Z", "Site AA", "Site AB"]


def test_a_coarse_share_moves_only_with_several_persons_and_never_claims_none_or_all():
    assert {str(RULES.coarse_share(hits / 100, 100)) for hits in range(58, 63)} == {"60%"}
    assert texts(RULES.coarse_share(n / 10**5, 10**5) for n in (20, 99_980)) == ["<0.1%", ">99.9%"]
