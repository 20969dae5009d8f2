-- That person's rows in the sets of one purpose, of a study that was cut down to what is asked about.
SELECT DISTINCT
    matched.target,
    matched.source_table,
    matched.concept_id,
    matched.source_concept_id,
    matched.source_value,
    matched.value_concept_id,
    matched.recorded_date,
    matched.event_date,
    CASE WHEN matched.span THEN greatest(matched.event_date, matched.end_date) END AS span_end,
    CASE WHEN matched.is_event THEN 'present' END AS state,
    CASE
        WHEN NOT matched.is_event THEN matched.why_no_event
        WHEN matched.event_date > matched.recorded_date AND matched.source_table = 'visit_occurrence'
            THEN 'dated_at_third_day'
        WHEN matched.event_date > matched.recorded_date THEN 'dated_at_discharge'
        ELSE 'in_set'
    END AS rule
FROM $settled_rows AS matched
SEMI JOIN $person AS person ON matched.person_id = person.person_id
WHERE matched.purpose = $purpose
