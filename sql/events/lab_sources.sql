-- Each way in which the extract records each lab, for labs whose sets also match by a row's source.
WITH kinds AS (
    SELECT DISTINCT
        measurement_concept_id AS concept_id,
        measurement_source_concept_id AS source_concept_id,
        measurement_source_value AS source_value
    FROM measurement
),

matches AS (
    SELECT labs.feature, kinds.* FROM kinds INNER JOIN $concepts AS labs ON kinds.concept_id = labs.concept_id
    UNION
    SELECT labs.feature, kinds.*
    FROM kinds
    INNER JOIN $source_concepts AS labs ON kinds.source_concept_id = labs.concept_id
    UNION
    SELECT labs.feature, kinds.* FROM kinds INNER JOIN $source_codes AS labs ON $spelled = $wanted
)

SELECT matches.*
FROM matches
ANTI JOIN $ignored AS ignored ON matches.feature = ignored.feature AND matches.source_concept_id = ignored.concept_id
