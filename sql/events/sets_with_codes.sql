-- The sets of which a table holds some source code.
SELECT DISTINCT codes.set_name
FROM (SELECT DISTINCT $source_value AS source_value FROM $table) AS spellings
INNER JOIN $codes AS codes ON $spelled = $wanted
