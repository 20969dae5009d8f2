"""Data frames that a caller gives in place of files. No large library is imported until one is read."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from sequela.core.errors import InputError, is_disk_full

if TYPE_CHECKING:
    import polars as pl


class DataFrame(Protocol):
    """A Polars frame (lazy or not), a pandas frame or an Arrow table, as the caller gives it."""

    @property
    def columns(self) -> Any: ...


class Frame:
    """A caller's table, made safe to pass around as a path is.

    It is always true, equals only itself, and prints as its name, so that no message shows its rows.
    """

    def __init__(self, table: Any, name: str) -> None:
        self._table, self.name = table, name

    def __repr__(self) -> str:
        return self.name

    @property
    def columns(self) -> list[str]:
        if _is_from("pandas", self._table):
            return list(_pandas_columns(self._table, self.name))
        with self._computing():
            return self._lazy.collect_schema().names()

    def collect(self) -> "pl.DataFrame":
        """All the rows at once, since a lazy frame may give them in another order each time."""
        with self._computing():
            return self._select(self.columns).collect()

    def write_parquet(self, columns: Collection[str], path: Path) -> None:
        with self._computing():
            self._select(columns).sink_parquet(path, compression="lz4")

    def _select(self, columns: Collection[str]) -> "pl.LazyFrame":
        import polars as pl
        import polars.selectors as cs

        if _is_from("pandas", self._table):
            # Converting can copy, so it is done for the needed columns alone, and the copy is not kept.
            held = _pandas_columns(self._table, self.name)
            return pl.DataFrame([_of_series(held[column]).alias(column) for column in columns]).lazy()
        return self._lazy.select(cs.by_name(columns))

    @cached_property
    def _lazy(self) -> "pl.LazyFrame":
        """A Polars or Arrow table. Made once, since an Arrow stream can be read only once."""
        import polars as pl
        import polars.selectors as cs
        import pyarrow as pa

        if isinstance(self._table, pl.DataFrame | pl.LazyFrame):
            objects_as_text = cs.by_dtype(pl.Object).as_expr().map_elements(str, pl.String)
            return self._table.lazy().with_columns(objects_as_text)
        table = pa.table(self._table)
        _refuse_repeated(table.column_names, self.name)
        return pl.DataFrame(table).lazy()

    @contextmanager
    def _computing(self) -> Iterator[None]:
        """Polars' own words may quote a row, so none is passed on."""
        from polars.exceptions import PolarsError

        try:
            yield
        except PolarsError as error:
            if is_disk_full(error):
                raise
            raise InputError(f"Polars cannot compute {self}. Call its .collect() to see why.") from None


class NamedFrames(dict[str, Frame]):
    """An extract or a vocabulary: a frame for each table's name."""

    def __repr__(self) -> str:
        return "the mapping of frames"


def _is_frame(value: object) -> bool:
    """Whether `value` is a table on this machine. A Spark DataFrame is for the Spark engine to read."""
    kind = type(value)
    if _is_from("pyspark", value) or kind.__name__ == "Series":
        return False
    return hasattr(kind, "__arrow_c_stream__") or (_is_from("polars", value) and kind.__name__ == "LazyFrame")


def wrap_frames(value: object, name: str) -> object:
    """A frame as a `Frame` of this name, a mapping of frames as `NamedFrames`, and all else as it is."""
    if _is_frame(value):
        return Frame(value, name)
    if not (isinstance(value, Mapping) and any(map(_is_frame, value.values()))):
        return value
    if others := [str(key) for key, table in value.items() if not _is_frame(table)]:
        raise InputError(
            f"The mapping holds frames, but not under {', '.join(others)}. Give every table as a Polars, "
            "pandas or Arrow table; for a file, that is pl.scan_parquet(path)."
        )
    return NamedFrames({str(key): Frame(table, f"the frame {key}") for key, table in value.items()})


def path_or_frame(source: object) -> Path | Frame:
    """A table's option, once its options model has checked it."""
    return source if isinstance(source, Frame) else Path(source)  # type: ignore[arg-type]


def _is_from(package: str, value: object) -> bool:
    return any(kind.__module__.partition(".")[0] == package for kind in type(value).__mro__)


def _pandas_columns(table: Any, name: str) -> dict[str, Any]:
    """A named index, such as person_id, becomes a column. One with no name only numbers the rows."""
    if table.columns.nlevels > 1:
        raise InputError(f"The columns of {name} have several levels of names. Give each column one name.")
    index = [level for level in table.index.names if level is not None and level not in table.columns]
    columns = [(str(level), table.index.get_level_values(level).to_series()) for level in index]
    columns += [(str(column), values) for column, values in table.items()]
    _refuse_repeated([column for column, _ in columns], name)
    return dict(columns)


def _of_series(values: Any) -> "pl.Series":
    """Values that have no one type in Arrow become text, and are then read as a CSV file's are."""
    import pandas as pd
    import polars as pl
    import pyarrow as pa

    held = values.dtype.categories.dtype if isinstance(values.dtype, pd.CategoricalDtype) else values.dtype
    if not isinstance(held, pd.IntervalDtype | pd.PeriodDtype):
        try:
            return pl.Series(pa.array(values, from_pandas=True))
        except (pa.ArrowException, TypeError, OverflowError):
            pass
    if isinstance(values.dtype, pd.CategoricalDtype):
        # Beside a blank, pandas would spell the band (0, 1] as (0.0, 1.0].
        names = pl.Series([str(category) for category in values.cat.categories], dtype=pl.String)
        return names.gather(pl.Series(values.cat.codes.to_numpy()).cast(pl.Int64).replace(-1, None))
    cells = zip(values, values.isna(), strict=True)
    return pl.Series([None if is_blank else str(value) for value, is_blank in cells], dtype=pl.String)


def _refuse_repeated(columns: list[str], name: str) -> None:
    seen: set[str] = set()
    for column in columns:
        if column in seen:
            raise InputError(f"There are two columns named {column} in {name}. Rename one.")
        seen.add(column)
