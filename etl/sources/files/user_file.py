"""The files of a table that is given by its path: a file, a workbook, or a folder of parts."""

import re
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from sequela.core.atomic import folder_kind
from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.etl.cdm import TABLES
from sequela.etl.sources.files.containers import NO_WORKBOOKS
from sequela.etl.sources.files.discover import folder_parts, is_extract, plain_name
from sequela.etl.sources.files.parts import Part, first_bytes, is_workbook, reading
from sequela.etl.sources.workspace import Workspace

if TYPE_CHECKING:
    from fastexcel import ExcelSheet

_SPREADSHEET_DIGITS = 1e15
_ERROR_CELLS = {
    "Div0": "#DIV/0!",
    "NA": "#N/A",
    "Name": "#NAME?",
    "Null": "#NULL!",
    "Num": "#NUM!",
    "Ref": "#REF!",
}


def user_parts(path: Path, workspace: Workspace) -> list[Part]:
    with reading(str(path)):
        if path.is_dir():
            _refuse_other_source(path, workspace)
            return folder_parts(path)
        if is_workbook(path):
            return [Part(str(path), _sheet_as_text(path, workspace), is_decoded=True)]
        if first_bytes(path).startswith(b"PK\x03\x04") or first_bytes(path)[8:12] == b"DUCK":
            _refuse_other_source(path, workspace)
            raise InputError(f"{path} is a zip or a database, not a table. Give the table as CSV or Parquet.")
    return [Part(str(path), path)]


def _refuse_other_source(path: Path, workspace: Workspace) -> None:
    if is_extract(path, workspace):
        raise InputError(
            f"{path} is an OMOP extract, not a table. Give one table, or to model the extract, run "
            "`sequela build` on it first."
        )
    if kind := folder_kind(path):
        raise InputError(f"{path} is a Sequela {kind} folder, not a table. Check the path.")


def _sheet_as_text(path: Path, workspace: Workspace) -> Path:
    """The first sheet with a table, as text, so that it is read by the same rules as any other file."""
    import fastexcel

    try:
        book = fastexcel.read_excel(path.read_bytes())
        if {"person"} < {plain_name(name) for name in book.sheet_names} & TABLES.keys():
            raise InputError(f"{path} is a workbook of OMOP tables, and {NO_WORKBOOKS}")
        sheets = [book.load_sheet(name, header_row=None, dtypes="string") for name in book.sheet_names]
        shown = [sheet for sheet in sheets if sheet.visible == "visible" and sheet.height]
        tables = [sheet.name for sheet in shown if min(sheet.width, sheet.height) > 1]
        name = [*tables, *(sheet.name for sheet in shown), book.sheet_names[0]][0]
        as_text, as_numbers, as_flags = (
            book.load_sheet(name, header_row=None, skip_rows=0, dtypes=kind)
            for kind in ("string", "float", "boolean")
        )
        texts, numbers, flags = _with_error_cells(as_text), as_numbers.to_polars(), as_flags.to_polars()
    except fastexcel.FastExcelError:
        raise InputError(
            f"{path} is not a workbook that can be read. Unpack or unlock it, or save it as CSV."
        ) from None
    headers = [sheet.to_polars().row(0) for sheet in shown if tables[1:] and sheet.name in tables]
    if any(header == headers[0] for header in headers[1:]):
        raise InputError(
            f"{path} has several sheets that start alike, so they may be parts of one table. Put all rows "
            "on one sheet, or save the sheets as CSV files in one folder."
        )
    if tables[1:]:
        log.warning(f"{path} has {len(tables)} sheets with tables. Only the first, {name!r}, is read.")
    copy = workspace.new_path(".csv")
    cells = pl.DataFrame([_exact(*column) for column in zip(texts, numbers, flags, strict=True)])
    cells.write_csv(copy, include_header=False, quote_style="always")
    return copy


def _with_error_cells(sheet: "ExcelSheet") -> pl.DataFrame:
    """fastexcel gives a blank for an error cell. Here it is spelled out, as in the sheet saved as CSV."""
    cells, faults = sheet.to_arrow_with_errors()
    columns = pl.DataFrame(cells).get_columns()
    rows = defaultdict(list)
    for fault in faults.errors if faults else ():
        if kind := re.search(r"Error\((\w+)\)", fault.detail):
            row, column = fault.offset_position
            rows[column, _ERROR_CELLS.get(kind[1], "#VALUE!")].append(row)
    for (column, spelling), places in rows.items():
        columns[column].scatter(places, spelling)
    return pl.DataFrame(columns)


def _exact(text: pl.Series, number: pl.Series, flag: pl.Series) -> pl.Series:
    """fastexcel's text keeps nine decimals, so numbers are spelled again. Only they read as a flag too."""
    is_number = flag.is_not_null() & text.cast(pl.Float64, strict=False).is_not_null()
    return pl.select(
        # A spreadsheet keeps 15 digits. The exponent stops a longer number from passing for an id.
        pl.when(is_number & (number.abs() >= _SPREADSHEET_DIGITS))
        .then(text + "E+0")
        .when(is_number & (number != number.floor()))
        .then(number.cast(pl.String))
        .otherwise(text.str.replace_all(r"\r?\n", " "))
        .alias(text.name)
    ).to_series()
