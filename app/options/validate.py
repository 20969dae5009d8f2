"""The options of `validate` and `recalibrate`."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Any

from sequela.core.frames import DataFrame
from sequela.core.names import Names
from sequela.core.options import AS_FRAMES, Argument, MinCell, Option, Out, Overwrite, Seed, faults_of
from sequela.etl.options import BuildOptions
from sequela.modeling.options import share_faults
from sequela.options.shared_ids import SharedIds
from sequela.options.source import IdAsInTraining, Null
from sequela.privacy import DEFAULT_MIN_CELL


@dataclass(frozen=True)
class ValidateCommand(BuildOptions):
    source: Annotated[
        str | Path | Mapping[str, Any] | DataFrame,
        Argument(
            "An OMOP extract, a build folder, or a table with outcomes.", takes_url=True, in_python=AS_FRAMES
        ),
    ]
    out: Out
    _: KW_ONLY
    model: Annotated[str | Path, Option("The folder that `sequela train` wrote.", "DIR")]
    shared_ids: SharedIds = None
    prevalence: Annotated[
        float | None, Option("The true share of cases, where the source is a sample with another.", "SHARE")
    ] = None
    label: Annotated[
        Names,
        Option("A table's outcome column, if its name is not the one in training. Repeatable.", "COLUMN"),
    ] = None
    id: IdAsInTraining = None
    positive: Annotated[
        Names, Option("The label's value for a case, if not as in training. Repeatable.", "VALUE")
    ] = None
    negative: Annotated[
        Names, Option("The label's value for a non-case, if not as in training. Repeatable.", "VALUE")
    ] = None
    null: Null = None
    note: Annotated[
        str | None, Option("A sentence about the data, to stand at the top of the report.", "TEXT")
    ] = None
    min_cell: MinCell = DEFAULT_MIN_CELL
    overwrite: Overwrite = False

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        yield from share_faults("--prevalence", self.prevalence)


@dataclass(frozen=True, kw_only=True)
class RecalibrateCommand(ValidateCommand):
    threshold: Annotated[
        str | float | None,
        Option(
            "Who is flagged: f1, sensitivity:0.8, top:5% or a fixed risk, as for train. Default: the "
            "model's rule.",
            "RULE",
        ),
    ] = None
    seed: Seed = 0

    def faults(self) -> Iterator[str]:
        # Imported here, so that `--help` loads no large library.
        from sequela.modeling.stratified.calibration import ThresholdRule

        yield from super().faults()
        if (rule := self.threshold) is not None:
            yield from faults_of(lambda: ThresholdRule.parse(rule))
