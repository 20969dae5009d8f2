"""`sequela query`."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sequela.core.errors import InputError
from sequela.core.progress import log

_FORM = 'sequela query DIR "SELECT * FROM cohort"'
_STARTS_A_QUERY = re.compile(r"\s*(select|from|with)\s", re.IGNORECASE)


def query(
    arguments: Annotated[
        list[str],
        Argument(metavar='DIR [DIR] ["SQL"]', help="A build folder, a scores folder or both; then the SQL."),
    ],
    file: Annotated[
        Path | None, Option("--file", "-f", metavar="FILE", help="Read the SQL from this file.")
    ] = None,
    format: Annotated[
        str | None,
        Option(
            metavar="table|csv|json|parquet|xlsx",
            help="How to write the result. Default: the suffix of --output, or else table.",
        ),
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "--out", "-o", metavar="FILE", help="Write the result to this file.")
    ] = None,
    columns: Annotated[
        str | None,
        Option(metavar="TABLE", help="In place of a query, describe the columns of this table, or of all."),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace --output if it exists.")] = False,
) -> None:
    """Run read-only SQL over a build and its scores.

    The SQL comes from the last argument, --file or standard input. With none, give an overview of the
    tables; --columns or another --format lists every column.
    """
    from sequela.analysis.output import write_query

    *folders, last = arguments
    if _STARTS_A_QUERY.match(arguments[0]) and not os.path.isdir(arguments[0]):  # noqa: PTH112
        raise InputError(f"Give the folder first, and then the SQL: {_FORM}")
    # Unlike Path.exists, this is false for text that is too long to be a path.
    if os.path.isdir(last) or not folders:  # noqa: PTH112
        folders, sql = arguments, _read_sql(file) if file or not columns else None
    elif file:
        raise InputError(f"Give the SQL once: {last!r} is not a folder, and --file is given too.")
    elif last == "-":
        sql = _decode(sys.stdin.buffer.read(), "Standard input")
    elif last.lower().endswith(".sql") and (os.path.isfile(last) or _is_one_word(last)):  # noqa: PTH113
        sql = _read_sql(Path(last))
    elif _is_one_word(last):
        raise InputError(f"{last} is neither a folder nor a query. Check the path, or write: {_FORM}")
    else:
        sql = last
    write_query(folders, sql, columns=columns, format=format, output=output, overwrite=overwrite)
    if output:
        log.info(f"Wrote {output}")


def _is_one_word(argument: str) -> bool:
    return len(argument.split()) == 1 and "(" not in argument


def _read_sql(file: Path | None) -> str | None:
    if file is None:
        piped = sys.stdin is not None and not sys.stdin.isatty()
        return _decode(sys.stdin.buffer.read(), "Standard input") if piped else None
    try:
        return _decode(file.read_bytes(), str(file))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from None


def _decode(content: bytes, origin: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{origin} is not UTF-8 text. Save it as UTF-8.") from None
