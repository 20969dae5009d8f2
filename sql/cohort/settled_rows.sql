-- The matched rows of known persons, with what the rest of a stay, or a death in it, changes about them.
SELECT
    matched.purpose,
    matched.target,
    matched.span,
    matched.source_table,
    matched.person_id,
    persons.person_number,
    persons.last_day,
    matched.concept_id,
    matched.source_concept_id,
    matched.source_value,
    matched.value_concept_id,
    matched.recorded_date,
    CASE
        -- A stay ends with the death, even where the discharge was written down later. Dated at that
        -- discharge, the diagnosis that killed the person would be no outcome.
        WHEN matched.purpose = 'outcome'
            AND persons.death_date BETWEEN matched.recorded_date AND matched.event_date
            AND matched.event_date <= settings.last_day
            THEN persons.death_date
        ELSE matched.event_date
    END AS event_date,
    matched.end_date,
    CASE WHEN stays.person_id IS NULL THEN matched.end_date ELSE stays.end_date END AS stay_end_date,
    matched.is_event AND NOT coalesce(stays.is_transfer, FALSE) AS is_event,
    CASE WHEN stays.is_transfer THEN 'transfer' ELSE matched.why_no_event END AS why_no_event
FROM $matched AS matched
CROSS JOIN settings
INNER JOIN $persons AS persons ON matched.person_id = persons.person_id
LEFT JOIN whole_stays AS stays
    ON matched.purpose = stays.purpose
    AND matched.target = stays.target
    AND matched.person_id = stays.person_id
    AND matched.source_table = stays.source_table
    AND matched.concept_id = stays.concept_id
    AND matched.event_date = stays.event_date
