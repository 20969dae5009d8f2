"""The options of `train`."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Annotated

from sequela.core.frames import DataFrame
from sequela.core.options import Option, Out, Overwrite, faults_of
from sequela.modeling.options import ModelOptions, share_faults
from sequela.options.shared_ids import SharedIds
from sequela.options.source import ControlsPerCase, SourceArgument, SourceOptions, StrataOption


@dataclass(frozen=True)
class TrainCommand(SourceOptions, ModelOptions):
    source: SourceArgument
    out: Out
    _: KW_ONLY
    test: Annotated[
        str | Path | DataFrame | None,
        Option("A second build or table on which to judge the finished model.", "SOURCE"),
    ] = None
    test_prevalence: Annotated[
        float | None, Option("The true share of cases, where --test is a sample with another.", "SHARE")
    ] = None
    shared_ids: SharedIds = None
    strata: StrataOption = None
    controls_per_case: ControlsPerCase = None
    person: Annotated[
        str | int | None,
        Option("The person whose risk the private report explains, predictor by predictor.", "ID"),
    ] = None
    note: Annotated[
        str | None, Option("A sentence about the data, to stand at the top of the report.", "TEXT")
    ] = None
    overwrite: Overwrite = False

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        yield from share_faults("--test-prevalence", self.test_prevalence)
        if self.test_prevalence is not None and self.test is None:
            yield "--test-prevalence describes the data of --test. Give those too, or use --prevalence."
        if self.shared_ids and self.test is None:
            yield "--shared-ids describes the ids of --test. Give those data too, or leave it out."
        if self.recipe == "hazard":
            for flag in self.given("prevalence", "test_prevalence", "controls_per_case"):
                yield f"{flag} is for a sample, and --recipe hazard needs a whole cohort. Leave it out."
        elif self.asks_for_method:
            for flag in self.given("controls_per_case", "test_prevalence", "person"):
                yield f"{flag} takes one label and no --method. Leave it out."
            # Imported here, because the multi-label methods are slow to import.
            from sequela.modeling.training.method_choice import choose_method

            yield from faults_of(lambda: choose_method(self))
