-- The events of the index rules, each with the day 0 that it would give, or the reason that it gives none.
WITH possible AS (
    SELECT DISTINCT
        persons.person_id,
        persons.person_number,
        persons.birth_year,
        persons.last_day,
        anchors.target,
        anchors.event_date,
        anchors.result_fits,
        index_rules.at_end,
        index_rules.visit_within,
        CASE
            WHEN NOT index_rules.at_end THEN anchors.event_date
            WHEN anchors.end_date <= persons.last_day THEN anchors.end_date
        END AS index_date,
        -- A stay ends with the death, even where the discharge was written down the next day.
        CASE WHEN anchors.end_date > persons.last_day THEN persons.last_day ELSE anchors.end_date END AS end_date
    FROM $anchors AS anchors
    INNER JOIN index_rules ON anchors.target = index_rules.target
    INNER JOIN persons ON anchors.person_number = persons.person_number
    WHERE anchors.purpose = 'index'
),

-- An end is no discharge while another row of the rule goes on, as after a transfer. A row with no known
-- end goes on only if it began during this one, or one blank would hide every later discharge.
continued AS (
    SELECT DISTINCT possible.person_number, possible.target, possible.index_date
    FROM possible
    INNER JOIN $anchors AS other ON possible.person_number = other.person_number AND possible.target = other.target
    WHERE possible.at_end
        AND other.purpose = 'index'
        AND other.result_fits
        AND other.event_date <= possible.index_date
        AND coalesce(
            other.end_date > possible.index_date,
            other.event_date > possible.event_date OR other.event_date = possible.index_date
        )
),

near_a_visit AS (
    SELECT DISTINCT possible.person_id, possible.target, possible.index_date
    FROM visit_occurrence AS visits
    INNER JOIN possible ON visits.person_id = possible.person_id
    WHERE possible.visit_within IS NOT NULL
        AND possible.result_fits
        AND visits.visit_start_date <= possible.last_day
        AND date_diff('day', possible.index_date, visits.visit_start_date) <= possible.visit_within
        AND date_diff(
            'day', greatest(visits.visit_start_date, visits.visit_end_date), possible.index_date
        ) <= possible.visit_within
)

SELECT
    possible.person_id,
    possible.person_number,
    possible.target,
    possible.event_date,
    possible.index_date,
    possible.end_date,
    CASE
        WHEN NOT possible.result_fits THEN 'other_result'
        WHEN possible.index_date IS NULL THEN 'no_known_end'
        WHEN continued.target IS NOT NULL THEN 'another_goes_on'
        WHEN year(possible.index_date) < possible.birth_year THEN 'before_birth'
        WHEN possible.visit_within IS NOT NULL AND near_a_visit.person_id IS NULL THEN 'no_visit_near'
    END AS why_not
FROM possible
LEFT JOIN continued
    ON possible.person_number = continued.person_number
    AND possible.target = continued.target
    AND possible.index_date = continued.index_date
LEFT JOIN near_a_visit
    ON possible.person_id = near_a_visit.person_id
    AND possible.target = near_a_visit.target
    AND possible.index_date = near_a_visit.index_date
