-- The rows that belong to each target: a feature, an index rule or an outcome. A row that matches
-- in two ways appears twice. Labs have a query of their own.
WITH coded_matches AS (
    SELECT coded.*, sets.purpose, sets.target, sets.any_result, sets.span
    FROM $coded_events AS coded
    INNER JOIN $set_concepts AS sets ON coded.concept_id = sets.member
    UNION ALL
    SELECT coded.*, sets.purpose, sets.target, sets.any_result, sets.span
    FROM $coded_events AS coded
    INNER JOIN $set_source_concepts AS sets
        ON coded.source_concept_id = sets.member AND contains(sets.tables, coded.source_table)
    UNION ALL
    SELECT coded.*, sets.purpose, sets.target, sets.any_result, sets.span
    FROM $coded_events AS coded
    INNER JOIN $source_spellings AS sets
        ON coded.source_value = sets.source_value AND contains(sets.tables, coded.source_table)
),

matches AS (
    SELECT
        coded_matches.*,
        $event_date AS event_date
    FROM coded_matches
    ANTI JOIN $set_ignore_source_concepts AS ignored
        ON coded_matches.source_concept_id = ignored.member
        AND coded_matches.target = ignored.target
        AND coded_matches.purpose = ignored.purpose
        AND contains(ignored.tables, coded_matches.source_table)
    LEFT JOIN $discharges AS discharges
        ON coded_matches.visit_occurrence_id = discharges.visit_occurrence_id
        AND coded_matches.person_id = discharges.person_id
    UNION ALL
    SELECT events.*, sets.purpose, sets.target, sets.any_result, sets.span, events.recorded_date AS event_date
    FROM $uncoded_events AS events
    INNER JOIN $set_concepts AS sets ON events.concept_id = sets.member
)

SELECT
    purpose,
    target,
    span,
    source_table,
    person_id,
    concept_id,
    source_concept_id,
    source_value,
    value_concept_id,
    recorded_date,
    event_date,
    end_date,
    NOT is_ruled_out AND (any_result OR $value_is_no_negative) AS is_event,
    CASE WHEN is_ruled_out THEN 'ruled_out' ELSE 'value_says_no' END AS why_no_event
FROM matches
WHERE recorded_date IS NOT NULL
UNION ALL
-- A span counts days and not visits, so there a transfer does no harm.
SELECT
    purpose, target, span, 'visit_detail', person_id, concept_id, NULL, NULL, NULL,
    start_date, start_date, end_date, span OR NOT is_transfer, 'transfer'
FROM $unit_stays
UNION ALL
SELECT
    purpose, target, span, 'visit_occurrence', person_id, concept_id, NULL, NULL, NULL,
    start_date, event_date, end_date, TRUE, NULL
FROM $long_stays
