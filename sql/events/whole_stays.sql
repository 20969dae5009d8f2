-- Sites often write a row for each ward or claim of one stay in hospital. A row that begins during an
-- earlier one is a transfer, and the stay ends when the last of them does. A span takes every row's days.
WITH parts AS (
    SELECT
        sets.purpose,
        sets.target,
        visits.person_id,
        'visit_occurrence' AS source_table,
        visits.visit_concept_id AS concept_id,
        visits.visit_start_date AS start_date,
        visits.visit_start_date AS event_date,
        visits.visit_end_date AS end_date,
        coalesce(visits.visit_type_concept_id = $still_patient, FALSE) AS is_open
    FROM visit_occurrence AS visits
    INNER JOIN $set_concepts AS sets ON visits.visit_concept_id = sets.member
    WHERE NOT sets.span AND sets.member IN ($hospital_stays) AND visits.visit_start_date IS NOT NULL
    UNION ALL
    SELECT purpose, target, person_id, 'visit_occurrence', concept_id, start_date, event_date, end_date, is_open
    FROM $long_stays
    WHERE NOT span
    UNION ALL
    -- A visit says better than its units when it ended.
    SELECT purpose, target, person_id, 'visit_detail', concept_id, start_date, start_date, end_date, FALSE
    FROM $unit_stays
    WHERE NOT span AND NOT is_within_visit
),

-- Rows are taken in the order in which they count, so that no predictor is hidden by one that is not yet
-- known to be a stay. Dates do not put one day's rows in order, so those are taken together.
days AS (
    SELECT
        purpose,
        target,
        person_id,
        event_date,
        min(start_date) AS start_date,
        max(CASE WHEN end_date >= start_date AND NOT is_open THEN end_date END) AS known_end,
        -- A row of over a year has a wrong end, and must not hide the admissions of that year.
        max(
            CASE WHEN date_diff('day', start_date, end_date) BETWEEN 0 AND 365 THEN end_date ELSE start_date END
        ) AS covers_to
    FROM parts
    GROUP BY purpose, target, person_id, event_date
),

marked AS (
    SELECT
        days.*,
        coalesce(start_date <= max(covers_to) OVER (
            PARTITION BY purpose, target, person_id ORDER BY event_date
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ), FALSE) AS is_transfer
    FROM days
),

numbered AS (
    SELECT
        marked.*,
        sum(CASE WHEN is_transfer THEN 0 ELSE 1 END) OVER (
            PARTITION BY purpose, target, person_id ORDER BY event_date
            ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW
        ) AS stay_number
    FROM marked
),

stays AS (
    SELECT
        purpose,
        target,
        person_id,
        stay_number,
        CASE WHEN count(known_end) = count(*) THEN max(known_end) END AS end_date
    FROM numbered
    GROUP BY purpose, target, person_id, stay_number
)

SELECT DISTINCT
    parts.purpose,
    parts.target,
    parts.person_id,
    parts.source_table,
    parts.concept_id,
    parts.event_date,
    numbered.is_transfer,
    stays.end_date
FROM parts
INNER JOIN numbered
    ON parts.purpose = numbered.purpose
    AND parts.target = numbered.target
    AND parts.person_id = numbered.person_id
    AND parts.event_date = numbered.event_date
INNER JOIN stays
    ON numbered.purpose = stays.purpose
    AND numbered.target = stays.target
    AND numbered.person_id = stays.person_id
    AND numbered.stay_number = stays.stay_number
