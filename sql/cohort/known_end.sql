-- An expression: a row's end date, or null where it is a placeholder for "unknown".
-- A late year alone proves nothing, because MIMIC's real dates lie after 2100; a row that also lasts
-- over 20 years does. The early placeholders are the zero days of spreadsheets, databases and Unix.
CASE
    WHEN $end >= DATE '2049-01-01' AND coalesce(year($end) - year($start) > 20, TRUE) THEN NULL
    WHEN $is_beyond_the_data THEN NULL
    WHEN $end <= DATE '1900-01-01' THEN NULL
    WHEN $end = DATE '1970-01-01' AND $start > DATE '1970-01-01' THEN NULL
    ELSE $end
END
