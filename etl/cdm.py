"""The CDM tables and columns that Sequela reads, and their types."""

from dataclasses import dataclass
from typing import Literal

# `person` and `key` are 64-bit integers, or text where the extract's ids are not numbers.
ColumnType = Literal["person", "key", "integer", "number", "date", "text", "flag"]
SQL_TYPES: dict[ColumnType, str] = {
    "person": "BIGINT",
    "key": "BIGINT",
    "integer": "BIGINT",
    "number": "DOUBLE",
    "date": "DATE",
    "text": "VARCHAR",
    "flag": "BOOLEAN",
}


@dataclass(frozen=True)
class Table:
    """One table. `checks_only` columns are read by no step but the quality checks."""

    name: str
    columns: dict[str, ColumnType]
    required: tuple[str, ...]
    checks_only: tuple[str, ...] = ()

    @property
    def twins(self) -> dict[str, str]:
        """Each datetime column, and the date column whose blanks it fills."""
        return {f"{name}time": name for name in self.columns if f"{name}time" in self.columns}

    def with_twin(self, column: str) -> list[str]:
        """A column and, if it has one, its datetime twin. Either will do."""
        return [column, *(twin for twin, date in self.twins.items() if date == column)]

    @property
    def spans(self) -> dict[str, str]:
        """Each end date, and the start date of the same row."""
        dates = [name for name in self.columns if name.endswith("_date")]
        return {name: dates[0] for name in dates if name.endswith("_end_date")}

    @property
    def lenient(self) -> tuple[str, ...]:
        """The columns in which an unreadable cell only warns, and is taken as empty."""
        return (*self.checks_only, "birth_datetime")


@dataclass(frozen=True, kw_only=True)
class EventTable(Table):
    """A table of dated clinical events."""

    key: str
    concept: str
    start: str
    end: str | None
    domain: str
    source_concept: str
    source_value: str


def _with_twins(columns: dict[str, ColumnType]) -> dict[str, ColumnType]:
    """The CDM has a `_datetime` beside each `_date`, and some sites fill only that."""
    twins: dict[str, ColumnType] = {f"{name}time": "date" for name in columns if name.endswith("_date")}
    return columns | twins


def _events(
    name: str, concept: str, start: str, end: str | None, domain: str, **more: ColumnType
) -> EventTable:
    key = f"{name}_id"
    columns: dict[str, ColumnType] = {key: "key", "person_id": "person", concept: "integer", start: "date"}
    if end:
        columns[end] = "date"
    prefix = concept.removesuffix("_concept_id")
    source_concept, source_value = f"{prefix}_source_concept_id", f"{prefix}_source_value"
    more |= {source_concept: "integer", source_value: "text"}
    return EventTable(
        name,
        _with_twins(columns | more),
        required=("person_id", concept, start),
        checks_only=() if name == "visit_occurrence" else (key,),
        key=key,
        concept=concept,
        start=start,
        end=end,
        domain=domain,
        source_concept=source_concept,
        source_value=source_value,
    )


EVENT_TABLES = (
    _events(
        "condition_occurrence",
        "condition_concept_id",
        "condition_start_date",
        "condition_end_date",
        "Condition",
        condition_type_concept_id="integer",
        condition_status_concept_id="integer",
        condition_status_source_value="text",
        visit_occurrence_id="key",
    ),
    _events(
        "observation",
        "observation_concept_id",
        "observation_date",
        None,
        "Observation",
        value_as_concept_id="integer",
    ),
    _events(
        "procedure_occurrence", "procedure_concept_id", "procedure_date", "procedure_end_date", "Procedure"
    ),
    _events(
        "device_exposure",
        "device_concept_id",
        "device_exposure_start_date",
        "device_exposure_end_date",
        "Device",
    ),
    _events("drug_exposure", "drug_concept_id", "drug_exposure_start_date", "drug_exposure_end_date", "Drug"),
    _events(
        "measurement",
        "measurement_concept_id",
        "measurement_date",
        None,
        "Measurement",
        value_as_concept_id="integer",
        operator_concept_id="integer",
        value_as_number="number",
        unit_concept_id="integer",
        range_low="number",
        range_high="number",
        harmonized_value_as_number="number",
        harmonized_unit_concept_id="integer",
    ),
    _events(
        "visit_occurrence",
        "visit_concept_id",
        "visit_start_date",
        "visit_end_date",
        "Visit",
        visit_type_concept_id="integer",
    ),
)

_OTHER_TABLES = (
    Table(
        "person",
        {
            "person_id": "person",
            "gender_concept_id": "integer",
            "sex_at_birth_concept_id": "integer",
            "year_of_birth": "integer",
            "month_of_birth": "integer",
            "day_of_birth": "integer",
            "birth_datetime": "date",
            "death_date": "date",
            "death_datetime": "date",
            "race_concept_id": "integer",
            "ethnicity_concept_id": "integer",
            "is_age_90_or_older": "flag",
            "data_partner_id": "text",
        },
        required=("person_id",),
    ),
    Table(
        "observation_period",
        _with_twins(
            {
                "person_id": "person",
                "observation_period_start_date": "date",
                "observation_period_end_date": "date",
            }
        ),
        required=("person_id", "observation_period_start_date", "observation_period_end_date"),
    ),
    # Read for stays in a unit, such as intensive care. Most extracts have none, so it is no event table.
    Table(
        "visit_detail",
        _with_twins(
            {
                "person_id": "person",
                "visit_detail_concept_id": "integer",
                "visit_detail_start_date": "date",
                "visit_detail_end_date": "date",
                "visit_occurrence_id": "key",
            }
        ),
        required=("person_id", "visit_detail_concept_id", "visit_detail_start_date"),
    ),
    Table(
        "death",
        _with_twins({"person_id": "person", "death_date": "date"}),
        required=("person_id", "death_date"),
    ),
    Table(
        "manifest",
        {
            "data_partner_id": "text",
            "run_date": "date",
            "shift_date_yn": "flag",
            "max_num_shift_days": "integer",
        },
        required=(),
    ),
    Table(
        "data_counts",
        {"table_name": "text", "row_count": "integer"},
        required=("table_name", "row_count"),
        checks_only=("row_count",),
    ),
)

VOCABULARY_TABLES = (
    Table(
        "concept",
        {
            "concept_id": "integer",
            "concept_name": "text",
            "domain_id": "text",
            "standard_concept": "text",
            "invalid_reason": "text",
        },
        required=("concept_id",),
    ),
    Table(
        "concept_ancestor",
        {"ancestor_concept_id": "integer", "descendant_concept_id": "integer"},
        required=("ancestor_concept_id", "descendant_concept_id"),
    ),
    Table(
        "concept_relationship",
        {
            "concept_id_1": "integer",
            "concept_id_2": "integer",
            "relationship_id": "text",
            "invalid_reason": "text",
        },
        required=("concept_id_1", "concept_id_2", "relationship_id"),
    ),
    Table(
        "concept_set_members",
        {"codeset_id": "integer", "concept_id": "integer"},
        required=("codeset_id", "concept_id"),
    ),
)

TABLES: dict[str, Table] = {
    table.name: table for table in (*EVENT_TABLES, *_OTHER_TABLES, *VOCABULARY_TABLES)
}
