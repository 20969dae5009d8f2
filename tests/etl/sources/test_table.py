import re
from datetime import date, datetime
from decimal import Decimal

import polars as pl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from sequela.core.errors import InputError
from sequela.etl.sources.table import open_table
from sequela.etl.sources.workspace import ReadOptions

CLEAN = "id,seen,crp,cough,label\na,2021-03-25,1.5,yes,1\nb,2021-04-01,,,0\n"
EXPECTED = pl.DataFrame(
    {
        "id": ["a", "b"],
        "seen": [date(2021, 3, 25), date(2021, 4, 1)],
        "crp": [1.5, None],
        "cough": ["yes", None],
        "label": [1, 0],
    }
)
MEASURES = [f"{number}.5" for number in range(20)]


def scan_table(path, kinds=(), nulls=(), **options):
    table = open_table(path, ReadOptions(**options))
    typed = table.typed(dict.fromkeys(table.columns, "any") | dict(kinds), nulls)
    if typed.unreadable:
        raise InputError(*(fault.message for fault in typed.unreadable.values()))
    return typed.rows


def read(tmp_path, text, **options):
    (tmp_path / "table.csv").write_text(text, encoding="utf-8")
    return scan_table(tmp_path / "table.csv", **options).collect()


def column(tmp_path, cells, name="x", **options):
    return read(tmp_path, f"k;{name}\n" + "".join(f"k;{cell}\n" for cell in cells), **options)[name]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", " , "),
        CLEAN.replace(",,,", ",NA,,"),
        CLEAN.replace("\n", ",,\n") + ",,,,,,\n",
        "Ward 3, spring\nExported,2021-05-01,,,\n\n" + CLEAN,
        CLEAN.replace("\nb", "\nid,seen,crp,cough,label\nb"),
        ",id,seen,crp,cough,label\n0,a,2021-03-25,1.5,yes,1.0\n1,b,2021-04-01,,,0.0\n",
        "\ufeffid;seen;crp;cough;label\r\na;25.03.2021;1,5;yes;1\r\nb;01.04.2021;;;0",
    ],
)
def test_every_form_gives_the_same_table(tmp_path, text):
    table = read(tmp_path, text)
    assert (table.schema, table.rows()) == (EXPECTED.schema, EXPECTED.rows())


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["9007199254740993", "-5", "3.0"], [2**53 + 1, -5, 3]),
        (["007", "7"], ["007", "7"]),
        (["99999999999999999999", "1"], ["99999999999999999999", "1"]),
        (["TRUE", "false", "NA"], [True, False, None]),
        (["NA", "EU"], ["NA", "EU"]),
        (["1", "yes", "0", "no"], ["1", "yes", "0", "no"]),
        (["1", "2", "3a", "3b", "3b", "4"], ["1", "2", "3a", "3b", "3b", "4"]),
        (["5 mg", "10 mg"], ["5 mg", "10 mg"]),
        (["F", "M", "M", "9"], ["F", "M", "M", "9"]),
        (["1,234.5", "2,500", "950"], [1234.5, 2500.0, 950.0]),
        (["1,234,000", "2,500"], [1234000.0, 2500.0]),
        (["1.234,5", "2.500", "0,5"], [1234.5, 2500.0, 0.5]),
        (["1 234", "12'500", "\u22123"], [1234.0, 12500.0, -3.0]),
        ([*MEASURES, "V45.79"], [*MEASURES, "V45.79"]),
        (["1"] * 500 + ["2.5", "NaN"], [1.0] * 500 + [2.5, None]),
        (["15-44", "45-64"], ["15-44", "45-64"]),
    ],
)
def test_types_come_from_the_whole_column(tmp_path, cells, values):
    read_values = column(tmp_path, cells).to_list()
    assert [(type(value), value) for value in read_values] == [(type(value), value) for value in values]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([*MEASURES, "<5"], r"column x: 1 value cannot be read as a number, the first on line 22 .*'<9'"),
        ([*MEASURES, "pending"], "cannot be read as a number"),
        (["112", "40", "112H"], "the first on line 4 with the shape '999a'"),
        (["6.5", "7.0", "not done", "not done", "not done"], "3 values cannot be read as a number.*--null"),
        (["0", "1", "unknown"], "cannot be read as a number.*--text"),
        ([*["1", "2"] * 100, "2a"], "cannot be read as a number"),
        (["negative", "negative", "1.5"], "cannot be read as a number"),
        (["$1,200", "$2,500"], "cannot be read as a number"),
        (["mg/L", "5"], "line 2 .*row of units"),
        (["#DIV/0!", "#DIV/0!", "0.5"], "spreadsheet's error"),
        (["1,234", "2,500"], "decimal mark"),
        (["950", "2,500"], "decimal mark"),
        (["1,5", "2.5"], "decimal mark"),
        (["03/04/2021"], "--date-format"),
        (["25/04/21"], "--date-format"),
        (["2021-03-04", "2021-03-05", "soon"], "cannot be read as a date, the first on line 4"),
    ],
)
def test_a_stray_cell_does_not_turn_a_column_into_categories(tmp_path, cells, expected):
    with pytest.raises(InputError, match=expected):
        column(tmp_path, cells)
    assert column(tmp_path, cells, kinds={"x": "text"}).to_list() == cells


def test_the_other_numbers_of_a_table_say_what_a_comma_is(tmp_path):
    assert read(tmp_path, "a;b\n1,234;0.5\n").row(0) == (1234, 0.5)
    assert read(tmp_path, "a;b\n1,234;0,5\n").row(0) == (1.234, 0.5)
    assert read(tmp_path, "a;b\n2.5;0,5\n").row(0) == (2.5, 0.5)
    with pytest.raises(InputError, match=r"column a: .*decimal mark"):
        read(tmp_path, "a;b\n250.000;0,5\n")


@settings(max_examples=25)
@given(
    thousandths=st.lists(st.integers(-(10**10), 10**10), min_size=1, max_size=4),
    decimals=st.integers(0, 3),
    marks=st.sampled_from([("", "."), ("", ","), (",", "."), (" ", ","), (" ", "."), ("'", ".")]),
)
def test_a_number_in_any_notation_is_read_rightly_or_refused(tmp_path, thousandths, decimals, marks):
    numbers = [round(number / 1000, decimals) for number in thousandths]
    notation = str.maketrans(dict(zip(",.", marks, strict=True)))
    cells = [f"{number:,.{decimals}f}".translate(notation) for number in numbers]
    try:
        assert column(tmp_path, cells).to_list() == numbers
    except InputError as error:
        assert "decimal mark" in str(error)
        assert all(re.fullmatch(r"-?\d{1,3}(,\d{3})?", cell) for cell in cells)


def test_a_blank_may_be_named(tmp_path):
    table = read(
        tmp_path, "id,x,word\n99,?,ND\n?,99.0,a\n7,5,99\n", kinds={"id": "id"}, nulls=["?", "nd", "99"]
    )
    assert table.rows() == [(99, None, None), (None, None, "a"), (7, 5, None)]
    pl.DataFrame({"x": [99.0, 5], "word": ["?", "a"]}).write_parquet(tmp_path / "t.parquet")
    assert scan_table(tmp_path / "t.parquet", nulls=["?", "99"]).collect().rows() == [(None, None), (5, "a")]


def test_a_measure_that_parquet_holds_as_text_is_no_category(tmp_path):
    pl.DataFrame({"crp": ["1.5", "2"], "ward": ["1", "2"]}).write_parquet(tmp_path / "t.parquet")
    assert scan_table(tmp_path / "t.parquet").collect().rows() == [(1.5, "1"), (2.0, "2")]
    pl.DataFrame({"crp": ["1.5", "2", "112H"]}).write_parquet(tmp_path / "t.parquet")
    with pytest.raises(InputError, match="the first on row 3"):
        scan_table(tmp_path / "t.parquet")


def test_ids_stay_exact(tmp_path):
    assert column(tmp_path, ["1e+05", "7"], kinds={"x": "id"}).to_list() == [100_000, 7]
    assert column(tmp_path, ["12", "P7"], kinds={"x": "id"}).to_list() == ["12", "P7"]
    with pytest.raises(InputError, match="rounded"):
        column(tmp_path, ["1.23457E+17", "7"], kinds={"x": "id"})


def test_dates_by_name_and_by_format(tmp_path):
    day = [date(2021, 4, 3)]
    assert column(tmp_path, ["20210403"], kinds={"x": "date"}).to_list() == day
    assert column(tmp_path, ["20210403"], name="onset_date").to_list() == day
    assert column(tmp_path, ["03/04/21"], date_format="%d/%m/%y").to_list() == day
    with pytest.raises(InputError, match="counts of days"):
        column(tmp_path, ["44289"], name="onset_date")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n", "is empty"),
        ("a,a\n1,2\n", "two columns named a"),
        (CLEAN + "c,1\n", "the first on line 4"),
        (CLEAN + "Total,,1.5,,1\n", "line 4 looks like a row of totals"),
        (CLEAN.partition("\n")[2], "has no header"),
        ("a,b\nx,1,2\ny,3,4\n", "too few or too many fields"),
    ],
)
def test_faults(tmp_path, text, expected):
    with pytest.raises(InputError, match=expected):
        read(tmp_path, text)


def test_a_workbook_keeps_every_digit(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "table.xlsx") as book:
        book.add_worksheet("Cover").write(0, 0, "Notes")
        sheet = book.add_worksheet("Data")
        for number, row in enumerate(
            [["Title"], [], ["id", "é", "day"], ["007", 1e-12], ["8", 0.123456789012]]
        ):
            sheet.write_row(number, 1, row)
        sheet.write_datetime(3, 3, datetime(2021, 3, 4, 23), book.add_format({"num_format": "d/m/yy"}))
    table = scan_table(tmp_path / "table.xlsx", encoding="cp1252").collect()
    assert table.to_dict(as_series=False) == {
        "id": ["007", "8"],
        "é": [1e-12, 0.123456789012],
        "day": [date(2021, 3, 4), None],
    }


@pytest.mark.parametrize("error", ["#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!", "#N/A"])
def test_a_workbooks_error_cell_is_read_as_in_a_text_file(tmp_path, error):
    with xlsxwriter.Workbook(tmp_path / "table.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([["id", "ratio"], [1, 0.5], [2], [3, 1.5]], start=2):
            sheet.write_row(number, 1, row)
        sheet.write_formula(4, 2, "=1/0", None, error)

    if error == "#N/A":
        assert scan_table(tmp_path / "table.xlsx").collect()["ratio"].to_list() == [0.5, None, 1.5]
    else:
        with pytest.raises(InputError, match=r"column ratio.*line 5.*spreadsheet's error"):
            scan_table(tmp_path / "table.xlsx")
        assert scan_table(tmp_path / "table.xlsx", nulls=[error]).collect()["ratio"].null_count() == 1


def test_parquet_parts_keep_their_types(tmp_path):
    part = pl.DataFrame(
        {"id": ["1"], "x": float("nan"), "d": Decimal("1.5"), "t": " ", "at": datetime(2021, 3, 4)}
    )
    (tmp_path / "t[1]" / "site=7").mkdir(parents=True)
    part.write_parquet(tmp_path / "t[1]" / "site=7" / "0.parquet")
    table = scan_table(tmp_path / "t[1]", kinds={"at": "date"}).collect()
    assert table.rows() == [("1", None, 1.5, None, date(2021, 3, 4), 7)]


@pytest.mark.parametrize(
    ("name", "shape", "types"),
    [
        ("covild-symptoms.csv", (145, 20), {pl.String}),
        ("srag-symptoms.csv", (36_419, 14), {pl.Date, pl.String, pl.Int64}),
        ("einstein-labs.xlsx", (600, 21), {pl.String, pl.Int64, pl.Float64}),
        ("yeast-test.csv.gz", (917, 117), {pl.Float64, pl.Int64}),
    ],
)
def test_public_tables(public_data, name, shape, types):
    table = scan_table(public_data / "data" / "tables" / name).collect()
    assert (table.shape, {dtype.base_type() for dtype in table.dtypes}) == (shape, types)


def test_a_table_reads_the_same_in_many_batches_and_slices(tmp_path, monkeypatch):
    rows = [f"{n},{n % 2 or ''}, {'ab'[n // 300]} ,{n / 8 if n == 599 else n % 3}\n" for n in range(600)]
    header = "id,flag,group,dose\n"
    (tmp_path / "table.csv").write_text("".join([header, *rows[:300], header, ",,,\n", *rows[300:]]))
    monkeypatch.setattr("sequela.etl.sources.columns.cells._BATCH_CELLS", 28)

    table = scan_table(tmp_path / "table.csv")

    assert table.collect()["id"].to_list() == list(range(600))
    assert table.slice(299, 2).collect().rows() == [(299, 1, "a", 2.0), (300, None, "b", 0.0)]
    assert table.collect().row(-1) == (599, 1, "b", 74.875)
