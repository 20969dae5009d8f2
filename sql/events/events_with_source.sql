-- One more table whose rows can match by their source, in the shape of `coded_events.sql`.
SELECT
    '$table', person_id, $concept, $start, $end,
    $value, $source_concept, $source_value, NULL, FALSE, FALSE
FROM $table
