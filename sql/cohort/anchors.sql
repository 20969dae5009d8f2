-- The few rows that decide index dates, eligibility and outcomes, for every known person and uncensored.
-- An index rule goes by the recorded date, even of a diagnosis that was coded at discharge.
WITH dated AS (
    SELECT
        purpose,
        target,
        person_id,
        person_number,
        last_day,
        source_table,
        CASE WHEN purpose = 'index' THEN recorded_date ELSE event_date END AS event_date,
        recorded_date,
        end_date,
        stay_end_date,
        value_concept_id
    FROM $settled_rows
    WHERE purpose <> 'feature' AND is_event
),

-- The CDM gives a stay that is still going on the date of the export as its end.
open_stays AS (
    SELECT DISTINCT person_id, visit_start_date, visit_end_date
    FROM visit_occurrence
    WHERE visit_type_concept_id = $still_patient
)

SELECT
    dated.purpose,
    dated.target,
    dated.person_number,
    dated.event_date,
    dated.recorded_date,
    CASE
        WHEN dated.end_date >= dated.recorded_date
            AND dated.stay_end_date <= settings.last_day
            AND open_stays.person_id IS NULL
            THEN dated.stay_end_date
    END AS end_date,
    dated.value_concept_id,
    needing.target IS NULL OR wanted.target IS NOT NULL AS result_fits
FROM dated
CROSS JOIN settings
LEFT JOIN open_stays
    ON dated.source_table = 'visit_occurrence'
    AND dated.person_id = open_stays.person_id
    AND dated.recorded_date = open_stays.visit_start_date
    AND dated.end_date = open_stays.visit_end_date
LEFT JOIN $needing_results AS needing ON dated.purpose = needing.purpose AND dated.target = needing.target
LEFT JOIN $wanted_results AS wanted
    ON dated.purpose = wanted.purpose
    AND dated.target = wanted.target
    AND dated.value_concept_id = wanted.concept_id
WHERE dated.event_date <= dated.last_day
    -- An index rule's other results stay, because a check counts those that it cannot read.
    AND (dated.purpose = 'index' OR needing.target IS NULL OR wanted.target IS NOT NULL)
