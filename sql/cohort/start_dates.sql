-- How many of these persons have a row that starts on each date.
SELECT $start AS start_date, count(DISTINCT events.person_id) AS persons
FROM $table AS events
SEMI JOIN $persons AS persons ON events.person_id = persons.person_id
WHERE $start IS NOT NULL
GROUP BY $start
