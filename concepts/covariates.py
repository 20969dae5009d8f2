"""`covariates`: every concept as a predictor."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from sequela.concepts.fields import ConceptId, Name, StudyPart, one_of

COVARIATE_TABLES = (
    "condition_occurrence",
    "observation",
    "procedure_occurrence",
    "device_exposure",
    "drug_exposure",
    "measurement",
    "visit_occurrence",
)
MAX_COVARIATE_CONCEPTS = 1_000_000
MAX_COVARIATE_INDEXES = 10_000_000

_Table = Annotated[
    str, one_of(COVARIATE_TABLES, "event table"), Field(json_schema_extra={"enum": list(COVARIATE_TABLES)})
]


class Covariates(StudyPart):
    """A row for each index date, concept and period with an event."""

    tables: list[_Table] = Field(default=list(COVARIATE_TABLES), min_length=1)
    periods: list[Name] | None = Field(default=None, min_length=1, description="Default: every period.")
    ancestors: bool = Field(default=False, description="An event also counts for its concept's ancestors.")
    exclude: list[Name] = Field(default=[], description="Sets whose members have no rows.")
    concepts: list[ConceptId] | None = Field(
        default=None, description="Only these concepts have rows. Scoring lists a model's own here."
    )
    # Scoring sets this, and no file holds it.
    own_hierarchy: SkipJsonSchema[Path | None] = Field(
        default=None, exclude=True, description="A model's file that takes the place of `concept_ancestor`."
    )

    @model_validator(mode="before")
    @classmethod
    def _without_retired_key(cls, keys: Any) -> Any:
        """The first builds and models of format 2 hold this one."""
        if isinstance(keys, dict):
            return {key: value for key, value in keys.items() if key != "share_in_hierarchy"}
        return keys
