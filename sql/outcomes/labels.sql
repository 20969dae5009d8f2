-- A row per index and outcome: its value, or the first reason that it cannot be known.
WITH outcome_windows AS (
    SELECT
        indexes.person_id,
        indexes.person_number,
        indexes.index_date,
        indexes.site,
        indexes.death_day,
        indexes.observed_to,
        indexes.max_shift,
        indexes.data_end_day - indexes.max_shift AS data_end_day,
        rules.*,
        -- Null where the window ends with an index event whose end is not known.
        CASE
            WHEN rules.ends_with_index THEN indexes.end_day
            ELSE coalesce(rules.fixed_last_day, indexes.data_end_day - indexes.max_shift)
        END AS last_day
    FROM $indexes AS indexes
    CROSS JOIN outcome_rules AS rules
),

occurrences AS (
    SELECT target, person_number, recorded_date, event_date FROM $anchors WHERE purpose = 'outcome'
    UNION ALL
    SELECT outcome_rules.target, persons.person_number, persons.death_date, persons.death_date
    FROM persons
    CROSS JOIN outcome_rules
    WHERE outcome_rules.death AND persons.death_date IS NOT NULL
),

event_days AS (
    SELECT
        spans.person_id,
        spans.index_date,
        spans.target,
        -- A diagnosis recorded by day 0 is no later event, however late it was coded. But the bill of the
        -- index stay is the only record of what happened during it, and often carries the admission date.
        CAST(date_diff('day', spans.index_date, CASE
            WHEN occurrences.recorded_date <= spans.index_date AND NOT spans.is_within_index_event
                THEN occurrences.recorded_date
            ELSE occurrences.event_date
        END) AS INTEGER) AS event_day,
        spans.first_day,
        spans.last_day,
        spans.ends_with_index
    FROM occurrences
    INNER JOIN outcome_windows AS spans
        ON occurrences.person_number = spans.person_number AND occurrences.target = spans.target
),

-- A stay that has not ended holds every later event, so that scoring knows who already has the outcome.
first_events AS (
    SELECT
        person_id,
        index_date,
        target,
        min(CASE
            WHEN event_day >= first_day AND coalesce(event_day <= last_day, ends_with_index) THEN event_day
        END) AS event_day,
        min(CASE WHEN event_day < first_day THEN event_day END) AS prior_event_day
    FROM event_days
    GROUP BY person_id, index_date, target
),

judged AS (
    SELECT
        spans.person_id,
        spans.index_date,
        spans.site,
        spans.target,
        spans.outcome,
        spans.keep_silent_sites,
        spans.last_day,
        first_events.event_day,
        first_events.prior_event_day,
        coalesce(spans.death_day BETWEEN spans.first_day AND spans.last_day, FALSE) AS died_in_window,
        -- A death is a record too.
        spans.death_day IS NULL
            AND coalesce(date_diff('day', spans.index_date, last_events.last_date) < spans.first_day, TRUE)
            AS is_never_seen_again,
        CAST(CASE
            WHEN spans.last_day IS NULL OR spans.data_end_day IS NULL THEN NULL
            WHEN NOT spans.ends_with_observation THEN least(spans.last_day, spans.death_day, spans.data_end_day)
            WHEN spans.observed_to IS NOT NULL
                THEN least(spans.last_day, spans.death_day, spans.data_end_day, spans.observed_to)
        END AS INTEGER) AS followed_to,
        CASE
            WHEN spans.death_day < spans.first_day THEN 'died_before_window'
            WHEN spans.ends_with_index AND spans.last_day IS NULL THEN 'no_index_end'
            WHEN spans.ends_with_index AND spans.last_day < spans.first_day THEN 'ended_before_window'
            WHEN coalesce(greatest(spans.first_day, spans.last_day) > spans.data_end_day, TRUE) THEN 'after_data_end'
            WHEN spans.first_day < date_diff('day', spans.index_date, spans.coded_since) + spans.max_shift
                THEN 'before_coded_since'
            WHEN spans.incident AND first_events.prior_event_day IS NOT NULL THEN 'not_incident'
            WHEN spans.observed_through IS NOT NULL AND NOT coalesce(
                spans.observed_to >= spans.observed_through OR spans.observed_to = spans.death_day, FALSE
            ) THEN 'short_follow_up'
        END AS null_reason
    FROM outcome_windows AS spans
    LEFT JOIN $last_events AS last_events ON spans.person_id = last_events.person_id
    LEFT JOIN first_events
        ON spans.person_id = first_events.person_id
        AND spans.index_date = first_events.index_date
        AND spans.target = first_events.target
),

site_counts AS (
    SELECT
        target,
        site,
        count(event_day) AS any_cases,
        count(*) FILTER (WHERE null_reason IS NULL) AS known,
        count(event_day) FILTER (WHERE null_reason IS NULL) AS cases
    FROM judged
    WHERE NOT keep_silent_sites
    GROUP BY target, site
),

totals AS (
    SELECT target, sum(known) AS known, sum(cases) AS cases FROM site_counts GROUP BY target
),

-- No case at all, where the other sites' rate predicts 20 or more.
silent_sites AS (
    SELECT site_counts.target, site_counts.site
    FROM site_counts
    INNER JOIN totals ON site_counts.target = totals.target
    WHERE site_counts.any_cases = 0
        AND totals.cases > 0
        AND site_counts.known * totals.cases >= 20 * (totals.known - site_counts.known)
)

SELECT
    judged.person_id,
    judged.index_date,
    judged.target,
    judged.outcome,
    judged.event_day,
    coalesce(judged.null_reason, CASE WHEN silent_sites.site IS NOT NULL THEN 'silent_site' END) AS null_reason,
    judged.prior_event_day,
    CAST(CASE WHEN judged.event_day IS NULL THEN 0 ELSE 1 END AS TINYINT) AS label,
    judged.died_in_window,
    judged.is_never_seen_again AND judged.event_day IS NULL AND judged.null_reason IS NULL
        AND silent_sites.site IS NULL AS no_later_record,
    judged.followed_to,
    judged.last_day
FROM judged
LEFT JOIN silent_sites ON judged.target = silent_sites.target AND judged.site = silent_sites.site
UNION ALL
SELECT
    given.person_id,
    given.index_date,
    given.target,
    given.outcome,
    NULL,
    CASE WHEN given.label IS NULL THEN 'blank_in_cohort_file' END,
    NULL,
    given.label,
    NULL,
    NULL,
    NULL,
    NULL
FROM $given_outcomes AS given
SEMI JOIN $indexes AS indexes ON given.person_id = indexes.person_id AND given.index_date = indexes.index_date
