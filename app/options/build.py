"""The options of `build`, `check`, `build_frames` and `explain`."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Union

from sequela.concepts import DEFAULT_STUDY
from sequela.core.options import AS_FRAMES, Argument, MinCell, Option, Out, Overwrite
from sequela.etl.options import BuildOptions
from sequela.privacy import DEFAULT_MIN_CELL

if TYPE_CHECKING:
    from sequela.concepts.study import Study

# `Union`, because `|` takes no name in quotes, and the study schema is too slow to import for `--help`.
StudySource = Union[str, Path, Mapping[str, Any], "Study"]

STUDY_HELP = "A study's YAML file, or the name of a built-in one. `sequela study list` names those."
STUDY_AS_DICT = "It can also be a dict with the keys of a study file."

CdmArgument = Annotated[
    str | Path | Mapping[str, Any],
    Argument(
        "An OMOP extract: a folder, a file, or the URL of a database or a bucket.",
        "CDM",
        takes_url=True,
        in_python=AS_FRAMES,
    ),
]
StudyOption = Annotated[StudySource, Option(STUDY_HELP, "NAME_OR_FILE", in_python=STUDY_AS_DICT)]


@dataclass(frozen=True)
class BuildCommand(BuildOptions):
    cdm: CdmArgument
    out: Out
    _: KW_ONLY
    study: StudyOption = DEFAULT_STUDY
    baseline: Annotated[
        str | Path | None,
        Option("The folder of an earlier build or check. Large changes since then get a warning.", "DIR"),
    ] = None
    min_cell: MinCell = DEFAULT_MIN_CELL
    overwrite: Overwrite = False


@dataclass(frozen=True)
class BuildFramesCommand(BuildOptions):
    cdm: CdmArgument
    _: KW_ONLY
    study: StudyOption = DEFAULT_STUDY


@dataclass(frozen=True)
class ExplainCommand(BuildOptions):
    cdm: CdmArgument
    _: KW_ONLY
    person: Annotated[int | str, Option("The person_id of the person to explain.", "ID")]
    feature: Annotated[
        str | None, Option("Show the person's rows for this feature of the study.", "NAME")
    ] = None
    outcome: Annotated[
        str | None, Option("Show the person's rows for this outcome of the study.", "NAME")
    ] = None
    index: Annotated[bool, Option("Show the person's index dates, and the rule that left any out.")] = False
    study: StudyOption = DEFAULT_STUDY
