"""Reads any table that a user gives for modelling: only the columns that are asked for, each as its kind."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

import polars as pl
import polars.selectors as cs

from sequela.core.frames import Frame
from sequela.core.scratch import scratch_folder
from sequela.etl.sources.columns.cells import Cells, frame_cells, read_cells
from sequela.etl.sources.columns.column import Column, Kind
from sequela.etl.sources.columns.infer import Unreadable, infer_types
from sequela.etl.sources.columns.spellings import TextColumn
from sequela.etl.sources.files.parts import reading
from sequela.etl.sources.files.user_file import user_parts
from sequela.etl.sources.workspace import ReadOptions, Workspace

__all__ = ["Kind", "Table", "TypedTable", "Unreadable", "open_table"]


@dataclass(frozen=True)
class TypedTable:
    """Blanks are null. A column in `unreadable` is left as text: whether that matters is for the caller."""

    rows: pl.LazyFrame
    unreadable: dict[str, Unreadable]


@dataclass(frozen=True)
class Table:
    """A table whose column names are known. `name` is for messages."""

    name: str
    cells: Cells
    options: ReadOptions
    has_encoding: bool = False
    """Whether it came from text files, to which `--encoding` applies."""

    @property
    def columns(self) -> list[str]:
        return self.cells.names

    @property
    def is_header_only(self) -> bool:
        """Whether it is text with no rows, so that nothing shows the columns' types."""
        return self.cells.lines is not None and self.cells.lines.is_empty()

    def typed(self, kinds: Mapping[str, Kind], nulls: Collection[str] = ()) -> TypedTable:
        """These columns, in this order. `nulls` are further spellings of a blank.

        Text is checked at once, but is spelled out only for the rows that are collected.
        """
        blanks = _Blanks(nulls)
        with reading(self.name):
            schema = self.cells.stored.collect_schema()
            as_stored = [
                name for name in kinds if name in schema and _needs_no_parsing(schema[name], kinds[name])
            ]
            written = {
                name: blanks.in_text(self.cells.as_text(name), kinds[name])
                for name in kinds.keys() - as_stored
            }
            to_type = [
                Column(name, written[name], kind, is_declared_text=name in schema)
                for name, kind in kinds.items()
                if name in written and kind != "text"
            ]
            with scratch_folder() as scratch, Workspace(scratch, self.options) as workspace:
                values, unreadable = infer_types(self.name, to_type, self.cells.place, workspace)
        for name in self.cells.repeated & kinds.keys():
            unreadable[name] = Unreadable("text", f"{self.name} has two columns named {name}. Rename one.")

        frames = []
        if as_stored:
            tidied = [blanks.in_stored(name, schema[name], kinds[name]) for name in as_stored]
            frames.append(self.cells.stored.select(tidied))
        if written:
            codes = pl.DataFrame({name: column.codes for name, column in written.items()})
            spelled = [_spelled_out(name, values.get(name, written[name].spellings)) for name in written]
            frames.append(codes.lazy().select(spelled))
        rows = pl.concat(frames, how="horizontal").select(cs.by_name(kinds))
        return TypedTable(rows, {name: unreadable[name] for name in kinds if name in unreadable})

    def collect(self, rows: pl.LazyFrame) -> pl.DataFrame:
        """Rows from `typed`. Damage inside a Parquet file shows only now."""
        with reading(self.name):
            return rows.collect()


def open_table(path: Path | Frame, options: ReadOptions, known: Collection[str] = ()) -> Table:
    """A text file (plain or gzipped), a Parquet file, a workbook, a folder of parts, or a frame.

    Where some of its column names are `known`, they tell its header from the titles above it.
    """
    if isinstance(path, Frame):
        return Table(str(path), frame_cells(path.collect().lazy()).without_pattern_names(), options)
    with scratch_folder() as scratch, Workspace(scratch, options) as workspace:
        parts = user_parts(path, workspace)
        cells = read_cells(str(path), parts, workspace, known)
        has_encoding = any(not (part.is_decoded or part.is_parquet) for part in parts)
    return Table(str(path), cells.without_pattern_names(), options, has_encoding)


def _needs_no_parsing(dtype: pl.DataType, kind: Kind) -> bool:
    if kind == "date":
        return dtype in (pl.Date, pl.Datetime)
    if kind == "integer":
        return dtype.is_signed_integer()
    if kind == "answer":
        return dtype == pl.Boolean
    if kind == "text":
        return not dtype.is_float()
    if dtype == pl.String:
        return kind == "id"
    return kind in ("any", "id") or dtype not in (pl.Categorical, pl.Enum)


def _spelled_out(name: str, values: pl.Series) -> pl.Expr:
    return cs.by_name(name).as_expr().map_batches(values.gather, values.dtype, is_elementwise=True)


class _Blanks:
    """What `--null` names. A number such as -999 matches by value, and is never taken out of the ids."""

    def __init__(self, nulls: Collection[str]) -> None:
        named = pl.Series([null.strip().lower() for null in nulls], dtype=pl.String)
        numbers = named.cast(pl.Float64, strict=False)
        self._words = named.filter(numbers.is_null()).to_list()
        self._numbers = numbers.drop_nulls().to_list()

    def in_text(self, column: TextColumn, kind: Kind) -> TextColumn:
        if not self._words and not self._numbers:
            return column
        spellings = pl.select(self._without(pl.lit(column.spellings), pl.String(), kind)).to_series()
        return TextColumn(spellings, column.codes)

    def in_stored(self, name: str, dtype: pl.DataType, kind: Kind) -> pl.Expr:
        column = cs.by_name(name).as_expr()
        if kind == "date":
            return column.cast(pl.Datetime("us")).dt.date()  # An instant gives the UTC date.
        if kind == "id":  # Ids keep their type and spelling, since earlier scores are keyed by them.
            return self._without(column, dtype, kind).alias(name)
        if dtype in (pl.String, pl.Categorical, pl.Enum):
            column, dtype = column.cast(pl.String).str.strip_chars().replace("", None), pl.String()
        elif dtype.is_float():
            column = column.fill_nan(None)
        elif isinstance(dtype, pl.Decimal):
            column = column.cast(pl.Float64 if dtype.scale else pl.Int64, strict=False)
        column = self._without(column, dtype, kind).alias(name)
        return column.cast(pl.String) if kind == "text" else column

    def _without(self, column: pl.Expr, dtype: pl.DataType, kind: Kind) -> pl.Expr:
        if self._words and dtype == pl.String:
            column = pl.when(~column.str.to_lowercase().is_in(self._words)).then(column)
        if self._numbers and kind != "id" and (dtype == pl.String or dtype.is_numeric()):
            is_blank = column.cast(pl.Float64, strict=False).is_in(self._numbers).fill_null(False)
            column = pl.when(~is_blank).then(column)
        return column
