"""The options of `score` and `score_frames`."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Any

from sequela.core.frames import DataFrame
from sequela.core.names import Names
from sequela.core.options import AS_FRAMES, Argument, MinCell, Option
from sequela.etl.options import BuildOptions
from sequela.options.build import CdmArgument
from sequela.options.source import IdAsInTraining, Null
from sequela.privacy import DEFAULT_MIN_CELL


@dataclass(frozen=True, kw_only=True)
class ScoringOptions(BuildOptions):
    """What scoring needs, whether or not it publishes."""

    model: Annotated[str | Path, Option("The folder that `sequela train` wrote.", "DIR")]
    reasons: Annotated[
        str,
        Option(
            "Which rows get the predictors that raised their risk: flagged, all or none.",
            choices=("flagged", "all", "none"),
        ),
    ] = "flagged"
    allow_missing_table: Annotated[
        Names, Option("Score even if this table, which training had, is absent or empty. Repeatable.", "NAME")
    ] = None
    allow_missing_site: Annotated[
        Names, Option("Score even if the sites that match this are absent. Repeatable.", "ID")
    ] = None
    allow_unseen: Annotated[
        Names, Option("Score even if this column holds values that training never saw. Repeatable.", "GLOB")
    ] = None
    min_cell: MinCell = DEFAULT_MIN_CELL


@dataclass(frozen=True)
class ScoreCommand(ScoringOptions):
    source: Annotated[
        str | Path | Mapping[str, Any] | DataFrame,
        Argument("An OMOP extract, a build folder, or a table.", takes_url=True, in_python=AS_FRAMES),
    ]
    out: Annotated[str | Path, Option("The scores folder. Give the same one every night.", "DIR")]
    _: KW_ONLY
    only: Annotated[
        str | None,
        Option(
            "Publish only the rows that are new since the last run, or with changed also those that "
            "differ. Default: every row.",
            choices=("new", "changed"),
        ),
    ] = None
    id: IdAsInTraining = None
    null: Null = None
    max_staleness: Annotated[
        int | None,
        Option(
            "Fail if the data end more than this many days before --as-of, or before today.",
            "DAYS",
            at_least=0,
        ),
    ] = None
    fail_on_drift: Annotated[bool, Option("Fail on a drift alarm, which otherwise only warns.")] = False
    replace: Annotated[bool, Option("Replace this date's scores even if they are of other persons.")] = False
    lock_timeout: Annotated[
        float,
        Option("How many seconds to wait for another run that is using the folder.", "SECONDS", at_least=0),
    ] = 3600


@dataclass(frozen=True)
class ScoreFramesCommand(ScoringOptions):
    cdm: CdmArgument
