"""The options of `describe`."""

from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from sequela.core.options import Argument, MinCell, Option, Options, Out, Overwrite
from sequela.privacy import DEFAULT_MIN_CELL

_BY = (
    "Compare the groups of this outcome, cohort column or flag. Cut a number into groups as in "
    "age:45,65. Default: one group."
)


@dataclass(frozen=True)
class DescribeCommand(Options):
    build: Annotated[str | Path, Argument("The folder that `sequela build` wrote.")]
    out: Out
    _: KW_ONLY
    by: Annotated[str | None, Option(_BY, "COLUMN")] = None
    min_cell: MinCell = DEFAULT_MIN_CELL
    overwrite: Overwrite = False
