"""The study schema: what each part of a study may say. `rules` holds the rules between parts."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from sequela.concepts.checks import Checks
from sequela.concepts.covariates import COVARIATE_TABLES, Covariates
from sequela.concepts.fields import (
    FROM_AFTER_TO,
    Code,
    ConceptId,
    Day,
    Name,
    StudyPart,
    Text,
    is_reversed,
    one_of,
    refuse,
)
from sequela.concepts.lab import Lab, Range
from sequela.concepts.outcome import Outcome
from sequela.concepts.population import AtlasCohort, EligibilityRule, Index, IndexRule
from sequela.concepts.suite import Suite

# The whole schema can be imported from here.
__all__ = ["AtlasCohort", "EligibilityRule", "Index", "IndexRule", "Lab", "Outcome", "Range", "Study"]

WINDOW_DAYS = 28
MAX_FEATURES = 10_000
MAX_PERIODS = 200
MAX_OUTCOMES = 500
MAX_SETS = 10_000
MAX_ELIGIBILITY_RULES = 100
MAX_WINDOW = 1_300
MAX_COHORT_COLUMNS = 1_000
LAB_VALUES = ("last", "min", "max")
# The tables that hold diagnosis codes.
CODED_TABLES = ("condition_occurrence", "observation")

WindowIndex = Annotated[int, Field(ge=-MAX_WINDOW, le=MAX_WINDOW, strict=True)]
LabValue = Annotated[
    str, one_of(LAB_VALUES, "lab value"), Field(json_schema_extra={"enum": list(LAB_VALUES)})
]
EventTableName = Annotated[
    str, one_of(COVARIATE_TABLES, "event table"), Field(json_schema_extra={"enum": list(COVARIATE_TABLES)})
]


def _each_once(values: list[str]) -> list[str]:
    """In a fixed order, so that studies with the same columns compare as equal."""
    return [value for value in LAB_VALUES if value in values]


class Item(StudyPart):
    """One line of a set as ATLAS writes it. `mapped` adds the source concepts that map to it."""

    concept: ConceptId
    descendants: bool = False
    mapped: bool = False
    excluded: bool = False


class ConceptSet(StudyPart):
    """The codes that mean one clinical thing. Once resolved, `concepts` lists every member."""

    concepts: list[ConceptId] = Field(default=[])
    descendants: bool = False
    exclude: list[ConceptId] = Field(default=[])
    items: list[Item] = Field(default=[])
    members_listed: bool = Field(
        default=False, description="The known members stand in for a missing hierarchy."
    )
    needs_hierarchy: bool = Field(
        default=False, description="They miss too much to stand in for it: see `without_hierarchy`."
    )
    source_concepts: list[ConceptId] = Field(default=[])
    source_codes: list[Code] = Field(default=[])
    ignore_source_concepts: list[ConceptId] = Field(default=[])
    source_code_tables: list[EventTableName] | None = Field(
        default=None,
        min_length=1,
        description="Where `source_codes` are matched. Default: conditions and observations.",
    )
    source_concept_tables: list[EventTableName] | None = Field(
        default=None, min_length=1, description="Where source concepts are matched. Default: every table."
    )
    long_visits: list[ConceptId] = Field(
        default=[], description="Kinds of visit that are members only where they last two nights or more."
    )
    file: Text | None = Field(default=None, description="An ATLAS or N3C export, relative to the study file.")
    pick: Annotated[int, Field(strict=True)] | Text | None = Field(
        default=None, description="A set in the file."
    )
    codeset_id: ConceptId | None = Field(default=None, description="A set in N3C's concept_set_members.")
    source: Text | None = None
    resolved_from: list[Item] | None = Field(
        default=None, description="Written by a build: roots and exclusions."
    )

    @property
    def is_resolved(self) -> bool:
        pending = self.descendants or self.exclude or self.items or self.file or self.codeset_id is not None
        return self.resolved_from is not None and not pending

    @property
    def tables_of_source_concepts(self) -> list[str]:
        """The tables whose source concepts decide a match. A set that was stored without any keeps two."""
        may_gain_some = any(item.mapped for item in self.items)
        if not (self.source_concepts or self.ignore_source_concepts or may_gain_some):
            return []
        return self.source_concept_tables or list(CODED_TABLES if self.is_resolved else COVARIATE_TABLES)

    @property
    def tables_of_source_codes(self) -> list[str]:
        """The tables whose source values decide a match."""
        return (self.source_code_tables or list(CODED_TABLES)) if self.source_codes else []

    @property
    def has_unplaced_codes(self) -> bool:
        """Whether its codes are only assumed to be diagnoses, which a build has yet to test."""
        return bool(self.source_codes) and self.source_code_tables is None and not self.is_resolved

    @model_validator(mode="after")
    def _has_members(self) -> Self:
        listed = self.concepts or self.source_concepts or self.source_codes or self.long_visits
        included = any(not item.excluded for item in self.items)
        elsewhere = self.file or self.codeset_id is not None or self.resolved_from is not None
        refuse(
            {
                "the set has no members. Give it `concepts`, `source_concepts`, `source_codes`, `file` or "
                "`codeset_id`; a set defined in a study replaces the catalogue's whole.": not (
                    listed or included or elsewhere
                ),
                "`pick` chooses among the sets of a `file`. Add the file, or remove `pick`.": (
                    self.pick is not None and not self.file
                ),
                "`descendants` expands `concepts` and `exclude`, and this set has neither. Remove it.": (
                    self.descendants and not (self.concepts or self.exclude or self.file)
                ),
            }
        )
        return self


class Feature(StudyPart):
    """One clinical fact, recorded per window and per period."""

    set: Name | None = Field(default=None, description="Default: the feature's name.")
    periods: list[Name] | None = Field(default=None, min_length=1, description="Default: every period.")
    count: bool = Field(default=False, description="The number of days with an event, in place of 0 or 1.")
    span: bool = Field(default=False, description="An event on every day from start to end.")
    any_result: bool = Field(default=False, description="A row whose value says no is an event too.")
    lab: Lab | None = None
    values: Annotated[list[LabValue], AfterValidator(_each_once)] = Field(
        default=[], description="A lab's last, lowest or highest value."
    )
    direction: bool = Field(default=False, description="A lab's flags for a high and for a low result.")
    measured: bool = Field(default=False, description="A lab's flag for any result, whatever its verdict.")
    group: Name | None = None
    description: Text | None = None

    @model_validator(mode="after")
    def _keys_fit_its_kind(self) -> Self:
        of_labs = [f"`{key}`" for key in ("values", "direction", "measured") if getattr(self, key)]
        refuse(
            {
                "a lab has no span. Remove `span`, or add `lab: false`.": self.lab and self.span,
                f"only a lab takes {' and '.join(of_labs)}. Give the feature a `lab`: a catalogue lab's "
                "name, or a definition with a `unit`.": of_labs and not self.lab,
            }
        )
        return self


class Period(StudyPart):
    """Days from the index date, both ends included. With no `from`, all earlier days."""

    first_day: Day | None = Field(default=None, alias="from")
    last_day: Day = Field(alias="to")

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        refuse({FROM_AFTER_TO: is_reversed(self.first_day, self.last_day)})
        return self


class Windows(StudyPart):
    """The 4-week windows that are written. Window k is days 28k to 28k + 27."""

    first: WindowIndex = -13
    last: WindowIndex = 12
    skip: bool = Field(default=False, description="Write no window rows. `windows: false` says the same.")

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        refuse({f"`first` ({self.first}) is after `last` ({self.last}). Change one.": self.first > self.last})
        return self


class Study(StudyPart):
    """Who is studied, what is recorded about them, and what is predicted."""

    name: Name
    description: Text | None = None
    sets: dict[Name, ConceptSet] = Field(default={}, max_length=MAX_SETS)
    index: Index | None = Field(default=None, description="Without it, a build needs --cohort.")
    eligibility: dict[Name, EligibilityRule] = Field(
        default={}, max_length=MAX_ELIGIBILITY_RULES, description="Applied in order to each index date."
    )
    periods: dict[Name, Period] = Field(min_length=1, max_length=MAX_PERIODS)
    windows: Windows = Windows()
    inpatient_diagnoses: Literal["by_type", "at_discharge"] = Field(
        default="by_type", description="Date every diagnosis of a stay at discharge, or only the billed ones."
    )
    features: dict[Name, Feature] = Field(default={}, max_length=MAX_FEATURES)
    cohort_columns: list[Name] = Field(
        default=[],
        max_length=MAX_COHORT_COLUMNS,
        description="Numbers or flags of the cohort file, as predictors.",
    )
    covariates: Covariates | None = Field(default=None, description="Every concept as a predictor.")
    outcomes: dict[Name, Outcome] = Field(default={}, max_length=MAX_OUTCOMES)
    checks: Checks = Field(default={})
    expectations: Suite | Text | None = Field(
        default=None,
        description="A Great Expectations suite for the output tables: a file, or a built-in name.",
    )
    without_hierarchy: Literal["leave_out", "stop", "keep"] = Field(
        default="leave_out", description="What a build does with a set that needs a hierarchy and has none."
    )
    sets_without_hierarchy: list[Name] = Field(
        default=[], description="Written by a build: the sets that `without_hierarchy` was applied to."
    )

    @property
    def prediction_day(self) -> int:
        """The last day that a predictor may see."""
        return max(period.last_day for period in self.periods.values())

    @property
    def window_range(self) -> range:
        """The windows that are written: none with `windows: false`."""
        return range(0) if self.windows.skip else range(self.windows.first, self.windows.last + 1)

    @property
    def covariate_periods(self) -> list[str]:
        """The periods that have covariates, in the study's order."""
        return self._periods_among(self.covariates.periods) if self.covariates else []

    @property
    def atlas(self) -> AtlasCohort | None:
        """The cohort definition that gives the index dates, if one does."""
        return self.index.atlas if self.index else None

    @property
    def index_rules(self) -> list[IndexRule]:
        """The rules of `first_of` or of `every`."""
        return self.index.rules if self.index else []

    @property
    def is_resolved(self) -> bool:
        return all(members.is_resolved for members in self.sets.values())

    def set_of_feature(self, name: str) -> ConceptSet:
        return self.sets[self.features[name].set or name]

    def set_of_outcome(self, name: str) -> ConceptSet | None:
        """None for a death, and for a column of the cohort file."""
        outcome = self.outcomes[name]
        return None if outcome.death or outcome.column else self.sets[outcome.set or name]

    def is_within_index_event(self, name: str) -> bool:
        """Whether an outcome is something else that happens during the index event, such as in a stay."""
        outcome = self.outcomes[name]
        return outcome.ends_with_index and all(rule.set != (outcome.set or name) for rule in self.index_rules)

    def periods_of_feature(self, name: str) -> list[str]:
        return self._periods_among(self.features[name].periods)

    def _periods_among(self, chosen: list[str] | None) -> list[str]:
        return [period for period in self.periods if chosen is None or period in chosen]

    def set_uses(self) -> dict[str, str]:
        """The name of the set that each study key refers to."""
        uses = {}
        for key, rule in self.index.rules_by_key.items() if self.index else ():
            uses[f"{key}.set"] = rule.set
            if rule.result:
                uses[f"{key}.result"] = rule.result
        for codeset_id, name in self.atlas.sets.items() if self.atlas else ():
            uses[f"index.atlas.sets.{codeset_id}"] = name
        for name, condition in self.eligibility.items():
            if condition.set:
                uses[f"eligibility.{name}.set"] = condition.set
            if condition.result:
                uses[f"eligibility.{name}.result"] = condition.result
        for name, feature in self.features.items():
            uses[f"features.{name}"] = feature.set or name
        for number, name in enumerate(self.covariates.exclude if self.covariates else []):
            uses[f"covariates.exclude[{number}]"] = name
        for name, outcome in self.outcomes.items():
            if not (outcome.death or outcome.column):
                uses[f"outcomes.{name}"] = outcome.set or name
            if outcome.result:
                uses[f"outcomes.{name}.result"] = outcome.result
        return uses
