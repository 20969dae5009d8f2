"""What the one-machine engine keeps on disk, so that its memory does not grow with the extract."""

from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

from sequela.etl.engines.base import Pieces
from sequela.etl.folder import KEY, TABLE_MARK


class PartStore:
    """Collects rows in any order, and hands them back a part at a time.

    Whenever it holds more than `capacity` bytes, it moves them to a file.
    """

    def __init__(self, path: Path, capacity: int) -> None:
        self._path, self._capacity = path, capacity
        self._held_bytes = 0
        self._no_rows = pl.DataFrame()
        self._in_memory: defaultdict[int, list[pl.DataFrame]] = defaultdict(list)
        # A piece on disk is known by its offset and its size.
        self._on_disk: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)

    def expect(self, no_rows: pl.DataFrame) -> None:
        """Give every part these columns, also where no row has them."""
        self._no_rows = pl.concat([self._no_rows, no_rows], how="diagonal")

    def add(self, pieces: dict[int, pl.DataFrame]) -> None:
        for part, piece in pieces.items():
            self._in_memory[part].append(piece)
            self._held_bytes += int(piece.estimated_size())
        if self._held_bytes > self._capacity:
            self._spill()

    def take(self, part: int) -> pl.DataFrame:
        """The rows of one part, which the store then forgets. Any thread may call this."""
        pieces = self._in_memory.pop(part, [])
        for offset, size in self._on_disk.pop(part, []):
            with self._path.open("rb") as file:
                file.seek(offset)
                pieces.append(pl.read_ipc_stream(file.read(size)))
        return pl.concat([self._no_rows, *pieces], how="diagonal", rechunk=True)

    def close(self) -> None:
        self._path.unlink(missing_ok=True)

    def _spill(self) -> None:
        with self._path.open("ab") as file:
            while self._in_memory:
                part, pieces = self._in_memory.popitem()
                content = pl.concat(pieces, how="diagonal", rechunk=True).write_ipc_stream(None).getbuffer()
                self._on_disk[part].append((file.tell(), len(content)))
                file.write(content)
        self._held_bytes = 0


class TableWriters(ExitStack):
    """Writes pieces of several tables into a folder, as one Parquet file for each."""

    def __init__(self, folder: Path, group_bytes: int) -> None:
        super().__init__()
        self._folder, self._group_bytes = folder, group_bytes
        self._writers: dict[str, TableWriter] = {}
        self.paths: dict[str, Path] = {}

    def add(self, pieces: Pieces) -> None:
        for name, piece in pieces:
            if name not in self._writers:
                self.paths[name] = self._folder / f"{name}.parquet"
                writer = TableWriter(self.paths[name], piece.schema, self._group_bytes)
                self._writers[name] = self.enter_context(writer)
            self._writers[name].add(piece)


class TableWriter:
    """Writes one Parquet file from many small pieces, in row groups of a useful size, on its own thread."""

    def __init__(self, path: Path, schema: pa.Schema, group_bytes: int) -> None:
        self._group_bytes = group_bytes
        self._pieces: list[pa.Table] = []
        self._held = 0
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._writer = pq.ParquetWriter(
            path,
            schema,
            compression="zstd",
            write_batch_size=1 << 16,
            # With no Arrow schema stored, readers see dictionary columns as the plain text that they are.
            store_schema=False,
            # Rows are sorted by the key, so only its statistics let a reader skip any,
            write_statistics=schema.names[:1],
            # and its runs compress as well without a dictionary, in half the time.
            use_dictionary=[name for name in schema.names if name not in KEY],
        )
        self._writer.add_key_value_metadata({TABLE_MARK: path.stem})

    def add(self, piece: pa.Table) -> None:
        self._pieces.append(piece)
        self._held += piece.get_total_buffer_size()
        if self._held >= self._group_bytes:
            self.flush()

    def flush(self) -> None:
        """Start writing the pieces held, once those before them are written."""
        if self._pieces:
            self._wait()
            self._writing = self._thread.submit(self._writer.write_table, pa.concat_tables(self._pieces))
        self._pieces, self._held = [], 0

    def __enter__(self) -> "TableWriter":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._writer, self._thread:
            if failure is None:
                self.flush()
                self._wait()

    def _wait(self) -> None:
        if self._writing:
            self._writing.result()
