-- The visits that belong to a target because they last two nights or more, as an admission does that
-- was mapped to the emergency room. One of over a year has a wrong end, and is no stay.
WITH stays AS (
    SELECT
        sets.purpose,
        sets.target,
        sets.span,
        visits.person_id,
        visits.visit_concept_id AS concept_id,
        visits.visit_start_date AS start_date,
        CAST(visits.visit_start_date + INTERVAL 2 DAY AS DATE) AS third_day,
        visits.visit_end_date AS end_date,
        coalesce(visits.visit_type_concept_id = $still_patient, FALSE) AS is_open
    FROM visit_occurrence AS visits
    INNER JOIN $set_long_visits AS sets ON visits.visit_concept_id = sets.member
    WHERE date_diff('day', visits.visit_start_date, visits.visit_end_date) BETWEEN 2 AND 365
),

-- Those whose admission has a row of its own.
doubled AS (
    SELECT stays.purpose, stays.target, stays.person_id, stays.start_date
    FROM visit_occurrence AS visits
    INNER JOIN stays ON visits.person_id = stays.person_id
    INNER JOIN $set_concepts AS sets
        ON visits.visit_concept_id = sets.member AND stays.purpose = sets.purpose AND stays.target = sets.target
    WHERE stays.third_day BETWEEN visits.visit_start_date AND visits.visit_end_date
)

SELECT
    stays.*,
    -- Nobody knows before its third day that the visit will be a stay, so no predictor may.
    CASE WHEN stays.purpose IN ('feature', 'eligibility') THEN stays.third_day ELSE stays.start_date END AS event_date
FROM stays
CROSS JOIN settings
ANTI JOIN doubled
    ON stays.person_id = doubled.person_id
    AND stays.purpose = doubled.purpose
    AND stays.target = doubled.target
    AND stays.start_date = doubled.start_date
WHERE stays.third_day <= settings.last_day
