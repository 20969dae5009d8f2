-- The members' events for every feature but the labs. Other persons and dates go no further than the scan.
-- `$$reaches_to` is the last date of an event.
SELECT
    members.member,
    members.site_number,
    matched.target AS feature,
    matched.event_date,
    CASE
        WHEN matched.span THEN least(greatest(matched.event_date, matched.end_date), members.last_date)
    END AS span_end
FROM $matched AS matched
INNER JOIN $members AS members ON matched.person_id = members.person_id
ANTI JOIN (SELECT * FROM whole_stays WHERE purpose = 'feature' AND is_transfer) AS transfers
    ON matched.person_id = transfers.person_id
    AND matched.target = transfers.target
    AND matched.event_date = transfers.event_date
    AND matched.concept_id = transfers.concept_id
    AND matched.source_table = transfers.source_table
WHERE matched.purpose = 'feature'
    AND matched.is_event
    AND matched.event_date <= members.last_date
    AND $reaches_to >= members.first_date
