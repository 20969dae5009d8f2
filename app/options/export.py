"""The options of `export`."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from sequela.core.names import Names
from sequela.core.options import Argument, Option, Options


@dataclass(frozen=True)
class ExportCommand(Options):
    folder: Annotated[
        str | Path | Sequence[str | Path], Argument("A build folder, a scores folder, or one of each.")
    ]
    to: Annotated[
        str, Option("The database to write to: postgresql://user@host/database, or sqlite:///file.db.", "URL")
    ]
    _: KW_ONLY
    schema: Annotated[str | None, Option("The PostgreSQL schema to write to. It must exist.", "NAME")] = None
    table: Annotated[
        Names, Option("Export this table. Repeatable. Default: all but coverage and window_features.", "NAME")
    ] = None
    overwrite: Annotated[bool, Option("Replace what was exported from another study or scores folder.")] = (
        False
    )
