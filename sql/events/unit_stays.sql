-- The stays in a unit of a hospital, such as intensive care, that belong to each target. One that
-- begins during a visit or a stay of the same set is a transfer, and so no new event.
WITH stays AS (
    SELECT DISTINCT
        sets.purpose,
        sets.target,
        sets.span,
        details.person_id,
        details.visit_occurrence_id,
        details.visit_detail_concept_id AS concept_id,
        details.visit_detail_start_date AS start_date,
        details.visit_detail_end_date AS end_date
    FROM visit_detail AS details
    INNER JOIN $set_concepts AS sets ON details.visit_detail_concept_id = sets.member
    WHERE details.visit_detail_start_date IS NOT NULL AND details.visit_detail_concept_id NOT IN ($visit_kinds)
),

under_way AS (
    SELECT
        sets.purpose,
        sets.target,
        visits.person_id,
        visits.visit_occurrence_id,
        visits.visit_start_date AS from_date,
        greatest(visits.visit_start_date, visits.visit_end_date) AS to_date,
        TRUE AS is_visit
    FROM visit_occurrence AS visits
    SEMI JOIN stays ON visits.person_id = stays.person_id
    INNER JOIN $set_concepts AS sets ON visits.visit_concept_id = sets.member
    UNION ALL
    SELECT purpose, target, person_id, NULL, event_date, end_date, TRUE FROM $long_stays
    UNION ALL
    -- From its second day, or each stay would be a transfer from itself.
    SELECT purpose, target, person_id, NULL, CAST(start_date + INTERVAL 1 DAY AS DATE), end_date, FALSE FROM stays
)

SELECT
    stays.purpose,
    stays.target,
    stays.span,
    stays.person_id,
    stays.concept_id,
    stays.start_date,
    stays.end_date,
    count(under_way.person_id) > 0 AS is_transfer,
    coalesce(bool_or(under_way.is_visit), FALSE) AS is_within_visit
FROM stays
LEFT JOIN under_way
    ON stays.person_id = under_way.person_id
    AND stays.purpose = under_way.purpose
    AND stays.target = under_way.target
    AND stays.start_date >= under_way.from_date
    AND (stays.start_date <= under_way.to_date OR stays.visit_occurrence_id = under_way.visit_occurrence_id)
GROUP BY
    stays.purpose, stays.target, stays.span, stays.person_id, stays.visit_occurrence_id,
    stays.concept_id, stays.start_date, stays.end_date
