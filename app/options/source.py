"""The options of every command that learns from a build folder or a table."""

from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Optional

from sequela.core.frames import DataFrame
from sequela.core.names import Names
from sequela.core.options import Argument, DateFormat, Encoding, MinCell, Option, Options, Seed
from sequela.privacy import DEFAULT_MIN_CELL

if TYPE_CHECKING:
    from sequela.modeling.data.dataset import Dataset

SourceArgument = Annotated[
    str | Path | DataFrame, Argument("A build folder, or a table in CSV, Parquet or xlsx.")
]
Null = Annotated[Names, Option("How a table spells a blank, such as '?'. Repeatable.", "VALUE")]
IdAsInTraining = Annotated[
    str | None,
    Option(
        "The column that tells a table's persons apart. Default: training's, or else one with a usual name.",
        "COLUMN",
    ),
]
StrataOption = Annotated[
    str | None,
    Option(
        "The column and the cuts that divide the rows into strata, or none for one stratum. Default: "
        "age:15,45,65.",
        "COLUMN:CUTS",
    ),
]
DateColumn = Annotated[
    str | None, Option("The column that dates a table's rows. Default: its only date column.", "COLUMN")
]
ControlsPerCase = Annotated[
    float | None,
    Option(
        "Keep every case and this many non-cases for each, which is quicker. The risks are corrected for it.",
        "N",
    ),
]


@dataclass(frozen=True, kw_only=True)
class SourceOptions(Options):
    label: Annotated[
        Names,
        Option(
            "The column to predict, by name or by a pattern with *. Repeatable. Default: a build's outcomes.",
            "NAME",
        ),
    ] = None
    features: Annotated[
        Names, Option("Use only the predictors that match this, such as 'cough_*'. Repeatable.", "GLOB")
    ] = None
    ignore: Annotated[Names, Option("Never use the columns that match this. Repeatable.", "GLOB")] = None
    use_race: Annotated[
        bool, Option("Let race be a predictor. Otherwise it is used only to compare results.")
    ] = False
    id: Annotated[
        str | None,
        Option(
            "The column that tells a table's persons apart, or none if each row is a person. Default: "
            "Sequela looks for one.",
            "COLUMN",
        ),
    ] = None
    positive: Annotated[
        Names, Option("The label's value for a case, where it is not plainly a yes. Repeatable.", "VALUE")
    ] = None
    negative: Annotated[
        Names, Option("The label's value for a non-case, where it has more than two. Repeatable.", "VALUE")
    ] = None
    null: Null = None
    text: Annotated[
        Names,
        Option("Read the columns that match this as categories, and not as numbers. Repeatable.", "GLOB"),
    ] = None
    encoding: Encoding = "utf-8"
    date_format: DateFormat = None
    seed: Seed = 0
    min_cell: MinCell = DEFAULT_MIN_CELL


@dataclass(frozen=True)
class DatasetOptions(SourceOptions):
    """The parameters of `load_dataset`."""

    source: SourceArgument
    _: KW_ONLY
    strata: StrataOption = None
    date: DateColumn = None
    controls_per_case: ControlsPerCase = None
    multiclass: Annotated[bool, Option("Read a single label with more than two values as classes.")] = False
    like: Annotated[Optional["Dataset"], Option("Take this dataset's labels and predictors.")] = None
    min_cell: Annotated[
        int, Option("A text value is a category if at least this many persons have it.", at_least=1)
    ] = 1
