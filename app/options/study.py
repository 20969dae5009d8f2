"""The options of `study show`."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated, Any

from sequela.concepts import DEFAULT_STUDY
from sequela.core.names import Names
from sequela.core.options import AS_FRAMES, Argument, Option
from sequela.etl.options import BuildOptions
from sequela.options.build import STUDY_AS_DICT, STUDY_HELP, StudySource

# `study show` counts every person on any date, so it has no use for these.
COHORT_OPTIONS = ("cohort", "index_column", "as_of", "max_shift", "exclude_site")


@dataclass(frozen=True)
class StudyShowCommand(BuildOptions):
    study: Annotated[StudySource, Argument(STUDY_HELP, "STUDY", in_python=STUDY_AS_DICT)] = DEFAULT_STUDY
    cdm: Annotated[
        str | Path | Mapping[str, Any] | None,
        Option(
            "An extract in which to count the persons that each set finds.",
            "CDM",
            takes_url=True,
            in_python=AS_FRAMES,
        ),
    ] = None
    _: KW_ONLY
    set: Annotated[Names, Option("Show only this set, with every member. Repeatable.", "NAME")] = None
    top: Annotated[
        int,
        Option("With --cdm, show this many of the commonest concepts that no set holds.", "N", at_least=0),
    ] = 20

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        for flag in self.given(*COHORT_OPTIONS):
            yield f"{flag} does not apply: `study show` counts every person, on any date. Leave it out."
