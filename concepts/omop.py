"""The concept ids whose meaning is fixed, whatever the study."""

# Values of `value_as_concept_id`.
NEGATIVE_VALUES = (4188540, 45878245, 4132135, 45884086, 9189, 9190, 45878583, 45880296, 36309158, 45884092)
POSITIVE_VALUES = (9191, 4126681, 4181412, 36032716, 36715206, 45877985, 45879438, 45881802, 45884084)
HIGH_VALUES = (45876384, 4328749, 4155142)
LOW_VALUES = (45881666, 4267416, 4155143)  # The last is "Abnormally low".
ABNORMAL_VALUES = (4135493, 45878745, *HIGH_VALUES, *LOW_VALUES)
NORMAL_VALUES = (45884153, 4124457)

# Values of `operator_concept_id`.
LESS = 4171756
LESS_OR_EQUAL = 4171754
GREATER = 4172704
GREATER_OR_EQUAL = 4171755

# The `condition_type_concept_id` of a diagnosis that is dated at admission and coded at discharge.
BILLING_DIAGNOSIS = 32821

SEX: dict[int, str] = {
    8507: "male",
    8532: "female",
    # The answers "Male" and "Female", which All of Us puts in `person`.
    45880669: "male",
    45878463: "female",
    # All of Us's own survey answers: sex at birth, then gender identity.
    1585846: "male",
    1585847: "female",
    1585839: "male",
    1585840: "female",
    # SNOMED's masculine and feminine gender.
    45766034: "male",
    45766035: "female",
}

# The ethnicity that takes the place of any race.
HISPANIC = 38003563

RACES = (
    "hispanic",
    "american_indian",
    "asian",
    "black",
    "pacific_islander",
    "white",
    "other",
    "unknown",
)

RACE_ROOTS: dict[int, str] = {
    8657: "american_indian",
    8515: "asian",
    8516: "black",
    8557: "pacific_islander",
    8527: "white",
}

# The Race vocabulary numbers the detailed concepts under each root consecutively.
RACE: dict[int, str] = {
    **RACE_ROOTS,
    **dict.fromkeys(range(38003572, 38003574), "american_indian"),
    **dict.fromkeys(range(38003574, 38003598), "asian"),
    **dict.fromkeys(range(38003598, 38003610), "black"),
    **dict.fromkeys(range(38003610, 38003614), "pacific_islander"),
    **dict.fromkeys(range(38003614, 38003617), "white"),
    8522: "other",
    45878142: "other",
}
