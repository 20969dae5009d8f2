"""The cells of a modelling table's files, before any is given a type."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Self

import numpy as np
import polars as pl
import polars.selectors as cs
from numpy.typing import NDArray

from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.etl.sources.columns.spellings import TextColumn
from sequela.etl.sources.files.header import read_header
from sequela.etl.sources.files.layout import Layout
from sequela.etl.sources.files.parts import Part, reading
from sequela.etl.sources.files.text import ragged_message, read_text
from sequela.etl.sources.workspace import Workspace

_BATCH_CELLS = 1 << 23
_PATTERN = re.compile(r"\*|\^.*\$", re.DOTALL)
_SUMMARY = re.compile(r"(grand )?totals?:?|sum:?", re.IGNORECASE)


@dataclass(frozen=True)
class Cells:
    """A table's columns. Each is either in `stored`, with a type of its own, or in `written`, as text."""

    names: list[str]
    stored: pl.LazyFrame = field(default_factory=pl.LazyFrame)
    written: dict[str, TextColumn] = field(default_factory=dict)
    lines: pl.Series | None = None
    """The line that each row of a text file came from."""
    repeated: frozenset[str] = frozenset()
    """The names that several columns have. Only the last of each is here."""

    def as_text(self, name: str) -> TextColumn:
        if name in self.written:
            return self.written[name]
        column = self.stored.select(cs.by_name(name)).collect().to_series()
        if column.dtype.is_float():
            column = _floats_as_text(column)
        return TextColumn.of(column).trimmed()

    def without_pattern_names(self) -> Self:
        """Polars takes the names `*` and `^...$` for patterns. A space after one stops that, unseen."""
        new = {name: f"{name} " for name in self.names if _PATTERN.fullmatch(name)}
        if not new:
            return self
        return replace(
            self,
            names=[new.get(name, name) for name in self.names],
            stored=self.stored.rename(new, strict=False),
            written={new.get(name, name): column for name, column in self.written.items()},
            repeated=frozenset(new.get(name, name) for name in self.repeated),
        )

    def place(self, row: int) -> str:
        return f"row {row + 1:,}" if self.lines is None else f"line {self.lines[row]:,}"


def read_cells(name: str, parts: list[Part], workspace: Workspace, known: Collection[str]) -> Cells:
    """The parts of one table, end to end. A row with some of the `known` names is the header."""
    pieces = [cells for part in parts if (cells := _of_part(part, workspace, known))]
    if not pieces:
        raise InputError(f"{name} is empty. A table needs a header and rows.")
    if len(pieces) == 1:
        return pieces[0]
    names = pieces[0].names
    if any(set(piece.names) != set(names) for piece in pieces):
        raise InputError(f"The files in {name} have different columns. Give one table's file or parts.")
    is_written = {column for piece in pieces for column in piece.written}
    typed = cs.by_name([column for column in names if column not in is_written])
    lines = [piece.lines for piece in pieces if piece.lines is not None]
    return Cells(
        names,
        stored=pl.concat([piece.stored.select(typed) for piece in pieces], how="vertical_relaxed"),
        written={
            column: TextColumn.joined([piece.as_text(column) for piece in pieces]) for column in is_written
        },
        lines=pl.concat(lines) if len(lines) == len(pieces) else None,
        repeated=frozenset(column for piece in pieces for column in piece.repeated),
    )


def frame_cells(frame: pl.LazyFrame) -> Cells:
    """The cells of any source that has types of its own, such as Parquet. Nothing is read yet."""
    frame = frame.drop(cs.matches(r"^__index_level_\d+__$"))  # pandas' row numbers
    return Cells(frame.collect_schema().names(), stored=frame)


def _floats_as_text(column: pl.Series) -> pl.Series:
    """A whole float gets no decimals; one too large to be exact gets an exponent, which no id may have."""
    text = column.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    exact_below = 2**24 if column.dtype == pl.Float32 else 2**53
    may_be_rounded = (column.abs() >= exact_below) & ~text.str.contains("[a-z]")
    return (text + "E+0").zip_with(may_be_rounded.fill_null(False), text)


def _of_part(part: Part, workspace: Workspace, known: Collection[str]) -> Cells | None:
    with reading(part.name):
        names, layout = read_header(part, workspace, known)
        if not names:
            return None
        if layout:
            cells = _of_text(part, layout, workspace)
        else:
            cells = frame_cells(pl.scan_parquet(part.path, glob=False, hive_partitioning=False))
        for key, value in part.partitions.items():
            if key not in names:
                rows = (
                    cells.stored.select(pl.len()).collect().item()
                    if cells.lines is None
                    else len(cells.lines)
                )
                cells.names.append(key)
                cells.written[key] = TextColumn(
                    pl.Series([value or None], dtype=pl.String), np.zeros(rows, np.uint8)
                )
    return cells


def _of_text(part: Part, layout: Layout, workspace: Workspace) -> Cells:
    every_column, lines = _read_columns(part, layout, workspace)
    columns = {}
    for position, (name, column) in enumerate(zip(layout.names, every_column, strict=True), start=1):
        if name:
            columns[name] = column.trimmed()
        elif column.spellings.count():
            log.warning(f"{part.name}: column {position} has no name, so it is not read.")
    is_row = _is_row(columns)
    if not is_row.all():
        columns = {name: column.filter(is_row) for name, column in columns.items()}
        lines = lines.filter(is_row)
    if len(lines) > 1 and any(map(_ends_in_a_total, columns.values())):
        raise InputError(f"{part.name}: line {lines[-1]:,} looks like a row of totals. Remove it.")
    repeated = frozenset(name for name, count in Counter(layout.names).items() if name and count > 1)
    return Cells(list(columns), written=columns, lines=lines, repeated=repeated)


def _read_columns(part: Part, layout: Layout, workspace: Workspace) -> tuple[list[TextColumn], pl.Series]:
    """Every column of a text file, and each row's line. Only a batch is ever held as whole strings."""
    width = len(layout.names)

    def fetch(query: str, is_evened: bool) -> tuple[tuple[list[TextColumn], pl.DataFrame], int, bool]:
        pieces: list[list[TextColumn]] = [[] for _ in range(width)]
        origins = [pl.DataFrame(schema={"line": pl.Int64, "ragged": pl.String})]
        for batch in workspace.connection.sql(query).to_arrow_reader(_BATCH_CELLS // width + 1):
            for index, column in enumerate(pieces):
                column.append(TextColumn.of(batch[f"c{index}"]))
            if is_evened:
                origins.append(pl.DataFrame(batch.select(["line", "ragged"])))
        # Popping frees each column's pieces as soon as they are joined.
        columns = [TextColumn.joined(pieces.pop(0)) for _ in range(width)]
        rows = len(columns[0].codes)
        origin = pl.concat(origins) if is_evened else pl.select(line=pl.int_range(2, rows + 2), ragged=None)
        return (columns, origin), rows, False

    columns, origin = read_text(part, layout, workspace, fetch, ["VARCHAR"] * width)
    if (ragged := origin.drop_nulls()).height:
        raise InputError(ragged_message(part.name, ragged.height, *ragged.row(0)))
    return columns, origin["line"]


def _is_row(columns: dict[str, TextColumn]) -> NDArray[np.bool_]:
    """False for an empty row, and for the header that files repeat when they are joined end to end."""
    is_header = [column.rows_with(column.spellings == name) for name, column in islice(columns.items(), 3)]
    is_empty = np.ones_like(is_header[0])
    for column in columns.values():
        is_empty &= column.rows_with(column.spellings.is_null())
        if not is_empty.any():
            break
    return np.asarray(~is_empty & ~np.all(is_header, axis=0))


def _ends_in_a_total(column: TextColumn) -> bool:
    last = column.spellings[int(column.codes[-1])]
    return bool(last and _SUMMARY.fullmatch(last) and column.rows_with(column.spellings == last).sum() == 1)
