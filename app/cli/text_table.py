"""Tables as text for a terminal, with nothing cut."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import polars as pl

_NEVER_WRAP = 1_000_000


def table(
    header: Sequence[str], rows: Sequence[Sequence[object]], indent: str = "", is_number: Sequence[bool] = ()
) -> str:
    """Columns under a header, if there is one. Numbers stand to the right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=None, show_header=bool(header), pad_edge=False)
    for position, is_right in enumerate(is_number or [isinstance(cell, int) for cell in rows[0]]):
        title = printable(header[position]) if header else ""
        grid.add_column(Text(title), justify="right" if is_right else "left")
    for row in rows:
        # As `Text`, so that brackets in a user's names are not read as Rich's markup.
        grid.add_row(*(Text(printable(cell)) for cell in row))
    drawn = io.StringIO()
    Console(file=drawn, width=_NEVER_WRAP, color_system=None, force_jupyter=False).print(grid)
    return "\n".join(indent + line.rstrip() for line in drawn.getvalue().splitlines())


def printable(value: object) -> str:
    """Names come from users' files, which must not drive the terminal."""
    text = "" if value is None else str(value)
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def print_summary(results: "pl.DataFrame", report: Path) -> None:
    """An experiment's results on standard output, to three decimals, and where its report is."""
    rows = [
        ["-" if cell is None else f"{cell:.3f}" if isinstance(cell, float) else cell for cell in row]
        for row in results.rows()
    ]
    print(table(results.columns, rows, is_number=[dtype.is_numeric() for dtype in results.dtypes]))
    print(f"Report: {report}")
    print("The figures above, and the Parquet files beside the report, are exact. Do not share them.")
