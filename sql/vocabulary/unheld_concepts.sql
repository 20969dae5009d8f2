-- The concepts that the most known persons have, among rows that no set matches. Concept 0 is unmapped.
WITH unheld AS (
    SELECT events.source_table, events.concept_id, events.person_id
    FROM events
    ANTI JOIN set_concepts ON set_concepts.member = events.concept_id
    ANTI JOIN set_source_concepts AS sources
        ON sources.member = events.source_concept_id AND contains(sources.tables, events.source_table)
    ANTI JOIN source_spellings AS spellings
        ON spellings.source_value = events.source_value AND contains(spellings.tables, events.source_table)
    ANTI JOIN long_stays
        ON long_stays.person_id = events.person_id
        AND long_stays.concept_id = events.concept_id
        AND long_stays.start_date = events.recorded_date
    WHERE events.concept_id <> 0
)

SELECT source_table, concept_id, count(DISTINCT unheld.person_id) AS persons
FROM unheld
SEMI JOIN persons ON persons.person_id = unheld.person_id
GROUP BY source_table, concept_id
ORDER BY 3 DESC, 2, 1
LIMIT $top
