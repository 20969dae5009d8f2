-- Each spelling of a set's source codes that the extract holds: case, points and blanks do not count.
-- Finding them once spares every later scan from tidying each row's code.
SELECT DISTINCT sets.purpose, sets.target, sets.any_result, sets.span, sets.tables, spellings.source_value
FROM (SELECT DISTINCT source_value FROM $coded_events WHERE source_value IS NOT NULL) AS spellings
INNER JOIN $set_source_codes AS sets ON $spelled = $wanted
