"""The options of `evaluate`."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from sequela.core.options import Argument, MinCell, Option, Options, Overwrite, Seed
from sequela.options.shared_ids import SharedIds
from sequela.privacy import DEFAULT_MIN_CELL


@dataclass(frozen=True)
class EvaluateCommand(Options):
    scores: Annotated[str | Path, Argument("The folder that `sequela score` publishes to.")]
    build: Annotated[str | Path, Argument("A later build, in which the labels are known.")]
    _: KW_ONLY
    out: Annotated[str | Path | None, Option("Also write the results and a report here.", "DIR")] = None
    model: Annotated[
        str | Path | Sequence[str | Path] | None,
        Option(
            "A model's folder. It is needed only where the scores do not record who trained that model. "
            "Repeatable.",
            "DIR",
        ),
    ] = None
    shared_ids: SharedIds = None
    seed: Seed = 0
    min_cell: MinCell = DEFAULT_MIN_CELL
    overwrite: Overwrite = False
