"""What a diagnosis's type and status say: when it became known, and whether it was made at all."""

from sequela.concepts import omop

# The ids of the Type Concept vocabulary follow the order in which OHDSI/Vocabulary-v5.0 lists the names
# (working/manual_changes/2020/2020-08-20.sql).
_CURRENT_TYPES = (
    32810,  # Claim
    32812,  # Claim discharge record
    32816,  # Dental claim
    32821,  # EHR billing record
    32823,  # EHR discharge record
    32824,  # EHR discharge summary
    *range(32844, 32847),  # Facility claim, its detail and its header
    *range(32853, 32856),  # Inpatient claim, likewise
    *range(32859, 32862),  # Outpatient claim, likewise
    32869,  # Pharmacy claim
    *range(32871, 32874),  # Professional claim, likewise
    32875,  # Provider financial system
    32881,  # Standard algorithm from claims
    32886,  # Vision claim
)

# Retired in 2020, and still what older extracts hold. A claim's diagnoses have one id for each position.
_RETIRED_TYPES = (
    32019,  # EHR billing diagnosis
    *range(38000183, 38000199),  # Inpatient detail
    *range(44818709, 44818714),  # Inpatient detail, 16th to 20th position
    *range(38000199, 38000215),  # Inpatient header
    *range(38000215, 38000230),  # Outpatient detail
    *range(38000230, 38000245),  # Outpatient header
    *range(45756835, 45756844),  # Carrier claim
)

CODED_AT_DISCHARGE_TYPES = _CURRENT_TYPES + _RETIRED_TYPES
"""Values of `condition_type_concept_id` whose rows often carry the admission date."""

DISCHARGE_STATUSES = (
    32896,  # Discharge diagnosis
    32903,  # Primary discharge diagnosis
    32909,  # Secondary discharge diagnosis
    4230359,  # Final diagnosis, which stood for all three until 2020
)

# The Condition Status vocabulary has no concept for "ruled out", so sites borrow an answer that says no,
# or keep their own word in `condition_status_source_value`.
RULED_OUT_STATUSES = omop.NEGATIVE_VALUES
RULED_OUT_WORDS = ("ruled out", "ruledout", "rule out", "ruleout", "r/o", "refuted", "excluded")

OUTPATIENT_VISITS = (9202, 8756, 581477)
"""Outpatient Visit, Outpatient Hospital and Office Visit."""

VISIT_KINDS = (*OUTPATIENT_VISITS, 9201, 8717, 38004515, 9203, 8870, 262)
"""Outpatient, inpatient and emergency. In `visit_detail` these mark a move within a visit, and no visit."""

HOSPITAL_STAYS = (9201, 262, 8717, 38004515, 32037, 581379, 581383)
"""The visits that are stays in hospital at any length, as in the catalogue's set `inpatient`."""

STILL_PATIENT = 32220
"""The `visit_type_concept_id` that the CDM asks for on a stay that has not ended."""
